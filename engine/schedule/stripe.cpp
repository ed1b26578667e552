#include "engine/schedule/stripe.hpp"

#include <algorithm>
#include <utility>

#include "engine/npu/register_values.hpp"

namespace telltale::schedule {
namespace {

npu::FeatureMap place(const Store& store, const lower::Map& map, const Home& home, Range rows, int32_t first_channel) {
  const int64_t element = bytes_of(map.type);
  npu::FeatureMap placed{.type = map.type,
                         .zero_point = map.zero_point,
                         .region = static_cast<int>(home.region),
                         .width0 = map.shape.width,
                         .height0 = rows.size(),
                         .height1 = rows.size(),
                         .stride_y = map.stride_y,
                         .stride_x = map.stride_x,
                         .stride_c = element};
  if (!store.bricks && home.rolling_rows == 0) {
    placed.bases[0] = home.address + map.offset + rows.begin * map.stride_y + first_channel * element;
    return placed;
  }
  int64_t within_row = map.offset % store.dense_row_bytes() + first_channel * element;
  placed.stride_y = store.row_bytes();
  if (store.bricks) {
    const int64_t pixel = store.buffer.depth * element;
    placed.layout = npu::Layout::Nhcwb16;
    placed.stride_x = 16 * element;
    placed.stride_c = store.buffer.width * placed.stride_x;
    within_row = within_row / pixel * placed.stride_x + within_row % pixel / placed.stride_x * placed.stride_c;
  }
  int32_t row = first_row(store, map) + rows.begin;
  if (home.rolling_rows != 0) row %= home.rolling_rows;
  placed.bases[0] = home.address + row * placed.stride_y + within_row;
  if (home.rolling_rows != 0 && row + rows.size() > home.rolling_rows) {
    placed.height0 = placed.height1 = home.rolling_rows - row;
    placed.bases[2] = home.address + within_row;
  }
  return placed;
}

/// Makes operations of a unit's steps, for one stripe.
class Placer {
 public:
  Placer(const Workload& workload, const Stripe& stripe, const Homes& homes)
      : workload_(workload), unit_(workload.units[stripe.unit]), stripe_(stripe), homes_(homes) {}

  /// `member` counts the steps of a chain.
  npu::KernelOperation operation(const lower::Step& step, size_t member) const {
    const npu::Kernel kernel = step.arithmetic.kernel;
    npu::KernelOperation op{.arithmetic = step.arithmetic,
                            .shape = {stripe_.rows.size(), step.ofm.shape.width, stripe_.channels.size()},
                            .ifm_depth = mixes_channels(kernel) ? step.ifm.shape.depth : stripe_.channels.size()};
    npu::Window& window = op.arithmetic.window;
    const int32_t rows_left_out = step.ofm.shape.height - stripe_.rows.end;
    window.padding.top = std::max(0, window.padding.top - stripe_.rows.begin * window.stride.height);
    window.padding.bottom = std::max(0, window.padding.bottom - rows_left_out * window.stride.height);
    // With any padding the NPU divides by the count itself. Arm's compiler says "no scale" with a global scale of 1.
    const bool counts_taps = kernel == npu::Kernel::AveragePool && window.padding != Border{};
    if (counts_taps || kernel == npu::Kernel::MaxPool) op.arithmetic.scale = npu::Scale{};
    op.ifm = input(step.ifm, member, member == 0 ? 0 : 1, mixes_channels(kernel));
    if (step.arithmetic.reads_second_map() && kernel != npu::Kernel::Accumulators) {
      op.ifm2 = input(step.ifm2, member, 1, kernel == npu::Kernel::MatMul || step.arithmetic.second.broadcast_depth);
    } else if (step.arithmetic.second.scalar) {
      op.ifm2 = {.type = step.ifm2.type, .zero_point = step.ifm2.zero_point};
    }
    if (member + 1 < unit_.chain.size()) {
      op.ofm = chained(step.ofm, member);
    } else {
      op.ofm = place(workload_.stores[step.ofm.buffer], step.ofm, homes_[2], stripe_.rows, stripe_.channels.begin);
    }
    if (op.arithmetic.family == Family::U85) arrange_for_u85(op);
    return op;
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
    if (member > 0 && map.buffer == unit_.chain[member - 1].ofm.buffer) return chained(map, member - 1);
    // A later member of a chain may read the first input again.
    if (member > 0 && (unit_.inputs().size() == 1 || map != unit_.inputs().back())) index = 0;
    return place(workload_.stores[map.buffer], map, homes_[index], input_rows(unit_, index, stripe_.rows),
                 all_channels ? 0 : stripe_.channels.begin);
  }

  static void arrange_for_u85(npu::KernelOperation& op) {
    npu::Arithmetic& arithmetic = op.arithmetic;
    if (arithmetic.transposition != npu::Transposition::Hwc) {
      const Extent stored = npu::ofm_extent(op);
      op.ofm.width0 = stored.width;
      op.ofm.height0 = op.ofm.height1 = stored.height;
    }
    if (arithmetic.kernel == npu::Kernel::Accumulators) {
      op.ifm2 = op.ifm;
      op.ifm.type = DataType::Int8;
    }
    if (arithmetic.second.scalar) op.ifm2.storage = npu::Storage::None;
    if (std::exchange(arithmetic.second.swapped, false)) {
      std::swap(op.ifm, op.ifm2);
      std::swap(arithmetic.first, arithmetic.second);
    }
  }

  const Workload& workload_;
  const Unit& unit_;
  const Stripe& stripe_;
  const Homes& homes_;
};

}  // namespace

Range input_range(Range outputs, int32_t stride, int32_t span, int32_t pad_before, npu::Upscale upscale, int32_t size) {
  Range range{std::max(0, outputs.begin * stride - pad_before), (outputs.end - 1) * stride - pad_before + span};
  if (upscale != npu::Upscale::None) range = {range.begin / 2, (range.end + 1) / 2};
  return {range.begin, std::min(range.end, size)};
}

Range input_rows(const Unit& unit, size_t input, Range rows) {
  const npu::Arithmetic& arithmetic = unit.step.arithmetic;
  const int32_t height = unit.read[input].shape.height;
  if (unit.runs_whole()) return {0, height};
  if (input == 1) return height == 1 ? Range{0, 1} : rows;
  const npu::Window& window = arithmetic.window;
  return input_range(rows, window.stride.height, window.dilated().height, window.padding.top, window.upscale, height);
}

Operations operations_for(const Workload& workload, const Stripe& stripe, const Homes& homes) {
  const Unit& unit = workload.units[stripe.unit];
  const Placer placer(workload, stripe, homes);
  if (unit.chain.empty()) return {placer.operation(unit.step, 0)};
  Operations members;
  for (const lower::Step& step : unit.chain) members.push_back(placer.operation(step, members.size()));
  return members;
}

npu::DmaTransfer transfer_for(const Unit& unit, const Homes& homes) {
  const lower::Step& step = unit.step;
  const bool gathers = step.arithmetic.kernel == npu::Kernel::Gather;
  const Extent indices = step.ifm2.shape;
  const bool planar = indices.height > 1;
  return {.source_region = static_cast<int>(homes[0].region),
          .source = homes[0].address + step.ifm.offset,
          .destination_region = static_cast<int>(homes[2].region),
          .destination = homes[2].address + step.ofm.offset,
          .length = int64_t{step.ifm.shape.depth} * bytes_of(step.ifm.type),
          .dimensions = planar ? 3 : 2,
          .rows = indices.width,
          .planes = indices.height,
          .source_strides = {step.ifm.stride_x, planar ? step.ifm.stride_y : 0},
          .destination_strides = {step.ofm.stride_x, planar ? step.ofm.stride_y : 0},
          .indices = npu::DmaIndices{gathers, static_cast<int>(homes[1].region), homes[1].address + step.ifm2.offset,
                                     (gathers ? step.ifm : step.ofm).shape.width - 1,
                                     planar ? step.ifm2.stride_y - int64_t{4} * indices.width : 0}};
}

}  // namespace telltale::schedule
