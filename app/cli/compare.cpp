#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "app/cli/commands.hpp"
#include "app/cli/output.hpp"
#include "engine/analysis/comparison.hpp"
#include "engine/base/figures.hpp"
#include "engine/compile/compile_cache.hpp"
#include "engine/export/report/constraint_report.hpp"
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

std::string line_of(const ComparisonRow& row, const Verdict& verdict) {
  const Target& target = row.target;
  if (!row.headline->summary)
    return fmt::format("{:<15} {}\n", target.accelerator->title, escape_terminal(row.headline->error.str()));
  const Summary& summary = *row.headline->summary;
  return fmt::format("{:<15} {:>9.3f} {:>11} {:>11}{} {:>11} {:>11} {:>6}  {:<23}  {:.0f} MHz, {}\n",
                     target.accelerator->title, summary.seconds * 1000, summary.cycles,
                     format_bytes(summary.sram_bytes), summary.fits() ? ' ' : '!', format_bytes(summary.flash_bytes),
                     format_bytes(summary.dram_bytes), row.headline->counts.cpu, verdict.title.str(),
                     target.system.clock_hz / 1e6, escape_terminal(target.system.name + ", " + target.mode.name));
}

Json fields_of(const ComparisonRow& row, const Verdict& verdict) {
  Json fields = row.headline->summary
                    ? summary_fields(row.target, *row.headline->summary)
                    : Json{{"accelerator", row.target.accelerator->name}, {"error", row.headline->error.str()}};
  fields.update(verdict_fields(verdict, row.headline->counts));
  return fields;
}

void print_accelerators(const ModelPtr& model, const Arguments& arguments) {
  std::vector<ComparisonRow> rows = plan_comparison(arguments.options);
  CompileCache cache;
  parallel_for(arguments.job, rows.size(), [&](size_t index) {
    rows[index].headline = headline_of(compile(model, rows[index].options, {.threads = 1}, &cache));
  });
  if (std::ranges::none_of(rows, [](const ComparisonRow& row) { return row.headline->error.empty(); }))
    throw Error(rows.at(0).headline->error);
  Json entries = Json::array();
  std::string lines = fmt::format("{:<15} {:>9} {:>11} {:>11}  {:>11} {:>11} {:>6}  {:<23}  Assuming\n", "Accelerator",
                                  "ms", "NPU cycles", "SRAM", "Flash", "DRAM", "On CPU", "Verdict");
  for (const ComparisonRow& row : rows) {
    const Verdict verdict = verdict_of(*row.headline, arguments.advice);
    entries.push_back(fields_of(row, verdict));
    lines += line_of(row, verdict);
  }
  arguments.json
      ? print_json({{"accelerators", entries}})
      : print(lines + "Times are estimates, and leave out the CPU's operators. A ! marks SRAM above the limit.\n");
}

}  // namespace

ExitStatus compare_command(const Arguments& arguments) {
  const ModelPtr model = *load_model(arguments.model);
  arguments.accelerator_given ? print_curve(model, arguments) : print_accelerators(model, arguments);
  return Done;
}

}  // namespace telltale::cli
