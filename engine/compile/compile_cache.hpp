#pragma once

#include <list>
#include <mutex>

#include "engine/compile/compilation.hpp"
#include "engine/compile/compile_options.hpp"
#include "engine/compile/load.hpp"
#include "engine/schedule/scheduler.hpp"
#include "engine/schedule/weight_cache.hpp"

namespace telltale {

/// All of a compile that does not depend on the SRAM limit.
struct Preparation {
  Analysis analysis;
  /// With separate input and output regions, the plan that replaces the scheduler's.
  std::optional<std::vector<std::vector<int32_t>>> separate_plan;
  std::unique_ptr<const schedule::Scheduler> scheduler;
  /// The model prepared in the other ways that may need less SRAM. They are made when they are first asked for.
  mutable std::optional<std::vector<std::shared_ptr<const Preparation>>> rivals;
  mutable std::mutex lock;
};

/// Makes compiling a model again quick, and never changes a result. Safe to use from several threads.
class CompileCache {
 public:
  schedule::WeightCache& weights() { return weights_; }

  /// Null unless an earlier compile differed in no more than its limit. The target is what the options resolve to now.
  std::shared_ptr<const Preparation> find(const ModelPtr& model, const CompileOptions& options, const Target& target);
  void keep(const CompileOptions& options, std::shared_ptr<const Preparation> preparation);

 private:
  schedule::WeightCache weights_;
  std::mutex lock_;
  /// The latest used first.
  std::list<std::pair<CompileOptions, std::shared_ptr<const Preparation>>> preparations_;
};

}  // namespace telltale
