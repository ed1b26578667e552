#pragma once

#include <functional>

#include "engine/ir/model.hpp"

namespace telltale::test {

/// Takes operators out of the first subgraph for as long as the model still fails. What a removed operator made
/// becomes an input, and what only it read becomes an output. The others keep their UIDs.
Model shrink(Model model, const std::function<bool(const Model&)>& still_fails);

}  // namespace telltale::test
