#pragma once

#include "engine/ir/graph.hpp"
#include "engine/npu/weights/filter.hpp"

namespace telltale::lower {

/// A view of a constant whose axes play the given parts; a part that the tensor lacks has size 1.
npu::Filter filter_of(const Tensor& weights, const std::vector<npu::Filter::Axis>& parts);

/// A dense copy with new sizes, whose weights `value` gives by their four indices.
template <typename Value>
npu::Filter make_filter(std::array<int32_t, 4> sizes, Value value) {
  std::vector<int16_t> values;
  values.reserve(static_cast<size_t>(sizes[0]) * sizes[1] * sizes[2] * sizes[3]);
  for (int32_t output = 0; output < sizes[0]; ++output) {
    for (int32_t row = 0; row < sizes[1]; ++row) {
      for (int32_t column = 0; column < sizes[2]; ++column) {
        for (int32_t input = 0; input < sizes[3]; ++input)
          values.push_back(static_cast<int16_t>(value(output, row, column, input)));
      }
    }
  }
  return npu::Filter::of(sizes, values);
}

/// Both the weights and any bias.
bool has_constant_parameters(OpView op);

/// The scale of each output channel of a convolution or product, as TFLite works it out.
npu::Scale product_scale(OpView op, int32_t channel);

/// TFLite rounds once where its accumulator has 64 bits, and otherwise twice.
npu::Rounding product_rounding(OpView op);

/// The filter with the operator's biases and scales.
npu::Parameters parameters_of(OpView op, npu::Filter filter, const Accelerator& accelerator);

}  // namespace telltale::lower
