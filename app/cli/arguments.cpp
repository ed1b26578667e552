#include "app/cli/arguments.hpp"

#include <algorithm>
#include <bit>
#include <functional>
#include <map>

#include <CLI/CLI.hpp>

#include "app/cli/commands.hpp"
#include "app/cli/vela_options.hpp"
#include "app/cli/workbench_options.hpp"
#include "engine/base/platform.hpp"
#include "engine/base/version.hpp"
#include "engine/compile/target_options.hpp"
#include "engine/formats/tflite/reader.hpp"
#include "engine/target/configuration.hpp"

namespace telltale::cli {
namespace {

class Parser {
 public:
  Parser(Arguments& arguments, bool named_vela) : arguments_(arguments), named_vela_(named_vela) {
    app_.set_version_flag("--version", std::string(version()));
    app_.footer(
        "Without a command, MODEL is compiled. \"COMMAND --help\" lists that command's options.\n"
        "Exit status: 0 done, 1 bad input or a failed compile, 2 wrong usage, 3 a limit is not met or results differ.");
    // On Windows, CLI11 would take a path that starts with a slash for an option.
    app_.allow_windows_style_options(false);
    app_.require_subcommand(0, 1);
    app_.option_defaults()->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
    add_compiler_commands();
    when_given(add_command("export", "Compile a model, and write the files that firmware needs", export_command),
               [this](CLI::App& sub) { add_export_options(sub); });
    add_simulator_commands();
    add_boards_command();
    add_workbench_commands();
  }

  void parse(std::vector<std::string> words) {
    const auto is_command = [&](const std::string& word) {
      return !named_vela_ &&
             !app_.get_subcommands([&](const CLI::App* command) { return command->check_name(word); }).empty();
    };
    const auto has = [&](std::string_view word) { return std::ranges::find(words, word) != words.end(); };
    arguments_.json = has("--json");
    if (has("--supported-ops-report") || (named_vela_ && has("--version"))) {
      arguments_.command = has("--supported-ops-report") ? supported_operators_command : vela_version_command;
      return;
    }
    if (words.empty()) throw CLI::RequiredError(named_vela_ ? "A model" : "A model or a command");
    if (words.front() == "--json" && words.size() > 1 && is_command(words[1])) std::swap(words[0], words[1]);
    const bool asks_for_help = !named_vela_ && (words.front() == "--help" || words.front() == "-h");
    arguments_.as_vela = !is_command(words.front()) && !asks_for_help && !has("--version");
    if (arguments_.as_vela) words.insert(words.begin(), "compile");
    if (words.front() == "compile") complete_option_names(*app_.get_subcommand("compile"), words);
    std::ranges::reverse(words);
    app_.parse(words);
    finish();
  }

  const CLI::App& app() const { return app_; }

 private:
  /// What depends on several options.
  void finish() {
    if (separate_io_ && cop_format_ != "COP2")
      throw CLI::ValidationError("--separate-io-regions needs --cop-format COP2");
    arguments_.options.output.payload = separate_io_            ? OutputOptions::Payload::Cop2WithSeparateIo
                                        : cop_format_ == "COP2" ? OutputOptions::Payload::Cop2
                                                                : OutputOptions::Payload::Cop1;
    arguments_.options.target.cpu_only = cpu_only_;
    arguments_.edits = edits_given(*app_.get_subcommands().front(), arguments_.preparation);
    if (arguments_.command == edit_command && arguments_.edits.empty())
      throw CLI::RequiredError("An edit, such as --cut-decoding,");
    if (arguments_.options.output.persistent_region && arguments_.output_format != "raw")
      throw CLI::ValidationError("--separate-persistent-region needs --output-format raw");
    // For callers whose line cannot be changed.
    if (platform::environment_variable("TELLTALE_ALLOW_OVERFLOW") == "1") arguments_.allow_overflow = true;
    if (arguments_.command == export_command) warn_of_default_accelerator();
    if (arguments_.command != compile_command) return;
    arguments_.command = vela_listing_asked_for(*app_.get_subcommand("compile")).value_or(compile_command);
    if (arguments_.command == compile_command && arguments_.model.empty()) throw CLI::RequiredError("MODEL");
    if (arguments_.command == compile_command) warn_of_default_accelerator();
  }

  void warn_of_default_accelerator() {
    if (arguments_.accelerator_given) return;
    arguments_.warnings.push_back(
        text("engine",
             "No --accelerator-config or --board was given, so the model is compiled for the default, {accelerator}.")(
            resolve_target({}).accelerator->name));
  }

  CLI::App& add_command(const char* name, const char* description, Command command, const char* operand = "MODEL") {
    CLI::App& sub = *app_.add_subcommand(name, description);
    sub.callback([this, command] { arguments_.command = command; });
    sub.add_option(operand, arguments_.model, "A .tflite, .tosa, .pte or raw .npz file, or C source that holds a model")
        ->required()
        ->multi_option_policy(CLI::MultiOptionPolicy::Throw);
    sub.add_option("--array", arguments_.array, "Which of the models in a C source file; 1 unless given")
        ->check(CLI::Range(1, 100));
    sub.add_flag("--json", arguments_.json, "Print one JSON object and nothing else");
    sub.add_option("--threads", arguments_.job.threads, "How many cores to use; results do not depend on it")
        ->check(CLI::Range(1, 256));
    return sub;
  }

  /// Declaring the options of every command would take a thirtieth of a compile.
  static void when_given(CLI::App& sub, const std::function<void(CLI::App&)>& add_options) {
    sub.preparse_callback([&sub, add_options](size_t /*remaining*/) { add_options(sub); });
  }

  /// Each use of the option adds a value.
  template <typename Value>
  static CLI::Option* add_list(CLI::App& sub, const char* name, std::vector<Value>& values, const char* description) {
    return sub.add_option(name, values, description)
        ->allow_extra_args(false)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
  }

  void add_target_options(CLI::App& sub) {
    for (const TargetOption& option : target_options()) {
      const std::string name = std::string("--") + option.name;
      if (option.is_switch()) {
        sub.add_flag_callback(name, [this, &option] { option.read({}, arguments_.options); }, option.help.source);
        continue;
      }
      const auto read = [this, &option, name](const std::vector<std::string>& values) {
        try {
          for (const std::string& value : values) option.read(value, arguments_.options);
        } catch (const Error& error) {
          throw CLI::ValidationError(name, error.what());
        }
      };
      CLI::Option* added = sub.add_option_function<std::vector<std::string>>(name, read, option.help.source)
                               ->type_name(option.value_name)
                               ->expected(1)
                               ->allow_extra_args(false)
                               ->multi_option_policy(option.repeats ? CLI::MultiOptionPolicy::TakeAll
                                                                    : CLI::MultiOptionPolicy::TakeLast);
      if (!option.choices.empty()) added->check(CLI::IsMember(option.choices));
    }
    for (const char* name : {"--board", "--accelerator-config"})
      sub.get_option(name)->each([this](const std::string&) { arguments_.accelerator_given = true; });
  }

  static void add_size(CLI::App& sub, const char* name, std::optional<int64_t>& bytes, const char* description) {
    const auto read = [name, &bytes](const std::string& size) {
      bytes = parse_byte_size(size);
      if (!bytes) throw CLI::ValidationError(name, size + " is not a size such as 393216, 384K or 2M");
    };
    sub.add_option_function<std::string>(name, read, description);
  }

  void add_output_options(CLI::App& sub) {
    const CLI::Validator power_of_two(
        [](const std::string& digits) {
          uint32_t value = 0;
          const bool legal = CLI::detail::lexical_cast(digits, value) && std::has_single_bit(value) && value >= 16;
          return legal ? "" : digits + " is not a power of two, 16 or more";
        },
        "");
    sub.add_option("--cpu-tensor-alignment", arguments_.options.output.tensor_alignment,
                   "Of the tensors in the arena; 16 unless given")
        ->check(power_of_two);
    sub.add_option("--cop-format", cop_format_, "The driver payload's format. The core driver takes only COP1")
        ->check(CLI::IsMember({"COP1", "COP2"}));
    sub.add_flag("--separate-io-regions", separate_io_, "Put inputs in region 3 and outputs in region 4; needs COP2");
  }

  void add_writing_options(CLI::App& sub) {
    sub.add_option("--output-dir", arguments_.output_dir, "Made if it is missing; \"output\" unless given");
    sub.add_flag("--allow-overflow", arguments_.allow_overflow,
                 "Write the model even if it needs more SRAM than the limit");
    sub.add_flag("--verify", arguments_.verify_result, "Prove the result on the simulator before writing it");
    sub.add_flag("--runtime-info", arguments_.runtime_info,
                 "Add <stem>_runtime_info.pb, and node data for Model Explorer");
  }

  void add_limit_options(CLI::App& sub) {
    BoardLimits& advice = arguments_.advice;
    add_size(sub, "--flash-size", advice.flash_limit, "The limit for the compiled file, such as 2M");
    sub.add_option_function<double>(
        "--time-limit",
        [&advice](double milliseconds) {
          if (!(milliseconds > 0)) throw CLI::ValidationError("--time-limit", "It must be above 0");
          advice.seconds_limit = milliseconds / 1000;
        },
        "The limit for one inference on the NPU and the CPU, in milliseconds");
  }

  void add_failing_options(CLI::App& sub) {
    add_limit_options(sub);
    const auto read = [this](const std::string& severity) {
      arguments_.fail_on = severity == "blocker" ? Finding::Severity::Blocker : Finding::Severity::Warning;
    };
    sub.add_option_function<std::string>("--fail-on", read, "Exit with 3 and write nothing if a finding is this severe")
        ->check(CLI::IsMember({"blocker", "warning"}));
  }

  void add_advice_options(CLI::App& sub) {
    add_failing_options(sub);
    sub.add_flag_callback(
        "--no-advice", [this] { arguments_.with_advice = false; }, "Leave out the findings, which take a few compiles");
  }

  void add_cpu_options(CLI::App& sub) {
    static const std::map<std::string, CpuRuntime> runtimes{
        {"tflm", CpuRuntime::Tflm}, {"armnn", CpuRuntime::ArmNn}, {"xnnpack", CpuRuntime::Xnnpack}};
    CpuTarget& cpu = arguments_.advice.cpu;
    sub.add_option_function<std::string>(
           "--cpu-target", [&cpu](const std::string& name) { cpu.runtime = runtimes.at(name); },
           "What runs the CPU's operators; tflm unless given")
        ->check(CLI::IsMember(runtimes));
    // The table of versions is only read if the option is used.
    const CLI::Validator known([](std::string& version) { return CLI::IsMember(armnn_versions())(version); },
                               "VERSION");
    sub.add_option("--armnn-version", cpu.armnn_version, "For --cpu-target armnn; the newest unless given")
        ->check(known);
  }

  void add_export_options(CLI::App& sub) {
    add_compile_options(sub);
    add_writing_options(sub);
    add_advice_options(sub);
    add_edit_options(sub, arguments_.preparation);
    FirmwareOptions& firmware = arguments_.firmware;
    sub.add_option("--symbol", firmware.symbol,
                   "The start of the C files' names and symbols; from the model's name unless given");
    sub.add_option("--section", firmware.section, "The linker section of the model's array");
    CLI::Option* inputs = add_list(sub, "--input", arguments_.inputs,
                                   "A picture, WAV or .npy file for the self-test; once for each input");
    sub.add_flag_callback(
           "--no-self-test", [&firmware] { firmware.self_test = false; }, "Leave out the self-test")
        ->excludes(inputs);
    sub.add_flag_callback("--no-reports", [&firmware] { firmware.reports = false; }, "Leave out the reports");
  }

  void add_compile_options(CLI::App& sub) {
    add_target_options(sub);
    const CLI::Validator builtin(
        [](std::string name) {
          std::ranges::transform(name, name.begin(), [](unsigned char letter) { return std::toupper(letter); });
          return is_builtin_name(name) ? "" : name + " is not a TFLite operator";
        },
        "TYPE");
    add_list(sub, "--ignore-ops", arguments_.options.ignored_types, "Operator types to leave on the CPU")
        ->delimiter(',')
        ->check(builtin);
    add_list(sub, "--pin-to-cpu", arguments_.options.pinned_to_cpu, "UIDs of operators to leave on the CPU")
        ->delimiter(',')
        ->type_name("UID");
    add_list(sub, "--disable-pass", arguments_.options.disabled_passes, "Passes to leave out")->delimiter(',');
    add_output_options(sub);
  }

  void add_compiler_commands() {
    CLI::App& compile = add_command("compile", "Compile a model to <output dir>/<stem>_vela.tflite", compile_command);
    add_compile_options(compile);
    add_writing_options(compile);
    add_failing_options(compile);
    add_edit_options(compile, arguments_.preparation);
    add_vela_options(compile, arguments_);
    compile.add_flag("--separate-persistent-region", arguments_.options.output.persistent_region,
                     "Put the state in region 5; needs --output-format raw");
    compile.get_option("MODEL")->required(false);

    CLI::App& check = add_command("check", "Say where each operator runs, why, and what to change", check_command);
    when_given(check, [this](CLI::App& sub) {
      add_compile_options(sub);
      add_advice_options(sub);
      add_cpu_options(sub);
      add_edit_options(sub, arguments_.preparation);
      sub.add_flag("--cpu-only", cpu_only_, "Judge the model as it is, as if there were no NPU");
      sub.add_option("--format", arguments_.format, "The report's format")
          ->check(CLI::IsMember({"text", "json", "markdown", "csv", "html"}));
    });

    CLI::App& passes = add_command("passes", "Show what each pass changed, or the graph after one", passes_command);
    when_given(passes, [this](CLI::App& sub) {
      add_compile_options(sub);
      sub.add_option(
          "--after", arguments_.after_pass,
          "Print the graph as this pass left it, or what a later stage made; \"source\" for the graph as read");
      sub.add_flag("--worth", arguments_.pass_worth, "Compile without each pass, and say what it is worth");
      sub.add_flag("--dot", arguments_.dot,
                   "Print the graph for Graphviz; after the last pass unless --after is given");
    });

    CLI::App& compare = add_command(
        "compare", "All accelerators side by side; with --accelerator-config, its SRAM against time", compare_command);
    when_given(compare, [this](CLI::App& sub) {
      add_compile_options(sub);
      add_limit_options(sub);
      add_edit_options(sub, arguments_.preparation);
      sub.add_flag("--boards", arguments_.by_board, "All boards side by side");
    });
  }

  void add_boards_command() {
    CLI::App& sub = *app_.add_subcommand("boards", "List the boards that --board knows, or save one of your own");
    sub.callback([this] { arguments_.command = boards_command; });
    sub.add_flag("--json", arguments_.json, "Print one JSON object and nothing else");
    sub.add_option("--save", arguments_.board_to_save, "Keep the target options under this name")->type_name("NAME");
    add_target_options(sub);
    add_size(sub, "--flash-size", arguments_.advice.flash_limit, "The room for the compiled file, such as 2M");
  }

  void add_workbench_commands() {
    CLI::App& edit = add_command("edit", "Cut a model, or change its input size or its ends", edit_command);
    edit.add_option("--output", arguments_.output_file, "The .tflite file to write")->required();
    edit.add_flag("--replace", arguments_.replace_source, "Allow that to be the source model");
    add_edit_options(edit, arguments_.preparation);

    CLI::App& quantise = add_command(
        "quantise", "Make an int8 or 16x8 model of a float one, and give each layer's error", quantise_command);
    quantise.alias("quantize");
    add_edit_options(quantise, arguments_.preparation);
    quantise.get_option("--samples")->required();
    CLI::App& result = *quantise.add_option_group("Result")->require_option(1);
    result.add_option("--output", arguments_.output_file, "The .tflite file to write");
    result.add_option("--compare", arguments_.compiled_model,
                      "Write nothing, but give the error of this quantised model");
    quantise.add_flag("--replace", arguments_.replace_source, "Allow the output to be the source model");

    CLI::App& diff = add_command("diff", "Compare two models or compiled files, layer by layer", diff_command, "A");
    diff.add_option("B", arguments_.compiled_model, "The second file")
        ->required()
        ->multi_option_policy(CLI::MultiOptionPolicy::Throw);
    when_given(diff, [this](CLI::App& sub) {
      add_compile_options(sub);
      sub.add_flag("--all", arguments_.all_layers, "Also list the layers that do not differ");
    });
  }

  void add_input_options(CLI::App& sub) {
    CLI::Option* inputs = add_list(sub, "--input", arguments_.inputs,
                                   "A PNG, JPEG, WAV or .npy file, or a folder of them; once for each input");
    add_edit_options(sub, arguments_.preparation);
    sub.add_flag("--steps", arguments_.steps, "The files' first axis counts inferences, which keep their state")
        ->needs(inputs);
    sub.add_option("--seed", arguments_.seed, "Chooses the junk in unwritten memory, and any seeded inputs");
  }

  void add_simulator_commands() {
    CLI::App& run = add_command("run", "Run a source model, or a compiled one on the simulator", run_command);
    add_input_options(run);
    run.add_option("--output-dir", arguments_.output_dir, "Where out_<i>.npy go; \"output\" unless given");
    run.add_option("--labels", arguments_.labels, "A file with a class's name on each line, if the model packs none");
    add_list(run, "--tensor", arguments_.tensors, "Describe and write this tensor of a source model, by index or name");

    CLI::App& verify =
        add_command("verify", "Compare a compiled model with its source on the simulator", verify_command, "SOURCE");
    verify.add_option("COMPILED", arguments_.compiled_model, "What Telltale or Vela made of it")
        ->required()
        ->multi_option_policy(CLI::MultiOptionPolicy::Throw);
    add_input_options(verify);
    verify.add_option("--inferences", arguments_.inferences, "How many seeded inputs to run; 3 or more unless given")
        ->check(CLI::Range(1, 100000))
        ->excludes("--input");
    verify.add_option_function<double>(
        "--tolerance",
        [this](double tolerance) {
          if (!(tolerance >= 0)) throw CLI::ValidationError("--tolerance", "It must be 0 or more");
          arguments_.tolerance = tolerance;
        },
        "The largest difference that passes; 0 unless given");

    add_target_options(
        add_command("estimate", "Cycles and memory traffic of a compiled model", estimate_command, "COMPILED"));

    CLI::App& disassemble =
        add_command("disassemble", "List a compiled model's command streams", disassemble_command, "COMPILED");
    disassemble.add_option("--only", arguments_.listing, "One of the two listings")
        ->check(CLI::IsMember({"operations", "registers"}));
    CLI::Option* source = disassemble.add_option("--source", arguments_.source_model, "The model that was compiled");
    source->needs(disassemble
                      .add_option("--debug-db", arguments_.debug_database_path,
                                  "Its <stem>_debug.xml, to name each operation's source operators")
                      ->needs(source));
  }

  Arguments& arguments_;
  bool named_vela_;
  std::string cop_format_ = "COP1";
  bool separate_io_ = false;
  bool cpu_only_ = false;
  CLI::App app_{"Telltale: a compiler and inspector for Arm Ethos-U NPUs", "telltale-cli"};
};

}  // namespace

Arguments parse_arguments(std::string_view program, std::vector<std::string> words) {
  Arguments arguments;
  Parser parser(arguments, program == "vela");
  try {
    parser.parse(std::move(words));
  } catch (const CLI::Success& request) {
    parser.app().exit(request);
    arguments.command = nullptr;
  } catch (const CLI::ParseError& error) {
    arguments.command = nullptr;
    arguments.status = WrongUsage;
    arguments.usage_error =
        text("engine", "{mistake}. Run {program} --help for the commands and options.")(error.what(), program);
  }
  return arguments;
}

}  // namespace telltale::cli
