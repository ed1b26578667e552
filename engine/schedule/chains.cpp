#include "engine/schedule/chains.hpp"

#include <algorithm>

namespace telltale::schedule {
namespace {

using lower::Map;
using lower::Step;
using npu::Kernel;

constexpr size_t most_members = 4;
constexpr size_t most_loads = 3;
/// An op has addresses for two maps, so a third load must repeat one of those.
constexpr size_t most_inputs = 2;
/// A chain cannot start before the operation ahead of it has ended, which each slice of a larger filter would pay for.
constexpr int64_t most_weights = 32768;

std::vector<const Map*> maps_read_by(const Step& step) {
  if (step.reads_ifm2()) return {&step.ifm, &step.ifm2};
  return {&step.ifm};
}

bool can_start_a_chain(const Step& step) {
  const Kernel kernel = step.arithmetic.kernel;
  const bool streams =
      is_elementwise(kernel) || (has_window(kernel) && kernel != Kernel::Accumulators && kernel != Kernel::MatMul);
  return streams && !step.arithmetic.rearranges() &&
         (!step.parameters || step.parameters->filter.count() <= most_weights);
}

bool same_elements(const Map& written, const Map& read) {
  return written.shape == read.shape && written.offset == read.offset && written.stride_y == read.stride_y &&
         written.stride_x == read.stride_x && bytes_of(written.type) == bytes_of(read.type);
}

/// A later member can share a map with an earlier one, unless the first member reads that through a window.
bool is_read_already(const Step& first, std::span<const Map> inputs, const Map& map) {
  return is_elementwise(first.arithmetic.kernel) && std::ranges::find(inputs, map) != inputs.end();
}

}  // namespace

std::vector<size_t> chain_lengths(const lower::LoweredGraph& graph, const Capabilities& can) {
  std::vector<int> uses(graph.buffers.size());
  for (const Step& step : graph.steps) {
    ++uses[step.ofm.buffer];
    for (const Map* map : maps_read_by(step)) ++uses[map->buffer];
  }
  std::vector<size_t> lengths(graph.steps.size());
  for (size_t first = 0; first < graph.steps.size(); first += lengths[first]) {
    size_t& length = lengths[first] = 1;
    if (!can.chain || !can_start_a_chain(graph.steps[first])) continue;
    std::vector<Map> inputs;
    for (const Map* map : maps_read_by(graph.steps[first])) inputs.push_back(*map);
    size_t loads = inputs.size();
    bool has_table = !graph.steps[first].table.empty();
    for (; length < most_members && first + length < graph.steps.size(); ++length) {
      const Map& result = graph.steps[first + length - 1].ofm;
      const Step& next = graph.steps[first + length];
      if (!is_elementwise(next.arithmetic.kernel) || next.ofm.shape != result.shape ||
          (has_table && !next.table.empty()))
        break;
      // One write and this one read must be all that happens to the result.
      if (graph.buffers[result.buffer].role != lower::Buffer::Role::Private || uses[result.buffer] != 2) break;
      std::vector<const Map*> others = maps_read_by(next);
      if (std::erase_if(
              others, [&](const Map* map) { return map->buffer == result.buffer && same_elements(result, *map); }) != 1)
        break;
      loads += others.size();
      if (!others.empty() && !is_read_already(graph.steps[first], inputs, *others.front()))
        inputs.push_back(*others.front());
      if (inputs.size() > most_inputs || loads > most_loads ||
          std::ranges::find(inputs, next.ofm.buffer, &Map::buffer) != inputs.end())
        break;
      has_table = has_table || !next.table.empty();
    }
  }
  return lengths;
}

ScheduledOp with_steps(ScheduledOp op, std::span<Step> steps) {
  op.reads = 0;
  for (size_t member = 0; member < steps.size(); ++member) {
    for (const Map* map : maps_read_by(steps[member])) {
      const bool known = member > 0 && (map->buffer == steps[member - 1].ofm.buffer ||
                                        is_read_already(steps.front(), op.inputs(), *map));
      if (!known) op.read.at(op.reads++) = *map;
    }
  }
  if (steps.size() > 1) op.chain.assign(steps.begin(), steps.end());
  op.step = std::move(steps.front());
  for (const Step& member : op.chain) {
    op.step.ofm = member.ofm;
    op.step.part = member.part;
    if (!member.table.empty()) op.step.table = member.table;
  }
  return op;
}

}  // namespace telltale::schedule
