#include "engine/analysis/layers.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "engine/ir/operands.hpp"
#include "engine/timing/estimate.hpp"

namespace telltale {
namespace {

constexpr int constants_region = static_cast<int>(Region::Constants);

/// Adds up what the commands of each operator ask of the NPU and the memories.
class WorkMeter {
 public:
  explicit WorkMeter(const Target& target) : target_(target) {}

  void add(const PartitionCode& code) {
    const timing::Estimate estimate = timing::estimate(code.commands, target_);
    for (size_t index = 0; index < code.commands.size(); ++index) {
      const OpId op = code.origins[index].op;
      const timing::CommandEstimate& command = estimate.commands[index];
      work_[op].cycles += command.cycles;
      work_[op].macs += command.macs;
      if (const auto* kernel = std::get_if<npu::KernelOperation>(&code.commands[index])) add(op, *kernel, command);
      if (const auto* transfer = std::get_if<npu::DmaTransfer>(&code.commands[index])) add(op, *transfer, command);
    }
  }

  Work of(OpId op) { return work_[op]; }

 private:
  void add(OpId op, const npu::KernelOperation& kernel, const timing::CommandEstimate& command) {
    Work& work = work_[op];
    const timing::OperationCost cost = timing::cost_of(kernel, target_);
    ++work.operations;
    work.compute_cycles += std::llround(std::max(cost.mac_cycles, cost.output_cycles));
    const bool has_weights = kernel.weights.total_length() > 0;
    for (int port = 0; port < std::ssize(command.traffic); ++port) {
      const timing::Traffic& bus = command.traffic[port];
      const double maps = !has_weights ? bus.read : port == cost.ifm_port ? std::min(bus.read, cost.ifm_bytes) : 0;
      MemoryTraffic& traffic = use(work, port, bus);
      traffic.feature_maps_read += maps;
      traffic.weights_read += bus.read - maps;
      traffic.feature_maps_written += bus.written;
      const bool limits = command.limit == (port == 0 ? timing::Limit::Axi0 : timing::Limit::Axi1);
      if (limits && bus.read - maps > bus.total() / 2) work.weight_wait_cycles += command.cycles;
    }
    if (command.limit == timing::Limit::WeightDecoder) work.weight_wait_cycles += command.cycles;
    // Each stripe reads the same weights again, perhaps from another buffer.
    if (has_weights && kernel.weights.region == constants_region) {
      count_constant(op, kernel.weights.ranges[0].offset, kernel.weights.total_length());
      if (kernel.scales.region == constants_region)
        count_constant(op, kernel.scales.ranges[0].offset, kernel.scales.total_length());
    }
  }

  void add(OpId op, const npu::DmaTransfer& transfer, const timing::CommandEstimate& command) {
    Work& work = work_[op];
    const bool weights = transfer.source_region == constants_region;
    for (int port = 0; port < std::ssize(command.traffic); ++port) {
      MemoryTraffic& traffic = use(work, port, command.traffic[port]);
      (weights ? traffic.weights_read : traffic.feature_maps_read) += command.traffic[port].read;
      (weights ? traffic.weights_written : traffic.feature_maps_written) += command.traffic[port].written;
    }
    if (!weights || !transfer.destination_region) return;
    work.weight_wait_cycles += command.cycles;
    count_constant(op, transfer.source, transfer.length);
  }

  MemoryTraffic& use(Work& work, int port, const timing::Traffic& bus) const {
    const Memory& memory = target_.system.memories[port];
    MemoryTraffic& traffic = work.traffic[static_cast<size_t>(memory.kind)];
    traffic.cycles += bus.total() / target_.bytes_per_cycle(memory);
    return traffic;
  }

  void count_constant(OpId op, int64_t offset, int64_t length) {
    if (counted_.emplace(op, offset).second) work_[op].encoded_weight_bytes += length;
  }

  const Target& target_;
  std::map<OpId, Work> work_;
  std::set<std::pair<OpId, int64_t>> counted_;
};

/// For each subgraph and position, the bytes that some allocation covers. Tensors may share theirs.
std::vector<std::vector<int64_t>> sram_in_use(const Analysis& analysis, const Program& program) {
  std::vector<const Allocation*> in_sram;
  for (const Allocation& allocation : program.allocations) {
    if (analysis.target.memory_of(allocation.region).kind == MemoryKind::Sram) in_sram.push_back(&allocation);
  }
  std::ranges::sort(in_sram, {}, &Allocation::address);
  std::vector<std::vector<int64_t>> bytes;
  for (const Graph& graph : analysis.optimised()) bytes.emplace_back(graph.operators.size());
  std::vector<std::vector<int64_t>> covered_to = bytes;
  for (const Allocation* allocation : in_sram) {
    const int64_t end = allocation->address + allocation->size;
    std::vector<int64_t>& used = bytes[allocation->subgraph];
    for (int32_t position = allocation->first; position <= allocation->last && position < std::ssize(used);
         ++position) {
      int64_t& covered = covered_to[allocation->subgraph][position];
      used[position] += std::max<int64_t>(0, end - std::max(covered, allocation->address));
      covered = std::max(covered, end);
    }
  }
  return bytes;
}

}  // namespace

Work& Work::operator+=(const Work& other) {
  cycles += other.cycles;
  compute_cycles += other.compute_cycles;
  weight_wait_cycles += other.weight_wait_cycles;
  macs += other.macs;
  operations += other.operations;
  source_weight_bytes += other.source_weight_bytes;
  encoded_weight_bytes += other.encoded_weight_bytes;
  for (size_t memory = 0; memory < traffic.size(); ++memory) {
    traffic[memory].feature_maps_read += other.traffic[memory].feature_maps_read;
    traffic[memory].feature_maps_written += other.traffic[memory].feature_maps_written;
    traffic[memory].weights_read += other.traffic[memory].weights_read;
    traffic[memory].weights_written += other.traffic[memory].weights_written;
    traffic[memory].cycles += other.traffic[memory].cycles;
  }
  return *this;
}

std::vector<Layer> layers_of(const Analysis& analysis, const CompiledModel& compiled) {
  WorkMeter meter(analysis.target);
  for (const PartitionCode& code : compiled.program.code) meter.add(code);
  const std::vector<std::vector<int64_t>> sram = sram_in_use(analysis, compiled.program);
  const std::map<OpId, OpId> origins = main_origins(analysis);
  std::vector<Layer> layers;
  for (int32_t subgraph = 0; subgraph < std::ssize(analysis.optimised()); ++subgraph) {
    const Graph& graph = analysis.optimised()[subgraph];
    for (size_t position = 0; position < graph.operators.size(); ++position) {
      const Operator& op = *graph.operators[position];
      layers.push_back({meter.of(op.uid), {graph, op}, subgraph, origins.at(op.uid), sram[subgraph][position]});
      const TensorId weights = weights_of(op);
      if (op.on_npu() && weights != TensorId::None && graph[weights].constant())
        layers.back().source_weight_bytes = graph[weights].byte_size();
    }
  }
  return layers;
}

Work total_of(const std::vector<Layer>& layers) {
  Work total;
  for (const Layer& layer : layers) total += layer;
  return total;
}

std::map<OpId, OpId> main_origins(const Analysis& analysis) {
  std::map<OpId, OpId> origins;
  for (const OperatorResult& result : analysis.operators) origins[result.uid] = result.uid;
  for (const PassRecord& pass : analysis.passes) {
    if (pass.changes.empty()) continue;
    for (const Change& change : pass.changes) {
      const auto before = origins.find(change.before);
      if (change.kind == Change::Kind::Changed && before != origins.end())
        origins.emplace(change.after, before->second);
    }
    for (const Graph& graph : pass.graphs) {
      for (const OperatorPtr& op : graph.operators) origins.emplace(op->uid, op->origins.back());
    }
  }
  return origins;
}

bool is_judged_for(const CpuTarget& target, const Analysis& analysis, const OperatorResult& result) {
  if (analysis.source->format == ModelFormat::Tosa) return false;
  return result.placement == Placement::Cpu ||
         (target.runtime != CpuRuntime::Tflm && !is_npu_call(*analysis.source_of(result)));
}

}  // namespace telltale
