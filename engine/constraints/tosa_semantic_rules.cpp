#include <algorithm>

#include "engine/base/error.hpp"
#include "engine/constraints/rule.hpp"
#include "engine/ir/geometry.hpp"
#include "engine/ir/operands.hpp"
#include "engine/ir/shape_check.hpp"

namespace telltale {
namespace {

bool is_convolution(OpKind kind) {
  return is_one_of(kind, {OpKind::Conv2d, OpKind::Conv3d, OpKind::DepthwiseConv2d, OpKind::TransposeConv});
}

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
  if (is_one_of(kind, {BitwiseAnd, BitwiseOr, BitwiseXor, LogicalShiftRight, ShiftLeft, ShiftRight}))
    return "888 hhh www";
  if (is_one_of(kind, {BitwiseNot, Neg, ReduceMax, ReduceMin})) return "88 hh ww";
  if (is_one_of(kind, {LogicalAnd, LogicalOr, LogicalXor})) return "bbb";
  if (is_one_of(kind, {LogicalNot, ReduceAll, ReduceAny})) return "bb";
  if (is_one_of(kind, {Equal, Greater, GreaterEqual})) return "wwb";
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
  return text("engine", "TOSA has no form of it with the types {types}.")(names);
}

/// The output's shape, or an empty one if the inputs do not fit each other.
std::vector<int64_t> windowed_shape(OpView op) {
  const auto [rows, columns] = sweeps_of(op);
  const Shape& input = op.graph()[data_inputs(*op).front()].shape;
  int64_t depth = input.back();
  if (is_convolution(op->kind)) {
    const Shape& weights = op.input(1).shape;
    const bool depthwise = op->kind == OpKind::DepthwiseConv2d;
    if (weights.end()[depthwise ? -2 : -1] != depth) return {};
    depth = depthwise ? depth * weights.back() : weights.front();
    const int64_t biases = op.graph()[bias_of(*op)].elements();
    if (biases != 1 && biases != depth) return {};
  } else {
    const auto pool = op->as<Pool>();
    if (std::max(pool.border.top, pool.border.bottom) >= pool.kernel.height ||
        std::max(pool.border.left, pool.border.right) >= pool.kernel.width)
      return {};
  }
  if (op->kind == OpKind::Conv3d) return {input[0], frame_sweep_of(op).output, rows.output, columns.output, depth};
  return {input[0], rows.output, columns.output, depth};
}

std::vector<int64_t> resized_shape(OpView op) {
  std::vector<int64_t> shape(op.input().shape.begin(), op.input().shape.end());
  if (shape.size() != 4) return {};
  for (const size_t axis : {1, 2}) {
    const Resampling::Along along = op->as<Resampling>().axes[axis - 1];
    const int64_t reach = (shape[axis] - 1) * along.numerator - along.offset + along.border;
    if (along.numerator > 2048 || along.offset < -along.numerator || reach < 0) return {};
    shape[axis] = reach / along.denominator + 1;
  }
  return shape;
}

std::vector<int64_t> indexed_shape(OpView op) {
  const Shape& values = op.input().shape;
  const Shape& indices = op.input(1).shape;
  if (values.size() != 3 || indices.size() != 2 || indices[0] != values[0]) return {};
  const Shape rows{values[0], indices[1], values[2]};
  const Shape& shape = op->kind == OpKind::Gather ? rows : values;
  if (op->kind == OpKind::Scatter && op.input(2).shape != rows) return {};
  return {shape.begin(), shape.end()};
}

Breach check_indices(OpView op) {
  if (!has_operands(op) || op.input().rank() != 3) return std::nullopt;
  const auto outside = [&](int64_t index) { return index < 0 || index >= op.input().shape[1]; };
  if (std::ranges::any_of(integers_of(op.input(1)), outside)) return text("engine", "An index lies outside the input.");
  return std::nullopt;
}

Breach check_shapes(OpView op) {
  if (!has_operands(op) || check_types(op)) return std::nullopt;
  std::vector<const Tensor*> tensors = feature_maps(op);
  if (is_convolution(op->kind)) tensors.push_back(&op.input(1));
  for (const Tensor* tensor : tensors) {
    if (tensor->elements() == 0) return text("engine", "Tensor \"{name}\" is empty.")(tensor->name);
  }
  const bool windowed = is_convolution(op->kind) || is_one_of(op->kind, {OpKind::AveragePool2d, OpKind::MaxPool2d});
  const bool indexed = is_one_of(op->kind, {OpKind::Gather, OpKind::Scatter});
  Message mismatch = text(
      "engine", "A {output} output cannot be made from these inputs and attributes.")(to_string(op.output().shape));
  if (!windowed && !indexed && op->kind != OpKind::Resample) {
    const bool same_rank =
        std::ranges::all_of(tensors, [&](const Tensor* tensor) { return tensor->rank() == op.output().rank(); });
    if (!same_rank && !is_one_of(op->kind, {OpKind::ArgMax, OpKind::Reshape})) return mismatch;
    if (op->kind == OpKind::Interpolate && op.input().shape != op.output().shape) return mismatch;
    // Sizes that only constant folding will give are looked at by the placement rules.
    const auto known = [&](TensorId id) { return op.graph()[id].constant(); };
    return std::ranges::all_of(parameter_inputs(*op), known) ? shape_fault(op) : std::nullopt;
  }
  const auto shape = attempt([&] {
    return windowed ? windowed_shape(op) : indexed ? indexed_shape(op) : resized_shape(op);
  });
  if (!shape) return shape.error;
  return !shape->empty() && std::ranges::equal(*shape, op.output().shape) ? Breach() : mismatch;
}

std::vector<Rule> make_rules() {
  std::vector<OpKind> kinds = tosa_kinds();
  std::erase_if(kinds, [](OpKind kind) { return kind == OpKind::If || kind == OpKind::While; });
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

}  // namespace

const std::vector<Rule>& tosa_semantic_rules() {
  static const std::vector<Rule> rules = make_rules();
  return rules;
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
