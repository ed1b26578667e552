#include "engine/simulate/chains.hpp"

#include <algorithm>
#include <utility>

namespace telltale::simulate {
namespace {

constexpr size_t most_members = 4;
constexpr int most_loads = 3;
constexpr int buffers = 3;

int loads_of(const KernelOperation& op) { return (loads_first(op) ? 1 : 0) + (loads_second(op) ? 1 : 0); }

}  // namespace

void ChainCheck::pass(const npu::Command& command, Findings& findings) {
  const auto* wait = std::get_if<npu::Wait>(&command);
  const bool allowed =
      std::holds_alternative<KernelOperation>(command) || (wait != nullptr && wait->queue == npu::Wait::Queue::Dma);
  if (allowed || open_.members.empty()) return;
  findings.report("chain.interrupted",
                  text("engine", "Only register writes and DMA_WAIT may come between the members of a chain."));
}

void ChainCheck::interrupt(Findings& findings) {
  if (!open_.members.empty()) findings.report("chain.unfinished", text("engine", "A chain has no last member."));
  abandon();
}

void ChainCheck::abandon() {
  open_ = {};
  previous_ = nullptr;
}

void ChainCheck::check_chained_input(const npu::FeatureMap& map, const npu::Operand& operand,
                                     Findings& findings) const {
  if (!map.chained()) return;
  const auto writer = std::find_if(open_.members.rbegin(), open_.members.rend(),
                                   [&](const KernelOperation* member) { return member->ofm.region == map.region; });
  if (writer != open_.members.rend() && bits_of((*writer)->ofm.type) == bits_of(map.type) && !operand.broadcasts())
    return;
  findings.reject("chain.input",
                  text("engine", "Chain buffer {buffer} does not hold a whole map of this type.")(map.region));
}

void ChainCheck::check_accumulators(const KernelOperation& op, Findings& findings) const {
  const bool keeps = op.arithmetic.start == npu::AccumulatorStart::Kept;
  if (!keeps && op.ofm.storage != npu::Storage::None) return;
  const bool continues = previous_ != nullptr && has_window(previous_->arithmetic.kernel) &&
                         block_count(*previous_) == 1 && previous_->shape == op.shape &&
                         previous_->blocks.micro_block == op.blocks.micro_block &&
                         previous_->blocks.accumulator_bits == op.blocks.accumulator_bits;
  if (block_count(op) == 1 && (!keeps || continues)) return;
  findings.reject("accumulators.kept",
                  text("engine", "Accumulators can only be kept from one single block to another of the same shape."));
}

void ChainCheck::check(const KernelOperation& op, Findings& findings) const {
  check_accumulators(op, findings);
  check_chained_input(op.ifm, op.arithmetic.first, findings);
  check_chained_input(op.ifm2, op.arithmetic.second, findings);
  if (open_.members.empty() && !op.ofm.chained()) return;
  const Kernel kernel = op.arithmetic.kernel;
  const KernelOperation& first = open_.members.empty() ? op : *open_.members.front();
  if (!is_elementwise(kernel) && (&first != &op || !has_window(kernel) || kernel == Kernel::Accumulators)) {
    findings.reject("chain.member", text("engine", "This operation cannot take this place in a chain."));
  }
  if (op.shape != first.shape || op.blocks.block != first.blocks.block ||
      op.blocks.micro_block != first.blocks.micro_block) {
    findings.reject("chain.shape",
                    text("engine", "The members of a chain must have one shape, block and micro-block."));
  }
  int loads = loads_of(op);
  for (const KernelOperation* member : open_.members) loads += loads_of(*member);
  if (open_.members.size() >= most_members || loads > most_loads || (op.ofm.chained() && op.ofm.region >= buffers)) {
    findings.reject("chain.length", text("engine", "A chain may have 4 members, 3 buffers and 3 inputs from memory."));
  }
}

std::optional<Chain> ChainCheck::add(const KernelOperation& op, Accesses accesses, Findings& findings) {
  previous_ = &op;
  for (const KernelOperation* member : open_.members) {
    if (!accesses.output.meets(open_.accesses.inputs) || !overlaps_with_a_shift(*member, op, bases_, accesses.output))
      continue;
    findings.report("overlap.input", shifted_overlap);
  }
  if (accesses.output.meets(open_.accesses.parameters)) {
    findings.report("overlap.parameters",
                    text("engine", "The output overwrites the operation's own weights or scales."));
  }
  if (open_.members.empty()) {
    open_.accesses = std::move(accesses);
  } else {
    open_.accesses.add(accesses);
  }
  open_.members.push_back(&op);
  if (op.ofm.chained()) return std::nullopt;
  return std::exchange(open_, {});
}

}  // namespace telltale::simulate
