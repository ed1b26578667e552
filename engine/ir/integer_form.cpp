#include "engine/ir/integer_form.hpp"

#include <bit>

namespace telltale {

std::optional<int32_t> IntegerScale::left_shift() const {
  const auto bits = static_cast<uint32_t>(multiplier);
  if (!std::has_single_bit(bits) || std::countr_zero(bits) < shift) return std::nullopt;
  return std::countr_zero(bits) - shift;
}

std::optional<int32_t> IntegerOperand::left_shift() const {
  const std::optional<int32_t> bits = scale.left_shift();
  return bits ? std::optional(*bits + headroom) : std::nullopt;
}

}  // namespace telltale
