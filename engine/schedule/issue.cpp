#include "engine/schedule/issue.hpp"

#include <algorithm>

#include "engine/npu/blocks.hpp"
#include "engine/schedule/block_dependency.hpp"
#include "engine/schedule/fetches.hpp"
#include "engine/schedule/stream.hpp"

namespace telltale::schedule {
namespace {

constexpr int64_t nowhere = -1;
/// Bounds the work of each search for room.
constexpr size_t most_fetches_ahead = 96;

class PartitionIssuer {
 public:
  PartitionIssuer(const Problem& problem, const Sequence& sequence, Range tasks, SpareSram& spare, Issued& issued,
                  PartitionCode* code)
      : problem_(problem),
        workload_(problem.workload),
        sequence_(sequence),
        tasks_(tasks),
        spare_(spare),
        issued_(issued),
        keep_(code != nullptr),
        staging_(staging_region(problem.target)),
        stream_(problem.target, code),
        list_(list_fetches(problem, sequence, tasks)),
        addresses_(list_.fetches.size(), nowhere) {}

  double run() {
    for (int32_t task = tasks_.begin; task < tasks_.end; ++task) {
      for (; due_ < list_.fetches.size() && list_.fetches[due_].first <= task; ++due_) {
        if (due_ == next_) fetch_now(task);
      }
      while (next_ < std::min(list_.fetches.size(), due_ + most_fetches_ahead) && task >= retry_at_ &&
             fetch_ahead(task))
        ++next_;
      add_operation(task);
    }
    return stream_.timeline().end();
  }

 private:
  struct Transfer {
    npu::DmaTransfer command;
    Footprint footprint;
  };

  int32_t weights_of(int32_t task) const { return list_.weights[task - tasks_.begin]; }
  const Unit& unit_of(int32_t task) const { return workload_.units[sequence_.tasks[task].stripe.unit]; }

  Homes homes_of(const Unit& unit) const {
    return {sequence_.homes[unit.inputs().front().buffer], sequence_.homes[unit.inputs().back().buffer],
            sequence_.homes[unit.step.ofm.buffer]};
  }

  BlockChoice price_of(int32_t task, bool weights_in_sram) const {
    const int32_t unit = sequence_.tasks[task].stripe.unit;
    const Homes homes = homes_of(workload_.units[unit]);
    const auto fast = [&](const Home& home) { return home.region == staging_ || home.region == Region::Constants; };
    return problem_.prices.of(unit, sequence_.stripe_rows[unit],
                              {{fast(homes[0]), fast(homes[1]), fast(homes[2])}, weights_in_sram});
  }

  /// Space that was last used longer ago needs a shorter wait, or none. `least_age` is in tasks.
  std::optional<Transfer> place_fetch(const Fetch& fetch, int32_t task, int32_t least_age) {
    constexpr int constants = static_cast<int>(Region::Constants);
    if (fetch.slot >= 0) {
      if (fetch.earliest > task) return std::nullopt;
      return Transfer{{constants, fetch.source.offset, std::nullopt,
                       npu::table_address(*problem_.target.accelerator, fetch.slot), fetch.source.length},
                      {.table_slots = slots_of(fetch)}};
    }
    for (int32_t age = 2; age >= least_age; --age) {
      const std::optional<int64_t> address =
          spare_.find(fetch.source.length, std::max(tasks_.begin, task - age), fetch.last);
      if (!address) continue;
      return Transfer{{constants, fetch.source.offset, static_cast<int>(staging_), *address, fetch.source.length},
                      {{{{*address, fetch.source.length}}}}};
    }
    return std::nullopt;
  }

  void start(const Transfer& transfer, size_t index, int32_t task) {
    const Fetch& fetch = list_.fetches[index];
    stream_.add(transfer.command, transfer.footprint, {.op = unit_of(fetch.first).step.origin});
    addresses_[index] = transfer.command.destination;
    if (fetch.slot >= 0) return;
    const Box box{task, fetch.last, fetch.source.length, addresses_[index]};
    spare_.take(box);
    issued_.sram_bytes = std::max(issued_.sram_bytes, box.end());
    if (keep_) issued_.weight_buffers.push_back({box, sequence_.tasks[fetch.first].stripe.unit});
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
          static_cast<double>(sequence_.tasks[task].stripe.channels.size()) / unit_of(task).step.ofm.shape.depth;
      const double arrival =
          stream_.time_after(transfer->command, transfer->footprint) +
          static_cast<double>(fetch.source.length) / target.bytes_per_cycle(target.memory_of(Region::Constants));
      const double idle = arrival - stream_.timeline().kernels_end();
      if (idle > 0 && idle >= share * (price_of(task, false).cycles - price_of(task, true).cycles)) return;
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
    const double head_start = 4.0 * problem_.target.memory_of(Region::Cache).read_latency;
    const double deadline =
        std::max(stream_.timeline().kernels_end() - head_start, stream_.arrival_of(footprint_of(task)));
    if (stream_.time_after(transfer->command, transfer->footprint) > deadline) return false;
    start(*transfer, next_, task);
    return true;
  }

  Footprint footprint_of(int32_t task) const {
    const Unit& unit = unit_of(task);
    Footprint footprint;
    const std::array stores{unit.inputs().front().buffer, unit.inputs().back().buffer, unit.step.ofm.buffer};
    for (size_t map = 0; map < stores.size(); ++map) {
      const Box& life = sequence_.lives[stores[map]];
      if (sequence_.homes[stores[map]].region == staging_) footprint.sram[map] = {life.address, life.size};
    }
    if (const int32_t weights = weights_of(task); weights >= 0 && addresses_[weights] != nowhere) {
      footprint.sram.back() = {addresses_[weights], list_.fetches[weights].source.length};
    }
    const int32_t table = list_.tables[task - tasks_.begin];
    footprint.table_slots = table >= 0                                               ? slots_of(list_.fetches[table])
                            : npu::tables_are_volatile(*problem_.target.accelerator) ? ~0U
                                                                                     : 0;
    return footprint;
  }

  void add_operation(int32_t index) {
    const Task& task = sequence_.tasks[index];
    const Unit& unit = unit_of(index);
    if (is_transfer(unit.step.arithmetic.kernel)) {
      previous_.reset();
      return stream_.add_alone(transfer_for(unit, homes_of(unit)), {.op = unit.step.origin});
    }
    const Accelerator& accelerator = *problem_.target.accelerator;
    Operations ops = operations_for(workload_, task.stripe, homes_of(unit));
    npu::KernelOperation& op = ops.front();
    const bool buffered = weights_of(index) >= 0 && addresses_[weights_of(index)] != nowhere;
    if (task.slice != nullptr) {
      task.slice->attach(op, buffered ? staging_ : Region::Constants,
                         buffered ? addresses_[weights_of(index)] : task.slice->bytes.offset);
      op.blocks = problem_.constants.encoding(task.stripe.unit)->traversal.blocks();
    }
    const BlockChoice choice = price_of(index, buffered);
    op.blocks.micro_block = choice.micro_block;
    const std::optional<npu::BlockConfig> blocks = npu::configure_block(accelerator, op, choice.block);
    ensure(blocks.has_value(), "a block that fits a stripe fits the shorter ones");
    op.blocks = *blocks;
    const int32_t table = list_.tables[index - tasks_.begin];
    std::array<CommandOrigin, 4> origins;
    for (size_t member = 0; member < ops.size(); ++member) {
      if (member > 0) ops[member].blocks = {.block = choice.block, .micro_block = choice.micro_block};
      if (ops[member].arithmetic.output.function != npu::Function::None && table >= 0)
        ops[member].table_slot = list_.fetches[table].slot;
      origins[member].op = unit.chain.empty() ? unit.step.origin : unit.chain[member].origin;
    }
    // Without a table of its own it would overwrite the one that the operation before is still using.
    const bool spoils_table =
        npu::tables_are_volatile(accelerator) && table < 0 && previous_ && !unit_of(index - 1).step.table.empty();
    // Fewer, larger jobs are the safe guess where the size of a slice is not known.
    const bool sums = op.arithmetic.family == Family::U85 && op.arithmetic.kernel == npu::Kernel::ReduceSum;
    const BlockedStripe blocked{task.stripe, choice.block,
                                sums ? 64 : npu::slice_depth(accelerator, op.ifm.type, op.blocks)};
    op.block_dependency = previous_ && !spoils_table ? block_dependency(workload_, *previous_, blocked) : 0;
    previous_ = blocked;
    const lower::TensorPart& part = unit.step.part;
    CommandOrigin& last = origins[ops.size() - 1];
    last = {last.op,       {},
            part.tensor,   part.offset + task.stripe.rows.begin * part.stride_y + task.stripe.channels.begin,
            part.stride_y, part.stride_x};
    stream_.add(ops, footprint_of(index), origins);
  }

  const Problem& problem_;
  const Workload& workload_;
  const Sequence& sequence_;
  Range tasks_;
  SpareSram& spare_;
  Issued& issued_;
  bool keep_;
  Region staging_;
  Stream stream_;
  FetchList list_;
  std::vector<int64_t> addresses_;
  /// The first fetch that is neither issued nor given up, and the first that no task so far has needed.
  size_t next_ = 0;
  size_t due_ = 0;
  /// Before this task there will be no room for the next fetch.
  int32_t retry_at_ = 0;
  std::optional<BlockedStripe> previous_;
};

}  // namespace

Issued issue(const Problem& problem, const Sequence& sequence, int64_t room, bool keep_commands) {
  Issued issued{.sram_bytes = sequence.sram_bytes};
  if (keep_commands) issued.code.resize(problem.workload.partitions);
  SpareSram spare(sequence.sram_boxes, std::max(room, sequence.sram_bytes));
  const auto count = static_cast<int32_t>(sequence.tasks.size());
  const auto partition_of = [&](int32_t task) {
    return problem.workload.units[sequence.tasks[task].stripe.unit].partition;
  };
  for (Range tasks; tasks.end < count; tasks.begin = tasks.end) {
    const int32_t partition = partition_of(tasks.begin);
    while (tasks.end < count && partition_of(tasks.end) == partition) ++tasks.end;
    if (partition >= 0)
      issued.cycles +=
          PartitionIssuer(problem, sequence, tasks, spare, issued, keep_commands ? &issued.code[partition] : nullptr)
              .run();
  }
  return issued;
}

}  // namespace telltale::schedule
