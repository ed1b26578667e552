#include "engine/ir/operands.hpp"

#include <algorithm>

namespace telltale {
namespace {

/// A letter for each input: d data, w weights, b bias, p parameter. Capitals may be omitted; * repeats the last.
std::string_view roles_of(OpKind kind) {
  using enum OpKind;
  if (is_one_of(kind, {Conv2d, Conv3d, DepthwiseConv2d, FullyConnected})) return "dwB";
  if (kind == TransposeConv) return "pwdB";
  if (is_one_of(kind, {BitwiseAnd, BitwiseOr, BitwiseXor, LogicalShiftRight, LogicalXor, ShiftLeft, ShiftRight}))
    return "dd";
  if (is_one_of(kind, {BitwiseNot, Clamp, LeadingZeros, Resample, Rescale})) return "d";
  if (kind == Interpolate) return "dp";
  if (kind == Scatter) return "dpd";
  if (is_one_of(kind, {Add,     Sub,          Mul,  Div,       Maximum,    Minimum,  SquaredDifference,
                       Prelu,   BatchMatMul,  Pow,  FloorDiv,  FloorMod,   Equal,    NotEqual,
                       Greater, GreaterEqual, Less, LessEqual, LogicalAnd, LogicalOr}))
    return "dd";
  if (is_one_of(kind, {Select, SelectV2})) return "ddd";
  if (is_one_of(kind, {Concatenation, Pack})) return "d*";
  if (kind == Reshape) return "dP";
  if (is_one_of(kind, {ArgMax, BroadcastTo, ExpandDims, Gather, Mean, MirrorPad, Pad, ReduceAll, ReduceAny, ReduceMax,
                       ReduceMin, ResizeBilinear, ResizeNearest, Reverse, Sum, Tile, Transpose}))
    return "dp";
  if (is_one_of(kind, {PadV2, Slice, SplitV, SpaceToBatch, BatchToSpace})) return "dpp";
  if (kind == StridedSlice) return "dppp";
  if (kind == Split) return "pd";
  if (kind == ScatterNd) return "pdp";
  if (kind == SequenceLstm) return "dX*";
  if (is_one_of(kind, {Abs,   AveragePool2d, Cast,         Ceil,      Cos,       DepthToSpace,    Dequantize,
                       Elu,   Exp,           Floor,        Gelu,      HardSwish, L2Normalization, LeakyRelu,
                       Log,   LogicalNot,    Logistic,     MaxPool2d, Neg,       Quantize,        Relu,
                       Relu6, Relu0To1,      ReluN1To1,    Round,     Rsqrt,     Shape,           Sign,
                       Sin,   Softmax,       SpaceToDepth, Sqrt,      Square,    Squeeze,         Table,
                       Tanh,  Unpack}))
    return "d";
  return "D*";
}

std::vector<TensorId> inputs_with_role(const Operator& op, char role) {
  std::string_view roles = roles_of(op.kind);
  const bool repeats = roles.ends_with('*');
  if (repeats) roles.remove_suffix(1);
  std::vector<TensorId> found;
  for (size_t position = 0; position < op.inputs.size() && (repeats || position < roles.size()); ++position) {
    const char letter = static_cast<char>(roles[std::min(position, roles.size() - 1)] | 0x20);
    if (letter == role && op.inputs[position] != TensorId::None) found.push_back(op.inputs[position]);
  }
  return found;
}

TensorId input_with_role(const Operator& op, char role) {
  const std::vector<TensorId> found = inputs_with_role(op, role);
  return found.empty() ? TensorId::None : found.front();
}

}  // namespace

OperandCount input_count(OpKind kind) {
  const std::string_view roles = roles_of(kind);
  const auto least = std::ranges::count_if(roles, [](char letter) { return letter >= 'a'; });
  return {static_cast<size_t>(least), roles.ends_with('*') ? SIZE_MAX : roles.size()};
}

std::vector<TensorId> data_inputs(const Operator& op) { return inputs_with_role(op, 'd'); }
std::vector<TensorId> parameter_inputs(const Operator& op) { return inputs_with_role(op, 'p'); }
TensorId weights_of(const Operator& op) { return input_with_role(op, 'w'); }
TensorId bias_of(const Operator& op) { return input_with_role(op, 'b'); }

bool is_reshape(OpKind kind) {
  return kind == OpKind::Reshape || kind == OpKind::Squeeze || kind == OpKind::ExpandDims;
}

bool is_movement(OpKind kind) {
  using enum OpKind;
  return is_one_of(kind, {BroadcastTo, Concatenation, DepthToSpace, Gather, MirrorPad, Pack, Pad, PadV2, ResizeNearest,
                          Reverse, Slice, SpaceToDepth, Split, SplitV, StridedSlice, Tile, Transpose, Unpack}) ||
         is_reshape(kind);
}

bool is_pointwise(OpKind kind) {
  using enum OpKind;
  if (is_one_of(kind, {BitwiseAnd, BitwiseNot, BitwiseOr, BitwiseXor, Clamp, LeadingZeros, LogicalShiftRight,
                       LogicalXor, Rescale, ShiftLeft, ShiftRight}))
    return true;
  return is_one_of(
      kind,
      {Abs,      Add,        Cast,       Ceil,      Cos,      Dequantize,        Div,       Elu,       Equal, Exp,
       Floor,    FloorDiv,   FloorMod,   Gelu,      Greater,  GreaterEqual,      HardSwish, LeakyRelu, Less,  LessEqual,
       Log,      LogicalAnd, LogicalNot, LogicalOr, Logistic, Maximum,           Minimum,   Mul,       Neg,   NotEqual,
       Pow,      Prelu,      Quantize,   Relu,      Relu6,    Relu0To1,          ReluN1To1, Round,     Rsqrt, Select,
       SelectV2, Sign,       Sin,        Sqrt,      Square,   SquaredDifference, Sub,       Table,     Tanh});
}

bool has_side_effects(OpView op) {
  const OpKind kind = op->kind;
  using enum OpKind;
  return is_one_of(kind, {AssignVariable, CallOnce, Custom, If, Other, ReadVariable, VarHandle, While}) ||
         op->outputs.empty() ||
         std::ranges::any_of(op->inputs, [&](TensorId id) { return id != TensorId::None && op.graph()[id].variable; });
}

bool compares_real_values(OpView op) {
  using enum OpKind;
  return is_one_of(op->kind, {Equal, Greater, GreaterEqual, Less, LessEqual, NotEqual}) && is_8_bit(op.input().type) &&
         op.input().quantisation.present();
}

bool is_npu_call(const Operator& op) {
  return op.kind == OpKind::Custom && op.source && op.source->custom_code == npu_custom_code;
}

}  // namespace telltale
