#pragma once

#include <vector>

#include "engine/ir/operator.hpp"
#include "tflite_generated.h"

// What the schema itself says about an options table.
namespace telltale::fb {

/// Every field of a verified operator's options, with its default where it is absent.
std::vector<Option> list_options(const Operator& record);

/// For each field of this kind of table that the schema declares, whether it is a plain number.
std::vector<bool> scalar_fields(Options kind);

}  // namespace telltale::fb
