#include "engine/lower/reduction.hpp"

#include <algorithm>

#include "engine/constraints/limits.hpp"
#include "engine/ir/geometry.hpp"
#include "engine/lower/arrangement.hpp"

namespace telltale::lower {
namespace {

/// It has rows and columns enough that running it in stripes of rows can matter.
bool is_large_image(const View& view) {
  constexpr int64_t least_side = 8;
  constexpr int64_t least_pixels = 4096;
  const int64_t pixels = view.elements() / view.depth();
  if (view.rank() < 3 || pixels < least_pixels) return false;
  const int64_t width = view.size(view.rank() - 2);
  return std::min(width, pixels / width) >= least_side;
}

/// Compares the two halves of the channels until one is left, which keeps the rows and columns as they are.
void halve_channels(Builder& builder, npu::Kernel kernel, View from, const Destination& to) {
  const size_t axis = from.rank() - 1;
  while (from.depth() > 1) {
    Sizes sizes = from.sizes();
    const int64_t half = sizes.back() = (from.depth() + 1) / 2;
    const Destination result = half == 1 ? to : Destination(builder.temporary(sizes, from.type));
    binary(builder, kernel, from.slice(axis, 0, half), from.slice(axis, from.depth() - half, half), result);
    from = result.view;
  }
}

/// A pool along the channels would take them one at a time. So a long row is first seen as several pixels, and pooled
/// over those. Gives what remains to be pooled: one such pixel, and the channels that filled none.
View fold_channels(Builder& builder, const npu::Arithmetic& arithmetic, const View& from) {
  constexpr int64_t least_elements = 1024;
  constexpr int64_t long_row = 128;
  const int64_t lanes = from.depth() >= long_row || builder.can().choose_micro_block ? 16 : 8;
  const int64_t pixels = from.depth() / lanes;
  if (pixels < 3 || from.elements() < least_elements || !from.is_feature_map()) return from;
  const size_t axis = from.rank() - 1;
  const int64_t rest = from.depth() % lanes;
  Sizes sizes = from.sizes();
  sizes.back() = lanes + rest;
  View folded = builder.temporary(sizes, from.type);
  sizes.back() = pixels;
  sizes.push_back(lanes);
  pool_over(builder, arithmetic, *from.slice(axis, 0, pixels * lanes).reshaped(sizes), {axis},
            folded.slice(axis, 0, lanes).with_axis(axis));
  if (rest > 0) copy(builder, from.slice(axis, pixels * lanes, rest), folded.slice(axis, lanes, rest));
  return folded;
}

}  // namespace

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
  const bool largest = arithmetic.kernel == npu::Kernel::MaxPool;
  const bool extreme = largest || arithmetic.kernel == npu::Kernel::MinPool;
  if (extreme && from.depth() > 1 && is_large_image(from))
    return halve_channels(builder, largest ? npu::Kernel::Maximum : npu::Kernel::Minimum, from.raw(), to.raw());
  const View rows = extreme ? fold_channels(builder, arithmetic, from.raw()) : from.raw();
  pool_over(builder, arithmetic, rows.with_axis(from.rank()), {axis}, to.at(to.view.raw().with_axis(from.rank())));
}

void with_kept_axes(const Context& context, const std::function<void(const View&, const Destination&)>& reduce) {
  const View from = context.input();
  Sizes sizes = from.sizes();
  const std::vector<bool> reduced = named_axes(context.op);
  for (size_t axis = 0; axis < sizes.size(); ++axis) sizes[axis] = reduced[axis] ? 1 : sizes[axis];
  write_as(context.builder, context.output(), sizes, [&](const Destination& to) { reduce(from, to); });
}

}  // namespace telltale::lower
