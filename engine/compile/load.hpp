#pragma once

#include <memory>
#include <string>

#include "engine/base/error.hpp"
#include "engine/ir/model.hpp"

namespace telltale {

using ModelPtr = std::shared_ptr<const Model>;

/// Reads a source or compiled model and applies the semantic rules. An error starts with `name`.
Result<ModelPtr> load_model(const Bytes& file, const std::string& name);
Result<ModelPtr> load_model(const std::string& path);

/// It holds an `ethos-u` operator.
bool is_compiled(const Model& model);

}  // namespace telltale
