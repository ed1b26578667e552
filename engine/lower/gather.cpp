#include <algorithm>
#include <bit>

#include "engine/ir/geometry.hpp"
#include "engine/lower/parameters.hpp"
#include "engine/lower/recipes.hpp"

namespace telltale::lower {
namespace {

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

}  // namespace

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
  const std::vector<int64_t> indices = integers_of(context.op.input(1));
  Sizes sizes = from.sizes();
  sizes[axis] = static_cast<int64_t>(indices.size());
  write_as(context.builder, context.output(), sizes,
           [&](const Destination& to) { gather_along(context.builder, from, axis, indices, to.view); });
}

}  // namespace telltale::lower
