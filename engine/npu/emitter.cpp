#include "engine/npu/emitter.hpp"

#include <utility>

#include "engine/npu/dialect.hpp"

namespace telltale::npu {
namespace {

using M = Mnemonic;
using F = Field;

class Emitter {
 public:
  explicit Emitter(const Accelerator& accelerator)
      : accelerator_(accelerator), dialect_(dialect_of(accelerator)), out_(accelerator) {}

  EmittedStream run(std::span<const Command> commands) {
    std::vector<bool> is_target(commands.size() + 1);
    for (const Command& command : commands) {
      if (const auto* branch = std::get_if<Branch>(&command)) is_target.at(branch->target) = true;
    }
    EmittedStream stream;
    if (accelerator_.product == Product::U65) out_.put(M::ParallelMode, accelerator_.cores - 1);
    for (size_t index = 0; index < commands.size(); ++index) {
      const int64_t start = bytes();
      if (is_target[index]) out_.forget(sets_register);
      std::visit([this](const auto& alternative) { issue(alternative); }, commands[index]);
      stream.extents.push_back({start, bytes() - start});
    }
    for (const auto& [word, target] : branches_) {
      out_.words()[word] = static_cast<uint32_t>(target < commands.size() ? stream.extents[target].offset : bytes());
    }
    out_.put(M::Stop, 0xFFFF);
    stream.words = std::move(out_.words());
    return stream;
  }

 private:
  int64_t bytes() { return static_cast<int64_t>(out_.words().size() * sizeof(uint32_t)); }

  void put_streams(const StreamRegisters& registers, const Streams& streams, int count) {
    out_.put(registers.region, streams.region);
    for (int index = 0; index < count; ++index) {
      out_.put(registers.bases[index], streams.ranges[index].offset);
      out_.put(registers.lengths[index], streams.ranges[index].length);
    }
  }

  void put_ofm(const KernelOperation& op) {
    out_.put_addressing(ofm_registers, op.ofm);
    out_.put(M::OfmHeight, op.shape.height - 1);
    out_.put(M::OfmWidth, op.shape.width - 1);
    out_.put(M::OfmDepth, op.shape.depth - 1);
    out_.put_typed(M::OfmZeroPoint, activation_type(op), op.ofm.zero_point);
    if (!op.arithmetic.output.clips) return;
    out_.put_typed(M::ActivationMin, activation_type(op), op.arithmetic.output.lowest);
    out_.put_typed(M::ActivationMax, activation_type(op), op.arithmetic.output.highest);
  }

  void put_window(const Window& window, WeightOrder order) {
    out_.put(M::IfmPadTop, window.padding.top);
    out_.put(M::IfmPadLeft, window.padding.left);
    out_.put(M::IfmPadBottom, window.padding.bottom);
    out_.put(M::IfmPadRight, window.padding.right);
    out_.put(M::KernelHeight, window.dilated().height - 1);
    out_.put(M::KernelWidth, window.dilated().width - 1);
    out_.put(M::KernelStride, {{F::StrideXLow, (window.stride.width - 1) & 1},
                               {F::StrideXHigh, (window.stride.width - 1) >> 1},
                               {F::StrideYLow, (window.stride.height - 1) & 1},
                               {F::StrideYHigh, (window.stride.height - 1) >> 1},
                               {F::DilationX, window.dilation.width - 1},
                               {F::DilationY, window.dilation.height - 1},
                               {F::PartKernel, order}});
  }

  void issue(const KernelOperation& op) {
    const Arithmetic& arithmetic = op.arithmetic;
    const KernelCode& code = code_of(arithmetic.kernel);
    ensure(arithmetic.family == accelerator_.family() && code.since <= arithmetic.family,
           "an operation is made for its NPU");
    if (op.ofm.chained()) out_.forget(is_lost_in_chains);
    dialect_.write_operation(out_, op);
    out_.put(M::IfmUpscale, static_cast<int>(arithmetic.window.upscale));
    put_ofm(op);
    if (has_window(arithmetic.kernel)) put_window(arithmetic.window, op.blocks.order);
    if (has_weights(arithmetic.kernel)) put_streams(weight_registers, op.weights, accelerator_.weight_decoders);
    if (reads_scale_records(op)) put_streams(scale_registers, op.scales, accelerator_.cores);
    out_.put(M::BlockHeight, op.blocks.block.height - 1);
    out_.put(M::BlockWidth, op.blocks.block.width - 1);
    out_.put(M::BlockDepth, op.blocks.block.depth - 1);
    out_.put(M::BlockDependency, op.block_dependency);
    code.parameter == 0 ? out_.put(code.mnemonic, {}) : out_.put(code.mnemonic, code.parameter);
    if (std::exchange(in_chain_, op.ofm.chained()) || in_chain_) out_.forget(is_lost_in_chains);
  }

  void issue(const DmaTransfer& transfer) {
    dialect_.write_transfer(out_, transfer);
    out_.put(M::DmaSource, transfer.source);
    out_.put(M::DmaDestination, transfer.destination);
    out_.put(M::DmaLength, transfer.length);
    out_.put(M::DmaStart, {});
  }

  void issue(const Wait& wait) {
    out_.put(wait.queue == Wait::Queue::Dma ? M::DmaWait : M::KernelWait, wait.unfinished);
  }

  void issue(const Branch& branch) {
    out_.put(M::Branch, {{F::Conditional, branch.conditional}});
    branches_.emplace_back(out_.words().size() - 1, branch.target);
  }

  const Accelerator& accelerator_;
  const Dialect& dialect_;
  RegisterWriter out_;
  bool in_chain_ = false;
  /// The word that will hold each branch's offset, and the command that it leads to.
  std::vector<std::pair<size_t, size_t>> branches_;
};

}  // namespace

EmittedStream emit(const Accelerator& accelerator, std::span<const Command> commands) {
  return Emitter(accelerator).run(commands);
}

}  // namespace telltale::npu
