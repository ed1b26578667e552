#pragma once

#include <string>

#include "engine/advice/finding.hpp"
#include "engine/cpu/support.hpp"

namespace telltale {

enum class ReportFormat : uint8_t { Text, Json, Markdown, Csv, Html };

/// What a report shows beside the placement.
struct ReportDetails {
  /// If the model was compiled.
  std::optional<Summary> summary;
  /// As `advise` ranked them. CSV, being one table, leaves them out.
  std::vector<Finding> findings;
  CpuTarget cpu;
};

/// Every source operator, its placement, and every rule that it fails with its remedy. The HTML page needs no other
/// file, and draws the graph.
std::string constraint_report(const Analysis& analysis, const std::string& model_name, ReportFormat format,
                              const ReportDetails& details = {});

}  // namespace telltale
