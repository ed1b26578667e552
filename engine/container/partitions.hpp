#pragma once

#include <vector>

#include "engine/ir/model.hpp"
#include "engine/ir/operands.hpp"
#include "engine/npu/payload.hpp"
#include "engine/npu/violation.hpp"

namespace telltale {

/// The operands that every `ethos-u` operator starts with. The tensors that its stream reads follow them.
enum NpuOperand : uint8_t { PayloadOperand, ConstantsOperand, ScratchOperand, CacheOperand, FirstTensorOperand };

/// One `ethos-u` operator of a compiled model.
struct NpuPartition {
  int32_t subgraph = 0;
  /// Among the subgraph's operators.
  int32_t index = 0;
  /// Among the subgraph's `ethos-u` operators.
  int32_t ordinal = 0;
  npu::Payload payload;
  /// Its stream only stops. Such an operator ends a graph to keep `scratch`, and the state in it, alive until then.
  bool closing = false;
  /// ExecuTorch copies a delegate's inputs into its scratch memory, and its outputs out of it. These are their offsets
  /// there, the inputs' first.
  std::vector<int32_t> copied_at;
};

/// In the file's order; none for a source model. Throws an Error that names the operator if the runtime or the driver
/// would refuse one, or if they are for different accelerators.
std::vector<NpuPartition> npu_calls(const Model& model);

/// The same without the closing operators, which count in no figure.
std::vector<NpuPartition> npu_partitions(const Model& model);

/// A violation, and the operator of the compiled model that it belongs to.
struct ModelViolation : npu::Violation {
  int32_t subgraph = 0;
  int32_t index = 0;

  /// The message, with the place and the rule's id.
  Message located() const;
};

}  // namespace telltale
