#include "engine/pipeline/arena.hpp"

#include <algorithm>

#include "engine/base/error.hpp"
#include "engine/base/numeric.hpp"
#include "engine/simulate/memory.hpp"

namespace telltale {
namespace {

int64_t within_limit(int64_t bytes) {
  constexpr int64_t most = int64_t{1} << 30;
  if (bytes > most)
    throw Error(text("engine", "The model needs {bytes} bytes of memory, more than the simulator takes on.")(bytes));
  return bytes;
}

}  // namespace

Arena::Arena(const Model& model, std::span<const NpuPartition> partitions)
    : model_(model), plan_(read_memory_plan(model).value_or(ArenaOffsets())) {
  plan_.resize(model.graphs.size());
  separate_io_ = !partitions.empty() && partitions.front().payload.separate_io;
  int64_t end = 0;
  for (size_t subgraph = 0; subgraph < plan_.size(); ++subgraph) {
    const Graph& graph = model.graphs[subgraph];
    plan_[subgraph].resize(graph.tensors.size(), -1);
    for (size_t tensor = 0; tensor < graph.tensors.size(); ++tensor) {
      int32_t& offset = plan_[subgraph][tensor];
      if (offset < 0 || graph.tensors[tensor]->constant() || separate_io_) offset = -1;
      if (offset >= 0) end = std::max(end, within_limit(offset + graph.tensors[tensor]->byte_size()));
    }
    offsets_.emplace_back(plan_[subgraph].begin(), plan_[subgraph].end());
  }

  int64_t cache_size = 0;
  for (const NpuPartition& partition : partitions) {
    const Graph& graph = model.graphs[partition.subgraph];
    const Operator& op = *graph.operators[partition.index];
    cache_size = std::max(cache_size, within_limit(graph[op.inputs[CacheOperand]].byte_size()));
    for (const std::vector<TensorId>* operands : {&op.inputs, &op.outputs}) {
      for (const TensorId tensor : *operands) {
        if (tensor == TensorId::None || graph[tensor].constant()) continue;
        int64_t& offset = offsets_[partition.subgraph][index_of(tensor)];
        if (offset >= 0) continue;
        offset = round_up(end, 16);
        end = within_limit(offset + graph[tensor].byte_size());
      }
    }
  }
  bytes_.resize(end);
  cache_.resize(cache_size);
}

std::span<uint8_t> Arena::storage(size_t subgraph, TensorId tensor) {
  const int64_t offset = offsets_[subgraph][index_of(tensor)];
  if (offset < 0) return {};
  return std::span(bytes_).subspan(offset, model_.graphs[subgraph][tensor].byte_size());
}

void Arena::fill_with_junk(uint64_t seed) { simulate::fill_with_junk(bytes_, seed); }

}  // namespace telltale
