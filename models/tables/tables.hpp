#pragma once

#include "engine/analysis/back_end.hpp"
#include "models/document/baseline.hpp"
#include "models/tables/table_model.hpp"

namespace telltale::desktop {

/// Every source operator, with its cost, and its change in time if there is a baseline.
Table layer_table(const AnalysisPtr& outcome, const BaselinePtr& baseline = nullptr);
/// The same, summed by type and placement. A row stands for its slowest operator.
Table type_table(const AnalysisPtr& outcome);
/// The same, summed over each chain of types that repeats.
Table pattern_table(const AnalysisPtr& outcome);
/// The column of all three that holds the time.
inline constexpr int layer_time_column = 5;

/// The quantisation error of each layer that has one.
Table error_table(const AnalysisPtr& outcome);
/// Each pair of layers of the baseline and the present result.
Table diff_table(const BaselinePtr& baseline);

/// Every rule that an operator fails.
Table constraint_table(const AnalysisPtr& outcome);

/// A row for each of the outcome's commands, or for those with these indices.
Table command_table(const AnalysisPtr& outcome, const std::shared_ptr<const std::vector<int>>& only = nullptr);
/// The registers that are set for one command. Empty for -1.
Table register_table(const ModelAnalysis& outcome, int command);
/// The stripes and rolling buffers of each of its operators.
Table cascade_table(const AnalysisPtr& outcome, const CascadeFacts& cascade);
Table slice_table(const std::vector<WeightSlice>& slices);

/// A short list of some source operators.
Table operator_table(const AnalysisPtr& outcome, const std::vector<OpId>& uids);

/// Why a panel that needs a compiled model has nothing to show.
QString not_compiled_text(const ModelAnalysis& outcome);

}  // namespace telltale::desktop
