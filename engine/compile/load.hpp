#pragma once

#include <memory>
#include <string>

#include "engine/base/error.hpp"
#include "engine/ir/model.hpp"

namespace telltale {

using ModelPtr = std::shared_ptr<const Model>;

/// Reads a source or compiled model and applies the semantic rules. An error starts with `name`. `array` chooses
/// among the models in a C source file.
Result<ModelPtr> load_model(const Bytes& file, const std::string& name, size_t array = 0);
Result<ModelPtr> load_model(const std::string& path, size_t array = 0);

/// Says which models the file holds, and which this is. Empty unless it holds several.
Message describe_arrays(const Model& model);

/// It holds an `ethos-u` operator, or is an ExecuTorch program.
bool is_compiled(const Model& model);

}  // namespace telltale
