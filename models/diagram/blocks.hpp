#pragma once

#include <QString>
#include <vector>

#include "engine/analysis/model_analysis.hpp"

namespace telltale::desktop {

/// Source operators that follow each other in the file, and can be shown as one node.
struct Block {
  OpId first = OpId::None;
  OpId last = OpId::None;
  /// Its name scope, or else its main type of operator.
  QString title;
};

/// Covers the subgraph with few enough blocks to read on one screen. They follow name scopes where the model has
/// them, and otherwise end where few tensors go on. Repeats of one pattern come together first.
std::vector<Block> blocks_of(const ModelAnalysis& model, int32_t subgraph);

}  // namespace telltale::desktop
