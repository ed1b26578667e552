#include "engine/lower/frugal.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "engine/constraints/limits.hpp"
#include "engine/ir/geometry.hpp"
#include "engine/ir/operands.hpp"
#include "engine/lower/primitives.hpp"

namespace telltale::lower {
namespace {

using npu::Kernel;

bool has_early_part(const Graph& graph, const GraphIndex& index, size_t position) {
  const OpView op(graph, *graph.operators[position]);
  // Along the outermost axis the output grows part by part, and holds no more than they would.
  const Shape& shape = op.output().shape;
  if (std::all_of(shape.begin(), shape.begin() + static_cast<ptrdiff_t>(axis_of(op)),
                  [](int32_t size) { return size == 1; }))
    return false;
  size_t earliest = position;
  for (const TensorId input : op->inputs) earliest = std::min(earliest, index.producer(input).value_or(position));
  return position - earliest > op->inputs.size();
}

/// The running sum and two rows' sums take four bytes a channel each, which must be well below what the map takes.
constexpr int64_t least_positions = 32;
/// Shallower maps are rearranged by the primitives, and are small anyway.
constexpr int32_t least_depth = 16;

bool is_global_average(const LoweredGraph& graph, const Step& step, const std::vector<int>& readers) {
  const npu::Arithmetic& arithmetic = step.arithmetic;
  const Extent shape = step.ifm.shape;
  const bool sums = arithmetic.kernel == (arithmetic.family == Family::U85 ? Kernel::SumPool : Kernel::AveragePool);
  const npu::Window& window = arithmetic.window;
  return sums && window.taps == Size{shape.height, shape.width} && window.padding == Border{} &&
         window.upscale == npu::Upscale::None && !arithmetic.rearranges() && arithmetic.scale &&
         arithmetic.headroom == 0 && arithmetic.output.function == npu::Function::None && arithmetic.output.clips &&
         is_8_bit(step.ifm.type) && is_8_bit(step.ofm.type) && shape.height > 2 && shape.depth >= least_depth &&
         int64_t{shape.height} * shape.width >= least_positions &&
         graph.buffers[step.ifm.buffer].role == Buffer::Role::Private && readers[step.ifm.buffer] == 1;
}

void add_running_sum(LoweredGraph& graph, Builder& builder, const Step& whole) {
  const auto [height, width, depth] = whole.ifm.shape;
  builder.begin(whole.origin);
  const View rows = builder.temporary({height, 1, depth}, DataType::Int32);
  builder.add({.arithmetic = {.kernel = Kernel::AveragePool, .window = {.taps = {1, width}}, .scale = npu::Scale{}},
               .ifm = whole.ifm},
              rows);

  const View total = builder.temporary({1, 1, depth}, DataType::Int32);
  binary(builder, Kernel::Add, rows.slice(0, 0, 1), builder.scalar(0), total);
  // Every further row is added to the same place, which the scheduler does one row at a time.
  const View repeated = total.broadcast_to({height - 1, 1, depth});
  builder.add({.arithmetic = {.kernel = Kernel::Add, .scale = npu::Scale{}},
               .ifm = rows.slice(0, 1, height - 1).map(),
               .ifm2 = repeated.map()},
              repeated);

  // Only a reduce-sum scales 32-bit values as the pool would, so each channel becomes a pixel of depth 1.
  View result = View::dense(whole.ofm.buffer, whole.ofm.type, whole.ofm.zero_point, {1, depth, 1});
  result.offset = whole.ofm.offset;
  sum_channels(builder, total.swapped(1, 2), {result, whole.arithmetic.output},
               {whole.arithmetic.scale.value_or(npu::Scale{}), whole.arithmetic.rounding});
  graph.steps.back().part = {whole.part.tensor, whole.part.offset, 0, 1};
}

bool can_turn(const Step& step) {
  const npu::Arithmetic& arithmetic = step.arithmetic;
  const npu::Window& window = arithmetic.window;
  const auto is_one_row = [](const Map& map) {
    return map.shape.height == 1 && (map.shape.width == 1 || map.stride_x > 0);
  };
  return (arithmetic.kernel <= Kernel::SumPool || is_elementwise(arithmetic.kernel)) && !arithmetic.rearranges() &&
         !step.live_weights && step.ifm.shape.width > 1 && is_one_row(step.ifm) && is_one_row(step.ofm) &&
         (!step.reads_ifm2() || is_one_row(step.ifm2)) && window.upscale == npu::Upscale::None &&
         window.taps.height == 1 && window.dilated().width <= limits::convolution_height;
}

void turn(Map& map) {
  std::swap(map.shape.height, map.shape.width);
  map.stride_y = map.stride_x;
}

void turn(npu::Arithmetic& arithmetic) {
  npu::Window& window = arithmetic.window;
  for (Size* size : {&window.taps, &window.stride, &window.dilation}) *size = {size->width, 1};
  window.padding = {.top = window.padding.left, .bottom = window.padding.right};
  for (npu::Operand* operand : {&arithmetic.first, &arithmetic.second})
    std::swap(operand->broadcast_height, operand->broadcast_width);
}

std::shared_ptr<const npu::Parameters> turned(npu::Parameters parameters) {
  npu::Filter& filter = parameters.filter;
  std::swap(filter.sizes[npu::Filter::Row], filter.sizes[npu::Filter::Column]);
  std::swap(filter.strides[npu::Filter::Row], filter.strides[npu::Filter::Column]);
  return std::make_shared<const npu::Parameters>(std::move(parameters));
}

}  // namespace

bool is_large_softmax(OpView op) {
  // The temporaries of a smaller one are as small as its stripes allow.
  constexpr int64_t large = 32768;
  return op->kind == OpKind::Softmax && is_8_bit(op.input().type) && op.input().elements() > large;
}

bool is_small_enlargement(OpView op) {
  if (op->tosa_form || !is_one_of(op->kind, {OpKind::ResizeNearest, OpKind::ResizeBilinear})) return false;
  const auto doubles = [&](size_t axis) {
    return op->kind == OpKind::ResizeNearest ? op.output().shape[axis] == 2 * op.input().shape[axis]
                                             : bilinear_factor(op, axis) == 2;
  };
  return is_8_bit(op.input().type) && doubles(1) && doubles(2);
}

void turn_rows_into_columns(LoweredGraph& graph) {
  const auto slides_along_a_row = [](const Step& step) {
    return has_weights(step.arithmetic.kernel) && step.arithmetic.window.taps.width > 1 && step.ofm.shape.width > 1 &&
           can_turn(step);
  };
  if (std::ranges::none_of(graph.steps, slides_along_a_row)) return;
  // Steps that shared their parameters still do.
  std::map<std::shared_ptr<const npu::Parameters>, std::shared_ptr<const npu::Parameters>> known;
  for (Step& step : graph.steps) {
    if (!can_turn(step)) continue;
    if (step.reads_ifm2()) turn(step.ifm2);
    turn(step.ifm);
    turn(step.ofm);
    turn(step.arithmetic);
    step.part.stride_y = std::exchange(step.part.stride_x, 0);
    if (!step.parameters) continue;
    std::shared_ptr<const npu::Parameters>& parameters = known[step.parameters];
    if (!parameters) parameters = turned(*step.parameters);
    step.parameters = parameters;
  }
  for (Buffer& buffer : graph.buffers) {
    if (buffer.bytes == buffer.width * buffer.depth * buffer.element_bytes) buffer.width = 1;
  }
}

Graph with_late_concatenations(Graph graph) {
  const Graph given = graph;
  const GraphIndex index(given);
  for (size_t position = 0; position < graph.operators.size(); ++position) {
    const Operator& op = *given.operators[position];
    if (!op.view || op.kind != OpKind::Concatenation || !has_early_part(given, index, position)) continue;
    Operator copying = op;
    copying.view = false;
    graph.operators[position] = std::make_shared<const Operator>(std::move(copying));
  }
  return graph;
}

void sum_by_rows(LoweredGraph& graph, const Accelerator& accelerator) {
  std::vector<int> readers(graph.buffers.size());
  for (const Step& step : graph.steps) {
    ++readers[step.ifm.buffer];
    if (step.reads_ifm2()) ++readers[step.ifm2.buffer];
  }
  std::vector<Step> steps = std::exchange(graph.steps, {});
  Builder builder(graph, accelerator);
  std::vector<size_t> moved_to;
  for (Step& step : steps) {
    moved_to.push_back(graph.steps.size());
    is_global_average(graph, step, readers) ? add_running_sum(graph, builder, step)
                                            : graph.steps.push_back(std::move(step));
  }
  moved_to.push_back(graph.steps.size());
  for (size_t& first : graph.first_steps) first = moved_to[first];
}

}  // namespace telltale::lower
