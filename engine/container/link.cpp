#include "engine/container/link.hpp"

#include <map>

#include "engine/base/error.hpp"
#include "engine/base/numeric.hpp"
#include "engine/npu/blocks.hpp"
#include "engine/npu/emitter.hpp"

namespace telltale {
namespace {

struct Place {
  Region region;
  int64_t address;
};

class Linker {
 public:
  Linker(const PlacedModel& placed, const Program& program)
      : placed_(placed),
        graphs_(placed.graphs),
        program_(program),
        constants_(program.constants.begin(), program.constants.end()) {
    for (size_t index = 0; index < placed.partitions.size(); ++index)
      partition_from_[placed.partitions[index].operators.front()] = index;
  }

  PartitionCode link() {
    add_block(0, 0);
    npu::EmittedStream stream = npu::emit(placed_.accelerator, code_.commands);
    for (size_t command = 0; command < code_.origins.size(); ++command)
      code_.origins[command].bytes = stream.extents[command];
    code_.words = std::move(stream.words);
    return std::move(code_);
  }

  const std::vector<uint8_t>& constants() const { return constants_; }

 private:
  void add(const npu::Command& command, OpId origin) {
    constexpr size_t most_commands = 1'000'000;
    if (code_.commands.size() >= most_commands)
      throw Error(text("engine", "It would take more than {limit} NPU operations.")(most_commands));
    code_.commands.push_back(command);
    code_.origins.push_back({origin});
  }

  void wait_for_all(OpId origin) {
    add(npu::Wait{npu::Wait::Queue::Kernel}, origin);
    add(npu::Wait{npu::Wait::Queue::Dma}, origin);
  }

  Place place_of(size_t block, TensorId id) {
    const Tensor& tensor = graphs_[block][id];
    if (!tensor.constant()) return {Region::Arena, program_.offsets[block][index_of(id)]};
    const size_t address = round_up(constants_.size(), 16);
    constants_.resize(address + round_up(tensor.data.size(), 16));
    std::ranges::copy(tensor.data, &constants_[address]);
    return {Region::Constants, static_cast<int64_t>(address)};
  }

  /// The two lists never share a byte, since both are live while a block runs.
  void copy(size_t from_block, std::span<const TensorId> from, size_t to_block, const std::vector<TensorId>& to,
            OpId origin) {
    wait_for_all(origin);
    for (size_t index = 0; index < to.size(); ++index) {
      const int64_t length = graphs_[to_block][to[index]].byte_size();
      if (length == 0) continue;
      const Place source = place_of(from_block, from[index]);
      add(npu::DmaTransfer{static_cast<int>(source.region), source.address, static_cast<int>(Region::Arena),
                           place_of(to_block, to[index]).address, length},
          origin);
    }
    wait_for_all(origin);
  }

  /// Returns the branch, whose target is for `land` to give.
  size_t branch(OpId origin, bool conditional) {
    wait_for_all(origin);
    add(npu::Branch{0, conditional}, origin);
    return code_.commands.size() - 1;
  }

  void land(size_t from, size_t target) { std::get<npu::Branch>(code_.commands[from]).target = target; }
  void land(size_t from) { land(from, code_.commands.size()); }

  /// A branch tests what the latest operation wrote, so the condition is copied onto itself first.
  size_t branch_if(size_t block, TensorId condition, OpId origin) {
    const Tensor& tensor = graphs_[block][condition];
    if (tensor.constant()) return tensor.data.data()[0] != 0 ? branch(origin, false) : skipped_branch(origin);
    const Accelerator& accelerator = placed_.accelerator;
    const npu::FeatureMap map{.region = static_cast<int>(Region::Arena),
                              .bases = {place_of(block, condition).address},
                              .stride_y = 1,
                              .stride_x = 1,
                              .stride_c = 1};
    npu::KernelOperation test{.arithmetic = {.kernel = npu::Kernel::SumPool,
                                             .scale = npu::Scale{},
                                             .output = {.clips = false},
                                             .family = Family::U85},
                              .shape = {1, 1, 1},
                              .ifm = map,
                              .ofm = map};
    test.blocks.micro_block = npu::micro_blocks_for(accelerator, test).front();
    const std::optional<npu::BlockConfig> blocks = npu::configure_block(accelerator, test, test.blocks.micro_block);
    if (!blocks) throw InternalError("one element fits a block");
    test.blocks = *blocks;
    wait_for_all(origin);
    add(test, origin);
    return branch(origin, true);
  }

  size_t skipped_branch(OpId origin) {
    const size_t over = branch(origin, false);
    const size_t never = branch(origin, false);
    land(over);
    return never;
  }

  void add_call(size_t caller, const Operator& op, int depth) {
    const std::vector<int32_t> blocks = op.as<Subgraphs>().indices;
    const auto run = [&](size_t block, std::span<const TensorId> arguments, bool returns) {
      copy(caller, arguments, block, graphs_[block].inputs, op.uid);
      add_block(block, depth + 1);
      if (returns) copy(block, graphs_[block].outputs, caller, op.outputs, op.uid);
    };
    if (op.kind == OpKind::If) {
      const size_t to_then = branch_if(caller, op.inputs[0], op.uid);
      run(blocks[1], std::span(op.inputs).subspan(1), true);
      const size_t to_end = branch(op.uid, false);
      land(to_then);
      run(blocks[0], std::span(op.inputs).subspan(1), true);
      return land(to_end);
    }
    // The loop's state lives in its outputs.
    copy(caller, op.inputs, caller, op.outputs, op.uid);
    const size_t to_test = branch(op.uid, false);
    const size_t body = code_.commands.size();
    run(blocks[1], op.outputs, true);
    land(to_test);
    run(blocks[0], op.outputs, false);
    land(branch_if(blocks[0], graphs_[blocks[0]].outputs[0], op.uid), body);
  }

  void add_block(size_t block, int depth) {
    constexpr int deepest = 6;
    if (depth > deepest)
      throw Error(text("engine", "The model's blocks call themselves, or are nested more than {limit} deep.")(deepest));
    for (const OperatorPtr& op : graphs_[block].operators) {
      if (!op->on_npu()) add_call(block, *op, depth);
      const auto found = partition_from_.find(op->uid);
      if (found == partition_from_.end()) continue;
      const PartitionCode& part = program_.code[found->second];
      for (size_t index = 0; index < part.commands.size(); ++index) add(part.commands[index], part.origins[index].op);
    }
  }

  const PlacedModel& placed_;
  const std::vector<Graph>& graphs_;
  const Program& program_;
  std::vector<uint8_t> constants_;
  /// By its first operator.
  std::map<OpId, size_t> partition_from_;
  PartitionCode code_;
};

}  // namespace

Partition link_blocks(const PlacedModel& placed, Program& program) {
  Linker linker(placed, program);
  program.code = {linker.link()};
  program.constants = linker.constants();
  const Graph& entry = placed.graphs.front();
  Partition whole{0, {}, entry.inputs, entry.outputs};
  for (const OperatorPtr& op : entry.operators) whole.operators.push_back(op->uid);
  return whole;
}

}  // namespace telltale
