#include <map>

#include <fmt/core.h>

#include "engine/analysis/figure_words.hpp"
#include "engine/analysis/model_analysis.hpp"
#include "engine/export/report/graph_drawing.hpp"
#include "engine/export/report/report_content.hpp"
#include "engine/formats/escape.hpp"

namespace telltale {
namespace {

constexpr std::string_view style = R"(
:root { color-scheme: light dark; font: 15px/1.4 system-ui, sans-serif; --paper: #FFF; --ink: #1A1D21; --line: #8A8F9855 }
.npu { --fill: #0072B2; --on: #FFF } .cpu, .warning { --fill: #E69F00; --on: #1A1D21 }
.folded, .note { --fill: #8A8F98; --on: #1A1D21 } .blocker { --fill: #8C1D18; --on: #FFF }
.end { --fill: var(--paper); --on: var(--ink) }
.use0 { --fill: #009E73 } .use1 { --fill: #0072B2 } .use2 { --fill: #56B4E9 } .use3 { --fill: #E69F00 }
.use4 { --fill: #CC79A7 } .use5 { --fill: #8A8F98 }
@media (prefers-color-scheme: dark) {
  :root { --paper: #1B1E23; --ink: #E8EAED } .npu { --fill: #56B4E9; --on: #1A1D21 } .cpu, .warning { --fill: #F5C242 }
  .folded, .note { --fill: #6B7079; --on: #FFF } .blocker { --fill: #FF6B5E; --on: #1A1D21 }
}
body { margin: 0; background: var(--paper); color: var(--ink) } a { color: inherit }
main { display: grid; grid-template-columns: minmax(0, 1fr) minmax(20em, 30%) }
section { padding: 1em 2em 3em }
aside { position: sticky; top: 0; box-sizing: border-box; height: 100vh; padding: 1em; overflow: auto;
        border-left: 1px solid var(--line); scroll-padding: 30vh 4em }
h1 { font-size: 1.5em; margin: .3em 0 } h2 { font-size: 1.15em; margin: 1.6em 0 .5em } aside h2 { margin: .6em .5em }
h1, p, td { overflow-wrap: anywhere } p { margin: .3em 0 } .quiet, code { font-size: .87em; opacity: .8 }
.badge { padding: .05em .5em; background: var(--fill); color: var(--on); font-size: .87em; white-space: nowrap }
.badge.npu { border-radius: .6em } .key { display: inline-block; width: .8em; height: .8em; margin: 0 .3em 0 .6em; background: var(--fill) }
article { margin: .9em 0; padding: 0 .8em; border-left: 4px solid var(--fill) } summary { cursor: pointer; font-size: .87em }
table { border-collapse: collapse; width: 100% } tr { border-bottom: 1px solid var(--line); scroll-margin: 30vh }
tr:target, article:target { background: #56B4E944 }
th, td { padding: .25em .6em; text-align: left; vertical-align: baseline } th, td:not(.words) { white-space: nowrap }
.figure { text-align: right; font-variant-numeric: tabular-nums } .wide { width: 50% } .bar { height: .75em; background: var(--fill) }
svg { display: block } rect { fill: var(--fill) } text { font-size: 12px }
.chart { max-width: 70em; margin-top: 1em } .chart text { fill: var(--ink) } line { stroke: var(--line) }
.chart rect[class^=use] { stroke: var(--paper); stroke-width: .3 }
.graph path { fill: none; stroke: var(--ink); opacity: .55 } .graph rect { stroke: var(--ink) }
.graph .cpu rect { stroke-width: 2.5 } .graph .folded rect { stroke-dasharray: 4 3 } .graph :target rect { stroke: #D55E00; stroke-width: 5 }
.graph text { fill: var(--on); text-anchor: middle } text.small { font-size: 10.5px }
@media (max-width: 60em) { main { display: block } aside { position: static } }
@media print { main { display: block } aside { position: static; height: auto } }
)";

std::string operator_links(const ReportContent& content, const std::vector<OpId>& operators) {
  constexpr size_t most_linked = 40;
  std::string links;
  for (size_t index = 0; index < std::min(operators.size(), most_linked); ++index) {
    const OperatorResult& result = content.analysis.result_of(operators[index]);
    links += fmt::format(" <a href=\"#n{}\">#{}</a>", static_cast<int>(result.uid), number_of(result));
  }
  return links.empty() ? links
                       : fmt::format("<p><b>Operators:</b>{}{}</p>", links, operators.size() > most_linked ? " …" : "");
}

std::string finding_article(const ReportContent& content, const Finding& finding) {
  std::string details;
  for (const auto& [label, words] : content.lines_of(finding))
    details += fmt::format("<p><b>{}:</b> {}</p>", label, escape_html(words));
  return fmt::format(
      "<article class=\"{0}\"><p><span class=\"badge\">{0}</span> <b>{1}</b></p><p>{2}</p>"
      "<details><summary>Details</summary>{3}{4}<p><code>{5}</code></p></details></article>\n",
      name_of(finding.severity).source, escape_html(finding.title.str()), escape_html(finding.remedy.str()), details,
      operator_links(content, finding.operators), finding.id);
}

std::string findings_section(const ReportContent& content) {
  const std::span<const Finding> findings = content.details.findings;
  if (findings.empty()) return "";
  std::string section = "<h2>Findings</h2>\n";
  for (const Finding& finding : findings.first(content.unfolded())) section += finding_article(content, finding);
  if (findings.size() == content.unfolded()) return section;
  section += fmt::format("<details class=\"more\"><summary>{} more</summary>\n", findings.size() - content.unfolded());
  for (const Finding& finding : findings.subspan(content.unfolded())) section += finding_article(content, finding);
  return section + "</details>\n";
}

/// Each remedy once, for all the operators that it applies to, unless a finding has given it.
std::string remedies_section(const ReportContent& content) {
  std::map<std::string, std::vector<OpId>> by_remedy;
  for (const OperatorResult& result : content.analysis.operators) {
    for (const Reason& reason : result.reasons) {
      std::vector<OpId>& operators = by_remedy[reason.remedy.str()];
      if (operators.empty() || operators.back() != result.uid) operators.push_back(result.uid);
    }
  }
  for (const Finding& finding : content.details.findings) {
    by_remedy.erase(finding.remedy.str());
    if (!finding.id.starts_with("model.float")) continue;
    // Such a finding knows better than each operator's own rule what the whole model needs.
    std::erase_if(by_remedy, [&](const auto& entry) { return std::ranges::includes(finding.operators, entry.second); });
  }
  std::string section;
  for (const auto& [remedy, operators] : by_remedy)
    section += fmt::format("<article class=\"cpu\"><p>{}</p>{}</article>\n", escape_html(remedy),
                           operator_links(content, operators));
  return section.empty() ? section : "<h2>To move operators to the NPU</h2>\n" + section;
}

std::string cost_cells(const ModelAnalysis& model, OpId uid) {
  const SourceLayer& layer = model.layer(uid);
  if (layer.cost.seconds == 0) return "<td></td><td></td><td></td>";
  return fmt::format(R"(<td class="figure">{:.3f}</td><td class="figure">{:.1f}</td><td class="figure">{:.1f}</td>)",
                     1000 * layer.cost.seconds, 100 * model.share_of(layer.cost),
                     static_cast<double>(layer.sram_bytes) / 1024);
}

std::string operator_row(const ReportContent& content, const OperatorResult& result) {
  const OpView op = content.analysis.source_of(result);
  const ModelAnalysis* model = content.details.compiled;
  std::string notes = model != nullptr ? describe_bound(model->layer(result.uid).cost.limited_by).str() : "";
  for (const Reason& reason : result.reasons)
    notes += fmt::format("<p>{} <code>{}</code></p>", escape_html(reason.message.str()), reason.id);
  if (const std::optional<CpuVerdict> verdict = content.on_cpu(result))
    notes += fmt::format("<p>{}</p>", escape_html(verdict->note.str()));
  return fmt::format(
      "<tr id=\"r{0}\"><td class=\"figure\"><a href=\"#n{0}\">{1}</a></td><td><span class=\"badge {2}\">{3}</span></td>"
      "<td title=\"{4}\">{5}</td>{6}<td class=\"words quiet\">{7}</td><td class=\"words quiet\">{8}</td></tr>\n",
      static_cast<int>(result.uid), number_of(result), name_of(result.placement), place_of(result),
      escape_html(op.name()), op->type(), model != nullptr ? cost_cells(*model, result.uid) : "", notes,
      escape_html(shorten_name(op.name(), 40)));
}

std::string operators_section(const ReportContent& content) {
  std::string section = fmt::format(
      "<h2>Operators</h2>\n<table>\n<tr><th "
      "class=\"figure\">#</th><th>Where</th><th>Operator</th>{}<th>Notes</th><th>Name</th></tr>\n",
      content.details.compiled != nullptr
          ? R"(<th class="figure">ms</th><th class="figure">% of time</th><th class="figure">SRAM, KiB</th>)"
          : "");
  for (const OperatorResult& result : content.analysis.operators) section += operator_row(content, result);
  return section + "</table>\n";
}

}  // namespace

std::string html_report(const ReportContent& content) {
  std::string page = fmt::format(R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{0}</title>
<style>{1}</style>
<main>
<section>
<h1>{0}</h1>
<p>{2}</p>
)",
                                 escape_html(content.title()), style, escape_html(content.verdict()));
  for (const std::vector<std::string>& lines : {content.figures(), content.notes()}) {
    for (const std::string& line : lines) page += fmt::format("<p class=\"quiet\">{}</p>\n", escape_html(line));
  }
  page += findings_section(content) + time_section(content) + memory_section(content) + remedies_section(content) +
          operators_section(content) + "</section>\n<aside>\n";
  const std::vector<Graph>& graphs = content.analysis.source->graphs;
  for (size_t subgraph = 0; subgraph < graphs.size(); ++subgraph) {
    page += graphs.size() > 1 ? fmt::format("<h2>Subgraph {} {}</h2>\n", subgraph, escape_html(graphs[subgraph].name))
                              : "<h2>Graph</h2>\n";
    page += draw_graph(content.analysis, subgraph);
  }
  return page + "</aside>\n</main>\n</html>\n";
}

}  // namespace telltale
