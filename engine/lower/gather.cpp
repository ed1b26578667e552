#include <algorithm>
#include <bit>

#include "engine/ir/geometry.hpp"
#include "engine/lower/parameters.hpp"
#include "engine/lower/recipes.hpp"

namespace telltale::lower {
namespace {

/// A few copies can run beside their neighbours, which a transfer cannot.
constexpr int64_t few = 8;

/// Evenly spaced outputs whose sources are evenly spaced too, which makes them one copy.
struct Run {
  int64_t first;
  int64_t count;
  int64_t source_step;
};

std::vector<Run> runs_with_period(const std::vector<int64_t>& sources, int64_t period) {
  const auto size = static_cast<int64_t>(sources.size());
  std::vector<Run> runs;
  for (int64_t phase = 0; phase < period; ++phase) {
    for (int64_t first = phase; first < size; first += runs.back().count * period) {
      Run run{first, 1, first + period < size ? sources[first + period] - sources[first] : 1};
      while (first + run.count * period < size &&
             sources[first + run.count * period] == sources[first] + run.count * run.source_step)
        ++run.count;
      runs.push_back(run);
    }
  }
  return runs;
}

/// A run that repeats one source is written by doubling.
int64_t operations_for(const std::vector<Run>& runs) {
  int64_t count = 0;
  for (const Run& run : runs)
    count += 1 + (run.source_step == 0 ? std::bit_width(static_cast<uint64_t>(run.count - 1)) : 0);
  return count;
}

void add_transfers(Builder& builder, npu::Kernel kernel, const View& from, const View& indices, const View& to) {
  constexpr int64_t most = 65535;
  const View words = as_feature_map(builder, indices.as(DataType::Int32));
  const bool gathers = kernel == npu::Kernel::Gather;
  for (int64_t plane = 0; plane < words.size(0); plane += most) {
    for (int64_t row = 0; row < words.size(1); row += most) {
      const auto part = [&](const View& view, bool indexed) {
        const View planes = view.slice(0, plane, std::min(most, words.size(0) - plane));
        return indexed ? planes : planes.slice(1, row, std::min(most, words.size(1) - row));
      };
      builder.add({.arithmetic = {.kernel = kernel},
                   .ifm = part(from, gathers).map(),
                   .ifm2 = part(words, false).with_axis(2).map()},
                  part(to, !gathers));
    }
  }
}

int64_t elements_in(const Sizes& sizes, size_t first, size_t end) {
  int64_t count = 1;
  for (size_t axis = first; axis < end; ++axis) count *= sizes[axis];
  return count;
}

/// The axes between the batch and the gathered one share their indices, so they move inside it for the transfer.
void gather_by_transfer(const Context& context, const View& from, size_t axis) {
  Builder& builder = context.builder;
  const Sizes sizes = from.sizes();
  const size_t batch_axes = batch_axes_of(context.op);
  const int64_t batches = elements_in(sizes, 0, batch_axes);
  const int64_t outer = elements_in(sizes, batch_axes, axis);
  const int64_t inner = elements_in(sizes, axis + 1, sizes.size());
  const int64_t count = context.op.input(Operand::Indices).elements() / batches;
  const View data = as_feature_map(builder, from, {batches, outer, sizes[axis], inner}).swapped(1, 2);
  const View rows = as_feature_map(builder, data, {batches, sizes[axis], outer * inner});
  const View indices =
      as_feature_map(builder, context.storage.source(context.op->input(Operand::Indices)), {batches, count});
  write_as(builder, context.output(), {batches, outer, count, inner}, [&](const Destination& to) {
    write_as(builder, to.view.swapped(1, 2), {batches, count, outer * inner},
             [&](const Destination& gathered) { gather_rows(builder, rows, indices, gathered.view); });
  });
}

/// GATHER_ND's indices as one list for each axis of the data, if each depends only on its own axis of the result, as
/// in a resize. Otherwise as one list, of slices.
std::vector<std::vector<int64_t>> index_lists_of(OpView op) {
  const Tensor& indices = op.input(Operand::Indices);
  const std::vector<int64_t> values = integers_of(indices);
  const int32_t axes = indices.shape.back();
  const std::vector<int64_t> strides = dense_strides(indices.shape);
  std::vector<std::vector<int64_t>> lists(axes);
  bool separate = indices.rank() == axes + 1;
  std::vector<int64_t> slices(values.size() / axes);
  for (int64_t entry = 0; entry < std::ssize(values); ++entry) {
    const int64_t axis = entry % axes;
    slices[entry / axes] = slices[entry / axes] * op.input().shape[axis] + values[entry];
    if (!separate) continue;
    const int64_t position = entry / strides[axis] % indices.shape[axis];
    if (position == std::ssize(lists[axis])) lists[axis].push_back(values[entry]);
    separate = lists[axis][position] == values[entry];
  }
  return separate ? lists : std::vector<std::vector<int64_t>>{slices};
}

}  // namespace

void gather_rows(Builder& builder, const View& from, const View& indices, const View& to) {
  add_transfers(builder, npu::Kernel::Gather, from, indices, to);
}

void scatter_rows(Builder& builder, const View& from, const View& indices, const View& to) {
  add_transfers(builder, npu::Kernel::Scatter, from, indices, to);
}

void gather_along(Builder& builder, const View& from, size_t axis, const std::vector<int64_t>& sources,
                  const View& to) {
  constexpr int64_t longest_period = 256;
  int64_t period = 1;
  std::vector<Run> runs = runs_with_period(sources, 1);
  for (int64_t other = 2; other < std::min(operations_for(runs), longest_period); ++other) {
    std::vector<Run> candidate = runs_with_period(sources, other);
    if (operations_for(candidate) >= operations_for(runs)) continue;
    runs = std::move(candidate);
    period = other;
  }

  // Scattered channels would move one at a time. A convolution with a single 1 for each output moves them all at once.
  const bool whole_runs = period == 1 && runs.size() * 8 <= sources.size() &&
                          std::ranges::all_of(runs, [](const Run& run) { return run.source_step == 1; });
  if (axis + 1 == from.rank() && !whole_runs && from.is_feature_map() && bits_of(from.type) <= 16 &&
      from.depth() <= 256 && to.depth() <= 1024 && from.elements() >= 64 * from.depth()) {
    const npu::Filter picks =
        make_filter({static_cast<int32_t>(to.depth()), 1, 1, static_cast<int32_t>(from.depth())},
                    [&](int32_t output, int32_t, int32_t, int32_t input) { return sources[output] == input ? 1 : 0; });
    return weigh_channels(builder, npu::Kernel::Convolution, uniform_parameters(picks), from.raw(), to.raw());
  }
  for (const Run& run : runs) {
    copy(builder, from.slice(axis, sources[run.first], run.count, run.source_step),
         to.slice(axis, run.first, run.count, period));
  }
}

void lower_gather(const Context& context) {
  const View from = context.storage.source(context.op->input(0));
  const size_t axis = axis_of(context.op);
  if (!context.op.input(Operand::Indices).constant() || batch_axes_of(context.op) > 0)
    return gather_by_transfer(context, from, axis);
  const std::vector<int64_t> indices = integers_of(context.op.input(Operand::Indices));
  if (context.builder.can().index_transfers && elements_in(from.sizes(), 0, axis) == 1 &&
      operations_for(runs_with_period(indices, 1)) > few) {
    return gather_by_transfer(context, from, axis);
  }
  Sizes sizes = from.sizes();
  sizes[axis] = static_cast<int64_t>(indices.size());
  write_as(context.builder, context.output(), sizes,
           [&](const Destination& to) { gather_along(context.builder, from, axis, indices, to.view); });
}

void lower_slice_gather(const Context& context) {
  Builder& builder = context.builder;
  const std::vector<std::vector<int64_t>> lists = index_lists_of(context.op);
  View from = context.storage.source(context.op->input(0));
  Sizes sizes = from.sizes();
  const int64_t length = elements_in(sizes, context.op.input(Operand::Indices).shape.back(), sizes.size());
  sizes.resize(lists.size());
  if (lists.size() == 1) sizes = {from.elements() / length};
  sizes.push_back(length);
  from = as_feature_map(builder, from, sizes);
  for (size_t axis = lists.size(); --axis > 0;) {
    sizes[axis] = std::ssize(lists[axis]);
    const View gathered = builder.temporary(sizes, from.type);
    gather_along(builder, from, axis, lists[axis], gathered);
    from = gathered;
  }
  sizes.front() = std::ssize(lists.front());
  write_as(builder, context.output(), sizes, [&](const Destination& to) {
    if (!builder.can().index_transfers || lists.size() > 1 || operations_for(runs_with_period(lists.front(), 1)) <= few)
      return gather_along(builder, from, 0, lists.front(), to.view);
    gather_rows(builder, from.with_rank(3), builder.constant(lists.front(), {1, sizes.front()}, DataType::Int32),
                to.view.with_rank(3));
  });
}

void lower_row_scatter(const Context& context) {
  const View to = context.output().view;
  copy(context.builder, context.storage.source(context.op->input(0)), to);
  scatter_rows(context.builder, context.input(Operand::Updates), context.input(Operand::Indices), to);
}

void lower_scatter(const Context& context) {
  Builder& builder = context.builder;
  const std::vector<int64_t> places = scatter_rows_of(context.op);
  const auto count = std::ssize(places);
  const int64_t length = context.op.input(Operand::Data).elements() / count;
  const View updates =
      as_feature_map(builder, context.storage.source(context.op->input(Operand::Data)), {1, count, length});
  write_as(builder, context.output(), {1, context.op.output().elements() / length, length}, [&](const Destination& to) {
    fill(builder, updates, to.view.slice(1, 0, count), 0);
    repeat(builder, to.view, 1, count);
    scatter_rows(builder, updates, builder.constant(places, {1, count}, DataType::Int32), to.view);
  });
}

}  // namespace telltale::lower
