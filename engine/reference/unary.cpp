#include "engine/reference/unary.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "engine/reference/call.hpp"
#include "engine/reference/fixed_point.hpp"
#include "engine/reference/tables.hpp"

namespace telltale::reference {
namespace {

/// TFLite takes short cuts at both ends, which change the last bits.
float logistic(float x) {
  constexpr float saturated = 16.619047F;
  return x > saturated ? 1 : x < -9 ? std::exp(x) : 1 / (1 + std::exp(-x));
}

float gelu(float x) { return 0.5F * x * std::erfc(x * -static_cast<float>(std::numbers::sqrt2 / 2)); }

float approximate_gelu(float x) {
  constexpr auto root_two_over_pi = static_cast<float>(std::numbers::sqrt2 * std::numbers::inv_sqrtpi);
  return 0.5F * x * (1 + std::tanh(root_two_over_pi * (x + 0.044715F * x * x * x)));
}

/// Maps a code to a code, which is saturated afterwards.
using CodeFunction = std::function<int64_t(int64_t)>;

CodeFunction through_float(OpView op, Affine from, Affine to) {
  return [=, function = real_function(op), gain = 1 / to.scale](int64_t code) {
    return to.code_at(function(from.real(code)) * gain);
  };
}

CodeFunction rectifier(Affine from, Affine to, float lower, float upper) {
  return [=, scale = Multiplier::of(from.scale / to.scale), low = to.code(lower), high = to.code(upper)](int64_t code) {
    return std::clamp(to.zero + scale(code - from.zero), low, high);
  };
}

CodeFunction leaky_relu(Affine from, Affine to, float alpha) {
  const Multiplier above = Multiplier::of(from.scale / to.scale);
  const Multiplier below = Multiplier::of(from.scale * alpha / to.scale);
  return [=](int64_t code) { return to.zero + (code >= from.zero ? above : below)(code - from.zero); };
}

CodeFunction reciprocal_root(Affine from, Affine to) {
  Multiplier scale = Multiplier::of(1.0 / (std::sqrt(from.scale) * to.scale));
  scale.shift += 20;
  return [=](int64_t code) -> int64_t {
    if (code <= from.zero) return 255;
    Multiplier root = reciprocal_root_of(code - from.zero);
    root.shift -= 20;
    return to.zero + scale(root(1));
  };
}

CodeFunction hard_swish(Affine from, Affine to) {
  const float fine_scale = from.scale / 128;
  const Multiplier to_output = Multiplier::of(fine_scale / to.scale);
  const Multiplier to_ramp = Multiplier::of(fine_scale / (3.F / 32768));
  require(to_output.shift >= 31, text("engine", "Its output scale is too fine for its input scale."));
  return [=](int64_t code) {
    const int64_t fine = 128 * (code - from.zero);
    const auto times = [](int64_t value, Multiplier by) { return shift_half_up(value * by.short_mantissa(), 15); };
    // x / 3, clamped to [-1, 1]. The last doubling comes after the product, so that only it can saturate visibly.
    const int64_t ramp = to_ramp.shift < 31
                             ? saturate(2 * times(saturate(fine << (30 - to_ramp.shift), 16), to_ramp), 16)
                             : shift_half_away(times(fine, to_ramp), to_ramp.shift - 31);
    const int64_t gated = ((ramp + 32768) >> 1) * times(fine, to_output) / 32768;
    return to.zero + shift_half_away(gated, to_output.shift - 31);
  };
}

CodeFunction sigmoid_int16(bool is_tanh, float input_scale) {
  const std::optional<int> exponent = power_of_two(input_scale);
  int64_t factor = 0;
  int shift = 0;
  if (exponent == -12 || (is_tanh && exponent == -11)) {
    factor = 3 << (*exponent + 12);
  } else {
    double real_factor = input_scale * 12288.0;
    for (; real_factor <= 32767.0 / 2 && shift <= 30; real_factor *= 2) ++shift;
    factor = saturate(to_integer(real_factor), 32);
  }
  return [=](int64_t code) {
    const int64_t steps = shift_half_up(code * factor, shift);
    return is_tanh ? interpolated_tanh(steps) : interpolated_logistic(steps);
  };
}

CodeFunction quantised_function(OpView op) {
  const Affine from = Affine::of(op.input());
  const Affine to = Affine::of(op.result());
  const bool wide = op.input().type == DataType::Int16;
  switch (op->kind) {
    case OpKind::Relu: return rectifier(from, to, 0, INFINITY);
    case OpKind::Relu6: return rectifier(from, to, 0, 6);
    case OpKind::Relu0To1: return rectifier(from, to, 0, 1);
    case OpKind::ReluN1To1: return rectifier(from, to, -1, 1);
    case OpKind::LeakyRelu: return leaky_relu(from, to, op->as<LeakyRelu>().alpha);
    case OpKind::Abs:
      return [=, scale = Multiplier::of(from.scale / to.scale)](int64_t code) {
        return to.zero + scale(std::abs(code - from.zero));
      };
    case OpKind::Neg:
      return [=, scale = Multiplier::of(double{from.scale} / to.scale)](int64_t code) {
        return to.zero + scale(from.zero - code);
      };
    case OpKind::HardSwish: return wide ? through_float(op, from, to) : hard_swish(from, to);
    case OpKind::Logistic:
    case OpKind::Tanh: return wide ? sigmoid_int16(op->kind == OpKind::Tanh, from.scale) : through_float(op, from, to);
    case OpKind::Exp:
    case OpKind::Gelu:
    case OpKind::Log:
    case OpKind::Rsqrt:
      if (wide) return [table = function_table(op)](int64_t code) { return interpolate(table, code); };
      return op->kind == OpKind::Rsqrt ? reciprocal_root(from, to) : through_float(op, from, to);
    default: return through_float(op, from, to);
  }
}

CodeFunction integer_function(OpKind kind) {
  const auto negated = [](int64_t value) { return static_cast<int64_t>(0 - static_cast<uint64_t>(value)); };
  switch (kind) {
    case OpKind::Abs: return [=](int64_t value) { return value < 0 ? negated(value) : value; };
    case OpKind::Neg: return negated;
    case OpKind::Sign: return [](int64_t value) { return int{value > 0} - int{value < 0}; };
    case OpKind::LogicalNot: return [](int64_t value) { return value == 0; };
    case OpKind::Square: return [](uint64_t value) { return value * value; };
    default: throw Error(text("engine", "Its input has no scale."));
  }
}

Outputs map_values(const Call& call) {
  const Array& input = call[0];
  if (input.type == DataType::Float32) {
    Array result = input;
    const std::function<float(float)> function = real_function(call.op);
    for (float& value : result.as<float>()) value = function(value);
    return result;
  }
  Integers values = integers_in(input);
  if (!is_quantised_type(input.type) || !call.tensor(0).quantisation.present()) {
    std::ranges::transform(values, values.begin(), integer_function(call.op->kind));
    return wrapped(input.type, input.shape, values);
  }
  const CodeFunction function = quantised_function(call.op);
  if (is_8_bit(input.type) && values.size() > 256) {
    const int64_t lowest = lowest_of(input.type);
    std::array<int64_t, 256> table{};
    for (int k = 0; k < 256; ++k) table[k] = function(lowest + k);
    for (int64_t& value : values) value = table[value - lowest];
  } else {
    for (int64_t& value : values) value = function(value);
  }
  return call.result(input.shape, std::move(values));
}

/// The table is applied afterwards, as one that is fused into any other operator.
Outputs pass_to_table(const Call& call) { return call[0]; }

Outputs follow_segments(const Call& call) {
  Integers codes = call.integers(Operand::Data);
  const Integers entries = call.integers(Operand::Entries);
  require(entries.size() == 2 * segment_count, text("engine", "Its LUT has the wrong number of entries."));
  for (int64_t& code : codes) {
    const size_t segment = (code >> 7) + 256;
    code = along_segment(entries[2 * segment], entries[2 * segment + 1], code & 127);
  }
  return call.result(call[0].shape, std::move(codes));
}

constexpr Kernel kernels[] = {
    {OpKind::Abs, map_values, number_types},
    {OpKind::Ceil, map_values, real_types},
    {OpKind::Cos, map_values, real_types},
    {OpKind::Elu, map_values, real_types},
    {OpKind::Exp, map_values, real_types},
    {OpKind::Floor, map_values, real_types},
    {OpKind::Gelu, map_values, real_types},
    {OpKind::HardSwish, map_values, real_types},
    {OpKind::Interpolate, follow_segments, {DataType::Int16}},
    {OpKind::LeakyRelu, map_values, real_types},
    {OpKind::Log, map_values, real_types},
    {OpKind::LogicalNot, map_values, bool_types},
    {OpKind::Logistic, map_values, real_types},
    {OpKind::Neg, map_values, number_types},
    {OpKind::Relu, map_values, real_types},
    {OpKind::Relu0To1, map_values, real_types},
    {OpKind::Relu6, map_values, real_types},
    {OpKind::ReluN1To1, map_values, real_types},
    {OpKind::Round, map_values, real_types},
    {OpKind::Rsqrt, map_values, real_types},
    {OpKind::Sign, map_values, number_types},
    {OpKind::Sin, map_values, real_types},
    {OpKind::Sqrt, map_values, real_types},
    {OpKind::Square, map_values, number_types},
    {OpKind::Tanh, map_values, real_types},
    {OpKind::Table, pass_to_table, {DataType::Int8, DataType::UInt8}, 0, [](OpView op) { return !!op->lookup; }},
};

}  // namespace

std::function<float(float)> real_function(OpView op) {
  switch (op->kind) {
    case OpKind::Abs: return [](float x) { return std::abs(x); };
    case OpKind::Ceil: return [](float x) { return std::ceil(x); };
    case OpKind::Cos: return [](float x) { return std::cos(x); };
    case OpKind::Elu: return [](float x) { return x < 0 ? std::expm1(x) : x; };
    case OpKind::Exp: return [](float x) { return std::exp(x); };
    case OpKind::Floor: return [](float x) { return std::floor(x); };
    case OpKind::Gelu: return op->as<Gelu>().approximate ? approximate_gelu : gelu;
    case OpKind::HardSwish: return [](float x) { return x * std::clamp(x + 3, 0.F, 6.F) / 6; };
    case OpKind::LeakyRelu: return [alpha = op->as<LeakyRelu>().alpha](float x) { return x > 0 ? x : x * alpha; };
    case OpKind::Log: return [](float x) { return std::log(x); };
    case OpKind::Logistic: return logistic;
    case OpKind::Neg: return [](float x) { return -x; };
    case OpKind::Relu: return [](float x) { return std::max(x, 0.F); };
    case OpKind::Relu0To1: return [](float x) { return std::clamp(x, 0.F, 1.F); };
    case OpKind::Relu6: return [](float x) { return std::clamp(x, 0.F, 6.F); };
    case OpKind::ReluN1To1: return [](float x) { return std::clamp(x, -1.F, 1.F); };
    case OpKind::Round: return [](float x) { return std::nearbyint(x); };
    case OpKind::Rsqrt: return [](float x) { return 1 / std::sqrt(x); };
    case OpKind::Sign: return [](float x) { return static_cast<float>(int{x > 0} - int{x < 0}); };
    case OpKind::Sin: return [](float x) { return std::sin(x); };
    case OpKind::Sqrt: return [](float x) { return std::sqrt(x); };
    case OpKind::Square: return [](float x) { return x * x; };
    case OpKind::Tanh: return [](float x) { return std::tanh(x); };
    default: throw InternalError("only a function of one value has a real form");
  }
}

std::span<const Kernel> unary_kernels() { return kernels; }

}  // namespace telltale::reference
