#include <algorithm>
#include <bit>
#include <numeric>

#include "engine/constraints/limits.hpp"
#include "engine/ir/geometry.hpp"
#include "engine/ir/operands.hpp"
#include "engine/lower/arrangement.hpp"
#include "engine/lower/recipes.hpp"

namespace telltale::lower {
namespace {

using npu::Kernel;

/// The axes that the destination has shrunk to 1.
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

/// One window covers the one or two axes, neither of which is the last.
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

/// A trailing axis of size 1 would leave the NPU one channel to work on.
void drop_shallow_depth(View& from, View& to) {
  while (from.rank() > 1 && from.depth() == 1) {
    const View input = from.without_axis(from.rank() - 1);
    const View output = to.without_axis(to.rank() - 1);
    if (!input.is_feature_map() || !output.is_feature_map()) return;
    from = input;
    to = output;
  }
}

void sum_over(Builder& builder, View from, Destination to, Scaling scaling) {
  drop_shallow_depth(from, to.view);
  const std::vector<size_t> axes = shrunk_axes(from, to.view);
  if (axes.empty()) return convert(builder, from, to, scaling);
  if (axes == std::vector{from.rank() - 1}) return sum_channels(builder, from, to, scaling);
  if (fits_one_window(from, axes) && pool_can_convert(builder, from.type, to.view.type)) {
    return pool_over(builder, {.kernel = Kernel::AveragePool, .scale = scaling.scale, .rounding = scaling.rounding},
                     from, axes, to);
  }
  View partial = from;
  if (axes.size() > 1) {
    // Sum one axis into 32 bits: the longest, unless only the depth can be summed without a copy.
    const bool depth_first = axes.back() + 1 == from.rank() && !pool_can_convert(builder, from.type, DataType::Int32);
    const size_t first =
        depth_first ? axes.back() : *std::ranges::max_element(axes, {}, [&](size_t axis) { return from.size(axis); });
    partial = builder.temporary(shrunk(from.sizes(), first), DataType::Int32);
    sum_over(builder, from, partial, {});
  }
  // What no pool can sum must become the depth.
  std::vector<size_t> order(from.rank());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_partition(order, [&](size_t axis) { return to.view.size(axis) > 1; });
  const int64_t results = to.view.elements();
  const View rows = as_feature_map(builder, partial.permuted(order), {results, partial.elements() / results});
  write_as(builder, to, {results, 1}, [&](const Destination& column) { sum_channels(builder, rows, column, scaling); });
}

/// One window covers the axis, which has size 1 in the destination.
void pool_along(Builder& builder, const npu::Arithmetic& arithmetic, const View& from, size_t axis,
                const Destination& to) {
  if (axis + 1 < from.rank()) return pool_over(builder, arithmetic, from.raw(), {axis}, to.raw());
  pool_over(builder, arithmetic, from.raw().with_axis(from.rank()), {axis},
            to.at(to.view.raw().with_axis(from.rank())));
}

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

/// Calls `reduce` with the input and with the output in the input's rank.
void with_kept_axes(const Context& context, const std::function<void(const View&, const Destination&)>& reduce) {
  const View from = context.input();
  Sizes sizes = from.sizes();
  const std::vector<bool> reduced = named_axes(context.op);
  for (size_t axis = 0; axis < sizes.size(); ++axis) sizes[axis] = reduced[axis] ? 1 : sizes[axis];
  write_as(context.builder, context.output(), sizes, [&](const Destination& to) { reduce(from, to); });
}

/// TFLite divides the multiplier by the count, after giving it as many more bits as it safely can.
npu::Scale mean_scale(npu::Scale scale, int64_t count) {
  const int bits = std::min({static_cast<int>(std::bit_width(static_cast<uint64_t>(count))) - 1, 32, 62 - scale.shift});
  return {static_cast<uint32_t>((int64_t{scale.multiplier} << bits) / count), scale.shift + bits};
}

/// Packs each code above its reversed index, so that the largest word holds the first largest code, and unpacks the
/// index with a table.
void packed_arg_max(Builder& builder, const View& from, const View& indices) {
  const auto count = static_cast<int32_t>(from.depth());
  const std::shared_ptr<npu::Parameters> pack = uniform_parameters(npu::Filter::uniform({count, 1, 1, 1}, 128));
  for (int32_t index = 0; index < count; ++index) pack->channels[index].bias = count - 1 - index;
  const View packed = builder.temporary(from.sizes(), DataType::Int16);
  weigh_channels(builder, Kernel::Depthwise, pack, from, packed);

  std::vector<uint8_t> table;
  for (int entry = 0; entry < 512; ++entry) {
    append(table, static_cast<int16_t>(count - 1));
    append(table, int16_t{-128});
  }
  const View narrow = builder.temporary(indices.sizes(), DataType::Int16);
  maximum_along(builder, packed, from.rank() - 1, {narrow, {.function = npu::Function::Table}, std::move(table)});
  convert(builder, narrow, indices);
}

/// Marks the largest codes with 1, weighs the marks by their distance from the end, and takes the heaviest.
void marked_arg_max(Builder& builder, const View& from, size_t axis, const View& indices) {
  const int64_t count = from.size(axis);
  const View largest = builder.temporary(indices.sizes(), from.type);
  maximum_along(builder, from, axis, largest);
  const View marks = builder.temporary(from.sizes(), DataType::Int16);
  binary(builder, Kernel::Subtract, from, largest, {marks.with_zero_point(1), {.lowest = 0, .highest = 1}});

  std::vector<int64_t> distances(count);
  std::iota(distances.rbegin(), distances.rend(), 1);
  Sizes along_axis(from.rank(), 1);
  along_axis[axis] = count;
  const View weighed = builder.temporary_like(marks);
  binary(builder, Kernel::Multiply, marks, builder.constant(distances, along_axis, DataType::Int16), weighed);
  const View heaviest = builder.temporary(indices.sizes(), DataType::Int16);
  maximum_along(builder, weighed, axis, heaviest);
  binary(builder, Kernel::Subtract, builder.scalar(count, DataType::Int16), heaviest, indices);
}

}  // namespace

void maximum_along(Builder& builder, const View& from, size_t axis, const Destination& to) {
  pool_along(builder, {.kernel = Kernel::MaxPool}, from, axis, to);
}

void lower_sum(const Context& context) {
  if (context.op->tosa_form) {
    return with_kept_axes(context, [&](const View& from, const Destination& to) {
      const Scaling scaling = scaling_of(context.op->tosa_form->scale());
      if (from.type != DataType::Int32) return sum_over(context.builder, from, to, scaling);
      // 32-bit values only add up along the depth.
      const size_t axis = integers_of(context.op.input(Operand::Axes)).front();
      std::vector<size_t> order(from.rank());
      std::iota(order.begin(), order.end(), 0);
      std::ranges::stable_partition(order, [&](size_t other) { return other != axis; });
      sum_channels(context.builder, as_feature_map(context.builder, from.permuted(order)),
                   to.at(to.view.permuted(order)), scaling);
    });
  }
  const npu::Scale scale = quantise_scale(double{context.op.input().scale()} / context.op.result().scale());
  with_kept_axes(context, [&](const View& from, const Destination& to) {
    sum_over(context.builder, from, to,
             {context.op->kind == OpKind::Mean ? mean_scale(scale, from.elements() / to.view.elements()) : scale});
  });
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

void lower_arg_max(const Context& context) {
  const std::vector<bool> searched = named_axes(context.op);
  const size_t axis = std::ranges::find(searched, true) - searched.begin();
  with_kept_axes(context, [&](const View& from, const Destination& to) {
    if (context.builder.can().pool_arg_max && is_8_bit(from.type)) {
      return pool_along(context.builder,
                        {.kernel = Kernel::ArgMaxX, .scale = npu::Scale{1, 16}, .rounding = npu::Rounding::Floor}, from,
                        axis, to);
    }
    const View low_words = to.view.raw().as(DataType::Int32);
    if (is_8_bit(from.type) && axis + 1 == from.rank() && from.depth() <= 127) {
      packed_arg_max(context.builder, from.raw(), low_words);
    } else if (to.view.type == DataType::Int32) {
      marked_arg_max(context.builder, from.raw(), axis, low_words);
    } else {
      marked_arg_max(context.builder, from.raw().with_axis(from.rank()), axis, low_words.with_axis(from.rank()));
    }
    if (to.view.type == DataType::Int32) return;
    View high_words = low_words;
    high_words.offset += 4;
    fill(context.builder, low_words, high_words, 0);
  });
}

}  // namespace telltale::lower
