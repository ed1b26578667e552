#include "engine/verify/run.hpp"

#include <algorithm>
#include <deque>
#include <optional>
#include <unordered_map>
#include <unordered_set>

#include "engine/container/io_regions.hpp"
#include "engine/reference/tensor_store.hpp"
#include "engine/verify/container_rules.hpp"

namespace telltale {
namespace {

/// Region 3 or 4 of a partition with separate I/O regions. The application moves the tensors in and out of it.
class IoRegion {
 public:
  IoRegion(const Graph& graph, size_t subgraph, std::span<const TensorId> tensors)
      : subgraph_(subgraph), tensors_(tensors), offsets_(packed_offsets(graph, tensors)) {
    for (const TensorId id : tensors) {
      if (id == TensorId::None || graph[id].variable || graph[id].constant())
        throw Error(text("engine",
                         "With separate input and output regions, only plain tensors can be simulated, and no state."));
    }
    if (offsets_.back() > INT32_MAX)
      throw Error(text("engine", "The inputs or outputs of an NPU subgraph need more than 2 GiB."));
    bytes_.resize(offsets_.back());
  }

  std::span<uint8_t> bytes() { return bytes_; }
  void fill_from(Arena& arena) {
    for (size_t index = 0; index < tensors_.size(); ++index)
      std::ranges::copy(arena.storage(subgraph_, tensors_[index]), bytes_.begin() + offsets_[index]);
  }
  void empty_into(Arena& arena) {
    for (size_t index = 0; index < tensors_.size(); ++index) {
      const std::span<uint8_t> tensor = arena.storage(subgraph_, tensors_[index]);
      std::copy_n(bytes_.begin() + offsets_[index], tensor.size(), tensor.begin());
    }
  }

 private:
  size_t subgraph_;
  std::span<const TensorId> tensors_;
  std::vector<int64_t> offsets_;
  std::vector<uint8_t> bytes_;
};

/// Region 5, which keeps a stream's state from one inference to the next.
class PersistentRegion {
 public:
  PersistentRegion(const Graph& graph, const Operator& call)
      : graph_(graph), state_(state_among(graph, call.inputs)), offsets_(packed_offsets(graph, state_)) {
    if (offsets_.back() > INT32_MAX)
      throw Error(text("engine",
                       "The model needs {bytes} bytes of memory, more than the simulator takes on.")(offsets_.back()));
    bytes_.resize(offsets_.back());
    reset();
  }

  std::span<uint8_t> bytes() { return bytes_; }
  void reset() {
    for (size_t index = 0; index < state_.size(); ++index)
      std::ranges::copy(reference::initial_state(graph_[state_[index]]).bytes, bytes_.begin() + offsets_[index]);
  }

 private:
  const Graph& graph_;
  std::vector<TensorId> state_;
  std::vector<int64_t> offsets_;
  std::vector<uint8_t> bytes_;
};

}  // namespace

class Runner::Device {
 public:
  Device(const Model& model, RunOptions options, const Job& job)
      : model_(model), options_(std::move(options)), calls_(npu_calls(model)), arena_(model, calls_, options_.kernels) {
    for (const NpuPartition& partition : calls_) {
      if (!partition.closing) partitions_.push_back(partition);
      const Operator& op = *model.graphs[partition.subgraph].operators[partition.index];
      partition_of_[&op] = simulators_.size();
      simulate::Regions regions = regions_of(partition.subgraph, op);
      if (has_persistent_region(model)) {
        std::fill(regions.begin() + input_region, regions.end(), simulate::Region());
        regions[persistent_region] =
            simulate::Region::writable(states_.emplace_back(model.graphs[partition.subgraph], op).bytes());
      }
      simulators_.emplace_back(npu::decode(*partition.payload.accelerator, partition.payload.words), regions, job);
    }
    // Those rules are TFLite Micro's.
    if (model.format != ModelFormat::ExecuTorch)
      container_violations_ = check_container(model, arena_, calls_, simulators_);

    arena_.fill_with_junk(options_.seed);
    reference::Hooks hooks{
        .observe = [this](OpView op, reference::Frame& frame) { after_operator(op, frame); },
        .claims = [](OpView op) { return is_npu_call(*op); },
        .run = [this](OpView op, reference::Frame& frame) { run_claimed(op, frame); },
        .storage = [this](size_t subgraph, TensorId tensor) { return arena_.storage(subgraph, tensor); }};
    interpreter_.emplace(model, hooks);
    missing_kernels_ = interpreter_->missing_kernels();
    if (missing_kernels_.empty() || !options_.stand_in) return;

    std::unordered_set<const Operator*> missing;
    for (const OpView& op : missing_kernels_) missing.insert(&*op);
    hooks.claims = [missing = std::move(missing)](OpView op) { return is_npu_call(*op) || missing.contains(&*op); };
    interpreter_.emplace(model, hooks);
  }

  reference::Interpreter& interpreter_for(const Job& job) {
    job_ = {.stop = job.stop, .threads = job.threads};
    return *interpreter_;
  }

  void reset() {
    streams_run_ = operators_run_ = 0;
    arena_.fill_with_junk(options_.seed);
    for (PersistentRegion& state : states_) state.reset();
    interpreter_->reset();
  }

  /// Adds the place of each partition to what `of` gives for its simulator.
  template <typename Of>
  std::vector<ModelViolation> collect(std::vector<ModelViolation> all, const Of& of) const {
    for (size_t index = 0; index < calls_.size(); ++index) {
      for (const npu::Violation& violation : of(simulators_[index])) {
        all.push_back({violation, calls_[index].subgraph, calls_[index].index});
      }
    }
    return all;
  }

  std::span<const NpuPartition> partitions() const { return partitions_; }
  std::span<const OpView> missing_kernels() const { return missing_kernels_; }
  const std::vector<ModelViolation>& container_violations() const { return container_violations_; }

 private:
  /// The runtime passes the driver every operand after the payload, as far as there are regions.
  simulate::Regions regions_of(size_t subgraph, const Operator& op) {
    std::vector<TensorId> operands(op.inputs.begin() + ConstantsOperand, op.inputs.end());
    operands.insert(operands.end(), op.outputs.begin(), op.outputs.end());
    std::erase(operands, TensorId::None);
    simulate::Regions regions;
    for (size_t region = 0; region < std::min(regions.size(), operands.size()); ++region) {
      const Tensor& tensor = model_.graphs[subgraph][operands[region]];
      if (tensor.constant()) {
        regions[region] = simulate::Region::constant(tensor.data.span());
      } else {
        regions[region] =
            simulate::Region::writable(region == cache_region ? arena_.cache().first(tensor.byte_size())
                                                              : arena_.storage(subgraph, operands[region]));
      }
    }
    if (!arena_.has_separate_io()) return regions;
    const Graph& graph = model_.graphs[subgraph];
    std::fill(regions.begin() + input_region, regions.end(), simulate::Region());
    regions[input_region] = simulate::Region::writable(
        inputs_.emplace_back(graph, subgraph, std::span(op.inputs).subspan(FirstTensorOperand)).bytes());
    regions[output_region] = simulate::Region::writable(outputs_.emplace_back(graph, subgraph, op.outputs).bytes());
    return regions;
  }

  void after_operator(OpView op, reference::Frame& frame) {
    if (options_.after_operator) options_.after_operator(op, frame);
    arena_.dirty(*op, simulate::scramble(options_.seed) - ++operators_run_);
  }

  void run_claimed(OpView op, reference::Frame& frame) {
    const auto found = partition_of_.find(&*op);
    if (found == partition_of_.end()) return options_.stand_in(op, frame);
    simulate::Simulator& simulator = simulators_[found->second];
    const uint64_t seed = simulate::scramble(options_.seed) + ++streams_run_;
    // Another model may have had the dedicated SRAM since the last operator.
    if (simulator.uses_region(cache_region)) simulate::fill_with_junk(arena_.cache(), seed);
    if (arena_.has_separate_io()) {
      inputs_[found->second].fill_from(arena_);
      simulate::fill_with_junk(outputs_[found->second].bytes(), seed);
    }
    const NpuPartition& call = calls_[found->second];
    const std::span<uint8_t> scratch = arena_.storage(call.subgraph, op->inputs[ScratchOperand]);
    const size_t copied_inputs = call.copied_at.empty() ? 0 : call.copied_at.size() - op->outputs.size();
    if (!call.copied_at.empty()) simulate::fill_with_junk(scratch, seed);
    for (size_t input = 0; input < copied_inputs; ++input)
      std::ranges::copy(frame.read(op->inputs[FirstTensorOperand + input]).bytes,
                        scratch.begin() + call.copied_at[input]);
    simulator.run(seed, job_, [&](size_t command) {
      if (options_.after_command) options_.after_command(call, command, simulator.regions());
    });
    if (arena_.has_separate_io()) outputs_[found->second].empty_into(arena_);
    for (size_t index = copied_inputs; index < call.copied_at.size(); ++index) {
      const std::span<uint8_t> output = arena_.storage(call.subgraph, op->outputs[index - copied_inputs]);
      std::copy_n(scratch.begin() + call.copied_at[index], output.size(), output.begin());
    }
  }

  static constexpr int cache_region = CacheOperand - ConstantsOperand;

  const Model& model_;
  RunOptions options_;
  /// Every `ethos-u` operator, each of which has a simulator.
  std::vector<NpuPartition> calls_;
  std::vector<NpuPartition> partitions_;
  Arena arena_;
  /// With separate I/O regions, one for each partition.
  std::deque<IoRegion> inputs_;
  std::deque<IoRegion> outputs_;
  std::deque<PersistentRegion> states_;
  std::vector<simulate::Simulator> simulators_;
  std::unordered_map<const Operator*, size_t> partition_of_;
  std::vector<ModelViolation> container_violations_;
  std::optional<reference::Interpreter> interpreter_;
  std::vector<OpView> missing_kernels_;
  Job job_;
  uint64_t streams_run_ = 0;
  uint64_t operators_run_ = 0;
};

Runner::Runner(const Model& model, RunOptions options, const Job& job)
    : device_(std::make_unique<Device>(model, std::move(options), job)) {}

Runner::~Runner() = default;

std::vector<Array> Runner::run(std::span<const Array> inputs, const Job& job, size_t subgraph) {
  return device_->interpreter_for(job).run(inputs, job, subgraph);
}

void Runner::run(const reference::GraphPart& part, std::span<const Array> inputs, const Job& job) {
  device_->interpreter_for(job).run(part, inputs, job);
}

void Runner::reset() { device_->reset(); }

std::span<const NpuPartition> Runner::partitions() const { return device_->partitions(); }

std::span<const OpView> Runner::missing_kernels() const { return device_->missing_kernels(); }

std::vector<ModelViolation> Runner::violations() const {
  return device_->collect(device_->container_violations(),
                          [](const simulate::Simulator& simulator) { return simulator.violations(); });
}

std::vector<ModelViolation> Runner::unproven() const {
  return device_->collect({}, [](const simulate::Simulator& simulator) { return simulator.unproven(); });
}

}  // namespace telltale
