#pragma once

#include <string>
#include <vector>

#include "engine/export/report/constraint_report.hpp"

namespace telltale {

/// The words that every format of the constraint report shares, not yet escaped.
struct ReportContent {
  const Analysis& analysis;
  const std::string& model_name;
  const ReportDetails& details;

  std::string title() const;
  std::string verdict() const;
  /// What the arena, the file and the time are made of, a sentence for each.
  std::vector<std::string> figures() const;
  std::vector<std::string> notes() const;
  /// Nothing if the CPU's runtime does not concern the operator.
  std::optional<CpuVerdict> on_cpu(const OperatorResult& result) const;
  /// How many findings are shown in full.
  size_t unfolded() const;
  /// All the options of a compile that follows the finding. None if there is nothing to try, or only a stand-in.
  std::vector<std::string> words_to_try(const Finding& finding) const;
  /// The labelled details: the cause, and if there are any more on the change, the options to try and the gain.
  std::vector<std::pair<std::string, std::string>> lines_of(const Finding& finding) const;
};

/// "12", or "1:12" outside the first subgraph.
std::string number_of(const OperatorResult& result);
/// "NPU", "CPU" or "folded".
std::string place_of(const OperatorResult& result);

/// Sections of the web page. Each is empty if the model was not compiled here.
std::string time_section(const ReportContent& content);
std::string memory_section(const ReportContent& content);

std::string html_report(const ReportContent& content);

}  // namespace telltale
