#include <algorithm>
#include <cmath>

#include "engine/constraints/rule.hpp"
#include "engine/ir/operands.hpp"

namespace telltale {
namespace {

using Types = std::vector<DataType>;
using Kinds = std::vector<OpKind>;

struct TypeRow {
  std::string_view id;
  Kinds operators;
  Types inputs;
  /// Empty if it must be the input's.
  Types outputs;
  std::vector<Family> families{Family::U55, Family::U85};
  /// The first input is a boolean, whatever the others are.
  bool has_condition = false;
};

const std::vector<TypeRow>& operator_types() {
  using enum OpKind;
  using enum DataType;
  static const Kinds moves{BatchToSpace,  BroadcastTo, Concatenation, DepthToSpace, ExpandDims,   Gather,
                           GatherNd,      MirrorPad,   Pack,          Pad,          PadV2,        Reshape,
                           ResizeNearest, Reverse,     Slice,         SpaceToBatch, SpaceToDepth, Split,
                           SplitV,        Squeeze,     StridedSlice,  Tile,         Transpose,    Unpack};
  const auto and_scatter = [](Kinds kinds) {
    kinds.push_back(ScatterNd);
    return kinds;
  };
  static const std::vector<TypeRow> rows{
      {"type.8-or-16-bit",
       {Abs,       AveragePool2d,  Conv2d,      DepthwiseConv2d,
        Exp,       LeakyRelu,      Log,         Logistic,
        MaxPool2d, Mean,           Prelu,       ReduceMax,
        ReduceMin, Relu,           Relu6,       Relu0To1,
        ReluN1To1, ResizeBilinear, Rsqrt,       Sum,
        Tanh,      TransposeConv,  BatchMatMul, SquaredDifference},
       {Int8, UInt8, Int16}},
      {"type.8-bit", {Elu, Gelu, HardSwish, L2Normalization, LogSoftmax, Sqrt}, {Int8, UInt8}},
      {"type.up-to-32-bit", {Add, Maximum, Minimum, Mul, Neg, Sub}, {Int8, UInt8, Int16, Int32}},
      {"type.moved", moves, {Bool, Int8, UInt8, Int16, Int32}, {}, {Family::U55}},
      {"type.moved", and_scatter(moves), {Bool, Int8, UInt8, Int16, Int32, Int64}, {}, {Family::U85}},
      {"type.comparison",
       {Equal, Greater, GreaterEqual, Less, LessEqual, NotEqual},
       {Bool, Int8, UInt8, Int16, Int32},
       {Bool}},
      {"type.boolean", {LogicalAnd, LogicalNot, LogicalOr, ReduceAll, ReduceAny}, {Bool}},
      {"type.select", {Select, SelectV2}, {Bool, Int8, UInt8, Int16, Int32}, {}, {Family::U55, Family::U85}, true},
      {"type.division", {Div}, {Int32}, {}, {Family::U85}},
      {"type.cast", {Cast}, {Bool, Int8, UInt8, Int16, Int32}, {Bool, Int8, UInt8, Int16, Int32, Int64}, {Family::U85}},
      {"type.cast", {Cast}, {Bool, Int8, UInt8, Int16, Int32}, {Bool, Int8, UInt8, Int16, Int32}, {Family::U55}},
      {"type.conversion", {Quantize}, {Int8, UInt8, Int16, Int32}, {Int8, UInt8, Int16, Int32}},
      {"type.any-narrow", {FullyConnected, Softmax}, {Int8, UInt8, Int16}, {Int8, UInt8, Int16}},
      {"type.arg-max", {ArgMax, ArgMin}, {Int8, UInt8, Int16}, {Int32, Int64}},
      {"type.lstm", {SequenceLstm}, {Int8}},
  };
  return rows;
}

bool holds(const Types& types, DataType type) { return std::ranges::find(types, type) != types.end(); }

std::string list_of(const Types& types) {
  std::string words;
  for (const DataType type : types) words += (words.empty() ? "" : ", ") + std::string(name_of(type));
  return words;
}

Message wrong_type(const Tensor& tensor, const Types& allowed) {
  return text("engine", "Tensor \"{name}\" is {type}; the NPU takes {allowed} here.")(tensor.name, name_of(tensor.type),
                                                                                      list_of(allowed));
}

const Tensor* float_tensor(OpView op) {
  for (const Tensor* tensor : feature_maps(op)) {
    if (is_float(tensor->type)) return tensor;
  }
  return nullptr;
}

bool at_float_end(OpView op) { return op->kind == OpKind::Quantize || op->kind == OpKind::Dequantize; }

Breach check_float(OpView op) { return float_breach(float_tensor(op)); }

/// A BATCH_MATMUL's second factor is the weights of a linear layer, if it is a constant of 8 bits.
bool is_linear_layer_weights(OpView op, const Tensor& tensor) {
  return op->kind == OpKind::BatchMatMul && &tensor == &op.input(Operand::SecondData) && tensor.constant() &&
         tensor.type == DataType::Int8;
}

Rule type_rule(const TypeRow& row) {
  const Message statement =
      row.has_condition
          ? text("engine", "The condition is a boolean, and the other tensors have one type, out of {types}.")(
                list_of(row.inputs))
      : row.outputs.empty()
          ? text("engine", "The inputs and outputs have one type, out of {types}.")(list_of(row.inputs))
          : text("engine", "The input is one of {inputs}, and the output one of {outputs}.")(list_of(row.inputs),
                                                                                             list_of(row.outputs));
  return {row.id,
          row.operators,
          statement,
          text("engine", "Export the model with int8 tensors here."),
          [&row](OpView op) -> Breach {
            if (float_tensor(op) != nullptr) return std::nullopt;
            const std::vector<const Tensor*> tensors = feature_maps(op);
            const size_t start = row.has_condition ? 1 : 0;
            if (row.has_condition && tensors[0]->type != DataType::Bool)
              return wrong_type(*tensors[0], {DataType::Bool});
            const Tensor& first = *tensors[start];
            if (!holds(row.inputs, first.type)) return wrong_type(first, row.inputs);
            for (size_t index = start + 1; index < tensors.size(); ++index) {
              const bool is_output = index + op->outputs.size() >= tensors.size();
              if (first.type == DataType::Int16 && is_linear_layer_weights(op, *tensors[index])) continue;
              const Types allowed = row.outputs.empty() || !is_output ? Types{first.type} : row.outputs;
              if (!holds(allowed, tensors[index]->type)) return wrong_type(*tensors[index], allowed);
            }
            return std::nullopt;
          },
          row.families};
}

/// The others work on the codes as they are.
bool needs_scales(OpView op) {
  using enum OpKind;
  if (op->activation != Activation::None) return true;
  if (op->kind == Concatenation && op.output().type == DataType::UInt8) return op.output().quantisation.present();
  if (op.output().type == DataType::Bool) return compares_real_values(op);
  const bool plain_integers = op.output().type == DataType::Int32 && op->kind != Quantize;
  return !plain_integers && !has_trait(op->kind, Trait::Moves | Trait::IgnoresScales);
}

/// The first of the operator's feature maps, and if asked its weights, for which `fault` has something to say.
template <typename Fault>
std::function<Breach(OpView)> each_tensor(bool with_weights, Fault fault) {
  return [=](OpView op) -> Breach {
    std::vector<const Tensor*> tensors = feature_maps(op);
    if (with_weights && weights_of(*op) != TensorId::None) tensors.push_back(&op.input(Operand::Weights));
    for (const Tensor* tensor : tensors) {
      if (is_float(tensor->type) || tensor->type == DataType::Bool) continue;
      if (Breach breach = fault(op, *tensor)) return breach;
    }
    return std::nullopt;
  };
}

Breach missing_quantisation(OpView op, const Tensor& tensor) {
  const std::vector<float>& scales = tensor.quantisation.scales;
  // Converters give a scale of 0 to a constant, or a channel of weights, that is all zeros.
  const bool may_be_zero = (weights_of(*op) != TensorId::None && &tensor == &op.input(Operand::Weights)) ||
                           is_linear_layer_weights(op, tensor) || (op->kind == OpKind::Mul && tensor.constant()) ||
                           (is_one_of(op->kind, {OpKind::Add, OpKind::Sub}) && tensor.constant() &&
                            std::max(op.input(0).scale(), op.input(1).scale()) > 0);
  const auto usable = [&](float scale) { return std::isfinite(scale) && (scale > 0 || (scale == 0 && may_be_zero)); };
  if (!needs_scales(op) || (!scales.empty() && std::ranges::all_of(scales, usable))) return std::nullopt;
  return text("engine", "Tensor \"{name}\" has no usable scale and zero point.")(tensor.name);
}

Breach misplaced_axis(OpView op, const Tensor& tensor) {
  if (!tensor.quantisation.per_axis()) return std::nullopt;
  if (is_linear_layer_weights(op, tensor) &&
      tensor.quantisation.axis == tensor.rank() - (op->as<MatMul>().transpose_right ? 2 : 1) &&
      std::ranges::all_of(tensor.quantisation.zero_points, [](int64_t point) { return point == 0; }))
    return std::nullopt;
  const int output_channels = op->kind == OpKind::DepthwiseConv2d ? 3 : 0;
  if (weights_of(*op) != TensorId::None && &tensor == &op.input(Operand::Weights) &&
      tensor.quantisation.axis == output_channels)
    return std::nullopt;
  return text("engine", "Tensor \"{name}\" has {count} scales along axis {axis}.")(
      tensor.name, tensor.quantisation.scales.size(), tensor.quantisation.axis);
}

Breach bad_zero_point(OpView op, const Tensor& tensor) {
  if (!is_integer(tensor.type)) return std::nullopt;
  const bool signed_weights = weights_of(*op) != TensorId::None && &tensor == &op.input(Operand::Weights) &&
                              is_signed(tensor.type) && op->kind != OpKind::FullyConnected;
  const bool rescales_only = op->kind == OpKind::Quantize || op->kind == OpKind::Softmax;
  const bool symmetric = needs_scales(op) && (signed_weights || tensor.type == DataType::Int32 ||
                                              (tensor.type == DataType::Int16 && !rescales_only));
  const int64_t lowest = symmetric ? 0 : lowest_of(tensor.type);
  const int64_t highest = symmetric ? 0 : highest_of(tensor.type);
  for (const int64_t point : tensor.quantisation.zero_points) {
    if (point >= lowest && point <= highest) continue;
    return text("engine", "Tensor \"{name}\" has zero point {value}; it must be {lowest} to {highest}.")(
        tensor.name, point, lowest, highest);
  }
  return std::nullopt;
}

Breach check_plain_values(OpView op) {
  for (const TensorId id : op->inputs) {
    if (id != TensorId::None && op.graph()[id].encoded)
      return text("engine", "Tensor \"{name}\" is sparse or block-quantised.")(op.graph()[id].name);
  }
  if (op->as<FullyConnected>().shuffled_weights) return text("engine", "The weights are stored in a shuffled order.");
  return std::nullopt;
}

Breach check_parameters(OpView op) {
  // Theirs only repeats the output's shape, which is what TFLite Micro goes by too.
  if (is_one_of(op->kind, {OpKind::Reshape, OpKind::TransposeConv})) return std::nullopt;
  return first_live(op, parameter_inputs(*op));
}

Breach check_u85_parameters(OpView op) { return op->kind == OpKind::Gather ? Breach() : check_parameters(op); }

Breach check_constant_weights(OpView op) { return first_live(op, {weights_of(*op), bias_of(*op)}); }

/// The U85 can run an ordinary 8-bit convolution as a matrix product.
Breach check_u85_weights(OpView op) {
  const bool is_product = op->kind == OpKind::Conv2d && is_8_bit(op.input().type) &&
                          is_8_bit(op.input(Operand::Weights).type) && op.input().rank() == 4 &&
                          op.input(Operand::Weights).rank() == 4 &&
                          op.input().shape[3] == op.input(Operand::Weights).shape[3] &&
                          std::ranges::count(op.input(Operand::Weights).quantisation.zero_points,
                                             op.input(Operand::Weights).zero_point()) ==
                              std::ssize(op.input(Operand::Weights).quantisation.zero_points);
  return is_product ? Breach() : check_constant_weights(op);
}

Breach check_live_factors(OpView op) {
  if (op.input().type != DataType::Int16) return std::nullopt;
  return first_live(op, {weights_of(*op), bias_of(*op)});
}

Breach check_weight_type(OpView op) {
  const DataType data = op.input(Operand::Data).type;
  const Tensor& weights = op.input(Operand::Weights);
  Types allowed{data == DataType::UInt8 ? DataType::UInt8 : DataType::Int8};
  if (data != DataType::UInt8 && weights.constant()) allowed.push_back(DataType::Int4);
  return float_tensor(op) != nullptr || holds(allowed, weights.type) ? Breach() : wrong_type(weights, allowed);
}

Breach check_bias_type(OpView op) {
  if (bias_of(*op) == TensorId::None || float_tensor(op) != nullptr) return std::nullopt;
  Types allowed{DataType::Int32};
  if (op.input(Operand::Data).type == DataType::Int16) allowed.push_back(DataType::Int64);
  const Tensor& bias = op.graph()[bias_of(*op)];
  return holds(allowed, bias.type) ? Breach() : wrong_type(bias, allowed);
}

Breach check_activation(OpView op) {
  const bool clamps = op->activation <= Activation::Relu6 || op->activation == Activation::Relu0To1;
  const bool has_limits = op->kind != OpKind::Concatenation && op.output().type != DataType::Int32;
  if (op->activation == Activation::None || (clamps && has_limits)) return std::nullopt;
  return text("engine", "The fused activation is {activation}, on {type} values.")(name_of(op->activation),
                                                                                   name_of(op.output().type));
}

/// Starting the NPU for one value costs more than the CPU's comparison, and the CPU takes the branch anyway.
Breach check_condition(OpView op) {
  // The CPU cannot run a comparison that a pass made.
  if (op.output().elements() != 1 || !op->source) return std::nullopt;
  const Graph& graph = op.graph();
  const bool is_loop_test = graph.outputs.size() == 1 && graph[graph.outputs[0]].type == DataType::Bool &&
                            graph[graph.outputs[0]].elements() == 1;
  const auto branches = [](const OperatorPtr& other) { return other && other->kind == OpKind::If; };
  if (!is_loop_test && std::ranges::none_of(graph.operators, branches)) return std::nullopt;
  return text("engine",
              "It computes the condition of an IF or a WHILE, which is faster on the CPU than starting the NPU.");
}

Breach check_softmax_types(OpView op) {
  const DataType input = op.input().type;
  const DataType output = op.output().type;
  if (float_tensor(op) != nullptr || output == input || (input == DataType::Int8 && output == DataType::Int16))
    return std::nullopt;
  return wrong_type(op.output(), {input});
}

}  // namespace

Kinds tflite_kinds(Family family) {
  Kinds kinds;
  for (const TypeRow& row : operator_types()) {
    if (std::ranges::count(row.families, family) > 0)
      kinds.insert(kinds.end(), row.operators.begin(), row.operators.end());
  }
  std::ranges::sort(kinds, {}, [](OpKind kind) { return name_of(kind); });
  return kinds;
}

std::vector<Rule> type_rows() {
  using enum OpKind;
  const Kinds convolutions{Conv2d, DepthwiseConv2d, TransposeConv};
  const Kinds weighted{Conv2d, DepthwiseConv2d, FullyConnected, TransposeConv};
  const Text quantise =
      text("engine", "Export the model with full integer quantisation (int8 or 16x8), using sample data.");
  const Text make_constant =
      text("engine", "Make the operator's parameters constant, usually by exporting the model with fixed input sizes.");
  const Text freeze = text("engine", "Freeze them, or express the product as a BATCH_MATMUL and the bias as an ADD.");
  std::vector<Rule> rules{
      {"type.float",
       {},
       text("engine", "Feature maps are integers."),
       quantise,
       [](OpView op) { return at_float_end(op) ? Breach() : check_float(op); }},
      {"type.float-end",
       {Dequantize, Quantize},
       text("engine", "Neither the input nor the output is float."),
       text("engine",
            "Export the model with int8 inputs and outputs, and convert in your firmware. In the middle of a model, "
            "replace the float operator next to it."),
       check_float},
      {"quantisation.present",
       {},
       text("engine", "The tensors of an operator that rescales have a scale and a zero point."),
       quantise,
       each_tensor(true, missing_quantisation)},
      {"quantisation.per-axis",
       {},
       text("engine", "Only weights have several scales, one for each output channel."),
       text("engine", "Quantise this tensor with one scale."),
       each_tensor(true, misplaced_axis)},
      {"quantisation.zero-point",
       {},
       text("engine",
            "A zero point is within the range of its type. It is 0 for signed convolution weights, and for 16-bit and "
            "32-bit arithmetic."),
       text("engine", "Quantise this tensor symmetrically."),
       each_tensor(true, bad_zero_point)},
      {"constant.plain",
       {},
       text("engine", "Constants are stored dense and uncompressed."),
       text("engine",
            "Export the model without sparse, blockwise or shuffled weights; the NPU's own compression does as well."),
       check_plain_values},
      {"constant.parameters",
       {},
       text("engine", "Axes, sizes, amounts and indices are constant."),
       make_constant,
       check_parameters,
       {Family::U55}},
      {"constant.parameters",
       {},
       text("engine", "Axes, sizes, amounts and all indices but those of GATHER are constant."),
       make_constant,
       check_u85_parameters,
       {Family::U85}},
      {"constant.weights",
       convolutions,
       text("engine", "The weights and the bias are constant."),
       freeze,
       check_constant_weights,
       {Family::U55}},
      {"constant.weights",
       convolutions,
       text("engine", "The weights and the bias are constant, except in an 8-bit CONV_2D without groups."),
       freeze,
       check_u85_weights,
       {Family::U85}},
      {"constant.int16-factor",
       {FullyConnected},
       text("engine", "With int16 data, the weights and the bias are constant."),
       text("engine", "Use int8 for this matrix multiplication."),
       check_live_factors},
      {"type.weights", weighted, text("engine", "Weights are uint8 for uint8 data, and otherwise int8 or int4."),
       quantise, check_weight_type},
      {"type.bias", weighted, text("engine", "A bias is int32, or for int16 data int32 or int64."), quantise,
       check_bias_type},
      {"type.softmax",
       {Softmax},
       text("engine", "The output has the input's type, or is int16 for an int8 input."),
       text("engine", "Convert the result with a QUANTIZE of its own."),
       check_softmax_types},
      {"control.condition",
       {Equal, Greater, GreaterEqual, Less, LessEqual, LogicalAnd, LogicalNot, LogicalOr, NotEqual},
       text("engine", "The operator does not compute the condition of an IF or a WHILE."),
       text("engine", "Leave it on the CPU."),
       check_condition,
       {Family::U55}},
      {"activation.fused",
       {Add, AveragePool2d, Concatenation, Conv2d, DepthwiseConv2d, Div, FullyConnected, MaxPool2d, Mul, Sub,
        TransposeConv},
       text("engine",
            "A fused activation is RELU, RELU6 or RELU_N1_TO_1, on 8 or 16 bits, and not on a CONCATENATION."),
       text("engine", "Make the activation an operator of its own."),
       check_activation},
  };
  for (const TypeRow& row : operator_types()) rules.push_back(type_rule(row));
  return rules;
}

}  // namespace telltale
