#include "engine/base/numeric.hpp"
#include "engine/lower/frugal.hpp"
#include "engine/lower/rows.hpp"
#include "engine/lower/wide.hpp"
#include "engine/reference/fixed_point.hpp"
#include "engine/reference/tables.hpp"

// SOFTMAX and LOG_SOFTMAX follow TFLite's fixed-point kernels step for step, on views of rows x classes.
namespace telltale::lower {
namespace {

using npu::Kernel;

/// Two 32-bit values for each element. The 8-bit recipes need one, and leave room for their values for each row.
constexpr int64_t temporary_bytes = 8;
/// When memory is short, a large softmax goes in this many parts, each with temporaries of its own.
constexpr int64_t frugal_parts = 4;

constexpr Text finds_maximum = text("engine", "Finds the maximum of each row.");
constexpr Text takes_exponentials = text("engine", "Subtracts the maximum, and looks the exponential up in a LUT.");
constexpr Text sums_rows = text("engine", "Sums the exponentials of each row.");
constexpr Text takes_reciprocal = text("engine", "Computes the reciprocal of each sum.");
constexpr Text scales_exponentials = text("engine", "Scales each exponential by that reciprocal.");

/// The 8-bit kernels are functions of a code's distance below its row's largest, which a table widens to int32.
class Distances {
 public:
  Distances(Builder& builder, View from)
      : builder_(builder), from_(std::move(from)), largest_(builder.temporary({from_.size(0), 1}, from_.type)) {}

  static Bytes table_of(const std::array<int32_t, 256>& entries, int shift = 0) {
    std::vector<uint8_t> bytes;
    for (const int32_t entry : entries) append(bytes, static_cast<int32_t>(reference::shift_half_up(entry, shift)));
    return bytes;
  }

  /// Finds the largest codes, and gives each row's sum of exponentials with 19 fractional bits. Looking those up here,
  /// and the finer ones again later, is quicker than a shift and lets the work for each row be done all at once.
  View sum_exponentials(const std::array<int32_t, 256>& exponentials) const {
    const Bytes table = table_of(exponentials, 12);
    View sums = builder_.temporary(largest_.sizes(), DataType::Int32);
    for_each_stripe(from_, temporary_bytes, [&](const InStripe& stripe) {
      builder_.explain(finds_maximum);
      maximum_along(builder_, stripe(from_), 1, stripe(largest_));
      builder_.explain(takes_exponentials);
      const View values = look_up(stripe, table);
      builder_.explain(sums_rows);
      sum_channels(builder_, values, stripe(sums));
    });
    return sums;
  }

  /// Long rows start on beats of the bus, so that they need not be padded to whole bricks.
  View temporary(const InStripe& stripe) const {
    constexpr int64_t long_row = 16;
    const int64_t pitch =
        from_.depth() < long_row
            ? from_.depth()
            : round_up<int64_t>(from_.depth(), builder_.accelerator().bus_beat_bytes() / bytes_of(DataType::Int32));
    return builder_.temporary({stripe(from_).size(0), pitch}, DataType::Int32).slice(1, 0, from_.depth());
  }

  View look_up(const InStripe& stripe, const Bytes& table) const {
    View values = temporary(stripe);
    binary(builder_, Kernel::Subtract, stripe(from_), stripe(largest_),
           {values.with_zero_point(127), {npu::Function::Table, DataType::Int8, -128, 127}, table});
    return values;
  }

 private:
  Builder& builder_;
  View from_;
  View largest_;
};

void softmax_8_bit(Builder& builder, const View& from, const View& to, const std::array<int32_t, 256>& exponentials) {
  const Wide math(builder);
  const Distances distances(builder, from);
  const View sums = distances.sum_exponentials(exponentials);
  builder.explain(takes_reciprocal);
  const View zeros = math.leading_zeros(sums);
  View factor = math.reciprocal(math.shift_left(sums, math.subtract(zeros, math.number(1))));
  View shift = math.subtract(math.number(43 - bits_of(to.type)), zeros);
  if (is_8_bit(to.type) && from.depth() >= 512) {
    // With this many classes the shift can pass 31, the last that is known to work. Every result is 0 then.
    factor = math.multiply(factor, math.clamp(math.subtract(math.number(32), shift), 0, 1), 0);
    shift = math.minimum(shift, math.number(31));
  }
  const Bytes table = Distances::table_of(exponentials);
  builder.explain(scales_exponentials);
  for_each_stripe(from, temporary_bytes, [&](const InStripe& stripe) {
    const View products = distances.temporary(stripe);
    binary(builder, Kernel::Multiply, distances.look_up(stripe, table), stripe(factor), products, natural({1, 30}));
    binary(builder, Kernel::ShiftRight, products, stripe(shift), stripe(to).with_zero_point(full_range(to.type).lowest),
           natural({}));
  });
}

/// `scale` takes a step of the input to steps of the table of exponentials.
void softmax_16_bit(Builder& builder, const View& from, const View& to, double scale) {
  const Wide math(builder);
  const View largest = builder.temporary({from.size(0), 1}, from.type);
  builder.explain(finds_maximum);
  maximum_along(builder, from, 1, largest);
  builder.explain(takes_exponentials);
  const npu::OutputStage look_up{.function = npu::Function::Table};
  const View scaled = builder.temporary(from.sizes(), DataType::Int32);
  // Under a coarse scale the product would overflow, but two steps below the maximum are then beyond the table anyway.
  constexpr double table_steps = 65536;
  View difference = math.subtract(from, largest);
  if (2 * scale > table_steps) difference = math.maximum(difference, math.number(-2));
  rescale_wide(builder, difference, scaled, quantise_scale(std::min(scale, table_steps)));
  const View exponentials = builder.temporary(from.sizes(), DataType::Int16);
  binary(builder, Kernel::Add, scaled, math.number(32767),
         {exponentials, look_up, interpolation_table(reference::softmax_exponentials_int16())});

  builder.explain(sums_rows);
  const View sums = math.row_sums(exponentials);
  builder.explain(takes_reciprocal);
  const View zeros = math.leading_zeros(sums);
  const View mantissa = math.shift_right(math.shift_left(sums, math.subtract(zeros, math.number(1))), 14);
  const View factor = builder.temporary(sums.sizes(), DataType::Int16);
  binary(builder, Kernel::Subtract, mantissa, math.number(98304),
         {factor, look_up, interpolation_table(reference::softmax_reciprocals_int16())});
  const View shift = math.subtract(math.number(31), zeros);
  builder.explain(scales_exponentials);
  binary(builder, Kernel::ShiftRight, math.multiply(exponentials, factor, 0), shift, {to.raw(), {.lowest = 0}},
         natural({}));
}

/// As reference::logarithm_of.
View logarithm(const Wide& math, const View& value) {
  const reference::LogarithmTerms terms = reference::logarithm_terms();
  const auto times = [&](const View& factor, int64_t fraction) {
    return math.high_product(factor, math.number(fraction));
  };
  const auto whole_times = [&](const View& factor, int64_t whole) {
    return math.multiply(factor, math.number(whole), 0);
  };
  const View zeros = math.leading_zeros(value);
  const View normal = math.shift_left(value, math.subtract(zeros, math.number(1)));
  const View in_lower_half = math.subtract(math.leading_zeros(times(value, terms.root_of_half)), zeros);
  const View lower = whole_times(math.multiply(times(normal, terms.root_of_half), in_lower_half, 0), 2);
  const View reduced = math.add(math.multiply(normal, math.subtract(math.number(1), in_lower_half), 0), lower);
  const View quarters = math.subtract(math.number(51), whole_times(math.add(whole_times(zeros, 2), in_lower_half), 2));

  const View difference = math.subtract(reduced, math.number(terms.centre));
  const View mean = math.add(math.shift_right(difference, 1), math.number(terms.centre));
  const View offset = whole_times(difference, 2);
  const View square = math.high_product(offset, offset);
  const View cubic = times(math.high_product(offset, square), terms.cubic);
  const View dividend = math.add(math.high_product(offset, reduced), cubic);
  const View bracket = math.add(math.add(times(square, terms.square), offset), math.number(terms.constant));
  const View linear = times(offset, terms.linear);
  const View excess = math.add(math.high_product(mean, bracket), linear);
  const View reciprocal = whole_times(math.reciprocal(math.add(math.shift_down(excess, 1), math.number(1 << 30))), 2);
  const View quotient = math.high_product(math.multiply(dividend, math.number(away_from_zero), 36), reciprocal);
  return whole_times(math.add(times(whole_times(quarters, 1 << 23), terms.log_two), quotient), 2);
}

}  // namespace

void lower_softmax(const Context& context) {
  const float beta = context.op->as<Softmax>().beta;
  const float scale = context.op.input().scale();
  as_rows(context, [&](const View& from, const View& to) {
    if (is_8_bit(from.type)) {
      const int64_t parts = context.builder.is_frugal() && is_large_softmax(context.op) ? frugal_parts : 1;
      const int64_t rows = divide_up(from.size(0), parts);
      for (int64_t first = 0; first < from.size(0); first += rows) {
        const int64_t count = std::min(rows, from.size(0) - first);
        softmax_8_bit(context.builder, from.slice(0, first, count), to.slice(0, first, count),
                      reference::softmax_exponentials(beta, scale));
      }
      return;
    }
    for_each_stripe(from, temporary_bytes, [&](const InStripe& stripe) {
      softmax_16_bit(context.builder, stripe(from), stripe(to), double{scale * beta} / (10.0 / 65535));
    });
  });
}

void lower_log_softmax(const Context& context) {
  Builder& builder = context.builder;
  const Wide math(builder);
  const float scale = context.op.input().scale();
  as_rows(context, [&](const View& from, const View& to) {
    const Distances distances(builder, from);
    const View sums = distances.sum_exponentials(reference::softmax_exponentials(1, scale));
    builder.explain(text("engine", "Computes the logarithm of each sum."));
    const View logarithms = logarithm(math, sums);
    builder.explain(text("engine", "Subtracts the maximum and that logarithm from each value."));
    const Bytes table = Distances::table_of(reference::log_softmax_differences(scale));
    for_each_stripe(from, temporary_bytes, [&](const InStripe& stripe) {
      binary(builder, Kernel::Multiply, math.subtract(distances.look_up(stripe, table), stripe(logarithms)),
             math.number(away_from_zero), stripe(to).with_zero_point(full_range(to.type).highest), natural({1, 52}));
    });
  });
}

}  // namespace telltale::lower
