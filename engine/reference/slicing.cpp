#include <bit>

#include "engine/base/numeric.hpp"
#include "engine/reference/call.hpp"
#include "engine/reference/fixed_point.hpp"
#include "engine/reference/selection.hpp"

// Operators that cut tensors apart or join them.
namespace telltale::reference {
namespace {

using enum Operand;

constexpr Text one_per_axis = text("engine", "It needs one value for each axis of its input.");
constexpr Text uneven_parts = text("engine", "Its parts do not add up to the axis that it splits.");

Outputs slice(const Call& call) {
  const Shape& shape = call[Data].shape;
  const Integers begins = call.integers(Begin);
  const Integers sizes = call.integers(Sizes);
  require(begins.size() == shape.size() && sizes.size() == shape.size(), one_per_axis);
  Selection selection(call[Data]);
  for (size_t axis = 0; axis < shape.size(); ++axis) {
    const int64_t begin = saturate(begins[axis], 40);
    selection.range(axis, begin, sizes[axis] == -1 ? shape[axis] - begin : sizes[axis]);
  }
  return selection.copy();
}

/// One entry of a strided slice. An absent end is the furthest that there is.
struct Stride {
  std::optional<int64_t> begin;
  std::optional<int64_t> end;
  int64_t step = 1;

  int64_t first(int64_t size) const { return begin ? inside(*begin, size) : step > 0 ? 0 : size - 1; }
  int64_t count(int64_t size) const {
    const int64_t stop = end ? inside(*end, size) : step > 0 ? size : -1;
    return divide_up(std::max<int64_t>(step > 0 ? stop - first(size) : first(size) - stop, 0), std::abs(step));
  }
  int64_t inside(int64_t index, int64_t size) const {
    const int64_t shift = step > 0 ? 0 : 1;
    return std::clamp(index < 0 ? index + size : index, -shift, size - shift);
  }
};

Outputs strided_slice(const Call& call) {
  const Shape& input = call[Data].shape;
  const auto options = call.op->as<StridedSlice>();
  const Integers begins = call.integers(Begin);
  const Integers ends = call.integers(End);
  const Integers steps = call.integers(Strides);
  require(ends.size() == begins.size() && steps.size() == begins.size() && begins.size() < 32, one_per_axis);
  const uint32_t entries = (1U << begins.size()) - 1;
  const uint32_t ellipses = options.ellipsis_mask & entries;
  const auto sliced_axes = static_cast<size_t>(std::popcount(entries & ~ellipses & ~options.new_axis_mask));
  require(sliced_axes <= input.size() && std::popcount(ellipses) <= 1, one_per_axis);

  Selection selection(call[Data]);
  Shape shape;
  size_t axis = 0;
  for (size_t entry = 0; entry < begins.size(); ++entry) {
    const auto in = [&](uint32_t mask) { return (mask >> entry & 1) != 0; };
    if (in(ellipses)) {
      for (size_t whole = sliced_axes; whole < input.size(); ++whole) shape.push_back(input[axis++]);
      continue;
    }
    if (in(options.new_axis_mask)) {
      shape.push_back(1);
      continue;
    }
    Stride stride{.step = saturate(steps[entry], 32)};
    require(stride.step != 0, text("engine", "It has a stride of 0."));
    const int64_t begin = saturate(begins[entry], 32);
    if (!in(options.begin_mask)) stride.begin = begin;
    if (!in(options.end_mask)) stride.end = saturate(ends[entry], 32) + (options.offset ? begin : 0);
    const int64_t count = in(options.shrink_axis_mask) ? 1 : stride.count(input[axis]);
    selection.range(axis, stride.first(input[axis]), count, stride.step);
    if (!in(options.shrink_axis_mask)) shape.push_back(static_cast<int32_t>(count));
    ++axis;
  }
  while (axis < input.size()) shape.push_back(input[axis++]);
  return reshaped(selection.copy(), shape);
}

std::vector<Array> cut(const Array& input, size_t axis, const Integers& sizes) {
  std::vector<Array> parts;
  int64_t first = 0;
  for (const int64_t size : sizes) {
    parts.push_back(Selection(input).range(axis, first, size).copy());
    first += size;
  }
  require(first == input.shape[axis], uneven_parts);
  return parts;
}

Outputs split(const Call& call) {
  const size_t axis = checked_axis(call.scalar(Axes), call[Data].shape.size());
  const int64_t count = std::ssize(call.op->outputs);
  return cut(call[Data], axis, Integers(count, call[Data].shape[axis] / count));
}

Outputs split_unevenly(const Call& call) {
  const size_t axis = checked_axis(call.scalar(Axes), call[Data].shape.size());
  Integers sizes = call.integers(Sizes);
  require(sizes.size() == call.op->outputs.size(), text("engine", "It has the wrong number of outputs."));
  if (const auto free = std::ranges::find(sizes, -1); free != sizes.end()) {
    int64_t rest = call[Data].shape[axis] - 1;
    for (const int64_t size : sizes) rest -= saturate(size, 32);
    *free = rest;
  }
  return cut(call[Data], axis, sizes);
}

Outputs unpack(const Call& call) {
  const size_t axis = checked_axis(call.op->as<Axis>().axis, call[0].shape.size());
  std::vector<Array> parts = cut(call[0], axis, Integers(call.op->outputs.size(), 1));
  for (Array& part : parts) part.shape.erase(part.shape.begin() + static_cast<ptrdiff_t>(axis));
  return parts;
}

Array join(const std::vector<Array>& parts, size_t axis) {
  Integers sizes(parts[0].shape.begin(), parts[0].shape.end());
  sizes[axis] = 0;
  for (const Array& part : parts) {
    Shape aligned = part.shape;
    if (aligned.size() == sizes.size()) aligned[axis] = parts[0].shape[axis];
    require(aligned == parts[0].shape, text("engine", "Its inputs differ in shape."));
    require(part.type == parts[0].type, text("engine", "Its inputs differ in type."));
    sizes[axis] += part.shape[axis];
  }
  Array result = blank(parts[0].type, checked_shape(sizes));
  const int64_t rows = result.bytes.empty() ? 0 : elements_between(result.shape, 0, axis);
  uint8_t* next = result.bytes.data();
  for (int64_t row = 0; row < rows; ++row) {
    for (const Array& part : parts) {
      const size_t length = part.bytes.size() / rows;
      next = std::copy_n(part.bytes.data() + row * length, length, next);
    }
  }
  return result;
}

/// Only uint8 parts are brought to the output's scale; other types are copied whatever their scales.
Array part_to_join(const Call& call, size_t position) {
  const Quantisation& own = call.tensor(position).quantisation;
  const Quantisation& wanted = call.op.result().quantisation;
  if (call[position].type != DataType::UInt8 || !own.present() || !wanted.present() || own == wanted)
    return call[position];
  const Affine from = call.affine(position);
  const Affine to = call.result_affine();
  const float gain = from.scale * (1 / to.scale);
  const float offset = static_cast<float>(-from.zero) * gain;
  Integers codes = call.integers(position);
  for (int64_t& code : codes) code = to.code_at(static_cast<float>(code) * gain + offset);
  return saturated(DataType::UInt8, call[position].shape, std::move(codes));
}

Outputs concatenate(const Call& call) {
  const size_t axis = checked_axis(call.op->as<Axis>().axis, call[0].shape.size());
  std::vector<Array> parts;
  for (size_t position = 0; position < call.inputs.size(); ++position) parts.push_back(part_to_join(call, position));
  return join(parts, axis);
}

Outputs pack(const Call& call) {
  const size_t axis = checked_axis(call.op->as<Axis>().axis, call[0].shape.size() + 1);
  std::vector<Array> parts;
  for (size_t position = 0; position < call.inputs.size(); ++position) {
    require(call[position].shape == call[0].shape, text("engine", "Its inputs differ in shape."));
    Shape& shape = parts.emplace_back(call[position]).shape;
    shape.insert(shape.begin() + static_cast<ptrdiff_t>(axis), 1);
  }
  return join(parts, axis);
}

constexpr Kernel kernels[] = {
    {OpKind::Slice, slice, movable_types},    {OpKind::StridedSlice, strided_slice, movable_types},
    {OpKind::Split, split, movable_types, 1}, {OpKind::SplitV, split_unevenly, movable_types},
    {OpKind::Unpack, unpack, movable_types},  {OpKind::Concatenation, concatenate, movable_types},
    {OpKind::Pack, pack, movable_types},
};

}  // namespace

std::span<const Kernel> slicing_kernels() { return kernels; }

}  // namespace telltale::reference
