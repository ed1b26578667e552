#pragma once

#include <functional>
#include <map>
#include <string_view>

#include "engine/target/accelerator.hpp"
#include "tests/support/graph_builder.hpp"
#include "tests/support/tosa_builder.hpp"

namespace telltale::test {

/// Builds an operator just inside a rule, or with `beyond` set to 1, just outside it. Returns its output.
using BoundaryModel = std::function<TensorId(GraphBuilder& builder, int32_t beyond)>;

/// By the id of a placement rule.
std::map<std::string_view, BoundaryModel> boundary_models(Family family);

/// The same for TOSA. The operator that the rule is about comes first.
using TosaBoundaryModel = std::function<TensorId(TosaBuilder& builder, int32_t beyond)>;
std::map<std::string_view, TosaBoundaryModel> tosa_boundary_models(Family family);

}  // namespace telltale::test
