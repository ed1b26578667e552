#include "engine/lower/rows.hpp"
#include "engine/lower/wide.hpp"

namespace telltale::lower {
namespace {

using npu::Kernel;

/// Two 32-bit values for each element.
constexpr int64_t temporary_bytes = 8;

/// About 2^41.5 / sqrt(value), for a value from 2^27 to below 2^29: five Newton steps from 1.
View reciprocal_root(const Wide& math, const View& value) {
  constexpr int64_t root_of_half = 1518500250;
  const View half = math.shift_right(math.shift_down(value, 1), 1);
  // From 1, the first step's cube is 1 too.
  View root = math.multiply(math.subtract(math.number(3 << 24), math.shift_right(half, 3)), math.number(8), 0);
  for (int step = 1; step < 5; ++step) {
    const View cube = math.multiply(math.high_product(math.high_product(root, root), root), math.number(64), 0);
    const View excess = math.high_product(half, cube);
    root = math.multiply(math.subtract(math.high_product(root, math.number(3 << 27)), excess), math.number(8), 0);
  }
  return math.high_product(root, math.number(root_of_half));
}

void normalise(Builder& builder, const View& from, const View& to) {
  const Wide math(builder);
  const View sums = builder.temporary({from.size(0), 1}, DataType::Int32);
  for_each_stripe(from, temporary_bytes, [&](const InStripe& stripe) {
    sum_channels(builder, math.multiply(stripe(from), stripe(from), 0), stripe(sums));
  });
  const View squares = math.maximum(sums, math.number(1));
  const View pairs = math.shift_right(math.subtract(math.leading_zeros(squares), math.number(4)), 1);
  const View root = reciprocal_root(math, math.shift_left(squares, math.add(pairs, pairs)));

  // The result counts in steps of 1/128. For int8 that is part of the shift, and uint8 values are multiplied first.
  const bool is_signed = from.type == DataType::Int8;
  const View excess = math.subtract(pairs, math.number(is_signed ? 4 : 11));
  const View gain = math.shift_left(math.number(is_signed ? 1 : 128), math.maximum(excess, math.number(0)));
  // A shift that differs by row takes halves away from zero as a product with a little more than a power of two.
  const View power = math.shift_left(math.number(1), math.add(math.minimum(excess, math.number(0)), math.number(30)));
  const View divider = math.add(power, math.number(1));
  for_each_stripe(from, temporary_bytes, [&](const InStripe& stripe) {
    const View values = builder.temporary(stripe(from).sizes(), DataType::Int32);
    convert(builder, stripe(from), values);
    binary(builder, Kernel::Multiply, math.high_product(math.multiply(values, stripe(gain), 0), stripe(root)),
           stripe(divider), stripe(to).with_zero_point(is_signed ? 0 : 128), natural({1, 30}));
  });
}

}  // namespace

void lower_l2_normalisation(const Context& context) {
  as_rows(context, [&](const View& from, const View& to) {
    normalise(context.builder, from.with_zero_point(context.op.input().zero_point()), to);
  });
}

}  // namespace telltale::lower
