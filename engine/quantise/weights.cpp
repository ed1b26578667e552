#include "engine/quantise/weights.hpp"

#include <algorithm>
#include <cmath>

#include "engine/quantise/float_model.hpp"

namespace telltale::quantise {
namespace {

using reference::Floats;

constexpr float largest_code = 127;
/// The NPU's biases have 32 bits, which must hold the sum too.
constexpr double largest_bias = 0x1p30;
/// A channel whose weights are all but zero still gets a multiplier that every kernel can hold.
constexpr double smallest_multiplier = 0x1p-28;

float rounded(float weight, float scale) { return std::clamp(std::round(weight / scale), -largest_code, largest_code); }

/// A few weights, as of a depthwise kernel, lie much closer to the codes of some scales than to those of others.
float best_scale(const Floats& weights, float least) {
  constexpr size_t few = 32;
  constexpr int trials = 32;
  constexpr float spacing = 1.0F / 256;
  float best = least;
  double least_error = INFINITY;
  for (int trial = 0; trial < trials && weights.size() <= few; ++trial) {
    const float scale = least * (1 + spacing * static_cast<float>(trial));
    double error = 0;
    for (const float weight : weights) error += std::pow(weight - rounded(weight, scale) * scale, 2);
    if (error >= least_error) continue;
    least_error = error;
    best = scale;
  }
  return best;
}

/// Where one output channel's weights lie, and which input channel each weighs.
struct Layout {
  explicit Layout(OpView op)
      : depthwise(op->kind == OpKind::DepthwiseConv2d),
        channels(depthwise ? op.input(Operand::Weights).shape.back() : op.input(Operand::Weights).shape.front()),
        count(op.input(Operand::Weights).elements() / channels),
        group_depth(depthwise ? 1 : op.input(Operand::Weights).shape.back()) {}

  size_t index(size_t channel, size_t weight) const {
    return depthwise ? weight * channels + channel : channel * count + weight;
  }
  size_t input(size_t channel, size_t weight, size_t depth) const {
    // A dense layer may flatten several rows of its input.
    return depth <= group_depth ? weight % depth
                                : channel * (depth / group_depth) / channels * group_depth + weight % group_depth;
  }

  bool depthwise;
  size_t channels;
  size_t count;
  size_t group_depth;
};

}  // namespace

IntegerWeights quantise_weights(OpView op, const Tensor& data, const Tensor& result,
                                const std::vector<double>& input_means) {
  const Tensor& given = op.input(Operand::Weights);
  const Layout layout(op);
  const Floats reals = reals_of(given);
  const Floats biases = op.has_input(Operand::Bias) ? reals_of(op.input(Operand::Bias)) : Floats(layout.channels);
  const auto is_finite = [](float value) { return std::isfinite(value); };
  if (!std::ranges::all_of(reals, is_finite) || !std::ranges::all_of(biases, is_finite))
    throw Error(text("engine", "The weights of {type} \"{name}\" are not all finite.")(op->type(), op.name()));
  reference::require(biases.size() == layout.channels,
                     text("engine", "Its bias does not have one value for each output channel."));
  // Each output of a transposed convolution meets other taps.
  const bool corrects = !input_means.empty() && op->kind != OpKind::TransposeConv &&
                        (op->kind != OpKind::FullyConnected || layout.group_depth % input_means.size() == 0);

  Quantisation of_weights{.zero_points = std::vector<int64_t>(layout.channels), .axis = layout.depthwise ? 3 : 0};
  Quantisation of_bias{.zero_points = of_weights.zero_points};
  std::vector<uint8_t> codes(reals.size());
  reference::Integers bias_codes;
  Floats own(layout.count);
  for (size_t channel = 0; channel < layout.channels; ++channel) {
    float largest = 0;
    for (size_t weight = 0; weight < own.size(); ++weight)
      largest = std::max(largest, std::abs(own[weight] = reals[layout.index(channel, weight)]));
    const double floor = std::max(std::abs(biases[channel]) / largest_bias, smallest_multiplier * result.scale());
    const float scale = best_scale(own, std::max(largest / largest_code, static_cast<float>(floor / data.scale())));
    double bias = biases[channel];
    for (size_t weight = 0; weight < own.size(); ++weight) {
      const float code = rounded(own[weight], scale);
      codes[layout.index(channel, weight)] = static_cast<uint8_t>(static_cast<int8_t>(code));
      if (corrects)
        bias += (own[weight] - code * scale) * input_means[layout.input(channel, weight, input_means.size())];
    }
    of_weights.scales.push_back(scale);
    of_bias.scales.push_back(data.scale() * scale);
    bias_codes.push_back(std::llround(std::clamp<double>(bias / of_bias.scales.back(), -INT32_MAX, INT32_MAX)));
  }
  const DataType bias_type = data.type == DataType::Int16 ? DataType::Int64 : DataType::Int32;
  const Shape bias_shape{static_cast<int32_t>(layout.channels)};
  return {{given.name, DataType::Int8, given.shape, {}, std::move(of_weights), std::move(codes)},
          {op.has_input(Operand::Bias) ? op.input(Operand::Bias).name : op.name() + "/bias",
           bias_type,
           bias_shape,
           {},
           std::move(of_bias),
           reference::wrapped(bias_type, bias_shape, bias_codes).bytes}};
}

std::vector<uint8_t> codes_of(std::span<const float> values, const Tensor& tensor) {
  const reference::Affine affine = reference::Affine::of(tensor);
  reference::Integers codes;
  codes.reserve(values.size());
  for (const float value : values) codes.push_back(affine.code(value));
  return reference::saturated(tensor.type, {static_cast<int32_t>(values.size())}, std::move(codes)).bytes;
}

}  // namespace telltale::quantise
