#include "engine/lower/lower.hpp"

#include <algorithm>
#include <unordered_set>

#include "engine/ir/operands.hpp"
#include "engine/ir/shape_check.hpp"
#include "engine/lower/odd_planes.hpp"
#include "engine/lower/rearrangement.hpp"
#include "engine/lower/recipes.hpp"
#include "engine/npu/payload.hpp"

namespace telltale::lower {
namespace {

void lower_operator(const Context& context) {
  using enum OpKind;
  const OpKind kind = context.op->kind;
  if (context.op->tosa_form && lower_tosa_arithmetic(context)) return;
  if (kind == Conv3d) return lower_3d_convolution(context);
  if (kind == Resample) return lower_resampling(context);
  if (kind == Scatter) return lower_row_scatter(context);
  if (kind == TransposeConv) return lower_transposed_convolution(context);
  if (has_trait(kind, Trait::Convolves)) return lower_convolution(context);
  if (kind == FullyConnected) return lower_fully_connected(context);
  if (kind == BatchMatMul) return lower_matmul(context);
  if (has_trait(kind, Trait::Pools)) return lower_pool(context);
  if (is_one_of(kind, {Mean, Sum})) return lower_sum(context);
  if (has_trait(kind, Trait::Reduces)) return lower_extreme(context);
  if (is_one_of(kind, {ArgMax, ArgMin})) return lower_arg_max(context);
  if (has_trait(kind, Trait::Arithmetic)) return lower_arithmetic(context);
  if (kind == Prelu) return lower_rectifier(context);
  if (kind == Cast) return lower_cast(context);
  if (kind == Softmax) return lower_softmax(context);
  if (kind == LogSoftmax) return lower_log_softmax(context);
  if (kind == L2Normalization) return lower_l2_normalisation(context);
  if (kind == SequenceLstm) return lower_lstm(context);
  if (has_trait(kind, Trait::Resizes)) return lower_resize(context);
  if (kind == Gather) return lower_gather(context);
  if (kind == GatherNd) return lower_slice_gather(context);
  if (kind == ScatterNd) return lower_scatter(context);
  if (has_trait(kind, Trait::Compares)) return lower_comparison(context);
  if (has_trait(kind, Trait::Logical)) return lower_logic(context);
  if (has_trait(kind, Trait::Selects)) return lower_select(context);
  is_movement(kind) ? lower_movement(context) : lower_function(context);
}

/// Says so before all the work of scheduling, if a stream is sure to be too long. It is not cut then, since that many
/// steps would take gigabytes to schedule.
void check_length(size_t steps) {
  // Each takes a word of its own, and two each for the addresses of its input and its output.
  constexpr size_t least_words = 5;
  if (steps * least_words > npu::most_stream_words) throw npu::stream_too_long();
}

/// Gives a buffer to each tensor that the runtime will see, unless only the runtime can know its size.
void add_shared_buffers(const Graph& graph, bool is_entry_point, const std::vector<Run>& runs, Builder& builder,
                        LoweredGraph& lowered) {
  const VaryingShapes shapes = VaryingShapes::of(graph, is_entry_point);
  lowered.shared_buffers.resize(graph.tensors.size());
  const auto share = [&](const std::vector<TensorId>& ids) {
    for (const TensorId id : ids) {
      if (id == TensorId::None || lowered.shared_buffers[index_of(id)]) continue;
      const Tensor& tensor = graph[id];
      if (tensor.constant() || tensor.byte_size() == 0 || shapes.varies(id)) continue;
      lowered.shared_buffers[index_of(id)] =
          builder.buffer(Buffer::Role::Shared, tensor.type, 0, sizes_of(tensor.shape), id).buffer;
    }
  };
  share(graph.inputs);
  share(graph.outputs);
  for (const Run& run : runs) {
    share(run.inputs);
    share(run.outputs);
  }
  for (const OperatorPtr& op : graph.operators) {
    if (op->on_npu()) continue;
    share(op->inputs);
    share(op->outputs);
  }
}

}  // namespace

std::vector<Run> npu_runs(const Graph& graph, std::span<const OpId> cuts) {
  const GraphIndex index(graph);
  std::vector<Run> runs;
  for (size_t position = 0; position < graph.operators.size(); ++position) {
    if (!graph.operators[position]->on_npu()) continue;
    const std::vector<OpId>& origins = graph.operators[position]->origins;
    const bool is_cut = !origins.empty() && std::ranges::binary_search(cuts, origins.front());
    if (runs.empty() || runs.back().end != position || is_cut) runs.push_back({position});
    runs.back().end = position + 1;
  }
  for (Run& run : runs) {
    std::unordered_set<TensorId> listed;
    for (size_t position = run.begin; position < run.end; ++position) {
      const Operator& op = *graph.operators[position];
      for (const TensorId id : op.inputs) {
        if (id == TensorId::None || graph[id].constant() || graph[id].byte_size() == 0) continue;
        const std::optional<size_t> producer = index.producer(id);
        const bool inside = producer && *producer >= run.begin && *producer < run.end;
        if (!inside && listed.insert(id).second) run.inputs.push_back(id);
      }
      for (const TensorId id : op.outputs) {
        const std::vector<size_t>& readers = index.consumers(id);
        if (index.is_output(id) || graph[id].variable || (!readers.empty() && readers.back() >= run.end))
          run.outputs.push_back(id);
      }
    }
  }
  return runs;
}

LoweredGraph lower_graph(const Graph& graph, const Accelerator& accelerator, bool is_entry_point, Failures& failures,
                         const Job& job, Preferences preferences, std::span<const OpId> cuts) {
  LoweredGraph lowered{.cuts = {cuts.begin(), cuts.end()}};
  // Steps are large, and room that is never touched costs nothing.
  lowered.steps.reserve(std::min<size_t>(32 * graph.operators.size(), 16384));
  Builder builder(lowered, accelerator, preferences);
  const std::vector<Run> runs = npu_runs(graph, cuts);
  add_shared_buffers(graph, is_entry_point, runs, builder, lowered);
  for (const Run& run : runs) {
    Storage storage(builder, graph, std::span(graph.operators).subspan(run.begin, run.end - run.begin),
                    lowered.shared_buffers);
    for (size_t position = run.begin; position < run.end; ++position) {
      job.checkpoint();
      const Operator& op = *graph.operators[position];
      lowered.first_steps.resize(position + 1, lowered.steps.size());
      builder.begin(op.uid);
      try {
        lower_operator({{graph, op}, builder, storage});
      } catch (const Error& error) {
        // Going on finds the other failures in the same sweep.
        failures[op.uid] = error.message();
        lowered.steps.resize(lowered.first_steps.back());
        for (const TensorId output : op.outputs) storage.target(output);
      }
      check_length(lowered.steps.size() - lowered.first_steps[run.begin]);
      // Until a scatter is done, its output holds values that are not the tensor's.
      const std::span steps = std::span(lowered.steps).subspan(lowered.first_steps.back());
      if (std::ranges::any_of(steps, [](const Step& step) { return step.arithmetic.kernel == npu::Kernel::Scatter; }))
        continue;
      for (Step& step : steps) {
        if (step.arithmetic.transposition != npu::Transposition::Hwc) continue;
        step.part = storage.part_written(op, step.ofm);
      }
    }
  }
  lowered.first_steps.resize(graph.operators.size() + 1, lowered.steps.size());
  // A convolution that transposes runs whole.
  if (failures.empty() && accelerator.can.rearrange_output && !preferences.frugal) fuse_transpositions(lowered);
  if (!preferences.frugal) flatten_odd_planes(lowered, accelerator);
  return lowered;
}

}  // namespace telltale::lower
