#pragma once

#include <QString>

#include "engine/analysis/model_analysis.hpp"

namespace telltale::desktop {

/// The source operators that match every word, in ascending order. A word is part of a type or of a tensor's name, or
/// a filter: `op:conv`, `on:cpu`, `rule:type`, `#172`, `#2:5` or `uid:503`.
std::vector<OpId> search(const ModelAnalysis& outcome, const QString& query);

/// The index into Outcome::commands for an offset such as "0x49c0" or "18880", or "2:0x49c0" in NPU part 2.
std::optional<int> command_at(const ModelAnalysis& outcome, const QString& place);

}  // namespace telltale::desktop
