#include "engine/compile/target_options.hpp"

#include "engine/base/error.hpp"
#include "engine/target/configuration.hpp"

namespace telltale {
namespace {

using Values = std::vector<std::string>;

template <std::string TargetChoice::* Field>
TargetOption name_option(const char* name, Text help, Values choices = {}) {
  return {name,
          "name",
          help,
          [](const std::string& value, CompileOptions& options) { options.target.*Field = value; },
          [](const CompileOptions& options) { return Values{options.target.*Field}; },
          std::move(choices)};
}

template <bool CompileOptions::* Field>
TargetOption switch_option(const char* name, Text help) {
  return {name, nullptr, help, [](const std::string& /*value*/, CompileOptions& options) { options.*Field = true; },
          [](const CompileOptions& options) { return options.*Field ? Values{"on"} : Values(); }};
}

Values accelerator_names() {
  Values names;
  for (const Accelerator& accelerator : accelerators()) names.emplace_back(accelerator.name);
  return names;
}

void read_limit(const std::string& value, CompileOptions& options) {
  options.target.arena_cache_size = parse_byte_size(value);
  if (!options.target.arena_cache_size)
    throw Error(text("engine", "{value} is not a size such as 393216, 384K or 2M")(value));
}

Values write_limit(const CompileOptions& options) {
  return options.target.arena_cache_size ? Values{std::to_string(*options.target.arena_cache_size)} : Values();
}

}  // namespace

std::span<const TargetOption> target_options() {
  static const std::vector<TargetOption> all{
      name_option<&TargetChoice::accelerator>("accelerator-config", text("engine", "The NPU, such as ethos-u55-128."),
                                              accelerator_names()),
      {.name = "config",
       .value_name = "file",
       .help = text("engine", "An .ini file of systems and memory modes. May be repeated."),
       .read = [](const std::string& file, CompileOptions& options) { options.target.config_files.push_back(file); },
       .write = [](const CompileOptions& options) { return options.target.config_files; },
       .repeats = true},
      name_option<&TargetChoice::system>("system-config", text("engine", "A System_Config section.")),
      name_option<&TargetChoice::memory_mode>("memory-mode", text("engine", "A Memory_Mode section.")),
      {"arena-cache-size", "size", text("engine", "The SRAM limit, in bytes or as 384K."), read_limit, write_limit},
      {"optimise",
       "goal",
       text("engine", "The fastest schedule within the limit, or the least SRAM."),
       [](const std::string& goal, CompileOptions& options) {
         options.goal = goal == "Size" ? Goal::Size : Goal::Performance;
       },
       [](const CompileOptions& options) { return Values{options.goal == Goal::Size ? "Size" : ""}; },
       {"Performance", "Size"}},
      switch_option<&CompileOptions::approximate>(
          "approximate", text("engine", "Also allow lowerings that are not exact, and report their largest errors.")),
      switch_option<&CompileOptions::live_weights>(
          "live-weights",
          text("engine",
               "Let the U55 and U65 write an operand into a weight stream. No hardware is known to have run that."))};
  return all;
}

}  // namespace telltale
