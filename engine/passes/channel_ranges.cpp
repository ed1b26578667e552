#include "engine/passes/channel_ranges.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include "engine/ir/coding.hpp"
#include "engine/ir/geometry.hpp"
#include "engine/ir/operands.hpp"
#include "engine/passes/tabulate.hpp"
#include "engine/reference/values.hpp"

namespace telltale {
namespace {

using Ranges = std::vector<CodeRange>;

bool is_plain(OpView op) {
  return op->on_npu() && !op->is(Trait::Joins) && !has_side_effects(op) && op->outputs.size() == 1 && op.has_input(0) &&
         (!op->lookup || op->kind == OpKind::Table) && op.input().rank() > 0 && op.output().rank() > 0 &&
         reference::is_quantised_type(op.input().type) && reference::is_quantised_type(op.output().type) &&
         !input_coding(op, 0).is_unsigned && !result_coding(op).is_unsigned;
}

bool has_constant_bytes_as_weights(OpView op) {
  return op.input(Operand::Weights).constant() && is_8_bit(op.input(Operand::Weights).type) &&
         (!op.has_input(Operand::Bias) || op.input(Operand::Bias).constant());
}

CodeRange range_of(DataType type) {
  return {static_cast<int32_t>(lowest_of(type)), static_cast<int32_t>(highest_of(type))};
}

CodeRange clamped(CodeRange range, CodeRange limits) {
  return {std::clamp(range.lowest, limits.lowest, limits.highest),
          std::clamp(range.highest, limits.lowest, limits.highest)};
}

CodeRange limits_of(OpView op) {
  const Tensor& result = op.output();
  const auto code = [&](float real) {
    const int64_t unbounded = reference::Affine{result.scale(), result.zero_point()}.code(real);
    return static_cast<int32_t>(std::clamp(unbounded, lowest_of(result.type), highest_of(result.type)));
  };
  if (const auto named = result_coding(op).limits) return clamped({(*named)[0], (*named)[1]}, range_of(result.type));
  switch (op->activation) {
    case Activation::Relu: return {code(0), code(INFINITY)};
    case Activation::Relu6: return {code(0), code(6)};
    case Activation::ReluN1To1: return {code(-1), code(1)};
    case Activation::Relu0To1: return {code(0), code(1)};
    default: return range_of(result.type);
  }
}

/// The codes that sums between the two give under any of TFLite's ways to scale. The first of two roundings moves a
/// result by less than the scale, and a 15-bit multiplier by less than 2^-14 of itself.
CodeRange scaled(std::array<double, 2> sums, double scale, int32_t zero_point, CodeRange limits) {
  if (std::max(-sums[0], sums[1]) >= INT32_MAX) return limits;
  const auto code = [&](double sum, double side) {
    const double slack = scale + std::abs(sum * scale) * 0x1p-13 + 0x1p-20;
    return static_cast<int32_t>(
        std::clamp<double>(std::round(sum * scale + side * slack) + zero_point, limits.lowest, limits.highest));
  };
  return {code(sums[0], -1), code(sums[1], 1)};
}

/// Without the zero point, as twice the middle and twice the reach either side of it.
template <typename Number>
struct Spans {
  std::vector<Number> middles;
  std::vector<Number> reaches;
};

/// Adds what a weight for each channel can make of them to twice a sum's middle and reach.
template <typename Weight, typename Number>
void add_products(const Weight* weights, int32_t zero_point, const Spans<Number>& spans, std::array<int64_t, 2>& sum) {
  const auto add_run = [&](int64_t start, auto length) {
    const Number* middles = spans.middles.data() + start;
    const Number* reaches = spans.reaches.data() + start;
    int32_t middle = 0;
    int32_t reach = 0;
    for (int64_t index = 0; index < length; ++index) {
      const auto weight = static_cast<int16_t>(weights[start + index] - zero_point);
      middle += weight * middles[index];
      reach += std::max(weight, static_cast<int16_t>(-weight)) * reaches[index];
    }
    sum[0] += middle;
    sum[1] += reach;
  };
  // So many products of 9 bits and 17 fit 32, and a loop of a fixed length is vectorised.
  constexpr std::integral_constant<int64_t, 32> run;
  constexpr std::integral_constant<int64_t, 8> short_run;
  const int64_t count = std::ssize(spans.middles);
  int64_t start = 0;
  for (; start + run <= count; start += run) add_run(start, run);
  for (; start + short_run <= count; start += short_run) add_run(start, short_run);
  add_run(start, count - start);
}

std::vector<double> scales_of(OpView op) {
  const Quantisation& weights = op.input(Operand::Weights).quantisation;
  const double input = op.input().scale();
  const double output = op.output().scale();
  std::vector<double> scales(op.output().shape.back());
  for (size_t channel = 0; channel < scales.size(); ++channel) {
    scales[channel] = op->tosa_form
                          ? std::ldexp(op->tosa_form->scale(channel).multiplier, -op->tosa_form->scale(channel).shift)
                          : input * weights.scale(channel) / output;
  }
  return scales;
}

/// Twice the middle and the reach of one output channel's sum.
template <typename Weight, typename Number>
std::array<int64_t, 2> sum_of(const Weight* weights, int32_t zero_point, const Spans<Number>& spans, int64_t channel,
                              int64_t taps, bool depthwise) {
  const int64_t count = std::ssize(spans.middles);
  std::array<int64_t, 2> sum{};
  for (int64_t tap = 0; tap < taps; ++tap) {
    if (depthwise) {
      const int64_t weight = weights[tap * count + channel] - zero_point;
      sum[0] += weight * spans.middles[channel];
      sum[1] += std::abs(weight) * spans.reaches[channel];
    } else {
      add_products(weights + (channel * taps + tap) * count, zero_point, spans, sum);
    }
  }
  return sum;
}

template <typename Number>
Ranges filtered(OpView op, const Ranges& inputs) {
  const int32_t zero = input_coding(op, 0).zero_point;
  const bool padded = reads_padding(op);
  Spans<Number> spans;
  for (CodeRange range : inputs) {
    if (padded) range = {std::min(range.lowest, zero), std::max(range.highest, zero)};
    spans.middles.push_back(static_cast<Number>(range.lowest + range.highest - 2 * zero));
    spans.reaches.push_back(static_cast<Number>(range.highest - range.lowest));
  }
  const Tensor& weights = op.input(Operand::Weights);
  const bool depthwise = op->kind == OpKind::DepthwiseConv2d;
  const int64_t depth = op.output().shape.back();
  const int64_t count = depthwise ? 1 : std::ssize(inputs);
  const int64_t taps = weights.elements() / depth / count;
  const std::vector<int64_t> biases = biases_of(op);
  const CodeRange limits = limits_of(op);
  const std::vector<double> scales = scales_of(op);
  const int32_t result_zero = result_coding(op).zero_point;
  const uint8_t* codes = weights.data.data();
  Ranges results;
  results.reserve(depth);
  for (int64_t channel = 0; channel < depth; ++channel) {
    const int32_t point = input_coding(op, 1, channel).zero_point;
    const std::array<int64_t, 2> sum =
        weights.type == DataType::UInt8
            ? sum_of(codes, point, spans, channel, taps, depthwise)
            : sum_of(reinterpret_cast<const int8_t*>(codes), point, spans, channel, taps, depthwise);
    const auto end = [&](int64_t twice) {
      return static_cast<double>(biases[channel]) + static_cast<double>(twice) / 2;
    };
    results.push_back(scaled({end(sum[0] - sum[1]), end(sum[0] + sum[1])}, scales[channel], result_zero, limits));
  }
  return results;
}

/// By code, from the lowest.
std::vector<int32_t> entries_of(const Lookup& lookup, DataType type) {
  std::vector<int32_t> entries(lookup.entries.size() / bytes_of(type));
  for (size_t index = 0; index < entries.size(); ++index)
    entries[index] = static_cast<int32_t>(integer_at(type, lookup.entries.data(), static_cast<int64_t>(index)));
  return entries;
}

CodeRange looked_up(CodeRange range, std::span<const int32_t> entries, DataType from) {
  const auto [lowest, highest] =
      std::ranges::minmax(entries.subspan(range.lowest - lowest_of(from), range.highest - range.lowest + 1));
  return {lowest, highest};
}

/// For an operator that keeps its channels apart, and has no weights.
Ranges passed_on(OpView op, Ranges ranges) {
  const CodeRange limits = limits_of(op);
  const int32_t zero = op.output().zero_point();
  const std::optional<Lookup> lookup = is_pointwise(op->kind) ? table_of(op) : std::nullopt;
  const std::vector<int32_t> entries = lookup ? entries_of(*lookup, op.output().type) : std::vector<int32_t>();
  // Most channels have the range of the one before them, and a table takes long to go through.
  CodeRange last_input{1, 0};
  CodeRange last_result = limits;
  for (CodeRange& range : ranges) {
    if (is_pointwise(op->kind)) {
      if (lookup && (range.lowest != last_input.lowest || range.highest != last_input.highest))
        last_result = looked_up(range, entries, op.input().type);
      last_input = std::exchange(range, last_result);
    } else if (op->kind == OpKind::Mean) {
      const int64_t averaged = op.input().elements() / op.output().elements();
      const auto count = static_cast<double>(averaged);
      const int32_t from = op.input().zero_point();
      range = scaled({count * (range.lowest - from), count * (range.highest - from)},
                     double{op.input().scale()} / op.output().scale() / count, zero, limits);
    } else if (op->tosa_form && op->kind == OpKind::AveragePool2d) {
      const int32_t shift = result_coding(op).zero_point - input_coding(op, 0).zero_point;
      range = {range.lowest + shift, range.highest + shift};
    } else if (op->kind == OpKind::Pad) {
      range = {std::min(range.lowest, zero), std::max(range.highest, zero)};
    }
    range = clamped(range, limits);
  }
  return ranges;
}

}  // namespace

std::vector<int64_t> biases_of(OpView op) {
  std::vector<int64_t> biases =
      op.has_input(Operand::Bias) ? integers_of(op.input(Operand::Bias)) : std::vector<int64_t>{0};
  // TOSA may give one for all.
  biases.resize(op.output().shape.back(), biases.front());
  return biases;
}

bool reads_padding(OpView op) {
  return op->kind != OpKind::FullyConnected && std::ranges::any_of(sweeps_of(op), &Sweep::padded);
}

bool mixes_channels_by_constants(OpView op) {
  return is_one_of(op->kind, {OpKind::Conv2d, OpKind::FullyConnected}) && is_plain(op) &&
         has_constant_bytes_as_weights(op) && op.input(Operand::Weights).shape.back() == op.input().shape.back() &&
         op.input(Operand::Weights).shape.front() == op.output().shape.back();
}

bool keeps_channels_apart(OpView op) {
  if (!is_plain(op) || op.input().shape.back() != op.output().shape.back()) return false;
  if (op->kind == OpKind::DepthwiseConv2d) return has_constant_bytes_as_weights(op);
  if (op->tosa_form && op->tosa_form->per_channel()) return false;
  if (op->kind == OpKind::Mean) return !named_axes(op).back();
  return op->kind == OpKind::Pad || op->is(Trait::Pools | Trait::Reshapes) ||
         (is_pointwise(op->kind) && op->inputs.size() == 1);
}

ChannelRanges channel_ranges(const Rewriter& rewriter) {
  ChannelRanges known;
  for (size_t position = 0; position < rewriter.size(); ++position) {
    const OpView op = *rewriter.at(position);
    if (!mixes_channels_by_constants(op) && !keeps_channels_apart(op)) continue;
    const bool weighs = weights_of(*op) != TensorId::None;
    const auto found = known.find(op->input(0));
    if (found == known.end() && !weighs) continue;
    const Ranges inputs =
        found != known.end() ? found->second : Ranges(op.input().shape.back(), range_of(op.input().type));
    known[op->outputs.front()] = !weighs                     ? passed_on(op, inputs)
                                 : is_8_bit(op.input().type) ? filtered<int16_t>(op, inputs)
                                                             : filtered<int32_t>(op, inputs);
  }
  return known;
}

}  // namespace telltale
