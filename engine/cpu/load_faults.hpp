#pragma once

#include <vector>

#include "engine/cpu/arena_plan.hpp"

namespace telltale::cpu {

/// A failure of TFLite Micro that depends on the whole file, and not on one operator.
struct LoadFault {
  /// The finding's: "cpu.second-signature".
  std::string_view id;
  Message cause;
  Message remedy;
  /// The operator at which it shows.
  int32_t subgraph = 0;
  int32_t position = 0;
};

/// `model` is the file as the runtime reads it, and `plan` is its `plan_arena`.
std::vector<LoadFault> load_faults(const Model& model, const ArenaPlan& plan, KernelBuild build);

}  // namespace telltale::cpu
