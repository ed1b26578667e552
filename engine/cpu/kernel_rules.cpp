#include "engine/cpu/kernel_rules.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "engine/base/error.hpp"
#include "engine/cpu/kernel_table.hpp"
#include "engine/ir/geometry.hpp"
#include "engine/ir/operands.hpp"

// Each function gives what the kernel does not take, in words that follow "TFLite Micro's ADD does not take".
namespace telltale::cpu {
namespace {

using enum DataType;

/// A shape of more axes does not fit the runtime's own type for shapes.
constexpr int64_t highest_runtime_rank = 6;
/// CMSIS-NN describes every tensor by four sizes.
constexpr int cmsis_rank = 4;
constexpr size_t most_concatenated = 10;

bool takes(const std::vector<DataType>& types, DataType type) {
  return types.empty() || std::ranges::count(types, type) > 0;
}

std::string listed(const std::vector<DataType>& types) {
  std::vector<std::string_view> names;
  for (const DataType type : types) names.push_back(name_of(type));
  return fmt::to_string(fmt::join(names, ", "));
}

/// The data that it reads and writes.
std::vector<const Tensor*> data_of(OpView op) {
  std::vector<TensorId> ids = data_inputs(*op);
  std::erase(ids, op->input(Operand::Condition));
  std::erase(ids, TensorId::None);
  ids.insert(ids.end(), op->outputs.begin(), op->outputs.end());
  std::vector<const Tensor*> tensors;
  for (const TensorId id : ids) tensors.push_back(&op.graph()[id]);
  return tensors;
}

Message too_many_axes(OpView op, int64_t highest) {
  for (const Tensor* tensor : data_of(op)) {
    if (tensor->rank() > highest) return text("engine", "{rank} axes; it takes {highest}")(tensor->rank(), highest);
  }
  return {};
}

bool same_quantisation(const Tensor& first, const Tensor& second) {
  return first.scale() == second.scale() && first.zero_point() == second.zero_point();
}

Message against_the_table(OpView op, const Kernel& kernel) {
  const DataType type = data_type_of(op);
  if (!takes(kernel.types, type))
    return text("engine", "{type} data; it takes {types}")(name_of(type), listed(kernel.types));
  if (!op->outputs.empty() && !takes(kernel.output_types, op.output().type))
    return text("engine", "an output of {type}; it gives {types}")(name_of(op.output().type),
                                                                   listed(kernel.output_types));
  if (!kernel.types.empty() && kernel.output_types.empty()) {
    for (const Tensor* tensor : data_of(op)) {
      const bool is_slope = op->kind == OpKind::Prelu && tensor == &op.input(Operand::SecondData);
      if (tensor->type != (is_slope && type == Int16 ? Int8 : type))
        return text("engine", "{first} data with {second} data")(name_of(type), name_of(tensor->type));
    }
  }
  for (const TensorId id : parameter_inputs(*op)) {
    if (id == TensorId::None || id == op->input(Operand::PadValue)) continue;
    const Tensor& parameter = op.graph()[id];
    if (!takes(kernel.parameter_types, parameter.type))
      return text("engine", "axes, sizes or indices of {type}")(name_of(parameter.type));
    if (kernel.constant_parameters && !parameter.constant() && parameter.elements() > 0)
      return text("engine", "axes or sizes that are not constant");
  }
  if (op->kind == OpKind::Custom || op->is(Trait::Reshapes | Trait::CallsSubgraphs | Trait::UsesResource)) return {};
  return too_many_axes(op, kernel.highest_rank.value_or(highest_runtime_rank));
}

Message unusable_tensor(OpView op) {
  for (const TensorId id : op->outputs) {
    const Tensor& output = op.graph()[id];
    if (output.elements() == 0 && output.rank() > 1) return text("engine", "an output with an axis of size 0");
  }
  for (const Tensor* tensor : data_of(op)) {
    if (bits_of(tensor->type) == 0 && tensor->type != Resource)
      return text("engine", "{type} data")(name_of(tensor->type));
  }
  for (const TensorId id : op->intermediates) {
    if (op.graph()[id].elements() > 0) return text("engine", "intermediate tensors that have a size");
  }
  return {};
}

Message nonzero_int16(OpView op) {
  const auto shifted = [](const Tensor* tensor) { return tensor->type == Int16 && tensor->zero_point() != 0; };
  return std::ranges::any_of(data_of(op), shifted) ? text("engine", "int16 data with a zero point") : Message();
}

Message unlike_quantisation(OpView op) {
  const auto differs = [&](const Tensor* tensor) { return !same_quantisation(*tensor, op.output()); };
  return data_type_of(op) == Int8 && std::ranges::any_of(data_of(op), differs)
             ? text("engine", "inputs with another scale or zero point than the output's")
             : Message();
}

Message unless_output_is(OpView op, float scale, int32_t zero_point, float tolerance = 0) {
  if (std::abs(op.output().scale() - scale) <= tolerance * scale && op.output().zero_point() == zero_point) return {};
  return text("engine", "an output other than scale {scale} and zero point {zero}")(scale, zero_point);
}

Message weights(OpView op) {
  const DataType data = data_type_of(op);
  const Tensor& filter = op.input(op->kind == OpKind::SequenceLstm ? Operand::RecurrentWeights : Operand::Weights,
                                  op->kind == OpKind::SequenceLstm ? 1 : 0);
  const bool takes_int4 = is_one_of(op->kind, {OpKind::Conv2d, OpKind::DepthwiseConv2d, OpKind::FullyConnected});
  const bool suits = data == Float32 ? filter.type == Float32
                                     : filter.type == Int8 || (filter.type == Int4 && data == Int8 && takes_int4);
  if (!suits) return text("engine", "{data} data with {weights} weights")(name_of(data), name_of(filter.type));
  if (data != Float32 && !filter.quantisation.present()) return text("engine", "weights without a scale");
  return {};
}

Message convolution(OpView op, KernelBuild build) {
  if (Message refusal = weights(op); !refusal.empty()) return refusal;
  const bool has_bias = op.has_input(Operand::Bias);
  // The kernel reads the description of a bias that is listed as omitted.
  if (op->kind == OpKind::DepthwiseConv2d && op->inputs.size() == 3 && !has_bias)
    return text("engine", "a bias that is left out");
  // CMSIS-NN's depthwise kernel takes such a bias, and misreads it.
  const bool wants_int64 =
      op->kind == OpKind::TransposeConv || (op->kind == OpKind::DepthwiseConv2d && build == KernelBuild::Reference);
  if (wants_int64 && data_type_of(op) == Int16 && has_bias && op.input(Operand::Bias).type == Int32)
    return text("engine", "an int32 bias with int16 data");
  return build == KernelBuild::Reference || op->kind == OpKind::TransposeConv ? Message() : nonzero_int16(op);
}

Message fully_connected(OpView op, KernelBuild build) {
  // The kernel adds the bias without rescaling it, and allows it to be off by this share of an output step.
  constexpr double bias_tolerance = 0.02;
  if (Message refusal = weights(op); !refusal.empty() || op.input().type == Float32) return refusal;
  const Tensor& filter = op.input(Operand::Weights);
  if (filter.zero_point() != 0) return text("engine", "weights with a zero point");
  if (filter.quantisation.per_axis() &&
      (filter.type == Int4 || (op.input().type == Int16 && build != KernelBuild::Reference)))
    return text("engine", "a scale for each channel with int16 data or int4 weights");
  if (!filter.quantisation.per_axis() && op.has_input(Operand::Bias) &&
      std::abs(double{op.input().scale()} * filter.scale() - op.input(Operand::Bias).scale()) >
          bias_tolerance * op.output().scale())
    return text("engine", "a bias whose scale is not the input's times the weights'");
  return build == KernelBuild::Reference ? Message() : nonzero_int16(op);
}

Message addition(OpView op) {
  const auto has_scale = [](const Tensor* tensor) { return tensor->quantisation.present(); };
  std::vector<const Tensor*> checked = data_of(op);
  if (op->kind != OpKind::Sub) checked.pop_back();
  if (op.output().type == Int32 && std::ranges::any_of(checked, has_scale))
    return text("engine", "int32 data with a scale");
  if (op->kind == OpKind::Div || !is_quantised(op.output().type)) return {};
  if (op.input().scale() <= 0 || op.input(Operand::SecondData).scale() <= 0)
    return text("engine", "data without a scale");
  // The inputs are shifted left by this much, and the multiplier that follows must be below 1.
  const double headroom = op.output().type == Int16 ? 1 << 15 : 1 << 20;
  const double largest = std::max(op.input().scale(), op.input(Operand::SecondData).scale());
  if (2 * largest >= headroom * op.output().scale()) return text("engine", "an output scale so far below its inputs'");
  return op->kind == OpKind::Add ? nonzero_int16(op) : Message();
}

Message sigmoid(OpView op) {
  // The input is brought to steps of 1 / (3 x 4096) by a 16-bit multiplier.
  constexpr double highest_input_scale = 32768.0 / (3 * 4096);
  if (op.input().type == Int8 && op->kind == OpKind::Logistic && op.output().zero_point() != INT8_MIN)
    return text("engine", "an output whose zero point is not -128");
  if (op.input().type != Int16) return {};
  if (op.input().scale() >= highest_input_scale)
    return text("engine", "an int16 input with a scale as large as {scale}")(op.input().scale());
  const Message refusal = nonzero_int16(op);
  return refusal.empty() ? unless_output_is(op, 0x1p-15F, 0, 7e-4F) : refusal;
}

Message softmax(OpView op) {
  const DataType from = op.input().type;
  const DataType to = op.output().type;
  if (from != to && (from != Int8 || to != Int16))
    return text("engine", "{first} data with {second} data")(name_of(from), name_of(to));
  if (from == Int16) return op.input().zero_point() != 0 ? nonzero_int16(op) : unless_output_is(op, 0x1p-15F, 0, 1e-3F);
  if (from != Int8) return {};
  // The multiplier of the differences has 26 bits of fraction, and must be above 1.
  if (double{op.input().scale()} * op->as<Softmax>().beta <= 0x1p-26)
    return text("engine", "an input scale this small");
  return to == Int16 ? unless_output_is(op, 0x1p-16F, INT16_MIN, 1e-3F) : unless_output_is(op, 0x1p-8F, INT8_MIN);
}

Message requantisation(OpView op) {
  const DataType from = op.input().type;
  const DataType to = op.output().type;
  const bool suits = to == Int8 || from == Int8 || (to == Int16 && from != UInt8) || (to == Int32 && from == Int16);
  if (!suits) return text("engine", "{first} data with {second} data")(name_of(from), name_of(to));
  return op.output().quantisation.scales.size() == 1 ? Message()
                                                     : text("engine", "an output without exactly one scale");
}

Message lstm(OpView op) {
  if (!op.has_input(Operand::GateWeights)) return text("engine", "coupled input and forget gates");
  if (op.has_input(Operand::PeepholeWeights, 1)) return text("engine", "peepholes");
  if (op.has_input(Operand::ProjectionWeights)) return text("engine", "a projection");
  if (op.has_input(Operand::NormWeights, 1)) return text("engine", "layer normalisation");
  if (op->inputs.size() != input_count(op->kind).most) return text("engine", "the older form with 20 inputs");
  if (!op.has_input(Operand::HiddenState) || !op.input(Operand::HiddenState).variable)
    return text("engine", "state that is not in variable tensors");
  return weights(op);
}

Message strided_slice(OpView op) {
  // It ignores these three options, so its check of the output's shape fails.
  const auto masks = op->as<StridedSlice>();
  if (masks.offset &&
      std::ranges::count(integers_of(op.input(Operand::Begin)), 0) != op.input(Operand::Begin).elements())
    return text("engine", "the offset option");
  return masks.ellipsis_mask != 0 || masks.new_axis_mask != 0 ? text("engine", "an ellipsis or a new axis") : Message();
}

Message reversal(OpView op) {
  const std::vector<bool> axes = named_axes(op);
  const auto run = std::ranges::find(axes, true);
  const bool has_gap = std::find(std::find(run, axes.end(), false), axes.end(), true) != axes.end();
  return has_gap ? text("engine", "axes that are not next to each other") : Message();
}

Message pool(OpView op) {
  constexpr double scale_tolerance = 1e-6;
  const bool differs = std::abs(double{op.input().scale()} - op.output().scale()) > scale_tolerance ||
                       op.input().zero_point() != op.output().zero_point();
  return is_quantised(op.input().type) && differs
             ? text("engine", "inputs with another scale or zero point than the output's")
             : Message();
}

Message concatenation(OpView op) {
  if (op->inputs.size() > most_concatenated)
    return text("engine", "{count} inputs; it takes {most}")(op->inputs.size(), most_concatenated);
  return op.output().type == Int16 ? nonzero_int16(op) : unlike_quantisation(op);
}

Message comparison(OpView op) {
  // The scales become multipliers that must lie between 0 and 1.
  for (const Tensor* input : {&op.input(), &op.input(Operand::SecondData)}) {
    if (input->type == Int8 && (input->scale() <= 0 || input->scale() >= 1))
      return text("engine", "int8 data whose scale is not between 0 and 1");
  }
  return {};
}

Message against_the_parameters(OpView op, KernelBuild build) {
  using enum OpKind;
  const bool cmsis = build != KernelBuild::Reference;
  if (is_one_of(op->kind, {Concatenation, L2Normalization}) && op->activation != Activation::None)
    return text("engine", "a fused activation");
  if (op->is(Trait::Compares)) return comparison(op);
  if (op->is(Trait::Pointwise) && op.input().elements() > op.output().elements())
    return text("engine", "an output whose size is only known while the model runs");
  if (cmsis && is_one_of(op->kind, {BatchMatMul, Maximum, Minimum})) {
    if (Message refusal = too_many_axes(op, cmsis_rank); !refusal.empty()) return refusal;
  }
  switch (op->kind) {
    case Conv2d:
    case DepthwiseConv2d:
    case TransposeConv: return convolution(op, build);
    case FullyConnected:
      if (cmsis && (op.output().rank() < 2 || op.output().rank() > cmsis_rank))
        return text("engine", "an output of fewer than 2 or more than 4 axes");
      return fully_connected(op, build);
    case SequenceLstm: return lstm(op);
    case Svdf: return weights(op);
    case Add:
    case Sub:
    case Div: return addition(op);
    case Abs:
    case BatchMatMul:
    case Mul:
    case Relu:
    case Rsqrt:
    case SquaredDifference: return nonzero_int16(op);
    case AveragePool2d:
    case MaxPool2d: return pool(op);
    case ReduceMax:
    case ReduceMin: return unlike_quantisation(op);
    case Concatenation: return concatenation(op);
    case Logistic:
    case Tanh: return sigmoid(op);
    case OpKind::Softmax: return softmax(op);
    case LogSoftmax: return op.input().type == Int8 ? unless_output_is(op, 0x1p-4F, INT8_MAX) : Message();
    case Quantize: return requantisation(op);
    case OpKind::StridedSlice: return strided_slice(op);
    case Reverse: return reversal(op);
    case BatchToSpace:
    case SpaceToBatch: return op.input().rank() < 3 ? text("engine", "fewer than 3 axes") : Message();
    case ResizeBilinear:
      return op->as<Resize>().align_corners && op->as<Resize>().half_pixel_centres
                 ? text("engine", "align_corners together with half_pixel_centers")
                 : Message();
    case HardSwish:
      // It works on the input in 128ths of a step, and can only scale that down.
      return op.input().type == Int8 && op.input().scale() >= 128 * op.output().scale()
                 ? text("engine", "an output scale so far below its inputs'")
                 : Message();
    case Relu6:
      return is_quantised(op.input().type) && op.input().scale() <= 0 ? text("engine", "data without a scale")
                                                                      : Message();
    default: return {};
  }
}

}  // namespace

Message refusal_of(OpView op, KernelBuild build) {
  const Kernel* kernel = kernel_of(*op);
  if (kernel == nullptr) return {};
  Message refusal = against_the_table(op, *kernel);
  if (refusal.empty()) refusal = unusable_tensor(op);
  // Parameters that are only known while the model runs cannot be judged here.
  if (refusal.empty()) refusal = attempt([&] { return against_the_parameters(op, build); }).value.value_or(Message());
  if (refusal.empty()) return {};
  return text("engine", "TFLite Micro's {kernel} does not support {what}.")(kernel_name_of(*op), refusal);
}

}  // namespace telltale::cpu
