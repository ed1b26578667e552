#include "engine/compile/cpu_only.hpp"

#include <algorithm>

#include "engine/ir/describe.hpp"

namespace telltale {
namespace {

Analysis placed_on_cpu(const ModelPtr& model, const Target& target) {
  const Reason reason{"user.cpu-only", text("engine", "The model is checked for the CPU alone."),
                      text("engine", "Compile it for the NPU.")};
  Analysis analysis{model, target};
  std::vector<Graph> graphs = model->graphs;
  for (int32_t subgraph = 0; subgraph < std::ssize(graphs); ++subgraph) {
    for (int32_t index = 0; index < std::ssize(graphs[subgraph].operators); ++index) {
      OperatorPtr& op = graphs[subgraph].operators[index];
      Operator placed = *op;
      placed.placement = Placement::Cpu;
      op = std::make_shared<const Operator>(std::move(placed));
      analysis.operators.push_back(
          {op->uid, subgraph, index, Placement::Cpu, {reason}, {op->uid}, macs_of({graphs[subgraph], *op})});
    }
  }
  analysis.passes.push_back({"read", text("engine", "Read"), text("engine", "The file as it is."), std::move(graphs)});
  return analysis;
}

/// The runtime's own plan, for the memory map.
Program runtime_plan(const Model& model, cpu::KernelBuild build) {
  const cpu::ArenaPlan plan = cpu::plan_arena(model, read_memory_plan(model).value_or(ArenaOffsets()), build);
  Program program{.arena_bytes = plan.head_bytes};
  const std::vector<GraphIndex> indices(model.graphs.begin(), model.graphs.end());
  for (const cpu::ArenaBuffer& buffer : plan.buffers) {
    const Graph& graph = model.graphs[buffer.subgraph];
    Allocation box{.subgraph = buffer.subgraph, .address = buffer.offset, .size = buffer.bytes};
    std::optional<size_t> writer = buffer.position;
    if (buffer.tensor == TensorId::None) {
      box.kind = Allocation::Kind::Temporary;
      box.name = OpView(graph, *graph.operators[buffer.position]).name();
      box.last = buffer.position;
    } else {
      const GraphIndex& index = indices[buffer.subgraph];
      const std::vector<size_t>& readers = index.consumers(buffer.tensor);
      writer = index.producer(buffer.tensor);
      box.name = graph[buffer.tensor].name;
      box.last = static_cast<int32_t>(index.is_output(buffer.tensor) ? std::max<size_t>(graph.operators.size(), 1) - 1
                                      : readers.empty()              ? writer.value_or(0)
                                                                     : readers.back());
    }
    box.first = static_cast<int32_t>(writer.value_or(0));
    if (writer) box.op = graph.operators[*writer]->uid;
    if (buffer.end() == plan.head_bytes && writer) program.peak_operator = box.op;
    program.allocations.push_back(std::move(box));
  }
  return program;
}

}  // namespace

Compilation leave_on_cpu(const ModelPtr& model, const Target& target) {
  if (model->format != ModelFormat::Tflite || is_compiled(*model))
    throw Error(text("engine", "Only a TFLite model that has not been compiled can run without the NPU."));
  Analysis analysis = placed_on_cpu(model, target);
  CompiledModel compiled{.program = runtime_plan(*model, cpu::kernel_build_of(target.cpu)), .file = model->file};
  summarise(analysis, compiled);
  return {std::move(analysis), std::move(compiled)};
}

}  // namespace telltale
