#include "engine/container/container.hpp"

#include <algorithm>

#include "engine/container/io_regions.hpp"
#include "engine/formats/tflite/writer.hpp"
#include "engine/ir/operands.hpp"
#include "engine/npu/emitter.hpp"
#include "engine/npu/payload.hpp"

namespace telltale {
namespace {

/// Builds one subgraph of the compiled model, and its part of the memory plan.
class SubgraphAssembler {
 public:
  SubgraphAssembler(Graph& graph, std::vector<int32_t>& offsets, const Program& program)
      : graph_(graph),
        offsets_(offsets),
        memories_{add_bytes("read_only", static_cast<int64_t>(program.constants.size()), program.constants),
                  add_bytes("scratch", program.arena_bytes)} {
    memories_.push_back(program.cache_bytes > 0 ? add_bytes("scratch_fast", program.cache_bytes) : memories_.back());
  }

  OperatorPtr npu_call(const Partition& partition, const npu::Payload& payload) {
    const Bytes bytes = npu::write_payload(payload);
    // A flexbuffer that holds the number 1, which is what the runtime's kernel looks for.
    const SourceRecord record{.index = -1,
                              .type = "CUSTOM",
                              .custom_code = std::string(npu_custom_code),
                              .custom_options = std::vector<uint8_t>{1, 4, 1}};
    Operator call{.kind = OpKind::Custom,
                  .inputs = {add_bytes("ethos_u_command_stream", static_cast<int64_t>(bytes.size()), bytes)},
                  .outputs = partition.outputs,
                  .source = std::make_shared<const SourceRecord>(record)};
    // State that the stream reads is listed below.
    std::erase_if(call.outputs,
                  [&](TensorId id) { return graph_[id].variable && std::ranges::count(partition.inputs, id) > 0; });
    call.inputs.insert(call.inputs.end(), memories_.begin(), memories_.end());
    for (const TensorId input : partition.inputs) {
      // An input that only a dead view names has no place in the arena, and the stream does not read it.
      const bool planned = offsets_[index_of(input)] >= 0;
      if (planned || graph_[input].variable) call.inputs.push_back(input);
      // State appears again among the outputs, at the same offset.
      if (planned && graph_[input].variable)
        call.outputs.push_back(add(Tensor(graph_[input]), offsets_[index_of(input)]));
    }
    return std::make_shared<const Operator>(std::move(call));
  }

 private:
  TensorId add(Tensor tensor, int32_t offset) {
    offsets_.push_back(offset);
    return graph_.add(std::move(tensor));
  }

  TensorId add_bytes(std::string name, int64_t size, Bytes data = {}) {
    const int32_t offset = data.empty() && size > 0 ? 0 : -1;
    return add({.name = std::move(name),
                .type = DataType::UInt8,
                .shape = {static_cast<int32_t>(size)},
                .data = std::move(data)},
               offset);
  }

  Graph& graph_;
  std::vector<int32_t>& offsets_;
  std::vector<TensorId> memories_;
};

bool plans_state(const Graph& graph, const std::vector<int32_t>& offsets) {
  for (size_t index = 0; index < graph.tensors.size(); ++index) {
    if (graph.tensors[index]->variable && offsets[index] >= 0) return true;
  }
  return false;
}

/// TFLite Micro takes planned state for dead after the last operator that lists it, and hands its bytes to the scratch
/// buffers of later kernels. `scratch` covers the state of every subgraph, and lives until the last `ethos-u` operator,
/// so an inference must end with one.
bool needs_closing_call(const Model& model, size_t subgraph, const std::vector<OperatorPtr>& operators) {
  if (operators.empty() || is_npu_call(*operators.back())) return false;
  if (subgraph == 0) return true;
  return std::ranges::count(model.signatures, static_cast<int32_t>(subgraph), &Signature::subgraph) > 0 &&
         std::ranges::any_of(operators, [](const OperatorPtr& op) { return is_npu_call(*op); });
}

/// With no `ethos-u` operator nothing covers the state, so it is left to the runtime, which keeps it for good.
void leave_state_to_runtime(const Model& model, ArenaOffsets& offsets) {
  for (size_t subgraph = 1; subgraph < model.graphs.size(); ++subgraph) {
    if (!plans_state(model.graphs[subgraph], offsets[subgraph])) continue;
    // For such state the runtime consults the wrong entry of the plan, so all of them must agree.
    for (std::vector<int32_t>& entries : offsets) std::ranges::fill(entries, -1);
  }
  for (size_t index = 0; index < model.graphs[0].tensors.size(); ++index) {
    if (model.graphs[0].tensors[index]->variable) offsets[0][index] = -1;
  }
}

}  // namespace

Bytes write_container(const PlacedModel& placed, const Program& program, const OutputOptions& output,
                      const Metadata& provenance) {
  Model model = placed.source;
  std::erase_if(model.metadata, [&](const Metadata& entry) { return entry.name == provenance.name; });
  if (!placed.partitions.empty()) model.metadata.push_back(provenance);
  if (output.persistent_region) mark_persistent_region(model);
  model.graphs = placed.graphs;
  const bool is_tosa = model.format == ModelFormat::Tosa;
  if (is_tosa) {
    // All of it is one command stream, and nothing is copied from the source file.
    model.graphs.resize(1);
    model.file = {};
  }
  ArenaOffsets offsets = program.offsets;
  if (placed.partitions.empty()) leave_state_to_runtime(model, offsets);
  bool has_planned_state = false;
  for (size_t index = 0; index < model.graphs.size(); ++index)
    has_planned_state = has_planned_state || plans_state(model.graphs[index], offsets[index]);
  const auto payload_of = [&](std::vector<uint32_t> words) {
    return npu::Payload{
        .accelerator = &placed.accelerator,
        .words = std::move(words),
        .cop2 = output.payload != OutputOptions::Payload::Cop1,
        .separate_io = output.payload == OutputOptions::Payload::Cop2WithSeparateIo,
        .cache_bytes = static_cast<uint64_t>(program.cache_bytes > 0 ? program.cache_bytes : program.arena_bytes)};
  };
  size_t partition = 0;
  for (size_t index = 0; index < model.graphs.size(); ++index) {
    Graph& graph = model.graphs[index];
    SubgraphAssembler assembler(graph, offsets[index], program);
    std::vector<OperatorPtr> operators;
    for (size_t position = 0; position < graph.operators.size();) {
      if (!is_tosa && !graph.operators[position]->on_npu()) {
        operators.push_back(graph.operators[position++]);
        continue;
      }
      operators.push_back(assembler.npu_call(placed.partitions[partition], payload_of(program.code[partition].words)));
      position += placed.partitions[partition++].operators.size();
    }
    if (has_planned_state && needs_closing_call(model, index, operators)) {
      const uint32_t stop = npu::emit(placed.accelerator, {}).words.back();
      operators.push_back(assembler.npu_call({}, payload_of({stop})));
    }
    graph.operators = std::move(operators);
  }
  return write_tflite(model, &offsets);
}

}  // namespace telltale
