#include "engine/schedule/chains.hpp"

#include <algorithm>

namespace telltale::schedule {
namespace {

using lower::Map;
using lower::Step;
using npu::Kernel;

constexpr size_t most_members = 4;
/// The NPU allows three, but a unit has homes for two.
constexpr size_t most_inputs = 2;
/// A chain cannot start before the operation ahead of it has ended, which each slice of a larger filter would pay for.
constexpr int64_t most_weights = 32768;

std::vector<const Map*> maps_read_by(const Step& step) {
  if (step.arithmetic.reads_second_map() && step.arithmetic.kernel != Kernel::Accumulators)
    return {&step.ifm, &step.ifm2};
  return {&step.ifm};
}

bool can_start_a_chain(const Step& step) {
  const Kernel kernel = step.arithmetic.kernel;
  const bool streams =
      is_elementwise(kernel) || (has_window(kernel) && kernel != Kernel::Accumulators && kernel != Kernel::MatMul);
  return step.arithmetic.family == Family::U85 && streams && !step.arithmetic.rearranges() &&
         (!step.parameters || step.parameters->filter.count() <= most_weights);
}

bool same_elements(const Map& written, const Map& read) {
  return written.shape == read.shape && written.offset == read.offset && written.stride_y == read.stride_y &&
         written.stride_x == read.stride_x && bytes_of(written.type) == bytes_of(read.type);
}

}  // namespace

std::vector<size_t> chain_lengths(const lower::LoweredGraph& graph) {
  std::vector<int> uses(graph.buffers.size());
  for (const Step& step : graph.steps) {
    ++uses[step.ofm.buffer];
    for (const Map* map : maps_read_by(step)) ++uses[map->buffer];
  }
  std::vector<size_t> lengths(graph.steps.size());
  for (size_t first = 0; first < graph.steps.size(); first += lengths[first]) {
    size_t& length = lengths[first] = 1;
    if (!can_start_a_chain(graph.steps[first])) continue;
    std::vector<const Map*> inputs = maps_read_by(graph.steps[first]);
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
      inputs.insert(inputs.end(), others.begin(), others.end());
      if (inputs.size() > most_inputs ||
          std::ranges::any_of(inputs, [&](const Map* map) { return map->buffer == next.ofm.buffer; }))
        break;
      has_table = has_table || !next.table.empty();
    }
  }
  return lengths;
}

Unit with_steps(Unit unit, std::span<Step> steps) {
  unit.reads = 0;
  for (size_t member = 0; member < steps.size(); ++member) {
    for (const Map* map : maps_read_by(steps[member])) {
      if (member == 0 || map->buffer != steps[member - 1].ofm.buffer) unit.read.at(unit.reads++) = *map;
    }
  }
  if (steps.size() > 1) unit.chain.assign(steps.begin(), steps.end());
  unit.step = std::move(steps.front());
  for (const Step& member : unit.chain) {
    unit.step.ofm = member.ofm;
    unit.step.part = member.part;
    if (!member.table.empty()) unit.step.table = member.table;
  }
  return unit;
}

}  // namespace telltale::schedule
