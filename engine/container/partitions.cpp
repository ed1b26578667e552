#include "engine/container/partitions.hpp"

#include <algorithm>

#include "engine/base/error.hpp"
#include "engine/ir/operands.hpp"
#include "engine/npu/decoder.hpp"

namespace telltale {
namespace {

npu::Payload payload_of(OpView op) {
  for (size_t operand = 0; operand < FirstTensorOperand; ++operand) {
    if (!op.has_input(operand) || op.input(operand).type != DataType::UInt8) {
      throw Error(text("engine", "Its first four inputs must be uint8 tensors."));
    }
  }
  return npu::read_payload(op.input(PayloadOperand).data.span());
}

bool is_closing(const Model& model, const NpuPartition& call) {
  const Graph& graph = model.graphs[call.subgraph];
  const Operator& op = *graph.operators[call.index];
  const auto is_state = [&](TensorId id) { return id != TensorId::None && graph[id].variable; };
  if (!op.outputs.empty() || !std::all_of(op.inputs.begin() + FirstTensorOperand, op.inputs.end(), is_state))
    return false;
  const npu::DecodedStream stream = npu::decode(*call.payload.accelerator, call.payload.words);
  return stream.commands.empty() && stream.violations.empty();
}

}  // namespace

std::vector<NpuPartition> npu_calls(const Model& model) {
  std::vector<NpuPartition> partitions;
  for (int32_t subgraph = 0; subgraph < std::ssize(model.graphs); ++subgraph) {
    const Graph& graph = model.graphs[subgraph];
    int32_t ordinal = 0;
    for (int32_t index = 0; index < std::ssize(graph.operators); ++index) {
      if (!is_npu_call(*graph.operators[index])) continue;
      try {
        partitions.push_back({subgraph, index, ordinal++, payload_of({graph, *graph.operators[index]})});
        const Bytes& options = graph.operators[index]->source->custom_options;
        for (size_t at = 0; model.format == ModelFormat::ExecuTorch && at < options.size(); at += sizeof(int32_t))
          partitions.back().copied_at.push_back(load<int32_t>(options.data() + at));
        if (partitions.back().payload.accelerator != partitions.front().payload.accelerator) {
          throw Error(text("engine", "It is for another accelerator than the first."));
        }
        if (partitions.back().payload.separate_io != partitions.front().payload.separate_io)
          throw Error(text("engine", "It lays out its inputs and outputs otherwise than the first."));
      } catch (const Error& error) {
        throw Error(text("engine", "The ethos-u operator {index} of subgraph {subgraph} cannot run. {cause}")(
            index, subgraph, error.message()));
      }
    }
  }
  // A compiled model has at least one partition, however idle.
  const auto closes = [&](const NpuPartition& call) { return is_closing(model, call); };
  if (std::ranges::all_of(partitions, closes)) return partitions;
  for (NpuPartition& call : partitions) call.closing = closes(call);
  return partitions;
}

std::vector<NpuPartition> npu_partitions(const Model& model) {
  std::vector<NpuPartition> partitions = npu_calls(model);
  std::erase_if(partitions, [](const NpuPartition& call) { return call.closing; });
  return partitions;
}

Message ModelViolation::located() const {
  if (offset < 0) {
    return text("engine", "Subgraph {subgraph}, operator {index}: {message} [{rule}]")(subgraph, index, message, rule);
  }
  return text("engine", "Subgraph {subgraph}, operator {index}, command at byte {offset}: {message} [{rule}]")(
      subgraph, index, offset, message, rule);
}

}  // namespace telltale
