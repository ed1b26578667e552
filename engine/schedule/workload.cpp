#include "engine/schedule/workload.hpp"

#include <algorithm>
#include <utility>

#include "engine/lower/lower.hpp"
#include "engine/schedule/calls.hpp"
#include "engine/schedule/chains.hpp"

namespace telltale::schedule {
namespace {

using lower::Map;

void touch(Buffer& buffer, int32_t op) {
  buffer.first = std::min(buffer.first, op);
  buffer.last = std::max(buffer.last, op);
}

void add_op(Workload& workload, ScheduledOp op) {
  const lower::Step& step = op.step;
  const int32_t index = workload.size();
  for (const Map& input : op.inputs()) {
    Buffer& buffer = workload.buffers[input.buffer];
    touch(buffer, index);
    if (buffer.readers.empty() || buffer.readers.back() != index) buffer.readers.push_back(index);
  }
  touch(workload.buffers[step.ofm.buffer], index);
  workload.buffers[step.ofm.buffer].writers.push_back(index);
  workload.ops.push_back(std::move(op));
}

void add_subgraph(Workload& workload, const Graph& graph, lower::LoweredGraph& lowered, int32_t subgraph,
                  const Capabilities& can) {
  const size_t first_buffer = workload.buffers.size();
  if (subgraph == 0) workload.ops.reserve(lowered.steps.size() + graph.operators.size() + 2);
  const std::vector<size_t> lengths = chain_lengths(lowered, can);
  for (lower::Buffer& buffer : lowered.buffers) workload.buffers.push_back({std::move(buffer), subgraph});
  for (lower::Step& step : lowered.steps) {
    for (Map* map : {&step.ifm, &step.ifm2, &step.ofm}) map->buffer += first_buffer;
  }
  const auto keep_live = [&](const std::vector<TensorId>& ids, int32_t op) {
    for (const TensorId id : ids) {
      if (id == TensorId::None || !lowered.shared_buffers[index_of(id)]) continue;
      const size_t buffer = first_buffer + *lowered.shared_buffers[index_of(id)];
      touch(workload.buffers[buffer], op);
      workload.ops[op].whole_buffers.push_back(buffer);
    }
  };
  const std::vector<lower::Run> runs = lower::npu_runs(graph, lowered.cuts);
  auto next_run = runs.begin();
  const auto add_cpu_op = [&](int32_t position, OpId origin,
                              std::initializer_list<const std::vector<TensorId>*> lists) {
    const bool after_partition = !workload.ops.empty() && workload.ops.back().on_npu();
    workload.ops.push_back({.step = {.origin = origin}, .subgraph = subgraph, .position = position});
    for (const std::vector<TensorId>* ids : lists) keep_live(*ids, workload.size() - 1);
    if (after_partition) keep_live(next_run[-1].outputs, workload.size() - 1);
  };

  const auto count = static_cast<int32_t>(graph.operators.size());
  add_cpu_op(0, OpId::None, {&graph.inputs});
  for (int32_t position = 0; position < count; ++position) {
    const Operator& source = *graph.operators[position];
    if (!source.on_npu()) {
      add_cpu_op(position, source.uid, {&source.inputs, &source.outputs});
      continue;
    }
    if (next_run != runs.end() && std::cmp_equal(next_run->begin, position)) {
      // The runtime has a turn between two partitions, even where the CPU has nothing to do.
      if (position > 0 && graph.operators[position - 1]->on_npu()) add_cpu_op(position, OpId::None, {});
      ++workload.partitions;
      // The runtime hands over every input, even one that no step reads, such as the sizes of a RESHAPE.
      keep_live((next_run++)->inputs, workload.size() - 1);
    }
    for (size_t step = lowered.first_steps[position]; step < lowered.first_steps[position + 1]; ++step) {
      if (lengths[step] == 0) continue;
      add_op(workload, with_steps({{}, workload.partitions - 1, subgraph, position},
                                  std::span(lowered.steps).subspan(step, lengths[step])));
    }
  }
  add_cpu_op(std::max(0, count - 1), OpId::None, {&graph.outputs});
}

/// Its rows are rows of the buffer, and each stays inside one.
bool follows_rows(const Buffer& buffer, const Map& map) {
  const int64_t row = buffer.dense_row_bytes();
  const int64_t reach =
      map.offset % row + (map.shape.width - 1) * map.stride_x + int64_t{map.shape.depth} * bytes_of(map.type);
  return (map.shape.height == 1 || (map.stride_y > 0 && map.stride_y % row == 0)) && map.stride_x > 0 && reach <= row;
}

bool fits_nhcwb16(const Buffer& buffer, const Map& map, bool written) {
  const int64_t pixel = buffer.depth * buffer.element_bytes;
  const int64_t channel = map.offset % pixel / buffer.element_bytes;
  const int64_t end = channel + map.shape.depth;
  return follows_rows(buffer, map) && row_step(buffer, map) == 1 && bytes_of(map.type) == buffer.element_bytes &&
         (map.shape.width == 1 || map.stride_x == pixel) && map.offset % buffer.element_bytes == 0 &&
         channel % 16 == 0 && end <= buffer.depth && (!written || end % 16 == 0 || end == buffer.depth);
}

/// NHCWB16 pads the depth to 16, which only pays when that adds little and plain pixels would straddle the bus.
bool gains_from_nhcwb16(const Buffer& buffer, const Accelerator& accelerator) {
  if (buffer.depth % 16 == 0) return true;
  const int64_t padded = (buffer.depth + 15) / 16 * 16;
  return buffer.depth * buffer.element_bytes % accelerator.bus_beat_bytes() != 0 && padded * 3 <= buffer.depth * 4;
}

void choose_layouts(Workload& workload, const Accelerator& accelerator) {
  for (Buffer& buffer : workload.buffers) {
    buffer.nhcwb16 = buffer.is_private() && gains_from_nhcwb16(buffer, accelerator);
    buffer.by_rows = buffer.is_private() && !buffer.writers.empty() && !buffer.readers.empty();
  }
  for (const ScheduledOp& op : workload.ops) {
    if (!op.on_npu()) continue;
    const lower::Step& step = op.step;
    Buffer& output = workload.buffers[step.ofm.buffer];
    const bool transfers = is_transfer(step.arithmetic.kernel);
    output.nhcwb16 =
        output.nhcwb16 && !transfers && !step.arithmetic.rearranges() && fits_nhcwb16(output, step.ofm, true);
    output.by_rows = output.by_rows && !op.runs_whole() && follows_rows(output, step.ofm);
    if (step.live_weights)
      workload.buffers[step.ifm2.buffer].nhcwb16 = workload.buffers[step.ifm2.buffer].by_rows = false;
    // Arm has recorded faults in these sums of an NHCWB16 input.
    const bool needs_plain = transfers || (step.arithmetic.kernel == npu::Kernel::ReduceSum &&
                                           (step.ifm.type == DataType::Int32 || accelerator.cores > 1));
    for (const Map& map : op.inputs()) {
      Buffer& input = workload.buffers[map.buffer];
      input.nhcwb16 = input.nhcwb16 && !needs_plain && fits_nhcwb16(input, map, false);
      input.by_rows = input.by_rows && !op.runs_whole() && follows_rows(input, map);
    }
  }
}

bool same_addresses(const Map& first, const Map& second) {
  return first.shape == second.shape && first.offset == second.offset && first.stride_y == second.stride_y &&
         first.stride_x == second.stride_x && bytes_of(first.type) == bytes_of(second.type);
}

/// The input that is at the very addresses of the output if the two buffers start at the same byte.
bool mirrors_output(const Workload& workload, int32_t index, const Map& map) {
  const ScheduledOp& op = workload.ops[index];
  const npu::Arithmetic& arithmetic = op.step.arithmetic;
  const bool pointwise = !op.runs_whole() && !has_weights(arithmetic.kernel) &&
                         arithmetic.kernel != npu::Kernel::ReduceSum && arithmetic.window == npu::Window{};
  const Buffer& input = workload.buffers[map.buffer];
  const Buffer& output = workload.buffers[op.step.ofm.buffer];
  const auto agrees = [&](const Map& other) {
    return other.buffer != map.buffer || same_addresses(other, op.step.ofm);
  };
  return pointwise && !input.constant() && !input.pinned && !output.pinned && input.last == index &&
         output.first == index && &input != &output && input.bytes == output.bytes &&
         std::ranges::all_of(op.inputs(), agrees);
}

/// A plain tensor at the edge of a partition can only share its bytes with another plain one.
void match_layouts_for_overwriting(Workload& workload) {
  const auto match = [&](int32_t index) {
    const ScheduledOp& op = workload.ops[index];
    if (!op.on_npu() || overwritable_input(workload, index, 0) || overwritable_input(workload, index, 1)) return;
    for (const Map& map : op.inputs()) {
      if (!mirrors_output(workload, index, map)) continue;
      workload.buffers[map.buffer].nhcwb16 = workload.buffers[op.step.ofm.buffer].nhcwb16 = false;
      return;
    }
  };
  for (int32_t index = 0; index < workload.size(); ++index) match(index);
  for (int32_t index = workload.size(); index-- > 0;) match(index);
}

}  // namespace

std::optional<size_t> overwritable_input(const Workload& workload, int32_t op, size_t input) {
  const std::span<const Map> inputs = workload.ops[op].inputs();
  if (input >= inputs.size() || !mirrors_output(workload, op, inputs[input])) return std::nullopt;
  const Buffer& from = workload.buffers[inputs[input].buffer];
  const Buffer& to = workload.buffers[workload.ops[op].step.ofm.buffer];
  const bool same_layout =
      from.nhcwb16 == to.nhcwb16 && (!from.nhcwb16 || (from.width == to.width && from.depth == to.depth));
  return same_layout ? std::optional(inputs[input].buffer) : std::nullopt;
}

Workload make_workload(const std::vector<Graph>& graphs, std::vector<lower::LoweredGraph> lowered, const Target& target,
                       int64_t arena_alignment) {
  Workload workload{.arena_alignment = arena_alignment};
  for (size_t index = 0; index < graphs.size(); ++index)
    add_subgraph(workload, graphs[index], lowered[index], static_cast<int32_t>(index), target.accelerator->can);
  extend_lives(workload, graphs);
  choose_layouts(workload, *target.accelerator);
  match_layouts_for_overwriting(workload);
  return workload;
}

}  // namespace telltale::schedule
