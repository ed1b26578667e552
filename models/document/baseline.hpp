#pragma once

#include <unordered_map>

#include "engine/analysis/model_analysis.hpp"

namespace telltale::desktop {

/// A result to compare later ones with. Its layers go by type and name, so that they are found in another model too.
class Baseline {
 public:
  struct Figures {
    Placement placement = Placement::Undecided;
    double seconds = 0;
  };

  /// The outcome must have a compiled model.
  explicit Baseline(const ModelAnalysis& outcome);

  const Summary& summary() const { return summary_; }
  const CompileOptions& options() const { return options_; }
  double clock_hz() const { return clock_hz_; }
  /// Null for a layer that the baseline does not have.
  const Figures* figures_of(const SourceLayer& layer) const;

 private:
  Summary summary_;
  CompileOptions options_;
  double clock_hz_;
  std::unordered_map<std::string, Figures> layers_;
};

using BaselinePtr = std::shared_ptr<const Baseline>;

}  // namespace telltale::desktop
