#pragma once

#include "engine/ir/graph.hpp"

namespace telltale::quantise {

/// What the parts of a quantised graph stand for in the float graph that it was made from.
struct Pairing {
  /// By the quantised graph's TensorId. TensorId::None if it is not known.
  std::vector<TensorId> tensors;
  /// By position in the quantised graph. Null for a QUANTIZE or DEQUANTIZE, and if it is not known.
  std::vector<const Operator*> operators;
};

/// Follows both graphs from their inputs. Names and weights only decide between operators that read the same tensors.
/// Throws an Error if the inputs differ in number or size.
Pairing pair_graphs(const Graph& floats, const Graph& quantised);

}  // namespace telltale::quantise
