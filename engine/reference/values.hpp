#pragma once

#include <vector>

#include "engine/base/error.hpp"
#include "engine/ir/array.hpp"

// Arrays as lists of numbers, so that a kernel is written once for all of its types.
namespace telltale::reference {

using Integers = std::vector<int64_t>;
using Floats = std::vector<float>;

/// Throws an Error with the cause if the model breaks a rule of the operator.
inline void require(bool holds, Text cause) {
  if (!holds) [[unlikely]]
    throw Error(cause);
}

/// Throws unless the sizes are not negative and the tensor is small enough to be worked on.
Shape checked_shape(const Integers& sizes);
void check_shape(const Shape& shape);
/// The number of elements in axes `first` to `last` - 1.
int64_t elements_between(const Shape& shape, size_t first, size_t last);
/// Counts a negative axis from the end. Throws if it is outside the rank.
size_t checked_axis(int64_t axis, size_t rank);

/// Array::of, for a shape that has yet to be checked.
Array blank(DataType type, Shape shape);
/// The same elements. Throws if their number differs.
Array reshaped(Array array, Shape shape);

/// For integer and boolean arrays.
Integers integers_in(const Array& array);
/// For float32 and float16 arrays.
Floats floats_in(const Array& array);

Array array_of(Shape shape, const Floats& values);
/// Keeps the low bits of each value.
Array wrapped(DataType type, Shape shape, const Integers& values);
Array saturated(DataType type, Shape shape, Integers values);

/// One scale and zero point.
struct Affine {
  float scale = 1;
  int64_t zero = 0;

  /// Throws unless the tensor has one usable scale and zero point.
  static Affine of(const Tensor& tensor);
  /// The pair for an index along the quantised axis.
  static Affine of(const Tensor& tensor, size_t channel);

  float real(int64_t code) const { return static_cast<float>(double{scale} * static_cast<double>(code - zero)); }
  /// Rounds a number of steps and adds the zero point. The result may lie outside the tensor's type.
  int64_t code_at(float steps) const;
  int64_t code(float value) const { return code_at(value / scale); }
};

/// The types whose integers stand for real numbers. Wider ones are plain integers, even if they carry a scale.
constexpr bool is_quantised_type(DataType type) { return is_8_bit(type) || type == DataType::Int16; }

/// Floats as they are, and quantised codes as what they stand for.
Floats reals_in(const Array& array, const Tensor& tensor);

}  // namespace telltale::reference
