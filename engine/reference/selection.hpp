#pragma once

#include <functional>
#include <vector>

#include "engine/reference/values.hpp"

namespace telltale::reference {

/// A choice of indices along each axis of an array. Slices, pads, transpositions and broadcasts are all such choices.
class Selection {
 public:
  /// An index that stands for the fill value.
  static constexpr int64_t outside = -1;

  /// Selects everything. The source must outlive the selection.
  explicit Selection(const Array& source) : Selection(source, source.shape) {}
  /// Sees the source as another shape with as many elements.
  Selection(const Array& source, const Shape& seen_as);

  /// Gives the axis `count` entries. Throws if `index` names one that the axis lacks.
  Selection& along(size_t axis, int64_t count, const std::function<int64_t(int64_t)>& index);
  Selection& range(size_t axis, int64_t first, int64_t count, int64_t step = 1);
  /// Axis i becomes what axis order[i] was.
  Selection& permute(const Integers& order);

  /// `fill` holds one element; without it the fill is 0.
  Array copy(ByteSpan fill = {}) const;

 private:
  const Array* source_;
  /// For each axis, each entry's distance from the source's first element.
  std::vector<Integers> offsets_;
};

/// Throws unless the array broadcasts to the shape.
Array broadcast(const Array& array, const Shape& shape);
/// Throws unless the two broadcast to one shape.
Shape common_shape(const Shape& first, const Shape& second);

}  // namespace telltale::reference
