#pragma once

#include <string>
#include <vector>

#include "engine/base/message.hpp"
#include "engine/cpu/kernel_table.hpp"
#include "engine/cpu/scratch.hpp"
#include "engine/ir/graph.hpp"

// What runs an operator when the NPU does not.
namespace telltale {

enum class CpuRuntime : uint8_t {
  /// Cortex-M: TensorFlow Lite Micro with CMSIS-NN.
  Tflm,
  /// Cortex-A: TFLite with one of two delegates.
  ArmNn,
  Xnnpack,
  /// Cortex-A beside an NPU: TFLite with its own kernels.
  Tflite,
};

struct CpuTarget {
  CpuRuntime runtime = CpuRuntime::Tflm;
  /// One of `armnn_versions`. Empty for the newest.
  std::string armnn_version;
  cpu::KernelBuild kernels = cpu::KernelBuild::Helium;

  /// With that processor's kernels. One that runs Linux has TFLite in place of TFLite Micro.
  CpuTarget on(const Cpu& processor) const;
  bool is_delegate() const { return runtime == CpuRuntime::ArmNn || runtime == CpuRuntime::Xnnpack; }
  /// "TFLite Micro", "Arm NN 23.05" or "XNNPACK".
  std::string title() const;
  bool operator==(const CpuTarget&) const = default;
};

/// "tflm", "armnn", "xnnpack" or "tflite".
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
  /// TFLite Micro's kernel does not take its types or parameters, and fails at loading or in the first inference.
  Refused,
  /// TFLite Micro's kernel runs, and is known to give other results than TFLite's.
  WrongResult,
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

using cpu::kernel_name_of;

/// The method of TFLite Micro's resolver, such as "AddConv2D". Empty if there is no kernel.
std::string resolver_method_of(const Operator& op);

}  // namespace telltale
