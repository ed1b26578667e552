#include <algorithm>
#include <bit>
#include <numeric>

#include "engine/lower/reduction.hpp"

// MEAN and SUM.
namespace telltale::lower {
namespace {

using npu::Kernel;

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

/// TFLite divides the multiplier by the count, after giving it as many more bits as it safely can.
npu::Scale mean_scale(npu::Scale scale, int64_t count) {
  const int bits = std::min({static_cast<int>(std::bit_width(static_cast<uint64_t>(count))) - 1, 32, 62 - scale.shift});
  return {static_cast<uint32_t>((int64_t{scale.multiplier} << bits) / count), scale.shift + bits};
}

}  // namespace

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

}  // namespace telltale::lower
