#include "engine/simulate/parameters.hpp"

#include <algorithm>
#include <cstdlib>

#include "engine/base/error.hpp"
#include "engine/base/numeric.hpp"
#include "engine/npu/weights/decoder.hpp"

namespace telltale::simulate {
namespace {

constexpr size_t most_weights = size_t{1} << 28;
constexpr size_t most_remembered_bytes = size_t{512} << 20;
constexpr int64_t largest_weight_sum = int64_t{127} * 65536;
constexpr int64_t record_bytes = 10;

ByteSpan stream_bytes(const Regions& regions, const npu::Streams& streams, int core) {
  const npu::ByteRange& range = streams.ranges[core];
  return range.length == 0 ? ByteSpan() : ByteSpan(regions[streams.region].data() + range.offset, range.length);
}

/// Cores take the output channels in turn.
int64_t channels_of_core(const KernelOperation& op, int core, int cores) {
  return (op.shape.depth - core + cores - 1) / cores;
}

/// Walks one core's stream in the hardware's order, and puts each weight in its place.
class Unpacker {
 public:
  Unpacker(const Accelerator& accelerator, const KernelOperation& op, int core)
      : op_(op),
        core_(core),
        cores_(accelerator.cores),
        micro_depth_(accelerator.micro_block.depth),
        depthwise_(op.arithmetic.kernel == Kernel::Depthwise) {}

  int64_t expected_count() const {
    int64_t units = 0;
    for_each_unit([&units](Span, int64_t, int64_t) { ++units; });
    return units * micro_depth_ * (depthwise_ ? 1 : unit_inputs);
  }

  /// False if a place that stands for no weight is not 0.
  bool unpack(const int16_t* next, Weights& weights) const {
    const int64_t unit_width = depthwise_ ? 1 : unit_inputs;
    const int64_t input_depth = depthwise_ ? 1 : op_.ifm_depth;
    int padding = 0;
    for_each_unit([&](Span outputs, int64_t tap, int64_t input) {
      const int64_t inputs = tap == no_tap ? 0 : std::clamp<int64_t>(input_depth - input, 0, unit_width);
      for (int64_t output = outputs.begin; output < outputs.begin + micro_depth_; ++output, next += unit_width) {
        const int64_t real = output < outputs.end ? inputs : 0;
        const int64_t channel = output * cores_ + core_;
        const int64_t place =
            depthwise_ ? tap * op_.shape.depth + channel : channel * weights.filter_length + tap * input_depth + input;
        for (int64_t index = 0; index < real; ++index) weights.values[place + index] = next[index];
        for (int64_t index = real; index < unit_width; ++index) padding |= next[index];
      }
    });
    return padding == 0;
  }

 private:
  static constexpr int64_t unit_inputs = 8;
  static constexpr int64_t no_tap = -1;

  /// Calls `visit(outputs, tap, first input)`. A unit has room for a micro-block of outputs, however many there are.
  template <typename Visit>
  void for_each_unit(const Visit& visit) const {
    const Axis rows = vertical(op_);
    const Axis columns = horizontal(op_);
    const int64_t channels = channels_of_core(op_, core_, cores_);
    const int64_t block_depth = op_.blocks.block.depth / cores_;
    const int64_t slice = slice_depth(op_);
    const int64_t input_depth = depthwise_ ? 1 : op_.ifm_depth;
    for (int64_t output = 0; output < channels; output += block_depth) {
      for (int64_t input = 0; input < input_depth; input += slice) {
        for (int64_t y = 0; y < rows.taps; y += 8 / rows.dilation) {
          for (int64_t x = 0; x < columns.taps; x += 8 / columns.dilation) {
            const Box part{{y, std::min(rows.taps, y + 8 / rows.dilation)},
                           {x, std::min(columns.taps, x + 8 / columns.dilation)},
                           {input, std::min(input_depth, input + slice)}};
            for_each_unit_of(part, {output, std::min(channels, output + block_depth)}, visit);
          }
        }
      }
    }
  }

  /// `part` is a sub-kernel, and a slice of the input's channels.
  template <typename Visit>
  void for_each_unit_of(const Box& part, Span outputs, const Visit& visit) const {
    const int64_t taps = part.rows.size() * part.columns.size();
    std::array<int64_t, 64> tap_at{};
    tap_at.fill(no_tap);
    int64_t* next = tap_at.data();
    for (int64_t y = part.rows.begin; y < part.rows.end; ++y) {
      for (int64_t x = part.columns.begin; x < part.columns.end; ++x)
        *next++ = y * op_.arithmetic.window.taps.width + x;
    }

    if (!depthwise_ && op_.blocks.order == npu::WeightOrder::DepthFirst) {
      const int64_t padded_end = part.channels.begin + slice_depth(op_);
      for (int64_t output = outputs.begin; output < outputs.end; output += micro_depth_) {
        for (int64_t tap = 0; tap < taps; ++tap) {
          for (int64_t input = part.channels.begin; input < padded_end; input += unit_inputs) {
            visit(Span{output, outputs.end}, tap_at[tap], input);
          }
        }
      }
      return;
    }
    const int64_t padded_taps = round_up(taps, depthwise_ || is_8_bit(op_.ifm.type) ? 4 : 2);
    for (int64_t input = part.channels.begin; input < part.channels.end; input += unit_inputs) {
      for (int64_t output = outputs.begin; output < outputs.end; output += micro_depth_) {
        for (int64_t tap = 0; tap < padded_taps; ++tap) visit(Span{output, outputs.end}, tap_at[tap], input);
      }
    }
  }

  const KernelOperation& op_;
  int core_;
  int cores_;
  int64_t micro_depth_;
  bool depthwise_;
};

int64_t largest_sum(const KernelOperation& op, const Weights& weights) {
  std::vector<int64_t> sums(op.shape.depth);
  if (op.arithmetic.kernel == Kernel::Depthwise) {
    for (size_t index = 0; index < weights.values.size(); ++index)
      sums[index % sums.size()] += std::abs(weights.values[index]);
  } else {
    for (size_t channel = 0; channel < sums.size(); ++channel) {
      const int16_t* filter = weights.values.data() + channel * weights.filter_length;
      int64_t sum = 0;
      for (int64_t index = 0; index < weights.filter_length; ++index) sum += std::abs(filter[index]);
      sums[channel] = sum;
    }
  }
  return *std::max_element(sums.begin(), sums.end());
}

std::shared_ptr<const Weights> unpack_weights(const Accelerator& accelerator, const KernelOperation& op,
                                              const Regions& regions, Findings& findings) {
  const int64_t taps = op.arithmetic.window.taps.area();
  const bool depthwise = op.arithmetic.kernel == Kernel::Depthwise;
  Weights weights{.filter_length = depthwise ? taps : round_up(taps * op.ifm_depth, filter_length_step)};
  const int64_t filters = depthwise ? op.shape.depth : round_up<int64_t>(op.shape.depth, filter_group);
  if (weights.filter_length > static_cast<int64_t>(most_weights) / filters) {
    throw Error(text("engine", "An operation has too many weights to simulate."));
  }

  for (int core = 0; core < accelerator.cores; ++core) {
    const ByteSpan stream = stream_bytes(regions, op.weights, core);
    std::vector<int16_t> decoded;
    try {
      if (!stream.empty()) decoded = npu::decode_weights(stream, most_weights);
    } catch (const Error& error) {
      findings.reject("weights.stream", error.message());
      return nullptr;
    }
    const Unpacker unpacker(accelerator, op, core);
    if (const int64_t expected = unpacker.expected_count(); std::ssize(decoded) != expected) {
      findings.reject("weights.count",
                      text("engine", "The stream holds {actual} weights, but the operation takes {expected}.")(
                          decoded.size(), expected));
      return nullptr;
    }
    weights.values.resize(filters * weights.filter_length);
    if (!unpacker.unpack(decoded.data(), weights)) {
      findings.report("weights.padding", text("engine", "The weight stream's padding is not all zeros."));
    }
  }
  weights.largest_sum = largest_sum(op, weights);
  if (weights.largest_sum > largest_weight_sum) {
    findings.report("weights.sum", text("engine", "One channel's weights add up to {sum}, but may reach only {limit}.")(
                                       weights.largest_sum, largest_weight_sum));
  }
  return std::make_shared<const Weights>(std::move(weights));
}

}  // namespace

std::shared_ptr<const Weights> WeightReader::read(const Accelerator& accelerator, const KernelOperation& op,
                                                  const Regions& regions, Findings& findings) {
  const npu::Window& window = op.arithmetic.window;
  const auto layout = std::to_array<int64_t>(
      {static_cast<int64_t>(op.arithmetic.kernel), static_cast<int64_t>(op.blocks.order), op.blocks.block.depth,
       op.shape.depth, op.ifm_depth, bits_of(op.ifm.type), window.taps.height, window.taps.width,
       window.dilation.height, window.dilation.width, op.weights.ranges[0].length});
  std::string key(reinterpret_cast<const char*>(layout.data()), sizeof layout);
  for (int core = 0; core < accelerator.cores; ++core) {
    const ByteSpan stream = stream_bytes(regions, op.weights, core);
    if (!stream.empty()) key.append(reinterpret_cast<const char*>(stream.data()), stream.size());
  }
  if (const auto found = known_.find(key); found != known_.end()) return found->second;

  std::shared_ptr<const Weights> weights = unpack_weights(accelerator, op, regions, findings);
  if (weights && known_bytes_ < most_remembered_bytes) {
    known_bytes_ += key.size() + weights->values.size() * sizeof(int16_t);
    known_.emplace(std::move(key), weights);
  }
  return weights;
}

std::vector<ChannelScale> read_channel_scales(const Accelerator& accelerator, const KernelOperation& op,
                                              const Regions& regions, Findings& findings) {
  const npu::Scale global = pools_without_scaling(op) ? npu::Scale{} : op.arithmetic.scale.value_or(npu::Scale{});
  std::vector<ChannelScale> scales(op.shape.depth, {0, global});
  for (int core = 0; core < accelerator.cores && uses_records(op); ++core) {
    const ByteSpan records = stream_bytes(regions, op.scales, core);
    const int64_t channels = channels_of_core(op, core, accelerator.cores);
    if (const int64_t expected = round_up(channels * record_bytes, 16); std::ssize(records) != expected) {
      findings.reject("scale.record-count",
                      text("engine", "The scale records take {actual} bytes, but {channels} channels need {expected}.")(
                          records.size(), channels, expected));
      break;
    }
    for (int64_t channel = 0; channel < channels; ++channel) {
      const uint8_t* record = records.data() + channel * record_bytes;
      const int64_t bias = static_cast<int64_t>(load<uint64_t>(record) << 24) >> 24;
      scales[channel * accelerator.cores + core] = {bias, {load<uint32_t>(record + 5), record[9]}};
      if (record[9] > 63)
        findings.reject("scale.record-shift", text("engine", "A scale record has the shift {shift}.")(record[9]));
    }
  }
  return scales;
}

}  // namespace telltale::simulate
