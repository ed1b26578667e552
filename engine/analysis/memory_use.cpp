#include "engine/analysis/memory_use.hpp"

#include <algorithm>

namespace telltale {

Text name_of(MemoryUse use) {
  constexpr std::array names{text("engine", "Input or output"), text("engine", "Feature map"),
                             text("engine", "Rolling buffer"),  text("engine", "Weight buffer"),
                             text("engine", "State"),           text("engine", "Runtime overhead")};
  return names[static_cast<size_t>(use)];
}

std::vector<MemoryUse> memory_uses(const ModelAnalysis& model) {
  if (!model.memory) return {};
  // An allocation knows its tensor only by name.
  std::map<std::pair<int32_t, std::string_view>, MemoryUse> special;
  for (int32_t subgraph = 0; subgraph < std::ssize(model.final_graphs); ++subgraph) {
    const Graph& graph = model.final_graphs[subgraph];
    for (const std::vector<TensorId>* ends : {&graph.inputs, &graph.outputs}) {
      for (const TensorId id : *ends) special[{subgraph, graph[id].name}] = MemoryUse::InputOrOutput;
    }
    for (const TensorPtr& tensor : graph.tensors) {
      if (tensor->variable) special[{subgraph, tensor->name}] = MemoryUse::State;
    }
  }
  std::vector<MemoryUse> uses;
  for (const Allocation& allocation : model.memory->allocations) {
    const auto found = special.find({allocation.subgraph, allocation.name});
    const bool is_special =
        allocation.kind == Allocation::Kind::Tensor && !allocation.name.empty() && found != special.end();
    uses.push_back(allocation.kind == Allocation::Kind::RollingBuffer ? MemoryUse::RollingBuffer
                   : allocation.kind == Allocation::Kind::Weights     ? MemoryUse::WeightBuffer
                   : is_special                                       ? found->second
                                                                      : MemoryUse::FeatureMap);
  }
  return uses;
}

std::vector<Slab> slabs_of(const Allocation& allocation) {
  if (!allocation.outline.empty()) return allocation.outline;
  return {{static_cast<double>(allocation.first), allocation.last + 1.0, allocation.address, allocation.size}};
}

std::vector<LiveBuffer> live_at(const MemoryPlan& plan, int32_t subgraph, double time) {
  std::vector<LiveBuffer> live;
  for (size_t index = 0; index < plan.allocations.size(); ++index) {
    const Allocation& allocation = plan.allocations[index];
    if (allocation.subgraph != subgraph || time < allocation.first || time >= allocation.last + 1) continue;
    int64_t bytes = 0;
    for (const Slab& slab : slabs_of(allocation)) bytes += slab.from <= time && time < slab.to ? slab.size : 0;
    if (bytes > 0) live.push_back({index, bytes});
  }
  std::ranges::stable_sort(live, std::greater(), &LiveBuffer::bytes);
  return live;
}

double peak_time(const ModelAnalysis& model, int32_t subgraph) {
  if (!model.memory) return 0;
  const auto in_sram = [&](const Allocation& allocation) {
    return model.timed_on->memory_of(allocation.region).kind == MemoryKind::Sram;
  };
  const bool uses_sram = std::ranges::any_of(model.memory->allocations, in_sram);
  // The scheduler's own peak leaves out the weight buffers, which only fill what is spare.
  const std::vector<OperatorPtr>& operators = model.final_graphs[subgraph].operators;
  const auto peak = std::ranges::find(operators, model.memory->peak, &Operator::uid) - operators.begin();
  const bool is_known = peak < std::ssize(operators) && uses_sram;
  // The operators of a cascade take turns, so its peak may come at any time that its buffers share.
  double earliest = 0;
  auto latest = static_cast<double>(operators.size());
  std::map<double, int64_t> steps;
  for (const Allocation& allocation : model.memory->allocations) {
    if (allocation.subgraph != subgraph || (uses_sram && !in_sram(allocation))) continue;
    if (is_known) {
      if (allocation.kind == Allocation::Kind::Weights || allocation.first > peak || allocation.last < peak) continue;
      earliest = std::max<double>(earliest, allocation.first);
      latest = std::min<double>(latest, allocation.last + 1);
    }
    for (const Slab& slab : slabs_of(allocation)) {
      steps[slab.from] += slab.size;
      steps[slab.to] -= slab.size;
    }
  }
  int64_t live = 0;
  int64_t most = 0;
  double time = is_known ? static_cast<double>(peak) + 0.5 : 0;
  for (auto step = steps.begin(); step != steps.end(); ++step) {
    live += step->second;
    if (live <= most || step->first < earliest || step->first >= latest) continue;
    time = (step->first + std::next(step)->first) / 2;
    most = live;
  }
  return time;
}

BoardCurvePoint on_board(const ModelAnalysis& model, CurvePoint point) {
  const Summary& present = model.compiled()->summary;
  const double npu_seconds = present.total_seconds - present.cpu_seconds;
  const double slowdown =
      present.cycles > 0 ? static_cast<double>(point.cycles) / static_cast<double>(present.cycles) : 1;
  return {point.sram_bytes + present.whole_sram_bytes() - present.sram_bytes,
          present.cpu_seconds + npu_seconds * slowdown};
}

}  // namespace telltale
