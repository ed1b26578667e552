#pragma once

#include <vector>

#include "engine/analysis/model_analysis.hpp"

namespace telltale {

/// One inference as the performance model sees it. All times are estimates, in seconds from its start.
struct InferenceTimeline {
  struct Span {
    double begin = 0;
    double end = 0;
    /// The operator of the optimised graph that it works for, if it has one.
    OpId op = OpId::None;
    /// An index into ModelAnalysis::commands, or -1.
    int command = -1;
    /// What bounds an operation, or why nothing is computed.
    Text cause;
    /// From 0 to 1: the share of the span in which the MAC array works, or that of a memory's bandwidth.
    double load = 1;
  };

  /// Its spans are in order, and do not overlap.
  struct Track {
    enum class Kind : uint8_t { Operations, Stalls, Dma, Memory, Cpu, Repeats };
    Kind kind = Kind::Operations;
    Text title;
    std::vector<Span> spans;
    /// Their loads over the whole inference.
    double busy_share = 0;
  };

  /// Only those that have spans.
  std::vector<Track> tracks;
  double seconds = 0;
};

/// The body of a loop is shown once, and its other iterations as one span. Empty for a model without an estimate.
InferenceTimeline timeline_of(const ModelAnalysis& model, const Job& job = {});

}  // namespace telltale
