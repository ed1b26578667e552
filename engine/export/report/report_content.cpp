#include "engine/export/report/report_content.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/analysis/figure_words.hpp"
#include "engine/analysis/model_analysis.hpp"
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
  const Target& target = analysis.target;
  const std::string_view processor = details.headline.cpu_only ? target.cpu.core->title : target.accelerator->title;
  return (target.board_title.empty()
              ? text("engine", "{model} on {accelerator}")(model_name, processor)
              : text("engine", "{model} on {board} ({accelerator})")(model_name, target.board_title, processor))
      .str();
}

std::string ReportContent::verdict() const {
  const OperatorCounts& counts = details.headline.counts;
  const Message placement =
      analysis.source->format == ModelFormat::Tosa && counts.cpu > 0
          ? text("engine", "{blocked} of {all} operators cannot run on the NPU, and a TOSA model has no CPU fallback.")(
                counts.cpu, counts.running())
          : text("engine",
                 "{npu} of {all} operators run on the NPU and {cpu} on the CPU. Folded away: {folded}. NPU subgraphs: "
                 "{parts}.")(counts.npu, counts.running(), counts.cpu, counts.folded, details.headline.partitions);
  Message words = text("engine", "{verdict}. {placement}")(details.verdict.title, placement);
  if (!details.headline.summary) return words.str();
  const Summary& summary = *details.headline.summary;
  const auto against = [](int64_t bytes, std::optional<int64_t> limit) {
    return limit ? text("engine", "{used} of {limit}")(format_bytes(bytes), format_bytes(*limit))
                 : text("engine", "{size}")(format_bytes(bytes));
  };
  return text("engine", "{verdict} SRAM: {sram}. Flash: {flash}. Time: {time}.")(
             words, against(summary.whole_sram_bytes(), summary.whole_sram_limit()),
             against(summary.file.total(), details.limits.flash_limit), describe_time(summary))
      .str();
}

std::vector<std::string> ReportContent::notes() const {
  std::vector<std::string> all;
  for (const auto* list : {&analysis.source->notes, &analysis.target.warnings}) {
    for (const Message& note : *list) all.push_back(note.str());
  }
  return all;
}

std::vector<std::string> ReportContent::figures() const {
  if (!details.headline.summary) return {};
  const Summary& summary = *details.headline.summary;
  std::vector<std::string> lines{text("engine", "The arena takes {parts}.")(describe_arena(summary)).str(),
                                 text("engine", "The file takes {parts}.")(describe_file(summary)).str()};
  if (const Message basis = describe_cpu_time(summary); !basis.empty()) lines.push_back(basis.str());
  // The findings say these too, but a report may have been asked for without them.
  if (details.findings.empty()) {
    for (const Message& missed : missed_limits(details.headline, details.limits)) lines.push_back(missed.str());
  }
  return lines;
}

std::optional<CpuVerdict> ReportContent::on_cpu(const OperatorResult& result) const {
  if (!is_judged_for(details.limits.cpu, analysis, result)) return std::nullopt;
  return cpu_verdict(analysis.source_of(result), details.limits.cpu);
}

size_t ReportContent::unfolded() const {
  const size_t blockers = std::ranges::count(details.findings, Finding::Severity::Blocker, &Finding::severity);
  return std::min(details.findings.size(), std::max(blockers, most_unfolded_findings));
}

std::vector<std::string> ReportContent::words_to_try(const Finding& finding) const {
  if ((!finding.setting && finding.edits.empty()) || std::ranges::any_of(finding.edits, edit::is_stand_in)) return {};
  const std::optional<CompileOptions> options =
      finding.setting || details.compiled == nullptr ? finding.setting : details.compiled->options;
  std::vector<std::string> words = options ? option_words(*options) : std::vector<std::string>();
  std::ranges::move(edit::edit_words(finding.edits), std::back_inserter(words));
  return words;
}

std::vector<std::pair<std::string, std::string>> ReportContent::lines_of(const Finding& finding) const {
  const Message label = finding.effort == Finding::Effort::None
                            ? text("engine", "Advice")
                            : text("engine", "Change ({effort})")(name_of(finding.effort));
  std::vector<std::pair<std::string, std::string>> lines{{text("engine", "Cause")().str(), finding.cause.str()}};
  if (finding.change.str() != finding.remedy.str()) lines.emplace_back(label.str(), finding.change.str());
  if (std::vector<std::string> words = words_to_try(finding); !words.empty()) {
    std::ranges::transform(words, words.begin(), shell_word);
    lines.emplace_back(text("engine", "Try")().str(), fmt::to_string(fmt::join(words, " ")));
  }
  if (finding.gain) lines.emplace_back(text("engine", "Estimated gain")().str(), finding.gain->describe().str());
  return lines;
}

std::string number_of(const OperatorResult& result) {
  return result.subgraph == 0 ? std::to_string(result.index) : fmt::format("{}:{}", result.subgraph, result.index);
}

std::string place_of(const OperatorResult& result) {
  return result.placement == Placement::Npu ? "NPU" : result.placement == Placement::Cpu ? "CPU" : "folded";
}

}  // namespace telltale
