#pragma once

#include "engine/analysis/model_analysis.hpp"

namespace telltale::desktop {

/// A run of operator types, each reading one before it, and the places in the list of layers where it starts.
struct Pattern {
  size_t length = 1;
  std::vector<size_t> starts;
};

/// Covers every layer once: first the runs whose repeats account for most, and then what is left, type by type.
/// Layers only match if they also run in the same place.
std::vector<Pattern> repeated_patterns(std::span<const SourceLayer> layers);

}  // namespace telltale::desktop
