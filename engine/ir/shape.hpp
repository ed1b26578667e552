#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace telltale {

/// Outermost axis first. Empty for a scalar.
using Shape = std::vector<int32_t>;

/// Stops growing at 2^56, so that no file can overflow it.
int64_t element_count(const Shape& shape);

/// "1x8x8x3", or "scalar". A free axis is written as "?".
std::string to_string(const Shape& shape);

/// With leading 1s added up to `rank` axes.
Shape with_rank(Shape shape, size_t rank);

/// The shape that both broadcast to, if there is one.
std::optional<Shape> broadcast_shape(const Shape& first, const Shape& second);

/// How many elements apart neighbours are along each axis of a dense tensor.
std::vector<int64_t> dense_strides(const Shape& shape);

struct Size {
  int32_t height = 1;
  int32_t width = 1;

  int64_t area() const { return int64_t{height} * width; }
  bool operator==(const Size&) const = default;
};

/// "3x3".
std::string to_string(Size size);

struct Border {
  int32_t top = 0;
  int32_t left = 0;
  int32_t bottom = 0;
  int32_t right = 0;

  bool operator==(const Border&) const = default;
};

}  // namespace telltale
