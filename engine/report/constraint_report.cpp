#include "engine/report/constraint_report.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "engine/report/escape.hpp"

namespace telltale {
namespace {

int64_t count_of(const Analysis& analysis, Placement placement) {
  return std::ranges::count(analysis.operators, placement, &OperatorResult::placement);
}

std::string verdict_of(const Analysis& analysis) {
  return fmt::format("{} of {} operators run on the NPU, {} on the CPU, and {} are folded away. NPU partitions: {}.",
                     count_of(analysis, Placement::Npu), analysis.operators.size(), count_of(analysis, Placement::Cpu),
                     count_of(analysis, Placement::Folded), analysis.partitions.size());
}

std::string title_of(const Analysis& analysis, const std::string& model_name) {
  return fmt::format("{} on {}", model_name, analysis.target.accelerator->title);
}

std::vector<std::string> notes_of(const Analysis& analysis) {
  std::vector<std::string> notes;
  for (const auto* list : {&analysis.source->notes, &analysis.target.warnings}) {
    for (const Message& note : *list) notes.push_back(note.str());
  }
  return notes;
}

/// "12", or "1:12" outside the first subgraph.
std::string number_of(const OperatorResult& result) {
  return result.subgraph == 0 ? std::to_string(result.index) : fmt::format("{}:{}", result.subgraph, result.index);
}

std::string place_of(const OperatorResult& result) {
  return result.placement == Placement::Npu ? "NPU" : result.placement == Placement::Cpu ? "CPU" : "folded";
}

std::string as_text(const Analysis& analysis, const std::string& model_name) {
  std::string lines = fmt::format("{}\n{}\n", escape_terminal(title_of(analysis, model_name)), verdict_of(analysis));
  for (const std::string& note : notes_of(analysis)) lines += fmt::format("Note: {}\n", escape_terminal(note));
  lines += fmt::format("\n{:>6}  {:<6}  {:<24}  Name\n", "#", "Where", "Operator");
  for (const OperatorResult& result : analysis.operators) {
    const OpView op = analysis.source_of(result);
    lines += fmt::format("{:>6}  {:<6}  {:<24}  {}\n", number_of(result), place_of(result), op->type(),
                         escape_terminal(op.name()));
    for (const Reason& reason : result.reasons) {
      lines += fmt::format("{0:16}{1} [{2}]\n{0:16}Remedy: {3}\n", "", escape_terminal(reason.message.str()), reason.id,
                           reason.remedy.str());
    }
  }
  return lines;
}

std::string as_json(const Analysis& analysis, const std::string& model_name) {
  using Json = nlohmann::ordered_json;
  Json operators = Json::array();
  for (const OperatorResult& result : analysis.operators) {
    const OpView op = analysis.source_of(result);
    Json reasons = Json::array();
    for (const Reason& reason : result.reasons) {
      reasons.push_back({{"id", reason.id}, {"message", reason.message.str()}, {"remedy", reason.remedy.str()}});
    }
    operators.push_back({{"subgraph", result.subgraph},
                         {"index", result.index},
                         {"uid", static_cast<int>(result.uid)},
                         {"type", op->type()},
                         {"name", op.name()},
                         {"placement", name_of(result.placement)},
                         {"reasons", reasons}});
  }
  return json_document({{"model", model_name},
                        {"accelerator", analysis.target.accelerator->name},
                        {"npu_partitions", analysis.partitions.size()},
                        {"notes", notes_of(analysis)},
                        {"operators", operators}});
}

std::string as_markdown(const Analysis& analysis, const std::string& model_name) {
  std::string lines =
      fmt::format("# {}\n\n{}\n\n", escape_markdown(title_of(analysis, model_name)), verdict_of(analysis));
  for (const std::string& note : notes_of(analysis)) lines += fmt::format("{}\n\n", escape_markdown(note));
  lines += "| # | Operator | Name | Where | Why | Remedy |\n|---|---|---|---|---|---|\n";
  for (const OperatorResult& result : analysis.operators) {
    const OpView op = analysis.source_of(result);
    std::string why;
    std::string remedies;
    for (const Reason& reason : result.reasons) {
      why += fmt::format("{}{} (`{}`)", why.empty() ? "" : " ", escape_markdown(reason.message.str()), reason.id);
      remedies += (remedies.empty() ? "" : " ") + escape_markdown(reason.remedy.str());
    }
    lines += fmt::format("| {} | `{}` | {} | {} | {} | {} |\n", number_of(result), op->type(),
                         escape_markdown(op.name()), place_of(result), why, remedies);
  }
  return lines;
}

/// One row for each failed rule, and one for each operator that fails none.
std::string as_csv(const Analysis& analysis) {
  std::string lines = "subgraph,index,uid,type,name,placement,rule,message,remedy\r\n";
  for (const OperatorResult& result : analysis.operators) {
    const OpView op = analysis.source_of(result);
    for (const Reason& reason : result.reasons.empty() ? std::vector<Reason>(1) : result.reasons) {
      lines += fmt::format("{},{},{},{},{},{},{},{},{}\r\n", result.subgraph, result.index,
                           static_cast<int>(result.uid), op->type(), escape_csv(op.name()), name_of(result.placement),
                           reason.id, escape_csv(reason.message.str()), escape_csv(reason.remedy.str()));
    }
  }
  return lines;
}

std::string as_html(const Analysis& analysis, const std::string& model_name) {
  constexpr std::string_view style =
      ":root { color-scheme: light dark; font: 15px system-ui, sans-serif } body { margin: 2em }\n"
      "table { border-collapse: collapse } th, td { padding: .35em .8em; text-align: left; vertical-align: top }\n"
      "tr { border-bottom: 1px solid #8A8F9866 } td:nth-child(3) { overflow-wrap: anywhere } td p { margin: 0 0 .4em "
      "}\n"
      "span { padding: .1em .5em; color: #1A1D21 } .npu { background: #56B4E9; border-radius: .6em }\n"
      ".cpu { background: #E69F00; font-weight: bold } .folded { background: #B8BCC4 }\n";
  std::string page = fmt::format(
      "<!doctype html>\n<html lang=\"en\">\n<meta "
      "charset=\"utf-8\">\n<title>{0}</title>\n<style>\n{1}</style>\n<h1>{0}</h1>\n<p>{2}</p>\n",
      escape_html(title_of(analysis, model_name)), style, verdict_of(analysis));
  for (const std::string& note : notes_of(analysis)) page += fmt::format("<p>{}</p>\n", escape_html(note));
  page += "<table>\n<tr><th>#<th>Operator<th>Name<th>Where<th>Why, and what to change\n";
  for (const OperatorResult& result : analysis.operators) {
    const OpView op = analysis.source_of(result);
    page += fmt::format("<tr><td>{}<td>{}<td>{}<td><span class=\"{}\">{}</span><td>", number_of(result), op->type(),
                        escape_html(op.name()), name_of(result.placement), place_of(result));
    for (const Reason& reason : result.reasons) {
      page += fmt::format("<p>{} <code>{}</code><br><em>{}</em></p>", escape_html(reason.message.str()), reason.id,
                          escape_html(reason.remedy.str()));
    }
    page += '\n';
  }
  return page + "</table>\n</html>\n";
}

}  // namespace

std::string constraint_report(const Analysis& analysis, const std::string& model_name, ReportFormat format) {
  switch (format) {
    case ReportFormat::Json: return as_json(analysis, model_name);
    case ReportFormat::Markdown: return as_markdown(analysis, model_name);
    case ReportFormat::Csv: return as_csv(analysis);
    case ReportFormat::Html: return as_html(analysis, model_name);
    default: return as_text(analysis, model_name);
  }
}

}  // namespace telltale
