#include <algorithm>
#include <bit>
#include <cstdlib>
#include <numeric>

#include "engine/simulate/feature_map.hpp"
#include "engine/simulate/kernels.hpp"
#include "engine/simulate/scaler.hpp"

namespace telltale::simulate {
namespace {

int64_t divide_away_from_zero(int64_t sum, int64_t count) {
  const int64_t magnitude = (2 * std::abs(sum) + count) / (2 * count);
  return sum < 0 ? -magnitude : magnitude;
}

int64_t average_of(const KernelOperation& op, int64_t sum, int64_t count) {
  if (!is_u85(op)) return divide_away_from_zero(sum, count);
  const int bits = std::bit_width(static_cast<uint64_t>(count - 1));
  return Scaler({static_cast<uint32_t>((((int64_t{1} << 30) + 1) << bits) / count), 30 + bits},
                npu::Rounding::Natural)(sum);
}

/// What an accumulator holds before any input.
int64_t empty_accumulator(const KernelOperation& op) {
  const int64_t highest = (int64_t{1} << (op.blocks.accumulator_bits - 1)) - 1;
  const Kernel kernel = op.arithmetic.kernel;
  return kernel == Kernel::MaxPool ? -highest - 1 : kernel == Kernel::MinPool ? highest : 0;
}

/// The position goes in the upper half of the accumulator. The window is a single row or column.
void arg_max_row(const KernelOperation& op, const Volume<int32_t>& input, int64_t y, int64_t* out) {
  const Axis rows = vertical(op);
  const Axis columns = horizontal(op);
  const Span row_taps = rows.real_taps(y);
  std::vector<int64_t> largest(op.shape.depth);
  for (int64_t x = 0; x < columns.outputs; ++x, out += op.shape.depth) {
    const Span column_taps = columns.real_taps(x);
    std::ranges::fill(largest, INT64_MIN);
    for (int64_t ky = row_taps.begin; ky < row_taps.end; ++ky) {
      for (int64_t kx = column_taps.begin; kx < column_taps.end; ++kx) {
        const int32_t* pixel = input.pixel(rows.position(y, ky), columns.position(x, kx));
        for (size_t c = 0; c < largest.size(); ++c) {
          if (pixel[c] <= largest[c]) continue;
          largest[c] = pixel[c];
          out[c] = (ky + kx) << 16;
        }
      }
    }
  }
}

void pool_row(const KernelOperation& op, const Volume<int32_t>& input, int64_t y, int64_t* out) {
  const Axis rows = vertical(op);
  const Axis columns = horizontal(op);
  const int64_t depth = op.shape.depth;
  const Kernel kernel = op.arithmetic.kernel;
  const bool divides = kernel == Kernel::AveragePool && (is_u85(op) || is_padded(op));
  const Span row_taps = rows.real_taps(y);
  for (int64_t x = 0; x < columns.outputs; ++x, out += depth) {
    const Span column_taps = columns.real_taps(x);
    std::fill_n(out, depth, empty_accumulator(op));
    for (int64_t ky = row_taps.begin; ky < row_taps.end; ++ky) {
      for (int64_t kx = column_taps.begin; kx < column_taps.end; ++kx) {
        const int32_t* pixel = input.pixel(rows.position(y, ky), columns.position(x, kx));
        if (kernel == Kernel::MinPool) {
          for (int64_t c = 0; c < depth; ++c) out[c] = std::min<int64_t>(out[c], pixel[c]);
        } else if (kernel == Kernel::MaxPool) {
          for (int64_t c = 0; c < depth; ++c) out[c] = std::max<int64_t>(out[c], pixel[c]);
        } else {
          for (int64_t c = 0; c < depth; ++c) out[c] += pixel[c];
        }
      }
    }
    if (!divides) continue;
    for (int64_t c = 0; c < depth; ++c) out[c] = average_of(op, out[c], row_taps.size() * column_taps.size());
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

RowKernel with_start(RowKernel accumulate, const KernelOperation& op, const Regions& regions, std::span<int64_t> kept) {
  std::shared_ptr<const Volume<int64_t>> loaded;
  if (op.arithmetic.start == npu::AccumulatorStart::SecondInput) {
    loaded = std::make_shared<const Volume<int64_t>>(gather<int64_t>(regions, op.ifm2, op.shape));
  }
  return
      [accumulate = std::move(accumulate), &op, loaded = std::move(loaded), kept](int64_t y, std::span<int64_t> row) {
        accumulate(y, row);
        const Kernel kernel = op.arithmetic.kernel;
        for (size_t index = 0; index < row.size() && op.arithmetic.start != npu::AccumulatorStart::Reset; ++index) {
          const int64_t start = loaded ? loaded->pixel(y, 0)[index] : kept[y * row.size() + index];
          // Far enough beyond 48 bits to count as an overflow, and no further.
          const int64_t held = std::clamp(start, -(int64_t{1} << 56), int64_t{1} << 56);
          row[index] = kernel == Kernel::MaxPool   ? std::max(row[index], held)
                       : kernel == Kernel::MinPool ? std::min(row[index], held)
                                                   : row[index] + held;
        }
        if (!kept.empty()) std::ranges::copy(row, &kept[y * row.size()]);
      };
}

RowKernel pooling_kernel(const KernelOperation& op, const Regions& regions) {
  if (op.arithmetic.kernel == Kernel::Accumulators)
    return [](int64_t, std::span<int64_t> row) { std::ranges::fill(row, 0); };
  auto input = std::make_shared<const Volume<int32_t>>(gather_input<int32_t>(regions, op));
  return [&op, input = std::move(input)](int64_t y, std::span<int64_t> row) {
    if (op.arithmetic.kernel == Kernel::ReduceSum) return sum_channels(op, *input, y, row.data());
    if (is_arg_max(op.arithmetic.kernel)) return arg_max_row(op, *input, y, row.data());
    pool_row(op, *input, y, row.data());
  };
}

}  // namespace telltale::simulate
