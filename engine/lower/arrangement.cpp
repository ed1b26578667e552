#include "engine/lower/arrangement.hpp"

#include <algorithm>

#include "engine/constraints/limits.hpp"

namespace telltale::lower {
namespace {

/// The NPU writes eight channels at a time, so shallower maps waste it.
constexpr int64_t useful_depth = 8;

template <typename Change>
Views changed(Views views, Change change) {
  for (View& view : views) view = change(view);
  return views;
}

bool can_merge(const Views& views, size_t axis) {
  return std::ranges::all_of(views, [&](const View& view) { return view.axes[axis].continues(view.axes[axis + 1]); });
}

void merge(Views& views, size_t axis) {
  for (View& view : views) {
    const Dimension outer = view.axes[axis];
    Dimension& inner = view.axes[axis + 1];
    inner = {outer.size * inner.size, inner.size == 1 ? outer.stride : inner.stride};
    view.axes.erase(view.axes.begin() + static_cast<ptrdiff_t>(axis));
  }
}

/// Merges what can be merged among all but the last `kept` axes.
void merge_outer(Views& views, size_t kept) {
  for (size_t axis = 0; axis + 1 + kept < views.front().rank();)
    can_merge(views, axis) ? merge(views, axis) : void(++axis);
}

Views split(const Views& views, size_t axis, int64_t inner_size) {
  return changed(views, [&](View view) {
    const Dimension whole = view.axes[axis];
    view.axes[axis] = {inner_size, whole.stride};
    view.axes.insert(view.axes.begin() + static_cast<ptrdiff_t>(axis),
                     {whole.size / inner_size, whole.stride * inner_size});
    return view;
  });
}

bool has_adjacent_channels(const Views& views) {
  return std::ranges::all_of(views, [](const View& view) {
    return view.depth() == 1 || view.axes.back().stride == 0 || view.axes.back().stride == bytes_of(view.type);
  });
}

/// Gives the longest of the free axes to the operation, and loops over the others.
void cut(Views views, size_t kept, size_t uncut, const PieceVisitor& visit) {
  if (views.front().rank() < 3) views = changed(views, [](const View& view) { return view.with_rank(3); });
  const View& first = views.front();
  for (size_t axis = 0; axis + uncut < first.rank(); ++axis) {
    const int64_t size = first.size(axis);
    if (size <= limits::axis) continue;
    constexpr int64_t run = 4096;
    const int64_t whole = size / run * run;
    cut(split(changed(views, [&](const View& view) { return view.slice(axis, 0, whole); }), axis, run), kept, uncut,
        visit);
    if (whole < size)
      cut(changed(views, [&](const View& view) { return view.slice(axis, whole, size - whole); }), kept, uncut, visit);
    return;
  }
  if (first.rank() == 3) return visit(views);
  size_t shortest = 0;
  for (size_t axis = 1; axis + kept < first.rank(); ++axis)
    shortest = first.size(axis) < first.size(shortest) ? axis : shortest;
  for (int64_t index = 0; index < first.size(shortest); ++index) {
    cut(changed(views, [&](const View& view) { return view.slice(shortest, index, 1).without_axis(shortest); }), kept,
        uncut, visit);
  }
}

/// The last two axes stay if they can, because a buffer that everyone sees with one width and depth may be stored in
/// bricks, and one that everyone sees with the same rows may be a rolling buffer.
bool keeps_rows(Views& views) {
  views = changed(views, [](const View& view) { return view.with_rank(std::max<size_t>(3, view.rank())); });
  merge_outer(views, 2);
  return views.front().rank() == 3;
}

}  // namespace

void for_each_block(Views views, const PieceVisitor& visit) {
  if (keeps_rows(views) && has_adjacent_channels(views)) {
    if (views.front().depth() >= useful_depth) return cut(views, 1, 0, visit);
    Views rows = views;
    const bool is_image = views.front().size(0) > 1 && views.front().size(1) >= useful_depth;
    if (can_merge(rows, 1)) merge(rows, 1);
    if (rows.front().rank() == 2 && has_adjacent_channels(rows) && rows.front().depth() >= 2 * useful_depth) {
      const int64_t length = rows.front().depth();
      const int64_t depth = length % 32 == 0 ? 32 : length % 16 == 0 ? 16 : length;
      return cut(split(rows, 1, depth), 1, 0, visit);
    }
    // Where pixels cannot share channels, nothing is gained by giving up the rows.
    if (is_image && (rows.front().rank() == 3 || !has_adjacent_channels(rows))) return cut(views, 1, 0, visit);
  }
  merge_outer(views, 0);
  if (!has_adjacent_channels(views))
    views = changed(views, [](const View& view) { return view.with_axis(view.rank()); });
  cut(views, 1, 0, visit);
}

void for_each_plane(Views views, size_t kept, const PieceVisitor& visit) {
  if (kept > 2 || !keeps_rows(views)) merge_outer(views, kept);
  cut(views, kept, kept, visit);
}

}  // namespace telltale::lower
