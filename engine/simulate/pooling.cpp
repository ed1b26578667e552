#include <algorithm>
#include <cstdlib>
#include <numeric>

#include "engine/simulate/feature_map.hpp"
#include "engine/simulate/kernels.hpp"

namespace telltale::simulate {
namespace {

int64_t divide_away_from_zero(int64_t sum, int64_t count) {
  const int64_t magnitude = (2 * std::abs(sum) + count) / (2 * count);
  return sum < 0 ? -magnitude : magnitude;
}

void pool_row(const KernelOperation& op, const Volume<int32_t>& input, int64_t y, int64_t* out) {
  const Axis rows = vertical(op);
  const Axis columns = horizontal(op);
  const int64_t depth = op.shape.depth;
  const bool largest = op.arithmetic.kernel == Kernel::MaxPool;
  const Span row_taps = rows.real_taps(y);
  for (int64_t x = 0; x < columns.outputs; ++x, out += depth) {
    const Span column_taps = columns.real_taps(x);
    std::fill_n(out, depth, largest ? INT64_MIN : 0);
    for (int64_t ky = row_taps.begin; ky < row_taps.end; ++ky) {
      for (int64_t kx = column_taps.begin; kx < column_taps.end; ++kx) {
        const int32_t* pixel = input.pixel(rows.position(y, ky), columns.position(x, kx));
        if (largest) {
          for (int64_t c = 0; c < depth; ++c) out[c] = std::max<int64_t>(out[c], pixel[c]);
        } else {
          for (int64_t c = 0; c < depth; ++c) out[c] += pixel[c];
        }
      }
    }
    if (largest || !is_padded(op)) continue;
    for (int64_t c = 0; c < depth; ++c) out[c] = divide_away_from_zero(out[c], row_taps.size() * column_taps.size());
  }
}

void sum_channels(const KernelOperation& op, const Volume<int32_t>& input, int64_t y, int64_t* out) {
  const Axis columns = horizontal(op);
  const int64_t row = vertical(op).position(y, 0);
  for (int64_t x = 0; x < columns.outputs; ++x) {
    const int32_t* pixel = input.pixel(row, columns.position(x, 0));
    out[x] = std::accumulate(pixel, pixel + op.ifm_depth, int64_t{0});
  }
}

}  // namespace

RowKernel pooling_kernel(const KernelOperation& op, const Regions& regions) {
  auto input = std::make_shared<const Volume<int32_t>>(gather_input<int32_t>(regions, op));
  return [&op, input = std::move(input)](int64_t y, std::span<int64_t> row) {
    if (op.arithmetic.kernel == Kernel::ReduceSum) return sum_channels(op, *input, y, row.data());
    pool_row(op, *input, y, row.data());
  };
}

}  // namespace telltale::simulate
