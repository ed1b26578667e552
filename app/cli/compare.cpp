#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "app/cli/build.hpp"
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

constexpr auto row_format = "{:<{}} {:>9} {:>9} {:>11} {:>11}{} {:>11} {:>11} {:>6}  {:<28}  {}\n";

std::string name_of(const ComparisonRow& row, bool by_board) {
  return escape_terminal(by_board ? row.options.target.board : std::string(row.target.accelerator->title));
}

std::string line_of(const ComparisonRow& row, const std::string& name, size_t width, const Verdict& verdict) {
  const Target& target = row.target;
  if (!row.headline->summary)
    return fmt::format("{:<{}} {}\n", name, width, escape_terminal(row.headline->error.str()));
  const Summary& summary = *row.headline->summary;
  const auto milliseconds = [](double seconds) { return fmt::format("{:.3f}", seconds * 1000); };
  return fmt::format(
      row_format, name, width, milliseconds(summary.total_seconds),
      summary.counts_cpu_time() ? milliseconds(summary.cpu_seconds) : "unknown", summary.cycles,
      format_bytes(summary.whole_sram_bytes()), summary.fits() ? ' ' : '!', format_bytes(summary.file.total()),
      format_bytes(summary.arena_in_sram ? 0 : summary.arena.total_bytes), row.headline->counts.cpu,
      verdict.title.str(),
      fmt::format("{:.0f} MHz, {}, {}", target.system.clock_hz / 1e6,
                  escape_terminal(target.system.name + ", " + target.mode.name), target.cpu.core->title));
}

Json fields_of(const ComparisonRow& row, const Verdict& verdict) {
  Json fields = row.headline->summary
                    ? summary_fields(row.target, *row.headline->summary)
                    : Json{{"accelerator", row.target.accelerator->name}, {"error", row.headline->error.str()}};
  if (!row.options.target.board.empty()) fields["board"] = row.options.target.board;
  fields.update(verdict_fields(verdict, row.headline->counts));
  return fields;
}

void print_rows(const ModelPtr& model, const Arguments& arguments) {
  std::vector<ComparisonRow> rows = (arguments.by_board ? plan_board_comparison : plan_comparison)(arguments.options);
  CompileCache cache;
  parallel_for(arguments.job, rows.size(), [&](size_t index) {
    rows[index].headline = headline_of(compile(model, rows[index].options, {.threads = 1}, &cache));
  });
  if (std::ranges::none_of(rows, [](const ComparisonRow& row) { return row.headline->error.empty(); }))
    throw Error(rows.at(0).headline->error);
  Json entries = Json::array();
  size_t width = 0;
  for (const ComparisonRow& row : rows) width = std::max(width, name_of(row, arguments.by_board).size());
  std::string lines = fmt::format(row_format, arguments.by_board ? "Board" : "Accelerator", width, "Total ms", "CPU ms",
                                  "NPU cycles", "SRAM", ' ', "Flash", "DRAM", "On CPU", "Verdict", "Assuming");
  for (const ComparisonRow& row : rows) {
    const Verdict verdict = verdict_of(*row.headline, arguments.advice);
    entries.push_back(fields_of(row, verdict));
    lines += line_of(row, name_of(row, arguments.by_board), width, verdict);
  }
  arguments.json
      ? print_json({{arguments.by_board ? "boards" : "accelerators", entries}})
      : print(
            lines +
            "Times are estimates, and the CPU's is within a factor of 2 at best. A ! marks memory above the limit.\n");
}

}  // namespace

ExitStatus compare_command(const Arguments& arguments) {
  const ModelPtr model = load_edited(arguments);
  arguments.accelerator_given && !arguments.by_board ? print_curve(model, arguments) : print_rows(model, arguments);
  return Done;
}

}  // namespace telltale::cli
