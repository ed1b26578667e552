#include <algorithm>

#include "engine/constraints/rule.hpp"
#include "engine/ir/operands.hpp"
#include "engine/ir/shape_check.hpp"

namespace telltale {
namespace {

bool needs_u85(OpKind kind) {
  using enum OpKind;
  return is_one_of(kind, {BitwiseAnd, BitwiseNot,   BitwiseOr, BitwiseXor, Div,        Equal,     Gather,
                          Greater,    GreaterEqual, If,        LogicalAnd, LogicalNot, LogicalOr, LogicalShiftRight,
                          LogicalXor, ReduceAll,    ReduceAny, Scatter,    SelectV2,   While});
}

const Tensor* float_tensor(OpView op) {
  for (const auto* ids : {&op->inputs, &op->outputs}) {
    for (const TensorId id : *ids) {
      if (is_float(op.graph()[id].type)) return &op.graph()[id];
    }
  }
  return nullptr;
}

Breach check_supported(OpView op, Family family) {
  const bool known = tosa_kind_named(op->type()) != OpKind::Other;
  if (float_tensor(op) != nullptr || (known && (family == Family::U85 || !needs_u85(op->kind)))) return std::nullopt;
  return text("engine", "{operator} is not supported on the {npu}.")(
      op->type(), family == Family::U85 ? "Ethos-U85" : "Ethos-U55/U65");
}

Breach check_parameters(OpView op) {
  if (op->kind == OpKind::Other) {
    if (float_tensor(op) != nullptr || tosa_kind_named(op->type()) == OpKind::Other) return std::nullopt;
    return text("engine", "A zero point, multiplier, shift, LUT or resize factor is not a constant.");
  }
  if (is_one_of(op->kind, {OpKind::Gather, OpKind::Scatter})) return std::nullopt;
  if (Breach live = first_live(op, parameter_inputs(*op))) return live;
  return is_movement(op->kind) ? shape_fault(op) : std::nullopt;
}

Breach check_weights(OpView op) {
  if (is_one_of(op->kind, {OpKind::Conv2d, OpKind::DepthwiseConv2d}) && op.input().type == DataType::Int8 &&
      op.input(Operand::Weights).type == DataType::Int8)
    return std::nullopt;
  return first_live(op, {weights_of(*op), bias_of(*op)});
}

/// The result's readers, if each is a RESCALE and it is no output. Otherwise none.
std::vector<const Operator*> rescales_after(OpView op) {
  const TensorId result = op->outputs[0];
  if (std::ranges::count(op.graph().outputs, result) > 0) return {};
  std::vector<const Operator*> readers;
  for (const OperatorPtr& other : op.graph().operators) {
    if (!other || std::ranges::count(other->inputs, result) == 0) continue;
    if (other->kind != OpKind::Rescale) return {};
    readers.push_back(other.get());
  }
  return readers;
}

Breach check_int48(OpView op) {
  if (op.output().type != DataType::Int64 || is_movement(op->kind)) return std::nullopt;
  if (weights_of(*op) != TensorId::None && !rescales_after(op).empty()) return std::nullopt;
  return text("engine", "Its int48 result \"{name}\" would have to be stored.")(op.output().name);
}

Breach check_interpolation(OpView op) {
  const std::vector<const Operator*> rescales = rescales_after(op);
  if (rescales.size() == 1 && narrows_interpolation({op.graph(), *rescales.front()})) return std::nullopt;
  return text("engine", "Its int32 result would have to be stored at full precision.");
}

Breach check_slopes(OpView op) {
  const std::vector<int64_t> entries = integers_of(op.input(Operand::Entries));
  const auto steep =
      std::ranges::adjacent_find(entries, [](int64_t a, int64_t b) { return b - a != static_cast<int16_t>(b - a); });
  if (steep == entries.end()) return std::nullopt;
  return text("engine",
              "The function jumps by {step} steps between two LUT entries; the limit is 32767.")(steep[1] - steep[0]);
}

Breach check_shift(OpView op) {
  if (op.input().type != DataType::Int32) return text("engine", "It shifts {type} values.")(name_of(op.input().type));
  return op->kind == OpKind::ShiftRight && !op->tosa_form->rounds ? Breach(text("engine", "It does not round."))
                                                                  : std::nullopt;
}

Breach check_packed(OpView op) {
  for (const Tensor* tensor : feature_maps(op)) {
    if (tensor->type == DataType::Int4) return text("engine", "Tensor \"{name}\" is int4.")(tensor->name);
  }
  return std::nullopt;
}

Breach check_cast(OpView op) {
  return op.output().type == DataType::Bool ? Breach(text("engine", "Its output is bool, which needs a comparison."))
                                            : std::nullopt;
}

}  // namespace

std::vector<Rule> tosa_type_rows() {
  using enum OpKind;
  const std::vector u55{Family::U55};
  const Text move_out =
      text("engine", "Leave it out of the subgraph that is delegated to the NPU, or target an Ethos-U85.");
  std::vector<Rule> rules{
      {"type.float",
       {},
       text("engine", "Feature maps are integers."),
       text("engine",
            "Quantise the model and export it for TOSA's integer profile; in ExecuTorch, use EthosUQuantizer."),
       [](OpView op) { return float_breach(float_tensor(op)); }}};
  for (const Family family : {Family::U55, Family::U85}) {
    rules.push_back({"operator.supported",
                     {},
                     text("engine", "The NPU supports the operator's type."),
                     text("engine", "Replace it, or leave it out of the subgraph that is delegated to the NPU."),
                     [family](OpView op) { return check_supported(op, family); },
                     {family}});
  }
  const std::vector<Rule> own{
      {"constant.parameters",
       {},
       text("engine", "Zero points, multipliers, shifts, LUTs and sizes are constant, and fit the shapes."),
       text("engine",
            "Make the operator's parameters constant, usually by exporting the model with fixed input sizes."),
       check_parameters},
      {"type.int4",
       {},
       text("engine", "Only weights are int4."),
       text("engine", "Store the weights in their final order."),
       check_packed},
      {"constant.weights",
       {Conv2d, Conv3d, DepthwiseConv2d, TransposeConv},
       text("engine", "The weights and the bias are constant, except in an int8 CONV2D or DEPTHWISE_CONV2D."),
       text("engine", "Freeze them, or express the product as a MATMUL."),
       check_weights},
      {"type.int48",
       {BatchMatMul, Conv2d, Conv3d, DepthwiseConv2d, Resample, TransposeConv},
       text("engine", "Only a convolution has an int48 result, and only RESCALEs read it."),
       text("engine", "Use int8 here, or target an Ethos-U85."),
       check_int48,
       u55},
      {"table.int16",
       {Interpolate},
       text("engine", "Only a RESCALE by 1/128 to int16 reads the result of an int16 LUT."),
       move_out,
       check_interpolation,
       u55},
      {"table.slope",
       {Interpolate},
       text("engine", "Neighbouring entries of an int16 LUT differ by an int16 value."),
       text("engine", "Halve the LUT's entries, and double the scale after it."),
       check_slopes},
      {"shift.form",
       {ShiftLeft, ShiftRight},
       text("engine", "The values are int32, and a right shift rounds."),
       move_out,
       check_shift,
       u55},
      {"cast.boolean", {Cast}, text("engine", "The output is not bool."), move_out, check_cast, u55},
  };
  rules.insert(rules.end(), own.begin(), own.end());
  return rules;
}

bool narrows_interpolation(OpView rescale) {
  const IntegerForm& form = *rescale->tosa_form;
  const IntegerScale scale = form.scale();
  const bool one_rounding = !scale.rounds_twice || scale.shift <= 31;
  return rescale.output().type == DataType::Int16 && !form.per_channel() && one_rounding && scale.shift >= 7 &&
         scale.multiplier == int64_t{1} << (scale.shift - 7);
}

std::vector<OpKind> tosa_kinds(Family family) {
  std::vector<OpKind> kinds;
  for (size_t index = 0; index < static_cast<size_t>(OpKind::Other); ++index) {
    const auto kind = static_cast<OpKind>(index);
    if (!tosa_name_of(kind).empty() && (family == Family::U85 || !needs_u85(kind))) kinds.push_back(kind);
  }
  std::ranges::stable_sort(kinds, {}, tosa_name_of);
  return kinds;
}

}  // namespace telltale
