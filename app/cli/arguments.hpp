#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "engine/advice/advice.hpp"
#include "engine/compile/compile.hpp"
#include "engine/export/firmware/firmware.hpp"
#include "engine/samples/preparation.hpp"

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
  /// Which of the models in a C source file, from 1.
  std::optional<size_t> array;
  CompileOptions options;
  bool accelerator_given = false;
  Job job;
  bool json = false;
  std::string output_dir = "output";

  /// About options that have no effect.
  std::vector<Message> warnings;

  /// No command was named, as in a line written for Vela, so its summary is printed too.
  bool as_vela = false;
  /// Those of Vela's `--verbose-*` options that were given, without that prefix.
  std::set<std::string, std::less<>> verbose;
  bool show_cpu_operations = false;
  bool debug_database = false;
  bool runtime_info = false;
  bool trace = false;
  std::string output_format = "tflite";
  /// For --list-configs.
  std::string config_to_list;

  BoardLimits advice;
  bool with_advice = true;
  /// A finding this severe makes the status 3.
  std::optional<Finding::Severity> fail_on;
  FirmwareOptions firmware;
  /// For `compare`.
  bool by_board = false;
  /// For `boards`.
  std::string board_to_save;

  bool allow_overflow = false;
  bool verify_result = false;
  std::string format = "text";
  std::string after_pass;
  bool dot = false;
  bool pass_worth = false;

  /// They apply to `model` as it is read.
  std::vector<edit::Edit> edits;
  std::string output_file;
  bool replace_source = false;

  /// The second file of `verify`, `diff` and `quantise --compare`.
  std::string compiled_model;
  bool all_layers = false;
  std::vector<std::string> inputs;
  samples::Preparation preparation;
  std::string labels;
  /// For `run` to describe, by index or name.
  std::vector<std::string> tensors;
  bool steps = false;
  uint64_t seed = 1;
  std::optional<int> inferences;
  double tolerance = 0;
  /// "operations" or "registers". Empty for both.
  std::string listing;
  /// With these two, a listing names the source operators.
  std::string source_model;
  std::string debug_database_path;
};

/// Under the name `vela` there are no commands, and every line is a compile.
Arguments parse_arguments(std::string_view program, std::vector<std::string> words);

}  // namespace telltale::cli
