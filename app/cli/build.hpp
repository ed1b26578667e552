#pragma once

#include <optional>

#include <nlohmann/json_fwd.hpp>

#include "app/cli/arguments.hpp"
#include "engine/verify/verify.hpp"

namespace telltale::cli {

/// Warns if the file holds several models and none was chosen. Throws an Error if it cannot be read.
ModelPtr load_given(const Arguments& arguments);
/// The model with the edits made. Prints their notes, and throws an Error if one cannot be made.
ModelPtr load_edited(const Arguments& arguments);

/// Why nothing may be written, if there is an overflow. With --allow-overflow it is printed as a warning instead.
Message report_overflow(const Message& overflow, const Arguments& arguments);

/// Prints whatever stands in the model's way, and every limit that it misses.
void warn_of_verdict(const ModelAnalysis& model, const BoardLimits& limits);

/// Why nothing may be written, if a finding is as severe as --fail-on says.
Message failing_finding(const ModelAnalysis& model, const Arguments& arguments);

/// What `compile` and `export` do before they write.
struct Build {
  /// Compiles, verifies if asked to, and prints the warnings and any refusal. Throws an Error if the compile fails.
  /// A model that cannot be run is an Error only under --verify.
  Build(const ModelPtr& source, const Arguments& arguments, bool always_verify = false);

  AnalysisPtr model;
  /// With what the board adds.
  BoardLimits limits;
  Verdict verdict;
  std::optional<Verification> verification;
  /// Why nothing may be written, if so.
  Message refusal;

  const Analysis& analysis() const { return *model->analysis(); }
  const CompiledModel& compiled() const { return *model->compiled(); }
  nlohmann::ordered_json fields() const;
  std::string summary_text() const;
};

}  // namespace telltale::cli
