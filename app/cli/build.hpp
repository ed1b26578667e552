#pragma once

#include <optional>

#include <nlohmann/json_fwd.hpp>

#include "app/cli/arguments.hpp"
#include "engine/pipeline/verify.hpp"

namespace telltale::cli {

/// What `compile` and `export` do before they write.
struct Build {
  /// Compiles, verifies if asked to, and prints the warnings and any refusal. Throws an Error if the compile fails.
  Build(const ModelPtr& model, const Arguments& arguments);

  Compilation compilation;
  std::optional<Verification> verification;
  /// Why nothing may be written, if so.
  Message refusal;

  const Analysis& analysis() const { return *compilation.analysis; }
  const CompiledModel& compiled() const { return *compilation.compiled; }
  nlohmann::ordered_json fields() const;
  std::string summary_text() const;
};

}  // namespace telltale::cli
