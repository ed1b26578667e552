#include "engine/lower/scaling.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "engine/base/error.hpp"

namespace telltale::lower {
namespace {

Error too_large(double factor) {
  return Error(text("engine", "The scales give a factor of {factor}, which the NPU cannot multiply by.")(factor));
}

}  // namespace

npu::Scale quantise_scale(double factor) {
  if (!(factor >= 0 && factor < 0x1p30)) throw too_large(factor);
  int exponent = 0;
  auto multiplier = static_cast<int64_t>(std::round(std::frexp(factor, &exponent) * 0x1p31));
  if (multiplier == int64_t{1} << 31) {
    multiplier /= 2;
    ++exponent;
  }
  if (exponent < -31) return {0, 31};
  return {static_cast<uint32_t>(multiplier), 31 - exponent};
}

npu::Scale reduced(npu::Scale scale) {
  if (scale.shift < 16) throw too_large(std::ldexp(scale.multiplier, -scale.shift));
  return {std::min<uint32_t>((scale.multiplier + 0x8000) >> 16, 0x7FFF), scale.shift - 16};
}

npu::InputScale input_scale(double factor, int headroom) {
  const npu::Scale scale = quantise_scale(factor);
  if (scale.shift < headroom) throw too_large(factor);
  return {{scale.multiplier, scale.shift - headroom}, npu::Rounding::Double, headroom};
}

npu::Scale division_by(int64_t count, const Capabilities& can) {
  if (count == 1) return {};
  const int bits = std::bit_width(static_cast<uint64_t>(count - 1));
  const int shift = can.multiplier_bits - 1 + bits;
  return {static_cast<uint32_t>(((int64_t{1} << shift) + (int64_t{1} << bits)) / count), shift};
}

int64_t rescale(int64_t value, npu::Scale scale) {
  int64_t nudge = (int64_t{1} << scale.shift) >> 1;
  if (scale.shift > 31) nudge += value >= 0 ? 1 << 30 : -(1 << 30);
  return (value * scale.multiplier + nudge) >> scale.shift;
}

npu::OutputStage full_range(DataType type) {
  if (bits_of(type) > 16) return {};
  return {.lowest = static_cast<int32_t>(lowest_of(type)), .highest = static_cast<int32_t>(highest_of(type))};
}

npu::OutputStage limits_of(Activation activation, const Tensor& tensor) {
  const npu::OutputStage range = full_range(tensor.type);
  if (activation == Activation::None) return range;
  const auto code = [&](float real) {
    const double value = static_cast<double>(std::round(real / tensor.scale())) + tensor.zero_point();
    return static_cast<int32_t>(std::clamp<double>(value, range.lowest, range.highest));
  };
  return {
      .lowest = code(activation == Activation::ReluN1To1 ? -1.0F : 0.0F),
      .highest = activation == Activation::Relu ? range.highest : code(activation == Activation::Relu6 ? 6.0F : 1.0F)};
}

std::optional<int> exponent_of(float scale) {
  const double exponent = std::log2(scale);
  if (!(std::abs(exponent - std::round(exponent)) < 1e-3)) return std::nullopt;
  return static_cast<int>(std::round(exponent));
}

}  // namespace telltale::lower
