#pragma once

#include <span>
#include <string_view>

namespace telltale {

/// The processor that runs what the NPU does not.
struct CpuCore {
  enum class Profile : uint8_t {
    /// A Cortex-M with vector instructions.
    Helium,
    /// A Cortex-M with the DSP extension.
    Dsp,
    /// A Cortex-A. It runs TFLite under Linux, whose time is not estimated.
    Application,
  };

  /// As on the command line: "cortex-m55".
  std::string_view name;
  /// As in prose: "Cortex-M55".
  std::string_view title;
  Profile profile;
  double cycles_per_instruction;
  /// That figure comes from published runs on silicon, and not from a similar core.
  bool measured;
};

/// The first is the usual one.
std::span<const CpuCore> cpu_cores();
/// Throws an Error that lists the choices.
const CpuCore& cpu_core_named(std::string_view name);

/// A core as a board has it.
struct Cpu {
  const CpuCore* core = cpu_cores().data();
  double clock_hz = 1;
  /// Otherwise the NPU's clock stands in.
  bool clock_known = false;
  /// TFLite Micro is built without CMSIS-NN.
  bool reference_kernels = false;

  bool runs_linux() const { return core->profile == CpuCore::Profile::Application; }
};

}  // namespace telltale
