#include "engine/cpu/arena_plan.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "engine/base/error.hpp"
#include "engine/base/numeric.hpp"
#include "engine/ir/model_limits.hpp"

namespace telltale::cpu {
namespace {

/// A subgraph is walked again for each operator that calls it, so nesting multiplies the work.
constexpr int64_t most_visits = 50'000'000;
/// No 32-bit runtime could load such a model, and sums of these cannot overflow.
constexpr int64_t largest_buffer = int64_t{1} << 32;

/// The live range of every tensor and operator.
class Liveness {
 public:
  explicit Liveness(const Model& model) : model_(model) {
    for (const Graph& graph : model.graphs) {
      tensors_.emplace_back(graph.tensors.size());
      operators_.emplace_back(graph.operators.size());
    }
    if (!model.graphs.empty()) walk(0, 0);
  }

  LiveRange of_tensor(size_t subgraph, size_t index) const { return tensors_[subgraph][index]; }
  LiveRange of_operator(size_t subgraph, size_t position) const { return operators_[subgraph][position]; }

 private:
  void begin(LiveRange& life) const {
    if (life.first == LiveRange::before_start) life.first = now_;
    life.last = now_;
  }

  void walk(size_t subgraph, size_t depth) {
    const Graph& graph = model_.graphs[subgraph];
    const auto write = [&](const std::vector<TensorId>& ids) {
      visits_ += 1 + std::ssize(ids);
      for (const TensorId id : ids) begin(tensors_[subgraph][index_of(id)]);
    };
    if (depth > deepest_subgraph_nesting || visits_ > most_visits)
      throw Error(text("engine", "The model's subgraphs call each other too often for its memory to be planned."));
    write(graph.inputs);
    for (size_t position = 0; position < graph.operators.size(); ++position) {
      const Operator& op = *graph.operators[position];
      ++now_;
      begin(operators_[subgraph][position]);
      write(op.outputs);
      for (const int32_t callee : op.as<Subgraphs>().indices) {
        ++now_;
        walk(callee, depth + 1);
      }
      // Reading does not start a life, so state is live from before the start, and dead after its last reader.
      visits_ += std::ssize(op.inputs);
      for (const TensorId id : op.inputs) {
        if (id != TensorId::None) tensors_[subgraph][index_of(id)].last = now_;
      }
      write(op.outputs);
      operators_[subgraph][position].last = now_;
    }
    write(graph.outputs);
  }

  const Model& model_;
  std::vector<std::vector<LiveRange>> tensors_;
  std::vector<std::vector<LiveRange>> operators_;
  int64_t now_ = 0;
  int64_t visits_ = 0;
};

int64_t rounded(int64_t bytes) { return round_up(std::min(bytes, largest_buffer), arena_alignment); }

/// Finds buffers by the stretches of time that they live in, so that a long model does not compare all pairs.
class PlacedBuffers {
 public:
  explicit PlacedBuffers(std::span<const ArenaBuffer> all) {
    for (const ArenaBuffer& buffer : all) births_.push_back(buffer.life.first);
    std::ranges::sort(births_);
  }

  void add(const ArenaBuffer& buffer) {
    for (size_t stretch = first_stretch(buffer); stretch <= last_stretch(buffer); ++stretch)
      by_stretch_[stretch].push_back(&buffer);
  }

  /// By offset.
  std::vector<const ArenaBuffer*> live_with(const ArenaBuffer& buffer) {
    std::vector<const ArenaBuffer*> found;
    for (size_t stretch = first_stretch(buffer); stretch <= last_stretch(buffer); ++stretch) {
      std::ranges::copy_if(by_stretch_[stretch], std::back_inserter(found), [&](const ArenaBuffer* other) {
        return stretch == std::max(first_stretch(buffer), first_stretch(*other)) && other->life.overlaps(buffer.life);
      });
    }
    std::ranges::sort(found, {}, &ArenaBuffer::offset);
    return found;
  }

 private:
  size_t stretch_at(int64_t time) const {
    constexpr size_t births_in_a_stretch = 256;
    return (std::ranges::upper_bound(births_, time) - births_.begin()) / births_in_a_stretch;
  }
  size_t first_stretch(const ArenaBuffer& buffer) const {
    return stretch_at(std::min(buffer.life.first, buffer.life.last));
  }
  size_t last_stretch(const ArenaBuffer& buffer) const {
    return stretch_at(std::max(buffer.life.first, buffer.life.last));
  }

  std::vector<int64_t> births_;
  std::map<size_t, std::vector<const ArenaBuffer*>> by_stretch_;
};

}  // namespace

void place_buffers(std::span<ArenaBuffer> buffers) {
  PlacedBuffers placed(buffers);
  std::vector<ArenaBuffer*> waiting;
  // Every subgraph has a `scratch` in the same place from the start, and only the longest-lived of those matters.
  std::map<std::array<int64_t, 3>, const ArenaBuffer*> planned;
  for (ArenaBuffer& buffer : buffers) {
    if (!buffer.offline) {
      waiting.push_back(&buffer);
      continue;
    }
    const ArenaBuffer*& alike = planned[{buffer.offset, buffer.bytes, buffer.life.first}];
    if (alike == nullptr || alike->life.last < buffer.life.last) alike = &buffer;
  }
  for (const auto& [place, buffer] : planned) placed.add(*buffer);
  // Among buffers of one size, the last goes first.
  std::ranges::reverse(waiting);
  std::ranges::stable_sort(waiting, std::greater(), &ArenaBuffer::bytes);
  for (ArenaBuffer* buffer : waiting) {
    buffer->offset = 0;
    for (const ArenaBuffer* other : placed.live_with(*buffer)) {
      if (other->offset >= buffer->end()) break;
      buffer->offset = std::max(buffer->offset, other->end());
    }
    placed.add(*buffer);
  }
}

ArenaPlan plan_arena(const Model& model, const ArenaOffsets& offline, KernelBuild build) {
  const Liveness liveness(model);
  ArenaPlan plan;
  std::vector<ArenaBuffer> scratch;
  for (int32_t subgraph = 0; subgraph < std::ssize(model.graphs); ++subgraph) {
    const Graph& graph = model.graphs[subgraph];
    for (size_t index = 0; index < graph.tensors.size(); ++index) {
      const Tensor& tensor = *graph.tensors[index];
      const int64_t offset = offline.empty() ? -1 : offline[subgraph][index];
      if (tensor.variable ? offset < 0 : tensor.constant() || tensor.byte_size() == 0) continue;
      plan.buffers.push_back({subgraph, static_cast<TensorId>(index), -1, rounded(tensor.byte_size()),
                              liveness.of_tensor(subgraph, index), offset >= 0, offset});
    }
    for (int32_t position = 0; position < std::ssize(graph.operators); ++position) {
      for (const int64_t bytes : scratch_requests({graph, *graph.operators[position]}, build))
        scratch.push_back(
            {subgraph, TensorId::None, position, rounded(bytes), liveness.of_operator(subgraph, position)});
    }
  }
  plan.buffers.insert(plan.buffers.end(), scratch.begin(), scratch.end());
  place_buffers(plan.buffers);
  for (const ArenaBuffer& buffer : plan.buffers) plan.head_bytes = std::max(plan.head_bytes, buffer.end());
  return plan;
}

bool is_state_without_memory(const Model& model, const ArenaOffsets& offline, size_t subgraph, TensorId tensor) {
  size_t index = index_of(tensor);
  const Tensor& state = model.graphs[subgraph][tensor];
  if (offline.empty() || !state.variable || state.byte_size() == 0 || offline[subgraph][index] >= 0) return false;
  auto entries = offline.begin();
  for (; index >= entries->size(); ++entries) index -= entries->size();
  return (*entries)[index] >= 0;
}

}  // namespace telltale::cpu
