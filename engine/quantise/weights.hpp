#pragma once

#include "engine/ir/graph.hpp"

namespace telltale::quantise {

struct IntegerWeights {
  Tensor weights;
  Tensor bias;
};

/// For a convolution or dense layer in float, whose data and result will be as given. `input_means` has the mean of
/// each input channel, or is empty. With it, the bias makes up for the shift that rounding the weights causes.
IntegerWeights quantise_weights(OpView op, const Tensor& data, const Tensor& result,
                                const std::vector<double>& input_means);

/// The codes that are nearest to the values, for a tensor with one scale.
std::vector<uint8_t> codes_of(std::span<const float> values, const Tensor& tensor);

}  // namespace telltale::quantise
