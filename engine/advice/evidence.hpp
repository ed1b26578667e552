#pragma once

#include <functional>
#include <vector>

#include "engine/advice/advice.hpp"
#include "engine/analysis/layers.hpp"

namespace telltale::advice {

using Severity = Finding::Severity;
using Effort = Finding::Effort;
using Findings = std::vector<Finding>;
using Edits = std::vector<edit::Edit>;

/// Nothing is said about less than this share of the time, unless it is at the memory peak.
constexpr double least_share = 0.02;
/// More than this share gets a finding, even if no gain can be measured.
constexpr double large_share = 0.15;

/// Some layers, the slowest first, and their share of the time.
struct Group {
  std::vector<const Layer*> layers;
  double share = 0;

  const Layer& slowest() const { return *layers.front(); }
  /// Each once.
  std::vector<OpId> operators() const;
};

/// Edits that can be made, and what they gain if that was measured.
struct Trial {
  Edits edits;
  std::optional<Gain> gain;
  /// Present if the gain needs other options than the user's.
  std::optional<CompileOptions> setting;

  /// It saves time, or was not measured.
  bool may_be_faster() const;
  void offer_in(Finding& finding) const;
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
  const Graph& main_graph() const { return analysis.source->graphs.front(); }
  /// The operators on the CPU that pass the test.
  std::vector<OpId> on_cpu(const std::function<bool(const OperatorResult&)>& test) const;
  /// The NPU's layers that pass the test.
  Group group(const std::function<bool(const Layer&)>& test) const;
  /// The same with the CPU's layers.
  Group group_anywhere(const std::function<bool(const Layer&)>& test) const;
  double share_of(const Layer& layer) const;
  /// Their share of the time, or if that is not known, of the operators.
  double share_of(const std::vector<OpId>& operators) const;
  /// The model was compiled, and each of them has an estimated time.
  bool knows_time_of(const std::vector<OpId>& operators) const;
  /// Null if nothing is in SRAM.
  const Layer* peak() const;
  /// It is a source operator that cutting the decoding drops.
  bool is_decoding(OpId uid) const;

  /// Nothing if measuring is off or the alternative does not compile.
  std::optional<Gain> measure(const CompileOptions& alternative) const;
  bool can_make(const Edits& edits) const;
  /// Nothing if the edits cannot be made, or their result does not compile.
  std::optional<Trial> try_edits(const Edits& edits) const { return try_edits(edits, options); }
  std::optional<Trial> try_edits(const Edits& edits, CompileOptions alternative) const;

 private:
  /// By UID, from 1.
  std::vector<double> shares_;
  std::vector<bool> decoding_;
};

bool fails(const OperatorResult& result, std::string_view rule);
bool is_faster(const std::optional<Gain>& gain);
/// It fits every limit on SRAM with all of its arena.
bool fits_whole(const Summary& summary);

/// The same options with nothing pinned to the CPU that would keep these operators there.
CompileOptions unpinned(const Evidence& evidence, const std::vector<OpId>& operators);
/// The same board with another NPU, or that NPU's usual system if it is of another product. It is never a setting.
CompileOptions moved_to(const Evidence& evidence, const Accelerator& accelerator);
/// The one nearest in size of the other family.
const Accelerator& other_family(const Evidence& evidence);
/// The cut that drops these operators, if no trained layer follows them.
std::optional<Trial> try_cut_before(const Evidence& evidence, const std::vector<OpId>& operators);
/// A stand-in with half the channels in the slowest of the layers whose channels are the author's to choose.
bool offer_half_the_channels(const Evidence& evidence, const Group& group, Finding& finding);

/// Each adds the findings of a few rules.
void advise_on_placement(const Evidence& evidence, Findings& findings);
void advise_on_cpu(const Evidence& evidence, Findings& findings);
void advise_on_cpu_time(const Evidence& evidence, Findings& findings);
void advise_on_flash(const Evidence& evidence, Findings& findings);
void advise_on_sram(const Evidence& evidence, Findings& findings);
void advise_on_limits(const Evidence& evidence, Findings& findings);
void advise_on_options(const Evidence& evidence, Findings& findings);
void advise_on_quantisation(const Evidence& evidence, Findings& findings);
void advise_on_speed(const Evidence& evidence, Findings& findings);
void advise_on_layers(const Evidence& evidence, Findings& findings);
/// Last, for each type of operator with a large share of the time that the other findings leave unexplained.
void advise_on_costly_types(const Evidence& evidence, Findings& findings);

}  // namespace telltale::advice
