#include "engine/schedule/issue.hpp"

#include <algorithm>
#include <cmath>

#include "engine/npu/blocks.hpp"
#include "engine/schedule/stream.hpp"

namespace telltale::schedule {
namespace {

constexpr int64_t nowhere = -1;
/// Bounds the work of each search for space.
constexpr size_t most_fetches_ahead = 96;
/// An operation is issued this many read latencies before the one ahead of it ends, so that the two can overlap.
constexpr double latencies_of_head_start = 4;

class PartitionIssuer {
 public:
  PartitionIssuer(TaskList& all, const TaskList::Partition& partition, SpareSram& spare, Issued& issued,
                  PartitionCode* code)
      : all_(all),
        problem_(all.problem()),
        sequence_(all.sequence()),
        tasks_(partition.tasks),
        spare_(spare),
        issued_(issued),
        code_(code),
        staging_(staging_region(problem_.target)),
        stream_(problem_.target, code),
        list_(partition.fetches),
        addresses_(list_.fetches.size(), nowhere) {}

  void run() {
    if (code_ != nullptr) {
      // Commands are large. A fetch brings up to two waits with it.
      const size_t most = tasks_.size() + 3 * list_.fetches.size();
      code_->commands.reserve(most);
      code_->origins.reserve(most);
    }
    for (int32_t task = tasks_.begin; task < tasks_.end; ++task) {
      for (; due_ < list_.fetches.size() && list_.fetches[due_].first <= task; ++due_) {
        if (due_ == next_) fetch_now(task);
      }
      while (next_ < std::min(list_.fetches.size(), due_ + most_fetches_ahead) && task >= retry_at_ &&
             fetch_ahead(task))
        ++next_;
      add_operation(task);
    }
    issued_.cycles += stream_.timeline().end();
    issued_.estimate += std::llround(stream_.full_timeline().end());
  }

 private:
  struct Transfer {
    npu::DmaTransfer command;
    Footprint footprint;
  };

  int32_t weights_of(int32_t task) const { return list_.weights[task - tasks_.begin]; }
  const ScheduledOp& op_of(int32_t task) const { return all_.op_of(task); }

  /// Space that was last used longer ago needs a shorter wait, or none. `least_age` is in tasks.
  std::optional<Transfer> place_fetch(const Fetch& fetch, int32_t task, int32_t least_age) {
    constexpr int constants = static_cast<int>(Region::Constants);
    if (fetch.slot >= 0) {
      if (fetch.earliest > task) return std::nullopt;
      return Transfer{{constants, fetch.source.offset, std::nullopt,
                       npu::table_address(*problem_.target.accelerator, fetch.slot), fetch.source.length},
                      {.table_slots = slots_of(fetch)}};
    }
    for (int32_t age = longest_rest; age >= least_age; --age) {
      const std::optional<int64_t> address =
          spare_.find(fetch.source.length, std::max(tasks_.begin, task - age), fetch.last);
      if (!address) continue;
      // Rows that nothing reads are free at once, but no known stream has weights where the operation before writes.
      const Footprint bytes{{{{*address, fetch.source.length}}}};
      if (age == 0 && task > tasks_.begin && bytes.meets({{all_.footprint_of(task - 1).sram[output_operand]}})) break;
      return Transfer{{constants, fetch.source.offset, static_cast<int>(staging_), *address, fetch.source.length},
                      bytes};
    }
    return std::nullopt;
  }

  void start(const Transfer& transfer, size_t index, int32_t task) {
    const Fetch& fetch = list_.fetches[index];
    stream_.add(transfer.command, transfer.footprint, {.op = op_of(fetch.first).step.origin});
    addresses_[index] = transfer.command.destination;
    if (fetch.slot >= 0) return;
    const LiveRange range{task, fetch.last, fetch.source.length, addresses_[index]};
    spare_.take({range.first, range.last, range.address, range.end()});
    issued_.sram_bytes = std::max(issued_.sram_bytes, range.end());
    if (code_ != nullptr) issued_.weight_buffers.push_back({range, sequence_.tasks[fetch.first].stripe.op});
  }

  /// The task needs the next fetch. Weights are only worth waiting for if reading them in place would be slower.
  void fetch_now(int32_t task) {
    const size_t index = next_++;
    const Fetch& fetch = list_.fetches[index];
    retry_at_ = 0;
    const std::optional<Transfer> transfer = place_fetch(fetch, task, 0);
    if (!transfer) return;
    if (fetch.slot < 0 && fetch.first == fetch.last) {
      const Target& target = problem_.target;
      const double share =
          static_cast<double>(sequence_.tasks[task].stripe.channels.size()) / op_of(task).step.ofm.shape.depth;
      const double arrival =
          stream_.time_after(transfer->command, transfer->footprint) +
          static_cast<double>(fetch.source.length) / target.bytes_per_cycle(target.memory_of(Region::Constants));
      const double idle = arrival - stream_.timeline().kernels_end();
      if (idle > 0 && idle >= share * (all_.choice_of(task, false).cycles - all_.choice_of(task, true).cycles)) return;
    }
    start(*transfer, index, task);
  }

  /// Issues the next fetch before this task, unless the task would have to wait for that.
  bool fetch_ahead(int32_t task) {
    const Fetch& fetch = list_.fetches[next_];
    // The task's own reads of the constant memory would queue behind the transfer.
    if (weights_of(task) >= 0 && addresses_[weights_of(task)] == nowhere) return false;
    const std::optional<Transfer> transfer = place_fetch(fetch, task, 1);
    if (!transfer) {
      retry_at_ = fetch.slot >= 0 ? fetch.earliest : spare_.next_release(task - 1);
      return false;
    }
    const double head_start = latencies_of_head_start * problem_.target.memory_of(Region::Cache).read_latency;
    const double deadline =
        std::max(stream_.timeline().kernels_end() - head_start, stream_.arrival_of(footprint_of(task)));
    if (stream_.time_after(transfer->command, transfer->footprint) > deadline) return false;
    start(*transfer, next_, task);
    return true;
  }

  Footprint footprint_of(int32_t task) const {
    Footprint footprint = all_.footprint_of(task);
    if (const int32_t weights = weights_of(task); weights >= 0 && addresses_[weights] != nowhere) {
      footprint.sram.back() = {addresses_[weights], list_.fetches[weights].source.length};
    }
    const int32_t table = list_.tables[task - tasks_.begin];
    footprint.table_slots = table >= 0                                               ? slots_of(list_.fetches[table])
                            : npu::tables_are_volatile(*problem_.target.accelerator) ? ~0U
                                                                                     : 0;
    return footprint;
  }

  void add_operation(int32_t task) {
    const ScheduledOp& op = op_of(task);
    if (is_transfer(op.step.arithmetic.kernel)) {
      previous_buffered_.reset();
      return stream_.add_alone(transfer_for(op, all_.addresses_of(op)), {.op = op.step.origin});
    }
    const bool buffered = weights_of(task) >= 0 && addresses_[weights_of(task)] != nowhere;
    const int dependency = previous_buffered_ ? all_.block_dependency(task, *previous_buffered_, buffered) : 0;
    // BLOCKDEP guards only the feature maps.
    if (op.step.live_weights && previous_buffered_ && op_of(task - 1).step.ofm.buffer == op.step.ifm2.buffer)
      stream_.finish_kernels({.op = op.step.origin});
    previous_buffered_ = buffered;
    stream_.add(all_.costs(task, buffered), dependency, footprint_of(task), {.op = op.step.origin});
    if (code_ != nullptr)
      keep(task, all_.operations(task, buffered ? std::optional(addresses_[weights_of(task)]) : std::nullopt),
           dependency);
  }

  void keep(int32_t task, Operations members, int dependency) {
    const ScheduledOp& op = op_of(task);
    const int32_t table = list_.tables[task - tasks_.begin];
    issued_.blocks[task] = members.front().blocks.block;
    for (size_t member = 0; member < members.size(); ++member) {
      npu::KernelOperation& operation = members[member];
      operation.block_dependency = dependency;
      if (operation.arithmetic.output.function != npu::Function::None && table >= 0)
        operation.table_slot = list_.fetches[table].slot;
      code_->commands.emplace_back(operation);
      code_->origins.push_back({.op = op.chain.empty() ? op.step.origin : op.chain[member].origin});
    }
    const Stripe& stripe = sequence_.tasks[task].stripe;
    const lower::TensorPart& part = op.step.part;
    CommandOrigin& last = code_->origins.back();
    last = {last.op,       {},
            part.tensor,   part.offset + stripe.rows.begin * part.stride_y + stripe.channels.begin,
            part.stride_y, part.stride_x};
  }

  TaskList& all_;
  const Problem& problem_;
  const Sequence& sequence_;
  Range tasks_;
  SpareSram& spare_;
  Issued& issued_;
  PartitionCode* code_;
  Region staging_;
  Stream stream_;
  const FetchList& list_;
  std::vector<int64_t> addresses_;
  /// The first fetch that is neither issued nor given up, and the first that no task so far has needed.
  size_t next_ = 0;
  size_t due_ = 0;
  /// Before this task there will be no space for the next fetch.
  int32_t retry_at_ = 0;
  /// Of the operation before, if there is one.
  std::optional<bool> previous_buffered_;
};

}  // namespace

Issued issue(TaskList& tasks, int64_t budget, bool keep_commands) {
  const Sequence& sequence = tasks.sequence();
  Issued issued{.sram_bytes = sequence.sram_bytes};
  if (keep_commands) {
    issued.code.resize(tasks.problem().workload.partitions);
    issued.blocks.resize(sequence.tasks.size());
  }
  SpareSram spare(tasks.sram_phases(), std::max(budget, sequence.sram_bytes));
  for (const TaskList::Partition& partition : tasks.partitions()) {
    PartitionIssuer(tasks, partition, spare, issued, keep_commands ? &issued.code[partition.index] : nullptr).run();
  }
  issued.next_useful_budget = spare.budget_wanted();
  return issued;
}

}  // namespace telltale::schedule
