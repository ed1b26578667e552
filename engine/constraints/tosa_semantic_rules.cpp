#include <algorithm>

#include "engine/base/error.hpp"
#include "engine/constraints/rule.hpp"
#include "engine/ir/operands.hpp"
#include "engine/ir/shape_check.hpp"

namespace telltale {
namespace {

bool is_convolution(OpKind kind) { return has_trait(kind, Trait::Convolves); }

/// The allowed types of the inputs, axes and sizes apart, and then of the output. Each letter is one type: b for bool,
/// 4, 8, h for int16, w for int32 and l for int48. Alternatives are separated by spaces.
std::string_view signatures_of(OpKind kind) {
  using enum OpKind;
  if (kind == TransposeConv) return "88ww 48ww 8hll";
  if (is_convolution(kind)) return "88ww 84ww h8ll";
  if (kind == BatchMatMul) return "88w hhl";
  if (is_one_of(kind, {AveragePool2d, Clamp, MaxPool2d})) return "88 hh";
  if (kind == Rescale) return "88 8h 8w h8 hh hw w8 wh ww l8 lh lw";
  if (kind == Table) return "88";
  if (kind == Interpolate) return "hw";
  if (is_one_of(kind, {Add, Div, Maximum, Minimum, Sub})) return "www";
  if (kind == Mul) return "88w hhw www";
  if (is_one_of(kind, {BitwiseAnd, BitwiseOr, BitwiseXor}) || has_trait(kind, Trait::Shifts)) return "888 hhh www";
  if (is_one_of(kind, {BitwiseNot, Neg, ReduceMax, ReduceMin})) return "88 hh ww";
  if (is_one_of(kind, {LogicalAnd, LogicalOr, LogicalXor})) return "bbb";
  if (is_one_of(kind, {LogicalNot, ReduceAll, ReduceAny})) return "bb";
  if (has_trait(kind, Trait::Compares)) return "wwb";
  if (kind == SelectV2) return "bbbb b888 bhhh bwww";
  if (is_one_of(kind, {Abs, LeadingZeros, Sum})) return "ww";
  if (kind == ArgMax) return "8w hw";
  if (kind == Cast) return "b8 bh bw 8b 8h 8w hb h8 hw wb w8 wh";
  if (kind == Resample) return "88 hh 8w hl";
  if (kind == Gather) return "8w8 hwh www";
  if (kind == Scatter) return "8w88 hwhh wwww";
  return "";
}

char letter_of(DataType type) {
  using enum DataType;
  constexpr std::array types{Bool, Int4, Int8, Int16, Int32, Int64};
  return "b48hwl?"[std::ranges::find(types, type) - types.begin()];
}

bool has_operands(OpView op) {
  const OperandCount count = input_count(op->kind);
  return op->inputs.size() >= std::max<size_t>(count.least, 1) && op->inputs.size() <= count.most &&
         op->outputs.size() == 1;
}

Breach check_operands(OpView op) {
  if (has_operands(op)) return std::nullopt;
  return text("engine", "There are {inputs} inputs and {outputs} outputs.")(op->inputs.size(), op->outputs.size());
}

Breach check_types(OpView op) {
  if (!has_operands(op)) return std::nullopt;
  std::vector<TensorId> ids = op->inputs;
  if (!is_one_of(op->kind, {OpKind::Gather, OpKind::Scatter}) && !parameter_inputs(*op).empty())
    ids = op->kind == OpKind::TransposeConv ? std::vector(ids.begin() + 1, ids.end()) : data_inputs(*op);
  ids.push_back(op->outputs[0]);
  std::string letters;
  std::string names;
  for (const TensorId id : ids) {
    letters += letter_of(op.graph()[id].type);
    names += (names.empty() ? "" : ", ") + std::string(letters.back() == 'l' ? "int48" : name_of(op.graph()[id].type));
  }
  const std::string allowed(signatures_of(op->kind));
  bool fits = allowed.empty() ? letters.find_first_not_of(letters[0]) == std::string::npos
                              : (' ' + allowed + ' ').find(' ' + letters + ' ') != std::string::npos;
  if (op->kind == OpKind::Resample) fits = fits && op->as<Resampling>().bilinear == (letters[0] != letters[1]);
  if (fits) return std::nullopt;
  return text("engine", "TOSA does not define it for the types {types}.")(names);
}

Breach check_indices(OpView op) {
  if (!has_operands(op) || op.input().rank() != 3) return std::nullopt;
  const auto outside = [&](int64_t index) { return index < 0 || index >= op.input().shape[1]; };
  if (std::ranges::any_of(integers_of(op.input(Operand::Indices)), outside))
    return text("engine", "An index lies outside the input.");
  return std::nullopt;
}

Breach check_shapes(OpView op) {
  if (!has_operands(op) || check_types(op)) return std::nullopt;
  std::vector<const Tensor*> tensors = feature_maps(op);
  if (is_convolution(op->kind)) tensors.push_back(&op.input(Operand::Weights));
  for (const Tensor* tensor : tensors) {
    if (tensor->elements() == 0) return text("engine", "Tensor \"{name}\" is empty.")(tensor->name);
  }
  // TOSA broadcasts only between tensors of one rank.
  const bool same_rank =
      std::ranges::all_of(tensors, [&](const Tensor* tensor) { return tensor->rank() == op.output().rank(); });
  if (!same_rank && op->kind != OpKind::ArgMax && op->kind != OpKind::Reshape) {
    return text("engine",
                "A {output} output cannot be made from these inputs and attributes.")(to_string(op.output().shape));
  }
  // Sizes that only constant folding will give are looked at by the placement rules.
  const auto known = [&](TensorId id) { return op.graph()[id].constant(); };
  const bool sized = op.has_input(Operand::Indices) ||
                     is_one_of(op->kind, {OpKind::Interpolate, OpKind::TransposeConv}) ||
                     std::ranges::all_of(parameter_inputs(*op), known);
  return sized ? shape_fault(op) : std::nullopt;
}

}  // namespace

std::vector<Rule> tosa_semantic_rows() {
  std::vector<OpKind> kinds = tosa_kinds(Family::U85);
  std::erase_if(kinds, [](OpKind kind) { return has_trait(kind, Trait::CallsSubgraphs); });
  const Text export_again = text("engine", "Export the model again from its training framework.");
  return {
      {"tosa.operands", kinds, text("engine", "An operator has the inputs and outputs that its type takes."),
       export_again, check_operands},
      {"tosa.types", kinds,
       text("engine", "The types are a combination that TOSA's integer profile, EXT-INT16 or EXT-INT4 has."),
       export_again, check_types},
      {"tosa.shapes", kinds,
       text("engine", "No tensor is empty, and the output's shape follows from the inputs and attributes."),
       export_again, check_shapes},
      {"tosa.indices",
       {OpKind::Gather, OpKind::Scatter},
       text("engine", "Constant indices lie inside the input."),
       export_again,
       check_indices},
  };
}

Breach tosa_call_fault(const Model& model, OpView op) {
  const bool loops = op->kind == OpKind::While;
  const auto same = [&](const Graph& block, const std::vector<TensorId>& theirs, std::span<const TensorId> ours) {
    return std::ranges::equal(theirs, ours, [&](TensorId a, TensorId b) {
      return block[a].type == op.graph()[b].type && block[a].shape == op.graph()[b].shape;
    });
  };
  const auto is_truth = [](const Tensor& tensor) { return tensor.type == DataType::Bool && tensor.elements() == 1; };
  const std::vector<int32_t> blocks = op->as<Subgraphs>().indices;
  const Graph& first = model.graphs[blocks[0]];
  const Graph& second = model.graphs[blocks[1]];
  if (loops ? first.outputs.size() != 1 || !is_truth(first[first.outputs[0]])
            : op->inputs.empty() || !is_truth(op.input()))
    return text("engine", "Its condition is not a single boolean.");
  const auto arguments = std::span(op->inputs).subspan(loops ? 0 : 1);
  if (same(first, first.inputs, arguments) && same(second, second.inputs, arguments) &&
      same(second, second.outputs, op->outputs) && same(first, loops ? first.inputs : first.outputs, op->outputs))
    return std::nullopt;
  return text("engine", "Its inputs and outputs differ from those of its blocks.");
}

}  // namespace telltale
