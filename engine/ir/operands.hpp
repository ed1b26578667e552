#pragma once

#include <vector>

#include "engine/ir/graph.hpp"

// What the inputs of each kind of operator are for.
namespace telltale {

inline bool is_one_of(OpKind kind, std::initializer_list<OpKind> kinds) {
  for (const OpKind other : kinds) {
    if (other == kind) return true;
  }
  return false;
}

/// The inputs that flow through the operator, as opposed to its weights, biases and parameters.
std::vector<TensorId> data_inputs(const Operator& op);

/// The inputs that say how to work: axes, sizes, amounts and indices.
std::vector<TensorId> parameter_inputs(const Operator& op);

/// The inputs that the operator also writes.
std::vector<TensorId> state_inputs(const Operator& op);

/// TensorId::None if the operator has none.
inline TensorId weights_of(const Operator& op) { return op.input(Operand::Weights); }
inline TensorId bias_of(const Operator& op) { return op.input(Operand::Bias); }

inline bool is_reshape(OpKind kind) { return has_trait(kind, Trait::Reshapes); }
inline bool is_movement(OpKind kind) { return has_trait(kind, Trait::Moves); }
inline bool is_pointwise(OpKind kind) { return has_trait(kind, Trait::Pointwise); }
/// It reads or writes something besides its tensors, so it must keep its place among its like and is never dead.
bool has_side_effects(OpView op);

constexpr std::string_view npu_custom_code = "ethos-u";
bool is_npu_call(const Operator& op);

/// TFLite's comparisons look at scales only for 8 bits, and only if the first input has one.
bool compares_real_values(OpView op);

}  // namespace telltale
