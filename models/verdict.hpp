#pragma once

#include <vector>

#include "models/document.hpp"

namespace telltale::desktop {

enum class Tone : uint8_t { Plain, Good, Warning, Bad };

/// One answer in the verdict bar.
struct Answer {
  /// Where a click on it leads.
  enum class Topic : uint8_t { Overall, Retry, Placement, CpuOperators, Sram, Weights, Time, Baseline, Verification };
  Topic topic = Topic::Overall;
  QString words;
  Tone tone = Tone::Plain;
  QString explanation;
};

/// The verdict, then the figures behind it.
std::vector<Answer> verdict_of(const Document& document);

/// Something that the user should know, with the operators that share its cause.
struct Finding {
  Tone tone = Tone::Plain;
  QString title;
  QString cause;
  QString remedy;
  std::vector<OpId> operators;
};

/// Blockers first.
std::vector<Finding> findings_of(const Outcome& outcome);

std::vector<OpId> cpu_operators(const Outcome& outcome);

}  // namespace telltale::desktop
