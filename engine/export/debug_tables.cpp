#include "engine/export/debug_tables.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include <fmt/core.h>

#include "engine/analysis/layers.hpp"
#include "engine/formats/tflite/reader.hpp"
#include "engine/ir/operands.hpp"
#include "engine/npu/decoder.hpp"

namespace telltale {
namespace {

using Row = CsvTable::Row;

int64_t id_of(OpId uid) { return static_cast<int64_t>(uid); }

Size kernel_of(OpView op) {
  if (op->is(Trait::Pools)) return op->as<Pool>().kernel;
  const TensorId weights = weights_of(*op);
  if (weights == TensorId::None || op.graph()[weights].rank() != 4) return {};
  return {op.graph()[weights].shape[1], op.graph()[weights].shape[2]};
}

/// `ids`, the operator's type, kernel and output, and then `extras`.
Row describe(Row ids, OpView op, const Row& extras) {
  const Size kernel = kernel_of(op);
  const bool has_output = !op->outputs.empty() && op->outputs.front() != TensorId::None;
  const Shape ofm = with_rank(has_output ? op.output().shape : Shape{0, 0, 0}, 3);
  ids.insert(ids.end(), {vela_type_of(*op), kernel.width, kernel.height, ofm.rbegin()[1], ofm.rbegin()[2], ofm.back()});
  ids.insert(ids.end(), extras.begin(), extras.end());
  return ids;
}

CsvTable source_table(const Analysis& analysis) {
  CsvTable table{
      {"id", "operator", "kernel_w", "kernel_h", "ofm_w", "ofm_h", "ofm_d", "ext_key", "subgraph", "placement"}};
  for (const OperatorResult& result : analysis.operators) {
    table.rows.push_back(describe({id_of(result.uid)}, analysis.source_of(result),
                                  {result.index, result.subgraph, std::string(name_of(result.placement))}));
  }
  return table;
}

/// A row for each operator that a pass made, and for each that came through all of them unchanged.
CsvTable optimised_table(const Analysis& analysis) {
  const std::unordered_map<OpId, OpId> origins = main_origins(analysis);
  std::map<OpId, Row> rows;
  for (const PassRecord& pass : analysis.passes) {
    for (const Graph& graph : pass.graphs) {
      for (const OperatorPtr& op : graph.operators) {
        const bool made = id_of(op->uid) > std::ssize(analysis.operators);
        if ((!made && &pass != &analysis.passes.back()) || rows.contains(op->uid)) continue;
        std::string sources;
        for (const OpId origin : op->origins) sources += fmt::format("{}{}", sources.empty() ? "" : " ", id_of(origin));
        rows[op->uid] = describe({id_of(op->uid), id_of(origins.at(op->uid))}, {graph, *op},
                                 {sources, std::string(made ? pass.name : "")});
      }
    }
  }
  CsvTable table{
      {"id", "source_id", "operator", "kernel_w", "kernel_h", "ofm_w", "ofm_h", "ofm_d", "source_ids", "pass"}};
  for (auto& [uid, row] : rows) table.rows.push_back(std::move(row));
  return table;
}

/// `queue` has the kernel operations, as in Vela's files, and `queue_other` the transfers and waits.
void add_queues(DebugDatabase& database, const Analysis& analysis, const Program& program) {
  CsvTable& queue = database.tables["queue"] = {{"offset", "cmdstream_id", "optimised_id", "scheduled_id"}};
  CsvTable& others = database.tables["queue_other"] = {queue.columns};
  for (int64_t stream = 0; stream < std::ssize(program.code); ++stream) {
    const PartitionCode& code = program.code[stream];
    const npu::DecodedStream decoded = npu::decode(*analysis.target.accelerator, code.words);
    auto origin = code.origins.begin();
    for (size_t index = 0; index < decoded.commands.size(); ++index) {
      while (origin + 1 != code.origins.end() && origin->bytes.end() <= decoded.offsets[index]) ++origin;
      (std::holds_alternative<npu::KernelOperation>(decoded.commands[index]) ? queue : others)
          .rows.push_back({decoded.offsets[index], stream + 1, id_of(origin->op), id_of(origin->op)});
    }
  }
}

CsvTable stream_table(const Analysis& analysis, const Bytes& file) {
  CsvTable table{{"id", "file_offset"}};
  const Model model = read_tflite(file);
  auto partition = analysis.partitions.begin();
  for (int32_t subgraph = 0; subgraph < std::ssize(model.graphs); ++subgraph) {
    const Graph& graph = model.graphs[subgraph];
    for (const OperatorPtr& op : graph.operators) {
      // A closing `ethos-u` operator comes after the subgraph's partitions, and is not one of them.
      if (!is_npu_call(*op) || partition == analysis.partitions.end() || partition->subgraph != subgraph) continue;
      table.rows.push_back({++partition - analysis.partitions.begin(), graph[op->input(0)].data.data() - file.data()});
    }
  }
  return table;
}

CsvTable performance_table(const Analysis& analysis, const CompiledModel& compiled) {
  CsvTable table{
      {"id", "source_id", "optimised_id", "operator", "name", "staging_usage", "op_cycles", "npu_cycles", "mac_count"}};
  std::set<MemoryKind> memories;
  for (const Memory& memory : analysis.target.system.memories) memories.insert(memory.kind);
  for (const MemoryKind memory : memories) table.columns.push_back(fmt::format("{}_ac", name_of(memory)));
  for (const Layer& layer : layers_of(analysis, compiled)) {
    const int64_t id = id_of(layer.op->uid);
    Row& row = table.rows.emplace_back(Row{id, id_of(layer.source), id, vela_type_of(*layer.op), layer.op.name(),
                                           layer.sram_bytes, layer.cycles, layer.compute_cycles, layer.macs});
    for (const MemoryKind memory : memories)
      row.emplace_back(int64_t{std::lround(layer.traffic[static_cast<size_t>(memory)].cycles)});
  }
  return table;
}

/// What the commands of each operator write, by the operator and the region.
std::map<std::pair<OpId, int>, npu::FeatureMap> outputs_written(const Program& program) {
  std::map<std::pair<OpId, int>, npu::FeatureMap> maps;
  for (const PartitionCode& code : program.code) {
    for (size_t index = 0; index < code.commands.size(); ++index) {
      if (const auto* kernel = std::get_if<npu::KernelOperation>(&code.commands[index]))
        maps[{code.origins[index].op, kernel->ofm.region}] = kernel->ofm;
    }
  }
  return maps;
}

CsvTable tensor_table(const Analysis& analysis, const Program& program) {
  CsvTable table{{"id", "data_type", "memory", "usage", "start_time", "end_time", "start_address", "end_address",
                  "size", "format", "name", "subgraph"}};
  std::map<std::pair<int32_t, std::string_view>, DataType> types;
  for (int32_t subgraph = 0; subgraph < std::ssize(analysis.optimised()); ++subgraph) {
    for (const TensorPtr& tensor : analysis.optimised()[subgraph].tensors) {
      if (!tensor->constant()) types.emplace(std::pair(subgraph, std::string_view(tensor->name)), tensor->type);
    }
  }
  const auto written = outputs_written(program);
  const auto hex = [](int64_t value) { return fmt::format("{:#x}", value); };
  for (const Allocation& allocation : program.allocations) {
    const bool weights = allocation.kind == Allocation::Kind::Weights;
    const bool is_tensor = !weights && allocation.kind != Allocation::Kind::Temporary;
    const auto named = types.find({allocation.subgraph, allocation.name});
    std::string type(name_of(is_tensor && named != types.end() ? named->second : DataType::UInt8));
    std::transform(type.begin(), type.begin() + (type.starts_with("uint") ? 2 : 1), type.begin(),
                   [](unsigned char letter) { return std::toupper(letter); });
    const auto map = written.find({allocation.op, static_cast<int>(allocation.region)});
    const bool bricks = map != written.end() && map->second.layout == npu::Layout::Nhcwb16 &&
                        map->second.bases[0] >= allocation.address &&
                        map->second.bases[0] < allocation.address + allocation.size;
    table.rows.push_back({std::ssize(table.rows) + 1, type,
                          std::string(name_of(analysis.target.memory_of(allocation.region).kind)),
                          weights                                              ? "OpBuffering"
                          : allocation.kind == Allocation::Kind::RollingBuffer ? "Cascade"
                                                                               : "OpLocal",
                          allocation.first, allocation.last, hex(allocation.address),
                          hex(allocation.address + allocation.size), hex(allocation.size),
                          !is_tensor ? "Unknown"
                          : bricks   ? "NHCWB16"
                                     : "NHWC",
                          allocation.name, allocation.subgraph});
  }
  return table;
}

}  // namespace

DebugDatabase debug_tables(const Analysis& analysis, const CompiledModel& compiled, const std::string& source_name,
                           const std::string& compiled_name) {
  DebugDatabase database{source_name, compiled_name};
  database.tables["source"] = source_table(analysis);
  database.tables["optimised"] = optimised_table(analysis);
  add_queues(database, analysis, compiled.program);
  database.tables["cmdstream"] = stream_table(analysis, compiled.file);
  database.tables["perf"] = performance_table(analysis, compiled);
  database.tables["tensors"] = tensor_table(analysis, compiled.program);
  return database;
}

}  // namespace telltale
