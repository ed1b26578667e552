#include "engine/schedule/schedule.hpp"

#include <fmt/core.h>

#include "engine/npu/register_values.hpp"

namespace telltale::schedule {
namespace {

std::string place_text(Region region, const LiveRange& range) {
  return fmt::format("region {} + {:#x}, {} bytes, tasks {} to {}", static_cast<int>(region), range.address, range.size,
                     range.first, range.last);
}

std::string buffer_text(const Schedule& schedule, size_t index) {
  const Address& address = schedule.sequence.addresses[index];
  const Buffer& buffer = schedule.problem->workload.buffers[index];
  std::string line = fmt::format("b{} {}, {}", index, buffer.nhcwb16 ? "NHCWB16" : "NHWC",
                                 place_text(address.region, schedule.sequence.life_of(index)));
  if (address.rolling_rows != 0) line += fmt::format(", rolls {} of {} rows", address.rolling_rows, buffer.rows());
  if (const size_t owner = schedule.sequence.owners[index]; owner != index)
    return line + fmt::format(", over b{}\n", owner);
  for (const Phase& phase : schedule.sequence.live_ranges[index].phases)
    line += fmt::format("\n  bytes {}:{} in tasks {} to {}", phase.begin, phase.end, phase.first, phase.last);
  return line + '\n';
}

std::string task_text(const Schedule& schedule, size_t task) {
  const Stripe& stripe = schedule.sequence.tasks[task].stripe;
  const ScheduledOp& op = schedule.problem->workload.ops[stripe.op];
  std::string line = fmt::format("  {}: ", task);
  if (op.step.origin != OpId::None) line += fmt::format("#{} ", static_cast<int>(op.step.origin));
  if (!op.on_npu()) return line + "CPU\n";
  line += name_of(op.step.arithmetic.kernel);
  for (size_t member = 1; member < op.chain.size(); ++member)
    line += fmt::format("+{}", name_of(op.chain[member].arithmetic.kernel));
  for (const lower::Map& input : op.inputs()) line += fmt::format(" b{}", input.buffer);
  const Extent& block = schedule.blocks[task];
  return line + fmt::format(" -> b{}, rows {}:{}, channels {}:{}, block {}x{}x{}\n", op.step.ofm.buffer,
                            stripe.rows.begin, stripe.rows.end, stripe.channels.begin, stripe.channels.end,
                            block.height, block.width, block.depth);
}

}  // namespace

void allocate_buffers(Schedule& schedule) {
  allocate(*schedule.problem, schedule.sequence, schedule.planned_memory, true);
}

std::vector<PartitionCode> issue_commands(Schedule& schedule, const Job& job) {
  TaskList tasks(*schedule.problem, schedule.sequence);
  tasks.work_ahead(job);
  Issued issued = issue(tasks, schedule.budget, true);
  schedule.weight_buffers = std::move(issued.weight_buffers);
  schedule.blocks = std::move(issued.blocks);
  schedule.sram_bytes = issued.sram_bytes;
  return std::move(issued.code);
}

std::string to_text(const Schedule& schedule) {
  const Sequence& sequence = schedule.sequence;
  std::string lines = fmt::format("{} bytes of SRAM\n", schedule.sram_bytes);
  for (size_t index = 0; index < sequence.live_ranges.size(); ++index) {
    if (sequence.life_of(index).size > 0) lines += buffer_text(schedule, index);
  }
  for (const WeightBuffer& weights : schedule.weight_buffers) {
    lines +=
        fmt::format("weights of #{}, {}\n", static_cast<int>(schedule.problem->workload.ops[weights.op].step.origin),
                    place_text(staging_region(schedule.problem->target), weights.range));
  }
  size_t task = 0;
  for (const Cascade& cascade : schedule.plan.cascades) {
    const bool striped = cascade.is_striped();
    if (striped)
      lines += fmt::format("cascade of {}, in stripes of {}\n", cascade.last - cascade.first + 1, cascade.rows);
    for (; task < sequence.tasks.size() && sequence.tasks[task].stripe.op <= cascade.last; ++task)
      lines += task_text(schedule, task).substr(striped ? 0 : 2);
  }
  return lines;
}

}  // namespace telltale::schedule
