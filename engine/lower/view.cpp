#include "engine/lower/view.hpp"

#include <algorithm>

#include "engine/base/error.hpp"

namespace telltale::lower {

View View::dense(size_t buffer, DataType type, int32_t zero_point, const Sizes& sizes) {
  View view{buffer, type, zero_point, 0, std::vector<Dimension>(sizes.size())};
  int64_t stride = bytes_of(type);
  for (size_t axis = sizes.size(); axis-- > 0; stride *= sizes[axis]) view.axes[axis] = {sizes[axis], stride};
  return view;
}

Sizes View::sizes() const {
  Sizes result;
  for (const Dimension& axis : axes) result.push_back(axis.size);
  return result;
}

int64_t View::elements() const {
  int64_t count = 1;
  for (const Dimension& axis : axes) count *= axis.size;
  return count;
}

bool View::is_feature_map() const {
  return (depth() == 1 || axes.back().stride == bytes_of(type)) &&
         std::ranges::all_of(axes, [](const Dimension& axis) { return axis.size == 1 || axis.stride > 0; });
}

bool View::is_at(const View& other) const {
  return buffer == other.buffer && offset == other.offset &&
         std::ranges::equal(axes, other.axes, [](const Dimension& a, const Dimension& b) {
           return a == b || (a.size == 1 && b.size == 1);
         });
}

View View::slice(size_t axis, int64_t start, int64_t count, int64_t step) const {
  const int64_t last = start + (count - 1) * step;
  ensure(count >= 1 && std::min(start, last) >= 0 && std::max(start, last) < size(axis),
         "a slice lies inside its view");
  View part = *this;
  part.offset += start * axes[axis].stride;
  part.axes[axis] = {count, axes[axis].stride * (count == 1 ? 1 : step)};
  return part;
}

View View::permuted(const std::vector<size_t>& order) const {
  View result = *this;
  for (size_t axis = 0; axis < order.size(); ++axis) result.axes[axis] = axes[order[axis]];
  return result;
}

View View::swapped(size_t first, size_t second) const {
  View result = *this;
  std::swap(result.axes[first], result.axes[second]);
  return result;
}

View View::with_axis(size_t axis) const {
  View result = *this;
  result.axes.insert(result.axes.begin() + static_cast<ptrdiff_t>(axis), Dimension{});
  return result;
}

View View::without_axis(size_t axis) const {
  ensure(size(axis) == 1, "only an axis of size 1 is dropped");
  View result = *this;
  result.axes.erase(result.axes.begin() + static_cast<ptrdiff_t>(axis));
  return result;
}

View View::with_rank(size_t rank) const {
  View result = *this;
  while (result.rank() < rank) result = result.with_axis(0);
  while (result.rank() > rank) result = result.without_axis(0);
  return result;
}

View View::broadcast_to(const Sizes& sizes) const {
  View result = with_rank(sizes.size());
  for (size_t axis = 0; axis < sizes.size(); ++axis) {
    if (result.size(axis) == sizes[axis]) continue;
    ensure(result.size(axis) == 1, "only an axis of size 1 is broadcast");
    result.axes[axis] = {sizes[axis], 0};
  }
  return result;
}

std::optional<View> View::reshaped(const Sizes& sizes) const {
  std::vector<Dimension> runs;
  for (const Dimension& axis : axes) {
    if (axis.size == 1) continue;
    if (runs.empty() || !runs.back().continues(axis)) {
      runs.push_back(axis);
    } else {
      runs.back() = {runs.back().size * axis.size, axis.stride};
    }
  }
  // Each new axis, innermost first, must be a factor of what is left of one run.
  View result = *this;
  result.axes.assign(sizes.size(), {});
  for (size_t axis = sizes.size(); axis-- > 0;) {
    if (sizes[axis] == 1) continue;
    if (runs.empty() || runs.back().size % sizes[axis] != 0) return std::nullopt;
    result.axes[axis] = {sizes[axis], runs.back().stride};
    runs.back() = {runs.back().size / sizes[axis], runs.back().stride * sizes[axis]};
    if (runs.back().size == 1) runs.pop_back();
  }
  return runs.empty() ? std::optional(result) : std::nullopt;
}

View View::with_zero_point(int32_t point) const {
  View result = *this;
  result.zero_point = point;
  return result;
}

View View::as(DataType other) const {
  View result = *this;
  result.type = other;
  return result;
}

Map View::map() const {
  ensure(rank() == 3 && (depth() == 1 || axes[2].stride == bytes_of(type)),
         "a map has three axes and adjacent channels");
  const auto side = [&](size_t axis) { return static_cast<int32_t>(size(axis)); };
  // An axis of size 1 gets the stride that it would have in a dense map.
  const int64_t stride_x = size(1) == 1 ? depth() * bytes_of(type) : axes[1].stride;
  const int64_t stride_y = size(0) == 1 ? size(1) * std::abs(stride_x) : axes[0].stride;
  return {buffer, type, zero_point, {side(0), side(1), side(2)}, offset, stride_y, stride_x};
}

}  // namespace telltale::lower
