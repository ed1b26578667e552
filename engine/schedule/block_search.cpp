#include "engine/schedule/block_search.hpp"

#include <algorithm>

#include "engine/base/error.hpp"
#include "engine/base/numeric.hpp"
#include "engine/npu/blocks.hpp"
#include "engine/timing/timeline.hpp"

namespace telltale::schedule {
namespace {

/// The smallest side that cuts `total` into as few blocks as `side` does.
int32_t balanced(int32_t total, int32_t side, int32_t granule) {
  return round_up(divide_up(total, divide_up(total, side)), granule);
}

double cycles_of(const Target& target, const npu::KernelOperation& op) {
  const timing::OperationCost cost = timing::cost_of(op, target);
  // A neighbour hides part of the time that the pipeline takes to fill and drain, and more of it if the jobs are long.
  timing::Timeline timeline(target);
  timeline.add(cost, 0);
  const double alone = timeline.end();
  timeline.add(cost, 1);
  const double following = timeline.end() - alone;
  // Traffic breaks ties, since it holds up the weights that are being fetched meanwhile.
  double bus_cycles = 0;
  for (size_t port = 0; port < cost.traffic.size(); ++port)
    bus_cycles += cost.traffic[port].total() / target.bytes_per_cycle(target.system.memories[port]);
  return 0.25 * alone + 0.5 * following + 0.25 * cost.bound(target) + 0.02 * bus_cycles;
}

}  // namespace

std::vector<int32_t> block_depths(const Accelerator& accelerator, int32_t depth) {
  const int32_t whole = round_up(depth, npu::block_granule(accelerator).depth);
  std::vector<int32_t> depths;
  for (const int32_t most : {16, 32, 48, 64, 96, npu::largest_block.depth}) {
    const int32_t candidate = whole <= most ? whole : balanced(depth, most, 16);
    if (depths.empty() || depths.back() != candidate) depths.push_back(candidate);
  }
  return depths;
}

std::optional<BlockChoice> best_block(const Target& target, npu::KernelOperation op, int32_t depth,
                                      npu::WeightOrder order) {
  const Accelerator& accelerator = *target.accelerator;
  const Extent granule = npu::block_granule(accelerator);
  const auto fits = [&](int32_t height, int32_t width) {
    return npu::configure_block(accelerator, op, {height, width, depth}, order).has_value();
  };
  std::optional<BlockChoice> best;
  const auto consider = [&](int32_t height, int32_t width) {
    op.blocks = *npu::configure_block(accelerator, op, {height, width, depth}, order);
    const double cycles = cycles_of(target, op);
    if (!best || cycles < best->cycles) best = {op.blocks.block, cycles};
  };

  // Walks along the edge of what fits, from flat and wide to tall and narrow.
  const int32_t tallest = balanced(op.shape.height, npu::largest_block.height, granule.height);
  int32_t width = balanced(op.shape.width, npu::largest_block.width, granule.width);
  for (int32_t height = granule.height; height <= tallest; height += granule.height) {
    if (height != balanced(op.shape.height, height, granule.height)) continue;
    while (width > 0 && !fits(height, width)) width -= granule.width;
    if (width == 0) break;
    width = balanced(op.shape.width, width, granule.width);
    // A block that could be twice as tall is only worth a look if the whole output is a few blocks.
    const bool few_blocks = int64_t{divide_up(op.shape.height, height)} * divide_up(op.shape.width, width) <= 8;
    if (few_blocks || 2 * height > tallest || !fits(2 * height, width)) consider(height, width);
    if (height == granule.height && few_blocks && width >= 8 * granule.width)
      consider(height, round_up(width / 2, granule.width));
  }
  if (!best && fits(granule.height, granule.width)) consider(granule.height, granule.width);
  return best;
}

BlockChoice best_block(const Target& target, const npu::KernelOperation& op) {
  std::optional<BlockChoice> best;
  for (const int32_t depth : block_depths(*target.accelerator, op.shape.depth)) {
    const std::optional<BlockChoice> choice = best_block(target, op, depth, npu::WeightOrder::DepthFirst);
    if (choice && (!best || choice->cycles < best->cycles)) best = choice;
  }
  ensure(best.has_value(), "the smallest block fits every operation");
  return *best;
}

}  // namespace telltale::schedule
