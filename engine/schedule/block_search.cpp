#include "engine/schedule/block_search.hpp"

#include <algorithm>

#include "engine/base/error.hpp"
#include "engine/base/numeric.hpp"
#include "engine/npu/blocks.hpp"
#include "engine/timing/timeline.hpp"

namespace telltale::schedule {
namespace {

// A block's score mixes the cycles of its operation alone, after one like it, and with the pipeline always full,
// because its real neighbours are not known yet.
constexpr double weight_alone = 0.25;
constexpr double weight_following = 0.5;
constexpr double weight_steady = 0.25;
/// Traffic breaks ties, since it holds up the weights that are being fetched meanwhile.
constexpr double weight_of_traffic = 0.02;
/// In an output of no more blocks than this, filling the pipeline matters, so smaller blocks are tried too.
constexpr int64_t few = 8;

/// The smallest side that cuts `total` into as few blocks as `side` does.
int32_t balanced(int32_t total, int32_t side, int32_t granule) {
  return round_up(divide_up(total, divide_up(total, side)), granule);
}

double cycles_of(const Target& target, const Operations& ops) {
  std::array<timing::OperationCost, 4> members;
  for (size_t index = 0; index < ops.size(); ++index) members[index] = timing::cost_of(ops[index], target);
  const std::span<const timing::OperationCost> costs(members.data(), ops.size());
  // A neighbour hides part of the time that the pipeline takes to fill and drain, and more of it if the jobs are long.
  timing::Timeline timeline(target);
  for (const timing::OperationCost& cost : costs) timeline.add(cost, 0);
  const double alone = timeline.end();
  for (const timing::OperationCost& cost : costs) timeline.add(cost, ops.size() == 1 ? 1 : 0);
  double cycles = weight_alone * alone + weight_following * (timeline.end() - alone);
  for (const timing::OperationCost& cost : costs) {
    double bus_cycles = 0;
    for (size_t port = 0; port < cost.traffic.size(); ++port)
      bus_cycles += cost.traffic[port].total() / target.bytes_per_cycle(target.system.memories[port]);
    cycles = cycles + weight_steady * cost.bound(target) + weight_of_traffic * bus_cycles;
  }
  return cycles;
}

/// Walks along the edge of what fits, from flat and wide to tall and narrow.
void search_plane(const Target& target, Operations& ops, int32_t depth, Extent micro_block,
                  std::optional<BlockChoice>& best) {
  const Accelerator& accelerator = *target.accelerator;
  npu::KernelOperation& op = ops.front();
  const Extent largest = npu::largest_block(accelerator, op);
  const Extent granule = is_resize(op.arithmetic.kernel) ? Extent{} : micro_block;
  op.blocks.micro_block = micro_block;
  const auto fits = [&](int32_t height, int32_t width) {
    return npu::configure_block(accelerator, op, {height, width, depth}).has_value();
  };
  bool found = false;
  const auto consider = [&](int32_t height, int32_t width) {
    const npu::BlockConfig blocks = *npu::configure_block(accelerator, op, {height, width, depth});
    for (npu::KernelOperation& member : ops) member.blocks = blocks;
    const double cycles = cycles_of(target, ops);
    if (!best || cycles < best->cycles) best = {blocks.block, micro_block, cycles};
    found = true;
  };
  const int32_t tallest = balanced(op.shape.height, largest.height, granule.height);
  int32_t width = balanced(op.shape.width, largest.width, granule.width);
  for (int32_t height = granule.height; height <= tallest; height += granule.height) {
    if (height != balanced(op.shape.height, height, granule.height)) continue;
    while (width > 0 && !fits(height, width)) width -= granule.width;
    if (width == 0) break;
    width = balanced(op.shape.width, width, granule.width);
    // A block that could be twice as tall is only worth a look if the whole output is a few blocks.
    const bool few_blocks = int64_t{divide_up(op.shape.height, height)} * divide_up(op.shape.width, width) <= few;
    if (few_blocks || 2 * height > tallest || !fits(2 * height, width)) consider(height, width);
    if (height == granule.height && few_blocks && width >= 8 * granule.width)
      consider(height, round_up(width / 2, granule.width));
  }
  if (!found && fits(granule.height, granule.width)) consider(granule.height, granule.width);
}

}  // namespace

std::vector<int32_t> block_depths(const Accelerator& accelerator, const npu::KernelOperation& op, int32_t micro_depth) {
  // A reduce-sum could have shallower blocks, but has none in a stream of Arm's compiler.
  const npu::Kernel kernel = op.arithmetic.kernel;
  const bool in_sixteens =
      accelerator.can.choose_micro_block && (!has_window(kernel) || kernel == npu::Kernel::ReduceSum);
  const int32_t whole = round_up(op.shape.depth, in_sixteens ? 16 : micro_depth);
  const int32_t granule = in_sixteens ? 16 : std::max(16, micro_depth);
  std::vector<int32_t> depths;
  for (const int32_t most : {16, 32, 48, 64, 96, 128, 256}) {
    if (most > npu::largest_block(accelerator, op).depth || most % granule != 0) continue;
    const int32_t candidate = whole <= most ? whole : balanced(op.shape.depth, most, granule);
    if (depths.empty() || depths.back() != candidate) depths.push_back(candidate);
  }
  return depths;
}

std::optional<BlockChoice> best_block(const Target& target, Operations ops, const npu::BlockConfig& wanted) {
  ops.front().blocks = wanted;
  std::optional<BlockChoice> best;
  for (const Extent micro_block : npu::micro_blocks_for(*target.accelerator, ops.front())) {
    if (micro_block.depth == wanted.micro_block.depth) search_plane(target, ops, wanted.block.depth, micro_block, best);
  }
  return best;
}

BlockChoice best_block(const Target& target, const Operations& ops) {
  Operations tried = ops;
  std::optional<BlockChoice> best;
  for (const Extent micro_block : npu::micro_blocks_for(*target.accelerator, ops.front())) {
    for (const int32_t depth : block_depths(*target.accelerator, ops.front(), micro_block.depth))
      search_plane(target, tried, depth, micro_block, best);
  }
  ensure(best.has_value(), "the smallest block fits every operation");
  return *best;
}

}  // namespace telltale::schedule
