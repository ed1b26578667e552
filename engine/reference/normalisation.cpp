#include <bit>
#include <cmath>

#include "engine/reference/call.hpp"
#include "engine/reference/fixed_point.hpp"
#include "engine/reference/tables.hpp"

namespace telltale::reference {
namespace {

using Codes = std::span<int64_t>;

/// Changes each run along the last axis in place.
template <typename Number, typename Change>
std::vector<Number> by_rows(std::vector<Number> values, const Shape& shape, Change change) {
  require(!shape.empty(), text("engine", "Its input needs at least one axis."));
  for (size_t start = 0; start < values.size(); start += shape.back())
    change(std::span(values).subspan(start, shape.back()));
  return values;
}

Array softmax_8_bit(const Call& call, float beta) {
  const std::array<int32_t, 256> exponentials = softmax_exponentials(beta, call.affine(0).scale);
  const DataType type = call.result_type();
  require(is_quantised_type(type), text("engine", "Its input is quantised, but its output is not."));
  return call.result(call[0].shape, by_rows(call.integers(0), call[0].shape, [&](Codes row) {
                       const int64_t largest = std::ranges::max(row);
                       int64_t sum = 0;
                       for (int64_t& value : row) {
                         value = exponentials[255 + value - largest];
                         sum += shift_half_up(value, 12);
                       }
                       Multiplier share = reciprocal_of(sum);
                       share.shift += 12 - bits_of(type);
                       for (int64_t& value : row) value = lowest_of(type) + share(value);
                     }));
}

Array softmax_16_bit(const Call& call, float beta) {
  static const Table16 exponentials = softmax_exponentials_int16();
  static const Table16 reciprocals = softmax_reciprocals_int16();
  const Multiplier scale = Multiplier::of(call.affine(0).scale * beta / (10.0 / 65535));
  return call.result(call[0].shape, by_rows(call.integers(0), call[0].shape, [&](Codes row) {
                       const int64_t largest = std::ranges::max(row);
                       int64_t sum = 0;
                       for (int64_t& value : row) {
                         value = interpolate(exponentials, saturate(scale(value - largest) + 32767, 16));
                         sum += value;
                       }
                       const int width = static_cast<int>(std::bit_width(static_cast<uint64_t>(sum)));
                       const int64_t normal = shift_half_up(sum << 17, width);
                       const int64_t share = interpolate(reciprocals, saturate(normal - 98304, 16));
                       for (int64_t& value : row) value = shift_half_up(value * share, width - 1);
                     }));
}

Outputs softmax(const Call& call) {
  const Array& input = call[0];
  const float beta = call.op->as<Softmax>().beta;
  if (is_8_bit(input.type)) return softmax_8_bit(call, beta);
  if (input.type == DataType::Int16) return softmax_16_bit(call, beta);
  return array_of(input.shape, by_rows(floats_in(input), input.shape, [&](std::span<float> row) {
                    const float largest = std::ranges::max(row);
                    float sum = 0;
                    for (float& value : row) sum += value = std::exp((value - largest) * beta);
                    for (float& value : row) value /= sum;
                  }));
}

/// The output's scale is always 1/16, and its zero point the highest code.
Array log_softmax_8_bit(const Call& call) {
  const std::array<int32_t, 256> exponentials = softmax_exponentials(1, call.affine(0).scale);
  const std::array<int32_t, 256> differences = log_softmax_differences(call.affine(0).scale);
  const int64_t highest = highest_of(call[0].type);
  return call.result(call[0].shape, by_rows(call.integers(0), call[0].shape, [&](Codes row) {
                       const int64_t largest = std::ranges::max(row);
                       int64_t sum = 0;
                       for (const int64_t code : row) sum += shift_half_up(exponentials[255 + code - largest], 12);
                       const int64_t logarithm = logarithm_of(saturate(sum, 32));
                       for (int64_t& code : row)
                         code = highest + shift_half_away(differences[255 + code - largest] - logarithm, 22);
                     }));
}

/// TFLite has no int16 kernel, so that type goes through float.
Outputs log_softmax(const Call& call) {
  const Array& input = call[0];
  if (is_8_bit(input.type)) return log_softmax_8_bit(call);
  const Floats logarithms = by_rows(reals_in(input, call.tensor(0)), input.shape, [](std::span<float> row) {
    const float largest = std::ranges::max(row);
    float sum = 0;
    for (const float value : row) sum += std::exp(value - largest);
    for (float& value : row) value = value - largest - std::log(sum);
  });
  if (input.type == DataType::Float32) return array_of(input.shape, logarithms);
  const Affine to = call.result_affine();
  Integers codes;
  for (const float value : logarithms) codes.push_back(to.code(value));
  return call.result(input.shape, std::move(codes));
}

Outputs normalise_length(const Call& call) {
  const Array& input = call[0];
  if (input.type == DataType::Float32) {
    return array_of(input.shape, by_rows(floats_in(input), input.shape, [](std::span<float> row) {
                      float squares = 0;
                      for (const float value : row) squares += value * value;
                      for (float& value : row) value /= std::max(std::sqrt(squares), 1e-6F);
                    }));
  }
  const int64_t zero = call.affine(0).zero;
  return call.result(input.shape, by_rows(integers_in(input), input.shape, [&](Codes row) {
                       int64_t squares = 0;
                       for (const int64_t code : row) squares += (code - zero) * (code - zero);
                       const Multiplier root = reciprocal_root_of(squares);
                       // The output scale is always 1/128, which the two kernels apply on either side of a rounding.
                       const Multiplier scaled_root{root.mantissa, root.shift - 7};
                       for (int64_t& code : row)
                         code =
                             input.type == DataType::Int8 ? scaled_root(code - zero) : 128 + root(128 * (code - zero));
                     }));
}

constexpr Kernel kernels[] = {
    {OpKind::Softmax, softmax, real_types},
    {OpKind::LogSoftmax, log_softmax, real_types},
    {OpKind::L2Normalization, normalise_length, {DataType::Float32, DataType::Int8, DataType::UInt8}},
};

}  // namespace

std::span<const Kernel> normalisation_kernels() { return kernels; }

}  // namespace telltale::reference
