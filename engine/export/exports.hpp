#pragma once

#include <span>
#include <string>
#include <vector>

#include "engine/advice/finding.hpp"
#include "engine/analysis/model_analysis.hpp"
#include "engine/formats/output_file.hpp"

namespace telltale {

struct ExportRequest {
  const ModelAnalysis& model;
  BoardLimits limits;
  /// For the exports that show them.
  std::vector<Finding> findings;
  /// How the debug database names the compiled file. Its usual name if empty.
  std::string compiled_path;

  /// The start of each file's name.
  std::string stem() const;
};

/// One kind of file that either program can write.
struct Export {
  /// Such as "debug-database".
  std::string_view id;
  /// What it is, to follow "Export". Other formats of the same thing share it.
  Text subject;
  Text format;
  /// What follows the stem in its name. Empty if it makes the names of its files itself.
  std::string_view ending;
  std::vector<OutputFile> (*write)(const ExportRequest& request, const std::string& name);
  /// It tells of the placement, and so needs no compiled model.
  bool report = false;
  bool shows_findings = false;

  bool available_for(const ModelAnalysis& model) const;
  /// Throws an Error if it is not available, or the model does not suit the format.
  std::vector<OutputFile> files(const ExportRequest& request) const;
};

std::span<const Export> exports();
/// The id must be one of the table's.
const Export& export_named(std::string_view id);
/// The files of several exports, in turn.
std::vector<OutputFile> export_files(const ExportRequest& request, std::span<const std::string_view> ids);

}  // namespace telltale
