#pragma once

#include <string>
#include <vector>

#include "engine/pipeline/compile.hpp"
#include "engine/report/constraint_report.hpp"

namespace telltale::cli {

enum ExitStatus : int { Done = 0, Failed = 1, WrongUsage = 2, NotMet = 3 };

struct Arguments;
/// Throws an Error for bad input.
using Command = ExitStatus (*)(const Arguments&);

/// The command line, parsed. Each command reads the fields that it has options for.
struct Arguments {
  /// Null if there is nothing left to do, as after --help; `status` then says how to exit.
  Command command = nullptr;
  ExitStatus status = Done;
  Message usage_error;

  std::string model;
  CompileOptions options;
  bool accelerator_given = false;
  Job job;
  bool json = false;
  std::string output_dir = "output";

  bool allow_overflow = false;
  bool verify_result = false;
  ReportFormat format = ReportFormat::Text;
  std::string after_pass;
  bool dot = false;

  std::string compiled_model;
  std::vector<std::string> inputs;
  bool steps = false;
  uint64_t seed = 1;
  int inferences = 3;
  double tolerance = 0;
  /// "operations" or "registers". Empty for both.
  std::string listing;
};

Arguments parse_arguments(std::vector<std::string> words);

}  // namespace telltale::cli
