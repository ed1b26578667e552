#include "engine/decode/estimate.hpp"

#include "engine/base/error.hpp"
#include "engine/container/partitions.hpp"

namespace telltale {

ModelEstimate estimate_model(const Model& compiled, const Target& target, timing::Terms terms) {
  ModelEstimate total;
  for (const NpuPartition& partition : npu_partitions(compiled)) {
    const npu::Payload& payload = partition.payload;
    if (payload.accelerator != target.accelerator) {
      throw Error(text("engine", "The model is compiled for the {actual}, not the {chosen}.")(
          payload.accelerator->title, target.accelerator->title));
    }
    npu::DecodedStream stream = npu::decode(*payload.accelerator, payload.words);
    if (!stream.violations.empty()) {
      throw Error(ModelViolation{stream.violations.front(), partition.subgraph, partition.index}.located());
    }
    timing::Estimate estimate = timing::estimate(stream.commands, target, terms);
    if (__builtin_add_overflow(total.cycles, estimate.cycles, &total.cycles) ||
        __builtin_add_overflow(total.macs, estimate.macs, &total.macs)) {
      throw Error(text("engine", "The command stream asks for too much work to estimate."));
    }
    for (size_t port = 0; port < total.traffic.size(); ++port) {
      total.traffic[port].read += estimate.traffic[port].read;
      total.traffic[port].written += estimate.traffic[port].written;
    }
    total.traffic[target.port_of(Region::Constants)].read +=
        static_cast<double>(payload.words.size() * sizeof(uint32_t));
    total.partitions.push_back({partition.subgraph, partition.index, std::move(stream), std::move(estimate)});
  }
  for (const Graph& graph : compiled.graphs) {
    for (const OperatorPtr& op : graph.operators) {
      if (!is_npu_call(*op)) ++total.uncounted[std::string(op->type())];
    }
  }
  return total;
}

}  // namespace telltale
