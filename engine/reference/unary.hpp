#pragma once

#include <functional>

#include "engine/ir/graph.hpp"

namespace telltale::reference {

/// What an operator of one value computes in float32.
std::function<float(float)> real_function(OpView op);

}  // namespace telltale::reference
