#include "engine/target/cpu_core.hpp"

#include <array>
#include <string>

#include "engine/base/error.hpp"
#include "engine/target/ini.hpp"

namespace telltale {
namespace {

using enum CpuCore::Profile;

// The M7 issues two instructions at once, as the M85 does. The M33 and M4 issue one, as the M55 does.
constexpr auto cores = std::to_array<CpuCore>({
    {"cortex-m55", "Cortex-M55", Helium, 1.75, true},
    {"cortex-m85", "Cortex-M85", Helium, 1.5, true},
    {"cortex-m33", "Cortex-M33", Dsp, 1.75, false},
    {"cortex-m7", "Cortex-M7", Dsp, 1.5, false},
    {"cortex-m4", "Cortex-M4", Dsp, 1.75, false},
    {"cortex-a55", "Cortex-A55", Application, 0, false},
});

}  // namespace

std::span<const CpuCore> cpu_cores() { return cores; }

const CpuCore& cpu_core_named(std::string_view name) {
  std::string names;
  for (const CpuCore& core : cores) {
    if (same_name(core.name, name)) return core;
    names += (names.empty() ? "" : ", ") + std::string(core.name);
  }
  throw Error(text("engine", "There is no CPU core \"{name}\"; the choices are {names}.")(name, names));
}

}  // namespace telltale
