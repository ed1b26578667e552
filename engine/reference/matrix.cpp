#include <cmath>
#include <numeric>

#include "engine/reference/filter.hpp"
#include "engine/reference/fixed_point.hpp"
#include "engine/reference/selection.hpp"

namespace telltale::reference {
namespace {

using enum Operand;

constexpr Text depth_mismatch = text("engine", "The depth of its weights does not fit that of its input.");

/// A row of floats, quantised to 8 bits on the fly. The values have their zero point taken off.
struct QuantisedRow {
  Integers values;
  float scale = 1;
};

QuantisedRow quantise_row(std::span<const float> row, bool asymmetric) {
  float lowest = 0;
  float highest = 0;
  for (const float value : row) {
    lowest = std::min(lowest, value);
    highest = std::max(highest, value);
  }
  QuantisedRow result{Integers(row.size())};
  if (lowest == highest) return result;

  const float magnitude = std::max(-lowest, highest);
  const double step = (double{highest} - lowest) / 255;
  result.scale = asymmetric ? static_cast<float>(step) : magnitude / 127;
  const float gain = asymmetric ? 1 / result.scale : 127 / magnitude;
  const int64_t zero = asymmetric ? saturate(to_integer(std::round(-128 - lowest / step)), 8) : 0;
  std::ranges::transform(row, result.values.begin(), [&](float value) {
    return saturate(to_integer(std::round(static_cast<float>(zero) + value * gain)), 8) - zero;
  });
  return result;
}

/// Float data with integer weights.
Array hybrid_product(const Call& call, int64_t rows) {
  const int64_t outputs = call[Weights].shape[0];
  const int64_t depth = call[Weights].shape[1];
  const Integers weights = call.integers(Weights);
  const Floats bias = call.has(Bias) ? floats_in(call[Bias]) : Floats(outputs);
  require(std::ssize(bias) == outputs, text("engine", "Its bias does not have one value for each output channel."));

  Array result = blank(DataType::Float32, checked_shape({rows, outputs}));
  for (int64_t row = 0; row < rows; ++row) {
    call.job.checkpoint();
    const QuantisedRow input = quantise_row(call[Data].as<float>().subspan(row * depth, depth),
                                            call.op->as<FullyConnected>().asymmetric_inputs);
    for (int64_t output = 0; output < outputs; ++output) {
      const int64_t sum =
          std::inner_product(input.values.begin(), input.values.end(), &weights[output * depth], int64_t{0});
      const float scale = input.scale * Affine::of(call.tensor(Weights), output).scale;
      result.as<float>()[row * outputs + output] = std::fma(static_cast<float>(sum), scale, bias[output]);
    }
  }
  return result;
}

bool is_hybrid(DataType input, DataType weights) {
  return input == DataType::Float32 && (weights == DataType::Int8 || weights == DataType::Int4);
}

Outputs fully_connected(const Call& call) {
  const Array& input = call[Data];
  const Array& weights = call.ranked(Weights, 2);
  const int32_t depth = weights.shape[1];
  require(depth > 0 && input.elements() % depth == 0, depth_mismatch);
  const Filter filter{.batches = input.elements() / depth,
                      .input_depth = depth,
                      .output_depth = weights.shape[0],
                      .float_scale_product = !call.tensor(Weights).quantisation.per_axis()};
  Shape shape{static_cast<int32_t>(filter.batches), weights.shape[0]};
  if (call.op->as<FullyConnected>().keep_dims) {
    require(!input.shape.empty() && input.shape.back() == depth, depth_mismatch);
    shape = input.shape;
    shape.back() = weights.shape[0];
  }
  if (is_hybrid(input.type, weights.type)) return reshaped(hybrid_product(call, filter.batches), shape);
  return reshaped(filter.apply(call, input, output_depth_last(weights)), shape);
}

/// A stack of matrices, transposed if need be and repeated along the batch axes.
Array matrices(const Array& array, bool transpose, Shape batch) {
  const size_t rank = array.shape.size();
  Integers order(rank);
  std::iota(order.begin(), order.end(), 0);
  if (transpose) std::swap(order[rank - 2], order[rank - 1]);
  const Array upright = Selection(array).permute(order).copy();
  batch.insert(batch.end(), upright.shape.end() - 2, upright.shape.end());
  return broadcast(upright, batch);
}

Array matrix_at(const Array& stack, int64_t index) {
  Array matrix = Array::of(stack.type, {stack.shape.end() - 2, stack.shape.end()});
  std::copy_n(stack.bytes.data() + index * matrix.bytes.size(), matrix.bytes.size(), matrix.bytes.data());
  return matrix;
}

Outputs multiply_matrices(const Call& call) {
  const Shape& first = call[Data].shape;
  const Shape& second = call[SecondData].shape;
  require(first.size() >= 2 && second.size() >= 2, text("engine", "Its inputs need at least two axes."));
  Shape shape = common_shape({first.begin(), first.end() - 2}, {second.begin(), second.end() - 2});
  const size_t batch_axes = shape.size();
  const int64_t count = element_count(shape);
  const Array left = matrices(call[Data], call.op->as<MatMul>().transpose_left, shape);
  const Array right = matrices(call[SecondData], call.op->as<MatMul>().transpose_right, shape);
  require(left.shape.back() == right.shape[batch_axes], text("engine", "Its matrices differ in their shared size."));

  const Filter filter{.batches = left.shape[batch_axes],
                      .input_depth = left.shape.back(),
                      .output_depth = right.shape.back(),
                      .weights_operand = SecondData,
                      .float_scale_product = !call.tensor(SecondData).quantisation.per_axis()};
  shape.insert(shape.end(), {left.shape[batch_axes], right.shape.back()});
  Array result = blank(left.type == DataType::Float32 ? left.type : call.result_type(), shape);
  for (int64_t index = 0; index < count && !result.bytes.empty(); ++index) {
    const Array product = filter.apply(call, matrix_at(left, index), matrix_at(right, index));
    std::ranges::copy(product.bytes, &result.bytes[index * product.bytes.size()]);
  }
  return result;
}

constexpr Kernel kernels[] = {
    {OpKind::FullyConnected, fully_connected, real_types, 0,
     [](OpView op) {
       return op.has_input(Weights) && !op->as<FullyConnected>().shuffled_weights &&
              (can_filter(op.input().type, op.input(Weights).type) ||
               is_hybrid(op.input().type, op.input(Weights).type));
     }},
    {OpKind::BatchMatMul, multiply_matrices, real_types, 1,
     [](OpView op) { return op.has_input(0) && can_filter(op.input().type, op.input(SecondData).type); }},
};

}  // namespace

std::span<const Kernel> matrix_kernels() { return kernels; }

}  // namespace telltale::reference
