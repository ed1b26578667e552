#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "app/cli/commands.hpp"
#include "app/cli/output.hpp"
#include "engine/base/figures.hpp"
#include "engine/compile/compile_cache.hpp"
#include "engine/formats/escape.hpp"

namespace telltale::cli {
namespace {

using Json = nlohmann::ordered_json;

void print_curve(const ModelPtr& model, const Arguments& arguments) {
  const std::vector<CurvePoint> curve = *sram_curve(model, arguments.options, arguments.job);
  const Target target = resolve_target(arguments.options.target);
  print_warnings(target.warnings);
  Json points = Json::array();
  std::string lines = fmt::format("{:>12}  {:>12}  {:>12}  {:>10}\n", "SRAM", "Bytes", "NPU cycles", "ms");
  for (const CurvePoint& point : curve) {
    const double seconds = static_cast<double>(point.cycles) / target.system.clock_hz;
    points.push_back({{"sram_bytes", point.sram_bytes}, {"cycles", point.cycles}, {"seconds", seconds}});
    lines += fmt::format("{:>12}  {:>12}  {:>12}  {:>10.3f}\n", format_bytes(point.sram_bytes), point.sram_bytes,
                         point.cycles, seconds * 1000);
  }
  arguments.json ? print_json({{"accelerator", target.accelerator->name}, {"curve", points}})
                 : print(lines + "Times are estimates, and leave out the CPU's operators.\n");
}

std::string row_of(const Target& target, const Summary& summary) {
  int on_cpu = 0;
  for (const auto& entry : summary.cpu_ops) on_cpu += entry.second;
  return fmt::format("{:<15} {:>9.3f} {:>11} {:>11}{} {:>11} {:>11} {:>6}  {:.0f} MHz, {}\n", target.accelerator->title,
                     summary.seconds * 1000, summary.cycles, format_bytes(summary.sram_bytes),
                     summary.fits() ? ' ' : '!', format_bytes(summary.flash_bytes), format_bytes(summary.dram_bytes),
                     on_cpu, target.system.clock_hz / 1e6,
                     escape_terminal(target.system.name + ", " + target.mode.name));
}

void print_accelerators(const ModelPtr& model, const Arguments& arguments) {
  const std::span<const Accelerator> all = accelerators();
  std::vector<Json> entries(all.size());
  std::vector<std::string> rows(all.size());
  std::vector<Message> errors(all.size());
  CompileCache cache;
  parallel_for(arguments.job, all.size(), [&](size_t index) {
    CompileOptions options = arguments.options;
    options.target.accelerator = all[index].name;
    const Compilation result = compile(model, options, {.threads = 1}, &cache);
    errors[index] = result.error;
    entries[index] = result.compiled ? summary_fields(result.analysis->target, result.compiled->summary)
                                     : Json{{"accelerator", all[index].name}, {"error", result.error.str()}};
    rows[index] = result.compiled ? row_of(result.analysis->target, result.compiled->summary)
                                  : fmt::format("{:<15} {}\n", all[index].title, escape_terminal(result.error.str()));
  });
  if (std::ranges::none_of(errors, &Message::empty)) throw Error(errors.front());
  if (arguments.json) return print_json({{"accelerators", entries}});
  print(fmt::format("{:<15} {:>9} {:>11} {:>11}  {:>11} {:>11} {:>6}  Assuming\n", "Accelerator", "ms", "NPU cycles",
                    "SRAM", "Flash", "DRAM", "On CPU"));
  for (const std::string& row : rows) print(row);
  print("Times are estimates, and leave out the CPU's operators. A ! marks SRAM above the limit.\n");
}

}  // namespace

ExitStatus compare_command(const Arguments& arguments) {
  const ModelPtr model = *load_model(arguments.model);
  arguments.accelerator_given ? print_curve(model, arguments) : print_accelerators(model, arguments);
  return Done;
}

}  // namespace telltale::cli
