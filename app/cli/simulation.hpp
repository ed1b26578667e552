#pragma once

#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "app/cli/arguments.hpp"
#include "engine/container/partitions.hpp"
#include "engine/ir/array.hpp"
#include "engine/samples/inputs.hpp"
#include "engine/verify/verify.hpp"

// What the commands that read a compiled file share.
namespace telltale::cli {

/// Throws an Error if the file is a source model. A compiled one may still have no partition.
std::vector<NpuPartition> require_compiled(const Model& model, const std::string& path);

/// One inference, or one for each file of a folder, or with --steps for each entry along the files' first axis.
samples::Inferences read_inferences(const Arguments& arguments, const Model& model);

nlohmann::ordered_json violation_fields(const std::vector<ModelViolation>& violations);

/// The first few as errors, and how many more there are.
void print_violations(const std::vector<ModelViolation>& violations);
/// For a file that is about to be written. Prints what is wrong or not covered, and returns why it must not be, if so.
Message report_verification(const Verification& verification);
/// "verdict", and the "warnings" that qualify it.
nlohmann::ordered_json verification_fields(const Verification& verification);
/// As warnings, each feature once.
void print_unproven(const std::vector<ModelViolation>& modes);

}  // namespace telltale::cli
