#include "engine/export/report/report_content.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/base/figures.hpp"

namespace telltale {
namespace {

std::string shell_word(const std::string& word) {
  const auto plain = [](unsigned char letter) {
    return std::isalnum(letter) != 0 ||
           std::string_view("-_./,").find(static_cast<char>(letter)) != std::string_view::npos;
  };
  if (std::ranges::all_of(word, plain)) return word;
  std::string quoted = "'";
  for (const char letter : word) quoted += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
  return quoted + '\'';
}

}  // namespace

std::string ReportContent::title() const {
  return text("engine", "{model} on {accelerator}")(model_name, analysis.target.accelerator->title).str();
}

std::string ReportContent::verdict() const {
  const OperatorCounts& counts = details.headline.counts;
  const Message placement =
      analysis.source->format == ModelFormat::Tosa && counts.cpu > 0
          ? text("engine", "{blocked} of {all} operators cannot run on the NPU, and a TOSA model has no CPU fallback.")(
                counts.cpu, counts.running())
          : text("engine",
                 "{npu} of {all} operators run on the NPU and {cpu} on the CPU. Folded away: {folded}. NPU partitions: "
                 "{parts}.")(counts.npu, counts.running(), counts.cpu, counts.folded, details.headline.partitions);
  Message words = text("engine", "{verdict}. {placement}")(details.verdict.title, placement);
  if (!details.headline.summary) return words.str();
  const Summary& summary = *details.headline.summary;
  words = summary.sram_limit ? text("engine", "{verdict} SRAM: {used} of {limit}.")(
                                   words, format_bytes(summary.sram_bytes), format_bytes(*summary.sram_limit))
                             : text("engine", "{verdict} SRAM: {used}.")(words, format_bytes(summary.sram_bytes));
  if (summary.npu_partitions == 0) return words.str();
  return (counts.cpu == 0 ? text("engine", "{verdict} Time: about {time}.")
                          : text("engine", "{verdict} Time: about {time}, and the CPU's, which is not counted."))(
             words, format_seconds(summary.seconds))
      .str();
}

std::vector<std::string> ReportContent::notes() const {
  std::vector<std::string> all;
  for (const auto* list : {&analysis.source->notes, &analysis.target.warnings}) {
    for (const Message& note : *list) all.push_back(note.str());
  }
  return all;
}

std::optional<CpuVerdict> ReportContent::on_cpu(const OperatorResult& result) const {
  if (!is_judged_for(details.cpu, analysis, result)) return std::nullopt;
  return cpu_verdict(analysis.source_of(result), details.cpu);
}

size_t ReportContent::unfolded() const {
  const size_t blockers = std::ranges::count(details.findings, Finding::Severity::Blocker, &Finding::severity);
  return std::min(details.findings.size(), std::max(blockers, most_unfolded_findings));
}

std::vector<std::pair<std::string, std::string>> ReportContent::lines_of(const Finding& finding) const {
  const Message label = finding.effort == Finding::Effort::None
                            ? text("engine", "Advice")
                            : text("engine", "Change ({effort})")(name_of(finding.effort));
  std::vector<std::pair<std::string, std::string>> lines{{label.str(), finding.change.str()}};
  if (finding.setting) {
    std::vector<std::string> words = option_words(*finding.setting);
    std::ranges::transform(words, words.begin(), shell_word);
    lines.emplace_back(text("engine", "Try")().str(), fmt::to_string(fmt::join(words, " ")));
  }
  if (finding.gain) lines.emplace_back(text("engine", "Compiled that way")().str(), finding.gain->describe().str());
  return lines;
}

std::string number_of(const OperatorResult& result) {
  return result.subgraph == 0 ? std::to_string(result.index) : fmt::format("{}:{}", result.subgraph, result.index);
}

std::string place_of(const OperatorResult& result) {
  return result.placement == Placement::Npu ? "NPU" : result.placement == Placement::Cpu ? "CPU" : "folded";
}

}  // namespace telltale
