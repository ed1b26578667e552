#include <algorithm>

#include "engine/ir/operands.hpp"
#include "engine/lower/reduction.hpp"

namespace telltale::lower {
namespace {

using npu::Kernel;

void extreme_over(Builder& builder, Kernel kernel, View from, const Destination& to) {
  std::vector<size_t> axes = shrunk_axes(from, to.view);
  if (axes.empty()) return convert(builder, from, to);
  for (; axes.size() > 1 && !fits_one_window(from, axes); axes.erase(axes.begin())) {
    const View partial = builder.temporary(shrunk(from.sizes(), axes.front()), from.type);
    pool_along(builder, {.kernel = kernel}, from, axes.front(), partial);
    from = partial;
  }
  if (axes.size() == 1) return pool_along(builder, {.kernel = kernel}, from, axes.front(), to);
  pool_over(builder, {.kernel = kernel}, from, axes, to);
}

/// For values that are too wide for a pool. The halves of an odd length share their middle.
void extreme_by_halves(Builder& builder, Kernel kernel, View from, const View& to) {
  for (const size_t axis : shrunk_axes(from, to)) {
    while (from.size(axis) > 1) {
      const int64_t half = (from.size(axis) + 1) / 2;
      from = wide(builder, kernel, from.slice(axis, 0, half), from.slice(axis, from.size(axis) - half, half));
    }
  }
  copy(builder, from, to);
}

}  // namespace

void maximum_along(Builder& builder, const View& from, size_t axis, const Destination& to) {
  pool_along(builder, {.kernel = Kernel::MaxPool}, from, axis, to);
}

void lower_extreme(const Context& context) {
  Builder& builder = context.builder;
  with_kept_axes(context, [&](const View& from, const Destination& to) {
    if (from.type == DataType::Int32) {
      return extreme_by_halves(builder, context.op->kind == OpKind::ReduceMax ? Kernel::Maximum : Kernel::Minimum, from,
                               to.view);
    }
    if (is_one_of(context.op->kind, {OpKind::ReduceMax, OpKind::ReduceAny}))
      return extreme_over(builder, Kernel::MaxPool, from.raw(), to.raw());
    if (builder.can().pool_minimum) return extreme_over(builder, Kernel::MinPool, from.raw(), to.raw());
    // The U55 has no minimum pool, so the range is turned upside down before and after.
    const View mirror = builder.scalar(lowest_of(from.type) + highest_of(from.type), from.type);
    const View flipped = builder.temporary(from.sizes(), from.type);
    const View largest = builder.temporary(to.view.sizes(), from.type);
    binary(builder, Kernel::Subtract, mirror, from.raw(), flipped);
    extreme_over(builder, Kernel::MaxPool, flipped, largest);
    binary(builder, Kernel::Subtract, mirror, largest, to.raw());
  });
}

}  // namespace telltale::lower
