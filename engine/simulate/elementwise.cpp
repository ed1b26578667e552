#include <algorithm>
#include <bit>
#include <cstdlib>

#include "engine/simulate/feature_map.hpp"
#include "engine/simulate/kernels.hpp"
#include "engine/simulate/scaler.hpp"

namespace telltale::simulate {
namespace {

using Operands = std::span<const int32_t>;

Volume<int32_t> gather_operand(const Regions& regions, const npu::FeatureMap& map, Extent extent,
                               std::optional<int32_t> scalar) {
  if (!scalar) return gather<int32_t>(regions, map, extent);
  Volume<int32_t> single({1, 1, 1});
  *single.pixel(0, 0) = static_cast<int32_t>(int64_t{*scalar} - map.zero_point);
  return single;
}

Scaler output_scaler(const KernelOperation& op) {
  npu::Scale scale = op.arithmetic.scale.value_or(npu::Scale{});
  if (is_wide(op)) scale.multiplier = 1;
  return {scale, op.arithmetic.rounding};
}

class Elementwise {
 public:
  Elementwise(const KernelOperation& op, const Regions& regions, Incidents& incidents)
      : op_(op),
        first_(gather_operand(regions, op.ifm, first_input_extent(op), op.arithmetic.first.scalar)),
        second_(gather_operand(regions, op.ifm2, second_input_extent(op),
                               is_binary(op.arithmetic.kernel) ? op.arithmetic.second.scalar : 0)),
        scale_(output_scaler(op)),
        incidents_(incidents) {}

  void compute_row(int64_t y, std::span<int64_t> row) const {
    std::array<std::vector<int32_t>, 2> repeated;
    Operands a = row_of(first_, y, repeated[0]);
    Operands b = row_of(second_, y, repeated[1]);
    if (is_u85(op_)) return compute_u85_row(op_, a, b, row, incidents_);
    if (op_.arithmetic.second.swapped) std::swap(a, b);

    const auto each = [&](const auto& function) {
      for (size_t index = 0; index < row.size(); ++index) row[index] = function(int64_t{a[index]}, int64_t{b[index]});
    };
    const Scaler scale = scale_;
    switch (op_.arithmetic.kernel) {
      case Kernel::Multiply: return each([&](int64_t p, int64_t q) { return scale(p * q); });
      case Kernel::Minimum: return each([](int64_t p, int64_t q) { return std::min(p, q); });
      case Kernel::Maximum: return each([](int64_t p, int64_t q) { return std::max(p, q); });
      case Kernel::Absolute: return each([&](int64_t p, int64_t) { return scale(std::abs(p)); });
      case Kernel::LeakyRelu: return each([&](int64_t p, int64_t) { return p >= 0 ? p : scale(p); });
      case Kernel::LeadingZeros:
        return each([](int64_t p, int64_t) { return std::countl_zero(static_cast<uint32_t>(p)); });
      case Kernel::ShiftLeft: return each([&](int64_t p, int64_t q) { return p << shift_amount(q, 31); });
      case Kernel::ShiftRight:
        return each([&](int64_t p, int64_t q) { return Scaler({1, shift_amount(q, 63)}, op_.arithmetic.rounding)(p); });
      default: return add(a, b, row);
    }
  }

 private:
  /// An operand that is broadcast within the row is written out in `row`.
  Operands row_of(const Volume<int32_t>& operand, int64_t y, std::vector<int32_t>& row) const {
    const Extent& extent = operand.extent();
    const int64_t depth = op_.shape.depth;
    if (extent.height == 1) y = 0;
    if (extent.width == op_.shape.width && extent.depth == depth)
      return Operands(operand.pixel(y, 0), extent.width * depth);
    row.resize(op_.shape.width * depth);
    for (int64_t x = 0; x < op_.shape.width; ++x) {
      const int32_t* pixel = operand.pixel(y, extent.width == 1 ? 0 : x);
      if (extent.depth == 1) {
        std::fill_n(&row[x * depth], depth, *pixel);
      } else {
        std::copy_n(pixel, depth, &row[x * depth]);
      }
    }
    return row;
  }

  int shift_amount(int64_t amount, int most) const {
    if (amount < 0 || amount > most) {
      incidents_.shift_out_of_range = true;
      return 0;
    }
    if (amount > 31) incidents_.long_shift = true;
    return static_cast<int>(amount);
  }

  void add(Operands a, Operands b, std::span<int64_t> row) const {
    using Mode = npu::OperandScaling::Mode;
    const npu::OperandScaling& operands = op_.arithmetic.operands;
    const int headroom = is_8_bit(op_.ifm.type) ? 20 : 15;
    const Scaler rescale({operands.a.multiplier, operands.a.shift + headroom}, operands.rounding);
    const Scaler scale = scale_;
    const int64_t sign = op_.arithmetic.kernel == Kernel::Subtract ? -1 : 1;

    RangeWatch sums;
    const auto each = [&](const auto& bring_a, const auto& bring_b) {
      for (size_t index = 0; index < row.size(); ++index) {
        const int64_t sum = bring_a(int64_t{a[index]}) + sign * bring_b(int64_t{b[index]});
        sums.see(sum);
        row[index] = scale(sum);
      }
    };
    const auto times = [](int64_t factor) { return [factor](int64_t value) { return value * factor; }; };
    const auto scaled = [&](int64_t value) { return rescale(value << headroom); };
    const int64_t half_headroom = int64_t{1} << (headroom - 1);
    switch (operands.mode) {
      case Mode::Both: each(times(operands.a.multiplier & 0xFFFF), times(operands.b)); break;
      case Mode::A: each(scaled, times(half_headroom)); break;
      case Mode::B: each(times(half_headroom), scaled); break;
    }
    // Arm's own softmax halves a 33-bit sum of two 32-bit inputs, in models that vendors ship.
    if (sums.exceeds(32) && !is_32_bit(op_.ifm.type)) incidents_.sum_overflow = true;
  }

  const KernelOperation& op_;
  Volume<int32_t> first_;
  Volume<int32_t> second_;
  Scaler scale_;
  Incidents& incidents_;
};

}  // namespace

RowKernel elementwise_kernel(const KernelOperation& op, const Regions& regions, Incidents& incidents) {
  return [kernel = std::make_shared<const Elementwise>(op, regions, incidents)](int64_t y, std::span<int64_t> row) {
    kernel->compute_row(y, row);
  };
}

}  // namespace telltale::simulate
