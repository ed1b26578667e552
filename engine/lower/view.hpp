#pragma once

#include <optional>
#include <vector>

#include "engine/lower/step.hpp"

namespace telltale::lower {

struct Dimension {
  int64_t size = 1;
  /// In bytes. 0 repeats an element.
  int64_t stride = 0;

  /// Whether this axis and the next inner one can be walked as one.
  bool continues(const Dimension& inner) const {
    return size == 1 || inner.size == 1 || stride == inner.stride * inner.size;
  }
  bool operator==(const Dimension&) const = default;
};

using Sizes = std::vector<int64_t>;

inline Sizes sizes_of(const Shape& shape) { return {shape.begin(), shape.end()}; }

/// A strided window of any rank on a buffer. Slicing, transposing and most reshaping only make another view.
struct View {
  size_t buffer = 0;
  DataType type = DataType::Int8;
  int32_t zero_point = 0;
  int64_t offset = 0;
  std::vector<Dimension> axes;
  /// Stands for the buffer in a second operand that goes into a register.
  std::optional<int32_t> scalar;

  static View dense(size_t buffer, DataType type, int32_t zero_point, const Sizes& sizes);

  size_t rank() const { return axes.size(); }
  int64_t size(size_t axis) const { return axes[axis].size; }
  int64_t depth() const { return axes.empty() ? 1 : axes.back().size; }
  Sizes sizes() const;
  int64_t elements() const;
  /// Channels are next to each other and no axis runs backwards, as in an input of the NPU.
  bool is_feature_map() const;
  bool is_at(const View& other) const;

  View slice(size_t axis, int64_t start, int64_t count, int64_t step = 1) const;
  View reversed(size_t axis) const { return slice(axis, size(axis) - 1, size(axis), -1); }
  View permuted(const std::vector<size_t>& order) const;
  View swapped(size_t first, size_t second) const;
  /// With a new axis of size 1 before `axis`.
  View with_axis(size_t axis) const;
  View without_axis(size_t axis) const;
  /// Leading axes of size 1 are added or dropped.
  View with_rank(size_t rank) const;
  View broadcast_to(const Sizes& sizes) const;
  /// Nothing if no strides give that shape.
  std::optional<View> reshaped(const Sizes& sizes) const;

  View with_zero_point(int32_t point) const;
  View raw() const { return with_zero_point(0); }
  /// The same addresses, holding another type.
  View as(DataType other) const;

  /// For a view of rank 3.
  Map map() const;
};

}  // namespace telltale::lower
