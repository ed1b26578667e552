#include "engine/lower/reduction.hpp"

#include <algorithm>

#include "engine/constraints/limits.hpp"
#include "engine/ir/geometry.hpp"
#include "engine/lower/arrangement.hpp"

namespace telltale::lower {

std::vector<size_t> shrunk_axes(const View& from, const View& to) {
  std::vector<size_t> axes;
  for (size_t axis = 0; axis < from.rank(); ++axis) {
    if (from.size(axis) != to.size(axis)) axes.push_back(axis);
  }
  return axes;
}

Sizes shrunk(Sizes sizes, size_t axis) {
  sizes[axis] = 1;
  return sizes;
}

bool fits_one_window(const View& from, const std::vector<size_t>& axes) {
  if (axes.empty() || axes.size() > 2 || axes.back() + 1 == from.rank()) return false;
  return axes.size() == 1 ||
         (from.size(axes[0]) <= limits::pool_height && from.size(axes[0]) * from.size(axes[1]) <= limits::pool_area);
}

void pool_over(Builder& builder, npu::Arithmetic arithmetic, const View& from, const std::vector<size_t>& axes,
               const Destination& to) {
  const auto add = [&](const Views& piece) {
    arithmetic.window.taps = {static_cast<int32_t>(piece[0].size(0) / piece[1].size(0)),
                              static_cast<int32_t>(piece[0].size(1) / piece[1].size(1))};
    for (int64_t first = 0; first < piece[0].depth(); first += limits::axis) {
      const int64_t count = std::min(limits::axis, piece[0].depth() - first);
      builder.add({.arithmetic = arithmetic, .ifm = piece[0].slice(2, first, count).map()},
                  to.at(piece[1].slice(2, first, count)));
    }
  };
  const size_t rank = from.rank();
  // Over the height alone, the width stays the width, so that the input can be in bricks.
  const bool over_height = !is_arg_max(arithmetic.kernel) && axes.size() == 1 && axes[0] + 3 == rank &&
                           from.size(axes[0]) <= limits::pool_height && from.size(rank - 2) <= limits::axis;
  const std::vector<size_t> window = over_height ? std::vector{rank - 3, rank - 2} : axes;
  std::vector<size_t> order;
  for (size_t axis = 0; axis + 1 < rank; ++axis) {
    if (std::ranges::find(window, axis) == window.end()) order.push_back(axis);
  }
  order.insert(order.end(), window.begin(), window.end());
  order.push_back(rank - 1);
  for_each_plane({from.permuted(order), to.view.permuted(order)}, window.size() + 1, add);
}

void pool_along(Builder& builder, const npu::Arithmetic& arithmetic, const View& from, size_t axis,
                const Destination& to) {
  if (axis + 1 < from.rank()) return pool_over(builder, arithmetic, from.raw(), {axis}, to.raw());
  pool_over(builder, arithmetic, from.raw().with_axis(from.rank()), {axis},
            to.at(to.view.raw().with_axis(from.rank())));
}

void with_kept_axes(const Context& context, const std::function<void(const View&, const Destination&)>& reduce) {
  const View from = context.input();
  Sizes sizes = from.sizes();
  const std::vector<bool> reduced = named_axes(context.op);
  for (size_t axis = 0; axis < sizes.size(); ++axis) sizes[axis] = reduced[axis] ? 1 : sizes[axis];
  write_as(context.builder, context.output(), sizes, [&](const Destination& to) { reduce(from, to); });
}

}  // namespace telltale::lower
