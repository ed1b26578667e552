#pragma once

#include "engine/diff/diff.hpp"

namespace telltale::desktop {

/// An earlier result or another file, paired layer by layer with the present result.
class Baseline {
 public:
  /// Throws an Error unless `earlier` has figures.
  Baseline(AnalysisPtr earlier, AnalysisPtr present, const Job& job = {});
  Baseline(const Baseline&) = delete;
  Baseline& operator=(const Baseline&) = delete;

  const ModelAnalysis& earlier() const { return *earlier_; }
  const ModelAnalysis& present() const { return *present_; }
  const Summary& summary() const { return earlier_->headline.summary.value(); }
  const ModelDiff& diff() const { return diff_; }
  /// Takes a layer of the present result. Null if the baseline does not have it.
  const DiffSide* figures_of(const SourceLayer& layer) const;

 private:
  AnalysisPtr earlier_;
  AnalysisPtr present_;
  ModelDiff diff_;
  std::vector<const LayerDiff*> rows_;
};

using BaselinePtr = std::shared_ptr<const Baseline>;

}  // namespace telltale::desktop
