#pragma once

#include <optional>
#include <vector>

#include "engine/advice/finding.hpp"
#include "engine/base/job.hpp"
#include "engine/cpu/support.hpp"

namespace telltale {

struct AdviceOptions {
  CpuTarget cpu;
  /// For the whole compiled file. The SRAM limit is the target's.
  std::optional<int64_t> flash_limit;
  /// For the NPU's estimated time.
  std::optional<double> seconds_limit;
  /// Without it nothing is compiled, so advice is quick, but has no gains and fewer settings to try.
  bool measure = true;

  bool operator==(const AdviceOptions&) const = default;
};

/// What to change, blockers first and then by what is at stake. `compilation` is what `compile`, `analyse` or
/// `analyse_compiled` made with `options`; the rules about time and memory need the first. Measuring compiles the model
/// a few more times. Never throws.
Result<std::vector<Finding>> advise(const Compilation& compilation, const CompileOptions& options,
                                    const AdviceOptions& advice = {}, const Job& job = {});

}  // namespace telltale
