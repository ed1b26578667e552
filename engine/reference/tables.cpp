#include "engine/reference/tables.hpp"

#include <cmath>

#include "engine/reference/fixed_point.hpp"
#include "engine/reference/unary.hpp"
#include "engine/reference/values.hpp"

namespace telltale::reference {
namespace {

template <typename Real>
struct Interval {
  Real lowest;
  Real highest;
};

template <typename Real>
Interval<Real> interval_of(Real scale, int64_t zero) {
  return {scale * static_cast<Real>(-32768 - zero), scale * static_cast<Real>(32767 - zero)};
}

/// Each entry is lowered by half of the error that interpolation would make in the middle of its step. The fused
/// multiply-adds are those of the TensorFlow build that made the corpus.
template <typename Real>
Table16 sample(const std::function<Real(Real)>& function, Interval<Real> input, Interval<Real> output) {
  const Real step = (input.highest - input.lowest) / 512;
  const Real gain = 65536 / (output.highest - output.lowest);
  const auto entry = [](Real value) { return static_cast<int16_t>(saturate(to_integer(value), 16)); };
  Table16 table{};
  for (int k = 0; k < 512; ++k) {
    const Real x = std::fma(static_cast<Real>(k), step, input.lowest);
    const Real here = std::round(function(x) * gain);
    const Real next = function(std::fma(static_cast<Real>(k + 1), step, input.lowest));
    const Real error = std::round(std::fma(next, gain, here) / 2) - std::round(function(x + step / 2) * gain);
    table[k] = entry(std::isfinite(error) ? here - std::round(error / 2) : here);
  }
  table[512] = entry(std::round(function(input.highest) * gain));
  return table;
}

/// With 26 fractional bits, for each distance below a row's largest code that TFLite takes into account.
std::vector<int64_t> scaled_differences(float beta, float input_scale) {
  const Multiplier scale = Multiplier::of(std::clamp(double{beta} * input_scale * 0x1p26, 0.0, 0x1p31 - 1));
  // Beyond this difference the argument would overflow its five integer bits.
  const int64_t reach = (int64_t{31} << 26) >> std::max(31 - scale.shift, 0);
  std::vector<int64_t> differences;
  for (int64_t distance = 0; distance <= std::min<int64_t>(reach, 255); ++distance)
    differences.push_back(scale(-distance));
  return differences;
}

Interval<double> unit_interval() { return interval_of(2.0 / 65535, 0); }

}  // namespace

int16_t interpolate(const Table16& table, int64_t code) {
  const int64_t k = (code >> 7) + 256;
  const auto slope = static_cast<int16_t>(table[k + 1] - table[k]);
  return static_cast<int16_t>(table[k] + shift_half_up(slope * (code & 127), 7));
}

Table16 function_table(OpView op) {
  const Affine from = Affine::of(op.input());
  const Affine to = Affine::of(op.result());
  const Interval<float> output = interval_of(to.scale, to.zero);
  const std::function<float(float)> function = real_function(op);
  const auto total = [&](float x) {
    if (x <= 0 && op->kind == OpKind::Log) return output.lowest;
    if (x <= 0 && op->kind == OpKind::Rsqrt) return output.highest;
    return function(x);
  };
  return sample<float>(total, interval_of(from.scale, from.zero), output);
}

std::array<int32_t, 256> softmax_exponentials(float beta, float input_scale) {
  std::array<int32_t, 256> table{};
  const std::vector<int64_t> differences = scaled_differences(beta, input_scale);
  for (size_t distance = 0; distance < differences.size(); ++distance)
    table[255 - distance] = static_cast<int32_t>(FixedPoint{}.exp(differences[distance], 5));
  return table;
}

std::array<int32_t, 256> log_softmax_differences(float input_scale) {
  // The output reaches down to -16.
  constexpr int64_t saturating = -(int64_t{17} << 26);
  std::vector<int64_t> differences = scaled_differences(1, input_scale);
  differences.resize(256, saturating);
  std::array<int32_t, 256> table{};
  for (size_t distance = 0; distance < table.size(); ++distance)
    table[255 - distance] = static_cast<int32_t>(std::max(differences[distance], saturating));
  return table;
}

Table16 softmax_exponentials_int16() {
  return sample<double>([](double x) { return std::exp(x); }, interval_of(10.0 / 65535, 32767), unit_interval());
}

Table16 softmax_reciprocals_int16() {
  return sample<double>([](double x) { return 1 / (1 + x); }, interval_of(1.0 / 65535, -32768), unit_interval());
}

}  // namespace telltale::reference
