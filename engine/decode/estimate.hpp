#pragma once

#include <map>
#include <string>
#include <vector>

#include "engine/ir/model.hpp"
#include "engine/npu/decoder.hpp"
#include "engine/timing/estimate.hpp"

namespace telltale {

struct PartitionEstimate {
  int32_t subgraph = 0;
  /// Among the subgraph's operators.
  int32_t index = 0;
  npu::DecodedStream stream;
  timing::Estimate estimate;
};

/// The NPU's work on one inference. Each partition counts once, even in a loop; the driver's time is left out.
struct ModelEstimate {
  int64_t cycles = 0;
  int64_t macs = 0;
  /// With the command streams themselves, which are read once from the constants' memory.
  timing::PortTraffic traffic;
  std::vector<PartitionEstimate> partitions;
  /// By type, how many operators run on the CPU. Their time is not known, and is in none of the figures.
  std::map<std::string, int> uncounted;
};

/// Scores a compiled model, whoever made it. Throws an Error if it is for another accelerator than the target's, or a
/// stream cannot be decoded.
ModelEstimate estimate_model(const Model& compiled, const Target& target, timing::Terms terms = timing::Terms::All);

}  // namespace telltale
