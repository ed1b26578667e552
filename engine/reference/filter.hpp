#pragma once

#include "engine/reference/call.hpp"
#include "engine/reference/window.hpp"

namespace telltale::reference {

/// The weighted sums behind convolutions of every kind and matrix products.
struct Filter {
  int64_t batches = 1;
  Window rows;
  Window columns;
  int64_t input_depth = 1;
  int64_t output_depth = 1;
  int64_t groups = 1;

  /// The input that carries the weights' scales.
  Operand weights_operand = Operand::Weights;
  /// Some kernels round the product of the input's and the weights' scales to float32.
  bool float_scale_product = false;

  /// Takes input as [batch, y, x, depth] and weights as [y, x, depth of a group, output depth], whatever shapes the
  /// arrays claim. Adds the bias and rescales.
  Array apply(const Call& call, const Array& input, const Array& weights) const;
};

/// Weights of [output depth, anything] as [anything, output depth], with int4 widened to int8.
Array output_depth_last(const Array& weights);

/// Whether Filter has a kernel for these types.
bool can_filter(DataType input, DataType weights);

}  // namespace telltale::reference
