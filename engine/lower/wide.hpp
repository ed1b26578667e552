#pragma once

#include "engine/lower/primitives.hpp"

namespace telltale::lower {

/// int32 arithmetic with constants, written as expressions.
class Wide {
 public:
  explicit Wide(Builder& builder) : builder_(builder) {}

  View number(int64_t value) const { return builder_.scalar(value); }
  View add(const View& a, const View& b) const { return wide(builder_, npu::Kernel::Add, a, b); }
  View subtract(const View& a, const View& b) const { return wide(builder_, npu::Kernel::Subtract, a, b); }
  View multiply(const View& a, const View& b, int shift) const {
    return wide(builder_, npu::Kernel::Multiply, a, b, natural({1, shift}));
  }
  View high_product(const View& a, const View& b) const { return multiply(a, b, 31); }
  View minimum(const View& a, const View& b) const { return wide(builder_, npu::Kernel::Minimum, a, b); }
  View maximum(const View& a, const View& b) const { return wide(builder_, npu::Kernel::Maximum, a, b); }
  View shift_left(const View& a, const View& bits) const { return wide(builder_, npu::Kernel::ShiftLeft, a, bits); }
  View shift_right(const View& a, const View& bits) const {
    return wide(builder_, npu::Kernel::ShiftRight, a, bits, natural({}));
  }

  View shift_right(const View& a, int bits) const { return shift_right(a, number(bits)); }
  /// As `shift_right`, but rounding down.
  View shift_down(const View& a, int bits) const { return shift_right(subtract(a, number(1 << (bits - 1))), bits); }
  View clamp(const View& a, int64_t lowest, int64_t highest) const {
    return maximum(minimum(a, number(highest)), number(lowest));
  }
  View row_sums(const View& values) const {
    View sums = builder_.temporary({values.size(0), 1}, DataType::Int32);
    sum_channels(builder_, values, sums);
    return sums;
  }
  View leading_zeros(const View& values) const {
    View zeros = builder_.temporary_like(values);
    unary(builder_, npu::Kernel::LeadingZeros, values, zeros);
    return zeros;
  }

  /// About 2^60 / value, for a value with its top bit at 2^30: a straight line, then three Newton steps.
  View reciprocal(const View& value) const {
    View estimate = add(multiply(value, number(-1010580540), 31), number(1515870810));
    for (int step = 0; step < 3; ++step) {
      const View error = subtract(number(1 << 29), multiply(estimate, value, 31));
      estimate = add(estimate, multiply(multiply(estimate, error, 31), number(4), 0));
    }
    return estimate;
  }

 private:
  Builder& builder_;
};

/// Under natural rounding and a shift of 30 more bits, a product with this takes the halves of a 31-bit value away from
/// zero.
constexpr int64_t away_from_zero = (int64_t{1} << 30) + 1;

}  // namespace telltale::lower
