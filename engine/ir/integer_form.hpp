#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace telltale {

/// (value * multiplier + half) >> shift.
struct IntegerScale {
  int32_t multiplier = 1;
  int32_t shift = 0;
  /// With a shift above 31, a further 2^30 is added away from zero.
  bool rounds_twice = false;

  /// The n for which it does exactly what a left shift by n does.
  std::optional<int32_t> left_shift() const;
  bool operator==(const IntegerScale&) const = default;
};

/// An input loses its zero point, is shifted left by `headroom`, and is scaled.
struct IntegerOperand {
  int32_t zero_point = 0;
  bool is_unsigned = false;
  int32_t headroom = 0;
  IntegerScale scale;

  /// The same as for a scale, with the headroom counted in.
  std::optional<int32_t> left_shift() const;
};

/// TOSA's tensors have no scales. Its operators spell out their integer arithmetic, and so does this. A pass that
/// fuses a RESCALE or a CLAMP into a neighbour moves its fields there.
struct IntegerForm {
  /// The data, and then the weights or the second operand.
  std::array<IntegerOperand, 2> operands{};
  /// MUL's right shift, and whether ARITHMETIC_RIGHT_SHIFT rounds.
  int32_t product_shift = 0;
  bool rounds = false;

  /// Of the result: none, one, or one for each position along the last axis.
  std::vector<IntegerScale> scales;
  int32_t output_zero_point = 0;
  bool unsigned_output = false;
  /// The lowest and highest code of the result.
  std::optional<std::array<int32_t, 2>> limits;

  bool per_channel() const { return scales.size() > 1; }
  IntegerScale scale(size_t channel = 0) const {
    return scales.empty() ? IntegerScale{} : scales[per_channel() ? channel : 0];
  }
};

}  // namespace telltale
