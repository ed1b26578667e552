#include "engine/ir/shape_inference.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "engine/ir/geometry.hpp"
#include "engine/ir/operands.hpp"

namespace telltale {
namespace {

using enum Operand;
using Latitude = InferredShapes::Latitude;
/// Sizes that have yet to be checked against the range of a Shape's.
using Extents = std::vector<int64_t>;

Extents extents_of(const Shape& shape) { return {shape.begin(), shape.end()}; }

void expect_fit(bool fits, const Tensor& tensor) {
  if (!fits) {
    throw Error(text("engine", "The shape {shape} of \"{name}\" does not fit the other tensors.")(
        to_string(tensor.shape), tensor.name));
  }
}

void expect_possible(bool possible, OpView op) {
  if (!possible) throw impossible_output(op);
}

InferredShapes one(OpView op, const Extents& sizes, Latitude latitude = Latitude::None) {
  expect_possible(std::ranges::all_of(sizes, [](int64_t size) { return size >= 0 && size <= INT32_MAX; }), op);
  return {{Shape(sizes.begin(), sizes.end())}, latitude};
}

/// TFLite believes the operand and TFLite Micro the file's shape, so the two must agree.
Extents stated_shape(OpView op) {
  const bool stated = !op->tosa_form && op.has_input(OutputShape) && op.input(OutputShape).constant();
  return stated ? integers_of(op.input(OutputShape)) : extents_of(op.output().shape);
}

void check_bias(OpView op, int64_t channels) {
  if (!op.has_input(Bias)) return;
  const int64_t count = op.input(Bias).elements();
  expect_fit(count == channels || (op->tosa_form && count == 1), op.input(Bias));
}

InferredShapes not_inferred(OpView /*op*/) { return {}; }

InferredShapes same(OpView op) { return {{op.input(Data).shape}}; }

InferredShapes broadcast(OpView op) {
  // SELECT's condition may be a vector that goes with the first axis.
  const bool chooses_rows = op->kind == OpKind::Select && op.input(Condition).rank() == 1 &&
                            op.input(Data).rank() > 1 && op.input(Condition).shape[0] == op.input(Data).shape[0];
  Shape shape;
  for (const TensorId input : data_inputs(*op)) {
    if (chooses_rows && input == op->input(Condition)) continue;
    const std::optional<Shape> wider = broadcast_shape(shape, op.graph()[input].shape);
    expect_fit(wider.has_value(), op.graph()[input]);
    shape = *wider;
  }
  return {{shape}, Latitude::LeadingOnes};
}

int64_t convolved_depth(OpView op, int64_t input_depth) {
  const Tensor& weights = op.input(Weights);
  const Shape& shape = weights.shape;
  const bool depthwise = op->kind == OpKind::DepthwiseConv2d;
  if (op->tosa_form || op->kind == OpKind::Conv3d) {
    // These have no groups. The input's depth is the weights' last axis, unless the output's comes after it.
    const bool output_last = depthwise || !op->tosa_form;
    expect_fit(shape.end()[output_last ? -2 : -1] == input_depth, weights);
    return output_last ? (depthwise ? input_depth : 1) * shape.back() : shape.front();
  }
  const int64_t depth = depthwise ? shape[3] : shape[0];
  const int64_t groups = depthwise ? input_depth : input_depth / shape[3];
  const bool inputs_fit = depthwise ? shape[0] == 1 : groups * shape[3] == input_depth;
  expect_fit(inputs_fit && depth % groups == 0 && (groups == 1 || op->kind != OpKind::TransposeConv), weights);
  return depth;
}

InferredShapes windowed(OpView op) {
  if (op->kind == OpKind::TransposeConv) expect_possible(stated_shape(op) == extents_of(op.output().shape), op);
  const auto [rows, columns] = sweeps_of(op);
  const Shape& input = op.input(Data).shape;
  Extents shape{input[0], rows.output, columns.output, input.back()};
  if (op->is(Trait::Pools)) {
    const auto pool = op->as<Pool>();
    expect_possible(std::max(pool.border.top, pool.border.bottom) < pool.kernel.height &&
                        std::max(pool.border.left, pool.border.right) < pool.kernel.width,
                    op);
    return one(op, shape);
  }
  shape.back() = convolved_depth(op, input.back());
  check_bias(op, shape.back());
  if (op->kind == OpKind::Conv3d) shape.insert(shape.begin() + 1, frame_sweep_of(op).output);
  return one(op, shape);
}

InferredShapes dense(OpView op) {
  const Tensor& input = op.input(Data);
  const Tensor& weights = op.input(Weights);
  expect_fit(weights.rank() == 2 && input.elements() % weights.shape[1] == 0, weights);
  check_bias(op, weights.shape[0]);
  Extents shape{input.elements() / weights.shape[1], 0};
  if (op->as<FullyConnected>().keep_dims && input.rank() > 0 && input.shape.back() == weights.shape[1])
    shape = extents_of(input.shape);
  shape.back() = weights.shape[0];
  return one(op, shape, Latitude::SameElements);
}

InferredShapes matrix_product(OpView op) {
  Shape left = op.input(Data).shape;
  Shape right = op.input(SecondData).shape;
  expect_fit(left.size() >= 2 && right.size() >= 2, op.input(SecondData));
  if (op->as<MatMul>().transpose_left) std::iter_swap(left.end() - 1, left.end() - 2);
  if (op->as<MatMul>().transpose_right) std::iter_swap(right.end() - 1, right.end() - 2);
  const bool inner_fits = left.back() == right.end()[-2];
  left.back() = right.end()[-2] = 1;
  const std::optional<Shape> product = broadcast_shape(left, right);
  expect_fit(inner_fits && product, op.input(SecondData));
  return {{*product}};
}

/// TFLite Micro asks no more of a reshape than the same number of elements, so a senseless parameter is passed over.
InferredShapes with_same_elements(OpView op, const Extents& wanted) {
  const Shape shape(wanted.begin(), wanted.end());
  const bool sound = std::ranges::all_of(shape, [](int32_t size) { return size > 0; }) &&
                     element_count(shape) == op.input(Data).elements();
  return one(op, sound ? extents_of(shape) : Extents{op.input(Data).elements()}, Latitude::SameElements);
}

InferredShapes reshaped(OpView op) {
  Extents shape = stated_shape(op);
  if (const auto open = std::ranges::find(shape, -1); open != shape.end() && std::ranges::min(shape) == -1) {
    Shape others;
    for (const int64_t size : shape) others.push_back(static_cast<int32_t>(std::clamp<int64_t>(size, 1, INT32_MAX)));
    *open = op.input(Data).elements() / element_count(others);
  }
  return with_same_elements(op, shape);
}

InferredShapes squeezed(OpView op) {
  const Shape& input = op.input(Data).shape;
  const std::vector<int32_t> axes = op->as<Squeeze>().axes;
  Extents shape;
  for (int64_t axis = 0; axis < std::ssize(input); ++axis) {
    const bool named = std::ranges::count(axes, axis) + std::ranges::count(axes, axis - std::ssize(input)) > 0;
    if (input[axis] != 1 || !(named || axes.empty())) shape.push_back(input[axis]);
  }
  return with_same_elements(op, shape);
}

InferredShapes expanded(OpView op) {
  Extents shape = extents_of(op.input(Data).shape);
  const Extents axes = integers_of(op.input(Axes));
  const int64_t axis = axes.size() != 1 ? -1 : axes[0] + (axes[0] < 0 ? std::ssize(shape) + 1 : 0);
  if (axis >= 0 && axis <= std::ssize(shape)) shape.insert(shape.begin() + axis, 1);
  return with_same_elements(op, shape);
}

InferredShapes joined(OpView op) {
  const size_t axis = axis_of(op);
  Extents whole;
  for (const TensorId part : op->inputs) {
    expect_fit(part != TensorId::None, op.output());
    Extents shape = extents_of(op.graph()[part].shape);
    if (op->kind == OpKind::Pack && axis <= shape.size()) shape.insert(shape.begin() + static_cast<ptrdiff_t>(axis), 1);
    expect_fit(axis < shape.size(), op.graph()[part]);
    const int64_t length = std::exchange(shape[axis], whole.empty() ? 0 : whole[axis]);
    if (whole.empty()) whole = shape;
    expect_fit(shape == whole, op.graph()[part]);
    whole[axis] += length;
  }
  return one(op, whole);
}

InferredShapes split(OpView op) {
  const Tensor& whole = op.input(Data);
  const size_t axis = axis_of(op);
  const int64_t total = whole.shape[axis];
  const int64_t count = std::ssize(op->outputs);
  Extents lengths = op->kind == OpKind::SplitV ? integers_of(op.input(Sizes))
                                               : Extents(count, op->kind == OpKind::Unpack ? 1 : total / count);
  int64_t rest = total;
  for (const int64_t length : lengths) rest -= std::clamp<int64_t>(length, 0, INT32_MAX);
  if (const auto open = std::ranges::find(lengths, -1); open != lengths.end()) *open = std::exchange(rest, 0);
  expect_fit(rest == 0 && std::ssize(lengths) == count, whole);
  InferredShapes parts;
  for (const int64_t length : lengths) {
    Extents shape = extents_of(whole.shape);
    shape[axis] = length;
    if (op->kind == OpKind::Unpack) shape.erase(shape.begin() + static_cast<ptrdiff_t>(axis));
    parts.shapes.push_back(one(op, shape).shapes.front());
  }
  return parts;
}

InferredShapes padded(OpView op) {
  Extents shape = extents_of(op.input(Data).shape);
  const std::vector<std::array<int64_t, 2>> amounts = pad_amounts(op);
  for (size_t axis = 0; axis < shape.size(); ++axis) {
    const int64_t reach = shape[axis] - (op->as<MirrorPad>().symmetric ? 0 : 1);
    expect_possible(op->kind != OpKind::MirrorPad || std::ranges::max(amounts[axis]) <= reach, op);
    shape[axis] += amounts[axis][0] + amounts[axis][1];
  }
  if (op.has_input(PadValue))
    expect_fit(op.input(PadValue).elements() == 1 && op.input(PadValue).type == op.input(Data).type,
               op.input(PadValue));
  return one(op, shape);
}

InferredShapes block_moved(OpView op) {
  const Shape& from = op.input(Data).shape;
  const int64_t block = op->as<BlockSize>().size;
  expect_possible(from.size() == 4 && block >= 1, op);
  if (op->kind == OpKind::DepthToSpace) {
    expect_possible(from[3] % (block * block) == 0, op);
    return one(op, {from[0], from[1] * block, from[2] * block, from[3] / (block * block)});
  }
  expect_possible(from[1] % block == 0 && from[2] % block == 0, op);
  return one(op, {from[0], from[1] / block, from[2] / block, from[3] * block * block});
}

InferredShapes batch_moved(OpView op) {
  Extents shape = extents_of(op.input(Data).shape);
  const Extents block = integers_of(op.input(Multiples));
  const Extents margins = integers_of(op.input(Amounts));
  const auto within = [](const Extents& values, int64_t least) {
    return std::ranges::all_of(values, [&](int64_t value) { return value >= least && value <= UINT16_MAX; });
  };
  expect_fit((block.size() == 1 || block.size() == 2) && shape.size() == block.size() + 2 && within(block, 1),
             op.input(Multiples));
  expect_fit(margins.size() == 2 * block.size() && within(margins, 0), op.input(Amounts));
  const bool to_batch = op->kind == OpKind::SpaceToBatch;
  for (size_t axis = 0; axis < block.size(); ++axis) {
    const int64_t margin = margins[2 * axis] + margins[2 * axis + 1];
    int64_t& size = shape[axis + 1];
    expect_possible((to_batch ? size + margin : shape[0]) % block[axis] == 0, op);
    size = to_batch ? (size + margin) / block[axis] : size * block[axis] - margin;
    shape[0] = to_batch ? shape[0] * block[axis] : shape[0] / block[axis];
  }
  return one(op, shape);
}

InferredShapes slices_gathered(OpView op) {
  const Shape& data = op.input(Data).shape;
  const Tensor& indices = op.input(Indices);
  expect_fit(indices.rank() > 0 && indices.shape.back() <= std::ssize(data), indices);
  const auto depth = static_cast<size_t>(indices.shape.back());
  const Extents values = integers_of(indices);
  for (size_t entry = 0; entry < values.size(); ++entry) {
    if (values[entry] < 0 || values[entry] >= data[entry % depth])
      throw Error(text("engine", "An index lies outside the input."));
  }
  Extents shape(indices.shape.begin(), indices.shape.end() - 1);
  shape.insert(shape.end(), data.begin() + indices.shape.back(), data.end());
  return one(op, shape, Latitude::SameElements);
}

/// The indices' axes, from `first` on, take the place of one axis of the data.
Extents indexed(OpView op, size_t axis, size_t first) {
  Extents shape = extents_of(op.input(Data).shape);
  expect_fit(axis < shape.size(), op.input(Data));
  const Shape& indices = op.input(Indices).shape;
  shape.insert(shape.erase(shape.begin() + static_cast<ptrdiff_t>(axis)),
               indices.begin() + static_cast<ptrdiff_t>(first), indices.end());
  return shape;
}

/// TOSA's GATHER and SCATTER choose rows within each batch.
Extents indexed_rows(OpView op) {
  const Tensor& indices = op.input(Indices);
  expect_fit(op.input(Data).rank() == 3 && indices.rank() == 2 && indices.shape[0] == op.input(Data).shape[0], indices);
  return indexed(op, 1, 1);
}

InferredShapes gathered(OpView op) {
  if (op->tosa_form) return one(op, indexed_rows(op));
  const int32_t size = op.input(Data).shape[axis_of(op)];
  const Tensor& indices = op.input(Indices);
  const bool usable = indices.elements() > 0 && (indices.type == DataType::Int32 || indices.type == DataType::Int64 ||
                                                 (indices.constant() && is_integer(indices.type)));
  if (!usable || std::ranges::any_of(integers_of(indices), [&](int64_t index) { return index < 0 || index >= size; }))
    throw Error(text("engine", "An index lies outside the input."));
  return one(op, indexed(op, axis_of(op), batch_axes_of(op)), Latitude::SameElements);
}

InferredShapes looked_up(OpView op) { return one(op, indexed(op, 0, 0)); }

InferredShapes rows_scattered(OpView op) {
  expect_fit(indexed_rows(op) == extents_of(op.input(Updates).shape), op.input(Updates));
  return same(op);
}

InferredShapes scattered(OpView op) {
  InferredShapes inferred = one(op, integers_of(op.input(OutputShape)));
  if (op.input(Indices).constant() && inferred.shapes.front() == op.output().shape) scatter_rows_of(op);
  return inferred;
}

InferredShapes lstm(OpView op) {
  constexpr size_t forget_gate = 1;
  const Tensor& input = op.input(Data);
  expect_fit(input.rank() == 3 && op.output().rank() == 3, input);
  if (!op.has_input(GateWeights, forget_gate)) return {{{input.shape[0], input.shape[1], op.output().shape[2]}}};
  const int32_t units = with_rank(op.input(GateWeights, forget_gate).shape, 1).front();
  const int32_t outputs =
      op.has_input(ProjectionWeights) ? with_rank(op.input(ProjectionWeights).shape, 1).front() : units;
  const int32_t batch = input.shape[op->as<Lstm>().time_major ? 1 : 0];
  const auto expect = [&](Operand operand, size_t gate, const Shape& shape, bool flat) {
    if (!op.has_input(operand, gate)) return;
    const Tensor& tensor = op.input(operand, gate);
    expect_fit(flat ? tensor.elements() == element_count(shape) : tensor.shape == shape, tensor);
  };
  for (size_t gate = 0; gate < 4; ++gate) {
    expect(GateWeights, gate, {units, input.shape[2]}, false);
    expect(RecurrentWeights, gate, {units, outputs}, false);
    expect(GateBias, gate, {units}, true);
  }
  expect(HiddenState, 0, {batch, outputs}, true);
  expect(CellState, 0, {batch, units}, true);
  return {{{input.shape[0], input.shape[1], outputs}}};
}

InferredShapes svdf(OpView op) {
  const Tensor& weights = op.input(Weights);
  const int32_t rank = op->as<Svdf>().rank;
  expect_fit(op.input(Data).rank() == 2 && weights.rank() == 2 && rank > 0 && weights.shape[0] % rank == 0, weights);
  return {{{op.input(Data).shape[0], weights.shape[0] / rank}}};
}

InferredShapes sliced(OpView op) {
  Extents shape;
  for (const SliceAxis& axis : slice_of(op)) shape.push_back(axis.count);
  // The masks count the slice's entries, and those after an ellipsis stand for the last axes.
  const auto masks = op->as<StridedSlice>();
  const int64_t entries = op->kind == OpKind::StridedSlice ? op.input(Begin).elements() : 0;
  for (int64_t entry = 0, axis = 0; entry < entries && axis >= 0 && axis <= std::ssize(shape); ++entry) {
    const auto has = [&](int32_t mask) { return (mask >> entry & 1) != 0; };
    if (has(masks.ellipsis_mask)) {
      axis = std::ssize(shape);
      for (int64_t later = entry + 1; later < entries; ++later) axis -= 1 - (masks.new_axis_mask >> later & 1);
    } else if (has(masks.new_axis_mask)) {
      shape.insert(shape.begin() + axis++, 1);
    } else if (has(masks.shrink_axis_mask) && axis < std::ssize(shape) && shape[axis] == 1) {
      shape.erase(shape.begin() + axis);
    } else {
      ++axis;
    }
  }
  return one(op, shape, Latitude::SameElements);
}

InferredShapes transposed(OpView op) {
  Shape shape;
  for (const size_t axis : permutation_of(op)) shape.push_back(op.input(Data).shape[axis]);
  return {{shape}};
}

InferredShapes tiled(OpView op) {
  const Shape& input = op.input(Data).shape;
  Extents shape = integers_of(op.input(Multiples));
  expect_fit(shape.size() == input.size(), op.input(Multiples));
  for (size_t axis = 0; axis < shape.size(); ++axis)
    shape[axis] = std::clamp<int64_t>(shape[axis], 0, INT32_MAX) * input[axis];
  return one(op, shape);
}

InferredShapes broadcast_to(OpView op) {
  InferredShapes inferred = one(op, stated_shape(op));
  expect_possible(broadcast_shape(op.input(Data).shape, inferred.shapes.front()) == inferred.shapes.front(), op);
  return inferred;
}

InferredShapes resized(OpView op) {
  const Shape& input = op.input(Data).shape;
  const Extents plane = integers_of(op.input(Sizes));
  expect_fit(plane.size() == 2 && input.size() == 4, op.input(Sizes));
  return one(op, {input[0], plane[0], plane[1], input[3]});
}

InferredShapes resampled(OpView op) {
  constexpr int32_t largest_numerator = 2048;
  Extents shape = extents_of(op.input(Data).shape);
  expect_possible(shape.size() == 4, op);
  for (const size_t axis : {1, 2}) {
    const Resampling::Along along = op->as<Resampling>().axes[axis - 1];
    const int64_t reach = (shape[axis] - 1) * along.numerator - along.offset + along.border;
    expect_possible(along.numerator <= largest_numerator && along.offset >= -along.numerator && reach >= 0, op);
    shape[axis] = reach / along.denominator + 1;
  }
  return one(op, shape);
}

InferredShapes reversed(OpView op) {
  named_axes(op);
  return {{op.input(Data).shape}, Latitude::SameElements};
}

InferredShapes reduced(OpView op) {
  const std::vector<bool> named = named_axes(op);
  if (!op->is(Trait::Reduces)) expect_fit(op.input(Axes).elements() == 1, op.input(Axes));
  Shape shape;
  for (size_t axis = 0; axis < named.size(); ++axis) {
    if (!named[axis] || op->as<Reduce>().keep_dims) shape.push_back(named[axis] ? 1 : op.input(Data).shape[axis]);
  }
  return {{shape}, Latitude::SameElements};
}

constexpr std::array inferences{
#define OP(kind, tflite, tosa, operands, traits, inference, ...) inference,
#include "engine/ir/operators.def"
};

}  // namespace

Error impossible_output(OpView op, size_t output) {
  return Error(text("engine", "A {output} output cannot be made from a {input} input.")(
      to_string(op.output(output).shape), to_string(op.input(Data).shape)));
}

InferredShapes infer_shapes(OpView op) {
  for (const Operand operand : {Data, Weights}) {
    if (op.has_input(operand) && op.input(operand).elements() == 0)
      throw Error(text("engine", "Tensor \"{name}\" is empty.")(op.input(operand).name));
  }
  for (const Operand operand : {Amounts, Axes, Begin, End, Indices, Multiples, Sizes, Strides}) {
    if (op->kind == OpKind::Range || !op.has_input(operand) || is_integer(op.input(operand).type)) continue;
    throw Error(text("engine", "Tensor \"{name}\" is {type}, but must hold integers.")(
        op.input(operand).name, name_of(op.input(operand).type)));
  }
  return inferences[static_cast<size_t>(op->kind)](op);
}

}  // namespace telltale
