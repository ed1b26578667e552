#include "engine/schedule/workload.hpp"

#include <algorithm>

#include "engine/ir/operands.hpp"
#include "engine/lower/lower.hpp"
#include "engine/schedule/chains.hpp"

namespace telltale::schedule {
namespace {

using lower::Map;

void touch(Store& store, int32_t unit) {
  store.first = std::min(store.first, unit);
  store.last = std::max(store.last, unit);
}

void add_unit(Workload& workload, Unit unit) {
  const lower::Step& step = unit.step;
  const int32_t index = workload.size();
  for (const Map& input : unit.inputs()) {
    Store& store = workload.stores[input.buffer];
    touch(store, index);
    if (store.readers.empty() || store.readers.back() != index) store.readers.push_back(index);
  }
  touch(workload.stores[step.ofm.buffer], index);
  workload.stores[step.ofm.buffer].writers.push_back(index);
  workload.units.push_back(std::move(unit));
}

/// Returns the units that may call another subgraph.
std::vector<int32_t> add_subgraph(Workload& workload, const Graph& graph, lower::LoweredGraph& lowered,
                                  int32_t subgraph) {
  const size_t first_store = workload.stores.size();
  if (subgraph == 0) workload.units.reserve(lowered.steps.size() + graph.operators.size() + 2);
  const std::vector<size_t> lengths = chain_lengths(lowered);
  for (lower::Buffer& buffer : lowered.buffers) workload.stores.push_back({std::move(buffer), subgraph});
  for (lower::Step& step : lowered.steps) {
    for (Map* map : {&step.ifm, &step.ifm2, &step.ofm}) map->buffer += first_store;
  }
  const auto keep_live = [&](const std::vector<TensorId>& ids, int32_t unit) {
    for (const TensorId id : ids) {
      if (id == TensorId::None || !lowered.shared_buffers[index_of(id)]) continue;
      touch(workload.stores[first_store + *lowered.shared_buffers[index_of(id)]], unit);
    }
  };
  const auto add_cpu_unit = [&](int32_t position, OpId origin,
                                std::initializer_list<const std::vector<TensorId>*> lists) {
    for (const std::vector<TensorId>* ids : lists) keep_live(*ids, workload.size());
    workload.units.push_back({.step = {.origin = origin}, .subgraph = subgraph, .position = position});
  };

  std::vector<int32_t> calls;
  const std::vector<lower::Run> runs = lower::npu_runs(graph);
  auto next_run = runs.begin();
  const auto count = static_cast<int32_t>(graph.operators.size());
  add_cpu_unit(0, OpId::None, {&graph.inputs});
  for (int32_t position = 0; position < count; ++position) {
    const Operator& op = *graph.operators[position];
    if (!op.on_npu()) {
      if (is_one_of(op.kind, {OpKind::If, OpKind::While, OpKind::CallOnce, OpKind::Other}))
        calls.push_back(workload.size());
      add_cpu_unit(position, op.uid, {&op.inputs, &op.outputs});
      continue;
    }
    if (position == 0 || !graph.operators[position - 1]->on_npu()) {
      ++workload.partitions;
      // The runtime hands over every input, even one that no step reads, such as the sizes of a RESHAPE.
      keep_live((next_run++)->inputs, workload.size() - 1);
    }
    for (size_t step = lowered.first_steps[position]; step < lowered.first_steps[position + 1]; ++step) {
      if (lengths[step] == 0) continue;
      add_unit(workload, with_steps({{}, workload.partitions - 1, subgraph, position},
                                    std::span(lowered.steps).subspan(step, lengths[step])));
    }
  }
  add_cpu_unit(std::max(0, count - 1), OpId::None, {&graph.outputs});
  return calls;
}

/// Subgraphs run in no fixed order, so whatever is live while another may run keeps its bytes throughout.
void extend_lives(Workload& workload, const std::vector<Graph>& graphs, const std::vector<int32_t>& calls) {
  const auto holds = [](const std::vector<TensorId>& ids, TensorId id) {
    return std::ranges::find(ids, id) != ids.end();
  };
  for (Store& store : workload.stores) {
    store.pinned = store.external();
    if (store.buffer.role != lower::Buffer::Role::Shared) continue;
    const Graph& graph = graphs[store.subgraph];
    const TensorId id = store.buffer.tensor;
    const auto call = std::ranges::lower_bound(calls, store.first);
    const bool during_call = graphs.size() > 1 && call != calls.end() && *call <= store.last;
    const bool passed_between = store.subgraph > 0 && (holds(graph.inputs, id) || holds(graph.outputs, id));
    store.pinned = graph[id].variable || during_call || passed_between;
    if (!store.pinned) continue;
    if (graph[id].variable || store.subgraph > 0) store.first = 0;
    store.last = workload.size() - 1;
  }
}

/// Its rows are rows of the store, and each stays inside one.
bool follows_rows(const Store& store, const Map& map) {
  const int64_t row = store.dense_row_bytes();
  const int64_t reach =
      map.offset % row + (map.shape.width - 1) * map.stride_x + int64_t{map.shape.depth} * bytes_of(map.type);
  return (map.shape.height == 1 || map.stride_y == row) && map.stride_x > 0 && reach <= row;
}

bool fits_bricks(const Store& store, const Map& map, bool written) {
  const lower::Buffer& buffer = store.buffer;
  const int64_t pixel = buffer.depth * buffer.element_bytes;
  const int64_t channel = map.offset % pixel / buffer.element_bytes;
  const int64_t end = channel + map.shape.depth;
  return follows_rows(store, map) && bytes_of(map.type) == buffer.element_bytes &&
         (map.shape.width == 1 || map.stride_x == pixel) && map.offset % buffer.element_bytes == 0 &&
         channel % 16 == 0 && end <= buffer.depth && (!written || end % 16 == 0 || end == buffer.depth);
}

/// Bricks pad the depth to 16, which only pays when that adds little and plain pixels would straddle the bus.
bool gains_from_bricks(const lower::Buffer& buffer, const Accelerator& accelerator) {
  if (buffer.depth % 16 == 0) return true;
  const int64_t padded = (buffer.depth + 15) / 16 * 16;
  return buffer.depth * buffer.element_bytes % accelerator.bus_beat_bytes() != 0 && padded * 3 <= buffer.depth * 4;
}

void choose_layouts(Workload& workload, const Accelerator& accelerator) {
  for (Store& store : workload.stores) {
    store.bricks = store.is_private() && gains_from_bricks(store.buffer, accelerator);
    store.by_rows = !store.constant() && !store.pinned && !store.writers.empty() && !store.readers.empty() &&
                    store.writers.back() < store.readers.front();
  }
  for (const Unit& unit : workload.units) {
    if (!unit.on_npu()) continue;
    const lower::Step& step = unit.step;
    Store& output = workload.stores[step.ofm.buffer];
    const bool transfers = is_transfer(step.arithmetic.kernel);
    output.bricks = output.bricks && !transfers && !step.arithmetic.rearranges() && fits_bricks(output, step.ofm, true);
    output.by_rows = output.by_rows && !unit.runs_whole() && follows_rows(output, step.ofm) &&
                     step.ofm.shape.height == output.rows();
    // Arm has recorded faults in these sums of an NHCWB16 input.
    const bool needs_plain = transfers || (step.arithmetic.kernel == npu::Kernel::ReduceSum &&
                                           (step.ifm.type == DataType::Int32 || accelerator.cores > 1));
    for (const Map& map : unit.inputs()) {
      Store& input = workload.stores[map.buffer];
      input.bricks = input.bricks && !needs_plain && fits_bricks(input, map, false);
      input.by_rows = input.by_rows && !unit.runs_whole() && follows_rows(input, map) && map.shape.height > 1;
    }
  }
}

bool same_addresses(const Map& first, const Map& second) {
  return first.shape == second.shape && first.offset == second.offset && first.stride_y == second.stride_y &&
         first.stride_x == second.stride_x && bytes_of(first.type) == bytes_of(second.type);
}

/// The input that is at the very addresses of the output if the two stores start at the same byte.
bool mirrors_output(const Workload& workload, int32_t index, const Map& map) {
  const Unit& unit = workload.units[index];
  const npu::Arithmetic& arithmetic = unit.step.arithmetic;
  const bool pointwise = !unit.runs_whole() && !has_weights(arithmetic.kernel) &&
                         arithmetic.kernel != npu::Kernel::ReduceSum && arithmetic.window == npu::Window{};
  const Store& input = workload.stores[map.buffer];
  const Store& output = workload.stores[unit.step.ofm.buffer];
  const auto agrees = [&](const Map& other) {
    return other.buffer != map.buffer || same_addresses(other, unit.step.ofm);
  };
  return pointwise && !input.constant() && !input.pinned && !output.pinned && input.last == index &&
         output.first == index && &input != &output && input.buffer.bytes == output.buffer.bytes &&
         std::ranges::all_of(unit.inputs(), agrees);
}

/// A plain tensor at the edge of a partition can only share its bytes with another plain one.
void match_layouts_for_overwriting(Workload& workload) {
  const auto match = [&](int32_t index) {
    const Unit& unit = workload.units[index];
    if (!unit.on_npu() || overwritable_input(workload, index, 0) || overwritable_input(workload, index, 1)) return;
    for (const Map& map : unit.inputs()) {
      if (!mirrors_output(workload, index, map)) continue;
      workload.stores[map.buffer].bricks = workload.stores[unit.step.ofm.buffer].bricks = false;
      return;
    }
  };
  for (int32_t index = 0; index < workload.size(); ++index) match(index);
  for (int32_t index = workload.size(); index-- > 0;) match(index);
}

}  // namespace

std::optional<size_t> overwritable_input(const Workload& workload, int32_t unit, size_t input) {
  const std::span<const Map> inputs = workload.units[unit].inputs();
  if (input >= inputs.size() || !mirrors_output(workload, unit, inputs[input])) return std::nullopt;
  const Store& from = workload.stores[inputs[input].buffer];
  const Store& to = workload.stores[workload.units[unit].step.ofm.buffer];
  const bool same_layout =
      from.bricks == to.bricks &&
      (!from.bricks || (from.buffer.width == to.buffer.width && from.buffer.depth == to.buffer.depth));
  return same_layout ? std::optional(inputs[input].buffer) : std::nullopt;
}

Workload make_workload(const std::vector<Graph>& graphs, std::vector<lower::LoweredGraph> lowered,
                       const Target& target) {
  Workload workload;
  std::vector<int32_t> calls;
  for (size_t index = 0; index < graphs.size(); ++index) {
    const std::vector<int32_t> own = add_subgraph(workload, graphs[index], lowered[index], static_cast<int32_t>(index));
    calls.insert(calls.end(), own.begin(), own.end());
  }
  extend_lives(workload, graphs, calls);
  choose_layouts(workload, *target.accelerator);
  match_layouts_for_overwriting(workload);
  return workload;
}

}  // namespace telltale::schedule
