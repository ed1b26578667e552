#include <cmath>

#include "engine/base/error.hpp"
#include "engine/base/numeric.hpp"
#include "engine/constraints/limits.hpp"
#include "engine/lower/parameters.hpp"
#include "engine/lower/recipes.hpp"
#include "engine/lower/wide.hpp"

// The product of two matrices that are only known while the model runs.
namespace telltale::lower {
namespace {

using npu::Kernel;

/// The sum of this many 8-bit values, less their zero point, fits int16.
constexpr int64_t bytes_in_a_word_sum = 128;

/// How many rows' products are summed by one operation. Going from multiplying to summing and back rewrites most of
/// the registers, which is where a product's commands go, so two rows share a sum while that takes little memory.
int64_t rows_per_sum(int64_t row_bytes, int64_t rows) {
  constexpr int64_t negligible_bytes = 2048;
  constexpr int64_t largest_paired_row = 16384;
  return std::min(rows, std::max<int64_t>(negligible_bytes / row_bytes, row_bytes <= largest_paired_row ? 2 : 1));
}

/// The U55's weights are constant, so each row of the smaller factor multiplies all of the other, and the products are
/// summed.
///
/// 8-bit factors have int16 products, at half the traffic, if one is taken round the middle of its type. What that
/// leaves out is a multiple of each row's sum in `right`, and those sums lie beside the products, for a convolution to
/// weigh.
void multiply_by_rows(Builder& builder, const View& left, const View& right, const Destination& to, Scaling scaling) {
  if (right.size(0) < left.size(0))
    return multiply_by_rows(builder, right, left, to.at(to.view.swapped(0, 1)), scaling);
  const int64_t depth = left.depth();
  const bool narrow = is_8_bit(left.type) && depth <= limits::axis / 2;
  const int32_t middle = narrow ? full_range(left.type).lowest + 128 : left.zero_point;
  const int64_t extras = middle == left.zero_point ? 0 : divide_up(depth, bytes_in_a_word_sum);
  const DataType type = narrow ? DataType::Int16 : DataType::Int32;
  // Each row of products starts on a beat of the bus.
  const int64_t pitch = round_up<int64_t>(depth + extras, builder.accelerator().bus_beat_bytes() / bytes_of(type));
  const int64_t group = rows_per_sum(right.size(0) * pitch * bytes_of(type), left.size(0));
  const View terms = builder.temporary({group, right.size(0), pitch}, type).slice(2, 0, depth + extras);

  for (int64_t extra = 0; extra < extras; ++extra) {
    const int64_t first = extra * bytes_in_a_word_sum;
    sum_channels(builder, right.slice(1, first, std::min(bytes_in_a_word_sum, depth - first)),
                 terms.slice(0, 0, 1).without_axis(0).slice(1, depth + extra, 1));
  }
  std::shared_ptr<const npu::Parameters> weights;
  if (extras > 0) {
    repeat(builder, terms.slice(2, depth, extras), 0, 1);
    const auto weight = [&](int32_t, int32_t, int32_t, int32_t input) {
      return input < depth ? 1 : middle - left.zero_point;
    };
    weights = uniform_parameters(make_filter({1, 1, 1, static_cast<int32_t>(depth + extras)}, weight), scaling.scale);
  }
  for (int64_t first = 0; first < left.size(0); first += group) {
    const int64_t count = std::min(group, left.size(0) - first);
    for (int64_t row = 0; row < count; ++row) {
      binary(builder, Kernel::Multiply, right, left.slice(0, first + row, 1).with_zero_point(middle),
             terms.slice(0, row, 1).without_axis(0).slice(1, 0, depth));
    }
    const Destination sums = to.at(to.view.slice(0, first, count).with_axis(2));
    weights ? weigh_channels(builder, Kernel::Convolution, weights, terms.slice(0, 0, count), sums, scaling.rounding)
            : sum_channels(builder, terms.slice(0, 0, count), sums, scaling);
  }
}

/// Scales `high` * 256 + `low` by a 15-bit multiplier, rounding once. The product has up to 54 bits, so its low end is
/// shifted out a few bits at a time, until what is left fits 32 bits or saturates the result.
void scale_long_sums(Builder& builder, View high, const View& low, const Destination& to, npu::Scale scale) {
  constexpr int byte = 8;
  constexpr int limb = 14;
  if (scale.shift <= byte) {
    throw Error(text("engine", "The scales give a factor of {factor}, which the NPU cannot multiply by.")(
        std::ldexp(scale.multiplier, -scale.shift)));
  }
  const Wide math(builder);
  const View multiplier = math.number(scale.multiplier);
  std::optional<View> carry;
  const auto with_carry = [&](const View& factor) {
    const View product = math.multiply(factor, multiplier, 0);
    return carry ? math.add(product, *carry) : product;
  };
  const auto shift_out = [&](const View& value, int bits) {
    View upper = math.shift_right(value, bits);
    carry = math.shift_down(with_carry(math.subtract(value, math.multiply(upper, math.number(1 << bits), 0))), bits);
    scale.shift -= bits;
    return upper;
  };
  high = math.add(high, shift_out(low, byte));
  while (scale.shift > limb) high = shift_out(high, limb);
  const int64_t saturating = (int64_t{1} << (scale.shift + 15)) / std::max<int64_t>(scale.multiplier, 1) + 2;
  binary(builder, Kernel::ShiftRight, with_carry(math.clamp(high, -saturating, saturating)), math.number(scale.shift),
         to, natural({}));
}

/// Sums of int16 products overflow 32 bits, so one factor is taken a signed byte at a time.
void multiply_words(Builder& builder, const View& left, const View& right, const Destination& to, npu::Scale scale) {
  const View high = builder.temporary_like(right);
  convert(builder, right, high, natural({1, 8}));
  // All of the high part can be 32768, which is no int16.
  const View half = builder.temporary_like(right);
  binary(builder, Kernel::Multiply, high, builder.scalar(128, high.type), half);
  const View rest = builder.temporary_like(right);
  binary(builder, Kernel::Subtract, right, half, rest);
  const View low = builder.temporary_like(right);
  binary(builder, Kernel::Subtract, rest, half, low);

  std::array<View, 2> sums;
  for (size_t part = 0; part < sums.size(); ++part) {
    sums[part] = builder.temporary(to.view.sizes(), DataType::Int32);
    multiply_by_rows(builder, left, part == 0 ? high : low, sums[part], {});
  }
  scale_long_sums(builder, sums[0], sums[1], to, scale);
}

/// For a summed axis that is too long for one operation.
void multiply_in_parts(Builder& builder, const View& left, const View& right, const Destination& to, Scaling scaling) {
  std::optional<View> total;
  for (int64_t first = 0; first < left.depth(); first += limits::axis) {
    const int64_t count = std::min(limits::axis, left.depth() - first);
    const View part = builder.temporary(to.view.sizes(), DataType::Int32);
    multiply_live(builder, left.slice(1, first, count), right.slice(1, first, count), part, {});
    total = total ? wide(builder, Kernel::Add, *total, part) : part;
  }
  convert(builder, *total, to, scaling);
}

}  // namespace

void multiply_live(Builder& builder, const View& left, const View& right, const Destination& to, Scaling scaling) {
  if (!builder.can().multiply_matrices) {
    if (left.type == DataType::Int16) return multiply_words(builder, left, right, to, scaling.scale);
    if (!multiply_by_live_weights(builder, left, right, to, scaling))
      multiply_by_rows(builder, left, right, to, scaling);
    return;
  }
  if (left.depth() > limits::axis) return multiply_in_parts(builder, left, right, to, scaling);
  for (int64_t row = 0; row < left.size(0); row += limits::axis) {
    for (int64_t column = 0; column < right.size(0); column += limits::axis) {
      const int64_t rows = std::min(limits::axis, left.size(0) - row);
      const int64_t columns = std::min(limits::axis, right.size(0) - column);
      builder.add({.arithmetic = {.kernel = Kernel::MatMul, .scale = scaling.scale, .rounding = scaling.rounding},
                   .ifm = left.slice(0, row, rows).with_rank(3).map(),
                   .ifm2 = right.slice(0, column, columns).with_rank(3).map()},
                  to.at(to.view.slice(0, row, rows).slice(1, column, columns).with_rank(3)));
    }
  }
}

}  // namespace telltale::lower
