#include "engine/decode/decoded_model.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/core.h>

#include "engine/container/io_regions.hpp"
#include "engine/container/partitions.hpp"
#include "engine/decode/stream_layers.hpp"
#include "engine/formats/tflite/writer.hpp"
#include "engine/ir/operands.hpp"
#include "engine/npu/disassembler.hpp"
#include "engine/npu/register_values.hpp"

namespace telltale {
namespace {

constexpr int arena_region = static_cast<int>(Region::Arena);

/// The tensors that a stream reads or writes, and where the file's plan puts them.
struct Ports {
  std::vector<TensorId> tensors;
  /// Empty for a tensor that the plan leaves out.
  std::vector<RegionRange> places;
};

class ModelDecoder {
 public:
  ModelDecoder(const Model& compiled, const DecodedOrigins& origins, const Job& job)
      : compiled_(compiled),
        origins_(origins),
        job_(job),
        plan_(
            attempt([&] { return read_memory_plan(compiled); }).value.value_or(std::nullopt).value_or(ArenaOffsets())),
        decoded_{compiled} {
    if (origins.source == nullptr) return;
    for (const Graph& graph : origins.source->graphs) {
      for (const OperatorPtr& op : graph.operators) sources_.emplace_back(graph, *op);
    }
    for (const OpView op : sources_) source_named_.try_emplace({op.name(), op->kind}, op->uid);
    last_uid_ = static_cast<int32_t>(sources_.size());
  }

  DecodedModel run() {
    const std::vector<NpuPartition> partitions = npu_calls(compiled_);
    auto partition = partitions.begin();
    for (subgraph_ = 0; subgraph_ < std::ssize(compiled_.graphs); ++subgraph_) {
      graph().operators.clear();
      places_.clear();
      runs_with_.clear();
      for (const OperatorPtr& op : compiled_.graphs[subgraph_].operators) {
        if (!is_npu_call(*op)) {
          add_cpu_operator(*op);
        } else if (const NpuPartition& call = *partition++; !call.closing) {
          add_part(*op, call);
        }
      }
      add_allocations();
    }
    return std::move(decoded_);
  }

 private:
  Graph& graph() { return decoded_.model.graphs[subgraph_]; }

  RegionRange planned_place(TensorId id) {
    const bool planned = subgraph_ < std::ssize(plan_) && index_of(id) < plan_[subgraph_].size() &&
                         plan_[subgraph_][index_of(id)] >= 0 && !graph()[id].constant();
    if (!planned) return {};
    return {arena_region, {plan_[subgraph_][index_of(id)], graph()[id].byte_size()}};
  }

  Ports ports_of(std::span<const TensorId> tensors, int region) {
    Ports ports;
    for (const TensorId id : tensors) {
      if (id != TensorId::None && !graph()[id].constant()) ports.tensors.push_back(id);
    }
    const std::vector<int64_t> packed = packed_offsets(graph(), ports.tensors);
    for (const TensorId id : ports.tensors) {
      const RegionRange own{region, {packed[ports.places.size()], graph()[id].byte_size()}};
      if (region != arena_region) places_[id] = own;
      ports.places.push_back(region == arena_region ? planned_place(id) : own);
    }
    return ports;
  }

  /// The main origin comes first.
  OpId add(Operator op, std::vector<OpId> origins) {
    op.uid = static_cast<OpId>(++last_uid_);
    if (origins_.source == nullptr) origins = {op.uid};
    if (!origins.empty()) decoded_.main_origins[op.uid] = origins.front();
    std::ranges::sort(origins);
    op.origins.assign(origins.begin(), std::unique(origins.begin(), origins.end()));
    return graph().operators.emplace_back(std::make_shared<const Operator>(std::move(op)))->uid;
  }

  /// Compilers keep the names of the tensors that the CPU's operators write.
  void add_cpu_operator(Operator op) {
    op.placement = Placement::Cpu;
    const auto source = source_named_.find({OpView(graph(), op).name(), op.kind});
    add(std::move(op), source != source_named_.end() ? std::vector{source->second} : std::vector<OpId>());
  }

  Tensor result_of(const StreamLayer& layer, const npu::DecodedStream& stream) const {
    if (layer.source != OpId::None) {
      if (const OpView source = sources_.at(static_cast<size_t>(layer.source) - 1); !source->outputs.empty())
        return source.output();
    }
    // It goes by the offset of its first register write.
    const size_t first = layer.commands.front();
    Tensor tensor{.name = fmt::format("{:#06x}", first == 0 ? 0 : stream.offsets[first - 1] + 4),
                  .type = DataType::UInt8,
                  .shape = {layer.extent.depth}};
    if (const auto* op = std::get_if<npu::KernelOperation>(&stream.commands[layer.commands.back()])) {
      tensor.type = op->ofm.type;
      const Extent stored = npu::transposed(layer.extent, op->arithmetic.transposition);
      tensor.shape = {1, stored.height, stored.width, stored.depth};
    }
    return tensor;
  }

  Operator operator_for(const StreamLayer& layer, const npu::DecodedStream& stream) const {
    const npu::OperationRow row = npu::describe(stream.commands[layer.commands.front()]);
    SourceRecord record{.subgraph = subgraph_, .type = row.name};
    const bool mixed = layer.source != OpId::None && std::ranges::any_of(layer.commands, [&](size_t command) {
                         return npu::describe(stream.commands[command]).name != row.name;
                       });
    Operator op{.placement = Placement::Npu};
    if (mixed) {
      record.type = sources_.at(static_cast<size_t>(layer.source) - 1)->type();
    } else {
      record.options.push_back({"first", row.summary});
      for (const npu::Detail& detail : row.details) record.options.push_back({detail.name, detail.value});
      const auto* kernel = std::get_if<npu::KernelOperation>(&stream.commands[layer.commands.front()]);
      if (kernel != nullptr && npu::has_window(kernel->arithmetic.kernel))
        op.attributes = Pool{.stride = kernel->arithmetic.window.stride, .kernel = kernel->arithmetic.window.taps};
    }
    op.source = std::make_shared<const SourceRecord>(std::move(record));
    return op;
  }

  /// By layer, the tensors that it writes: first its own, or an output of the part that it alone fills.
  std::vector<std::vector<TensorId>> results_of(StreamLayers& found, const Ports& outputs,
                                                const npu::DecodedStream& stream) {
    std::vector<std::vector<TensorId>> results(found.layers.size());
    for (size_t output = 0; output < outputs.tensors.size() && !results.empty(); ++output) {
      std::set<size_t>& writers = found.writers[output];
      if (writers.empty()) writers = {results.size() - 1};
      if (writers.size() == 1) results[*writers.begin()].push_back(outputs.tensors[output]);
    }
    for (size_t layer = 0; layer < results.size(); ++layer) {
      if (!results[layer].empty()) continue;
      results[layer].push_back(graph().add(result_of(found.layers[layer], stream)));
      places_[results[layer].back()] = found.layers[layer].written;
    }
    for (size_t output = 0; output < outputs.tensors.size(); ++output) {
      if (found.writers[output].size() < 2) continue;
      for (const size_t layer : found.writers[output]) results[layer].push_back(outputs.tensors[output]);
    }
    return results;
  }

  /// The layers that are about to be added take turns wherever one starts before another has ended.
  void note_interleaving(const std::vector<StreamLayer>& layers) {
    const auto base = static_cast<int32_t>(graph().operators.size());
    for (int32_t first = 0, end = 0; first < std::ssize(layers); first = end) {
      for (size_t last_command = layers[first].commands.back();
           end < std::ssize(layers) && layers[end].commands.front() <= last_command; ++end)
        last_command = std::max(last_command, layers[end].commands.back());
      for (int32_t layer = first; layer < end; ++layer) runs_with_[base + layer] = {base + first, base + end - 1};
    }
  }

  void note_sizes(const Operator& call) {
    const auto note = [&](int64_t& bytes, NpuOperand operand) {
      bytes = std::max(bytes, graph()[call.inputs[operand]].byte_size());
    };
    // Each of ExecuTorch's delegates has weights of its own.
    const int64_t earlier =
        compiled_.format == ModelFormat::ExecuTorch ? std::exchange(decoded_.constants_bytes, 0) : 0;
    note(decoded_.constants_bytes, ConstantsOperand);
    decoded_.constants_bytes += earlier;
    note(decoded_.arena_bytes, ScratchOperand);
    note(decoded_.cache_bytes, CacheOperand);
  }

  /// Where ExecuTorch copies them from or to. `offsets` loses those that are used.
  Ports copied_ports(std::span<const TensorId> tensors, std::span<const int32_t>& offsets) {
    Ports ports{{tensors.begin(), tensors.end()}};
    for (const TensorId id : tensors) {
      ports.places.push_back({arena_region, {offsets[ports.places.size()], graph()[id].byte_size()}});
      places_.try_emplace(id, ports.places.back());
    }
    offsets = offsets.subspan(tensors.size());
    return ports;
  }

  /// The inputs and the outputs.
  std::array<Ports, 2> ports_of(const Operator& call, const NpuPartition& partition) {
    const std::span<const TensorId> inputs = std::span(call.inputs).subspan(FirstTensorOperand);
    if (std::span<const int32_t> offsets = partition.copied_at; !offsets.empty())
      return {copied_ports(inputs.first(offsets.size() - call.outputs.size()), offsets),
              copied_ports(call.outputs, offsets)};
    const bool separate = partition.payload.separate_io;
    return {ports_of(inputs, separate ? input_region : arena_region),
            ports_of(call.outputs, separate ? output_region : arena_region)};
  }

  void add_part(const Operator& call, const NpuPartition& located) {
    const npu::Payload& payload = located.payload;
    decoded_.accelerator = payload.accelerator;
    note_sizes(call);
    DecodedModel::Part part{npu::decode(*payload.accelerator, payload.words), {}, payload.words};
    std::vector<CommandLink> links =
        origins_.source != nullptr ? origins_.links.at(decoded_.parts.size()) : std::vector<CommandLink>();
    links.resize(part.stream.commands.size());
    std::vector<OpId> sources;
    for (const CommandLink& link : links) sources.push_back(link.sources.empty() ? OpId::None : link.sources.front());
    const std::array<Ports, 2> ports = ports_of(call, located);
    const Ports& inputs = ports.front();
    const Ports& outputs = ports.back();
    StreamLayers found = find_layers(part.stream.commands, sources, inputs.places, outputs.places, job_);
    const std::vector<std::vector<TensorId>> results = results_of(found, outputs, part.stream);

    note_interleaving(found.layers);
    Partition partition{subgraph_, {}, inputs.tensors, outputs.tensors};
    for (size_t index = 0; index < found.layers.size(); ++index) {
      const StreamLayer& layer = found.layers[index];
      Operator op = operator_for(layer, part.stream);
      for (const size_t producer : layer.producers) op.inputs.push_back(results[producer].front());
      for (size_t input = 0; input < inputs.tensors.size(); ++input) {
        const bool unplaced = inputs.places[input].bytes.length == 0;
        if (layer.inputs.contains(input) || (layer.reads_unknown && unplaced))
          op.inputs.push_back(inputs.tensors[input]);
      }
      op.outputs = results[index];
      std::vector<OpId> origins;
      for (const size_t command : layer.commands)
        origins.insert(origins.end(), links[command].sources.begin(), links[command].sources.end());
      partition.operators.push_back(add(std::move(op), std::move(origins)));
    }
    for (const int owner : found.owners) part.owners.push_back(owner >= 0 ? partition.operators[owner] : OpId::None);
    if (found.layers.empty()) {
      Operator whole = call;
      whole.placement = Placement::Npu;
      partition.operators.push_back(add(std::move(whole), {}));
    }
    decoded_.partitions.push_back(std::move(partition));
    decoded_.parts.push_back(std::move(part));
  }

  /// Each tensor lives from its first writer to its last reader.
  void add_allocations() {
    std::map<TensorId, Allocation> live;
    const auto touch = [&](TensorId id, int32_t position, OpId writer) {
      if (id == TensorId::None) return;
      const RegionRange place = places_.contains(id) ? places_.at(id) : planned_place(id);
      const auto region = static_cast<Region>(place.region);
      if (place.bytes.length <= 0 || (region != Region::Arena && region != Region::Cache)) return;
      const auto [first, last] =
          runs_with_.contains(position) ? runs_with_.at(position) : std::pair(position, position);
      const Allocation first_use{graph()[id].name, Allocation::Kind::Tensor, subgraph_,          writer,
                                 region,           place.bytes.offset,       place.bytes.length, first};
      live.try_emplace(id, first_use).first->second.last = last;
    };
    const auto count = static_cast<int32_t>(graph().operators.size());
    for (const TensorId input : graph().inputs) touch(input, 0, OpId::None);
    for (int32_t position = 0; position < count; ++position) {
      const Operator& op = *graph().operators[position];
      for (const TensorId input : op.inputs) touch(input, position, OpId::None);
      for (const TensorId output : op.outputs) touch(output, position, op.uid);
    }
    for (const TensorId output : graph().outputs) touch(output, std::max(count - 1, 0), OpId::None);
    for (auto& [id, allocation] : live) decoded_.allocations.push_back(std::move(allocation));
  }

  const Model& compiled_;
  const DecodedOrigins& origins_;
  const Job& job_;
  ArenaOffsets plan_;
  DecodedModel decoded_;
  /// In the order of their UIDs.
  std::vector<OpView> sources_;
  std::map<std::pair<std::string, OpKind>, OpId> source_named_;
  int32_t last_uid_ = 0;
  int32_t subgraph_ = 0;
  /// Where the tensors that were made up for this subgraph's layers lie.
  std::map<TensorId, RegionRange> places_;
  /// By position in this subgraph, the first and last position of the cascade that a layer is part of.
  std::map<int32_t, std::pair<int32_t, int32_t>> runs_with_;
};

}  // namespace

DecodedModel decode_model(const Model& compiled, const DecodedOrigins& origins, const Job& job) {
  return ModelDecoder(compiled, origins, job).run();
}

}  // namespace telltale
