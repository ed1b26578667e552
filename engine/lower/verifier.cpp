#include <algorithm>

#include <fmt/core.h>

#include "engine/lower/step.hpp"
#include "engine/npu/register_values.hpp"

namespace telltale::lower {
namespace {

bool lies_inside(const LoweredGraph& graph, const Map& map, Extent extent) {
  if (map.buffer >= graph.buffers.size() || std::min({extent.height, extent.width, extent.depth}) < 1) return false;
  int64_t begin = map.offset;
  int64_t end = map.offset + int64_t{extent.depth} * bytes_of(map.type);
  for (const int64_t reach : {(extent.height - 1) * map.stride_y, (extent.width - 1) * map.stride_x})
    (reach < 0 ? begin : end) += reach;
  return begin >= 0 && end <= graph.buffers[map.buffer].bytes;
}

bool has_the_shapes_it_needs(const Step& step) {
  const npu::Kernel kernel = step.arithmetic.kernel;
  if (is_transfer(kernel)) return step.ifm.shape.depth == step.ofm.shape.depth;
  const npu::KernelOperation op{.arithmetic = step.arithmetic,
                                .shape = step.ofm.shape,
                                .ifm_depth = mixes_channels(kernel) ? step.ifm.shape.depth : step.ofm.shape.depth};
  const Extent second = step.live_weights ? Extent{1, 1, step.live_weights->lengths[0] + step.live_weights->lengths[1]}
                                          : npu::ifm2_extent(op);
  return npu::ifm_extent(op) == step.ifm.shape && (!step.reads_ifm2() || second == step.ifm2.shape);
}

const char* fault_of(const LoweredGraph& graph, const Step& step, const std::vector<bool>& written) {
  const npu::Arithmetic& arithmetic = step.arithmetic;
  for (const Map* map : {&step.ifm, step.reads_ifm2() ? &step.ifm2 : &step.ifm}) {
    if (!lies_inside(graph, *map, map->shape)) return "reads outside its buffer";
    if (graph.buffers[map->buffer].role == Buffer::Role::Private && !written[map->buffer])
      return "reads a buffer that nothing has written";
  }
  if (!lies_inside(graph, step.ofm, npu::transposed(step.ofm.shape, arithmetic.transposition)))
    return "writes outside its buffer";
  if (graph.buffers[step.ofm.buffer].role == Buffer::Role::Constant) return "writes a constant";
  if (!has_the_shapes_it_needs(step)) return "has inputs of other shapes than its output needs";
  if (step.parameters ? std::ssize(step.parameters->channels) != step.ofm.shape.depth : has_weights(arithmetic.kernel))
    return "lacks weights or a scale for each channel";
  if (arithmetic.output.function == npu::Function::Table && step.table.empty()) return "lacks its table";
  return nullptr;
}

}  // namespace

std::optional<std::string> first_fault(const LoweredGraph& graph) {
  std::vector<bool> written(graph.buffers.size());
  for (size_t index = 0; index < graph.steps.size(); ++index) {
    const Step& step = graph.steps[index];
    if (const char* fault = fault_of(graph, step, written))
      return fmt::format("step {}, of operator {}, {}", index, static_cast<int>(step.origin), fault);
    written[step.ofm.buffer] = true;
  }
  return std::nullopt;
}

}  // namespace telltale::lower
