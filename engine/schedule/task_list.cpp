#include "engine/schedule/task_list.hpp"

#include "engine/npu/blocks.hpp"

namespace telltale::schedule {

TaskList::TaskList(const Problem& problem, const Sequence& sequence)
    : problem_(problem), sequence_(sequence), prices_(problem.workload.units.size()), known_(sequence.tasks.size()) {
  const auto count = static_cast<int32_t>(sequence.tasks.size());
  costs_.reserve(sequence.tasks.size());
  for (Range tasks; tasks.end < count; tasks.begin = tasks.end) {
    const int32_t partition = unit_of(tasks.begin).partition;
    while (tasks.end < count && unit_of(tasks.end).partition == partition) ++tasks.end;
    if (partition >= 0) partitions_.push_back({partition, tasks, list_fetches(problem, sequence, tasks)});
  }
}

Homes TaskList::homes_of(const Unit& unit) const {
  return {sequence_.homes[unit.inputs().front().buffer], sequence_.homes[unit.inputs().back().buffer],
          sequence_.homes[unit.step.ofm.buffer]};
}

const BlockChoice& TaskList::price_of(int32_t task, bool buffered) {
  const int32_t unit = sequence_.tasks[task].stripe.unit;
  std::optional<BlockChoice>& price = prices_[unit][buffered ? 1 : 0];
  if (price) return *price;
  const Homes homes = homes_of(unit_of(task));
  const auto fast = [&](const Home& home) {
    return home.region == staging_region(problem_.target) || home.region == Region::Constants;
  };
  return price.emplace(problem_.prices.of(unit, sequence_.stripe_rows[unit],
                                          {{fast(homes[0]), fast(homes[1]), fast(homes[2])}, buffered}));
}

Operations TaskList::operations(int32_t task, std::optional<int64_t> weight_buffer) {
  const auto& [stripe, slice] = sequence_.tasks[task];
  Operations ops = operations_for(problem_.workload, stripe, homes_of(unit_of(task)));
  npu::KernelOperation& op = ops.front();
  if (slice != nullptr) {
    slice->attach(op, weight_buffer ? staging_region(problem_.target) : Region::Constants,
                  weight_buffer.value_or(slice->bytes.offset));
    op.blocks = problem_.constants.encoding(stripe.unit)->traversal.blocks();
  }
  const BlockChoice& choice = price_of(task, weight_buffer.has_value());
  op.blocks.micro_block = choice.micro_block;
  const std::optional<npu::BlockConfig> blocks = npu::configure_block(*problem_.target.accelerator, op, choice.block);
  ensure(blocks.has_value(), "a block that fits a stripe fits the shorter ones");
  for (npu::KernelOperation& member : ops)
    member.blocks = {
        .block = choice.block, .accumulator_bits = blocks->accumulator_bits, .micro_block = choice.micro_block};
  op.blocks = *blocks;
  return ops;
}

std::span<const timing::OperationCost> TaskList::costs(int32_t task, bool buffered) {
  int32_t& first = known_[task].first_cost[buffered ? 1 : 0];
  if (first < 0) {
    first = static_cast<int32_t>(costs_.size());
    for (const npu::KernelOperation& op : operations(task, buffered ? std::optional<int64_t>(0) : std::nullopt)) {
      costs_.push_back(timing::cost_of(op, problem_.target));
    }
  }
  return std::span(costs_).subspan(first, std::max<size_t>(1, unit_of(task).chain.size()));
}

BlockedStripe TaskList::blocked(int32_t task, bool buffered) {
  const Stripe& stripe = sequence_.tasks[task].stripe;
  const Encoding* encoding = problem_.constants.encoding(stripe.unit);
  // A U85's sum has no weights to say how large its slices are. Fewer, larger jobs are the safe guess.
  return {stripe, price_of(task, buffered).block,
          npu::slice_depth(*problem_.target.accelerator, unit_of(task).step.ifm.type,
                           encoding != nullptr ? encoding->traversal.blocks() : npu::BlockConfig{})};
}

int TaskList::block_dependency(int32_t task, bool previous_buffered, bool buffered) {
  int8_t& dependency = known_[task].dependency[previous_buffered ? 1 : 0][buffered ? 1 : 0];
  if (dependency >= 0) return dependency;
  // Without a table of its own it would overwrite the one that the operation before is still using.
  const bool spoils_table = npu::tables_are_volatile(*problem_.target.accelerator) &&
                            unit_of(task).step.table.empty() && !unit_of(task - 1).step.table.empty();
  if (spoils_table) return dependency = 0;
  return dependency = static_cast<int8_t>(schedule::block_dependency(
             problem_.workload, blocked(task - 1, previous_buffered), blocked(task, buffered)));
}

}  // namespace telltale::schedule
