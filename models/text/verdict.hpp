#pragma once

#include <vector>

#include "engine/analysis/severity.hpp"
#include "models/document/document.hpp"

namespace telltale::desktop {

/// One answer in the verdict bar.
struct Answer {
  /// Where a click on it leads.
  enum class Topic : uint8_t {
    Overall,
    Retry,
    Placement,
    CpuOperators,
    Sram,
    Weights,
    Time,
    Baseline,
    Verification,
    Link
  };
  Topic topic = Topic::Overall;
  QString words;
  Severity severity = Severity::Plain;
  QString explanation;
  /// For a figure that has a limit or a whole, its share of that. It may be over 1.
  std::optional<double> gauge;
};

/// The verdict, then the figures behind it.
std::vector<Answer> verdict_of(const Document& document);

std::vector<OpId> cpu_operators(const ModelAnalysis& outcome);

}  // namespace telltale::desktop
