#pragma once

#include "engine/container/output_options.hpp"
#include "engine/container/placed_model.hpp"

namespace telltale {

/// The compiled .tflite file: the CPU's operators as they were, an `ethos-u` operator for each partition, the memory
/// plan, and the provenance table. Where state must outlast the last partition, a closing operator follows.
Bytes write_container(const PlacedModel& placed, const Program& program, const OutputOptions& output,
                      const Metadata& provenance);

}  // namespace telltale
