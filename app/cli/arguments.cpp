#include "app/cli/arguments.hpp"

#include <algorithm>
#include <map>

#include <CLI/CLI.hpp>

#include "app/cli/commands.hpp"
#include "engine/base/version.hpp"
#include "engine/formats/tflite/reader.hpp"
#include "engine/target/configuration.hpp"

namespace telltale::cli {
namespace {

class Parser {
 public:
  explicit Parser(Arguments& arguments) : arguments_(arguments) {
    app_.set_version_flag("--version", std::string(version()));
    app_.footer(
        "Without a command, MODEL is compiled. \"COMMAND --help\" lists that command's options.\n"
        "Exit status: 0 done, 1 bad input or a failed compile, 2 wrong usage, 3 a limit is not met or results differ.");
    app_.option_defaults()->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
    add_compiler_commands();
    add_simulator_commands();
  }

  void parse(std::vector<std::string> words) {
    const auto is_command = [&](const std::string& word) {
      return !app_.get_subcommands([&](const CLI::App* command) { return command->check_name(word); }).empty();
    };
    const auto has = [&](std::string_view word) { return std::ranges::find(words, word) != words.end(); };
    arguments_.json = has("--json");
    if (has("--supported-ops-report")) {
      arguments_.command = supported_operators_command;
      return;
    }
    if (words.empty()) throw CLI::RequiredError("A model or a command");
    if (words.front() == "--json" && words.size() > 1 && is_command(words[1])) std::swap(words[0], words[1]);
    const bool asks_for_help = words.front() == "--help" || words.front() == "-h";
    if (!is_command(words.front()) && !asks_for_help && !has("--version")) words.insert(words.begin(), "compile");
    std::ranges::reverse(words);
    app_.parse(words);
  }

  const CLI::App& app() const { return app_; }

 private:
  CLI::App& add_command(const char* name, const char* description, Command command, const char* operand = "MODEL") {
    CLI::App& sub = *app_.add_subcommand(name, description);
    sub.callback([this, command] { arguments_.command = command; });
    sub.add_option(operand, arguments_.model, "A .tflite file")
        ->required()
        ->multi_option_policy(CLI::MultiOptionPolicy::Throw);
    sub.add_flag("--json", arguments_.json, "Print one JSON object and nothing else");
    sub.add_option("--threads", arguments_.job.threads, "How many cores to use; results do not depend on it")
        ->check(CLI::Range(1, 256));
    return sub;
  }

  /// Each use of the option adds a value.
  template <typename Value>
  static CLI::Option* add_list(CLI::App& sub, const char* name, std::vector<Value>& values, const char* description) {
    return sub.add_option(name, values, description)
        ->allow_extra_args(false)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
  }

  void add_target_options(CLI::App& sub) {
    TargetChoice& target = arguments_.options.target;
    std::vector<std::string> names;
    for (const Accelerator& accelerator : accelerators()) names.emplace_back(accelerator.name);
    sub.add_option("--accelerator-config", target.accelerator, "The NPU; ethos-u55-256 unless given")
        ->check(CLI::IsMember(names))
        ->each([this](const std::string&) { arguments_.accelerator_given = true; });
    add_list(sub, "--config", target.config_files, "An .ini file of systems and memory modes, or Arm/vela.ini");
    sub.add_option("--system-config", target.system, "The name of a System_Config section");
    sub.add_option("--memory-mode", target.memory_mode, "The name of a Memory_Mode section");
    sub.add_option_function<std::string>(
           "--optimise",
           [this](const std::string& goal) {
             arguments_.options.goal = goal == "Size" ? Goal::Size : Goal::Performance;
           },
           "The fastest schedule within the limit, or the least SRAM")
        ->check(CLI::IsMember({"Performance", "Size"}));
    sub.add_option_function<std::string>(
        "--arena-cache-size",
        [&target](const std::string& size) {
          target.arena_cache_size = parse_byte_size(size);
          if (!target.arena_cache_size)
            throw CLI::ValidationError("--arena-cache-size", size + " is not a size such as 393216, 384K or 2M");
        },
        "The SRAM limit, such as 393216, 384K or 2M");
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
  }

  void add_compiler_commands() {
    CLI::App& compile = add_command("compile", "Compile a model to <output dir>/<stem>_vela.tflite", compile_command);
    add_compile_options(compile);
    compile.add_option("--output-dir", arguments_.output_dir, "Made if it is missing; \"output\" unless given");
    compile.add_flag("--allow-overflow", arguments_.allow_overflow,
                     "Write the model even if it needs more SRAM than the limit");
    compile.add_flag("--verify", arguments_.verify_result, "Prove the result on the simulator before writing it");
    compile.add_flag("--supported-ops-report")
        ->description("Write SUPPORTED_OPS.md to the current folder, and do nothing else");

    CLI::App& check = add_command("check", "Say where each operator runs, and why", check_command);
    add_compile_options(check);
    static const std::map<std::string, ReportFormat> formats{{"text", ReportFormat::Text},
                                                             {"json", ReportFormat::Json},
                                                             {"markdown", ReportFormat::Markdown},
                                                             {"csv", ReportFormat::Csv},
                                                             {"html", ReportFormat::Html}};
    check
        .add_option_function<std::string>(
            "--format", [this](const std::string& name) { arguments_.format = formats.at(name); },
            "The report's format")
        ->check(CLI::IsMember(formats));

    CLI::App& passes = add_command("passes", "Show what each pass changed, or the graph after one", passes_command);
    add_compile_options(passes);
    passes.add_option("--after", arguments_.after_pass,
                      "Print the graph as this pass left it; \"source\" for the graph as read");
    passes.add_flag("--dot", arguments_.dot,
                    "Print the graph for Graphviz; after the last pass unless --after is given");

    add_compile_options(add_command(
        "compare", "All accelerators side by side; with --accelerator-config, its SRAM against time", compare_command));
  }

  void add_input_options(CLI::App& sub) {
    CLI::Option* inputs =
        add_list(sub, "--input", arguments_.inputs, "An .npy file; once for each of the model's inputs");
    sub.add_flag("--steps", arguments_.steps, "The files' first axis counts inferences, which keep their state")
        ->needs(inputs);
    sub.add_option("--seed", arguments_.seed, "Chooses the junk in unwritten memory, and any seeded inputs");
  }

  void add_simulator_commands() {
    CLI::App& run = add_command("run", "Run a source model, or a compiled one on the simulator", run_command);
    add_input_options(run);
    run.add_option("--output-dir", arguments_.output_dir, "Where out_<i>.npy go; \"output\" unless given");

    CLI::App& verify =
        add_command("verify", "Compare a compiled model with its source on the simulator", verify_command, "SOURCE");
    verify.add_option("COMPILED", arguments_.compiled_model, "What Telltale or Vela made of it")
        ->required()
        ->multi_option_policy(CLI::MultiOptionPolicy::Throw);
    add_input_options(verify);
    verify.add_option("--inferences", arguments_.inferences, "How many seeded inputs to run; 3 unless given")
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

    add_command("disassemble", "List a compiled model's command streams", disassemble_command, "COMPILED")
        .add_option("--only", arguments_.listing, "One of the two listings")
        ->check(CLI::IsMember({"operations", "registers"}));
  }

  Arguments& arguments_;
  CLI::App app_{"Telltale: a compiler and inspector for Arm Ethos-U NPUs", "telltale-cli"};
};

}  // namespace

Arguments parse_arguments(std::vector<std::string> words) {
  Arguments arguments;
  Parser parser(arguments);
  try {
    parser.parse(std::move(words));
  } catch (const CLI::Success& request) {
    parser.app().exit(request);
    arguments.command = nullptr;
  } catch (const CLI::ParseError& error) {
    arguments.command = nullptr;
    arguments.status = WrongUsage;
    arguments.usage_error =
        text("engine", "{mistake}. Run telltale-cli --help for the commands and options.")(error.what());
  }
  return arguments;
}

}  // namespace telltale::cli
