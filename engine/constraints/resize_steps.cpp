#include "engine/constraints/resize_steps.hpp"

#include <numeric>

#include "engine/constraints/limits.hpp"
#include "engine/ir/geometry.hpp"

namespace telltale::limits {
namespace {

struct Sizes {
  int64_t inputs;
  int64_t outputs;
  /// With aligned corners, it is the gaps between pixels that scale.
  int64_t ends;
};

Sizes sizes_along(OpView op, size_t index) {
  const int64_t outputs = op.output().shape[index];
  return {op.input().shape[index], outputs, op->as<Resize>().align_corners && outputs > 1 ? 1 : 0};
}

/// In lowest terms. Nothing outside the ranges that TOSA allows, which are those known to work.
std::optional<Steps> legal_steps(const Sizes& sizes, int64_t numerator, int64_t denominator, int64_t offset) {
  const int64_t common = std::gcd(std::gcd(numerator, denominator), offset);
  numerator /= common;
  denominator /= common;
  offset /= common;
  const int64_t skipped = std::max<int64_t>(0, offset / numerator);
  const bool ends_inside = (sizes.outputs - 1) * denominator + offset < sizes.inputs * numerator;
  if (numerator > 2048 || denominator < 1 || denominator >= 16 * numerator || !ends_inside ||
      std::max(sizes.inputs, sizes.outputs) > axis)
    return std::nullopt;
  return Steps{static_cast<int32_t>(numerator), static_cast<int32_t>(denominator),
               static_cast<int32_t>(offset - skipped * numerator), static_cast<int32_t>(skipped),
               static_cast<int32_t>(sizes.outputs)};
}

std::optional<Steps> bilinear_along(OpView op, size_t index) {
  const Sizes sizes = sizes_along(op, index);
  const int64_t gaps = sizes.outputs - sizes.ends;
  const int64_t span = 1024 * (sizes.inputs - sizes.ends);
  const int64_t step = (span + gaps / 2) / gaps;
  const bool centred = op->as<Resize>().half_pixel_centres;
  // TFLite places uint8 samples in float32, which agrees only where nothing is rounded.
  if (op.input().type == DataType::UInt8 && (span % gaps != 0 || (centred && step % 2 != 0) || sizes.inputs > 8192))
    return std::nullopt;
  if (sizes.inputs == 1 && op.input().type != DataType::UInt8) return Steps{};
  return legal_steps(sizes, 1024, step, centred ? step / 2 - 512 : 0);
}

std::optional<Steps> nearest_along(OpView op, size_t index) {
  const Sizes sizes = sizes_along(op, index);
  if (sizes.inputs == 1 && sizes.outputs > 1024) return Steps{};
  const auto options = op->as<Resize>();
  // The NPU rounds to the nearest pixel, so rounding down starts half a pixel early.
  const int64_t numerator = 2 * (sizes.outputs - sizes.ends);
  const int64_t denominator = 2 * (sizes.inputs - sizes.ends);
  const int64_t offset =
      (options.half_pixel_centres ? denominator / 2 : 0) - (options.align_corners ? 0 : numerator / 2);
  const std::optional<Steps> steps = legal_steps(sizes, numerator, denominator, offset);
  if (!steps) return std::nullopt;
  const std::vector<int64_t> sources = nearest_sources(op, index);
  for (int64_t output = 0; output < sizes.outputs; ++output) {
    if (std::min(sizes.inputs - 1, (output * denominator + offset + numerator / 2) / numerator) != sources[output])
      return std::nullopt;
  }
  return steps;
}

std::optional<std::array<Steps, 2>> both(const std::optional<Steps>& rows, const std::optional<Steps>& columns) {
  if (!rows || !columns) return std::nullopt;
  return std::array{*rows, *columns};
}

}  // namespace

std::optional<std::array<Steps, 2>> bilinear_steps(OpView op) {
  const auto steps = both(bilinear_along(op, 1), bilinear_along(op, 2));
  // A float32 holds eight bits of a code, and fifteen more with room for the half that rounds it.
  if (steps && op.input().type == DataType::UInt8 && (*steps)[0].numerator * (*steps)[1].numerator > 32768)
    return std::nullopt;
  return steps;
}

std::optional<std::array<Steps, 2>> nearest_steps(OpView op) {
  return both(nearest_along(op, 1), nearest_along(op, 2));
}

}  // namespace telltale::limits
