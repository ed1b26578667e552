#include "engine/verify/verify.hpp"

#include <algorithm>
#include <limits>

#include "engine/compile/compile.hpp"
#include "engine/container/raw_output.hpp"
#include "engine/formats/tflite/writer.hpp"
#include "engine/ir/describe.hpp"
#include "engine/verify/seeded_values.hpp"
#include "engine/verify/side_by_side.hpp"

namespace telltale {
namespace {

using Status = Coverage::Status;
using Verdict = Verification::Verdict;

/// The patterns of seeded_values for what the inferences leave uncovered: each of the four kinds, then ever smaller
/// values, which bring a saturated layer back into its range, and then other waves and extremes.
constexpr std::array further_patterns{0, 1, 2, 3, 6, 10, 5, 7};

constexpr int usual_inferences = 3;

/// A slightly wrong weight or scale changes one value in thousands, and a small model computes few. Telltale's files
/// must be exact on every input, so they get as many inferences as about half a second pays for.
int inferences_for(const Model& source, const VerifyOptions& options) {
  if (!options.inputs.empty()) return static_cast<int>(options.inputs.size());
  if (options.seeded_inferences || options.probes.empty()) return options.seeded_inferences.value_or(usual_inferences);
  constexpr double macs_to_spend = 1e9;
  constexpr double macs_for_a_value = 20;
  constexpr double most_inferences = 500;
  double macs = 1;
  for (const Graph& graph : source.graphs) {
    for (const OperatorPtr& op : graph.operators) {
      // A loop's work is not known beforehand.
      if (op->kind == OpKind::While) return usual_inferences;
      macs += static_cast<double>(macs_of({graph, *op}));
      for (const TensorId id : op->outputs) macs += macs_for_a_value * static_cast<double>(graph[id].elements());
    }
  }
  return static_cast<int>(std::clamp<double>(macs_to_spend / macs, usual_inferences, most_inferences));
}

class Verifier {
 public:
  Verifier(const Model& source, const Model& compiled, const VerifyOptions& options, const Job& job)
      : source_(source),
        options_(options),
        job_(job),
        inferences_(inferences_for(source, options)),
        models_(source, compiled, options, job) {}

  Verification run() {
    run_inferences();
    // One difference settles the verdict, and what follows from it would only confuse.
    for (size_t round = 0; round < further_patterns.size() && !models_.comparison().first_difference(); ++round) {
      job_.checkpoint();
      for (size_t subgraph = 0; subgraph < source_.graphs.size(); ++subgraph) close_gaps(subgraph, round);
    }
    if (models_.comparison().first_difference() && !models_.misdeclared().empty()) throw Error(models_.misdeclared());
    return conclude();
  }

 private:
  /// The signatures take turns, as in an application, so that one which destroys another's state is caught.
  void run_inferences() {
    for (const size_t subgraph : entry_points(source_)) {
      if (models_.counterparts().share_subgraph(subgraph)) entry_points_.push_back(subgraph);
    }
    for (int inference = 0; inference < inferences_; ++inference) {
      job_.report(text("engine", "Verifying"), static_cast<double>(inference) / inferences_);
      for (const size_t subgraph : entry_points_) {
        const Message failure = subgraph == 0 && !options_.inputs.empty()
                                    ? models_.run(0, options_.inputs[inference], inference)
                                    : run_seeded(subgraph, inference);
        if (!failure.empty() && subgraph == 0) throw Error(failure);
      }
      // Inferences that nobody asked for only serve to find a fault.
      const bool asked_for = options_.seeded_inferences || !options_.inputs.empty() || inference + 1 < usual_inferences;
      if (!asked_for && (models_.comparison().first_difference() || !models_.device().violations().empty() ||
                         !models_.counterparts().mismatches().empty()))
        inferences_ = inference + 1;
    }
  }

  /// Where the source refuses the values, some input is an index or a size in a way that its readers do not show.
  Message run_seeded(size_t subgraph, int inference) {
    Message failure;
    for (const Spread spread : {Spread::Whole, Spread::Small, Spread::Least, Spread::ZeroIndices}) {
      failure =
          models_.run(subgraph, seeded_inputs(source_.graphs[subgraph], options_.seed, inference, spread), inference);
      if (failure.empty()) break;
    }
    return failure;
  }

  /// Runs alone each partition that has operators not yet covered. For any others, runs their whole subgraph.
  void close_gaps(size_t subgraph, size_t round) {
    std::vector<Status> statuses = models_.coverage().statuses(subgraph);
    if (std::ranges::none_of(statuses, Coverage::is_gap)) return;
    const int inference = inferences_ + static_cast<int>(round);
    const auto seeded = [&](const Graph& graph) {
      return seeded_inputs(graph, options_.seed + inference, further_patterns[round]);
    };
    for (const PartitionPair& pair : isolated(subgraph)) {
      const std::vector<size_t>& operators = pair.source.operators;
      if (std::ranges::none_of(operators, [&](size_t position) { return Coverage::is_gap(statuses[position]); }))
        continue;
      // The values need only suit the operators that run.
      Graph part{.tensors = source_.graphs[subgraph].tensors, .inputs = pair.source.inputs};
      for (const size_t position : operators) part.operators.push_back(source_.graphs[subgraph].operators[position]);
      if (!models_.run(pair, seeded(part), inference).empty()) continue;
      for (const size_t position : operators) statuses[position] = Status::Compared;
    }
    if (std::ranges::none_of(statuses, Coverage::is_gap)) return;
    // A TOSA model's blocks are all in one stream, which only the model's own inputs steer.
    const size_t whole = models_.counterparts().share_subgraph(subgraph) ? subgraph : 0;
    const auto [tried, first_time] = rounds_run_.try_emplace(whole, round);
    if (!first_time && tried->second >= round) return;
    tried->second = models_.run(whole, seeded(source_.graphs[whole]), inference).empty() ? round : SIZE_MAX;
  }

  const std::vector<PartitionPair>& isolated(size_t subgraph) {
    const auto [pairs, added] = isolated_.try_emplace(subgraph);
    for (const NpuPartition& partition : models_.device().partitions()) {
      if (!added || static_cast<size_t>(partition.subgraph) != subgraph) continue;
      if (std::optional<PartitionPair> pair = models_.edges(subgraph)->isolate(partition.index))
        pairs->second.push_back(std::move(*pair));
    }
    return pairs->second;
  }

  /// Counts the operators, and says why each kind of gap is one, with its first case.
  void add_coverage(Verification& result) const {
    std::map<Status, std::vector<std::pair<size_t, size_t>>> gaps;
    for (size_t subgraph = 0; subgraph < source_.graphs.size(); ++subgraph) {
      const std::vector<Status> statuses = models_.coverage().statuses(subgraph);
      for (size_t position = 0; position < statuses.size(); ++position) {
        result.covered.operators += statuses[position] != Status::Exempt ? 1 : 0;
        result.covered.by_value += statuses[position] == Status::Compared ? 1 : 0;
        result.covered.identical += statuses[position] == Status::Identical ? 1 : 0;
        if (Coverage::is_gap(statuses[position])) gaps[statuses[position]].emplace_back(subgraph, position);
      }
    }
    for (const auto& [status, places] : gaps) {
      const auto [subgraph, position] = places.front();
      const Text why =
          status == Status::NeverRan ? text("engine", "{operator} never ran, so it was not compared.")
          : status == Status::Constant
              ? text("engine", "{operator} gave one result on every input tried, so a fault in it would not show.")
              : text("engine", "The result of {operator} changed no value that was compared.");
      Message message = why(locate(source_, subgraph, position));
      if (places.size() > 1)
        message = text("engine", "{gap} Further operators like it: {count}.")(message, places.size() - 1);
      result.gaps.push_back({source_.graphs[subgraph].operators[position]->uid, message});
    }
  }

  Verification conclude() const {
    const Comparison& comparison = models_.comparison();
    Verification result{.inferences = inferences_,
                        .values_compared = comparison.values_compared(),
                        .largest_difference = comparison.largest_difference(),
                        .first_difference = comparison.first_difference(),
                        .mismatches = models_.counterparts().mismatches(),
                        .violations = models_.device().violations(),
                        .unproven = models_.device().unproven(),
                        .covered = {.entry_points = static_cast<int>(entry_points_.size())}};
    if (result.first_difference) result.first_difference->further = result.first_difference->inference >= inferences_;
    for (const NpuPartition& partition : models_.device().partitions()) {
      result.accelerator = partition.payload.accelerator;
      ++result.partitions;
      result.covered.partitions_run += models_.has_run(partition) ? 1 : 0;
    }
    for (const OpView& op : models_.reference().missing_kernels()) {
      const bool custom = op->source && !op->source->custom_code.empty();
      result.skipped.push_back({op->uid, custom ? op->source->custom_code : std::string(op->type()), op.name()});
    }
    add_coverage(result);
    result.verdict = !result.violations.empty()                              ? Verdict::Illegal
                     : result.first_difference || !result.mismatches.empty() ? Verdict::Different
                     : !result.gaps.empty()                                  ? Verdict::Incomplete
                                                                             : Verdict::Match;
    return result;
  }

  const Model& source_;
  const VerifyOptions& options_;
  const Job& job_;
  int inferences_;
  SideBySide models_;
  std::vector<size_t> entry_points_;
  std::map<size_t, std::vector<PartitionPair>> isolated_;
  /// The last round in which each subgraph ran whole. SIZE_MAX if it failed, perhaps after a very long loop.
  std::map<size_t, size_t> rounds_run_;
};

void require_pair(const Model& source, const Model& compiled) {
  if (source.graphs.empty() || compiled.graphs.empty())
    throw Error(text("engine", "The model has no subgraph to run."));
  if (!same_interface(source.graphs[0], compiled.graphs[0])) {
    throw Error(text("engine",
                     "The two models differ in the number, type, size or quantisation of their inputs or outputs. "
                     "Was this file compiled from this source?"));
  }
  if (is_compiled(source)) {
    throw Error(
        text("engine", "The source model is already compiled. Give the original first, then the compiled file."));
  }
  if (!is_compiled(compiled) && !read_memory_plan(compiled))
    throw Error(text("engine", "Neither model is compiled, so there is nothing to verify. Compile the second first."));
}

}  // namespace

Result<Verification> verify(const Model& source, const Model& compiled, const VerifyOptions& options, const Job& job) {
  return attempt([&] {
    const Model typed = compiled.format != ModelFormat::Tflite ? with_interface_of(source, compiled) : compiled;
    require_pair(source, typed);
    return Verifier(source, typed, options, job).run();
  });
}

Result<Verification> verify(const Compilation& compilation, VerifyOptions options, const Job& job) {
  if (!compilation.compiled) return {.error = compilation.error};
  return attempt([&] {
    // The many inferences are for a file that may have been damaged since it was written.
    options.seeded_inferences = options.seeded_inferences.value_or(usual_inferences);
    // An approximation's error grows through the layers after it, so the difference can only be measured and told.
    if (std::ranges::any_of(compilation.analysis->caveats,
                            [](const Caveat& caveat) { return caveat.largest_error > 0; }))
      options.tolerance = std::numeric_limits<double>::max();
    options.probes = probes_of(*compilation.analysis, compilation.compiled->program);
    const ModelPtr exported = *load_model(compilation.compiled->file, "the compiled model");
    Verification result = *verify(*compilation.analysis->source, *exported, options, job);
    if (result.verdict == Verdict::Incomplete) result.verdict = Verdict::Match;
    return result;
  });
}

Result<Verification> verify_without_source(const Model& compiled, const Job& job) {
  return attempt([&] {
    std::map<const Graph*, GraphIndex> uses;
    const auto stand_in = [&uses](OpView op, reference::Frame& frame) {
      const GraphIndex& readers = uses.try_emplace(&op.graph(), op.graph()).first->second;
      for (const TensorId output : op->outputs) frame.write(output, seeded_values(op.graph(), readers, output, 1, 0));
    };
    Runner first(compiled, {.seed = 1, .stand_in = stand_in}, job);
    Runner second(compiled, {.seed = 2, .stand_in = stand_in}, job);
    Verification result{.accelerator = npu_calls(compiled).at(0).payload.accelerator,
                        .partitions = static_cast<int>(first.partitions().size()),
                        .inferences = usual_inferences};
    for (int inference = 0; inference < result.inferences && result.mismatches.empty(); ++inference) {
      // The streams hide which inputs are indices.
      const std::vector<Array> inputs = seeded_inputs(compiled.graphs[0], 1, inference, Spread::ZeroIndices);
      if (first.run(inputs, job) != second.run(inputs, job))
        result.mismatches.push_back({OpId::None, text("engine", "Its outputs depend on uninitialised memory.")});
    }
    result.violations = first.violations();
    result.unproven = first.unproven();
    result.gaps.push_back({OpId::None, text("engine", "Without the source model, no result could be compared.")});
    result.verdict = !result.violations.empty()   ? Verdict::Illegal
                     : !result.mismatches.empty() ? Verdict::Different
                                                  : Verdict::Incomplete;
    return result;
  });
}

}  // namespace telltale
