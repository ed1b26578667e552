#include <bit>
#include <cstdlib>

#include "engine/simulate/kernels.hpp"
#include "engine/simulate/scaler.hpp"

namespace telltale::simulate {
namespace {

Scaler scaler_for(const npu::InputScale& input) { return {input.scale, input.rounding, input.headroom}; }

int64_t truth(bool holds) { return holds ? -1 : 0; }

}  // namespace

void compute_u85_row(const KernelOperation& op, std::span<const int32_t> first, std::span<const int32_t> second,
                     std::span<int64_t> row, Incidents& incidents) {
  const npu::Arithmetic& arithmetic = op.arithmetic;
  npu::Scale scale = arithmetic.scale.value_or(npu::Scale{});
  if (arithmetic.kernel == Kernel::Multiply && is_32_bit(op.ifm.type)) scale.multiplier = 1;
  const Scaler output(scale, arithmetic.rounding, arithmetic.headroom);
  const Scaler scale_first = scaler_for(arithmetic.input_scales[0]);
  const Scaler scale_second = scaler_for(arithmetic.input_scales[1]);
  const bool leaky = arithmetic.kernel == Kernel::LeakyRelu;
  const auto each = [&](const auto& function) {
    RangeWatch operands;
    for (size_t index = 0; index < row.size(); ++index) {
      const int64_t a = leaky && first[index] < 0 ? scale_second(first[index]) : scale_first(first[index]);
      const int64_t b = scale_second(second[index]);
      operands.see(a);
      operands.see(b);
      row[index] = output(function(int64_t{static_cast<int32_t>(a)}, int64_t{static_cast<int32_t>(b)}));
    }
    if (operands.exceeds(32)) incidents.operand_overflow = true;
  };
  const auto amount = [&incidents](int64_t bits, int most) {
    if (bits >= 0 && bits <= most) return static_cast<int>(bits);
    incidents.shift_out_of_range = true;
    return 0;
  };
  const int64_t mask = (int64_t{1} << bits_of(op.ifm.type)) - 1;
  switch (arithmetic.kernel) {
    case Kernel::Multiply: return each([](int64_t a, int64_t b) { return a * b; });
    case Kernel::Add: return each([](int64_t a, int64_t b) { return a + b; });
    case Kernel::Subtract: return each([](int64_t a, int64_t b) { return a - b; });
    case Kernel::Minimum: return each([](int64_t a, int64_t b) { return std::min(a, b); });
    case Kernel::Maximum: return each([](int64_t a, int64_t b) { return std::max(a, b); });
    case Kernel::Absolute: return each([](int64_t a, int64_t) { return std::abs(a); });
    case Kernel::LeadingZeros:
      return each([](int64_t a, int64_t) { return std::countl_zero(static_cast<uint32_t>(a)); });
    case Kernel::ShiftRight:
      return each([&](int64_t a, int64_t b) {
        return Scaler({1, amount(b, 63)}, arithmetic.rounding, arithmetic.headroom)(a);
      });
    case Kernel::ShiftLeft: return each([&](int64_t a, int64_t b) { return static_cast<int32_t>(a << amount(b, 31)); });
    case Kernel::LogicalShiftRight: return each([&](int64_t a, int64_t b) { return (a & mask) >> amount(b, 31); });
    case Kernel::Divide:
      return each([&](int64_t a, int64_t b) {
        if (b == 0) incidents.division_by_zero = true;
        return b == 0 ? 0 : a / b;
      });
    case Kernel::Equal: return each([](int64_t a, int64_t b) { return truth(a == b); });
    case Kernel::NotEqual: return each([](int64_t a, int64_t b) { return truth(a != b); });
    case Kernel::GreaterEqual: return each([](int64_t a, int64_t b) { return truth(a >= b); });
    case Kernel::Greater: return each([](int64_t a, int64_t b) { return truth(a > b); });
    case Kernel::And: return each([](int64_t a, int64_t b) { return a & b; });
    case Kernel::Or: return each([](int64_t a, int64_t b) { return a | b; });
    case Kernel::Xor: return each([](int64_t a, int64_t b) { return a ^ b; });
    case Kernel::AndNot: return each([](int64_t a, int64_t b) { return a & ~b; });
    case Kernel::Not: return each([](int64_t a, int64_t) { return ~a; });
    default: return each([](int64_t a, int64_t) { return a; });
  }
}

}  // namespace telltale::simulate
