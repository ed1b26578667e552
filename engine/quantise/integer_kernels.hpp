#pragma once

#include <optional>

#include "engine/base/message.hpp"
#include "engine/ir/graph.hpp"

// What TFLite's integer kernels ask of their tensors' scales.
namespace telltale::quantise {

enum class Scaling : uint8_t {
  /// Each tensor has a scale of its own.
  Free,
  /// The same, with int8 weights that have a scale for each output channel, and a bias.
  Weighted,
  /// The results keep the scale of the only data input.
  FollowsInput,
  /// Every input must have the result's scale.
  FollowsResult,
  /// The kernel prescribes the result's scale.
  Fixed,
};

struct IntegerKernel {
  Scaling scaling = Scaling::Free;
  /// Of the operator in the file.
  int32_t version = 1;
};

/// Nothing for an operator that stays as it is.
std::optional<IntegerKernel> integer_kernel_of(OpView op, DataType activations);
/// For one that computes in float, and has no integer form.
Message why_float(OpView op);

bool has_fixed_quantisation(OpKind kind);
/// Of the result of an operator whose scaling is `Fixed`.
Quantisation fixed_quantisation(OpKind kind, DataType activations);

}  // namespace telltale::quantise
