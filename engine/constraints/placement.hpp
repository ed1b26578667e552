#pragma once

#include <vector>

#include "engine/constraints/rule.hpp"
#include "engine/ir/model.hpp"
#include "engine/ir/shape_check.hpp"

namespace telltale {

/// The rows of the placement table that hold for TFLite or TOSA on a family, in the order in which they are asked.
const std::vector<Rule>& placement_rules(ModelFormat format, Family family);

/// Every placement rule that the operator fails. None means that it can run on the NPU. On a U55, each
/// says if a U85 would take the operator.
std::vector<Reason> placement_reasons(OpView op, Family family, const VaryingShapes& shapes);

/// Every semantic rule that the model fails, each message with its operator in front.
std::vector<Reason> semantic_faults(const Model& model);
std::vector<Reason> semantic_faults(OpView op);

}  // namespace telltale
