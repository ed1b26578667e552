#pragma once

#include <string>
#include <vector>

#include "engine/base/message.hpp"
#include "engine/ir/graph.hpp"

// What runs an operator when the NPU does not.
namespace telltale {

enum class CpuRuntime : uint8_t {
  /// Cortex-M: TensorFlow Lite Micro with CMSIS-NN.
  Tflm,
  /// Cortex-A: TFLite with one of two delegates.
  ArmNn,
  Xnnpack,
};

struct CpuTarget {
  CpuRuntime runtime = CpuRuntime::Tflm;
  /// One of `armnn_versions`. Empty for the newest.
  std::string armnn_version;

  /// "TFLite Micro", "Arm NN 23.05" or "XNNPACK".
  std::string title() const;
  bool operator==(const CpuTarget&) const = default;
};

/// "tflm", "armnn" or "xnnpack".
std::string_view name_of(CpuRuntime runtime);

/// The oldest first.
std::vector<std::string> armnn_versions();

enum class CpuSupport : uint8_t {
  /// CMSIS-NN speeds it up, or the delegate takes it.
  Accelerated,
  /// TFLite Micro runs its portable kernel.
  Reference,
  /// The model will not load in TFLite Micro.
  NoKernel,
  /// The delegate leaves it to TFLite's own kernel, for its type, its fused activation or its other parameters.
  UnsupportedOperator,
  UnsupportedActivation,
  UnsupportedParameters,
  /// A custom operator that the runtime does not know.
  Custom,
  /// One of TensorFlow's own operators.
  Flex,
};

/// "accelerated", "no-kernel" and so on.
std::string_view name_of(CpuSupport support);

struct CpuVerdict {
  CpuSupport support = CpuSupport::Accelerated;
  /// The verdict as a sentence.
  Message note;
  /// For UnsupportedActivation.
  std::vector<std::string> supported_activations;
};

/// Throws an Error for an unknown version of Arm NN.
CpuVerdict cpu_verdict(OpView op, const CpuTarget& target);

/// The type, or for a custom operator its code.
std::string kernel_name_of(const Operator& op);

/// The method of TFLite Micro's resolver, such as "AddConv2D". Empty if there is no kernel.
std::string resolver_method_of(const Operator& op);

}  // namespace telltale
