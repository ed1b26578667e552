#include "engine/container/provenance_table.hpp"

#include <algorithm>

#include "engine/base/error.hpp"
#include "engine/container/partitions.hpp"
#include "engine/npu/decoder.hpp"

// The table is a list of signed variable-length numbers: the version, the source's fingerprint, and then for each
// probe the fields below. The first says which of the others differ from the previous probe's, and only those
// differences follow.
namespace telltale {
namespace {

constexpr std::string_view table_name = "telltale_provenance";
constexpr int64_t table_version = 1;

/// Subgraph, partition, command, tensor, first element, and the two strides.
using Fields = std::array<int64_t, 7>;

int64_t fingerprint_of(const Model& source) {
  uint32_t hash = 2166136261U;
  for (const Graph& graph : source.graphs) {
    for (const TensorPtr& tensor : graph.tensors) {
      for (const char letter : tensor->name + to_string(tensor->shape) + std::string(name_of(tensor->type))) {
        hash = (hash ^ static_cast<uint8_t>(letter)) * 16777619U;
      }
    }
  }
  return hash;
}

void write_number(std::vector<uint8_t>& bytes, int64_t number) {
  uint64_t folded = number < 0 ? 2 * static_cast<uint64_t>(-number) - 1 : 2 * static_cast<uint64_t>(number);
  for (; folded >= 0x80; folded >>= 7) bytes.push_back(folded % 0x80 + 0x80);
  bytes.push_back(folded);
}

void require(bool holds) {
  if (!holds) throw Error(text("engine", "The provenance table does not fit the source model."));
}

int64_t read_number(ByteSpan& bytes) {
  int64_t folded = 0;
  for (int shift = 0;; shift += 7) {
    require(!bytes.empty() && shift < 35);
    const uint8_t byte = bytes.front();
    bytes = bytes.subspan(1);
    folded |= int64_t{byte % 0x80} << shift;
    if (byte < 0x80) return folded % 2 != 0 ? -(folded + 1) / 2 : folded / 2;
  }
}

Probe probe_from(const Fields& fields, const Model& source, const npu::DecodedStream& stream) {
  const auto [subgraph, partition, command, id, first, stride_y, stride_x] = fields;
  const Graph& graph = source.graphs[subgraph];
  require(static_cast<size_t>(command) < stream.commands.size() && static_cast<size_t>(id) < graph.tensors.size());
  const auto* op = std::get_if<npu::KernelOperation>(&stream.commands[command]);
  const Tensor& tensor = *graph.tensors[id];
  require(op != nullptr && bits_of(op->ofm.type) == bits_of(tensor.type));
  const int64_t down = (op->shape.height - 1) * stride_y;
  const int64_t across = (op->shape.width - 1) * stride_x;
  require(first + std::min<int64_t>(down, 0) + std::min<int64_t>(across, 0) >= 0 &&
          first + std::max<int64_t>(down, 0) + std::max<int64_t>(across, 0) + op->shape.depth <= tensor.elements());
  npu::FeatureMap map = op->ofm;
  map.type = tensor.type;
  return {static_cast<int32_t>(subgraph),
          static_cast<int32_t>(partition),
          static_cast<size_t>(command),
          static_cast<TensorId>(id),
          map,
          op->shape,
          first,
          stride_y,
          stride_x};
}

std::vector<Probe> read_table(ByteSpan bytes, const Model& source, const Model& compiled) {
  require(read_number(bytes) == table_version && read_number(bytes) == fingerprint_of(source));
  const std::vector<NpuPartition> partitions = npu_partitions(compiled);
  auto partition = partitions.begin();
  std::optional<npu::DecodedStream> stream;
  std::vector<Probe> probes;
  for (Fields fields{}; !bytes.empty();) {
    const int64_t changed = read_number(bytes);
    for (size_t field = 0; field < fields.size(); ++field) {
      if ((changed >> field & 1) != 0) fields[field] += read_number(bytes);
      require(std::abs(fields[field]) <= INT32_MAX);
    }
    for (; partition != partitions.end() && (partition->subgraph != fields[0] || partition->ordinal != fields[1]);
         ++partition)
      stream.reset();
    require(partition != partitions.end() && static_cast<size_t>(fields[0]) < source.graphs.size());
    if (!stream) stream = npu::decode(*partition->payload.accelerator, partition->payload.words);
    probes.push_back(probe_from(fields, source, *stream));
  }
  return probes;
}

}  // namespace

Metadata provenance_table(const Model& source, const std::vector<Probe>& probes) {
  std::vector<uint8_t> bytes;
  write_number(bytes, table_version);
  write_number(bytes, fingerprint_of(source));
  Fields previous{};
  for (const Probe& probe : probes) {
    const Fields fields{probe.subgraph,
                        probe.partition,
                        static_cast<int64_t>(probe.command),
                        static_cast<int64_t>(probe.tensor),
                        probe.first_element,
                        probe.stride_y,
                        probe.stride_x};
    int64_t changed = 0;
    for (size_t field = 0; field < fields.size(); ++field) changed |= fields[field] != previous[field] ? 1 << field : 0;
    write_number(bytes, changed);
    for (size_t field = 0; field < fields.size(); ++field) {
      if (fields[field] != previous[field]) write_number(bytes, fields[field] - previous[field]);
    }
    previous = fields;
  }
  return {std::string(table_name), std::move(bytes)};
}

std::vector<Probe> recorded_probes(const Model& source, const Model& compiled) {
  const auto table = std::ranges::find(compiled.metadata, table_name, &Metadata::name);
  if (table == compiled.metadata.end()) return {};
  return attempt([&] { return read_table(table->data.span(), source, compiled); }).value.value_or(std::vector<Probe>());
}

}  // namespace telltale
