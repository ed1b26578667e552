#include <algorithm>

#include "engine/base/numeric.hpp"
#include "engine/lower/recipes.hpp"
#include "engine/reference/tables.hpp"

// Both recipes follow TFLite's fixed-point kernels step for step, on views of rows x classes.
namespace telltale::lower {
namespace {

using npu::Kernel;

/// int32 arithmetic with constants, written as expressions.
class Wide {
 public:
  explicit Wide(Builder& builder) : builder_(builder) {}

  View number(int64_t value) const { return builder_.scalar(value); }
  View add(const View& a, const View& b) const { return wide(builder_, Kernel::Add, a, b); }
  View subtract(const View& a, const View& b) const { return wide(builder_, Kernel::Subtract, a, b); }
  View multiply(const View& a, const View& b, int shift) const {
    return wide(builder_, Kernel::Multiply, a, b, natural({1, shift}));
  }
  View minimum(const View& a, const View& b) const { return wide(builder_, Kernel::Minimum, a, b); }
  View maximum(const View& a, const View& b) const { return wide(builder_, Kernel::Maximum, a, b); }
  View shift_left(const View& a, const View& bits) const { return wide(builder_, Kernel::ShiftLeft, a, bits); }
  View shift_right(const View& a, const View& bits) const {
    return wide(builder_, Kernel::ShiftRight, a, bits, natural({}));
  }

  View row_sums(const View& values) const {
    View sums = builder_.temporary({values.size(0), 1}, DataType::Int32);
    sum_channels(builder_, values, sums);
    return sums;
  }
  View leading_zeros(const View& values) const {
    View zeros = builder_.temporary_like(values);
    unary(builder_, Kernel::LeadingZeros, values, zeros);
    return zeros;
  }

 private:
  Builder& builder_;
};

/// About 2^60 / value, for a value with its top bit at 2^30: a straight line, then three Newton steps.
View reciprocal(const Wide& math, const View& value) {
  View estimate = math.add(math.multiply(value, math.number(-1010580540), 31), math.number(1515870810));
  for (int step = 0; step < 3; ++step) {
    const View error = math.subtract(math.number(1 << 29), math.multiply(estimate, value, 31));
    estimate = math.add(estimate, math.multiply(math.multiply(estimate, error, 31), math.number(4), 0));
  }
  return estimate;
}

void softmax_8_bit(Builder& builder, const View& from, const View& largest, const View& to, const Bytes& table) {
  const Wide math(builder);
  const View exponentials = builder.temporary(from.sizes(), DataType::Int32);
  binary(builder, Kernel::Subtract, from, largest,
         {exponentials.with_zero_point(127), {npu::Function::Table, DataType::Int8, -128, 127}, table});
  const View sums = math.row_sums(math.shift_right(exponentials, math.number(12)));
  const View zeros = math.leading_zeros(sums);
  View factor = reciprocal(math, math.shift_left(sums, math.subtract(zeros, math.number(1))));
  View shift = math.subtract(math.number(43 - bits_of(to.type)), zeros);
  if (is_8_bit(to.type) && from.depth() >= 512) {
    // With this many classes the shift can pass 31, the last that is known to work. Every result is 0 then.
    const View in_range =
        math.maximum(math.minimum(math.subtract(math.number(32), shift), math.number(1)), math.number(0));
    factor = math.multiply(factor, in_range, 0);
    shift = math.minimum(shift, math.number(31));
  }
  binary(builder, Kernel::ShiftRight, math.multiply(exponentials, factor, 30), shift,
         to.with_zero_point(full_range(to.type).lowest), natural({}));
}

void softmax_16_bit(Builder& builder, const View& from, const View& largest, const View& to, npu::Scale scale) {
  const Wide math(builder);
  const npu::OutputStage look_up{.function = npu::Function::Table};
  const View scaled = builder.temporary(from.sizes(), DataType::Int32);
  rescale_wide(builder, math.subtract(from, largest), scaled, scale);
  const View exponentials = builder.temporary(from.sizes(), DataType::Int16);
  binary(builder, Kernel::Add, scaled, math.number(32767),
         {exponentials, look_up, interpolation_table(reference::softmax_exponentials_int16())});

  const View sums = math.row_sums(exponentials);
  const View zeros = math.leading_zeros(sums);
  const View mantissa = math.shift_right(math.shift_left(sums, math.subtract(zeros, math.number(1))), math.number(14));
  const View factor = builder.temporary(sums.sizes(), DataType::Int16);
  binary(builder, Kernel::Subtract, mantissa, math.number(98304),
         {factor, look_up, interpolation_table(reference::softmax_reciprocals_int16())});
  const View shift = math.subtract(math.number(31), zeros);
  binary(builder, Kernel::ShiftRight, math.multiply(exponentials, factor, 0), shift, {to.raw(), {.lowest = 0}},
         natural({}));
}

/// Rows are independent, so a large tensor goes in stripes whose 32-bit temporaries are no larger than the input.
int64_t rows_per_stripe(const View& rows) {
  constexpr int64_t always_affordable = 16384;
  const int64_t budget = std::max(always_affordable, rows.elements() * bytes_of(rows.type));
  const int64_t stripes = divide_up(rows.elements() * 8, budget);
  return std::min<int64_t>(divide_up(rows.size(0), stripes), 65536);
}

}  // namespace

void lower_softmax(const Context& context) {
  const OpView op = context.op;
  Builder& builder = context.builder;
  const View input = context.storage.source(op->input(0)).raw();
  const Sizes sizes{input.elements() / input.depth(), input.depth()};
  const View rows = as_feature_map(builder, input, sizes);
  const float beta = op->as<Softmax>().beta;
  std::vector<uint8_t> entries;
  if (is_8_bit(rows.type)) {
    for (const int32_t entry : reference::softmax_exponentials(beta, op.input().scale())) append(entries, entry);
  }
  const Bytes table(std::move(entries));

  write_as(builder, context.output(), sizes, [&](const Destination& to) {
    const int64_t stripe = rows_per_stripe(rows);
    for (int64_t first = 0; first < sizes[0]; first += stripe) {
      const int64_t count = std::min(stripe, sizes[0] - first);
      const View from = rows.slice(0, first, count);
      const View largest = builder.temporary({count, 1}, rows.type);
      maximum_along(builder, from, 1, largest);
      if (is_8_bit(rows.type)) {
        softmax_8_bit(builder, from, largest, to.view.slice(0, first, count), table);
      } else {
        softmax_16_bit(builder, from, largest, to.view.slice(0, first, count),
                       quantise_scale(double{op.input().scale() * beta} / (10.0 / 65535)));
      }
    }
  });
}

}  // namespace telltale::lower
