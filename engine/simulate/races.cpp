#include "engine/simulate/races.hpp"

#include <algorithm>

#include "engine/base/numeric.hpp"
#include "engine/simulate/precedent.hpp"
#include "engine/simulate/rules.hpp"

namespace telltale::simulate {
namespace {

constexpr size_t kernels_in_flight = 2;
/// Keeps a long run of DMAs without a wait from taking quadratic time.
constexpr size_t most_pushed_out = 256;

/// The sources leave open which blocks make jobs when their input is already in the NPU.
enum class JobCount : uint8_t { EveryBlock, FirstBlockInDepth };

template <typename Queue>
void keep_newest(Queue& queue, size_t count) {
  while (queue.size() > count) queue.pop_front();
}

/// All that one position reads fits the two input buffers, so it stays there for every block in depth.
bool keeps_its_window(const KernelOperation& op) {
  const auto sub_kernels = [](const Axis& axis) { return divide_up(axis.taps, 8 / axis.dilation); };
  const int64_t slices = divide_up<int64_t>(op.ifm_depth, slice_depth(op));
  return mixes_channels(op.arithmetic.kernel) && slices * sub_kernels(vertical(op)) * sub_kernels(horizontal(op)) <= 2;
}

/// A job is a block, or for an operation that mixes channels one slice of a block's input.
Footprint job_inputs(const KernelOperation& op, const RegionBases& bases, int64_t job, JobCount count) {
  const bool sliced = mixes_channels(op.arithmetic.kernel);
  const int64_t slice = slice_depth(op);
  const int64_t slices = sliced ? divide_up<int64_t>(op.ifm_depth, slice) : 1;
  const bool skips = count == JobCount::FirstBlockInDepth && keeps_its_window(op);
  const int64_t block = job / slices * (skips ? divide_up(op.shape.depth, op.blocks.block.depth) : 1);
  if (block >= block_count(op)) return {};
  const Box output = block_at(op, block);
  Box input = first_input_for(op, output);
  // The U85 goes back through the slices in every other block of channels.
  const bool backwards = is_u85(op) && output.channels.begin / op.blocks.block.depth % 2 == 1;
  const int64_t first = (backwards ? slices - 1 - job % slices : job % slices) * slice;
  if (sliced) input.channels = {first, std::min<int64_t>(op.ifm_depth, first + slice)};
  return inputs_for(op, bases, input, output);
}

/// The least i + j for which job i reads block j of `previous`, counted from its last, if that is below `asked`.
int64_t safe_dependency(const KernelOperation& previous, const KernelOperation& op, const RegionBases& bases,
                        int64_t asked, JobCount count) {
  if (previous.arithmetic.rearranges()) return 0;
  const int64_t blocks = block_count(previous);
  std::vector<Footprint> last_blocks;
  for (int64_t back = 0; back < std::min(asked, blocks); ++back) {
    last_blocks.emplace_back(previous.ofm, bases[previous.ofm.region], block_at(previous, blocks - 1 - back));
  }
  int64_t safe = asked;
  for (int64_t job = 0; job < safe; ++job) {
    const Footprint inputs = job_inputs(op, bases, job, count);
    for (int64_t back = 0; job + back < safe && back < std::ssize(last_blocks); ++back) {
      if (inputs.meets(last_blocks[back])) safe = job + back;
    }
  }
  return safe;
}

}  // namespace

void RaceDetector::issue(std::span<const KernelOperation* const> members, int64_t offset, Accesses accesses,
                         Findings& findings, Findings& notes) {
  keep_newest(kernels_, kernels_in_flight - 1);
  for (size_t newer = 0; newer < transfers_.size(); ++newer) {
    const Unfinished& transfer = transfers_[transfers_.size() - 1 - newer];
    if (!accesses.conflicts_with(transfer.accesses)) continue;
    findings.report(
        "race.dma-wait",
        text("engine", "The operation can collide with the DMA at byte {offset}: it needs DMA_WAIT {count}.")(
            transfer.offset, newer));
  }
  if (std::ranges::any_of(pushed_out_, [&](const Unfinished& dma) { return accesses.conflicts_with(dma.accesses); })) {
    note_no_precedent(notes, "precedent.dma-wait", text("engine", "a full DMA queue in place of a DMA_WAIT"));
  }
  if (!kernels_.empty()) check_against_previous(members, accesses, findings, notes);
  for (const KernelOperation* member : members) check_table(*member, findings);
  kernels_.push_back({members.back(), offset, std::move(accesses)});
}

void RaceDetector::check_against_previous(std::span<const KernelOperation* const> members, const Accesses& accesses,
                                          Findings& findings, Findings& notes) const {
  const Unfinished& previous = kernels_.back();
  if (previous.accesses.output.meets(accesses.parameters)) {
    findings.report(
        "race.parameters",
        text("engine", "The operation before may still be writing these weights or scales: they need KERNEL_WAIT 0."));
  }
  const KernelOperation& op = *members.front();
  const auto largest_safe = [&](JobCount count) -> int64_t {
    if (uses_table(*previous.op) && destroys_tables(accelerator_, op)) return 0;
    int64_t safe = op.block_dependency;
    if (!previous.accesses.output.meets(accesses.inputs)) return safe;
    for (const KernelOperation* member : members) safe = safe_dependency(*previous.op, *member, bases_, safe, count);
    return safe;
  };
  if (const int64_t safe = largest_safe(JobCount::EveryBlock); safe < op.block_dependency) {
    findings.report("race.block-dependency",
                    text("engine", "BLOCKDEP is {actual}, but after the operation before only {safe} is safe.")(
                        op.block_dependency, safe));
  } else if (keeps_its_window(op) && largest_safe(JobCount::FirstBlockInDepth) < op.block_dependency) {
    note_no_precedent(notes, "precedent.job-counting",
                      text("engine", "a BLOCKDEP that is safe only if every block in depth makes a job"));
  }
}

void RaceDetector::check_table(const KernelOperation& op, Findings& findings) {
  if (destroys_tables(accelerator_, op)) loaded_.reset();
  if (!uses_table(op)) return;
  for (int64_t byte = table_bytes(op).begin; byte < table_bytes(op).end; ++byte) {
    if (loaded_[byte]) continue;
    if (ever_loaded_[byte]) {
      return findings.report(
          "table.destroyed",
          text("engine", "An operation without a LUT has overwritten slot {slot}.")(byte / table_slot_bytes));
    }
    return findings.report("table.not-loaded",
                           text("engine", "This stream has not loaded LUT slot {slot}.")(byte / table_slot_bytes));
  }
}

void RaceDetector::issue_transfer(int64_t offset, Accesses accesses, Findings& findings) {
  if (std::ssize(transfers_) == accelerator_.dmas_in_flight()) {
    pushed_out_.push_back(std::move(transfers_.front()));
    transfers_.pop_front();
    keep_newest(pushed_out_, most_pushed_out);
  }
  // Copying bytes onto themselves changes nothing, and Arm's compiler does it.
  if (accesses.output.meets(accesses.parameters) ||
      (accesses.output.meets(accesses.inputs) && accesses.output.runs()[0].begin != accesses.inputs.runs()[0].begin)) {
    findings.report("dma.overlap", text("engine", "The DMA's source and destination overlap."));
  }
  for (size_t newer = 0; newer < kernels_.size(); ++newer) {
    const Unfinished& kernel = kernels_[kernels_.size() - 1 - newer];
    if (!accesses.conflicts_with(kernel.accesses)) continue;
    findings.report(
        "race.kernel-wait",
        text("engine", "The DMA can collide with the operation at byte {offset}: it needs KERNEL_WAIT {count}.")(
            kernel.offset, newer));
  }
  for (const Unfinished& transfer : transfers_) {
    if (!accesses.conflicts_with(transfer.accesses)) continue;
    findings.report(
        "race.dma-order",
        text("engine", "The DMA can collide with the DMA at byte {offset}: it needs DMA_WAIT 0.")(transfer.offset));
  }
  for (const Span run : accesses.tables_written.runs()) {
    for (int64_t byte = run.begin; byte < run.end; ++byte) loaded_.set(byte);
  }
  ever_loaded_ |= loaded_;
  transfers_.push_back({nullptr, offset, std::move(accesses)});
}

void RaceDetector::branch(Findings& findings) const {
  if (kernels_.empty() && transfers_.empty()) return;
  findings.report("race.branch", text("engine", "A branch needs KERNEL_WAIT 0 and DMA_WAIT 0 before it."));
}

void RaceDetector::wait(const npu::Wait& wait, Findings& findings) {
  if (wait.queue == npu::Wait::Queue::Kernel) return keep_newest(kernels_, wait.unfinished);
  if (wait.unfinished >= accelerator_.dmas_in_flight()) {
    findings.report("dma.wait-count",
                    text("engine", "The {accelerator} has no DMA_WAIT {count}.")(accelerator_.title, wait.unfinished));
  }
  keep_newest(transfers_, wait.unfinished);
  pushed_out_.clear();
}

}  // namespace telltale::simulate
