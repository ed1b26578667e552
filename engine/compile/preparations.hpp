#pragma once

#include "engine/compile/compile_cache.hpp"

namespace telltale {

/// It has subgraphs that are linked into one command stream.
inline bool has_blocks(const Model& model) { return model.format == ModelFormat::Tosa && model.graphs.size() > 1; }

/// Runs the stages that do not depend on the SRAM limit. Views, the order of the operators and the quickest lowerings
/// usually save memory as well as time, but not always. So when SRAM is short, the model is also prepared without each,
/// and the schedulers compete.
class Preparations {
 public:
  using Ptr = std::shared_ptr<const Preparation>;
  struct Choice {
    Ptr preparation;
    schedule::Candidate candidate;
  };

  /// Prepares the model in the usual way. Sets `analysis` as soon as it is known, so that it survives a failure.
  Preparations(ModelPtr model, CompileOptions options, std::optional<Analysis>& analysis, CompileCache* cache,
               const Job& job);

  /// The schedule that best meets the goal within the limit, or else needs the least. Updates the analysis.
  Choice best_for(std::optional<int64_t> limit);
  /// For the goal Performance.
  std::vector<CurvePoint> curve();

 private:
  /// The goal for which the model must be prepared.
  Goal prepared_for(Goal goal) const;
  Ptr usual(Goal goal, std::optional<Analysis>& analysis);
  std::vector<Ptr> rivals_of(const Preparation& usual, Goal goal);
  /// Starts from the smallest so far, and recomputes at one peak after another.
  void add_recomputing_rivals(const Preparation& usual, Goal goal, std::vector<Ptr>& rivals, const Job& job);
  Choice best_of(const Ptr& usual, Goal goal, std::optional<int64_t> limit);
  Choice choose(std::optional<int64_t> limit);
  schedule::WeightCache* weights();

  ModelPtr model_;
  CompileOptions options_;
  Target target_;
  std::optional<Analysis>& analysis_;
  CompileCache* cache_;
  const Job& job_;
  /// For the rivals, if there is no cache.
  schedule::WeightCache own_weights_;
  /// The usual one, the usual one for the goal Size, and the one that the analysis is of.
  Ptr usual_;
  Ptr smallest_;
  Ptr current_;
};

}  // namespace telltale
