#include "engine/pipeline/verify.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "engine/pipeline/comparison.hpp"
#include "engine/pipeline/raw_output.hpp"
#include "engine/pipeline/run.hpp"
#include "engine/pipeline/seeded_values.hpp"
#include "engine/simulate/simulator.hpp"

namespace telltale {
namespace {

/// Of a tensor that a loop computes again and again, only the first few values are kept.
constexpr size_t most_iterations = 16;

bool alike(const Tensor& first, const Tensor& second) {
  return first.type == second.type && first.elements() == second.elements() && first.scale() == second.scale() &&
         first.zero_point() == second.zero_point();
}

/// Leading axes of size 1 and axes that the file leaves free make no difference.
bool may_have_shape(const Tensor& tensor, const Shape& shape) {
  const size_t rank = std::max(shape.size(), tensor.shape.size());
  const Shape allowed =
      with_rank(tensor.signature.size() == tensor.shape.size() ? tensor.signature : tensor.shape, rank);
  return shape == tensor.shape ||
         std::ranges::equal(allowed, with_rank(shape, rank),
                            [](int32_t declared, int32_t size) { return declared < 0 || declared == size; });
}

void require_same_interface(const Model& source, const Model& compiled) {
  if (source.graphs.empty() || compiled.graphs.empty())
    throw Error(text("engine", "The model has no subgraph to run."));
  const Graph& before = source.graphs[0];
  const Graph& after = compiled.graphs[0];
  const auto same = [&](const std::vector<TensorId>& first, const std::vector<TensorId>& second) {
    return std::equal(first.begin(), first.end(), second.begin(), second.end(),
                      [&](TensorId a, TensorId b) { return alike(before[a], after[b]); });
  };
  if (same(before.inputs, after.inputs) && same(before.outputs, after.outputs)) return;
  throw Error(text("engine",
                   "The two models differ in the number, type, size or quantisation of their inputs or outputs. "
                   "Was this file compiled from this source?"));
}

uint64_t hash_of(std::string_view name) {
  uint64_t hash = 0;
  for (const char letter : name) hash = simulate::scramble(hash + static_cast<uint8_t>(letter));
  return hash;
}

struct Counterpart {
  TensorId original = TensorId::None;
  /// Several partitions may each write a part of the tensor, which is whole only after this one.
  const Operator* last_writer = nullptr;
};

class Verifier {
 public:
  Verifier(const Model& source, const Model& compiled, const VerifyOptions& options, const Job& job)
      : source_(source),
        compiled_(compiled),
        options_(options),
        job_(job),
        comparison_(source, options.tolerance),
        reference_(source,
                   {.seed = options.seed,
                    .after_operator = [this](OpView op, reference::Frame& frame) { remember(op, frame); },
                    .stand_in = [this](OpView op, reference::Frame& frame) { stand_in(op, frame); }},
                   job),
        device_(compiled,
                {.seed = options.seed + 1,
                 .after_operator = [this](OpView op, reference::Frame& frame) { compare_results(op, frame); },
                 .after_command = [this](const NpuPartition& partition, size_t command,
                                         const simulate::Regions& regions) { look(partition, command, regions); },
                 .stand_in = [this](OpView op, reference::Frame& frame) { stand_in(op, frame); }},
                job) {
    index_source_results();
    match_partition_results();
    for (const Probe& probe : options.probes) {
      if (probe.subgraph < 0 || probe.subgraph >= std::ssize(source.graphs)) continue;
      probes_.emplace(std::tuple(probe.subgraph, probe.partition, probe.command), &probe);
      expected_[{static_cast<size_t>(probe.subgraph), probe.tensor}];
    }
  }

  Verification run() {
    const int inferences =
        options_.inputs.empty() ? options_.seeded_inferences : static_cast<int>(options_.inputs.size());
    for (inference_ = 0; inference_ < inferences; ++inference_) {
      job_.report(text("engine", "Verifying"), static_cast<double>(inference_) / inferences);
      infer(options_.inputs.empty() ? seeded_inputs(source_.graphs[0], options_.seed, inference_)
                                    : options_.inputs[inference_]);
    }

    if (comparison_.first_difference() && !misdeclared_.empty()) throw Error(misdeclared_);
    Verification result{.partitions = static_cast<int>(device_.partitions().size()),
                        .inferences = inferences,
                        .values_compared = comparison_.values_compared(),
                        .largest_difference = comparison_.largest_difference(),
                        .first_difference = comparison_.first_difference(),
                        .violations = device_.violations(),
                        .unproven = device_.unproven()};
    if (result.partitions != 0) result.accelerator = device_.partitions()[0].payload.accelerator;
    for (const OpView& op : reference_.missing_kernels()) {
      const bool custom = op->source && !op->source->custom_code.empty();
      result.skipped.push_back({op->uid, custom ? op->source->custom_code : std::string(op->type()), op.name()});
    }
    result.verdict = verdict_for(result);
    return result;
  }

 private:
  Verification::Verdict verdict_for(const Verification& result) const {
    if (!result.violations.empty()) return Verification::Verdict::Illegal;
    if (result.first_difference) return Verification::Verdict::Different;
    // An operator without a kernel hides its inputs from the model's outputs.
    const bool hidden = !result.skipped.empty() && has_unmatched_result_;
    const bool unseen = result.values_compared == 0 && (result.partitions != 0 || result.inferences < 1);
    return hidden || unseen ? Verification::Verdict::Incomplete : Verification::Verdict::Match;
  }

  void index_source_results() {
    for (size_t subgraph = 0; subgraph < source_.graphs.size(); ++subgraph) {
      const Graph& graph = source_.graphs[subgraph];
      for (const OperatorPtr& op : graph.operators) {
        for (const TensorId output : op->outputs) {
          if (output == TensorId::None) continue;
          const auto [entry, added] = by_name_.try_emplace({subgraph, graph[output].name}, output);
          if (!added) entry->second = TensorId::None;
        }
      }
    }
    for (const OpView& op : reference_.missing_kernels()) {
      if (&op.graph() == source_.graphs.data()) made_up_.insert(op->outputs.begin(), op->outputs.end());
    }
  }

  /// The one source operator's result that has this name, type, size and quantisation.
  TensorId counterpart(size_t subgraph, const Tensor& tensor) const {
    const auto found = by_name_.find({subgraph, tensor.name});
    const bool matches = found != by_name_.end() && found->second != TensorId::None &&
                         alike(source_.graphs[subgraph][found->second], tensor);
    return matches ? found->second : TensorId::None;
  }

  void match_partition_results() {
    for (const NpuPartition& partition : device_.partitions()) {
      const size_t subgraph = partition.subgraph;
      const Graph& graph = compiled_.graphs[subgraph];
      for (const TensorId output : graph.operators[partition.index]->outputs) {
        if (output == TensorId::None || graph[output].variable) continue;
        if (subgraph == 0 && std::find(graph.outputs.begin(), graph.outputs.end(), output) != graph.outputs.end())
          continue;
        const TensorId original = counterpart(subgraph, graph[output]);
        has_unmatched_result_ |= original == TensorId::None;
        if (original == TensorId::None) continue;
        counterparts_[{subgraph, output}] = {original, graph.operators[partition.index].get()};
        expected_[{subgraph, original}];
      }
    }
  }

  void infer(const std::vector<Array>& inputs) {
    for (auto& [tensor, values] : expected_) values.clear();
    iterations_.clear();
    comparison_.start_inference(inference_);
    const Job quiet{.stop = job_.stop, .threads = job_.threads};
    const std::vector<Array> expected = reference_.run(inputs, quiet);
    const std::vector<Array> actual = device_.run(inputs, quiet);
    for (size_t output = 0; output < expected.size(); ++output) {
      const TensorId tensor = source_.graphs[0].outputs[output];
      if (!made_up_.contains(tensor)) comparison_.compare({0, tensor}, expected[output], actual[output]);
    }
  }

  void stand_in(OpView op, reference::Frame& frame) const {
    for (const TensorId output : op->outputs) {
      if (output == TensorId::None) continue;
      const Tensor& tensor = op.graph()[output];
      const uint64_t seed = hash_of(tensor.name) + simulate::scramble(options_.seed) + inference_;
      // The range of the values depends on who reads them, which only the source still shows.
      const TensorId original = counterpart(frame.subgraph(), tensor);
      Array values =
          original == TensorId::None
              ? seeded_values(Graph{.tensors = {op.graph().tensors[index_of(output)]}}, TensorId{0}, seed, inference_)
              : seeded_values(source_.graphs[frame.subgraph()], original, seed, inference_);
      values.shape = tensor.shape;
      frame.write(output, std::move(values));
    }
  }

  void remember(OpView op, reference::Frame& frame) {
    for (const TensorId output : op->outputs) {
      const auto wanted = expected_.find({frame.subgraph(), output});
      if (output != TensorId::None)
        check_declared_shape(op.graph()[output], frame.read(output), wanted != expected_.end());
      if (wanted != expected_.end() && wanted->second.size() < most_iterations)
        wanted->second.push_back(frame.read(output));
    }
  }

  /// The CPU's kernels work out sizes for themselves, but the NPU was compiled for those in the file.
  void check_declared_shape(const Tensor& tensor, const Array& value, bool compared) {
    // A tensor that is declared as a scalar may be one whose rank the converter did not know.
    if (may_have_shape(tensor, value.shape) || (tensor.rank() == 0 && !compared)) return;
    if (misdeclared_.empty()) {
      misdeclared_ = text(
          "engine",
          "The source model declares \"{name}\" as {declared}, but computes it as {computed}. Export the model again.")(
          tensor.name, to_string(tensor.shape), to_string(value.shape));
    }
    if (compared && value.elements() != tensor.elements()) throw Error(misdeclared_);
  }

  /// Null if the source did not compute the tensor that often.
  const Array* expected_value(SourceTensor tensor, const Operator& partition) {
    const std::vector<Array>& values = expected_.at(tensor);
    const size_t iteration = iterations_[&partition];
    return iteration < values.size() ? &values[iteration] : nullptr;
  }

  void compare_results(OpView op, reference::Frame& frame) {
    if (!is_npu_call(*op)) return;
    for (const TensorId output : op->outputs) {
      const auto found = counterparts_.find({frame.subgraph(), output});
      if (found == counterparts_.end() || found->second.last_writer != &*op) continue;
      const SourceTensor original{frame.subgraph(), found->second.original};
      if (const Array* expected = expected_value(original, *op))
        comparison_.compare(original, *expected, frame.read(output));
    }
    ++iterations_[&*op];
  }

  void look(const NpuPartition& partition, size_t command, const simulate::Regions& regions) {
    const Operator& op = *compiled_.graphs[partition.subgraph].operators[partition.index];
    const auto [first, last] = probes_.equal_range({partition.subgraph, partition.ordinal, command});
    for (auto entry = first; entry != last; ++entry) {
      const Probe& probe = *entry->second;
      const Array* expected = expected_value({static_cast<size_t>(probe.subgraph), probe.tensor}, op);
      if (expected == nullptr) continue;
      if (const auto seen = simulate::peek(regions, probe.map, probe.extent))
        comparison_.compare(probe, *expected, *seen);
    }
  }

  const Model& source_;
  const Model& compiled_;
  const VerifyOptions& options_;
  const Job& job_;
  Comparison comparison_;
  Runner reference_;
  Runner device_;

  /// TensorId::None for a name that several results share.
  std::map<std::pair<size_t, std::string_view>, TensorId> by_name_;
  /// From a partition's result to the source's tensor. The model's own outputs are matched by position instead.
  std::map<std::pair<size_t, TensorId>, Counterpart> counterparts_;
  bool has_unmatched_result_ = false;
  /// About the first tensor of the source whose shape is not what the file says.
  Message misdeclared_;
  /// The first subgraph's results of operators without a kernel.
  std::set<TensorId> made_up_;
  std::multimap<std::tuple<int32_t, int32_t, size_t>, const Probe*> probes_;

  int inference_ = 0;
  std::map<SourceTensor, std::vector<Array>> expected_;
  /// How often each partition has run in this inference.
  std::map<const Operator*, size_t> iterations_;
};

}  // namespace

Result<Verification> verify(const Model& source, const Model& compiled, const VerifyOptions& options, const Job& job) {
  return attempt([&] {
    const Model typed = compiled.format == ModelFormat::Raw ? with_interface_of(source, compiled) : compiled;
    require_same_interface(source, typed);
    if (!npu_partitions(source).empty()) {
      throw Error(
          text("engine", "The source model is already compiled. Give the original first, then the compiled file."));
    }
    return Verifier(source, typed, options, job).run();
  });
}

}  // namespace telltale
