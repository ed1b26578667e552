#include <bit>
#include <cmath>
#include <compare>

#include "engine/reference/call.hpp"
#include "engine/reference/fixed_point.hpp"
#include "engine/reference/selection.hpp"

namespace telltale::reference {
namespace {

using IntegerFunction = std::function<int64_t(int64_t, int64_t)>;
using FloatFunction = float (*)(float, float);

constexpr Text mixed_types = text("engine", "Its inputs differ in type.");
constexpr Text division_by_zero = text("engine", "It divides by zero.");

/// Both inputs, broadcast to one shape.
struct Operands {
  explicit Operands(const Call& call, size_t position = 0)
      : shape(common_shape(call[position].shape, call[position + 1].shape)),
        left(broadcast(call[position], shape)),
        right(broadcast(call[position + 1], shape)) {
    require(left.type == right.type, mixed_types);
  }

  Integers combine(const IntegerFunction& function) const {
    Integers values = integers_in(left);
    std::ranges::transform(values, integers_in(right), values.begin(), std::cref(function));
    return values;
  }

  Shape shape;
  Array left;
  Array right;
};

FloatFunction float_function(OpKind kind) {
  switch (kind) {
    case OpKind::Add: return [](float a, float b) { return a + b; };
    case OpKind::Sub: return [](float a, float b) { return a - b; };
    case OpKind::Mul: return [](float a, float b) { return a * b; };
    case OpKind::Div: return [](float a, float b) { return a / b; };
    case OpKind::Maximum: return [](float a, float b) { return a > b ? a : b; };
    case OpKind::Minimum: return [](float a, float b) { return a < b ? a : b; };
    case OpKind::SquaredDifference: return [](float a, float b) { return (a - b) * (a - b); };
    case OpKind::Pow: return [](float a, float b) { return std::pow(a, b); };
    case OpKind::Prelu: return [](float a, float alpha) { return a >= 0 ? a : a * alpha; };
    case OpKind::FloorDiv: return [](float a, float b) { return static_cast<float>(std::floor(double{a} / b)); };
    case OpKind::FloorMod:
      return [](float a, float b) {
        const float remainder = std::fmod(a, b);
        return remainder != 0 && (remainder < 0) != (b < 0) ? remainder + b : remainder;
      };
    default: throw InternalError("an operator that takes floats has a function of them");
  }
}

int64_t quotient(int64_t dividend, int64_t divisor) {
  require(divisor != 0, division_by_zero);
  return divisor == -1 ? static_cast<int64_t>(0 - static_cast<uint64_t>(dividend)) : dividend / divisor;
}

int64_t floor_remainder(int64_t dividend, int64_t divisor) {
  require(divisor != 0, division_by_zero);
  const int64_t remainder = divisor == -1 ? 0 : dividend % divisor;
  return remainder != 0 && (remainder < 0) != (divisor < 0) ? remainder + divisor : remainder;
}

int64_t floor_quotient(int64_t dividend, int64_t divisor) {
  const bool rounded_up = floor_remainder(dividend, divisor) != 0 && (dividend < 0) != (divisor < 0);
  return quotient(dividend, divisor) - (rounded_up ? 1 : 0);
}

uint64_t power(uint64_t base, int64_t exponent) {
  require(exponent >= 0, text("engine", "An integer cannot be raised to a negative power."));
  uint64_t result = 1;
  for (; exponent != 0; exponent /= 2, base *= base) result *= exponent % 2 != 0 ? base : 1;
  return result;
}

/// Unsigned parameters make overflow wrap.
IntegerFunction integer_function(OpKind kind) {
  switch (kind) {
    case OpKind::Add: return [](uint64_t a, uint64_t b) { return a + b; };
    case OpKind::Sub: return [](uint64_t a, uint64_t b) { return a - b; };
    case OpKind::Mul: return [](uint64_t a, uint64_t b) { return a * b; };
    case OpKind::SquaredDifference: return [](uint64_t a, uint64_t b) { return (a - b) * (a - b); };
    case OpKind::Div: return quotient;
    case OpKind::FloorDiv: return floor_quotient;
    case OpKind::FloorMod: return floor_remainder;
    case OpKind::Pow: return power;
    case OpKind::Maximum: return [](int64_t a, int64_t b) { return std::max(a, b); };
    case OpKind::Minimum: return [](int64_t a, int64_t b) { return std::min(a, b); };
    case OpKind::LogicalAnd: return [](int64_t a, int64_t b) { return a != 0 && b != 0; };
    case OpKind::LogicalOr: return [](int64_t a, int64_t b) { return a != 0 || b != 0; };
    default: throw Error(text("engine", "Its input has no scale."));
  }
}

/// Brings both inputs to one scale, `headroom` bits finer than twice the coarser of theirs.
struct CommonScale {
  CommonScale(Affine left, Affine right, int bits)
      : unit(2.0 * std::max(left.scale, right.scale)),
        headroom(bits),
        left_zero(left.zero),
        right_zero(right.zero),
        left_scale(Multiplier::of(left.scale / unit)),
        right_scale(Multiplier::of(right.scale / unit)) {}

  int64_t sum(int64_t left, int64_t right, int64_t sign) const {
    return left_scale((left - left_zero) << headroom) + sign * right_scale((right - right_zero) << headroom);
  }

  double unit;
  int headroom;
  int64_t left_zero;
  int64_t right_zero;
  Multiplier left_scale;
  Multiplier right_scale;
};

IntegerFunction quantised_sum(const Call& call, Affine left, Affine right, Affine to) {
  const int64_t sign = call.op->kind == OpKind::Sub ? -1 : 1;
  const bool wide = call[0].type == DataType::Int16;
  if (wide && call.op->as<Addition>().power_of_two_int16 && left.zero == 0 && right.zero == 0 && to.zero == 0) {
    const std::optional<int> first = power_of_two(left.scale);
    const std::optional<int> second = power_of_two(right.scale);
    const std::optional<int> result = power_of_two(to.scale);
    if (first && second && result && std::max(*first, *second) == *result) {
      return [=](int64_t a, int64_t b) {
        return shift_half_away(a, *result - *first) + sign * shift_half_away(b, *result - *second);
      };
    }
  }
  const CommonScale common(left, right, wide ? 15 : 20);
  const Multiplier scale = Multiplier::of(common.unit / std::ldexp(double{to.scale}, common.headroom));
  return [=](int64_t a, int64_t b) { return to.zero + scale(common.sum(a, b, sign)); };
}

IntegerFunction quantised_quotient(Affine left, Affine right, Affine to) {
  const Multiplier scale = Multiplier::of(left.scale / (right.scale * to.scale));
  return [=](int64_t a, int64_t b) {
    require(b != right.zero, division_by_zero);
    const int64_t dividend = b < right.zero ? left.zero - a : a - left.zero;
    const Multiplier inverse = reciprocal_of(std::abs(b - right.zero));
    const int headroom = std::countl_zero(static_cast<uint32_t>(dividend < 0 ? ~dividend : dividend)) - 1;
    const Multiplier rest{scale.mantissa, scale.shift + inverse.shift - 31 + headroom};
    return to.zero + rest(high_product(dividend << headroom, inverse.mantissa));
  };
}

IntegerFunction quantised_function(const Call& call) {
  const Affine left = call.affine(0);
  const Affine right = call.affine(1);
  const Affine to = call.result_affine();
  if (call.op->kind == OpKind::Add || call.op->kind == OpKind::Sub) return quantised_sum(call, left, right, to);
  if (call.op->kind == OpKind::Div) return quantised_quotient(left, right, to);
  if (call.op->kind == OpKind::SquaredDifference) {
    const CommonScale common(left, right, call[0].type == DataType::Int16 ? 0 : 7);
    const Multiplier scale =
        Multiplier::of(common.unit * common.unit / std::ldexp(double{to.scale}, 2 * common.headroom));
    return [=](int64_t a, int64_t b) {
      const int64_t difference = common.sum(a, b, -1);
      return to.zero + scale(difference * difference);
    };
  }
  const Multiplier product = Multiplier::of(left.scale * right.scale / to.scale);
  if (call.op->kind == OpKind::Mul)
    return [=](int64_t a, int64_t b) { return to.zero + product((a - left.zero) * (b - right.zero)); };
  ensure(call.op->kind == OpKind::Prelu, "an operator that rescales has a function of codes");
  return [=, same = Multiplier::of(left.scale / to.scale)](int64_t a, int64_t alpha) {
    return to.zero + (a >= left.zero ? same(a - left.zero) : product((a - left.zero) * (alpha - right.zero)));
  };
}

/// For the operators that take integers as they are, whatever scales they carry.
Outputs on_codes(const Call& call) {
  Operands operands(call);
  if (operands.left.type != DataType::Float32)
    return wrapped(operands.left.type, operands.shape, operands.combine(integer_function(call.op->kind)));
  const std::span<float> values = operands.left.as<float>();
  std::ranges::transform(values, operands.right.as<float>(), values.begin(), float_function(call.op->kind));
  return std::move(operands.left);
}

Outputs on_reals(const Call& call) {
  if (!is_quantised_type(call[0].type) || !call.tensor(0).quantisation.present()) return on_codes(call);
  const Operands operands(call);
  return call.result(operands.shape, operands.combine(quantised_function(call)));
}

bool holds(OpKind comparison, std::partial_ordering order) {
  switch (comparison) {
    case OpKind::Equal: return std::is_eq(order);
    case OpKind::NotEqual: return std::is_neq(order);
    case OpKind::Less: return std::is_lt(order);
    case OpKind::LessEqual: return std::is_lteq(order);
    case OpKind::Greater: return std::is_gt(order);
    default: return std::is_gteq(order);
  }
}

Outputs compare(const Call& call) {
  const Operands operands(call);
  const OpKind kind = call.op->kind;
  Integers truths(operands.left.elements());
  if (operands.left.type == DataType::Float32) {
    std::ranges::transform(operands.left.as<float>(), operands.right.as<float>(), truths.begin(),
                           [=](float a, float b) { return holds(kind, a <=> b); });
  } else if (is_8_bit(operands.left.type) && call.tensor(0).quantisation.present()) {
    const Affine left = call.affine(0);
    const Affine right = call.affine(1);
    const Multiplier left_scale = Multiplier::of(left.scale);
    const Multiplier right_scale = Multiplier::of(right.scale);
    truths = operands.combine([=](int64_t a, int64_t b) {
      return holds(kind, left_scale(256 * (a - left.zero)) <=> right_scale(256 * (b - right.zero)));
    });
  } else {
    truths = operands.combine([=](int64_t a, int64_t b) { return holds(kind, a <=> b); });
  }
  return wrapped(DataType::Bool, operands.shape, truths);
}

Outputs choose(const Call& call) {
  const Operands choices(call, 1);
  Array condition = call[0];
  require(condition.type == DataType::Bool, text("engine", "Its condition is not boolean."));
  // The first SELECT lets a vector of conditions choose whole rows.
  if (call.op->kind == OpKind::Select && condition.shape.size() == 1 && !choices.shape.empty())
    condition.shape.resize(choices.shape.size(), 1);

  const Shape shape = common_shape(condition.shape, choices.shape);
  condition = broadcast(condition, shape);
  const Array chosen = broadcast(choices.left, shape);
  Array result = broadcast(choices.right, shape);
  const size_t width = bytes_of(result.type);
  for (size_t index = 0; index < condition.bytes.size(); ++index) {
    if (condition.bytes[index] != 0) std::copy_n(&chosen.bytes[index * width], width, &result.bytes[index * width]);
  }
  return result;
}

constexpr Kernel kernels[] = {
    {OpKind::Add, on_reals, number_types},
    {OpKind::Sub, on_reals, number_types},
    {OpKind::Mul, on_reals, number_types},
    {OpKind::Div, on_reals, number_types},
    {OpKind::SquaredDifference, on_reals, number_types},
    {OpKind::Prelu, on_reals, real_types},
    {OpKind::Maximum, on_codes, number_types},
    {OpKind::Minimum, on_codes, number_types},
    {OpKind::FloorDiv, on_codes, number_types},
    {OpKind::FloorMod, on_codes, number_types},
    {OpKind::Pow, on_codes, float_types | index_types},
    {OpKind::LogicalAnd, on_codes, bool_types},
    {OpKind::LogicalOr, on_codes, bool_types},
    {OpKind::Equal, compare, number_types | bool_types},
    {OpKind::NotEqual, compare, number_types | bool_types},
    {OpKind::Less, compare, number_types},
    {OpKind::LessEqual, compare, number_types},
    {OpKind::Greater, compare, number_types},
    {OpKind::GreaterEqual, compare, number_types},
    {OpKind::Select, choose, movable_types, 1},
    {OpKind::SelectV2, choose, movable_types, 1},
};

}  // namespace

std::span<const Kernel> binary_kernels() { return kernels; }

}  // namespace telltale::reference
