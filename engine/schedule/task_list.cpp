#include "engine/schedule/task_list.hpp"

#include <algorithm>

#include "engine/base/numeric.hpp"
#include "engine/npu/blocks.hpp"

namespace telltale::schedule {

TaskList::TaskList(const Problem& problem, const Sequence& sequence)
    : problem_(problem), sequence_(sequence), choices_(problem.workload.ops.size()), known_(sequence.tasks.size()) {
  const auto count = static_cast<int32_t>(sequence.tasks.size());
  costs_.reserve(sequence.tasks.size());
  for (Range tasks; tasks.end < count; tasks.begin = tasks.end) {
    const int32_t partition = op_of(tasks.begin).partition;
    while (tasks.end < count && op_of(tasks.end).partition == partition) ++tasks.end;
    if (partition >= 0) partitions_.push_back({partition, tasks, list_fetches(problem, sequence, tasks)});
  }

  const Region staging = staging_region(problem.target);
  // Each phase slows the search for space down, so small steps are not followed.
  constexpr int64_t steps_in_a_life = 6;
  for (size_t buffer = 0; buffer < sequence.live_ranges.size(); ++buffer) {
    const LiveRange& range = sequence.live_ranges[buffer];
    if (sequence.owns_bytes_in(buffer, staging)) append_phases(range, range.size / steps_in_a_life, sram_phases_);
  }
  std::ranges::stable_sort(sram_phases_, {}, &Phase::first);
  for (int32_t task = 0; task < count; ++task) {
    for (size_t operand = 0; op_of(task).on_npu() && operand < operand_count; ++operand) {
      const size_t buffer = map_of(op_of(task), operand).buffer;
      const Address& address = sequence.addresses[buffer];
      const Span bytes =
          address.rolling_rows != 0 ? Span{0, sequence.life_of(buffer).size} : sequence.tasks[task].reach[operand];
      if (address.region == staging)
        known_[task].footprint.sram[operand] = {address.offset + bytes.begin, bytes.size()};
    }
  }
}

Addresses TaskList::addresses_of(const ScheduledOp& op) const {
  return {sequence_.addresses[op.inputs().front().buffer], sequence_.addresses[op.inputs().back().buffer],
          sequence_.addresses[op.step.ofm.buffer]};
}

const BlockChoice& TaskList::choice_of(int32_t task, bool buffered) {
  const int32_t op = sequence_.tasks[task].stripe.op;
  std::optional<BlockChoice>& choice = choices_[op][buffered ? 1 : 0];
  if (choice) return *choice;
  const Addresses addresses = addresses_of(op_of(task));
  const auto fast = [&](const Address& address) {
    return address.region == staging_region(problem_.target) || address.region == Region::Constants;
  };
  return choice.emplace(problem_.cost_cache.of(
      op, sequence_.tasks[task].full_rows, {{fast(addresses[0]), fast(addresses[1]), fast(addresses[2])}, buffered}));
}

Operations TaskList::operations(int32_t task, std::optional<int64_t> weight_buffer) {
  const Stripe& stripe = sequence_.tasks[task].stripe;
  const WeightSlice* slice = sequence_.tasks[task].slice;
  Operations members = operations_for(problem_.workload, stripe, addresses_of(op_of(task)));
  npu::KernelOperation& operation = members.front();
  if (slice != nullptr) {
    slice->attach(operation, weight_buffer ? staging_region(problem_.target) : Region::Constants,
                  weight_buffer.value_or(slice->bytes.offset));
    operation.blocks = problem_.constants.encoding(stripe.op)->traversal.blocks();
  }
  const BlockChoice& choice = choice_of(task, weight_buffer.has_value());
  operation.blocks.micro_block = choice.micro_block;
  const std::optional<npu::BlockConfig> blocks =
      npu::configure_block(*problem_.target.accelerator, operation, choice.block);
  ensure(blocks.has_value(), "a block that fits a stripe fits the shorter ones");
  for (npu::KernelOperation& member : members)
    member.blocks = {
        .block = choice.block, .accumulator_bits = blocks->accumulator_bits, .micro_block = choice.micro_block};
  operation.blocks = *blocks;
  return members;
}

void TaskList::reserve_costs(int32_t task, bool buffered) {
  known_[task].first_cost[buffered ? 1 : 0] = static_cast<int32_t>(costs_.size());
  costs_.resize(costs_.size() + std::max<size_t>(1, op_of(task).chain.size()));
}

void TaskList::fill_in_costs(int32_t task, bool buffered) {
  int32_t place = known_[task].first_cost[buffered ? 1 : 0];
  for (const npu::KernelOperation& operation : operations(task, buffered ? std::optional<int64_t>(0) : std::nullopt))
    costs_[place++] = {timing::cost_of(operation, problem_.target), timing::register_values(operation)};
}

std::span<const TimedOperation> TaskList::costs(int32_t task, bool buffered) {
  const int32_t& first = known_[task].first_cost[buffered ? 1 : 0];
  if (first < 0) {
    reserve_costs(task, buffered);
    fill_in_costs(task, buffered);
  }
  return std::span(costs_).subspan(first, std::max<size_t>(1, op_of(task).chain.size()));
}

void TaskList::work_ahead(const Job& job) {
  const auto is_settled = [&](int32_t task) {
    const ScheduledOp& op = op_of(task);
    return op.on_npu() && !is_transfer(op.step.arithmetic.kernel) && sequence_.tasks[task].slice == nullptr;
  };
  // The threads then only read what they share.
  std::vector<int32_t> settled;
  for (int32_t task = 0; task < std::ssize(known_); ++task) {
    if (!is_settled(task)) continue;
    choice_of(task, false);
    reserve_costs(task, false);
    settled.push_back(task);
  }
  constexpr size_t batch = 256;
  parallel_for(job, divide_up(settled.size(), batch), [&](size_t index) {
    for (const int32_t task :
         std::span(settled).subspan(index * batch, std::min(batch, settled.size() - index * batch))) {
      fill_in_costs(task, false);
      if (task > 0 && is_settled(task - 1)) block_dependency(task, false, false);
    }
  });
}

BlockedStripe TaskList::blocked(int32_t task, bool buffered) {
  const Stripe& stripe = sequence_.tasks[task].stripe;
  const Encoding* encoding = problem_.constants.encoding(stripe.op);
  // A U85's sum has no weights to say how large its slices are. Fewer, larger jobs are the safe guess.
  return {stripe, choice_of(task, buffered).block,
          npu::slice_depth(*problem_.target.accelerator, op_of(task).step.ifm.type,
                           encoding != nullptr ? encoding->traversal.blocks() : npu::BlockConfig{})};
}

int TaskList::block_dependency(int32_t task, bool previous_buffered, bool buffered) {
  int8_t& dependency = known_[task].dependency[previous_buffered ? 1 : 0][buffered ? 1 : 0];
  if (dependency >= 0) return dependency;
  // Without a table of its own it would overwrite the one that the operation before is still using.
  const bool spoils_table = npu::tables_are_volatile(*problem_.target.accelerator) && op_of(task).step.table.empty() &&
                            !op_of(task - 1).step.table.empty();
  if (spoils_table) return dependency = 0;
  return dependency = static_cast<int8_t>(
             schedule::block_dependency(problem_.workload, problem_.target.accelerator->can,
                                        blocked(task - 1, previous_buffered), blocked(task, buffered)));
}

}  // namespace telltale::schedule
