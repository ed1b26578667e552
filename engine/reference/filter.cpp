#include "engine/reference/filter.hpp"

#include <cmath>

#include "engine/reference/fixed_point.hpp"
#include "engine/reference/selection.hpp"

namespace telltale::reference {
namespace {

struct Tap {
  int64_t input;
  int64_t kernel;
};

/// The taps of one output that fall inside the input. The others would add zeros.
void find_taps(const Window& window, int64_t output, std::vector<Tap>& taps) {
  taps.clear();
  for (int64_t tap = 0; tap < window.kernel; ++tap) {
    int64_t input = output * window.stride + tap * window.dilation - window.before;
    if (window.transposed) {
      const int64_t scaled = output + window.before - tap;
      input = scaled % window.stride == 0 ? scaled / window.stride : -1;
    }
    if (input >= 0 && input < window.input) taps.push_back({input, tap});
  }
}

/// TensorFlow's x86 build multiplies floats four at a time, and fuses only the products left over into their sums.
template <typename Sum, typename Element>
Sum multiply_add(Sum sum, Element value, Element weight) {
  if constexpr (std::is_floating_point_v<Sum>) {
    return std::fma(value, weight, sum);
  } else {
    return sum + Sum{value} * weight;
  }
}

/// The inner loops run along the output depth, so they vectorise and still sum floats in TFLite's order.
template <typename Element, typename Sum>
void add_tap(const Filter& filter, const Element* pixel, const Element* weights, Sum* __restrict sums) {
  const int64_t depth = filter.output_depth;
  if (filter.groups == depth && filter.input_depth == depth) {
    for (int64_t channel = 0; channel < depth; ++channel)
      sums[channel] = multiply_add(sums[channel], pixel[channel], weights[channel]);
    return;
  }
  const int64_t inputs = filter.input_depth / filter.groups;
  const int64_t outputs = depth / filter.groups;
  for (int64_t group = 0; group < filter.groups; ++group, pixel += inputs, weights += outputs, sums += outputs) {
    int64_t from = 0;
    for (; from + 4 <= inputs; from += 4) {
      const Element a = pixel[from], b = pixel[from + 1], c = pixel[from + 2], d = pixel[from + 3];
      const Element* row = weights + from * depth;
      for (int64_t to = 0; to < outputs; ++to) {
        sums[to] = sums[to] + Sum{a} * row[to] + Sum{b} * row[depth + to] + Sum{c} * row[2 * depth + to] +
                   Sum{d} * row[3 * depth + to];
      }
    }
    for (; from < inputs; ++from) {
      const Element value = pixel[from];
      for (int64_t to = 0; to < outputs; ++to) sums[to] = multiply_add(sums[to], value, weights[from * depth + to]);
    }
  }
}

/// Hands `finish` the sums of each output pixel in turn.
template <typename Element, typename Sum, typename Finish>
void for_each_pixel(const Filter& filter, const Element* input, const Element* weights, const Job& job, Finish finish) {
  const int64_t tap_size = filter.input_depth / filter.groups * filter.output_depth;
  std::vector<Sum> sums(filter.output_depth);
  std::vector<Tap> row_taps;
  std::vector<Tap> column_taps;
  for (int64_t batch = 0; batch < filter.batches; ++batch) {
    for (int64_t y = 0; y < filter.rows.output; ++y) {
      find_taps(filter.rows, y, row_taps);
      for (int64_t x = 0; x < filter.columns.output; ++x) {
        job.checkpoint();
        find_taps(filter.columns, x, column_taps);
        std::ranges::fill(sums, 0);
        for (const Tap row : row_taps) {
          for (const Tap column : column_taps) {
            const int64_t pixel = (batch * filter.rows.input + row.input) * filter.columns.input + column.input;
            add_tap(filter, input + pixel * filter.input_depth,
                    weights + (row.kernel * filter.columns.kernel + column.kernel) * tap_size, sums.data());
          }
        }
        finish(sums);
      }
    }
  }
}

/// The codes less their zero points, which repeat.
template <typename Element>
std::vector<Element> centred(const Array& array, const Integers& zeros) {
  std::vector<Element> values(array.elements());
  const auto subtract = [&](auto codes) {
    const size_t run = zeros.size() == 1 ? values.size() : zeros.size();
    for (size_t start = 0; start < values.size(); start += run) {
      if (zeros.size() == 1) {
        const auto zero = static_cast<Element>(zeros[0]);
        for (size_t index = 0; index < run; ++index) values[index] = static_cast<Element>(codes[index] - zero);
      } else {
        for (size_t index = 0; index < run; ++index)
          values[start + index] = static_cast<Element>(codes[start + index] - zeros[index]);
      }
    }
  };
  if (array.type == DataType::Int8) subtract(array.as<int8_t>());
  if (array.type == DataType::UInt8) subtract(array.as<uint8_t>());
  if (array.type == DataType::Int16) subtract(array.as<int16_t>());
  return values;
}

/// Everything that turns a pixel's sums into codes.
struct Rescaling {
  Rescaling(const Call& call, const Filter& filter)
      : input_zero(call.affine(Operand::Data).zero),
        output_zero(call.result_affine().zero),
        bias(call.has(Operand::Bias) ? call.integers(Operand::Bias) : Integers(filter.output_depth)),
        wide(call[Operand::Data].type == DataType::Int16 &&
             (!call.has(Operand::Bias) || call[Operand::Bias].type == DataType::Int64)) {
    const Tensor& weights = call.tensor(filter.weights_operand);
    const size_t channels = weights.quantisation.per_axis() ? filter.output_depth : 1;
    require(weights.quantisation.scales.size() <= channels,
            text("engine", "Its weights have more scales than it has output channels."));
    const float from = call.affine(Operand::Data).scale;
    const float to = call.result_affine().scale;
    for (size_t channel = 0; channel < channels; ++channel) {
      const Affine affine = Affine::of(weights, channel);
      const double product = filter.float_scale_product ? from * affine.scale : double{from} * affine.scale;
      scales.push_back(Multiplier::of(product / to));
      weight_zeros.push_back(affine.zero);
    }
    scales.resize(filter.output_depth, scales[0]);
    if (std::ranges::count(weight_zeros, weight_zeros[0]) == std::ssize(weight_zeros)) weight_zeros.resize(1);
    for (int64_t& value : bias) value = saturate(value, 48);
  }

  int64_t input_zero;
  int64_t output_zero;
  Integers bias;
  bool wide;
  Integers weight_zeros;
  std::vector<Multiplier> scales;
};

template <typename Element, typename Sum>
void filter_codes(const Call& call, const Filter& filter, const Array& input, const Array& weights, Array& result) {
  const Rescaling rescaling(call, filter);
  const int64_t lowest = lowest_of(result.type);
  const int64_t highest = highest_of(result.type);
  const size_t width = bytes_of(result.type);
  uint8_t* next = result.bytes.data();
  const auto finish = [&](const std::vector<Sum>& sums) {
    const Multiplier* scales = rescaling.scales.data();
    const int64_t* bias = rescaling.bias.data();
    uint8_t* __restrict to = next;
    for (size_t channel = 0; channel < sums.size(); ++channel) {
      const int64_t sum = sums[channel] + bias[channel];
      const int64_t scaled = rescaling.wide ? scales[channel].wide(sum) : scales[channel](sum);
      const int64_t code = std::clamp(rescaling.output_zero + scaled, lowest, highest);
      if (width == 1) to[channel] = static_cast<uint8_t>(code);
      if (width == 2) store(to + 2 * channel, static_cast<int16_t>(code));
      if (width == 4) store(to + 4 * channel, static_cast<int32_t>(code));
    }
    next += sums.size() * width;
  };
  for_each_pixel<Element, Sum>(filter, centred<Element>(input, {rescaling.input_zero}).data(),
                               centred<Element>(weights, rescaling.weight_zeros).data(), call.job, finish);
}

void filter_floats(const Call& call, const Filter& filter, const Array& input, const Array& weights, Array& result) {
  const Floats bias = call.has(Operand::Bias) ? floats_in(call[Operand::Bias]) : Floats(filter.output_depth);
  float* next = result.as<float>().data();
  for_each_pixel<float, float>(filter, input.as<float>().data(), weights.as<float>().data(), call.job,
                               [&](const Floats& sums) {
                                 for (size_t channel = 0; channel < sums.size(); ++channel)
                                   *next++ = sums[channel] + bias[channel];
                               });
}

}  // namespace

Array Filter::apply(const Call& call, const Array& input, const Array& weights) const {
  require(groups > 0 && input_depth % groups == 0 && output_depth % groups == 0,
          text("engine", "The depth of its weights does not fit that of its input."));
  require(!call.has(Operand::Bias) || call[Operand::Bias].elements() == output_depth,
          text("engine", "Its bias does not have one value for each output channel."));
  const bool floats = input.type == DataType::Float32;
  require(floats || (quantised_types | Types{DataType::Int32}).contains(call.result_type()),
          text("engine", "Its input is quantised, but its output is not."));
  const int64_t taps = rows.kernel * columns.kernel * (input_depth / groups);
  ensure(weights.elements() == taps * output_depth, "a filter has a weight for each tap");
  ensure(input.elements() == batches * rows.input * columns.input * input_depth, "a filter's input has its size");

  Array result = blank(floats ? input.type : call.result_type(),
                       checked_shape({batches, rows.output, columns.output, output_depth}));
  if (result.bytes.empty()) return result;
  if (floats) {
    filter_floats(call, *this, input, weights, result);
  } else if (is_8_bit(input.type) && is_8_bit(weights.type) && taps * 255 * 255 < int64_t{1} << 31) {
    filter_codes<int16_t, int32_t>(call, *this, input, weights, result);
  } else {
    filter_codes<int32_t, int64_t>(call, *this, input, weights, result);
  }
  return result;
}

Array output_depth_last(const Array& weights) {
  if (weights.type == DataType::Int4)
    return output_depth_last(wrapped(DataType::Int8, weights.shape, integers_in(weights)));
  const auto rest = static_cast<int32_t>(elements_between(weights.shape, 1, weights.shape.size()));
  return Selection(weights, {weights.shape[0], rest}).permute({1, 0}).copy();
}

bool can_filter(DataType input, DataType weights) {
  if (input == DataType::Float32) return weights == input;
  return is_quantised_type(input) && (is_quantised_type(weights) || weights == DataType::Int4);
}

}  // namespace telltale::reference
