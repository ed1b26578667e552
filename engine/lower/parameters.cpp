#include "engine/lower/parameters.hpp"

#include <algorithm>

#include "engine/constraints/limits.hpp"
#include "engine/ir/coding.hpp"
#include "engine/ir/operands.hpp"
#include "engine/lower/scaling.hpp"

namespace telltale::lower {

npu::Filter filter_of(const Tensor& weights, const std::vector<npu::Filter::Axis>& parts) {
  npu::Filter filter{.data = weights.data, .type = weights.type, .zero_point = weights.zero_point()};
  const std::vector<int64_t> strides = dense_strides(weights.shape);
  const size_t skipped = weights.shape.size() - parts.size();
  for (size_t axis = 0; axis < parts.size(); ++axis) {
    filter.sizes[parts[axis]] = weights.shape[skipped + axis];
    filter.strides[parts[axis]] = strides[skipped + axis];
  }
  const std::vector<int64_t>& points = weights.quantisation.zero_points;
  if (is_8_bit(weights.type) && std::ranges::all_of(points, [&](int64_t point) { return point == filter.zero_point; }))
    return filter;
  return make_filter(filter.sizes, [&](int32_t output, int32_t row, int32_t column, int32_t input) {
    return filter.at(output, row, column, input) + filter.zero_point - weights.quantisation.zero_point(output);
  });
}

bool has_constant_parameters(OpView op) {
  return op.input(Operand::Weights).constant() &&
         (bias_of(*op) == TensorId::None || op.graph()[bias_of(*op)].constant());
}

npu::Rounding product_rounding(OpView op) {
  if (op->tosa_form) return op->tosa_form->scale().rounds_twice ? npu::Rounding::Double : npu::Rounding::Natural;
  const TensorId bias = bias_of(*op);
  const bool narrow_bias = bias != TensorId::None && op.graph()[bias].type == DataType::Int32;
  return op.input(Operand::Data).type == DataType::Int16 && !narrow_bias ? npu::Rounding::Natural
                                                                         : npu::Rounding::Double;
}

npu::Scale product_scale(OpView op, int32_t channel) {
  if (op->tosa_form)
    return {static_cast<uint32_t>(op->tosa_form->scale(channel).multiplier), op->tosa_form->scale(channel).shift};
  const Tensor& data = op.input(Operand::Data);
  const Quantisation& weights = op.input(1).quantisation;
  const bool dense = op->kind == OpKind::FullyConnected || op->kind == OpKind::BatchMatMul;
  const bool in_float = data.type == DataType::UInt8 || (dense && !weights.per_axis());
  const double product =
      in_float ? double{data.scale() * weights.scale(channel)} : double{data.scale()} * weights.scale(channel);
  return quantise_scale(product / op.result().scale());
}

npu::Parameters parameters_of(OpView op, npu::Filter filter, const Accelerator& accelerator) {
  const int32_t depth = filter.sizes[npu::Filter::Output];
  std::vector<int64_t> biases =
      bias_of(*op) == TensorId::None ? std::vector<int64_t>() : integers_of(op.graph()[bias_of(*op)]);
  if (op->tosa_form) {
    npu::Parameters parameters{filter};
    parameters.filter.zero_point = input_coding(op, 1).zero_point;
    for (int32_t channel = 0; channel < depth; ++channel)
      parameters.channels.push_back({biases[channel % biases.size()], product_scale(op, channel)});
    return parameters;
  }
  biases.resize(depth);
  const bool rounds_once = product_rounding(op) == npu::Rounding::Natural;
  const bool per_channel = op.input(Operand::Weights).quantisation.per_axis();
  const auto saturates = [&](int32_t channel) { return !limits::holds_bias(accelerator.family(), biases[channel]); };

  npu::Parameters parameters{filter};
  npu::Scale scale;
  bool any_saturates = false;
  for (int32_t channel = 0; channel < depth; ++channel) {
    if (channel == 0 || per_channel)
      scale = rounds_once ? reduced(product_scale(op, channel)) : product_scale(op, channel);
    parameters.channels.push_back({biases[channel], scale});
    if (!saturates(channel)) continue;
    // The rules admit a larger bias only if it decides the result, so a smaller one without weights will do.
    parameters.channels.back() = {biases[channel] < 0 ? -65536 : 65536, {}};
    any_saturates = true;
  }
  if (any_saturates) {
    parameters.filter = make_filter(filter.sizes, [&](int32_t output, int32_t row, int32_t column, int32_t input) {
      return saturates(output) ? 0 : filter.at(output, row, column, input);
    });
  }
  return parameters;
}

}  // namespace telltale::lower
