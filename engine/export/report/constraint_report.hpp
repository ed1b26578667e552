#pragma once

#include <string>

#include <nlohmann/json_fwd.hpp>

#include "engine/advice/finding.hpp"
#include "engine/analysis/verdict.hpp"

namespace telltale {

struct ModelAnalysis;

enum class ReportFormat : uint8_t { Text, Json, Markdown, Csv, Html };

/// What a report shows beside the placement.
struct ReportDetails {
  Headline headline;
  Verdict verdict;
  /// As `advise` ranked them. CSV, being one table, leaves them out.
  std::vector<Finding> findings;
  /// With what the board adds.
  BoardLimits limits;
  /// For the web page's times and memory map. Null unless the model was compiled here.
  const ModelAnalysis* compiled = nullptr;
};

/// The JSON keys of a summary's figures, which `compile`, `export`, `compare` and `check` share.
nlohmann::ordered_json figure_fields(const Summary& summary);

/// The JSON keys "status" and "operator_counts", which every command that judges a model has.
nlohmann::ordered_json verdict_fields(const Verdict& verdict, const OperatorCounts& counts);

/// Every source operator, its placement, and every rule that it fails with its remedy. The HTML page needs no other
/// file, and draws the graph, the time of each layer and the memory map.
std::string constraint_report(const Analysis& analysis, const std::string& model_name, ReportFormat format,
                              const ReportDetails& details);

}  // namespace telltale
