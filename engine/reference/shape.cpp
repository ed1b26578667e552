#include <cmath>

#include "engine/base/numeric.hpp"
#include "engine/reference/call.hpp"
#include "engine/reference/fixed_point.hpp"
#include "engine/reference/selection.hpp"

// Operators that report or change a shape, or make a tensor from one.
namespace telltale::reference {
namespace {

using enum Operand;

Array sizes_of(const Call& call, const Shape& shape) {
  return call.result({static_cast<int32_t>(shape.size())}, {shape.begin(), shape.end()});
}

Integers requested_sizes(const Call& call) {
  if (call.has(OutputShape) && call[OutputShape].shape.size() == 1 && is_integer(call[OutputShape].type))
    return call.integers(OutputShape);
  Shape shape = call.op->as<Reshape>().new_shape;
  // Old files write a scalar as [0], and some give no shape but their output's.
  if (shape.empty() || shape == Shape{0}) shape = call.op.result().shape;
  return {shape.begin(), shape.end()};
}

Outputs reshape(const Call& call) {
  Integers sizes = requested_sizes(call);
  if (const auto free = std::ranges::find(sizes, -1); free != sizes.end()) {
    *free = 1;
    *free = call[0].elements() / std::max<int64_t>(element_count(checked_shape(sizes)), 1);
  }
  return reshaped(call[0], checked_shape(sizes));
}

Outputs squeeze(const Call& call) {
  const Shape& input = call[0].shape;
  const std::vector<int32_t> axes = call.op->as<Squeeze>().axes;
  std::vector<bool> named(input.size());
  for (const int32_t axis : axes) named[checked_axis(axis, input.size())] = true;
  Shape shape;
  for (size_t axis = 0; axis < input.size(); ++axis) {
    if (axes.empty() ? input[axis] != 1 : !named[axis]) shape.push_back(input[axis]);
  }
  return reshaped(call[0], shape);
}

Outputs expand_dims(const Call& call) {
  Shape shape = call[Data].shape;
  shape.insert(shape.begin() + static_cast<ptrdiff_t>(checked_axis(call.scalar(Axes), shape.size() + 1)), 1);
  return reshaped(call[Data], shape);
}

Outputs shape_of(const Call& call) { return sizes_of(call, call[0].shape); }

Outputs rank_of(const Call& call) { return call.result({}, {std::ssize(call[0].shape)}); }

Outputs broadcast_arguments(const Call& call) {
  return sizes_of(call, common_shape(checked_shape(call.integers(Data)), checked_shape(call.integers(SecondData))));
}

Outputs broadcast_to(const Call& call) { return broadcast(call[Data], checked_shape(call.integers(OutputShape))); }

Outputs fill(const Call& call) {
  return broadcast(reshaped(call[Data], {}), checked_shape(call.integers(OutputShape)));
}

Outputs zeros_like(const Call& call) { return blank(call[0].type, call[0].shape); }

Outputs range(const Call& call) {
  constexpr Text endless = text("engine", "Its step does not lead from its start to its limit.");
  if (call[Begin].type == DataType::Float32) {
    const auto number = [&](size_t position) { return floats_in(reshaped(call[position], {}))[0]; };
    const float step = number(2);
    const float steps = (number(1) - number(0)) / step;
    require(step != 0 && steps >= 0, endless);
    const Shape shape = checked_shape({to_integer(std::ceil(steps))});
    Floats values(shape[0], number(0));
    for (size_t index = 1; index < values.size(); ++index) values[index] = values[index - 1] + step;
    return array_of(shape, values);
  }
  const int64_t start = call.scalar(Begin);
  const int64_t step = saturate(call.scalar(Strides), 62);
  int64_t distance = 0;
  require(!__builtin_sub_overflow(call.scalar(End), start, &distance) && step != 0 &&
              (distance == 0 || (distance < 0) == (step < 0)),
          endless);
  const Shape shape = checked_shape({divide_up(std::abs(saturate(distance, 62)), std::abs(step))});
  Integers values(shape[0]);
  for (int64_t index = 0; index < shape[0]; ++index) values[index] = start + index * step;
  return wrapped(call[Begin].type, shape, values);
}

constexpr Kernel kernels[] = {
    {OpKind::Reshape, reshape, movable_types},
    {OpKind::Squeeze, squeeze, movable_types},
    {OpKind::ExpandDims, expand_dims, movable_types},
    {OpKind::Shape, shape_of, movable_types},
    {OpKind::Rank, rank_of, movable_types},
    {OpKind::BroadcastArgs, broadcast_arguments, index_types},
    {OpKind::BroadcastTo, broadcast_to, movable_types},
    {OpKind::Fill, fill, movable_types, 1},
    {OpKind::ZerosLike, zeros_like, movable_types},
    {OpKind::Range, range, float_types | index_types},
};

}  // namespace

std::span<const Kernel> shape_kernels() { return kernels; }

}  // namespace telltale::reference
