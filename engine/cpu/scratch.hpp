#pragma once

#include <array>
#include <vector>

#include "engine/base/message.hpp"
#include "engine/ir/graph.hpp"
#include "engine/target/cpu_core.hpp"

namespace telltale::cpu {

/// The kernels that TFLite Micro is built with. CMSIS-NN's are taken as optimised for speed, and built by GCC or Clang.
enum class KernelBuild : uint8_t {
  Reference,
  /// CMSIS-NN on a Cortex-M55 or M85.
  Helium,
  /// CMSIS-NN on a Cortex-M4, M7 or M33.
  Dsp,
};

inline constexpr std::array kernel_builds{KernelBuild::Helium, KernelBuild::Dsp, KernelBuild::Reference};

KernelBuild kernel_build_of(const Cpu& processor);

/// Such as "CMSIS-NN's Helium kernels".
Text title_of(KernelBuild build);

/// CMSIS-NN runs this FULLY_CONNECTED as a 1x1 convolution.
bool runs_as_convolution(OpView op);
/// CMSIS-NN runs this TRANSPOSE_CONV as a convolution with a reversed copy of the weights.
bool runs_reversed(OpView op);

/// The bytes of each scratch buffer that the operator's kernel asks for on a 32-bit target, in the order of asking.
/// None for an operator that TFLite Micro has no kernel for, or whose parameters make no sense.
std::vector<int64_t> scratch_requests(OpView op, KernelBuild build);

}  // namespace telltale::cpu
