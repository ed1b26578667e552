#pragma once

#include <string>

#include "engine/report/compilation.hpp"

namespace telltale {

enum class ReportFormat : uint8_t { Text, Json, Markdown, Csv, Html };

/// Every source operator, its placement, and every rule that it fails with its remedy.
std::string constraint_report(const Analysis& analysis, const std::string& model_name, ReportFormat format);

}  // namespace telltale
