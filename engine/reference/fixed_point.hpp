#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

// TFLite's integer arithmetic. Values travel as int64, so what overflows there saturates here.
namespace telltale::reference {

/// value / 2^bits, with halves going up.
constexpr int64_t shift_half_up(int64_t value, int bits) {
  if (bits > 62) return 0;
  return bits == 0 ? value : (value + (int64_t{1} << (bits - 1))) >> bits;
}

/// value / 2^bits, with halves going away from zero.
constexpr int64_t shift_half_away(int64_t value, int bits) {
  return bits == 0 ? value : shift_half_up(value - (value < 0 ? 1 : 0), bits);
}

/// Clamps to a signed integer of that many bits.
constexpr int64_t saturate(int64_t value, int bits) {
  const int64_t limit = int64_t{1} << (bits - 1);
  return std::clamp(value, -limit, limit - 1);
}

/// The product of two fractions of 31 bits.
constexpr int64_t high_product(int64_t first, int64_t second) { return shift_half_up(first * second, 31); }

/// Truncates and saturates. Not-a-number gives the lowest value.
int64_t to_integer(double value);

/// The exponent, if the scale is as near a power of two as TFLite asks.
std::optional<int> power_of_two(float scale);

/// A real factor, as mantissa / 2^shift.
struct Multiplier {
  int64_t mantissa = 0;
  int shift = 31;

  /// Throws an Error if the factor is not finite.
  static Multiplier of(double factor);

  /// Scales a 32-bit value, rounding twice.
  constexpr int64_t operator()(int64_t value) const {
    const int64_t product = saturate(value, 32) * mantissa;
    return shift > 31 ? shift_half_away(shift_half_up(product, 31), shift - 31) : shift_half_up(product, shift);
  }

  /// Scales a 48-bit value by the mantissa's top 16 bits, rounding once.
  constexpr int64_t wide(int64_t value) const {
    const int64_t product = saturate(value, 48) * short_mantissa();
    return shift >= 16 ? shift_half_up(product, shift - 16) : saturate(product, 40) << (16 - shift);
  }

  constexpr int64_t short_mantissa() const { return std::min<int64_t>(shift_half_up(mantissa, 16), 32767); }
};

/// Functions of fixed-point numbers that are `bits` wide. Results are fractions, with no integer bits.
struct FixedPoint {
  int bits = 32;

  /// For a value that is not positive.
  int64_t exp(int64_t value, int integer_bits) const;
  /// 1 / (1 + fraction).
  int64_t reciprocal(int64_t fraction) const;
  int64_t logistic(int64_t value, int integer_bits) const;
  int64_t tanh(int64_t value, int integer_bits) const;
};

/// 1 / value, for a positive value.
Multiplier reciprocal_of(int64_t value);
/// 1 / sqrt(value), for a positive value.
Multiplier reciprocal_root_of(int64_t value);

/// The natural logarithm, with 26 fractional bits, of a value of at least 1 that has 19.
int64_t logarithm_of(int64_t value);

/// Fractions of 31 bits in the rational function with which `logarithm_of` ends.
struct LogarithmTerms {
  int64_t log_two;
  int64_t root_of_half;
  /// The fourth root of a half, round which the function is taken.
  int64_t centre;
  int64_t cubic;
  int64_t square;
  int64_t constant;
  int64_t linear;
};
LogarithmTerms logarithm_terms();

/// The interpolated functions of the int16 kernels. The argument counts steps of 1/12288, the result steps of 2^-15.
int64_t interpolated_logistic(int64_t steps);
int64_t interpolated_tanh(int64_t steps);

/// What both interpolate in: 65536 * logistic(k / 24), with the entries that TFLite has one higher.
std::array<int32_t, 256> logistic_levels();

}  // namespace telltale::reference
