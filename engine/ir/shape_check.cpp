#include "engine/ir/shape_check.hpp"

#include <algorithm>
#include <utility>

#include "engine/base/error.hpp"
#include "engine/ir/geometry.hpp"
#include "engine/ir/operands.hpp"

namespace telltale {
namespace {

const Tensor& data_of(OpView op) { return op.graph()[data_inputs(*op).at(0)]; }

[[noreturn]] void cannot_make(OpView op, size_t output = 0) {
  throw Error(text("engine", "A {output} output cannot be made from a {input} input.")(
      to_string(op.output(output).shape), to_string(data_of(op).shape)));
}

void expect_shape(OpView op, const std::vector<int64_t>& shape, size_t output = 0) {
  if (!std::ranges::equal(op.output(output).shape, shape)) cannot_make(op, output);
}

void expect_elements(OpView op, int64_t count, size_t output = 0) {
  if (op.output(output).elements() != count) cannot_make(op, output);
}

void expect_fit(bool fits, const Tensor& tensor) {
  if (!fits) {
    throw Error(text("engine", "The shape {shape} of \"{name}\" does not fit the other tensors.")(
        to_string(tensor.shape), tensor.name));
  }
}

std::vector<int64_t> sizes_of(const Shape& shape) { return {shape.begin(), shape.end()}; }

void check_bias(OpView op, int32_t channels) {
  if (bias_of(*op) != TensorId::None)
    expect_fit(op.graph()[bias_of(*op)].elements() == channels, op.graph()[bias_of(*op)]);
}

/// TFLite believes the operand and TFLite Micro the file's shape, so the two must agree.
void expect_stated_shape(OpView op, size_t position) {
  if (!op->exact && op.has_input(position) && op.input(position).constant())
    expect_shape(op, integers_of(op.input(position)));
}

void check_windowed(OpView op) {
  if (op->kind == OpKind::TransposeConv) expect_stated_shape(op, 0);
  const auto [rows, columns] = sweeps_of(op);
  const Shape& input = data_of(op).shape;
  int32_t depth = input[3];
  if (weights_of(*op) != TensorId::None) {
    const Shape& weights = op.input(1).shape;
    const bool depthwise = op->kind == OpKind::DepthwiseConv2d;
    depth = depthwise ? weights[3] : weights[0];
    const int32_t groups = depthwise ? input[3] : input[3] / weights[3];
    const bool inputs_fit = depthwise ? weights[0] == 1 : groups * weights[3] == input[3];
    expect_fit(inputs_fit && depth % groups == 0 && (groups == 1 || op->kind != OpKind::TransposeConv), op.input(1));
    check_bias(op, depth);
  }
  expect_shape(op, {input[0], rows.output, columns.output, depth});
}

void check_dense(OpView op) {
  const Tensor& weights = op.input(1);
  expect_fit(weights.rank() == 2 && op.input().elements() % weights.shape[1] == 0, weights);
  expect_elements(op, op.input().elements() / weights.shape[1] * weights.shape[0]);
  check_bias(op, weights.shape[0]);
}

void check_matmul(OpView op) {
  Shape left = op.input(0).shape;
  Shape right = op.input(1).shape;
  expect_fit(left.size() >= 2 && right.size() >= 2, op.input(1));
  if (op->as<MatMul>().transpose_left) std::iter_swap(left.end() - 1, left.end() - 2);
  if (op->as<MatMul>().transpose_right) std::iter_swap(right.end() - 1, right.end() - 2);
  const bool inner_fits = left.back() == right.end()[-2];
  left.back() = right.end()[-2] = 1;
  const std::optional<Shape> product = broadcast_shape(left, right);
  expect_fit(inner_fits && product, op.input(1));
  expect_shape(op, sizes_of(*product));
}

void check_pointwise(OpView op) {
  Shape shape;
  for (const TensorId input : data_inputs(*op)) {
    // SELECT's condition may be a vector that goes with the first axis.
    const Shape& own = op.graph()[input].shape;
    if (op->kind == OpKind::Select && input == op->input(0) && own.size() == 1 && op.output().rank() > 1 &&
        own[0] == op.output().shape[0])
      continue;
    const std::optional<Shape> wider = broadcast_shape(shape, own);
    expect_fit(wider.has_value(), op.graph()[input]);
    shape = *wider;
  }
  const size_t rank = std::max(shape.size(), op.output().shape.size());
  if (with_rank(shape, rank) != with_rank(op.output().shape, rank)) cannot_make(op);
}

/// The parts lie one after another along an axis of the whole. Stacked parts lack that axis.
void check_parts(OpView op, const Tensor& whole, const std::vector<TensorId>& parts, bool stacked) {
  const size_t axis = axis_of(op);
  int64_t total = 0;
  for (const TensorId part : parts) {
    expect_fit(part != TensorId::None, whole);
    Shape shape = op.graph()[part].shape;
    if (stacked && axis <= shape.size()) shape.insert(shape.begin() + static_cast<ptrdiff_t>(axis), 1);
    expect_fit(shape.size() == whole.shape.size() && axis < shape.size(), op.graph()[part]);
    total += std::exchange(shape[axis], whole.shape[axis]);
    expect_fit(shape == whole.shape, op.graph()[part]);
  }
  expect_fit(total == whole.shape[axis], whole);
}

void check_pad(OpView op) {
  std::vector<int64_t> shape = sizes_of(op.input().shape);
  const std::vector<std::array<int64_t, 2>> amounts = pad_amounts(op);
  for (size_t axis = 0; axis < shape.size(); ++axis) {
    const int64_t reach = shape[axis] - (op->as<MirrorPad>().symmetric ? 0 : 1);
    if (op->kind == OpKind::MirrorPad && std::max(amounts[axis][0], amounts[axis][1]) > reach) cannot_make(op);
    shape[axis] += amounts[axis][0] + amounts[axis][1];
  }
  if (op->kind == OpKind::PadV2)
    expect_fit(op.input(2).elements() == 1 && op.input(2).type == op.input().type, op.input(2));
  expect_shape(op, shape);
}

void check_block_move(OpView op) {
  const bool to_space = op->kind == OpKind::DepthToSpace;
  const Shape& deep = to_space ? op.input().shape : op.output().shape;
  const Shape& wide = to_space ? op.output().shape : op.input().shape;
  const int64_t block = op->as<BlockSize>().size;
  if (deep.size() != 4 || block < 1 || deep[3] % (block * block) != 0) cannot_make(op);
  if (sizes_of(wide) != std::vector<int64_t>{deep[0], deep[1] * block, deep[2] * block, deep[3] / (block * block)})
    cannot_make(op);
}

void check_gather(OpView op) {
  const int32_t size = op.input().shape[axis_of(op)];
  const Tensor& indices = op.input(1);
  const bool usable = indices.elements() > 0 && (indices.type == DataType::Int32 || indices.type == DataType::Int64 ||
                                                 (indices.constant() && is_integer(indices.type)));
  if (!usable || (indices.constant() && std::ranges::any_of(integers_of(indices), [&](int64_t index) {
                    return index < 0 || index >= size;
                  }))) {
    throw Error(text("engine", "An index lies outside the input."));
  }
  const auto batch_end = indices.shape.begin() + static_cast<ptrdiff_t>(batch_axes_of(op));
  expect_elements(op, op.input().elements() / size * element_count(Shape(batch_end, indices.shape.end())));
}

void check_scatter(OpView op) {
  expect_shape(op, integers_of(op.input(2)));
  if (op.input(0).constant()) scatter_rows_of(op);
}

void check_lstm(OpView op) {
  const Tensor& input = op.input();
  expect_fit(input.rank() == 3 && op.output().rank() == 3, input);
  const int32_t outputs = op.output().shape[2];
  expect_shape(op, {input.shape[0], input.shape[1], outputs});
  if (!op.has_input(2)) return;
  const int32_t units = op.input(2).shape.empty() ? 0 : op.input(2).shape[0];
  const int64_t batch = input.shape[op->as<Lstm>().time_major ? 1 : 0];
  const auto expect = [&](size_t position, bool fits) { expect_fit(fits, op.input(position)); };
  for (size_t gate = 0; gate < 4; ++gate) {
    if (op.has_input(1 + gate)) expect(1 + gate, op.input(1 + gate).shape == Shape{units, input.shape[2]});
    if (op.has_input(5 + gate)) expect(5 + gate, op.input(5 + gate).shape == Shape{units, outputs});
    if (op.has_input(12 + gate)) expect(12 + gate, op.input(12 + gate).elements() == units);
  }
  if (!op.has_input(16)) expect(2, units == outputs);
  if (op.has_input(18)) expect(18, op.input(18).elements() == batch * outputs);
  if (op.has_input(19)) expect(19, op.input(19).elements() == batch * units);
}

void check_rearranged(OpView op) {
  const Shape& input = op.input().shape;
  const Shape& output = op.output().shape;
  std::vector<int64_t> shape;
  int64_t count = 1;
  switch (op->kind) {
    case OpKind::Slice:
    case OpKind::StridedSlice:
      for (const SliceAxis& axis : slice_of(op)) count *= axis.count;
      return expect_elements(op, count);
    case OpKind::Transpose:
      for (const size_t axis : permutation_of(op)) shape.push_back(input[axis]);
      return expect_shape(op, shape);
    case OpKind::Tile:
      shape = integers_of(op.input(1));
      expect_fit(shape.size() == input.size(), op.input(1));
      for (size_t axis = 0; axis < shape.size(); ++axis)
        shape[axis] = std::clamp<int64_t>(shape[axis], 0, INT32_MAX) * input[axis];
      return expect_shape(op, shape);
    case OpKind::BroadcastTo:
      if (broadcast_shape(input, output) != output) cannot_make(op);
      return expect_stated_shape(op, 1);
    case OpKind::ResizeBilinear:
    case OpKind::ResizeNearest:
      shape = integers_of(op.input(1));
      expect_fit(shape.size() == 2 && input.size() == 4, op.input(1));
      return expect_shape(op, {input[0], shape[0], shape[1], input[3]});
    default: return;
  }
}

void check_reduction(OpView op) {
  const std::vector<bool> reduced = named_axes(op);
  if (op->kind == OpKind::ArgMax) expect_fit(op.input(1).elements() == 1, op.input(1));
  int64_t kept = 1;
  for (size_t axis = 0; axis < reduced.size(); ++axis)
    kept *= reduced[axis] && op->kind != OpKind::Reverse ? 1 : op.input().shape[axis];
  expect_elements(op, kept);
}

void check(OpView op) {
  using enum OpKind;
  const OpKind kind = op->kind;
  if (is_one_of(kind, {Conv2d, DepthwiseConv2d, TransposeConv, AveragePool2d, MaxPool2d})) return check_windowed(op);
  if (kind == FullyConnected) return check_dense(op);
  if (kind == BatchMatMul) return check_matmul(op);
  if (is_pointwise(kind) || kind == Softmax) return check_pointwise(op);
  if (is_reshape(kind)) return expect_elements(op, op.input().elements());
  if (is_one_of(kind, {Concatenation, Pack})) return check_parts(op, op.output(), op->inputs, kind == Pack);
  if (is_one_of(kind, {Split, SplitV, Unpack})) return check_parts(op, data_of(op), op->outputs, kind == Unpack);
  if (is_one_of(kind, {Pad, PadV2, MirrorPad})) return check_pad(op);
  if (is_one_of(kind, {DepthToSpace, SpaceToDepth})) return check_block_move(op);
  if (is_one_of(kind, {Mean, Sum, ReduceAll, ReduceAny, ReduceMax, ReduceMin, ArgMax, Reverse}))
    return check_reduction(op);
  if (kind == Gather) return check_gather(op);
  if (kind == ScatterNd) return check_scatter(op);
  if (kind == SequenceLstm) return check_lstm(op);
  if (op.has_input(0) && !op->outputs.empty()) check_rearranged(op);
}

bool has_free_axis(const Tensor& tensor, size_t first_axis) {
  for (size_t axis = first_axis; axis < tensor.signature.size(); ++axis) {
    if (tensor.signature[axis] < 0) return true;
  }
  return false;
}

}  // namespace

std::optional<Message> shape_fault(OpView op) {
  for (const TensorId id : op->inputs) {
    if (id != TensorId::None && op.graph()[id].elements() == 0 &&
        (id == weights_of(*op) || &op.graph()[id] == &data_of(op))) {
      return text("engine", "Tensor \"{name}\" is empty.")(op.graph()[id].name);
    }
  }
  try {
    check(op);
  } catch (const Error& error) {
    return error.message();
  }
  return std::nullopt;
}

VaryingShapes::VaryingShapes(const Graph& graph, bool is_entry_point) : varies_(graph.tensors.size()) {
  for (const TensorId input : graph.inputs)
    varies_[index_of(input)] = has_free_axis(graph[input], is_entry_point ? 1 : 0);
}

bool has_placeholder_shape(OpView op) {
  const Graph& graph = op.graph();
  if (std::ranges::none_of(op->outputs, [&](TensorId id) { return has_free_axis(graph[id], 0); }) ||
      !std::ranges::all_of(parameter_inputs(*op), [&](TensorId id) { return graph[id].constant(); })) {
    return false;
  }
  if (is_one_of(op->kind, {OpKind::SpaceToBatch, OpKind::BatchToSpace})) {
    if (op.input().rank() == 0 || op.output().rank() == 0) return true;
    double batches = (op->kind == OpKind::SpaceToBatch ? op.input() : op.output()).shape.front();
    for (const int64_t block : integers_of(op.input(1))) batches *= static_cast<double>(block);
    return batches != (op->kind == OpKind::SpaceToBatch ? op.output() : op.input()).shape.front();
  }
  return shape_fault(op).has_value();
}

void VaryingShapes::follow(OpView op) {
  using enum OpKind;
  if (op->exact) return;
  const Graph& graph = op.graph();
  const bool sized_by_values = is_one_of(op->kind, {Custom, Other, If, While, Fill, Range}) ||
                               (op->kind != Gather && !std::ranges::all_of(parameter_inputs(*op), [&](TensorId id) {
                                  return graph[id].constant();
                                }));
  const auto has_many_batches = [&](TensorId id) {
    return id != TensorId::None && !graph[id].signature.empty() && graph[id].signature.front() < 0 &&
           graph[id].shape.front() != 1;
  };
  const bool inherits = std::ranges::any_of(op->inputs, [&](TensorId id) { return varies(id); });
  // An operator that we do not know is taken to pass a batch size of 1 on, like most that we do.
  const bool keeps_batch = !inherits && op->kind == Other && op->type() != "WHERE" && op->type() != "UNIQUE" &&
                           std::ranges::none_of(op->inputs, has_many_batches);
  const bool in_doubt = inherits || sized_by_values || has_placeholder_shape(op);
  varies_.resize(graph.tensors.size());
  for (const TensorId output : op->outputs) {
    // Converters leave the shape out where they cannot work it out.
    const bool unranked = graph[output].shape.empty() && sized_by_values;
    varies_[index_of(output)] = unranked || (in_doubt && has_free_axis(graph[output], keeps_batch ? 1 : 0));
  }
}

VaryingShapes VaryingShapes::of(const Graph& graph, bool is_entry_point) {
  VaryingShapes shapes(graph, is_entry_point);
  for (const OperatorPtr& op : graph.operators) shapes.follow({graph, *op});
  return shapes;
}

}  // namespace telltale
