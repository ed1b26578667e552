#include "engine/verify/side_by_side.hpp"

#include <algorithm>

#include "engine/simulate/simulator.hpp"
#include "engine/verify/seeded_values.hpp"

namespace telltale {
namespace {

/// Of a tensor that a loop computes again and again, only the first few values are kept.
constexpr size_t most_iterations = 16;

/// Leading axes of size 1 and axes that the file leaves free make no difference.
bool may_have_shape(const Tensor& tensor, const Shape& shape) {
  const size_t rank = std::max(shape.size(), tensor.shape.size());
  const Shape allowed =
      with_rank(tensor.signature.size() == tensor.shape.size() ? tensor.signature : tensor.shape, rank);
  return shape == tensor.shape ||
         std::ranges::equal(allowed, with_rank(shape, rank),
                            [](int32_t declared, int32_t size) { return declared < 0 || declared == size; });
}

bool contains(const std::vector<TensorId>& tensors, TensorId tensor) { return std::ranges::count(tensors, tensor) > 0; }

}  // namespace

SideBySide::SideBySide(const Model& source, const Model& compiled, const VerifyOptions& options, const Job& job)
    : source_(source),
      compiled_(compiled),
      seed_(options.seed),
      job_{.stop = job.stop, .threads = job.threads},
      comparison_(source, options.tolerance),
      reference_(source,
                 {.seed = options.seed,
                  .after_operator = [this](OpView op, reference::Frame& frame) { remember(op, frame); },
                  .stand_in = [this](OpView op, reference::Frame& frame) { stand_in(op, &*op, frame); }},
                 job),
      device_(compiled,
              {.seed = options.seed + 1,
               .after_operator = [this](OpView op, reference::Frame& frame) { compare_watched(op, frame); },
               .after_command = [this](const NpuPartition& partition, size_t command,
                                       const simulate::Regions& regions) { look(partition, command, regions); },
               .stand_in = [this](OpView op,
                                  reference::Frame& frame) { stand_in(op, counterparts_.cpu_operator(*op), frame); }},
              job),
      counterparts_(source, compiled, operators_without_kernel()),
      coverage_(source, counterparts_.identical()) {
  for (size_t subgraph = 0; subgraph < std::min(source.graphs.size(), compiled.graphs.size()); ++subgraph)
    watch_subgraph(subgraph);
  for (const OpView& op : reference_.missing_kernels()) {
    const auto subgraph = static_cast<size_t>(&op.graph() - source.graphs.data());
    for (const TensorId output : op->outputs) made_up_.insert({subgraph, output});
  }
  for (const Probe& probe : options.probes) {
    if (probe.subgraph < 0 || probe.subgraph >= std::ssize(source.graphs)) continue;
    probes_.emplace(std::tuple(probe.subgraph, probe.partition, probe.command), &probe);
    expected_[{nullptr, {static_cast<size_t>(probe.subgraph), probe.tensor}}];
  }
}

const Operator& SideBySide::operator_of(const NpuPartition& partition) const {
  return *compiled_.graphs[partition.subgraph].operators[partition.index];
}

std::set<const Operator*> SideBySide::operators_without_kernel() const {
  std::set<const Operator*> operators;
  for (const Runner* runner : {&reference_, &device_}) {
    for (const OpView& op : runner->missing_kernels()) operators.insert(&*op);
  }
  return operators;
}

/// Each partition's results are watched, and each input of a CPU operator that is not known to be right by then.
void SideBySide::watch_subgraph(size_t subgraph) {
  const Graph& source = source_.graphs[subgraph];
  const Graph& graph = compiled_.graphs[subgraph];
  const PartitionEdges& edges = edges_.emplace_back(source_, compiled_, subgraph, counterparts_);
  std::set<std::pair<TensorId, TensorId>> agreed;
  const auto watch = [&](const Operator& op, const Watch& wanted) {
    if (!agreed.emplace(wanted.compiled, wanted.original).second) return;
    watches_[&op].push_back(wanted);
    expected_[{wanted.reader, {subgraph, wanted.original}}];
  };
  for (const TensorId input : graph.inputs) agreed.emplace(input, counterparts_.tensor(subgraph, input));
  for (size_t position = 0; position < graph.operators.size(); ++position) {
    const Operator& op = *graph.operators[position];
    if (is_npu_call(op)) {
      for (const TensorId output : op.outputs) {
        if (const TensorId result = edges.result(position, output); result != TensorId::None)
          watch(op, {output, result});
      }
    }
    const Operator* original = counterparts_.cpu_operator(op);
    if (original == nullptr) continue;
    for (size_t index = 0; index < op.inputs.size(); ++index) {
      const TensorId input = original->input(index);
      if (input != TensorId::None && !source[input].constant() && !source[input].variable)
        watch(op, {op.inputs[index], input, original});
    }
    for (size_t index = 0; index < op.outputs.size() && counterparts_.identical().contains(original); ++index)
      agreed.emplace(op.outputs[index], original->outputs.at(index));
  }
}

template <typename Work>
Message SideBySide::run_source(int inference, const Work& work) {
  for (auto& [tensor, values] : expected_) values.clear();
  iterations_.clear();
  inference_ = inference;
  comparison_.start_inference(inference);
  Message failure;
  try {
    work();
  } catch (const InternalError&) {
    throw;
  } catch (const Error& error) {
    failure = error.message();
    reference_.reset();
    device_.reset();
  }
  coverage_.end_run(failure.empty());
  return failure;
}

Message SideBySide::run(size_t subgraph, const std::vector<Array>& inputs, int inference) {
  entry_ = subgraph;
  std::vector<Array> expected;
  Message failure = run_source(inference, [&] { expected = reference_.run(inputs, job_, subgraph); });
  if (!failure.empty()) return failure;
  const std::vector<Array> actual = device_.run(inputs, job_, subgraph);
  for (size_t output = 0; output < expected.size(); ++output) {
    const SourceTensor tensor{subgraph, source_.graphs[subgraph].outputs[output]};
    // Made-up values can only show that the output is the right tensor, so they do not count unless they differ.
    if (!made_up_.contains(tensor) || expected[output].bytes != actual[output].bytes)
      compare(tensor, expected[output], actual[output]);
  }
  return {};
}

Message SideBySide::run(const PartitionPair& pair, const std::vector<Array>& inputs, int inference) {
  entry_.reset();
  Message failure = run_source(inference, [&] { reference_.run(pair.source, inputs, job_); });
  if (failure.empty()) device_.run(pair.compiled, inputs, job_);
  return failure;
}

void SideBySide::stand_in(OpView op, const Operator* original, reference::Frame& frame) {
  // The range of the values depends on who reads them, which only the source still shows.
  const Graph& graph = original != nullptr ? source_.graphs[frame.subgraph()] : op.graph();
  const GraphIndex& uses = uses_.try_emplace(&graph, graph).first->second;
  for (size_t index = 0; index < op->outputs.size(); ++index) {
    const TensorId output = op->outputs[index];
    if (output == TensorId::None) continue;
    const OpId uid = original != nullptr ? original->uid : OpId::None;
    const uint64_t seed =
        simulate::scramble(simulate::scramble(seed_ + static_cast<uint64_t>(uid)) + index) + inference_;
    Array values =
        seeded_values(graph, uses, original != nullptr ? original->outputs[index] : output, seed, inference_);
    values.shape = op.graph()[output].shape;
    values.bytes.resize(op.graph()[output].byte_size());
    frame.write(output, std::move(values));
  }
}

void SideBySide::remember(OpView op, reference::Frame& frame) {
  const auto keep = [&](std::vector<Array>& values, const Array& value) {
    if (values.size() < most_iterations) values.push_back(value);
  };
  for (const TensorId output : op->outputs) {
    if (output == TensorId::None) continue;
    const SourceTensor tensor{frame.subgraph(), output};
    const Array& value = frame.read(output);
    const auto wanted = expected_.find({nullptr, tensor});
    check_declared_shape(op.graph()[output], value, wanted != expected_.end());
    coverage_.computed(tensor, value);
    if (wanted != expected_.end()) keep(wanted->second, value);
  }
  for (auto wanted = expected_.lower_bound({&*op, {}}); wanted != expected_.end() && wanted->first.first == &*op;
       ++wanted)
    keep(wanted->second, frame.read(wanted->first.second.id));
}

/// The CPU's kernels work out sizes for themselves, but the NPU was compiled for those in the file.
void SideBySide::check_declared_shape(const Tensor& tensor, const Array& value, bool compared) {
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
const Array* SideBySide::expected_value(SourceTensor tensor, const Operator* reader, const Operator& compiled) {
  const std::vector<Array>& values = expected_.at({reader, tensor});
  const size_t iteration = iterations_[&compiled];
  return iteration < values.size() ? &values[iteration] : nullptr;
}

void SideBySide::compare(SourceTensor tensor, const Array& expected, const Array& actual) {
  comparison_.compare(tensor, expected, actual);
  coverage_.compared(tensor);
}

void SideBySide::compare_watched(OpView op, reference::Frame& frame) {
  if (is_npu_call(*op)) have_run_.insert(&*op);
  const auto watches = watches_.find(&*op);
  for (size_t index = 0; watches != watches_.end() && index < watches->second.size(); ++index) {
    const Watch& watch = watches->second[index];
    if (watch.reader == nullptr && entry_ == frame.subgraph() && contains(op.graph().outputs, watch.compiled)) continue;
    const SourceTensor original{frame.subgraph(), watch.original};
    if (const Array* expected = expected_value(original, watch.reader, *op))
      compare(original, *expected, frame.read(watch.compiled));
  }
  ++iterations_[&*op];
}

void SideBySide::look(const NpuPartition& partition, size_t command, const simulate::Regions& regions) {
  const auto [first, last] = probes_.equal_range({partition.subgraph, partition.ordinal, command});
  for (auto entry = first; entry != last; ++entry) {
    const Probe& probe = *entry->second;
    const SourceTensor tensor{static_cast<size_t>(probe.subgraph), probe.tensor};
    const Array* expected = expected_value(tensor, nullptr, operator_of(partition));
    const auto seen = expected != nullptr ? simulate::peek(regions, probe.map, probe.extent) : std::nullopt;
    if (seen && comparison_.compare(probe, *expected, *seen)) coverage_.compared(tensor);
  }
}

}  // namespace telltale
