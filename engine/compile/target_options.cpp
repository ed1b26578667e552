#include "engine/compile/target_options.hpp"

#include <fmt/core.h>

#include "engine/base/error.hpp"
#include "engine/target/board.hpp"
#include "engine/target/choices.hpp"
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

Values core_names() {
  Values names;
  for (const CpuCore& core : cpu_cores()) names.emplace_back(core.name);
  return names;
}

template <std::optional<int64_t> TargetChoice::* Field>
TargetOption size_option(const char* name, Text help) {
  return {name, "size", help,
          [](const std::string& value, CompileOptions& options) {
            if (!(options.target.*Field = parse_byte_size(value)))
              throw Error(text("engine", "{value} is not a size such as 393216, 384K or 2M")(value));
          },
          [](const CompileOptions& options) {
            return options.target.*Field ? Values{std::to_string(*(options.target.*Field))} : Values();
          }};
}

Values write_cpu_clock(const CompileOptions& options) {
  return options.target.cpu_clock_hz ? Values{fmt::format("{}", *options.target.cpu_clock_hz / 1e6)} : Values();
}

Values write_kernels(const CompileOptions& options) {
  const std::optional<bool> reference = options.target.reference_kernels;
  return reference ? Values{*reference ? "reference" : "cmsis-nn"} : Values();
}

}  // namespace

std::span<const TargetOption> target_options() {
  static const std::vector<TargetOption> all{
      // It comes first, so that the others override it.
      {"board", "name", text("engine", "A board's NPU, memories, CPU and limits, by name or from its .ini file."),
       [](const std::string& name, CompileOptions& options) { options.target = find_board(name).choice(); },
       [](const CompileOptions& options) { return Values{options.target.board}; }},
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
      size_option<&TargetChoice::arena_cache_size>("arena-cache-size",
                                                   text("engine", "The SRAM limit, in bytes or as 384K.")),
      size_option<&TargetChoice::arena_size>(
          "arena-size", text("engine", "The limit for the whole tensor arena, including the runtime's overhead.")),
      name_option<&TargetChoice::cpu_core>(
          "cpu-core", text("engine", "The CPU that runs operators the NPU does not support; cortex-m55 unless given."),
          core_names()),
      {"cpu-clock", "MHz", text("engine", "The CPU's clock; the board's or else the NPU's unless given."),
       [](const std::string& value, CompileOptions& options) { options.target.cpu_clock_hz = cpu_clock_from(value); },
       write_cpu_clock},
      {"cpu-kernels",
       "kernels",
       text("engine", "What TFLite Micro is built with; cmsis-nn unless given."),
       [](const std::string& kernels, CompileOptions& options) {
         options.target.reference_kernels = kernels == "reference";
       },
       write_kernels,
       {"cmsis-nn", "reference"}},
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
