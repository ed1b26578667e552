#include "engine/verify/arena.hpp"

#include <algorithm>
#include <map>
#include <set>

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

Arena::Arena(const Model& model, std::span<const NpuPartition> partitions, cpu::KernelBuild kernels)
    : model_(model), plan_(read_memory_plan(model).value_or(ArenaOffsets())) {
  const bool is_source = plan_.empty() && partitions.empty();
  plan_.resize(model.graphs.size());
  separate_io_ = !partitions.empty() && partitions.front().payload.separate_io;
  for (size_t subgraph = 0; subgraph < plan_.size(); ++subgraph) {
    const Graph& graph = model.graphs[subgraph];
    plan_[subgraph].resize(graph.tensors.size(), -1);
    for (size_t tensor = 0; tensor < graph.tensors.size(); ++tensor) {
      int32_t& offset = plan_[subgraph][tensor];
      if (offset < 0 || graph.tensors[tensor]->constant() || separate_io_) offset = -1;
    }
    offsets_.emplace_back(plan_[subgraph].begin(), plan_[subgraph].end());
  }
  // TFLite Micro runs neither a model with separate regions nor an ExecuTorch program.
  const cpu::ArenaPlan runtime = is_source || separate_io_ || model.format == ModelFormat::ExecuTorch
                                     ? cpu::ArenaPlan()
                                     : cpu::plan_arena(model, plan_, kernels);
  place_operands(partitions, runtime);
  find_dirtied(runtime);
}

void Arena::place_operands(std::span<const NpuPartition> partitions, const cpu::ArenaPlan& runtime) {
  std::set<std::pair<int32_t, TensorId>> operands;
  int64_t cache_size = 0;
  for (const NpuPartition& partition : partitions) {
    const Graph& graph = model_.graphs[partition.subgraph];
    const Operator& op = *graph.operators[partition.index];
    cache_size = std::max(cache_size, within_limit(graph[op.inputs[CacheOperand]].byte_size()));
    for (const std::vector<TensorId>* tensors : {&op.inputs, &op.outputs}) {
      for (const TensorId tensor : *tensors) {
        if (tensor != TensorId::None && !graph[tensor].constant()) operands.emplace(partition.subgraph, tensor);
      }
    }
  }
  int64_t end = 0;
  for (const cpu::ArenaBuffer& buffer : runtime.buffers) {
    // The runtime piles up the tensors of a subgraph that it never calls. Here that subgraph can be run too.
    const bool used = buffer.life.last != cpu::LiveRange::before_start;
    if (!buffer.offline && (!used || !operands.contains({buffer.subgraph, buffer.tensor}))) continue;
    offsets_[buffer.subgraph][index_of(buffer.tensor)] = buffer.offset;
    end = std::max(end, within_limit(buffer.offset + model_.graphs[buffer.subgraph][buffer.tensor].byte_size()));
  }
  head_bytes_ = end;
  for (const auto& [subgraph, tensor] : operands) {
    int64_t& offset = offsets_[subgraph][index_of(tensor)];
    if (offset >= 0) continue;
    offset = round_up(end, cpu::arena_alignment);
    end = within_limit(offset + model_.graphs[subgraph][tensor].byte_size());
  }
  bytes_.resize(end);
  cache_.resize(cache_size);
}

void Arena::find_dirtied(const cpu::ArenaPlan& runtime) {
  std::map<int32_t, GraphIndex> indices;
  for (const cpu::ArenaBuffer& buffer : runtime.buffers) {
    const Graph& graph = model_.graphs[buffer.subgraph];
    const bool stored = buffer.tensor != TensorId::None && offsets_[buffer.subgraph][index_of(buffer.tensor)] >= 0;
    // Nothing that is stored lies above the head, so what lands there can do no harm.
    if (stored || buffer.offset >= head_bytes_ || buffer.life.last == cpu::LiveRange::before_start) continue;
    const auto add = [&](size_t position) {
      dirtied_[graph.operators[position].get()].push_back(
          std::span(bytes_).subspan(buffer.offset, std::min(buffer.bytes, head_bytes_ - buffer.offset)));
    };
    if (buffer.tensor == TensorId::None) {
      add(buffer.position);
      continue;
    }
    const GraphIndex& index = indices.try_emplace(buffer.subgraph, graph).first->second;
    if (const std::optional<size_t> producer = index.producer(buffer.tensor)) {
      add(*producer);
    } else if (!index.consumers(buffer.tensor).empty()) {
      add(index.consumers(buffer.tensor).front());
    }
  }
}

std::span<uint8_t> Arena::storage(size_t subgraph, TensorId tensor) {
  const int64_t offset = offsets_[subgraph][index_of(tensor)];
  if (offset < 0 || model_.graphs[subgraph][tensor].byte_size() == 0) return {};
  return std::span(bytes_).subspan(offset, model_.graphs[subgraph][tensor].byte_size());
}

void Arena::fill_with_junk(uint64_t seed) { simulate::fill_with_junk(bytes_, seed); }

void Arena::dirty(const Operator& op, uint64_t seed) {
  const auto found = dirtied_.find(&op);
  if (found == dirtied_.end()) return;
  for (const std::span<uint8_t> bytes : found->second) simulate::fill_with_junk(bytes, seed);
}

}  // namespace telltale
