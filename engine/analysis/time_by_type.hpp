#pragma once

#include <string>
#include <vector>

#include "engine/analysis/model_analysis.hpp"

namespace telltale {

/// The source operators of one type that run in one place.
struct TypeTime {
  Placement placement = Placement::Undecided;
  /// In ascending order.
  std::vector<OpId> operators;
  OpId slowest = OpId::None;
  int64_t macs = 0;
  Work cost;
};

/// The slowest first.
std::vector<TypeTime> time_by_type(const ModelAnalysis& model);

}  // namespace telltale
