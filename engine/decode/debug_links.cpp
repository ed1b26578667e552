#include "engine/decode/debug_links.hpp"

#include <algorithm>
#include <set>

#include "engine/container/partitions.hpp"
#include "engine/formats/debug_database.hpp"
#include "engine/npu/decoder.hpp"

namespace telltale {
namespace {

using Row = CsvTable::Row;

int64_t required(const CsvTable& table, const Row& row, std::string_view column) {
  const std::optional<int64_t> number = table.number(row, column);
  if (!number) throw Error(text("engine", "A row of the debug database has no number for \"{column}\".")(column));
  return *number;
}

/// Finds the operator that each row of `source` describes. Vela gives no subgraph, and before 3.12 no index either.
class SourceFinder {
 public:
  SourceFinder(const CsvTable& table, const Model& source) : table_(table), source_(source) {}

  /// OpId::None for a row that stands for no operator of the file.
  OpId find(const Row& row) {
    const int64_t index = table_.number(row, "ext_key").value_or(-1);
    const std::optional<int64_t> subgraph = table_.number(row, "subgraph");
    std::optional<OpView> best;
    for (const Graph& graph : source_.graphs) {
      if (subgraph && *subgraph != &graph - source_.graphs.data()) continue;
      const int64_t end =
          index < 0 ? std::ssize(graph.operators) : std::min(index, std::ssize(graph.operators) - 1) + 1;
      for (int64_t position = std::max<int64_t>(index, 0); position < end; ++position) {
        const OpView op(graph, *graph.operators[position]);
        if (!taken_.contains(op->uid) && (!best || likeness(row, op) > likeness(row, *best))) best = op;
      }
    }
    const int likeness_needed = index < 0 ? same_output : same_type;
    if (best && likeness(row, *best) >= likeness_needed) return *taken_.insert((*best)->uid).first;
    if (index < 0) return OpId::None;
    throw Error(
        text("engine",
             "The debug database is for another source model: its operator {index} is a {type} that this one lacks.")(
            index, table_.words(row, "operator")));
  }

 private:
  static constexpr int same_type = 1;
  static constexpr int same_output = 2;

  int likeness(const Row& row, OpView op) const {
    // The Python core says "Conv2DBias" for "Conv2D", and the newer core "None" for a type that it does not know.
    const std::string name = table_.words(row, "operator");
    const int type = name == "None" || name.starts_with(vela_type_of(*op)) ? same_type : 0;
    if (op->outputs.empty() || op->outputs.front() == TensorId::None) return type + same_output;
    // Versions differ in how they fit other ranks into three axes, but agree on the last.
    const Shape shape = with_rank(op.output().shape, 3);
    const bool plane =
        op.output().rank() != 4 || (table_.number(row, "ofm_w") == shape[2] && table_.number(row, "ofm_h") == shape[1]);
    return type + (plane && table_.number(row, "ofm_d") == shape.back() ? same_output : 0);
  }

  const CsvTable& table_;
  const Model& source_;
  std::set<OpId> taken_;
};

/// By the id of a row of `optimised`.
std::map<int64_t, std::vector<OpId>> sources_of_optimised(const DebugDatabase& database, const Model& source) {
  const CsvTable& sources = database.table("source");
  SourceFinder finder(sources, source);
  std::map<std::string, OpId> operators;
  for (const Row& row : sources.rows) operators[std::to_string(required(sources, row, "id"))] = finder.find(row);

  const CsvTable& optimised = database.table("optimised");
  std::map<int64_t, std::vector<OpId>> result;
  for (const Row& row : optimised.rows) {
    std::vector<OpId>& list = result[required(optimised, row, "id")];
    for (const std::string& id :
         split_words(optimised.words(row, "source_id") + ' ' + optimised.words(row, "source_ids"))) {
      const OpId uid = operators[id];
      if (uid != OpId::None && std::ranges::find(list, uid) == list.end()) list.push_back(uid);
    }
  }
  return result;
}

/// The optimised id at each offset.
using Queue = std::map<int64_t, int64_t>;

std::map<int64_t, Queue> queues_of(const CsvTable& table) {
  std::map<int64_t, Queue> queues;
  for (const Row& row : table.rows)
    queues[required(table, row, "cmdstream_id")][required(table, row, "offset")] = required(table, row, "optimised_id");
  return queues;
}

bool fits(const Queue& queue, const npu::DecodedStream& stream) {
  return std::ranges::all_of(queue,
                             [&](const auto& row) { return std::ranges::binary_search(stream.offsets, row.first); });
}

std::vector<CommandLink> link_stream(const npu::DecodedStream& stream, const Queue& queue,
                                     std::map<int64_t, std::vector<OpId>>& sources) {
  std::vector<CommandLink> links(stream.offsets.size());
  CommandLink following;
  for (size_t index = links.size(); index-- > 0;) {
    const auto row = queue.find(stream.offsets[index]);
    if (row != queue.end()) {
      following = {.optimised_id = row->second, .sources = sources[row->second]};
    } else if (std::holds_alternative<npu::KernelOperation>(stream.commands[index])) {
      // Vela leaves out some, such as those of a transpose.
      following = {};
    }
    links[index] = {stream.offsets[index], following.optimised_id, following.sources, row == queue.end()};
  }
  return links;
}

DebugLinks link(const DebugDatabase& database, const Model& source, const Model& compiled) {
  std::map<int64_t, std::vector<OpId>> sources = sources_of_optimised(database, source);
  std::map<int64_t, Queue> queues = queues_of(database.table("queue"));
  if (database.tables.contains("queue_other")) {
    for (auto& [id, queue] : queues_of(database.table("queue_other"))) queues[id].merge(queue);
  }
  const CsvTable& streams = database.table("cmdstream");
  for (const Row& row : streams.rows) queues.try_emplace(required(streams, row, "id"));

  const std::vector<NpuPartition> partitions = npu_partitions(compiled);
  if (queues.size() != partitions.size()) {
    throw Error(
        text("engine", "The debug database is for another compiled model: it has {listed} NPU subgraphs, not {parts}.")(
            queues.size(), partitions.size()));
  }
  DebugLinks links;
  for (const NpuPartition& partition : partitions) {
    const npu::DecodedStream stream = npu::decode(*partition.payload.accelerator, partition.payload.words);
    // Streams are numbered in the order in which they were compiled, which need not be the file's.
    const auto own = std::ranges::find_if(queues, [&](const auto& entry) { return fits(entry.second, stream); });
    if (own == queues.end()) {
      throw Error(text(
          "engine",
          "The debug database is for another compiled model: it does not list the commands of NPU subgraph {part}.")(
          links.size() + 1));
    }
    links.push_back(link_stream(stream, own->second, sources));
    queues.erase(own);
  }
  return links;
}

}  // namespace

Result<DebugLinks> link_debug_database(ByteSpan database, const Model& source, const Model& compiled) {
  return attempt([&] { return link(read_debug_database(database), source, compiled); });
}

}  // namespace telltale
