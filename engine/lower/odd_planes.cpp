#include "engine/lower/odd_planes.hpp"

#include <algorithm>

namespace telltale::lower {
namespace {

/// A wider plane wastes less than an eighth.
constexpr int32_t widest_plane = 7;
/// A taller one is worth more in stripes.
constexpr int32_t tallest_plane = 32;

constexpr Text as_one_row = text("engine", "The plane as one row");

bool rows_follow_on(const Map& map) { return map.stride_y == map.shape.width * map.stride_x; }

bool gains_from_flattening(const Step& step) {
  const Extent shape = step.ofm.shape;
  return step.arithmetic.kernel == npu::Kernel::Convolution && step.arithmetic.window == npu::Window{} &&
         !step.reads_ifm2() && !step.arithmetic.rearranges() && shape.height > 1 && shape.width % 2 == 1 &&
         shape.width > 1 && shape.width <= widest_plane && shape.height <= tallest_plane && rows_follow_on(step.ifm) &&
         rows_follow_on(step.ofm) && step.part.stride_y == shape.width * step.part.stride_x;
}

}  // namespace

void flatten_odd_planes(LoweredGraph& graph, const Accelerator& accelerator) {
  const bool takes_one_row = accelerator.micro_block.height == 1 && accelerator.micro_block.width > 1;
  if (!takes_one_row && !accelerator.can.choose_micro_block) return;
  for (size_t index = 0; index < graph.steps.size(); ++index) {
    Step& step = graph.steps[index];
    // The members of a chain have one shape.
    const bool may_chain = accelerator.family() == Family::U85 && index + 1 < graph.steps.size() &&
                           is_elementwise(graph.steps[index + 1].arithmetic.kernel);
    if (may_chain || !gains_from_flattening(step)) continue;
    for (Map* map : {&step.ifm, &step.ofm}) map->shape = {1, map->shape.height * map->shape.width, map->shape.depth};
    step.purpose = as_one_row;
  }
}

bool has_flattened_planes(const LoweredGraph& graph) {
  return std::ranges::any_of(graph.steps, [](const Step& step) { return step.purpose.source == as_one_row.source; });
}

}  // namespace telltale::lower
