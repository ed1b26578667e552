#include "engine/reference/real_functions.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "engine/base/error.hpp"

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

}  // namespace telltale::reference
