#pragma once

#include "engine/ir/model.hpp"
#include "engine/reference/values.hpp"

namespace telltale::quantise {

inline bool is_float32(const Graph& graph, TensorId tensor) {
  return tensor != TensorId::None && graph[tensor].type == DataType::Float32;
}

bool computes_in_float(OpView op);

/// The real values of a constant of any type, with a scale for each channel if it has those.
reference::Floats reals_of(const Tensor& constant);

/// HARD_SWISH has no 16-bit form, but the sum and the products that it stands for do.
enum class HardSwish : uint8_t { Kept, Split };

/// The same model with every float16, 8-bit or sparse weight of a float operator as a float32 constant. SQUARE, NEG and
/// a division by a constant become products, which have an integer form. Operators keep their UIDs.
Model plain_float_model(const Model& model, HardSwish hard_swish = HardSwish::Kept);

/// Makes the writer take the operator's options from its attributes, and gives it a version.
void rewrite_as(Operator& op, OpKind kind, int32_t version);

}  // namespace telltale::quantise
