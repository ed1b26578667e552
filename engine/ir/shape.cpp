#include "engine/ir/shape.hpp"

#include <algorithm>

namespace telltale {

int64_t element_count(const Shape& shape) {
  constexpr int64_t ceiling = int64_t{1} << 56;
  int64_t count = 1;
  for (const int32_t size : shape) {
    if (size <= 0) return 0;
    count = count > ceiling / size ? ceiling : count * size;
  }
  return count;
}

std::string to_string(const Shape& shape) {
  if (shape.empty()) return "scalar";
  std::string words;
  for (const int32_t size : shape) {
    if (!words.empty()) words += 'x';
    words += size < 0 ? "?" : std::to_string(size);
  }
  return words;
}

std::string to_string(Size size) { return std::to_string(size.height) + 'x' + std::to_string(size.width); }

Shape with_rank(Shape shape, size_t rank) {
  if (shape.size() < rank) shape.insert(shape.begin(), rank - shape.size(), 1);
  return shape;
}

std::optional<Shape> broadcast_shape(const Shape& first, const Shape& second) {
  Shape result = with_rank(first, second.size());
  const Shape other = with_rank(second, first.size());
  for (size_t axis = 0; axis < result.size(); ++axis) {
    if (result[axis] == 1) result[axis] = other[axis];
    if (other[axis] != 1 && other[axis] != result[axis]) return std::nullopt;
  }
  return result;
}

std::vector<int64_t> dense_strides(const Shape& shape) {
  std::vector<int64_t> strides(shape.size(), 1);
  for (size_t axis = shape.size(); axis-- > 1;) strides[axis - 1] = strides[axis] * shape[axis];
  return strides;
}

}  // namespace telltale
