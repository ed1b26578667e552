#include "engine/cpu/load_faults.hpp"

#include <algorithm>

namespace telltale::cpu {

std::vector<LoadFault> load_faults(const Model& model, const ArenaPlan& plan, KernelBuild build) {
  std::vector<LoadFault> faults;
  const auto unreached = std::ranges::find_if(plan.buffers, &ArenaBuffer::is_unreached_scratch);
  if (unreached != plan.buffers.end()) {
    faults.push_back({"cpu.second-signature",
                      text("engine",
                           "TFLite Micro crashes as it loads this model: the first subgraph never calls subgraph "
                           "{index}, whose kernels ask for scratch memory.")(unreached->subgraph),
                      text("engine", "Export each signature as a model of its own."), unreached->subgraph,
                      unreached->position});
  }
  // The kernel asserts that the number of its request is at least this, which it mistakes for a size.
  constexpr int first_accepted_request = 4;
  int request = 0;
  for (const ArenaBuffer& buffer : plan.buffers) {
    if (buffer.tensor != TensorId::None) continue;
    if (build == KernelBuild::Reference || request++ >= first_accepted_request) break;
    const Graph& graph = model.graphs[buffer.subgraph];
    const OpView op(graph, *graph.operators[buffer.position]);
    if (op->kind != OpKind::FullyConnected || !runs_as_convolution(op)) continue;
    faults.push_back(
        {"cpu.assertion",
         text("engine",
              "CMSIS-NN's FULLY_CONNECTED halts on a mistaken assertion when it has one weight scale, an output of "
              "more than 2 axes, and one of the model's first four scratch buffers."),
         text("engine", "Build TFLite Micro with NDEBUG, or give the weights a scale for each channel."),
         buffer.subgraph, buffer.position});
    break;
  }
  return faults;
}

}  // namespace telltale::cpu
