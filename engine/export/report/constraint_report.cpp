#include "engine/export/report/constraint_report.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "engine/analysis/figure_words.hpp"
#include "engine/export/report/report_content.hpp"
#include "engine/formats/csv.hpp"
#include "engine/formats/escape.hpp"

namespace telltale {
namespace {

std::string csv_quoted(std::string_view words) { return csv_field(words, CsvQuoting::Always); }

using Json = nlohmann::ordered_json;

/// "#3, #7, #12 and 40 more".
std::string numbers_of(const Analysis& analysis, const std::vector<OpId>& operators) {
  constexpr size_t most_listed = 8;
  std::string list;
  for (size_t index = 0; index < std::min(operators.size(), most_listed); ++index)
    list += (index == 0 ? "#" : ", #") + number_of(analysis.result_of(operators[index]));
  return operators.size() <= most_listed
             ? list
             : text("engine", "{first} and {count} more")(list, operators.size() - most_listed).str();
}

std::string findings_as_text(const ReportContent& content) {
  std::string lines;
  const std::span<const Finding> findings = content.details.findings;
  const auto headline = [](const Finding& finding) {
    return fmt::format("{:<8} {} [{}]\n", name_of(finding.severity).source, escape_terminal(finding.title.str()),
                       finding.id);
  };
  for (const Finding& finding : findings.first(content.unfolded())) {
    lines += '\n' + headline(finding) + fmt::format("{:9}{}\n", "", escape_terminal(finding.remedy.str()));
    if (!finding.operators.empty())
      lines += fmt::format("{:9}Operators: {}\n", "", numbers_of(content.analysis, finding.operators));
    for (const auto& [label, words] : content.lines_of(finding))
      lines += fmt::format("{:9}{}: {}\n", "", label, escape_terminal(words));
  }
  if (findings.size() > content.unfolded()) lines += "\nSmaller findings, which the other formats give in full:\n";
  for (const Finding& finding : findings.subspan(content.unfolded())) lines += headline(finding);
  return lines;
}

std::string as_text(const ReportContent& content) {
  std::string lines = fmt::format("{}\n{}\n", escape_terminal(content.title()), content.verdict());
  for (const std::string& line : content.figures()) lines += line + '\n';
  for (const std::string& note : content.notes()) lines += fmt::format("Note: {}\n", escape_terminal(note));
  lines += findings_as_text(content);
  lines += fmt::format("\n{:>6}  {:<6}  {:<24}  Name\n", "#", "Where", "Operator");
  for (const OperatorResult& result : content.analysis.operators) {
    const OpView op = content.analysis.source_of(result);
    lines += fmt::format("{:>6}  {:<6}  {:<24}  {}\n", number_of(result), place_of(result), op->type(),
                         escape_terminal(op.name()));
    for (const Reason& reason : result.reasons) {
      lines += fmt::format("{0:16}{1} [{2}]\n{0:16}Remedy: {3}\n", "", escape_terminal(reason.message.str()), reason.id,
                           reason.remedy.str());
    }
    if (const std::optional<CpuVerdict> verdict = content.on_cpu(result))
      lines += fmt::format("{:16}CPU: {}\n", "", escape_terminal(verdict->note.str()));
  }
  return lines;
}

Json fields_of(const ReportContent& content, const Finding& finding) {
  Json fields{{"id", finding.id},
              {"severity", name_of(finding.severity).source},
              {"effort", name_of(finding.effort).source},
              {"title", finding.title.str()},
              {"remedy", finding.remedy.str()},
              {"cause", finding.cause.str()},
              {"change", finding.change.str()},
              {"operators", finding.operators}};
  if (finding.gain)
    fields["gain"] = {{"before", figure_fields(finding.gain->before)}, {"after", figure_fields(finding.gain->after)}};
  if (const std::vector<std::string> words = content.words_to_try(finding); !words.empty()) fields["try"] = words;
  if (!finding.edits.empty()) fields["edits"] = edit::edit_words(finding.edits);
  return fields;
}

std::string as_json(const ReportContent& content) {
  const Analysis& analysis = content.analysis;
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
    if (const std::optional<CpuVerdict> verdict = content.on_cpu(result)) {
      Json& cpu = operators.back()["cpu"] = {{"support", name_of(verdict->support)}, {"message", verdict->note.str()}};
      if (!verdict->supported_activations.empty()) cpu["supported_activations"] = verdict->supported_activations;
    }
  }
  Json findings = Json::array();
  for (const Finding& finding : content.details.findings) findings.push_back(fields_of(content, finding));
  Json fields{{"model", content.model_name},
              {"accelerator", analysis.target.accelerator->name},
              {"cpu_target", content.details.limits.cpu.title()},
              {"npu_partitions", analysis.partitions.size()},
              {"notes", content.notes()}};
  const Headline& headline = content.details.headline;
  fields.update(verdict_fields(content.details.verdict, headline.counts));
  if (headline.summary) fields["summary"] = figure_fields(*headline.summary);
  fields["findings"] = std::move(findings);
  fields["operators"] = std::move(operators);
  return json_document(fields);
}

std::string as_markdown(const ReportContent& content) {
  std::string lines = fmt::format("# {}\n\n{}\n\n", escape_markdown(content.title()), content.verdict());
  for (const std::string& line : content.figures()) lines += escape_markdown(line) + "\n\n";
  for (const std::string& note : content.notes()) lines += fmt::format("{}\n\n", escape_markdown(note));
  if (!content.details.findings.empty()) lines += "## Findings\n\n";
  for (const Finding& finding : content.details.findings) {
    lines += fmt::format("- **{}**: {} (`{}`)\n", name_of(finding.severity).source,
                         escape_markdown(finding.title.str()), finding.id);
    lines += fmt::format("  - {}\n", escape_markdown(finding.remedy.str()));
    if (!finding.operators.empty())
      lines += fmt::format("  - Operators: {}\n", escape_markdown(numbers_of(content.analysis, finding.operators)));
    for (const auto& [label, words] : content.lines_of(finding))
      lines += fmt::format("  - {}: {}\n", label, escape_markdown(words));
  }
  if (!content.details.findings.empty()) lines += "\n## Operators\n\n";
  lines += "| # | Operator | Name | Where | Why | Remedy | On the CPU |\n|---|---|---|---|---|---|---|\n";
  for (const OperatorResult& result : content.analysis.operators) {
    const OpView op = content.analysis.source_of(result);
    std::string why;
    std::string remedies;
    for (const Reason& reason : result.reasons) {
      why += fmt::format("{}{} (`{}`)", why.empty() ? "" : " ", escape_markdown(reason.message.str()), reason.id);
      remedies += (remedies.empty() ? "" : " ") + escape_markdown(reason.remedy.str());
    }
    lines += fmt::format("| {} | `{}` | {} | {} | {} | {} | {} |\n", number_of(result), op->type(),
                         escape_markdown(op.name()), place_of(result), why, remedies,
                         escape_markdown(content.on_cpu(result).value_or(CpuVerdict()).note.str()));
  }
  return lines;
}

/// One row for each failed rule, and one for each operator that fails none.
std::string as_csv(const ReportContent& content) {
  std::string lines = "subgraph,index,uid,type,name,placement,rule,message,remedy,cpu_support\r\n";
  for (const OperatorResult& result : content.analysis.operators) {
    const OpView op = content.analysis.source_of(result);
    const std::optional<CpuVerdict> verdict = content.on_cpu(result);
    for (const Reason& reason : result.reasons.empty() ? std::vector<Reason>(1) : result.reasons) {
      lines += fmt::format("{},{},{},{},{},{},{},{},{},{}\r\n", result.subgraph, result.index,
                           static_cast<int>(result.uid), op->type(), csv_quoted(op.name()), name_of(result.placement),
                           reason.id, csv_quoted(reason.message.str()), csv_quoted(reason.remedy.str()),
                           verdict ? name_of(verdict->support) : "");
    }
  }
  return lines;
}

}  // namespace

Json figure_fields(const Summary& summary) {
  const auto or_null = [](const auto& value) { return value ? Json(*value) : Json(); };
  const auto if_counted = [&](auto value) { return summary.counts_cpu_time() ? Json(value) : Json(); };
  const FileParts& file = summary.file;
  const cpu::ArenaNeed& arena = summary.arena;
  return {{"sram_bytes", summary.sram_bytes},
          {"flash_bytes", summary.flash_bytes},
          {"dram_bytes", summary.dram_bytes},
          {"cycles", summary.cycles},
          {"seconds", summary.seconds},
          {"npu_partitions", summary.npu_partitions},
          {"cpu_ops", summary.cpu_ops},
          {"sram_limit", or_null(summary.sram_limit)},
          {"fits", summary.fits()},
          {"file_bytes", file.total()},
          {"file_parts",
           {{"weights", file.weights},
            {"commands", file.commands},
            {"cpu_constants", file.cpu_constants},
            {"rest", file.rest}}},
          {"arena_bytes", arena.total_bytes},
          {"arena_parts",
           {{"planned", arena.planned_bytes}, {"head", arena.head_bytes}, {"persistent", arena.persistent_bytes}}},
          {"arena_limit", or_null(summary.arena_limit)},
          {"cpu_core", summary.processor.core->name},
          {"cpu_clock_hz", summary.processor.clock_hz},
          {"cpu_instructions", if_counted(summary.cpu.instructions)},
          {"cpu_cycles", if_counted(summary.cpu.cycles)},
          {"cpu_seconds", if_counted(summary.cpu_seconds)},
          {"cpu_time_note", describe_cpu_time(summary).str()},
          {"total_seconds", summary.total_seconds}};
}

Json verdict_fields(const Verdict& verdict, const OperatorCounts& counts) {
  return {
      {"status", {{"id", verdict.id()}, {"title", verdict.title.str()}, {"explanation", verdict.explanation.str()}}},
      {"operator_counts", {{"npu", counts.npu}, {"cpu", counts.cpu}, {"folded", counts.folded}}}};
}

std::string constraint_report(const Analysis& analysis, const std::string& model_name, ReportFormat format,
                              const ReportDetails& details) {
  const ReportContent content{analysis, model_name, details};
  switch (format) {
    case ReportFormat::Json: return as_json(content);
    case ReportFormat::Markdown: return as_markdown(content);
    case ReportFormat::Csv: return as_csv(content);
    case ReportFormat::Html: return html_report(content);
    default: return as_text(content);
  }
}

}  // namespace telltale
