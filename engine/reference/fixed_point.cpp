#include "engine/reference/fixed_point.hpp"

#include <array>
#include <bit>
#include <cmath>
#include <limits>
#include <numbers>

#include "engine/base/error.hpp"

namespace telltale::reference {
namespace {

int64_t largest(int bits) { return (int64_t{1} << (bits - 1)) - 1; }

int64_t product(int64_t first, int64_t second, int bits) {
  return saturate(shift_half_up(first * second, bits - 1), bits);
}

/// Narrow constants are rounded from their 32-bit forms, not from the real number.
int64_t constant(double fraction, int bits) {
  return shift_half_away(std::llround(std::ldexp(fraction, 31)), 32 - bits);
}

/// 2 / (1 + fraction) with two integer bits, by three Newton steps from the best straight line.
int64_t twice_reciprocal(int64_t fraction, int bits) {
  const int64_t half_divisor = (fraction + largest(bits) + 1) / 2;
  const int64_t one = int64_t{1} << (bits - 3);
  int64_t estimate = constant(12.0 / 17, bits) + product(half_divisor, constant(-8.0 / 17, bits), bits);
  for (int step = 0; step < 3; ++step)
    estimate += saturate(4 * product(estimate, one - product(half_divisor, estimate, bits), bits), bits);
  return estimate;
}

/// Nothing beyond the table's end.
std::optional<int64_t> level_at(int64_t magnitude, int bits) {
  static const std::array<int32_t, 256> levels = logistic_levels();
  const int64_t k = magnitude >> bits;
  if (k >= 255) return std::nullopt;
  return (int64_t{levels[k]} << bits) + (magnitude - (k << bits)) * (levels[k + 1] - levels[k]);
}

}  // namespace

std::array<int32_t, 256> logistic_levels() {
  std::array<int32_t, 256> levels{};
  for (int k = 0; k < 256; ++k) levels[k] = static_cast<int32_t>(std::lround(65536 / (1 + std::exp(-k / 24.0))));
  for (const int k : {4,  8,  12, 14, 15, 16, 17, 19, 20, 21, 22, 25, 27, 28, 29, 30, 31,  33,  34,  35,  37,  39,
                      40, 41, 43, 44, 45, 46, 49, 50, 54, 62, 63, 64, 66, 82, 86, 93, 100, 103, 112, 116, 135, 255})
    ++levels[k];
  return levels;
}

int64_t to_integer(double value) {
  constexpr double limit = 0x1p63;
  if (value >= limit) return std::numeric_limits<int64_t>::max();
  return value > -limit ? static_cast<int64_t>(value) : std::numeric_limits<int64_t>::min();
}

std::optional<int> power_of_two(float scale) {
  const float exponent = std::log(scale) * (1 / std::numbers::ln2_v<float>);
  const float whole = std::round(exponent);
  if (std::abs(exponent - whole) < 1e-3F) return static_cast<int>(whole);
  return std::nullopt;
}

Multiplier Multiplier::of(double factor) {
  if (!std::isfinite(factor)) throw Error(text("engine", "Its scales give a factor that is not a finite number."));
  int exponent = 0;
  int64_t mantissa = std::llround(std::ldexp(std::frexp(factor, &exponent), 31));
  if (mantissa == int64_t{1} << 31) {
    mantissa /= 2;
    ++exponent;
  }
  if (exponent < -31) return {};
  return {mantissa, std::max(31 - exponent, 0)};
}

int64_t FixedPoint::exp(int64_t value, int integer_bits) const {
  if (value == 0) return largest(bits);
  const int quarter_bit = bits - 3 - integer_bits;
  const int64_t quarter = int64_t{1} << quarter_bit;
  const int64_t last_part = (value & (quarter - 1)) - quarter;

  // A Taylor series about -1/8 covers the last quarter; each whole power of two before it is one more factor.
  const int64_t x = (last_part << integer_bits) + (int64_t{1} << (bits - 4));
  const int64_t square = product(x, x, bits);
  const int64_t higher = product(square, x, bits) + shift_half_away(product(square, square, bits), 2);
  const int64_t series = x + shift_half_away(square + product(higher, constant(1.0 / 3, bits), bits), 1);
  const int64_t centre = constant(std::exp(-0.125), bits);
  int64_t result = saturate(centre + product(centre, series, bits), bits);

  const int64_t quarters = (last_part - value) >> quarter_bit;
  if (quarters >= 128) return 0;
  for (int bit = 0; bit < 7; ++bit) {
    if ((quarters >> bit & 1) != 0) result = product(result, constant(std::exp(-std::ldexp(0.25, bit)), bits), bits);
  }
  return result;
}

int64_t FixedPoint::reciprocal(int64_t fraction) const { return saturate(2 * twice_reciprocal(fraction, bits), bits); }

int64_t FixedPoint::logistic(int64_t value, int integer_bits) const {
  if (value == 0) return int64_t{1} << (bits - 2);
  const int64_t upper = reciprocal(exp(-std::abs(value), integer_bits));
  return value > 0 ? upper : largest(bits) - upper;
}

int64_t FixedPoint::tanh(int64_t value, int integer_bits) const {
  if (value == 0) return 0;
  const int64_t one = int64_t{1} << (bits - 3);
  const int64_t upper = saturate(4 * (twice_reciprocal(exp(-std::abs(value), integer_bits + 1), bits) - one), bits);
  return value > 0 ? upper : -upper;
}

Multiplier reciprocal_of(int64_t value) {
  const int top_bit = static_cast<int>(std::bit_width(static_cast<uint64_t>(value))) - 1;
  const int64_t normal = top_bit <= 31 ? value << (31 - top_bit) : value >> (top_bit - 31);
  return {FixedPoint{}.reciprocal(normal - (int64_t{1} << 31)), 31 + top_bit};
}

Multiplier reciprocal_root_of(int64_t value) {
  if (value <= 1) return {largest(32), 31};
  int shift = 42;
  for (; value >= int64_t{1} << 29; value /= 4) ++shift;
  for (; value < int64_t{1} << 27; value *= 4) --shift;

  const int64_t half = shift_half_away(value >> 1, 1);
  int64_t root = int64_t{1} << 28;
  for (int step = 0; step < 5; ++step) {
    const int64_t cube = saturate(64 * high_product(high_product(root, root), root), 32);
    root = saturate(8 * (high_product(int64_t{3} << 27, root) - high_product(half, cube)), 32);
  }
  const int64_t mantissa = high_product(root, constant(std::numbers::sqrt2 / 2, 32));
  return shift < 31 ? Multiplier{mantissa << (31 - shift), 31} : Multiplier{mantissa, shift};
}

LogarithmTerms logarithm_terms() {
  const double root = std::sqrt(std::numbers::sqrt2);
  const auto fraction = [](double value) { return constant(value, 32); };
  return {.log_two = fraction(std::numbers::ln2),
          .root_of_half = fraction(std::numbers::sqrt2 / 2),
          .centre = fraction(1 / root),
          .cubic = fraction(root * 11 / 240),
          .square = fraction(root / 20),
          .constant = fraction(2 / root - root),
          .linear = fraction(root / 4)};
}

int64_t logarithm_of(int64_t value) {
  static const LogarithmTerms terms = logarithm_terms();
  // The value is written as 2^(quarters / 4) times a factor within a quarter octave of 1.
  const int width = static_cast<int>(std::bit_width(static_cast<uint64_t>(value)));
  const int64_t normal = value << (31 - width);
  const bool in_lower_half = high_product(value, terms.root_of_half) >> (width - 1) == 0;
  const int64_t reduced = in_lower_half ? 2 * high_product(normal, terms.root_of_half) : normal;
  const int64_t quarters = 4 * (width - 19) - (in_lower_half ? 3 : 1);

  const int64_t mean = shift_half_up(reduced + terms.centre, 1);
  const int64_t offset = 2 * (reduced - terms.centre);
  const int64_t square = high_product(offset, offset);
  const int64_t dividend = high_product(offset, reduced) + high_product(high_product(offset, square), terms.cubic);
  const int64_t excess = high_product(mean, terms.constant + offset + high_product(square, terms.square)) +
                         high_product(offset, terms.linear);
  const int64_t quotient = high_product(shift_half_away(dividend, 6), FixedPoint{}.reciprocal(excess));
  return 2 * (high_product(quarters * (1 << 23), terms.log_two) + quotient);
}

int64_t interpolated_logistic(int64_t steps) {
  const std::optional<int64_t> level = level_at(std::abs(steps), 9);
  const int64_t upper = level ? shift_half_up(*level, 10) : 32767;
  return steps < 0 ? 32768 - upper : upper;
}

int64_t interpolated_tanh(int64_t steps) {
  const std::optional<int64_t> level = level_at(std::abs(steps), 8);
  const int64_t upper = level ? shift_half_up(*level - (1 << 23), 8) : 32767;
  return steps < 0 ? -upper : upper;
}

}  // namespace telltale::reference
