#include <fmt/core.h>

#include "engine/export/report/graph_drawing.hpp"
#include "engine/export/report/report_content.hpp"
#include "engine/formats/escape.hpp"

namespace telltale {
namespace {

constexpr std::string_view style = R"(
:root { color-scheme: light dark; font: 15px system-ui, sans-serif; --paper: #FFF; --ink: #1A1D21; --line: #8A8F9866 }
.npu { --fill: #0072B2; --on: #FFF } .cpu, .warning { --fill: #E69F00; --on: #1A1D21 }
.folded, .note { --fill: #8A8F98; --on: #1A1D21 } .blocker { --fill: #8C1D18; --on: #FFF }
.end { --fill: var(--paper); --on: var(--ink) }
@media (prefers-color-scheme: dark) {
  :root { --paper: #1B1E23; --ink: #E8EAED } .npu { --fill: #56B4E9; --on: #1A1D21 } .cpu, .warning { --fill: #F5C242 }
  .folded, .note { --fill: #6B7079; --on: #FFF } .blocker { --fill: #FF6B5E; --on: #1A1D21 }
}
body { margin: 1.5em 2em; background: var(--paper); color: var(--ink) } a { color: inherit }
h1 { font-size: 1.5em } h2 { font-size: 1.15em; margin: 1.2em 0 .5em } h1, p, .name { overflow-wrap: anywhere }
span { padding: .1em .5em; background: var(--fill); color: var(--on) } span.npu { border-radius: .6em }
article { max-width: 70em; margin: .7em 0; padding: 0 .8em; border-left: 4px solid var(--fill) } article p, td p { margin: .25em 0; line-height: 1.4 }
code { opacity: .75; white-space: nowrap } summary { cursor: pointer }
main { display: grid; grid-template-columns: minmax(0, 2fr) minmax(0, 3fr); gap: 1.5em; margin-top: 1.5em }
main > div { max-height: 90vh; overflow: auto; border: 1px solid var(--line); scroll-padding: 25vh 0 } main h2 { margin-left: 1em }
table { border-collapse: collapse; width: 100% } tr { border-bottom: 1px solid var(--line) } tr:target { background: #56B4E944 }
th, td { padding: .35em .6em; text-align: left; vertical-align: baseline } th { position: sticky; top: 0; background: var(--paper) }
.name { font-size: .8em; opacity: .75 }
svg { display: block; margin: auto } path { fill: none; stroke: var(--ink); opacity: .55 }
rect { fill: var(--fill); stroke: var(--ink) } .cpu rect { stroke-width: 2.5 } .folded rect { stroke-dasharray: 4 3 }
:target rect { stroke: #D55E00; stroke-width: 5 }
text { fill: var(--on); text-anchor: middle; font-size: 12px } text.small { font-size: 10.5px }
@media (max-width: 60em) { main { display: block } }
@media print { main { display: block } main > div { max-height: none } }
)";

std::string finding_article(const ReportContent& content, const Finding& finding) {
  constexpr size_t most_linked = 40;
  const char* severity = name_of(finding.severity).source;
  std::string article = fmt::format("<article class=\"{0}\"><p><span>{0}</span> {1} <code>{2}</code></p>", severity,
                                    escape_html(finding.cause.str()), finding.id);
  for (const auto& [label, words] : content.lines_of(finding))
    article += fmt::format("<p><b>{}:</b> {}</p>", label, escape_html(words));
  std::string links;
  for (size_t index = 0; index < std::min(finding.operators.size(), most_linked); ++index) {
    const OperatorResult& result = content.analysis.result_of(finding.operators[index]);
    links += fmt::format(" <a href=\"#n{}\">#{}</a>", static_cast<int>(result.uid), number_of(result));
  }
  if (!links.empty())
    article += fmt::format("<p><b>Operators:</b>{}{}</p>", links, finding.operators.size() > most_linked ? " …" : "");
  return article + "</article>\n";
}

std::string findings_section(const ReportContent& content) {
  const std::span<const Finding> findings = content.details.findings;
  if (findings.empty()) return "";
  std::string section = "<h2>Findings</h2>\n";
  for (const Finding& finding : findings.first(content.unfolded())) section += finding_article(content, finding);
  if (findings.size() == content.unfolded()) return section;
  section += fmt::format("<details><summary>{} more</summary>\n", findings.size() - content.unfolded());
  for (const Finding& finding : findings.subspan(content.unfolded())) section += finding_article(content, finding);
  return section + "</details>\n";
}

std::string operator_row(const ReportContent& content, const OperatorResult& result) {
  const OpView op = content.analysis.source_of(result);
  std::string row = fmt::format(
      R"(<tr id="r{0}"><td><a href="#n{0}">{1}</a></td><td><span class="{2}">{3}</span></td><td>{4}<p class="name">{5}</p>)",
      static_cast<int>(result.uid), number_of(result), name_of(result.placement), place_of(result), op->type(),
      escape_html(op.name()));
  for (const Reason& reason : result.reasons) {
    row += fmt::format("<p>{} <code>{}</code><br><b>Remedy:</b> {}</p>", escape_html(reason.message.str()), reason.id,
                       escape_html(reason.remedy.str()));
  }
  if (const std::optional<CpuVerdict> verdict = content.on_cpu(result))
    row += fmt::format("<p><b>CPU:</b> {}</p>", escape_html(verdict->note.str()));
  return row + "</td></tr>\n";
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
<h1>{0}</h1>
<p>{2}</p>
)",
                                 escape_html(content.title()), style, escape_html(content.verdict()));
  for (const std::string& line : content.figures()) page += fmt::format("<p>{}</p>\n", escape_html(line));
  for (const std::string& note : content.notes()) page += fmt::format("<p>{}</p>\n", escape_html(note));
  page += findings_section(content) + "<main>\n<div>\n";
  const std::vector<Graph>& graphs = content.analysis.source->graphs;
  for (size_t subgraph = 0; subgraph < graphs.size(); ++subgraph) {
    if (graphs.size() > 1)
      page += fmt::format("<h2>Subgraph {} {}</h2>\n", subgraph, escape_html(graphs[subgraph].name));
    page += draw_graph(content.analysis, subgraph);
  }
  page += "</div>\n<div><table>\n<tr><th>#</th><th>Where</th><th>Operator, and what keeps it off the NPU</th></tr>\n";
  for (const OperatorResult& result : content.analysis.operators) page += operator_row(content, result);
  return page + "</table></div>\n</main>\n</html>\n";
}

}  // namespace telltale
