#include "engine/schedule/stripe.hpp"

#include <algorithm>
#include <utility>

#include "engine/base/numeric.hpp"
#include "engine/npu/register_values.hpp"

namespace telltale::schedule {
namespace {

npu::FeatureMap place(const Buffer& buffer, const lower::Map& map, const Address& address, Range rows,
                      int32_t first_channel) {
  const int64_t element = bytes_of(map.type);
  npu::FeatureMap placed{.type = map.type,
                         .zero_point = map.zero_point,
                         .region = static_cast<int>(address.region),
                         .width0 = map.shape.width,
                         .height0 = rows.size(),
                         .height1 = rows.size(),
                         .stride_y = map.stride_y,
                         .stride_x = map.stride_x,
                         .stride_c = element};
  if (!buffer.nhcwb16 && address.rolling_rows == 0) {
    placed.bases[0] = address.offset + map.offset + rows.begin * map.stride_y + first_channel * element;
    return placed;
  }
  int64_t within_row = map.offset % buffer.dense_row_bytes() + first_channel * element;
  placed.stride_y = row_step(buffer, map) * buffer.row_bytes();
  if (buffer.nhcwb16) {
    const int64_t pixel = buffer.depth * element;
    placed.layout = npu::Layout::Nhcwb16;
    placed.stride_x = 16 * element;
    placed.stride_c = buffer.width * placed.stride_x;
    within_row = within_row / pixel * placed.stride_x + within_row % pixel / placed.stride_x * placed.stride_c;
  }
  const int32_t step = row_step(buffer, map);
  const int32_t kept = address.rolling_rows;
  int32_t row = first_row(buffer, map) + rows.begin * step;
  if (kept != 0) row %= kept;
  placed.bases[0] = address.offset + row * buffer.row_bytes() + within_row;
  if (kept != 0 && row + (rows.size() - 1) * step >= kept) {
    placed.height0 = placed.height1 = divide_up(kept - row, step);
    placed.bases[2] = address.offset + (row + placed.height0 * step - kept) * buffer.row_bytes() + within_row;
  }
  return placed;
}

/// Makes operations of an op's steps, for one stripe.
class Placer {
 public:
  Placer(const Workload& workload, const Stripe& stripe, const Addresses& addresses)
      : workload_(workload), op_(workload.ops[stripe.op]), stripe_(stripe), addresses_(addresses) {}

  /// `member` counts the steps of a chain.
  npu::KernelOperation make(const lower::Step& step, size_t member) const {
    const npu::Kernel kernel = step.arithmetic.kernel;
    npu::KernelOperation operation{
        .arithmetic = step.arithmetic,
        .shape = {stripe_.rows.size(), step.ofm.shape.width, stripe_.channels.size()},
        .ifm_depth = mixes_channels(kernel) ? step.ifm.shape.depth : stripe_.channels.size()};
    npu::Window& window = operation.arithmetic.window;
    const int32_t rows_left_out = step.ofm.shape.height - stripe_.rows.end;
    window.padding.top = std::max(0, window.padding.top - stripe_.rows.begin * window.stride.height);
    window.padding.bottom = std::max(0, window.padding.bottom - rows_left_out * window.stride.height);
    // With any padding the NPU divides by the count itself. Arm's compiler says "no scale" with a global scale of 1.
    const bool counts_taps = kernel == npu::Kernel::AveragePool && window.padding != Border{};
    if (counts_taps || kernel == npu::Kernel::MaxPool) operation.arithmetic.scale = npu::Scale{};
    operation.ifm = input(step.ifm, member, member == 0 ? 0 : 1, mixes_channels(kernel));
    if (step.live_weights) {
      const int64_t start = addresses_[1].offset + step.ifm2.offset;
      const auto [first, second] = step.live_weights->lengths;
      operation.weights = {static_cast<int>(addresses_[1].region),
                           {{{start, first}, {second > 0 ? start + first : 0, second}}}};
    } else if (step.reads_ifm2()) {
      operation.ifm2 =
          input(step.ifm2, member, 1, kernel == npu::Kernel::MatMul || step.arithmetic.second.broadcast_depth);
    } else if (step.arithmetic.second.scalar) {
      operation.ifm2 = {.type = step.ifm2.type, .zero_point = step.ifm2.zero_point};
    }
    if (member + 1 < op_.chain.size()) {
      operation.ofm = chained(step.ofm, member);
    } else if (step.arithmetic.transposition == npu::Transposition::Hcw) {
      // Its channels are stored as columns.
      operation.ofm = place(workload_.buffers[step.ofm.buffer], step.ofm, addresses_[2], stripe_.rows, 0);
      operation.ofm.bases[0] += stripe_.channels.begin * step.ofm.stride_x;
    } else {
      operation.ofm =
          place(workload_.buffers[step.ofm.buffer], step.ofm, addresses_[2], stripe_.rows, stripe_.channels.begin);
    }
    if (operation.arithmetic.family == Family::U85) arrange_for_u85(operation);
    return operation;
  }

 private:
  /// As in Arm's compiler, the buffers are taken in order and are said to be NHCWB16.
  static npu::FeatureMap chained(const lower::Map& map, size_t writer) {
    return {.type = map.type,
            .layout = npu::Layout::Nhcwb16,
            .zero_point = map.zero_point,
            .region = static_cast<int>(writer),
            .storage = npu::Storage::Chained};
  }

  npu::FeatureMap input(const lower::Map& map, size_t member, size_t index, bool all_channels) const {
    if (member > 0 && map.buffer == op_.chain[member - 1].ofm.buffer) return chained(map, member - 1);
    // A later member of a chain may read the first input again.
    if (member > 0 && (op_.inputs().size() == 1 || map != op_.inputs().back())) index = 0;
    return place(workload_.buffers[map.buffer], map, addresses_[index], input_rows(op_, index, stripe_.rows),
                 all_channels ? 0 : stripe_.channels.begin);
  }

  static void arrange_for_u85(npu::KernelOperation& operation) {
    npu::Arithmetic& arithmetic = operation.arithmetic;
    if (arithmetic.transposition != npu::Transposition::Hwc) {
      const Extent stored = npu::ofm_extent(operation);
      operation.ofm.width0 = stored.width;
      operation.ofm.height0 = operation.ofm.height1 = stored.height;
    }
    if (arithmetic.kernel == npu::Kernel::Accumulators) {
      operation.ifm2 = operation.ifm;
      operation.ifm.type = DataType::Int8;
    }
    if (arithmetic.second.scalar) operation.ifm2.storage = npu::Storage::None;
    if (std::exchange(arithmetic.second.swapped, false)) {
      std::swap(operation.ifm, operation.ifm2);
      std::swap(arithmetic.first, arithmetic.second);
    }
  }

  const Workload& workload_;
  const ScheduledOp& op_;
  const Stripe& stripe_;
  const Addresses& addresses_;
};

}  // namespace

Range input_range(Range outputs, int32_t stride, int32_t span, int32_t pad_before, npu::Upscale upscale, int32_t size) {
  Range range{std::max(0, outputs.begin * stride - pad_before), (outputs.end - 1) * stride - pad_before + span};
  if (upscale != npu::Upscale::None) range = {range.begin / 2, (range.end + 1) / 2};
  return {range.begin, std::min(range.end, size)};
}

Range input_rows(const ScheduledOp& op, size_t input, Range rows) {
  const npu::Arithmetic& arithmetic = op.step.arithmetic;
  const int32_t height = op.read[input].shape.height;
  if (op.runs_whole()) return {0, height};
  if (input == 1) return height == 1 ? Range{0, 1} : rows;
  const npu::Window& window = arithmetic.window;
  return input_range(rows, window.stride.height, window.dilated().height, window.padding.top, window.upscale, height);
}

Operations operations_for(const Workload& workload, const Stripe& stripe, const Addresses& addresses) {
  const ScheduledOp& op = workload.ops[stripe.op];
  const Placer placer(workload, stripe, addresses);
  if (op.chain.empty()) return {placer.make(op.step, 0)};
  Operations members;
  for (const lower::Step& step : op.chain) members.push_back(placer.make(step, members.size()));
  return members;
}

npu::DmaTransfer transfer_for(const ScheduledOp& op, const Addresses& addresses) {
  const lower::Step& step = op.step;
  const bool gathers = step.arithmetic.kernel == npu::Kernel::Gather;
  const Extent indices = step.ifm2.shape;
  const bool planar = indices.height > 1;
  return {
      .source_region = static_cast<int>(addresses[0].region),
      .source = addresses[0].offset + step.ifm.offset,
      .destination_region = static_cast<int>(addresses[2].region),
      .destination = addresses[2].offset + step.ofm.offset,
      .length = int64_t{step.ifm.shape.depth} * bytes_of(step.ifm.type),
      .dimensions = planar ? 3 : 2,
      .rows = indices.width,
      .planes = indices.height,
      .source_strides = {step.ifm.stride_x, planar ? step.ifm.stride_y : 0},
      .destination_strides = {step.ofm.stride_x, planar ? step.ofm.stride_y : 0},
      .indices = npu::DmaIndices{gathers, static_cast<int>(addresses[1].region), addresses[1].offset + step.ifm2.offset,
                                 (gathers ? step.ifm : step.ofm).shape.width - 1,
                                 planar ? step.ifm2.stride_y - int64_t{4} * indices.width : 0}};
}

}  // namespace telltale::schedule
