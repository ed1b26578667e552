#include "engine/schedule/weight_format.hpp"

#include <algorithm>
#include <utility>

#include "engine/base/error.hpp"
#include "engine/base/numeric.hpp"
#include "engine/constraints/limits.hpp"
#include "engine/npu/blocks.hpp"
#include "engine/schedule/block_search.hpp"
#include "engine/timing/cost.hpp"

namespace telltale::schedule {
namespace {

using npu::WeightOrder;

/// The fast format is not compressed, so it must save this share of the time to be worth its flash.
constexpr double worth_going_fast = 0.85;
/// Before they are encoded, a channel's weights are taken to shrink to 7 bits each. Its scale record comes on top.
constexpr int64_t usual_bits_per_weight = 7;
constexpr int64_t record_bytes = 10;
/// A slice holds whole blocks, so it may pass its budget by this factor.
constexpr double slice_allowance = 1.25;
// A format's score is its cycles when it runs whole from SRAM, plus these shares of its cycles in thin stripes and with
// its weights read in place.
constexpr int32_t thin_stripe_rows = 2;
constexpr double weight_of_stripes = 0.5;
constexpr double weight_in_place = 0.05;

class FormatSearch {
 public:
  FormatSearch(const Workload& workload, int32_t op, const Target& target, Goal goal, int64_t budget)
      : workload_(workload),
        op_(op),
        step_(workload.ops[op].step),
        shape_(step_.ofm.shape),
        target_(target),
        goal_(goal),
        budget_(budget) {}

  Format run() {
    const bool has_choices =
        target_.accelerator->can.choose_weight_format && step_.arithmetic.kernel == npu::Kernel::Convolution;
    try_orders(false, false);
    if (has_choices && npu::is_two_of_four(step_.parameters->filter)) try_orders(true, false);
    ensure(least_ > 0, "the smallest block fits every operation");
    // Four standard decoders are as quick as the fast one.
    if (has_choices && goal_ == Goal::Performance && target_.accelerator->weight_decoders < 4 && waits_for_decoder() &&
        npu::fits_fast_format(step_.parameters->filter)) {
      least_ *= worth_going_fast;
      try_orders(false, true);
    }
    return best_;
  }

 private:
  Operations operations(int32_t rows, int32_t channels) const {
    const Address fast{staging_region(target_)};
    const auto address_of = [&](const lower::Map& map) {
      return workload_.buffers[map.buffer].is_private() ? fast : Address{Region::Arena};
    };
    return operations_for(workload_, {op_, {0, rows}, {0, channels}},
                          {address_of(step_.ifm), fast, address_of(step_.ofm)});
  }

  int64_t channel_bytes(const npu::Traversal& traversal) const {
    const npu::Filter& filter = step_.parameters->filter;
    if (!traversal.fast) return filter.count() / shape_.depth * usual_bits_per_weight / 8 + record_bytes;
    const int64_t taps = step_.arithmetic.window.taps.area();
    const int64_t slice = npu::slice_depth(*target_.accelerator, traversal.ifm_type, traversal.blocks());
    const int64_t cascade = traversal.order == WeightOrder::DepthFirst ? 1 : is_8_bit(traversal.ifm_type) ? 5 : 10;
    return round_up(taps, cascade) * round_up<int64_t>(filter.sizes[npu::Filter::Input], slice) + record_bytes;
  }

  /// Of the whole op. 0 if no block fits.
  double cycles(const Format& format, int32_t rows, Region weights) const {
    Operations members = operations(rows, format.slice_channels);
    members.front().weights = {static_cast<int>(weights),
                               {{{0, format.slice_channels * channel_bytes(format.traversal)}}}};
    const std::optional<BlockChoice> choice = best_block(target_, std::move(members), format.traversal.blocks());
    return choice ? choice->cycles * shape_.height / rows * shape_.depth / format.slice_channels : 0;
  }

  bool waits_for_decoder() const {
    Operations members = operations(shape_.height, best_.slice_channels);
    const BlockChoice choice = *best_block(target_, members, best_.traversal.blocks());
    npu::KernelOperation& operation = members.front();
    operation.blocks = best_.traversal.blocks();
    operation.blocks.block = choice.block;
    operation.blocks.micro_block = choice.micro_block;
    const timing::OperationCost cost = timing::cost_of(operation, target_);
    return cost.decoder_stall_cycles > (1 - worth_going_fast) * cost.bound(target_);
  }

  void try_format(const npu::Traversal& traversal) {
    const int64_t bytes = channel_bytes(traversal);
    const int32_t least_channels = std::max(16, traversal.micro_block.depth);
    const auto most_channels = static_cast<int32_t>(std::clamp<int64_t>(budget_ / bytes, least_channels, limits::axis));
    const int32_t depth = traversal.block_depth;
    const int32_t blocks = divide_up(shape_.depth, depth);
    const int32_t slices = divide_up(blocks, std::max(1, most_channels / depth));
    const Format format{traversal, std::min(shape_.depth, divide_up(blocks, slices) * depth)};
    if (format.slice_channels > most_channels * slice_allowance) return;
    double total = cycles(format, shape_.height, staging_region(target_));
    if (total == 0 || (least_ > 0 && total >= least_)) return;
    // Stripes only save memory where the feature maps outweigh the weights.
    if (shape_.height > 2 * thin_stripe_rows && step_.ifm.shape.volume() + shape_.volume() > 2 * bytes * shape_.depth)
      total += weight_of_stripes * cycles(format, thin_stripe_rows, staging_region(target_));
    if (buffers_weights(target_)) {
      if (least_ > 0 && total >= least_) return;
      // The formats differ in size, and a faster one gains nothing while it waits for its weights.
      const double rate = timing::channel_rate(target_, timing::Channel::Copy, target_.port_of(Region::Constants));
      if (target_.accelerator->can.choose_weight_format)
        total = std::max(total, static_cast<double>(bytes * shape_.depth) / rate);
      total += weight_in_place * cycles(format, shape_.height, Region::Constants);
    }
    if (least_ > 0 && total >= least_) return;
    least_ = total;
    best_ = format;
  }

  void try_orders(bool sparse, bool fast) {
    const npu::Kernel kernel = step_.arithmetic.kernel;
    const npu::Window& window = step_.arithmetic.window;
    const int32_t deepest = target_.accelerator->can.deepest_part_kernel_pointwise;
    npu::KernelOperation operation = operations(shape_.height, shape_.depth).front();
    for (const WeightOrder order : {WeightOrder::DepthFirst, WeightOrder::PartKernelFirst}) {
      const bool pointless =
          kernel != npu::Kernel::Convolution || (window.taps.area() == 1 && step_.ifm.shape.depth > deepest);
      if (order == WeightOrder::PartKernelFirst && pointless && least_ > 0) continue;
      operation.blocks = {.order = order, .sparse = sparse};
      int32_t tried_depth = 0;
      for (const Extent micro_block : npu::micro_blocks_for(*target_.accelerator, operation)) {
        if (std::exchange(tried_depth, micro_block.depth) == micro_block.depth) continue;
        for (const int32_t depth : block_depths(*target_.accelerator, operation, micro_block.depth)) {
          try_format({kernel == npu::Kernel::Depthwise, order, depth, step_.ifm.type, window.dilation, window.stride,
                      micro_block, sparse, fast});
        }
      }
    }
  }

  const Workload& workload_;
  int32_t op_;
  const lower::Step& step_;
  Extent shape_;
  const Target& target_;
  Goal goal_;
  int64_t budget_;
  Format best_;
  double least_ = 0;
};

}  // namespace

Format choose_format(const Workload& workload, int32_t op, const Target& target, Goal goal, int64_t budget) {
  if (const lower::Step& step = workload.ops[op].step; step.live_weights) {
    return {{.block_depth = step.live_weights->block_depth,
             .ifm_type = step.ifm.type,
             .micro_block = npu::micro_blocks_for(*target.accelerator, {.arithmetic = step.arithmetic}).front()},
            step.ofm.shape.depth};
  }
  return FormatSearch(workload, op, target, goal, budget).run();
}

}  // namespace telltale::schedule
