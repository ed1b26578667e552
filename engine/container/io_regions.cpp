#include "engine/container/io_regions.hpp"

#include <algorithm>
#include <map>

#include "engine/base/error.hpp"
#include "engine/base/numeric.hpp"
#include "engine/lower/lower.hpp"

namespace telltale {
namespace {

constexpr std::string_view persistent_mark = "telltale_persistent_region";

/// A tensor between two partitions has a place in each, so each gets its own copy of the buffer.
void separate(const Graph& graph, const lower::Run& run, lower::LoweredGraph& lowered, std::vector<int32_t>& plan) {
  std::map<size_t, size_t> replacements;
  for (const int region : {input_region, output_region}) {
    std::vector<TensorId> operands = region == input_region ? run.inputs : run.outputs;
    // The container leaves such inputs out too.
    if (region == input_region)
      std::erase_if(operands, [&](TensorId id) { return !lowered.shared_buffers[index_of(id)]; });
    const std::vector<int64_t> offsets = packed_offsets(graph, operands);
    if (offsets.back() > INT32_MAX)
      throw Error(text("engine", "The inputs or outputs of an NPU subgraph need more than 2 GiB."));
    for (size_t index = 0; index < operands.size(); ++index) {
      const TensorId id = operands[index];
      if (graph[id].variable) {
        throw Error(text("engine",
                         "\"{name}\" is state, which has no place in separate input and output regions. Leave its "
                         "operator on the CPU, or do without --separate-io-regions.")(graph[id].name));
      }
      const std::optional<size_t> shared = lowered.shared_buffers[index_of(id)];
      if (!shared) continue;
      lower::Buffer buffer = lowered.buffers[*shared];
      buffer.region = region;
      buffer.address = offsets[index];
      replacements[*shared] = lowered.buffers.size();
      lowered.buffers.push_back(std::move(buffer));
      plan[index_of(id)] = static_cast<int32_t>(offsets[index]);
    }
  }
  for (size_t index = lowered.first_steps[run.begin]; index < lowered.first_steps[run.end]; ++index) {
    lower::Step& step = lowered.steps[index];
    for (lower::Map* map : {&step.ifm, &step.ifm2, &step.ofm}) {
      if (const auto found = replacements.find(map->buffer); found != replacements.end()) map->buffer = found->second;
    }
  }
}

}  // namespace

std::vector<int64_t> packed_offsets(const Graph& graph, std::span<const TensorId> operands) {
  std::vector<int64_t> offsets{0};
  for (const TensorId id : operands)
    offsets.push_back(offsets.back() + (id == TensorId::None ? 0 : round_up(graph[id].byte_size(), 16)));
  return offsets;
}

std::vector<std::vector<int32_t>> separate_io_regions(const std::vector<Graph>& graphs,
                                                      std::vector<lower::LoweredGraph>& lowered) {
  std::vector<std::vector<int32_t>> plan;
  for (size_t subgraph = 0; subgraph < lowered.size(); ++subgraph) {
    const Graph& graph = graphs[subgraph];
    plan.emplace_back(graph.tensors.size(), -1);
    for (lower::Buffer& buffer : lowered[subgraph].buffers) {
      if (buffer.role == lower::Buffer::Role::Shared) buffer.role = lower::Buffer::Role::External;
    }
    for (const lower::Run& run : lower::npu_runs(graph, lowered[subgraph].cuts))
      separate(graph, run, lowered[subgraph], plan.back());
  }
  return plan;
}

void separate_persistent_region(const Graph& graph, lower::LoweredGraph& lowered) {
  const std::vector<lower::Run> runs = lower::npu_runs(graph, lowered.cuts);
  if (runs.size() != 1)
    throw Error(text("engine", "A separate persistent region needs one NPU subgraph without control flow."));
  const std::vector<TensorId> state = state_among(graph, runs.front().inputs);
  const std::vector<int64_t> offsets = packed_offsets(graph, state);
  for (size_t index = 0; index < state.size(); ++index) {
    lower::Buffer& buffer = lowered.buffers[lowered.shared_buffers[index_of(state[index])].value()];
    buffer.role = lower::Buffer::Role::External;
    buffer.region = persistent_region;
    buffer.address = offsets[index];
  }
}

std::vector<TensorId> state_among(const Graph& graph, std::span<const TensorId> operands) {
  std::vector<TensorId> state;
  std::ranges::copy_if(operands, std::back_inserter(state),
                       [&](TensorId id) { return id != TensorId::None && graph[id].variable; });
  return state;
}

void mark_persistent_region(Model& model) {
  if (!has_persistent_region(model)) model.metadata.push_back({std::string(persistent_mark), std::vector<uint8_t>{1}});
}

bool has_persistent_region(const Model& model) {
  return std::ranges::count(model.metadata, persistent_mark, &Metadata::name) > 0;
}

}  // namespace telltale
