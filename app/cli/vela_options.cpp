#include "app/cli/vela_options.hpp"

#include <algorithm>

#include <CLI/CLI.hpp>

#include "app/cli/commands.hpp"

namespace telltale::cli {
namespace {

constexpr const char* shown_group = "Vela's reports and listings";
/// An option without a group is left out of the help.
constexpr const char* hidden_group = "";

void add_reports(CLI::App& compile, Arguments& arguments) {
  const auto add_verbose = [&](const std::string& topic, const char* description) {
    compile
        .add_flag_callback(
            "--verbose-" + topic, [&arguments, topic] { arguments.verbose.insert(topic); }, description)
        ->group(shown_group);
  };
  compile.add_flag("--enable-debug-db", arguments.debug_database, "Add <stem>_debug.xml")->group(shown_group);
  compile.add_flag("--trace", arguments.trace, "Add <stem>_trace.json, the estimated timeline for Perfetto")
      ->group(shown_group);
  compile.add_flag("--show-cpu-operations", arguments.show_cpu_operations, "List the operators in the summary")
      ->group(shown_group);
  add_verbose("performance", "Print each layer's figures, and add <stem>_per-layer.csv");
  add_verbose("cycle-estimate", "Add cycles and time to the summary");
  add_verbose("weights", "Add the size of the weights to the summary");
  add_verbose("config", "Print the system configuration and the memory mode");
  add_verbose("graph", "Print the graph before and after the passes");
  add_verbose("quantization", "Print each tensor's scale and zero point");
  add_verbose("schedule", "Print the cascades");
  add_verbose("allocation", "Print each tensor's address and life");
  add_verbose("high-level-command-stream", "Print the NPU's operations");
  add_verbose("register-command-stream", "Print the NPU's registers");
  add_verbose("all", "All of the above that start with --verbose");
}

void add_listings(CLI::App& compile, Arguments& arguments) {
  compile.add_flag("--supported-ops-report")
      ->description("Write SUPPORTED_OPS.md to the current folder, and do nothing else")
      ->group(shown_group);
  compile.add_flag("--list-config-files")->description("List the built-in .ini files")->group(shown_group);
  compile.add_option("--list-configs", arguments.config_to_list, "List the sections of an .ini file")
      ->group(shown_group);
}

void add_options_without_effect(CLI::App& compile, Arguments& arguments) {
  const auto deprecated = [&arguments](CLI::Option* option) {
    const std::string name = option->get_name();
    option->group(hidden_group)->each([&arguments, name](const std::string&) {
      arguments.warnings.push_back(text("engine", "Option {name} is deprecated, and has no effect.")(name));
    });
  };
  for (const char* name : {"--disable-chaining", "--disable-fwd", "--disable-cascading", "--disable-buffering",
                           "--disable-ifm-reuse", "--debug-force-regor", "--debug-force-legacy-core", "--timing",
                           "--show-subgraph-io-summary", "--verbose-packing", "--verbose-tensor-purpose",
                           "--verbose-operators", "--verbose-progress", "--api-version"}) {
    deprecated(compile.add_flag(name));
  }
  deprecated(compile.add_option("--max-block-dependency")->check(CLI::Range(0, 3)));
  for (const char* name : {"--recursion-limit", "--hillclimb-max-iterations"})
    deprecated(compile.add_option(name)->check(CLI::Number));
  for (const char* name : {"--force-symmetric-int-weights", "--verbose-tensor-format"})
    compile.add_flag(name)->group(hidden_group);

  const auto note_if = [&arguments](bool unusual, Text warning) {
    if (unusual) arguments.warnings.emplace_back(warning);
  };
  compile
      .add_option_function<std::string>(
          "--tensor-allocator",
          [note_if](const std::string& name) {
            note_if(
                name != "HillClimb",
                text("engine", "--tensor-allocator has no effect: Telltale has one allocator, which reuses memory."));
          })
      ->check(CLI::IsMember({"HillClimb", "Greedy", "LinearAlloc"}))
      ->group(hidden_group);
  compile
      .add_option_function<double>(
          "--experimental-softmax-int16-neg-exp-range",
          [note_if](double range) {
            note_if(range != 10,
                    text("engine",
                         "--experimental-softmax-int16-neg-exp-range has no effect: the range stays TFLite's, 10."));
          })
      ->check(CLI::PositiveNumber)
      ->check(CLI::Range(0.0, 65535.0))
      ->group(hidden_group);
}

}  // namespace

void add_vela_options(CLI::App& compile, Arguments& arguments) {
  compile
      .add_option("--output-format", arguments.output_format,
                  "raw writes <stem>_vela.npz, for use without TFLite Micro")
      ->check(CLI::IsMember({"tflite", "raw"}));
  add_reports(compile, arguments);
  add_listings(compile, arguments);
  add_options_without_effect(compile, arguments);
}

std::optional<Command> vela_listing_asked_for(const CLI::App& compile) {
  if (compile.count("--supported-ops-report") > 0) return supported_operators_command;
  if (compile.count("--list-config-files") > 0) return list_config_files_command;
  if (compile.count("--list-configs") > 0) return list_configs_command;
  if (compile.count("--api-version") > 0) return vela_version_command;
  return std::nullopt;
}

void complete_option_names(const CLI::App& command, std::vector<std::string>& words) {
  // Scripts may hold any abbreviation that a release took, so an option that came later must not make it ambiguous.
  static constexpr std::array recent{"--approximate",  "--arena-size",  "--board",   "--cpu-clock",
                                     "--cpu-core",     "--cpu-kernels", "--fail-on", "--flash-size",
                                     "--live-weights", "--time-limit",  "--fit",     "--normalise",
                                     "--normalize",    "--sample-rate", "--array",   "--separate-persistent-region"};
  const auto is_recent = [](const std::string& name) {
    const auto names_it = [&](const edit::EditOption& option) { return name.substr(2) == option.name; };
    return std::ranges::count(recent, name) > 0 || std::ranges::any_of(edit::edit_options(), names_it);
  };
  for (std::string& word : words) {
    if (word == "--") return;
    const std::string given = word.substr(0, word.find('='));
    if (!given.starts_with("--") || command.get_option_no_throw(given) != nullptr) continue;
    std::vector<std::string> matches;
    for (const CLI::Option* option : command.get_options()) {
      for (const std::string& name : option->get_lnames()) {
        if (name.starts_with(given.substr(2))) matches.push_back("--" + name);
      }
    }
    if (!std::ranges::all_of(matches, is_recent)) std::erase_if(matches, is_recent);
    if (matches.size() > 1) throw CLI::ValidationError(given + " could be " + CLI::detail::join(matches, " or "));
    if (matches.size() == 1) word.replace(0, given.size(), matches.front());
  }
}

}  // namespace telltale::cli
