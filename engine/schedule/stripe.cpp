#include "engine/schedule/stripe.hpp"

#include <algorithm>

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
                         .stride_x = map.stride_x};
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

}  // namespace

Range input_range(Range outputs, int32_t stride, int32_t span, int32_t pad_before, npu::Upscale upscale, int32_t size) {
  Range range{std::max(0, outputs.begin * stride - pad_before), (outputs.end - 1) * stride - pad_before + span};
  if (upscale != npu::Upscale::None) range = {range.begin / 2, (range.end + 1) / 2};
  return {range.begin, std::min(range.end, size)};
}

Range input_rows(const Unit& unit, size_t input, Range rows) {
  const npu::Arithmetic& arithmetic = unit.step.arithmetic;
  if (input == 1) return arithmetic.second.broadcast_height ? Range{0, 1} : rows;
  const npu::Window& window = arithmetic.window;
  return input_range(rows, window.stride.height, window.dilated().height, window.padding.top, window.upscale,
                     unit.step.ifm.shape.height);
}

npu::KernelOperation operation_for(const Workload& workload, const Stripe& stripe, const Homes& homes) {
  const Unit& unit = workload.units[stripe.unit];
  const lower::Step& step = unit.step;
  const bool mixes = mixes_channels(step.arithmetic.kernel);
  npu::KernelOperation op{.arithmetic = step.arithmetic,
                          .shape = {stripe.rows.size(), step.ofm.shape.width, stripe.channels.size()},
                          .ifm_depth = mixes ? step.ifm.shape.depth : stripe.channels.size()};

  npu::Window& window = op.arithmetic.window;
  const int32_t rows_left_out = step.ofm.shape.height - stripe.rows.end;
  window.padding.top = std::max(0, window.padding.top - stripe.rows.begin * window.stride.height);
  window.padding.bottom = std::max(0, window.padding.bottom - rows_left_out * window.stride.height);
  // With any padding the NPU divides by the count itself. Arm's compiler says "no scale" with a global scale of 1.
  const bool counts_taps = op.arithmetic.kernel == npu::Kernel::AveragePool && window.padding != Border{};
  if (counts_taps || op.arithmetic.kernel == npu::Kernel::MaxPool) op.arithmetic.scale = npu::Scale{};

  op.ifm = place(workload.stores[step.ifm.buffer], step.ifm, homes[0], input_rows(unit, 0, stripe.rows),
                 mixes ? 0 : stripe.channels.begin);
  if (step.arithmetic.reads_second_map()) {
    op.ifm2 = place(workload.stores[step.ifm2.buffer], step.ifm2, homes[1], input_rows(unit, 1, stripe.rows), 0);
  } else if (step.arithmetic.second.scalar) {
    op.ifm2 = {.type = step.ifm2.type, .zero_point = step.ifm2.zero_point};
  }
  op.ofm = place(workload.stores[step.ofm.buffer], step.ofm, homes[2], stripe.rows, stripe.channels.begin);
  return op;
}

}  // namespace telltale::schedule
