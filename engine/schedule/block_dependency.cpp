#include "engine/schedule/block_dependency.hpp"

#include <algorithm>

#include "engine/base/numeric.hpp"
#include "engine/schedule/reach.hpp"
#include "engine/timing/traffic.hpp"

namespace telltale::schedule {
namespace {

std::array<int32_t, 3> block_counts(const ScheduledOp& op, const BlockedStripe& blocked) {
  return {divide_up(blocked.stripe.rows.size(), blocked.block.height),
          divide_up(op.step.ofm.shape.width, blocked.block.width),
          divide_up(blocked.stripe.channels.size(), blocked.block.depth)};
}

int64_t total_blocks(const ScheduledOp& op, const BlockedStripe& blocked) {
  const std::array<int32_t, 3> counts = block_counts(op, blocked);
  return int64_t{counts[0]} * counts[1] * counts[2];
}

/// Depth varies fastest, then width.
Part block_at(const ScheduledOp& op, const BlockedStripe& blocked, int64_t index) {
  const std::array<int32_t, 3> counts = block_counts(op, blocked);
  const Part whole{blocked.stripe.rows, Range{0, op.step.ofm.shape.width}, blocked.stripe.channels};
  const std::array sides{blocked.block.height, blocked.block.width, blocked.block.depth};
  Part part;
  for (size_t axis = 3; axis-- > 0; index /= counts[axis]) {
    const auto begin = static_cast<int32_t>(whole[axis].begin + index % counts[axis] * sides[axis]);
    part[axis] = {begin, std::min(whole[axis].end, begin + sides[axis])};
  }
  return part;
}

/// How many blocks in a row may share one set of jobs. A window that fits the two input buffers stays there for every
/// block in depth, and Arm's compiler counts no jobs for the later ones.
int32_t blocks_sharing_jobs(const ScheduledOp& op, const BlockedStripe& blocked) {
  const npu::Window& window = op.step.arithmetic.window;
  const bool stays = mixes_channels(op.step.arithmetic.kernel) &&
                     timing::window_stays_loaded(window, divide_up(op.step.ifm.shape.depth, blocked.slice));
  return stays ? block_counts(op, blocked)[2] : 1;
}

/// What a job reads of one input, if only one block in `sharing` makes jobs. Nothing if the operation has fewer jobs.
std::optional<Part> job_input(const Capabilities& can, const ScheduledOp& op, const BlockedStripe& blocked,
                              size_t input, int32_t job, int32_t sharing) {
  const npu::Arithmetic& arithmetic = op.step.arithmetic;
  const Extent shape = op.inputs()[input].shape;
  const int32_t slice = blocked.slice;
  const int32_t slices = mixes_channels(arithmetic.kernel) ? divide_up(shape.depth, slice) : 1;
  const int64_t block = int64_t{job / slices} * sharing;
  if (block >= total_blocks(op, blocked)) return std::nullopt;
  Part part = block_at(op, blocked, block);
  part[0] = input_rows(op, input, part[0]);
  if (input == 1) {
    if (arithmetic.second.broadcast_width) part[1] = {0, 1};
    if (arithmetic.second.broadcast_depth) part[2] = {0, 1};
    return part;
  }
  const npu::Window& window = arithmetic.window;
  part[1] = input_range(part[1], window.stride.width, window.dilated().width, window.padding.left, window.upscale,
                        shape.width);
  if (!mixes_channels(arithmetic.kernel)) return part;
  // After its first block, the U85 may take a convolution's slices in either order.
  const bool in_order = !can.reverse_slices || (job < slices && arithmetic.kernel == npu::Kernel::Convolution);
  part[2] =
      in_order ? Range{job % slices * slice, std::min(shape.depth, (job % slices + 1) * slice)} : Range{0, shape.depth};
  return part;
}

}  // namespace

int block_dependency(const Workload& workload, const Capabilities& can, const BlockedStripe& previous,
                     const BlockedStripe& next) {
  const ScheduledOp& writer = workload.ops[previous.stripe.op];
  const ScheduledOp& reader = workload.ops[next.stripe.op];
  const Buffer& buffer = workload.buffers[writer.step.ofm.buffer];
  const int64_t blocks = total_blocks(writer, previous);
  // No source confirms the order of a rearranged output's blocks, or that a chain may start early.
  if (writer.step.arithmetic.rearranges() || !reader.chain.empty()) return 0;
  int allowed = can.largest_block_dependency;
  // Of the last blocks that were written, the latest first.
  std::array<Shadows, 7> written;
  int known = 0;
  const auto narrow = [&](size_t input, int32_t sharing) {
    for (int32_t job = 0; job < allowed; ++job) {
      const std::optional<Part> read = job_input(can, reader, next, input, job, sharing);
      if (!read) break;
      const auto read_bytes = shadows(buffer, reader.inputs()[input], *read);
      for (int from_end = 0; job + from_end < allowed && from_end < blocks; ++from_end) {
        if (from_end == known)
          written[known++] = shadows(buffer, writer.step.ofm, block_at(writer, previous, blocks - 1 - from_end));
        if (may_meet(read_bytes, written[from_end])) allowed = job + from_end;
      }
    }
  };
  for (size_t input = 0; input < reader.inputs().size(); ++input) {
    if (reader.inputs()[input].buffer != writer.step.ofm.buffer) continue;
    if (input == 1 && reader.step.live_weights) return 0;
    if (reader.runs_whole() || is_resize(writer.step.arithmetic.kernel)) return 0;
    // The sources leave open how jobs are counted, so the result must be safe both ways.
    narrow(input, 1);
    if (const int32_t sharing = blocks_sharing_jobs(reader, next); sharing > 1) narrow(input, sharing);
  }
  return allowed;
}

}  // namespace telltale::schedule
