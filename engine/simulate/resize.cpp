#include "engine/simulate/feature_map.hpp"
#include "engine/simulate/kernels.hpp"

namespace telltale::simulate {

RowKernel resize_kernel(const KernelOperation& op, const Regions& regions) {
  auto input = std::make_shared<const Volume<int32_t>>(gather<int32_t>(regions, op.ifm, first_input_extent(op)));
  return [&op, input = std::move(input)](int64_t y, std::span<int64_t> row) {
    // The accumulators hold the sum 16 bits up.
    constexpr int64_t unit = 65536;
    const bool nearest = op.arithmetic.kernel == Kernel::ResizeNearest;
    const auto weights_of = [nearest](const npu::ResizeAxis& axis,
                                      const Neighbours& neighbours) -> std::array<int64_t, 2> {
      if (!nearest) return {axis.numerator - neighbours.fraction, neighbours.fraction};
      const int64_t second = 2 * neighbours.fraction >= axis.numerator ? 1 : 0;
      return {1 - second, second};
    };
    const auto& [down, across] = op.arithmetic.resize;
    const Neighbours rows = neighbours_of(down, y);
    const auto [upper, lower] = weights_of(down, rows);
    int64_t* out = row.data();
    for (int64_t x = 0; x < op.shape.width; ++x) {
      const Neighbours columns = neighbours_of(across, x);
      const std::array<int64_t, 2> sides = weights_of(across, columns);
      const auto mixed = [&](int64_t line, int64_t c) {
        return input->pixel(line, columns.first)[c] * sides[0] + input->pixel(line, columns.second)[c] * sides[1];
      };
      for (int64_t c = 0; c < op.shape.depth; ++c)
        *out++ = (mixed(rows.first, c) * upper + mixed(rows.second, c) * lower) * unit;
    }
  };
}

}  // namespace telltale::simulate
