#pragma once

#include <string>
#include <vector>

#include "engine/base/error.hpp"
#include "engine/target/target.hpp"

// Which systems and memory modes go with an accelerator.
namespace telltale {

/// `resolve_target` that does not throw.
Result<Target> try_target(const TargetChoice& choice);
/// Tries the chosen memory mode, then the usual one, then any.
Result<Target> try_with_any_mode(TargetChoice choice);

/// Those of the choice's files, less the systems that are named for another product. None if a file cannot be read.
std::vector<std::string> systems_for(const TargetChoice& choice);
std::vector<std::string> memory_modes_for(const TargetChoice& choice);

/// In Hz, from a number of MHz. Throws an Error for anything else.
double cpu_clock_from(std::string_view megahertz);

/// The choice with its system and memory mode named, and changed where they do not go with the rest. Fails if the
/// configuration files cannot be read or describe nothing that the accelerator can use.
Result<TargetChoice> nearest_valid_target(TargetChoice choice);

}  // namespace telltale
