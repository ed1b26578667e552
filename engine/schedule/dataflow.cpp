#include "engine/schedule/dataflow.hpp"

#include <algorithm>

namespace telltale::schedule {
namespace {

Sweep sweep_of(const Workload& workload, const ScheduledOp& op, size_t operand) {
  const lower::Map& map = map_of(op, operand);
  const Span all = reach_of(workload, op, operand, {0, op.step.ofm.shape.height});
  const auto begin = static_cast<double>(all.begin);
  if (op.runs_whole() || map.stride_y <= 0 || map.shape.height == 1 || op.step.ofm.shape.height == 1)
    return {begin, static_cast<double>(all.end)};
  const auto row = static_cast<double>(map.stride_y);
  const auto across = static_cast<double>(all.size() - (map.shape.height - 1) * map.stride_y);
  if (operand == output_operand || (operand == 1 && op.reads > 1)) return {begin, begin + across, row};
  const npu::Window& window = op.step.arithmetic.window;
  const bool upscaled = window.upscale != npu::Upscale::None;
  const double tap = upscaled ? row / 2 : row;
  const double first = begin - window.padding.top * tap;
  return {first, first + (window.dilated().height - (upscaled ? 2 : 1)) * tap + across, window.stride.height * tap};
}

}  // namespace

Dataflow::Dataflow(const Workload& workload)
    : longest_cascade_(workload.size() <= 1000   ? 24
                       : workload.size() <= 5000 ? 10
                                                 : 5),
      nodes_(workload.ops.size()) {
  std::vector<Accesses> accesses(workload.ops.size());
  // The first op that could share a cascade with the one at hand.
  int32_t start = 0;
  for (int32_t index = 0; index < workload.size(); ++index) {
    const ScheduledOp& op = workload.ops[index];
    if (!op.on_npu() || op.runs_whole()) {
      start = index + 1;
      continue;
    }
    for (size_t operand = 0; operand < operand_count; ++operand) {
      if (operand == 1 && op.reads == 1) {
        nodes_[index].sweeps[operand] = nodes_[index].sweeps[0];
        continue;
      }
      nodes_[index].sweeps[operand] = sweep_of(workload, op, operand);
      accesses[index][operand] = access_of(workload, op, operand);
    }
    for (int32_t before = std::max(start, index + 1 - longest_cascade_); before < index; ++before)
      link(accesses, before, index);
  }
}

void Dataflow::link(std::span<const Accesses> accesses, int32_t first, int32_t second) {
  const auto add = [&](uint8_t own, uint8_t theirs) {
    if (!accesses[first][own].may_meet(accesses[second][theirs])) return;
    nodes_[first].later.push_back({second, own, theirs});
    nodes_[second].earlier.push_back({first, theirs, own});
  };
  for (const uint8_t input : {0, 1}) add(output_operand, input);
  for (const uint8_t input : {0, 1}) add(input, output_operand);
  add(output_operand, output_operand);
}

}  // namespace telltale::schedule
