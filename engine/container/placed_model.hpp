#pragma once

#include <vector>

#include "engine/ir/model.hpp"
#include "engine/schedule/program.hpp"

namespace telltale {

/// A model after its passes, divided between the NPU and the CPU.
struct PlacedModel {
  const Model& source;
  const Accelerator& accelerator;
  const std::vector<Graph>& graphs;
  const std::vector<Partition>& partitions;
};

}  // namespace telltale
