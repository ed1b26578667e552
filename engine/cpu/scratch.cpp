#include "engine/cpu/scratch.hpp"

#include <algorithm>
#include <initializer_list>

#include <flatbuffers/flexbuffers.h>

#include "engine/base/error.hpp"
#include "engine/base/numeric.hpp"
#include "engine/cpu/kernel_table.hpp"
#include "engine/ir/geometry.hpp"
#include "engine/ir/operands.hpp"

namespace telltale::cpu {
namespace {

using Requests = std::vector<int64_t>;

/// An int, a float, a pointer or a size.
constexpr int64_t word = 4;

/// Stops growing as `element_count` does, since a file's sizes may be anything.
int64_t product(std::initializer_list<int64_t> factors) {
  Shape sizes;
  for (const int64_t factor : factors) sizes.push_back(static_cast<int32_t>(std::clamp<int64_t>(factor, 0, INT32_MAX)));
  return element_count(sizes);
}

Requests unless_empty(int64_t bytes) { return bytes > 0 ? Requests{bytes} : Requests{}; }

int64_t size_along(const Tensor& tensor, int axis) { return axis < tensor.rank() ? tensor.shape[axis] : 1; }
int64_t depth_of(const Tensor& tensor) { return tensor.shape.empty() ? 1 : tensor.shape.back(); }

/// The sizes from which CMSIS-NN chooses a convolution's routine.
struct Filter {
  explicit Filter(OpView op)
      : data(op.input(Operand::Data)),
        weights(op.input(Operand::Weights)),
        rows(sweeps_of(op)[0]),
        columns(sweeps_of(op)[1]),
        input_depth(depth_of(data)),
        output_depth(depth_of(op.output())),
        taps(product({rows.taps, columns.taps})),
        patch(product({taps, input_depth})),
        packed(weights.type == DataType::Int4) {}

  bool dilated() const { return rows.dilation != 1 || columns.dilation != 1; }

  const Tensor& data;
  const Tensor& weights;
  Sweep rows;
  Sweep columns;
  int64_t input_depth;
  int64_t output_depth;
  int64_t taps;
  /// The input values that one output pixel reads.
  int64_t patch;
  bool packed;
};

/// The reference kernels unpack int4 weights to a byte each.
Requests unpacked_weights(const Tensor& weights) {
  return unless_empty(weights.type == DataType::Int4 ? weights.elements() : 0);
}

/// Helium gathers four patches of bytes at a time, and the DSP extension two of 16-bit values.
int64_t im2col_bytes(int64_t patch, KernelBuild build) {
  return build == KernelBuild::Helium ? 4 * round_up(patch, 16) : 4 * round_up(patch, 4);
}

/// Helium reads a single row in place, and copies only its padded ends. Nothing if the two ends meet.
std::optional<int64_t> padded_ends_bytes(const Filter& filter) {
  const Sweep& row = filter.columns;
  const int64_t before = row.pad_before;
  const int64_t odd = (int64_t{row.output - 1} * row.stride + row.taps - row.input) % 2;
  const auto outputs_touching = [&](int64_t padding) {
    return padding == 0 ? 0 : std::max<int64_t>(1, divide_up<int64_t>(padding, row.stride));
  };
  const int64_t at_end = outputs_touching(before + odd);
  if (outputs_touching(before) + at_end > row.output) return std::nullopt;
  if (filter.packed) return 0;
  return product({row.taps + std::max(before, (odd != 0 ? at_end : before) - 1), filter.input_depth});
}

int64_t int8_convolution_bytes(const Filter& filter, bool grouped, KernelBuild build) {
  if (filter.taps == 1 && !filter.dilated() && !grouped) return 0;
  const bool single_row = filter.rows.input == 1 && filter.rows.taps == 1 && filter.columns.dilation == 1 && !grouped &&
                          filter.columns.stride * filter.input_depth % 4 == 0;
  if (build == KernelBuild::Helium && single_row)
    return padded_ends_bytes(filter).value_or(im2col_bytes(filter.patch, build));
  return filter.packed && build == KernelBuild::Dsp ? 4 * filter.patch : im2col_bytes(filter.patch, build);
}

Requests convolution(const Filter& filter, KernelBuild build) {
  if (build == KernelBuild::Reference) return unpacked_weights(filter.weights);
  if (filter.data.type == DataType::Int16)
    return {build == KernelBuild::Helium ? 8 * round_up(filter.patch, 8) : 4 * filter.patch};
  if (filter.data.type != DataType::Int8) return {};
  return unless_empty(int8_convolution_bytes(filter, depth_of(filter.weights) != filter.input_depth, build));
}

Requests depthwise_convolution(const Filter& filter, KernelBuild build) {
  // Helium gathers four patches of this many channels, whatever the depth.
  constexpr int64_t channels_in_block = 124;
  if (build == KernelBuild::Reference) return unpacked_weights(filter.weights);
  if (filter.data.type != DataType::Int8) return {};
  // With one input channel it is an ordinary convolution, once the weights are transposed.
  if (build == KernelBuild::Helium && !filter.packed && filter.input_depth == 1 && filter.output_depth > 1)
    return {int8_convolution_bytes(filter, false, build) + filter.weights.elements()};
  if (filter.input_depth != filter.output_depth || size_along(filter.data, 0) != 1 || filter.dilated()) return {};
  if (build == KernelBuild::Helium) return {product({4, channels_in_block, filter.taps})};
  const bool has_own_routine = !filter.packed && filter.rows.taps == 3 && filter.columns.taps == 3 &&
                               filter.rows.pad_before <= 1 && filter.columns.pad_before <= 1;
  return unless_empty(has_own_routine ? 0 : 2 * filter.patch);
}

Requests transposed_convolution(OpView op, KernelBuild build) {
  const Filter filter(op);
  if (filter.data.type == DataType::Int16) {
    const TensorId bias = bias_of(*op);
    const bool widened = bias != TensorId::None && op.graph()[bias].type == DataType::Int16;
    Requests requests = unless_empty(widened ? 8 * op.graph()[bias].elements() : 0);
    requests.push_back(8 * op.output().elements());
    return requests;
  }
  if (filter.data.type != DataType::Int8) return {};
  if (build == KernelBuild::Reference) return {word * op.output().elements()};
  if (runs_reversed(op)) return {im2col_bytes(filter.patch, build), product({filter.patch, filter.output_depth})};
  const int64_t width =
      (size_along(filter.data, 2) - 1) * filter.columns.stride + std::max(filter.columns.taps, filter.rows.stride);
  return {product({word, filter.output_depth, width, std::max(filter.rows.taps, filter.rows.stride)}), 0};
}

Requests fully_connected(OpView op, KernelBuild build) {
  const Tensor& weights = op.input(Operand::Weights);
  if (build == KernelBuild::Reference) return unpacked_weights(weights);
  if (op.input().type != DataType::Int8 || weights.type == DataType::Int4) return {};
  const int64_t channels = depth_of(op.output());
  // A convolution needs a multiplier and a shift for each channel.
  if (runs_as_convolution(op)) return unless_empty(weights.quantisation.per_axis() ? 0 : 2 * word * channels);
  const bool sums_are_constant =
      weights.constant() && (bias_of(*op) == TensorId::None || op.graph()[bias_of(*op)].constant());
  return unless_empty(build == KernelBuild::Helium && !sums_are_constant ? word * channels : 0);
}

Requests reduction(OpView op) {
  Requests requests{word * op.input().rank(), word * op.input(Operand::Axes).elements()};
  if (is_one_of(op->kind, {OpKind::Mean, OpKind::Sum}) && is_quantised(op.input().type))
    requests.insert(requests.begin(), word * op.output().elements());
  return requests;
}

Requests lstm(OpView op, KernelBuild build) {
  const Tensor& cell = op.input(Operand::CellState);
  return Requests(build != KernelBuild::Reference && is_quantised(op.input().type) ? 3 : 4, cell.byte_size());
}

Requests svdf(OpView op) {
  Requests requests{product({word, size_along(op.input(), 0), size_along(op.input(Operand::Weights), 0)})};
  if (op.input().type == DataType::Int8) requests.push_back(word * op.output().elements());
  return requests;
}

Requests detection(OpView op) {
  // The verifier needs an aligned copy, and its tracker keeps a crafted file from making it loop.
  const std::vector<uint8_t> bytes(op->source->custom_options.begin(), op->source->custom_options.end());
  std::vector<uint8_t> tracker;
  if (!flexbuffers::VerifyBuffer(bytes.data(), bytes.size(), &tracker)) return {};
  const flexbuffers::Map options = flexbuffers::GetRoot(bytes).AsMap();
  const int64_t detections = options["max_detections"].AsInt32();
  const int64_t classes = options["num_classes"].AsInt32();
  const int64_t boxes = size_along(op.input(), 1);
  const auto words_per_box = [&](int64_t count) { return product({word, boxes, count}); };
  return {boxes,
          words_per_box(4),
          words_per_box(size_along(op.input(1), 2)),
          words_per_box(1),
          words_per_box(1),
          words_per_box(detections),
          words_per_box(detections),
          words_per_box(1),
          words_per_box(detections),
          words_per_box(std::max(classes, detections)),
          words_per_box(std::min(boxes, detections))};
}

Requests custom(OpView op) {
  const auto operands = static_cast<int64_t>(op->inputs.size() + op->outputs.size());
  // The driver is handed a 64-bit address and a size for each operand.
  if (is_npu_call(*op)) return {8 * operands, word * operands};
  const std::string code = op->source ? op->source->custom_code : "";
  if (code == "TFLite_Detection_PostProcess") return detection(op);
  // Its output holds the complex values from 0 to half the length.
  if (code == "SignalRfft") return unless_empty((depth_of(op.output()) - 2) * bytes_of(op.input().type));
  return {};
}

Requests requests_of(OpView op, KernelBuild build) {
  using enum OpKind;
  switch (op->kind) {
    case Conv2d: return convolution(Filter(op), build);
    case DepthwiseConv2d: return depthwise_convolution(Filter(op), build);
    case TransposeConv: return transposed_convolution(op, build);
    case FullyConnected: return fully_connected(op, build);
    case BatchMatMul:
      return unless_empty(
          build == KernelBuild::Helium && op.input().type == DataType::Int8 ? word * depth_of(op.output()) : 0);
    case AveragePool2d:
      return unless_empty(build == KernelBuild::Dsp && is_quantised(op.input().type) ? word * depth_of(op.input()) : 0);
    case Mean:
    case Sum:
    case ReduceAll:
    case ReduceMax:
    case ReduceMin: return reduction(op);
    case MirrorPad: return Requests(2, word * op.input().rank());
    case AddN: return {word * std::ssize(op->inputs)};
    case SequenceLstm: return lstm(op, build);
    case Svdf: return svdf(op);
    case Custom: return custom(op);
    default: return {};
  }
}

}  // namespace

bool runs_as_convolution(OpView op) {
  const Tensor& weights = op.input(Operand::Weights);
  return op.input().type == DataType::Int8 && weights.type == DataType::Int8 && op.output().rank() > 2 &&
         depth_of(weights) % 4 == 0;
}

bool runs_reversed(OpView op) {
  const Size stride = op->as<Convolution>().stride;
  return stride.height <= 2 && stride.width <= 2 && depth_of(op.input(Operand::Data)) > 16;
}

KernelBuild kernel_build_of(const Cpu& processor) {
  if (processor.reference_kernels) return KernelBuild::Reference;
  return processor.core->profile == CpuCore::Profile::Dsp ? KernelBuild::Dsp : KernelBuild::Helium;
}

Text title_of(KernelBuild build) {
  if (build == KernelBuild::Reference) return text("engine", "the reference kernels");
  return build == KernelBuild::Helium ? text("engine", "CMSIS-NN's Helium kernels")
                                      : text("engine", "CMSIS-NN's DSP kernels");
}

std::vector<int64_t> scratch_requests(OpView op, KernelBuild build) {
  return attempt([&] { return requests_of(op, build); }).value.value_or(Requests());
}

}  // namespace telltale::cpu
