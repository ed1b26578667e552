#include "engine/simulate/weight_order.hpp"

#include <algorithm>

#include "engine/base/numeric.hpp"

namespace telltale::simulate {
namespace {

constexpr int64_t no_tap = -1;

/// How the input channels and taps are grouped.
struct Grouping {
  /// The channels that one tap takes before the next tap's turn, and those that one output takes at a time.
  int64_t span, run;
  /// Taps are filled up to a multiple of `taps`, and `spare_taps` empty ones follow each such group.
  int64_t taps, spare_taps;
};

bool is_depthwise(const KernelOperation& op) { return op.arithmetic.kernel == Kernel::Depthwise; }
bool is_depth_first(const KernelOperation& op) {
  return !is_depthwise(op) && op.blocks.order == npu::WeightOrder::DepthFirst;
}

Grouping grouping_of(const KernelOperation& op) {
  const bool narrow = is_8_bit(op.ifm.type);
  const int64_t run = op.blocks.sparse ? 16 : 8;
  if (is_depth_first(op)) return {slice_depth(op), run, 1, 0};
  if (!is_u85(op)) return is_depthwise(op) ? Grouping{1, 1, 4, 0} : Grouping{8, 8, narrow ? 4 : 2, 0};
  if (is_depthwise(op)) return {1, 1, 10, macs_of(op) >= 1024 ? 6 : macs_of(op) <= 256 && narrow ? 0 : 2};
  if (op.blocks.sparse) return {16, run, 10, 0};
  return narrow ? Grouping{16, run, 5, 0} : Grouping{8, run, 10, 0};
}

/// The taps of one sub-kernel, in slots. The U85 snakes through the rows of each phase of the stride.
std::vector<int64_t> tap_slots(const KernelOperation& op, Span rows, Span columns, const Grouping& grouping) {
  const npu::Window& window = op.arithmetic.window;
  const Size phases = is_u85(op) && !is_depth_first(op) ? window.stride : Size{};
  std::vector<int64_t> taps;
  for (int64_t phase = 0; phase < phases.area(); ++phase) {
    bool backwards = false;
    for (int64_t y = rows.begin + phase / phases.width; y < rows.end; y += phases.height) {
      const auto row_start = std::ssize(taps);
      for (int64_t x = columns.begin + phase % phases.width; x < columns.end; x += phases.width)
        taps.push_back(y * window.taps.width + x);
      if (backwards) std::reverse(taps.begin() + row_start, taps.end());
      backwards = is_u85(op) && !backwards;
    }
  }
  std::vector<int64_t> slots;
  for (int64_t slot = 0; slot < round_up(std::ssize(taps), grouping.taps); ++slot) {
    slots.push_back(slot < std::ssize(taps) ? taps[slot] : no_tap);
    if ((slot + 1) % grouping.taps == 0) slots.insert(slots.end(), grouping.spare_taps, no_tap);
  }
  return slots;
}

/// The U55 goes along each row of sub-kernels, and the U85 down each column.
std::vector<std::vector<int64_t>> sub_kernels(const KernelOperation& op, const Grouping& grouping) {
  const npu::Window& window = op.arithmetic.window;
  const int64_t height = 8 / window.dilation.height;
  const int64_t width = 8 / window.dilation.width;
  const int64_t down = divide_up<int64_t>(window.taps.height, height);
  const int64_t across = divide_up<int64_t>(window.taps.width, width);
  std::vector<std::vector<int64_t>> parts;
  for (int64_t part = 0; part < down * across; ++part) {
    const int64_t y = (is_u85(op) ? part % down : part / across) * height;
    const int64_t x = (is_u85(op) ? part / down : part % across) * width;
    parts.push_back(tap_slots(op, {y, std::min<int64_t>(window.taps.height, y + height)},
                              {x, std::min<int64_t>(window.taps.width, x + width)}, grouping));
  }
  return parts;
}

/// One decoder's view of an operation.
struct Walk {
  Walk(const Accelerator& accelerator, const KernelOperation& operation, int decoder)
      : op(operation),
        grouping(grouping_of(op)),
        parts(sub_kernels(op, grouping)),
        core(is_u85(op) ? 0 : decoder),
        cores(accelerator.cores),
        channels(channels_of_core(op, core, cores)),
        inputs(is_depthwise(op) ? 1 : op.ifm_depth),
        micro_depth(is_u85(op) ? op.blocks.micro_block.depth : accelerator.micro_block.depth) {
    // The U85's decoders take a micro-block's channels four at a time.
    for (int64_t channel = 0; channel < micro_depth; ++channel) {
      if (!is_u85(op) || channel / 4 % accelerator.weight_decoders == decoder) lanes.push_back(channel);
    }
  }

  /// Calls `visit(first output, tap, first input)` for each run of a micro-block.
  template <typename Visit>
  void for_each_run(const Visit& visit) const {
    const int64_t block_depth = op.blocks.block.depth / cores;
    const int64_t slice = slice_depth(op);
    const int64_t slices = divide_up(inputs, slice);
    for (int64_t block = 0; block * block_depth < channels; ++block) {
      const Span outputs{block * block_depth, std::min(channels, (block + 1) * block_depth)};
      for (int64_t step = 0; step < slices; ++step) {
        const int64_t first = (is_u85(op) && block % 2 == 1 ? slices - 1 - step : step) * slice;
        for (const std::vector<int64_t>& slots : parts)
          for_each_run_of(outputs, {first, std::min(inputs, first + slice)}, slots, visit);
      }
    }
  }

  template <typename Visit>
  void for_each_run_of(Span outputs, Span slice, const std::vector<int64_t>& slots, const Visit& visit) const {
    for (int64_t span = slice.begin; span < slice.end; span += grouping.span) {
      for (int64_t output = outputs.begin; output < outputs.end; output += micro_depth) {
        for (const int64_t tap : slots) {
          for (int64_t input = span; input < span + grouping.span; input += grouping.run)
            visit(Span{output, outputs.end}, tap, input);
        }
      }
    }
  }

  const KernelOperation& op;
  Grouping grouping;
  std::vector<std::vector<int64_t>> parts;
  int core, cores;
  int64_t channels, inputs, micro_depth;
  std::vector<int64_t> lanes;
};

}  // namespace

int64_t weight_count(const Accelerator& accelerator, const KernelOperation& op, int decoder) {
  const Walk walk(accelerator, op, decoder);
  int64_t runs = 0;
  walk.for_each_run([&runs](Span, int64_t, int64_t) { ++runs; });
  return runs * std::ssize(walk.lanes) * walk.grouping.run;
}

bool place_weights(const Accelerator& accelerator, const KernelOperation& op, int decoder, const int16_t* stream,
                   Weights& weights) {
  const Walk walk(accelerator, op, decoder);
  const int64_t run = walk.grouping.run;
  const bool depthwise = is_depthwise(op);
  int padding = 0;
  walk.for_each_run([&](Span outputs, int64_t tap, int64_t input) {
    const int64_t inputs = tap == no_tap ? 0 : std::clamp<int64_t>(walk.inputs - input, 0, run);
    for (const int64_t lane : walk.lanes) {
      const int64_t real = outputs.begin + lane < outputs.end ? inputs : 0;
      const int64_t channel = (outputs.begin + lane) * walk.cores + walk.core;
      const int64_t place =
          depthwise ? tap * op.shape.depth + channel : channel * weights.filter_length + tap * walk.inputs + input;
      for (int64_t index = 0; index < real; ++index) weights.values[place + index] = stream[index];
      for (int64_t index = real; index < run; ++index) padding |= stream[index];
      stream += run;
    }
  });
  return padding == 0;
}

int64_t weights_per_step(const KernelOperation& op) {
  const Grouping grouping = grouping_of(op);
  return op.blocks.micro_block.depth * grouping.span * grouping.taps;
}

}  // namespace telltale::simulate
