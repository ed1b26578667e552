#include "engine/diff/diff.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "app/cli/build.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/output.hpp"
#include "engine/base/figures.hpp"
#include "engine/export/report/constraint_report.hpp"
#include "engine/formats/escape.hpp"

namespace telltale::cli {
namespace {

using Json = nlohmann::ordered_json;
using enum LayerDiff::Change;

constexpr std::array changes{Same, Changed, Added, Removed, Merged};

Json fields_of(const DiffSide& side, const ModelAnalysis& model) {
  if (side.uid == OpId::None) return nullptr;
  const SourceLayer& layer = model.layer(side.uid);
  return {{"subgraph", layer.subgraph}, {"index", layer.index},          {"type", kernel_name_of(*layer.op)},
          {"name", layer.op.name()},    {"more_uids", side.more},        {"placement", name_of(side.placement)},
          {"seconds", side.seconds},    {"sram_bytes", side.sram_bytes}, {"flash_bytes", side.flash_bytes}};
}

Json fields_of(const ModelDiff& diff, const ModelAnalysis& a, const ModelAnalysis& b) {
  const auto uid_of = [](const DiffSide& side) { return side.uid == OpId::None ? Json() : Json(side.uid); };
  Json layers = Json::array();
  for (const LayerDiff& row : diff.layers) {
    layers.push_back({{"a", uid_of(row.a)},
                      {"b", uid_of(row.b)},
                      {"change", name_of(row.change).source},
                      {"what", row.what.str()},
                      {"a_layer", fields_of(row.a, a)},
                      {"b_layer", fields_of(row.b, b)}});
  }
  Json counts;
  for (const LayerDiff::Change change : changes) counts[name_of(change).source] = diff.count(change);
  return {{"a", diff.a ? figure_fields(*diff.a) : Json()},
          {"b", diff.b ? figure_fields(*diff.b) : Json()},
          {"counts", counts},
          {"layers", layers}};
}

std::string number_of(const DiffSide& side, const ModelAnalysis& model) {
  if (side.uid == OpId::None) return "";
  const SourceLayer& layer = model.layer(side.uid);
  return (layer.subgraph == 0 ? fmt::format("#{}", layer.index) : fmt::format("#{}:{}", layer.subgraph, layer.index)) +
         (side.more.empty() ? "" : fmt::format("+{}", side.more.size()));
}

std::string totals_text(const Summary& a, const Summary& b) {
  const auto row = [](std::string_view label, auto before, auto after, auto words) {
    const std::string share =
        before > 0 ? fmt::format("{:+.1f}%", 100 * (static_cast<double>(after) / static_cast<double>(before) - 1)) : "";
    return fmt::format("{:<8}{:>14}{:>14}{:>10}\n", label, words(before), words(after), share);
  };
  return fmt::format("{:<8}{:>14}{:>14}\n", "", "A", "B") +
         row("Time", a.total_seconds, b.total_seconds, format_seconds) +
         row("SRAM", a.whole_sram_bytes(), b.whole_sram_bytes(), format_bytes) +
         row("Flash", a.file.total(), b.file.total(), format_bytes);
}

std::string as_text(const ModelDiff& diff, const ModelAnalysis& a, const ModelAnalysis& b, bool all) {
  constexpr auto columns = "{:<8} {:>8} {:>8}  {:<24} {:>9} {:>9} {:>10} {:>10}  {}\n";
  std::string lines = escape_terminal("A: " + a.paths.front()) + '\n' + escape_terminal("B: " + b.paths.front()) + '\n';
  if (diff.a && diff.b) lines += totals_text(*diff.a, *diff.b);
  std::string counts;
  for (const LayerDiff::Change change : changes) {
    if (diff.count(change) > 0)
      counts += fmt::format("{}{} {}", counts.empty() ? "" : ", ", diff.count(change), name_of(change).source);
  }
  lines += fmt::format("Layers: {}. Times are estimates.\n", counts.empty() ? "none" : counts);
  std::string rows;
  for (const LayerDiff& row : diff.layers) {
    const bool equal_figures = row.a.seconds == row.b.seconds && row.a.sram_bytes == row.b.sram_bytes &&
                               row.a.flash_bytes == row.b.flash_bytes;
    if (!all && (row.change == Merged || (row.change == Same && equal_figures))) continue;
    const auto milliseconds = [](const DiffSide& side) {
      return side.uid == OpId::None ? "" : fmt::format("{:.3f}", side.seconds * 1000);
    };
    const auto kib_more = [](int64_t before, int64_t after) {
      return fmt::format("{:+.1f}", static_cast<double>(after - before) / 1024);
    };
    const bool by_a = row.b.uid == OpId::None || (row.a.uid != OpId::None && b.decoded_alone());
    rows += fmt::format(columns, name_of(row.change).source, number_of(row.a, a), number_of(row.b, b),
                        escape_terminal(kernel_name_of(*(by_a ? a.layer(row.a.uid) : b.layer(row.b.uid)).op)),
                        milliseconds(row.a), milliseconds(row.b), kib_more(row.a.sram_bytes, row.b.sram_bytes),
                        kib_more(row.a.flash_bytes, row.b.flash_bytes), escape_terminal(row.what.str()));
  }
  if (rows.empty()) return lines;
  return lines + '\n' + fmt::format(columns, "", "A", "B", "Operator", "A ms", "B ms", "SRAM KiB", "Flash KiB", "") +
         rows;
}

}  // namespace

ExitStatus diff_command(const Arguments& arguments) {
  const LoadedFiles first = loaded_alone(arguments.model, load_given(arguments), arguments.job);
  const ModelPtr other = *load_model(arguments.compiled_model);
  if (const Message arrays = describe_arrays(*other); !arrays.empty()) print_warnings({arrays});
  const LoadedFiles second = loaded_alone(arguments.compiled_model, other, arguments.job);
  CompileOptions options = arguments.options;
  const Accelerator* compiled_for = first.precompiled_for != nullptr ? first.precompiled_for : second.precompiled_for;
  if (compiled_for != nullptr && !arguments.accelerator_given) options.target.accelerator = compiled_for->name;
  // A target that does not exist is the user's mistake, and no difference between the files.
  resolve_target(options.target);
  const AnalysisPtr a = analyse_model(first, options, {}, arguments.job);
  const AnalysisPtr b = analyse_model(second, options, {}, arguments.job);
  for (const AnalysisPtr& model : {a, b}) {
    if (!model->compilation.error.empty())
      print_warnings({text("engine", "{file}: {cause}")(model->paths.front(), model->compilation.error)});
  }
  const ModelDiff diff = diff_models(*a, *b, arguments.job);
  arguments.json ? print_json(fields_of(diff, *a, *b)) : print(as_text(diff, *a, *b, arguments.all_layers));
  return Done;
}

}  // namespace telltale::cli
