#pragma once

#include "engine/report/compilation.hpp"

namespace telltale {

/// The compiled .tflite file: the CPU's operators as they were, an `ethos-u` operator for each partition, and the
/// memory plan.
Bytes write_container(const Analysis& analysis, const Program& program);

}  // namespace telltale
