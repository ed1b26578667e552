#pragma once

#include <string>

#include "engine/analysis/model_analysis.hpp"

namespace telltale {

/// TFLite's ModelRuntimeDetails message for the source model, with each NPU partition as a delegate node. A folded
/// operator is neither delegated nor in the execution plan.
std::string runtime_info(const Analysis& analysis, const std::string& model_name);

/// Node data for Model Explorer, to be loaded over the source model.
std::string placement_node_data(const Analysis& analysis);
/// The cycles of operators that were merged count for the main one. The CPU's operators have no entry.
std::string cycles_node_data(const ModelAnalysis& model);

}  // namespace telltale
