#include <algorithm>

#include "engine/base/numeric.hpp"
#include "engine/simulate/feature_map.hpp"
#include "engine/simulate/kernels.hpp"

namespace telltale::simulate {
namespace {

/// Several filters at once, so that each sample is loaded once for all of them.
template <typename Sum, typename Sample>
std::array<Sum, filter_group> dot_products(const Sample* patch, const int16_t* filters, int64_t length) {
  static_assert(filter_group == 4);
  Sum first = 0;
  Sum second = 0;
  Sum third = 0;
  Sum fourth = 0;
  // Rounding the length, which is a whole number of steps already, tells the compiler that it is.
  for (int64_t index = 0; index < (length & -filter_length_step); ++index) {
    const Sum sample = patch[index];
    first += sample * filters[index];
    second += sample * filters[length + index];
    third += sample * filters[2 * length + index];
    fourth += sample * filters[3 * length + index];
  }
  return {first, second, third, fourth};
}

/// Calls `visit(tap, pixel)` for each tap of an output position that is not padding.
template <typename Sample, typename Visit>
void for_each_tap(const Volume<Sample>& input, const Axis& rows, const Axis& columns, int64_t y, int64_t x,
                  const Visit& visit) {
  for (int64_t ky = 0; ky < rows.taps; ++ky) {
    const int64_t row = rows.position(y, ky);
    if (row < 0 || row >= input.extent().height) continue;
    for (int64_t kx = 0; kx < columns.taps; ++kx) {
      const int64_t column = columns.position(x, kx);
      if (column >= 0 && column < input.extent().width) visit(ky * columns.taps + kx, input.pixel(row, column));
    }
  }
}

template <typename Sum, typename Sample>
void convolve_row(const KernelOperation& op, const Volume<Sample>& input, const Weights& weights, int64_t y,
                  int64_t* out) {
  const Axis rows = vertical(op);
  const Axis columns = horizontal(op);
  const int64_t depth = op.shape.depth;
  const int64_t input_depth = op.ifm_depth;
  const int64_t length = weights.filter_length;
  const bool padded = is_padded(op);
  std::vector<Sample> patch(length);
  for (int64_t x = 0; x < columns.outputs; ++x, out += depth) {
    if (padded) std::fill(patch.begin(), patch.end(), 0);
    for_each_tap(input, rows, columns, y, x, [&](int64_t tap, const Sample* pixel) {
      std::copy_n(pixel, input_depth, patch.data() + tap * input_depth);
    });
    for (int64_t channel = 0; channel < depth; channel += filter_group) {
      const auto sums = dot_products<Sum>(patch.data(), weights.values.data() + channel * length, length);
      if (channel + filter_group <= depth) {
        std::copy(sums.begin(), sums.end(), out + channel);
      } else {
        std::copy_n(sums.begin(), depth - channel, out + channel);
      }
    }
  }
}

template <typename Sum, typename Sample>
void depthwise_row(const KernelOperation& op, const Volume<Sample>& input, const Weights& weights, int64_t y,
                   int64_t* out) {
  const Axis rows = vertical(op);
  const Axis columns = horizontal(op);
  const int64_t depth = op.shape.depth;
  std::vector<Sum> sums(depth);
  for (int64_t x = 0; x < columns.outputs; ++x, out += depth) {
    std::fill(sums.begin(), sums.end(), 0);
    for_each_tap(input, rows, columns, y, x, [&](int64_t tap, const Sample* pixel) {
      const int16_t* factors = weights.values.data() + tap * depth;
      Sum* __restrict totals = sums.data();
      for (int64_t channel = 0; channel < depth; ++channel) totals[channel] += Sum{pixel[channel]} * factors[channel];
    });
    std::copy(sums.begin(), sums.end(), out);
  }
}

template <typename Sum, typename Sample>
RowKernel kernel_with(const KernelOperation& op, const Regions& regions, std::shared_ptr<const Weights> weights) {
  auto input = std::make_shared<const Volume<Sample>>(gather_input<Sample>(regions, op));
  return [&op, input = std::move(input), weights = std::move(weights)](int64_t y, std::span<int64_t> row) {
    if (op.arithmetic.kernel == Kernel::Depthwise) return depthwise_row<Sum>(op, *input, *weights, y, row.data());
    convolve_row<Sum>(op, *input, *weights, y, row.data());
  };
}

}  // namespace

RowKernel convolution_kernel(const KernelOperation& op, const Regions& regions,
                             std::shared_ptr<const Weights> weights) {
  // Narrow arithmetic is several times faster, and is taken only where it cannot overflow.
  const int64_t lowest = lowest_of(op.ifm.type) - op.ifm.zero_point;
  const int64_t highest = highest_of(op.ifm.type) - op.ifm.zero_point;
  if (lowest >= INT16_MIN && highest <= INT16_MAX && std::max(-lowest, highest) * weights->largest_sum <= INT32_MAX) {
    return kernel_with<int32_t, int16_t>(op, regions, std::move(weights));
  }
  return kernel_with<int64_t, int32_t>(op, regions, std::move(weights));
}

RowKernel matmul_kernel(const KernelOperation& op, const Regions& regions) {
  const Volume<int16_t> factor = gather<int16_t>(regions, op.ifm2, second_input_extent(op));
  Weights weights{.filter_length = round_up<int64_t>(op.ifm_depth, filter_length_step),
                  .largest_sum = op.ifm_depth * (highest_of(op.ifm2.type) - lowest_of(op.ifm2.type))};
  weights.values.resize(round_up<int64_t>(op.shape.depth, filter_group) * weights.filter_length);
  for (int64_t output = 0; output < op.shape.depth; ++output) {
    std::copy_n(factor.pixel(0, output), op.ifm_depth, &weights.values[output * weights.filter_length]);
  }
  return convolution_kernel(op, regions, std::make_shared<const Weights>(std::move(weights)));
}

}  // namespace telltale::simulate
