#include "engine/reference/values.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "engine/reference/fixed_point.hpp"

namespace telltale::reference {
namespace {

constexpr int64_t most_elements = int64_t{1} << 27;

template <typename Element>
Integers widened(const Array& array) {
  const std::span<const Element> elements = array.as<Element>();
  return {elements.begin(), elements.end()};
}

template <typename Element>
void narrow(const Integers& values, Array& array) {
  std::ranges::transform(values, array.as<Element>().begin(),
                         [](int64_t value) { return static_cast<Element>(value); });
}

float from_half(uint16_t half) {
  const int exponent = half >> 10 & 31;
  const int fraction = half & 1023;
  float magnitude = std::ldexp(static_cast<float>(exponent == 0 ? 2 * fraction : 1024 + fraction), exponent - 25);
  if (exponent == 31)
    magnitude = fraction == 0 ? std::numeric_limits<float>::infinity() : std::numeric_limits<float>::quiet_NaN();
  return half >> 15 != 0 ? -magnitude : magnitude;
}

Error wrong_type(DataType type) { return Error(text("engine", "One of its tensors cannot be {type}.")(name_of(type))); }

}  // namespace

Shape checked_shape(const Integers& sizes) {
  // An empty axis counts as 1, since kernels still walk the others.
  int64_t elements = 1;
  for (const int64_t size : sizes) {
    require(size >= 0, text("engine", "A tensor would have a negative size."));
    if (size > most_elements / elements)
      throw Error(text("engine", "A tensor would have more than {limit} elements.")(most_elements));
    elements *= std::max<int64_t>(size, 1);
  }
  return {sizes.begin(), sizes.end()};
}

void check_shape(const Shape& shape) { checked_shape({shape.begin(), shape.end()}); }

int64_t elements_between(const Shape& shape, size_t first, size_t last) {
  int64_t elements = 1;
  for (size_t axis = first; axis < last; ++axis) elements *= shape[axis];
  return elements;
}

size_t checked_axis(int64_t axis, size_t rank) {
  const auto count = static_cast<int64_t>(rank);
  if (axis < -count || axis >= count)
    throw Error(text("engine", "A tensor of rank {rank} has no axis {axis}.")(rank, axis));
  return axis < 0 ? axis + count : axis;
}

Array blank(DataType type, Shape shape) {
  check_shape(shape);
  return Array::of(type, std::move(shape));
}

Array reshaped(Array array, Shape shape) {
  check_shape(shape);
  if (element_count(shape) != array.elements()) {
    throw Error(text("engine", "A tensor of shape {from} cannot take the shape {to}.")(to_string(array.shape),
                                                                                       to_string(shape)));
  }
  array.shape = std::move(shape);
  return array;
}

Integers integers_in(const Array& array) {
  switch (array.type) {
    case DataType::Int8: return widened<int8_t>(array);
    case DataType::UInt8: return widened<uint8_t>(array);
    case DataType::Int16: return widened<int16_t>(array);
    case DataType::Int32: return widened<int32_t>(array);
    default: break;
  }
  if (!is_integer(array.type) && array.type != DataType::Bool) throw wrong_type(array.type);
  Integers values(array.elements());
  for (size_t index = 0; index < values.size(); ++index)
    values[index] = integer_at(array.type, array.bytes.data(), index);
  return values;
}

Floats floats_in(const Array& array) {
  if (array.type == DataType::Float32) return {array.as<float>().begin(), array.as<float>().end()};
  if (array.type != DataType::Float16) throw wrong_type(array.type);
  Floats values(array.elements());
  std::ranges::transform(array.as<uint16_t>(), values.begin(), from_half);
  return values;
}

Array array_of(Shape shape, const Floats& values) {
  Array array = blank(DataType::Float32, std::move(shape));
  ensure(std::ssize(values) == array.elements(), "a kernel fills its output");
  std::ranges::copy(values, array.as<float>().begin());
  return array;
}

Array wrapped(DataType type, Shape shape, const Integers& values) {
  if (!is_integer(type) && type != DataType::Bool) throw wrong_type(type);
  Array array = blank(type, std::move(shape));
  ensure(std::ssize(values) == array.elements(), "a kernel fills its output");
  switch (bits_of(type)) {
    case 8: narrow<uint8_t>(values, array); break;
    case 16: narrow<uint16_t>(values, array); break;
    case 32: narrow<uint32_t>(values, array); break;
    case 64: narrow<uint64_t>(values, array); break;
    default: throw wrong_type(type);
  }
  return array;
}

Array saturated(DataType type, Shape shape, Integers values) {
  if (!is_integer(type) && type != DataType::Bool) throw wrong_type(type);
  const int64_t lowest = lowest_of(type);
  const int64_t highest = highest_of(type);
  for (int64_t& value : values) value = std::clamp(value, lowest, highest);
  return wrapped(type, std::move(shape), values);
}

Affine Affine::of(const Tensor& tensor) {
  if (tensor.quantisation.per_axis())
    throw Error(text("engine", "Tensor {name} needs one scale, not one for each channel.")(tensor.name));
  return of(tensor, 0);
}

Affine Affine::of(const Tensor& tensor, size_t channel) {
  const Quantisation& all = tensor.quantisation;
  const size_t index = all.per_axis() ? channel : 0;
  if (index >= all.scales.size() || index >= all.zero_points.size())
    throw Error(text("engine", "Tensor {name} lacks a scale or a zero point.")(tensor.name));
  const Affine affine{all.scales[index], all.zero_points[index]};
  // Converters give a scale of 0 to a channel of weights that are all 0.
  if (!std::isfinite(affine.scale) || affine.scale < 0 || (affine.scale == 0 && !tensor.constant()))
    throw Error(text("engine", "Tensor {name} has the scale {scale}.")(tensor.name, affine.scale));
  if (affine.zero < lowest_of(tensor.type) || affine.zero > highest_of(tensor.type))
    throw Error(text("engine", "The zero point of tensor {name} lies outside its type.")(tensor.name));
  return affine;
}

int64_t Affine::code_at(float steps) const { return saturate(to_integer(std::round(steps)), 40) + zero; }

Floats reals_in(const Array& array, const Tensor& tensor) {
  if (!is_quantised_type(array.type)) return floats_in(array);
  const Affine affine = Affine::of(tensor);
  Floats reals(array.elements());
  std::ranges::transform(integers_in(array), reals.begin(), [&](int64_t code) { return affine.real(code); });
  return reals;
}

}  // namespace telltale::reference
