#pragma once

#include <functional>
#include <vector>

#include "engine/advice/advice.hpp"
#include "engine/analysis/layers.hpp"

namespace telltale::advice {

using Severity = Finding::Severity;
using Effort = Finding::Effort;
using Findings = std::vector<Finding>;

/// Nothing is said about less than this share of the time, unless it is at the memory peak.
constexpr double least_share = 0.02;

/// Some layers, the slowest first, and their share of the time.
struct Group {
  std::vector<const Layer*> layers;
  double share = 0;

  const Layer& slowest() const { return *layers.front(); }
  std::vector<OpId> operators() const;
  /// A warning about these layers.
  Finding finding(std::string_view id, Effort effort, Message cause, Message change) const;
};

/// What the rules look at, and their way to measure an alternative.
class Evidence {
 public:
  Evidence(const ModelAnalysis& model, const BoardLimits& limits, Gains gains, const Job& running_job);

  const Analysis& analysis;
  /// Null unless the model was compiled. There are then no layers either.
  const CompiledModel* compiled;
  const CompileOptions& options;
  /// With what the board adds.
  BoardLimits wanted;
  /// Null if the model was neither compiled nor decoded.
  const Summary* figures;
  bool measures;
  const Job& job;
  std::vector<Layer> layers;

  OpView source(OpId uid) const { return analysis.source_of(analysis.result_of(uid)); }
  /// The operators on the CPU that pass the test.
  std::vector<OpId> on_cpu(const std::function<bool(const OperatorResult&)>& test) const;
  /// The NPU's layers that pass the test.
  Group group(const std::function<bool(const Layer&)>& test) const;
  double share_of(const Layer& layer) const;
  double share_of(const std::vector<OpId>& operators) const;
  /// Null if nothing is in SRAM.
  const Layer* peak() const;

  /// Nothing if measuring is off or the alternative does not compile.
  std::optional<Gain> measure(const CompileOptions& alternative) const;
};

bool fails(const OperatorResult& result, std::string_view rule);

/// `CONV_2D "name"`, with a long name cut short.
Message mention(OpView op);
/// The first operator, and how many more there are.
Message mention(const Evidence& evidence, const std::vector<OpId>& operators);
/// "34%".
std::string percent(double share);

/// The same options with nothing pinned to the CPU that would keep these operators there.
CompileOptions unpinned(const Evidence& evidence, const std::vector<OpId>& operators);
/// The same board with another NPU, or that NPU's usual system if it is of another product.
CompileOptions moved_to(const Evidence& evidence, const Accelerator& accelerator);

/// Each adds the findings of a few rules.
void advise_on_placement(const Evidence& evidence, Findings& findings);
void advise_on_cpu(const Evidence& evidence, Findings& findings);
void advise_on_cpu_time(const Evidence& evidence, Findings& findings);
void advise_on_flash(const Evidence& evidence, Findings& findings);
void advise_on_limits(const Evidence& evidence, Findings& findings);
void advise_on_options(const Evidence& evidence, Findings& findings);
void advise_on_quantisation(const Evidence& evidence, Findings& findings);
void advise_on_speed(const Evidence& evidence, Findings& findings);

}  // namespace telltale::advice
