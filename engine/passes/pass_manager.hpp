#pragma once

#include <string>
#include <vector>

#include "engine/base/job.hpp"
#include "engine/ir/model.hpp"
#include "engine/passes/pass.hpp"
#include "engine/passes/pass_record.hpp"

namespace telltale {

struct PassResults {
  std::vector<PassRecord> records;
  ReasonsByOperator reasons;
  std::vector<Caveat> approximations;
};

/// Runs every pass that is not disabled, and checks the graph after each. Throws an Error for an unknown name.
PassResults run_passes(const Model& model, Family family, const ReasonsByOperator& pinned,
                       const std::vector<std::string>& disabled, const Job& job, bool approximate = false);

}  // namespace telltale
