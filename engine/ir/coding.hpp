#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "engine/ir/graph.hpp"

namespace telltale {

/// How an operator takes a tensor's codes. TFLite keeps this in the tensor and TOSA in the operator, and code that
/// asks here need not know which.
struct Coding {
  int32_t zero_point = 0;
  /// TOSA's tensors are all signed, but a RESCALE may take or give unsigned codes.
  bool is_unsigned = false;
  /// The lowest and highest code of a result, if the operator names them. A fused activation is not counted.
  std::optional<std::array<int32_t, 2>> limits;
};

Coding input_coding(OpView op, size_t position, size_t channel = 0);

/// Of what the operator itself computes, before any table that is fused into it.
Coding result_coding(OpView op);

/// What PAD and SPACE_TO_BATCH_ND put in a border. TFLite's kernels ignore the zero point of a 32-bit tensor.
int32_t border_code(const Tensor& result);

}  // namespace telltale
