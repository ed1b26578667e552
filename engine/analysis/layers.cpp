#include "engine/analysis/layers.hpp"

#include <algorithm>
#include <cmath>

#include "engine/ir/operands.hpp"

namespace telltale {
namespace {

constexpr int constants_region = static_cast<int>(Region::Constants);

/// Counts the bytes that some allocation covers. Tensors that are overwritten in place share theirs.
class Coverage {
 public:
  /// `change` is 1 for an allocation that comes, and -1 for one that goes.
  void add(const Allocation& allocation, int change) {
    const auto end = boundary_at({allocation.region, allocation.address + allocation.size});
    for (auto part = boundary_at({allocation.region, allocation.address}); part != end; ++part) {
      if (part->second == 0 || part->second + change == 0)
        bytes_ += change * (std::next(part)->first.second - part->first.second);
      part->second += change;
    }
  }
  int64_t bytes() const { return bytes_; }

 private:
  using Place = std::pair<Region, int64_t>;

  std::map<Place, int>::iterator boundary_at(Place place) {
    const auto above = depths_.upper_bound(place);
    return depths_.try_emplace(above, place, above == depths_.begin() ? 0 : std::prev(above)->second);
  }

  /// How many allocations cover the bytes from each place to the next.
  std::map<Place, int> depths_;
  int64_t bytes_ = 0;
};

/// For each of a subgraph's operators.
void measure_sram(std::span<Layer> layers, std::vector<const Allocation*> coming) {
  std::vector<const Allocation*> going = coming;
  std::ranges::sort(coming, std::greater(), &Allocation::first);
  std::ranges::sort(going, std::greater(), [](const Allocation* one) { return std::max(one->last, one->first - 1); });
  Coverage live;
  for (int32_t position = 0; position < std::ssize(layers); ++position) {
    for (; !coming.empty() && coming.back()->first <= position; coming.pop_back()) live.add(*coming.back(), 1);
    for (; !going.empty() && going.back()->last < position && going.back()->first <= position; going.pop_back())
      live.add(*going.back(), -1);
    layers[position].sram_bytes += live.bytes();
  }
}

}  // namespace

Text name_of_bound(timing::Limit limit, const Target& target) {
  switch (limit) {
    case timing::Limit::MacArray: return text("engine", "compute");
    case timing::Limit::WeightDecoder: return text("engine", "weight decoder");
    case timing::Limit::OutputStage: return text("engine", "output");
    case timing::Limit::Axi0:
    case timing::Limit::Axi1: break;
    default: return text("engine", "latency");
  }
  const MemoryKind kind = target.system.memories[limit == timing::Limit::Axi0 ? 0 : 1].kind;
  return kind == MemoryKind::Sram   ? text("engine", "SRAM")
         : kind == MemoryKind::Dram ? text("engine", "DRAM")
                                    : text("engine", "flash");
}

void WorkMeter::add(std::span<const npu::Command> commands, std::span<const OpId> owners,
                    const timing::Estimate& estimate) {
  for (size_t index = 0; index < commands.size(); ++index) {
    const OpId op = owners[index];
    const timing::CommandEstimate& command = estimate.commands[index];
    work_[op].cycles += command.cycles;
    work_[op].macs += command.macs;
    cycles_by_limit_[op][command.limit] += command.cycles;
    if (const auto* kernel = std::get_if<npu::KernelOperation>(&commands[index])) add(op, *kernel, command);
    if (const auto* transfer = std::get_if<npu::DmaTransfer>(&commands[index])) add(op, *transfer, command);
  }
}

void WorkMeter::add(OpId op, const npu::KernelOperation& kernel, const timing::CommandEstimate& command) {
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

void WorkMeter::add(OpId op, const npu::DmaTransfer& transfer, const timing::CommandEstimate& command) {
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

MemoryTraffic& WorkMeter::use(Work& work, int port, const timing::Traffic& bus) const {
  const Memory& memory = target_.system.memories[port];
  MemoryTraffic& traffic = work.traffic[static_cast<size_t>(memory.kind)];
  traffic.cycles += bus.total() / target_.bytes_per_cycle(memory);
  return traffic;
}

void WorkMeter::count_constant(OpId op, int64_t offset, int64_t length) {
  if (counted_.emplace(op, offset).second) work_[op].encoded_weight_bytes += length;
}

void WorkMeter::fill_in(std::vector<Layer>& layers, std::span<const Allocation> allocations) {
  for (const auto& [op, limits] : cycles_by_limit_) {
    const auto longest = std::ranges::max_element(limits, {}, [](const auto& entry) { return entry.second; });
    work_[op].limited_by = name_of_bound(longest->first, target_);
  }
  for (Layer& layer : layers) {
    static_cast<Work&>(layer) = work_[layer.op->uid];
    const TensorId weights = weights_of(*layer.op);
    if (layer.op->on_npu() && weights != TensorId::None && layer.op.graph()[weights].constant())
      layer.source_weight_bytes = layer.op.graph()[weights].byte_size();
  }
  std::map<int32_t, std::vector<const Allocation*>> in_sram;
  for (const Allocation& allocation : allocations) {
    if (target_.memory_of(allocation.region).kind == MemoryKind::Sram)
      in_sram[allocation.subgraph].push_back(&allocation);
  }
  for (auto& [subgraph, coming] : in_sram)
    measure_sram(std::ranges::equal_range(layers, subgraph, {}, &Layer::subgraph), std::move(coming));
}

int64_t Work::sram_traffic_bytes() const {
  return std::llround(traffic[static_cast<size_t>(MemoryKind::Sram)].total());
}

int64_t Work::external_traffic_bytes() const {
  double bytes = 0;
  for (const MemoryTraffic& memory : traffic) bytes += memory.total();
  return std::llround(bytes) - sram_traffic_bytes();
}

Work& Work::operator+=(const Work& other) {
  if (other.cycles > cycles) limited_by = other.limited_by;
  cycles += other.cycles;
  cpu += other.cpu;
  seconds += other.seconds;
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

std::vector<Layer> layers_of(std::span<const Graph> graphs, const std::unordered_map<OpId, OpId>& origins) {
  std::vector<Layer> layers;
  for (int32_t subgraph = 0; subgraph < std::ssize(graphs); ++subgraph) {
    for (const OperatorPtr& op : graphs[subgraph].operators) {
      const auto origin = origins.find(op->uid);
      layers.push_back({{}, {graphs[subgraph], *op}, subgraph, origin != origins.end() ? origin->second : OpId::None});
    }
  }
  return layers;
}

std::vector<Layer> layers_of(const Analysis& analysis, const CompiledModel& compiled) {
  WorkMeter meter(analysis.target);
  for (const PartitionCode& code : compiled.program.code) {
    std::vector<OpId> owners;
    for (const CommandOrigin& origin : code.origins) owners.push_back(origin.op);
    meter.add(code.commands, owners, timing::estimate(code.commands, analysis.target));
  }
  std::vector<Layer> layers = layers_of(analysis.optimised(), main_origins(analysis));
  meter.fill_in(layers, compiled.program.allocations);
  add_time(layers, cpu::run_counts(analysis.source->graphs), analysis.target);
  return layers;
}

void add_time(std::vector<Layer>& layers, const cpu::RunCounts& counts, const Target& target) {
  for (Layer& layer : layers) {
    const int64_t runs = counts.runs[layer.subgraph];
    if (layer.op->placement == Placement::Cpu) layer.cpu = cpu::cost_of(layer.op, target.cpu, runs);
    layer.seconds = static_cast<double>(layer.cycles) * static_cast<double>(runs) / target.system.clock_hz +
                    static_cast<double>(layer.cpu.cycles) / target.cpu.clock_hz;
  }
}

int64_t offset_of(const PartitionCode& code, size_t command) {
  // A branch has its target in a second word.
  const int64_t words = std::holds_alternative<npu::Branch>(code.commands[command]) ? 2 : 1;
  return code.origins[command].bytes.end() - 4 * words;
}

Work total_of(const std::vector<Layer>& layers) {
  Work total;
  for (const Layer& layer : layers) total += layer;
  return total;
}

std::unordered_map<OpId, OpId> main_origins(const Analysis& analysis) {
  std::unordered_map<OpId, OpId> origins;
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

}  // namespace telltale
