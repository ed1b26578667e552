#include "engine/verify/container_rules.hpp"

#include <algorithm>
#include <set>

#include "engine/simulate/accesses.hpp"
#include "engine/verify/live_tensors.hpp"

namespace telltale {
namespace {

constexpr int64_t alignment = 16;
constexpr size_t most_violations = 200;

bool overlap(ByteSpan first, ByteSpan second) {
  return !first.empty() && !second.empty() && first.data() < second.data() + second.size() &&
         second.data() < first.data() + first.size();
}

simulate::Span addresses_of(ByteSpan bytes) {
  const simulate::Region place = simulate::Region::constant(bytes);
  return {place.address(), place.address() + place.size()};
}

/// For each subgraph, the bytes that running it writes, apart from the subgraphs that it calls.
std::vector<simulate::Footprint> writes_by_subgraph(const Model& model, Arena& arena,
                                                    std::span<const NpuPartition> partitions,
                                                    std::span<const simulate::Simulator> simulators) {
  std::vector<std::vector<simulate::Span>> runs(model.graphs.size());
  for (size_t subgraph = 0; subgraph < runs.size(); ++subgraph) {
    const auto add = [&](const std::vector<TensorId>& tensors) {
      for (const TensorId tensor : tensors) {
        if (tensor != TensorId::None) runs[subgraph].push_back(addresses_of(arena.storage(subgraph, tensor)));
      }
    };
    add(model.graphs[subgraph].inputs);
    for (const OperatorPtr& op : model.graphs[subgraph].operators) add(op->outputs);
  }
  for (size_t index = 0; index < partitions.size(); ++index) {
    for (const simulate::Span run : simulators[index].written().runs()) runs[partitions[index].subgraph].push_back(run);
  }
  return {runs.begin(), runs.end()};
}

/// A flexbuffer ends with its root, the root's type and the root's width.
bool root_is_one(ByteSpan options) {
  if (options.size() < 3 || options.size() < options.back() + 2U || options.back() == 0) return false;
  const int type = options[options.size() - 2] >> 2;
  const ByteSpan root = options.subspan(options.size() - 2 - options.back(), options.back());
  const bool integer = type == 1 || type == 2;
  return integer && root[0] == 1 && std::all_of(root.begin() + 1, root.end(), [](uint8_t byte) { return byte == 0; });
}

/// Walks one subgraph with the set of tensors that are still needed.
class SubgraphCheck {
 public:
  SubgraphCheck(const Model& model, Arena& arena, std::span<const simulate::Footprint> writes, int32_t subgraph,
                std::vector<ModelViolation>& violations)
      : model_(model),
        graph_(model.graphs[subgraph]),
        arena_(arena),
        writes_(writes),
        subgraph_(subgraph),
        violations_(violations) {}

  /// `simulators` has an entry for each operator, which is null for those of the CPU.
  void run(std::span<const simulate::Simulator* const> simulators) {
    find_last_uses();
    for (size_t tensor = 0; tensor < graph_.tensors.size(); ++tensor) {
      if (graph_.tensors[tensor]->variable) keep(static_cast<TensorId>(tensor));
    }
    for (const TensorId input : graph_.inputs) write(input);
    for (index_ = 0; index_ < std::ssize(graph_.operators); ++index_) {
      live_.advance_to(index_);
      const Operator& op = *graph_.operators[index_];
      if (simulators[index_] == nullptr) {
        check_calls(op);
        for (const TensorId input : op.inputs) open_.erase(input);
        for (const TensorId output : op.outputs) write(output);
      } else {
        check_operands(op, *simulators[index_]);
        check_stream_writes(op, *simulators[index_]);
        for (const TensorId output : op.outputs) keep(output);
        open_.insert(op.outputs.begin(), op.outputs.end());
      }
    }
  }

 private:
  void report(std::string_view rule, Message message) {
    if (violations_.size() < most_violations)
      violations_.push_back({{rule, -1, std::move(message)}, subgraph_, index_});
  }

  ByteSpan bytes_of(TensorId tensor) { return arena_.storage(subgraph_, tensor); }

  void find_last_uses() {
    last_use_.assign(graph_.tensors.size(), -1);
    for (int32_t index = 0; index < std::ssize(graph_.operators); ++index) {
      for (const TensorId input : graph_.operators[index]->inputs) {
        if (input != TensorId::None) last_use_[index_of(input)] = index;
      }
    }
    for (const TensorId output : graph_.outputs) last_use_[index_of(output)] = INT32_MAX;
    for (size_t tensor = 0; tensor < graph_.tensors.size(); ++tensor) {
      if (graph_.tensors[tensor]->variable) last_use_[tensor] = INT32_MAX;
    }
  }

  void check_alignment(TensorId tensor) {
    const int64_t offset = arena_.planned_offset(subgraph_, tensor);
    if (offset < 0 || offset % alignment == 0) return;
    report("plan.alignment", text("engine", "The plan puts '{tensor}' at {offset}, which is not a multiple of 16.")(
                                 graph_[tensor].name, offset));
  }

  void keep(TensorId tensor) {
    if (tensor == TensorId::None || bytes_of(tensor).empty()) return;
    if (live_.add(tensor, addresses_of(bytes_of(tensor)), last_use_[index_of(tensor)])) check_alignment(tensor);
  }

  /// The application or a CPU operator fills the tensor.
  void write(TensorId tensor) {
    if (tensor == TensorId::None) return;
    for (const TensorId other : live_.meeting(std::array{addresses_of(bytes_of(tensor))})) {
      // An `ethos-u` operator lists the state that it reads again as an output, in the same place.
      const bool same_state = graph_[tensor].variable && graph_[other].variable &&
                              graph_[tensor].name == graph_[other].name &&
                              bytes_of(tensor).data() == bytes_of(other).data();
      if (other == tensor || same_state) continue;
      report("plan.overlap", text("engine", "The plan puts '{tensor}' on top of '{other}', which is still needed.")(
                                 graph_[tensor].name, graph_[other].name));
    }
    keep(tensor);
  }

  /// The subgraphs that IF, WHILE and CALL_ONCE run share the arena with their caller.
  void check_calls(const Operator& op) {
    std::vector<int32_t> waiting = op.as<Subgraphs>().indices;
    std::set<int32_t> seen;
    while (!waiting.empty()) {
      const int32_t callee = waiting.back();
      waiting.pop_back();
      if (callee < 0 || callee >= std::ssize(writes_) || !seen.insert(callee).second) continue;
      for (const OperatorPtr& inner : model_.graphs[callee].operators) {
        for (const int32_t next : inner->as<Subgraphs>().indices) waiting.push_back(next);
      }
      for (const TensorId tensor : live_.meeting(writes_[callee].runs())) {
        if (last_use_[index_of(tensor)] <= index_) continue;
        report("plan.overwritten", text("engine", "Subgraph {subgraph} writes over '{tensor}', which is still needed.")(
                                       callee, graph_[tensor].name));
      }
    }
  }

  void check_operands(const Operator& op, const simulate::Simulator& simulator) {
    if (!root_is_one(op.source->custom_options.span())) {
      report("container.options",
             text("engine", "The operator's options must be a flexbuffer that holds the integer 1."));
    }
    for (const TensorId input : op.inputs) {
      if (input == TensorId::None) continue;
      const Tensor& tensor = graph_[input];
      if (overlap(tensor.data.span(), model_.file.span()) &&
          (tensor.data.data() - model_.file.data()) % alignment != 0) {
        report("container.alignment",
               text("engine", "The data of '{tensor}' does not start on a 16-byte boundary of the file.")(tensor.name));
      }
    }
    check_alignment(op.inputs[ScratchOperand]);

    // An input without a place may be one that the stream never reads. If it is read, the result shows it.
    for (size_t output = 0; output < op.outputs.size(); ++output) {
      const TensorId tensor = op.outputs[output];
      if (tensor == TensorId::None || bytes_of(tensor).empty()) continue;
      const size_t region = op.inputs.size() - 1 + output;
      const bool has_own_region =
          region < simulator.regions().size() && simulator.uses_region(static_cast<int>(region));
      if (has_own_region || arena_.has_separate_io() || arena_.planned_offset(subgraph_, tensor) >= 0) continue;
      report("plan.missing",
             text("engine", "The plan gives '{tensor}' no place, so the stream cannot find it.")(graph_[tensor].name));
    }
  }

  /// Vela's Python core fills a concatenation from several streams, and lists it as an output of the first alone. Such
  /// a write has the tensor's own strides and covers only a part of it, which tells it from a buffer placed on top.
  bool writes_only_slices(const simulate::Simulator& simulator, TensorId id) {
    const Tensor& tensor = graph_[id];
    const Shape shape = with_rank(tensor.shape, std::max(tensor.rank(), 2));
    const int64_t pixel = int64_t{shape.back()} * telltale::bytes_of(tensor.type);
    const simulate::Span place = addresses_of(bytes_of(id));
    const auto real = [&](int region, simulate::Span offsets) {
      const int64_t base = simulator.regions().at(region).address();
      return simulate::Span{base + offsets.begin, base + offsets.end};
    };
    const auto meets = [&](simulate::Span bytes) { return bytes.begin < place.end && place.begin < bytes.end; };
    return std::ranges::all_of(simulator.stream().commands, [&](const npu::Command& command) {
      if (const auto* transfer = std::get_if<npu::DmaTransfer>(&command)) {
        return !transfer->destination_region ||
               !meets(real(*transfer->destination_region, simulate::offset_range(*transfer, false)));
      }
      const auto* op = std::get_if<npu::KernelOperation>(&command);
      if (op == nullptr || !op->ofm.in_memory()) return true;
      const simulate::Span bytes = real(op->ofm.region, simulate::offset_range(op->ofm, op->shape));
      return !meets(bytes) || (bytes.begin >= place.begin && bytes.end <= place.end &&
                               op->shape.volume() < tensor.elements() && op->ofm.layout == npu::Layout::Nhwc &&
                               op->ofm.stride_x == pixel && op->ofm.stride_y == pixel * shape[shape.size() - 2]);
    });
  }

  void check_stream_writes(const Operator& op, const simulate::Simulator& simulator) {
    const auto is_own_state = [&](TensorId tensor) {
      const auto same_place = [&](TensorId operand) {
        return operand != TensorId::None && graph_[operand].variable &&
               bytes_of(operand).data() == bytes_of(tensor).data();
      };
      return graph_[tensor].variable && (std::any_of(op.inputs.begin(), op.inputs.end(), same_place) ||
                                         std::any_of(op.outputs.begin(), op.outputs.end(), same_place));
    };
    // Several operators may each write a part of one output.
    const std::set<TensorId> outputs(op.outputs.begin(), op.outputs.end());
    for (const TensorId tensor : live_.meeting(simulator.written().runs())) {
      if (outputs.contains(tensor) || last_use_[index_of(tensor)] <= index_ || is_own_state(tensor) ||
          (open_.contains(tensor) && writes_only_slices(simulator, tensor)))
        continue;
      report("plan.overwritten",
             text("engine", "The stream writes over '{tensor}', which is still needed.")(graph_[tensor].name));
    }
  }

  const Model& model_;
  const Graph& graph_;
  Arena& arena_;
  std::span<const simulate::Footprint> writes_;
  int32_t subgraph_;
  std::vector<ModelViolation>& violations_;
  int32_t index_ = 0;
  std::vector<int32_t> last_use_;
  LiveTensors live_;
  /// Results of streams that the CPU has not read, and that may therefore be unfinished.
  std::set<TensorId> open_;
};

/// The first buffer that the runtime's planner puts on the state, if any.
const cpu::ArenaBuffer* intruder_on(const cpu::ArenaBuffer& state, const Model& model, const cpu::ArenaPlan& runtime) {
  const int64_t end = state.offset + model.graphs[state.subgraph][state.tensor].byte_size();
  const auto found = std::ranges::find_if(runtime.buffers, [&](const cpu::ArenaBuffer& other) {
    return !other.offline && other.life.last != cpu::LiveRange::before_start &&
           std::max(other.offset, state.offset) < std::min(other.end(), end);
  });
  return found == runtime.buffers.end() ? nullptr : &*found;
}

ModelViolation lost_state(const Model& model, const Tensor& state, const cpu::ArenaBuffer& intruder,
                          cpu::KernelBuild build) {
  const Graph& graph = model.graphs[intruder.subgraph];
  const bool scratch = intruder.tensor == TensorId::None;
  const Message what = scratch
                           ? text("engine", "a scratch buffer of {type}")(graph.operators[intruder.position]->type())
                           : text("engine", "'{tensor}'")(graph[intruder.tensor].name);
  return {{"plan.state", -1,
           text("engine",
                "With {kernels}, TFLite Micro puts {buffer} on top of the state '{state}', so inferences after the "
                "first go wrong.")(cpu::title_of(build), what, state.name)},
          intruder.subgraph,
          scratch ? intruder.position : static_cast<int32_t>(GraphIndex(graph).producer(intruder.tensor).value_or(0))};
}

/// To the runtime, planned state is dead after the last operator that lists it.
void check_state(const Model& model, const ArenaOffsets& plan, std::vector<ModelViolation>& violations) {
  bool has_planned_state = false;
  for (int32_t subgraph = 0; subgraph < std::ssize(plan); ++subgraph) {
    for (size_t index = 0; index < plan[subgraph].size() && violations.size() < most_violations; ++index) {
      const Tensor& tensor = *model.graphs[subgraph].tensors[index];
      has_planned_state = has_planned_state || (tensor.variable && plan[subgraph][index] >= 0);
      if (!cpu::is_state_without_memory(model, plan, subgraph, static_cast<TensorId>(index))) continue;
      violations.push_back(
          {{"plan.missing", -1,
            text("engine",
                 "The plan gives the state '{state}' no place, and in this subgraph neither does TFLite Micro.")(
                tensor.name)},
           subgraph});
    }
  }
  if (!has_planned_state) return;
  // By offset, since an `ethos-u` operator lists its state twice.
  std::set<int64_t> reported;
  for (const cpu::KernelBuild build : cpu::kernel_builds) {
    const cpu::ArenaPlan runtime = cpu::plan_arena(model, plan, build);
    for (const cpu::ArenaBuffer& state : runtime.buffers) {
      if (!state.offline || !model.graphs[state.subgraph][state.tensor].variable) continue;
      const cpu::ArenaBuffer* intruder = intruder_on(state, model, runtime);
      if (intruder != nullptr && violations.size() < most_violations && reported.insert(state.offset).second)
        violations.push_back(lost_state(model, model.graphs[state.subgraph][state.tensor], *intruder, build));
    }
  }
}

}  // namespace

std::vector<ModelViolation> check_container(const Model& model, Arena& arena, std::span<const NpuPartition> partitions,
                                            std::span<const simulate::Simulator> simulators) {
  std::vector<ModelViolation> violations;
  const std::vector<simulate::Footprint> writes = writes_by_subgraph(model, arena, partitions, simulators);
  size_t next = 0;
  for (int32_t subgraph = 0; subgraph < std::ssize(model.graphs); ++subgraph) {
    std::vector<const simulate::Simulator*> by_operator(model.graphs[subgraph].operators.size());
    for (; next < partitions.size() && partitions[next].subgraph == subgraph; ++next) {
      by_operator[partitions[next].index] = &simulators[next];
    }
    SubgraphCheck(model, arena, writes, subgraph, violations).run(by_operator);
  }
  if (!arena.has_separate_io()) check_state(model, read_memory_plan(model).value_or(ArenaOffsets()), violations);
  return violations;
}

}  // namespace telltale
