#pragma once

#include <string>
#include <vector>

#include "engine/analysis/model_analysis.hpp"
#include "engine/formats/output_file.hpp"

namespace telltale {

/// The optional parts of Vela's console summary.
struct SummaryParts {
  bool operators = false;
  bool weights = false;
  bool cycles = false;
};

/// Our figures under the labels and column names that scripts written for Vela read. They are never translated.
class VelaReports {
 public:
  /// The model must have been compiled, and must outlive this.
  VelaReports(const ModelAnalysis& model, std::string stem);

  std::string summary(SummaryParts parts) const;
  /// `<stem>_summary_<system configuration>.csv`.
  OutputFile summary_csv() const;
  /// `<stem>_per-layer.csv`.
  OutputFile per_layer_csv() const;
  std::string per_layer_table() const;

 private:
  /// The memory that the constants are reported in: flash, even where a memory mode has them in SRAM.
  MemoryKind constants_memory() const;
  int64_t bytes_in(MemoryKind memory) const;
  const MemoryTraffic& traffic_of(MemoryKind memory) const { return total_.traffic[static_cast<size_t>(memory)]; }
  /// In bytes a second. 0 for a memory that the system lacks.
  double peak_bandwidth(MemoryKind memory) const;
  double inferences_per_second() const;
  std::string operator_lines(bool list_each) const;
  std::string traffic_lines() const;
  std::string cycle_lines() const;
  /// With the header in front.
  std::vector<std::vector<std::string>> layer_rows() const;

  const Analysis& analysis_;
  const CompiledModel& compiled_;
  std::string stem_;
  std::vector<Layer> layers_;
  Work total_;
};

}  // namespace telltale
