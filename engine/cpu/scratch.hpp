#pragma once

#include <array>
#include <vector>

#include "engine/base/message.hpp"
#include "engine/ir/graph.hpp"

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

/// Such as "CMSIS-NN's Helium kernels".
Text title_of(KernelBuild build);

/// The bytes of each scratch buffer that the operator's kernel asks for on a 32-bit target, in the order of asking.
/// None for an operator that TFLite Micro has no kernel for, or whose parameters make no sense.
std::vector<int64_t> scratch_requests(OpView op, KernelBuild build);

}  // namespace telltale::cpu
