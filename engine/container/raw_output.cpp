#include "engine/container/raw_output.hpp"

#include <algorithm>
#include <sstream>
#include <utility>

#include "engine/base/error.hpp"
#include "engine/container/io_regions.hpp"
#include "engine/container/partitions.hpp"
#include "engine/formats/npy.hpp"
#include "engine/formats/npz.hpp"
#include "engine/formats/tflite/reader.hpp"
#include "engine/formats/tflite/writer.hpp"
#include "engine/reference/tensor_store.hpp"

namespace telltale {
namespace {

using Numbers = std::vector<int64_t>;

constexpr int32_t padded_rank = 6;
constexpr int arena_region = 1;
/// Vela pickles a dictionary for each tensor. Records are indexed the same way, and are safe to load.
constexpr std::string_view quantisation_record =
    "[('quant_type', '<U11'), ('scale', '<f4', (1,)), ('zero_point', '<i4', (1,))]";
constexpr size_t kind_letters = 11;
constexpr size_t record_bytes = 4 * kind_letters + 8;

Bytes numbers(const Numbers& values, Shape shape) {
  Array array = Array::of(DataType::Int64, std::move(shape));
  std::ranges::copy(values, array.as<int64_t>().begin());
  return write_npy(array);
}

Bytes byte_string(ByteSpan bytes) {
  const std::vector<uint8_t> zero(1);
  return write_npy("'|S" + std::to_string(std::max<size_t>(bytes.size(), 1)) + '\'', {}, bytes.empty() ? zero : bytes);
}

void write_tensors(NpzMembers& members, const std::string& role, const Graph& graph, const std::vector<TensorId>& ids,
                   const std::vector<int32_t>& plan, int region) {
  std::map<std::string, Numbers> columns{{"_elem_size", {}}, {"_offset", {}}, {"_rank", {}}, {"_region", {}}};
  Numbers shapes;
  std::string types;
  std::vector<uint8_t> records;
  for (const TensorId id : ids) {
    const Tensor& tensor = graph[id];
    if (plan[index_of(id)] < 0 || tensor.rank() > padded_rank) {
      throw Error(text(
          "engine",
          "Raw output cannot hold \"{name}\": it has more than six axes, or the NPU never touches it.")(tensor.name));
    }
    for (const int32_t size : with_rank(tensor.shape, padded_rank)) shapes.push_back(size);
    columns["_elem_size"].push_back(bytes_of(tensor.type));
    columns["_offset"].push_back(plan[index_of(id)]);
    columns["_rank"].push_back(tensor.rank());
    columns["_region"].push_back(region);
    types += std::string(name_of(tensor.type)) + ' ';
    std::string kind = tensor.quantisation.present() ? "per_tensor" : "none";
    kind.resize(kind_letters);
    for (const char letter : kind) append<int32_t>(records, letter);
    append(records, tensor.scale());
    append(records, tensor.zero_point());
  }
  const auto count = static_cast<int32_t>(ids.size());
  for (const auto& [name, values] : columns) members[role + name] = numbers(values, {count});
  members[role + "_shape"] = numbers(shapes, count == 0 ? Shape{0} : Shape{count, padded_rank});
  members[role + "_types"] = byte_string({reinterpret_cast<const uint8_t*>(types.data()), types.size()});
  members[role + "_quantization"] = write_npy(quantisation_record, {count}, records);
}

/// The caller must copy these in before the first inference.
void write_first_values(NpzMembers& members, const Graph& graph, const std::vector<TensorId>& state) {
  Numbers sizes;
  for (const TensorId id : state) sizes.push_back(graph[id].byte_size());
  const int64_t width = std::max<int64_t>(sizes.empty() ? 0 : std::ranges::max(sizes), 1);
  std::vector<uint8_t> rows(width * state.size());
  for (size_t index = 0; index < state.size(); ++index)
    std::ranges::copy(reference::initial_state(graph[state[index]]).bytes, &rows[index * width]);
  const Shape count{static_cast<int32_t>(state.size())};
  members["variable_data"] = write_npy("'|S" + std::to_string(width) + '\'', count, rows);
  members["variable_data_size"] = numbers(sizes, count);
}

class RawReader {
 public:
  explicit RawReader(const Bytes& file) : members_(read_npz(file)) {}

  Model read() {
    const Bytes payload = bytes("cmd_data");
    separate_io_ = npu::read_payload(payload.span()).separate_io;
    const Bytes weights = bytes("weight_data");
    const int64_t cache = column("scratch_fast_shape", 1)[0];
    Operator call{
        .kind = OpKind::Custom,
        .inputs = {memory("ethos_u_command_stream", static_cast<int64_t>(payload.size()), payload),
                   memory("read_only", static_cast<int64_t>(weights.size()), weights),
                   memory("scratch", column("scratch_shape", 1)[0])},
        .source = std::make_shared<const SourceRecord>(SourceRecord{.index = -1,
                                                                    .type = "CUSTOM",
                                                                    .custom_code = std::string(npu_custom_code),
                                                                    .custom_options = std::vector<uint8_t>{1, 4, 1}})};
    call.inputs.push_back(cache > 0 ? memory("scratch_fast", cache) : call.inputs.back());
    graph_.inputs = tensors("input", separate_io_ ? input_region : arena_region);
    graph_.outputs = tensors("output", separate_io_ ? output_region : arena_region);
    for (const TensorId id : by_offset(graph_.inputs)) call.inputs.push_back(id);
    call.outputs = by_offset(graph_.outputs);
    const bool persistent = members_.contains("variable_region") && !column("variable_region").empty() &&
                            column("variable_region").front() == persistent_region;
    if (persistent) {
      call.inputs.push_back(persistent_state());
    } else if (members_.contains("variable_offset")) {
      for (const TensorId id : tensors("variable", arena_region)) call.inputs.push_back(id);
    }
    graph_.operators = {std::make_shared<const Operator>(std::move(call))};
    const ArenaOffsets offsets{plan_};
    Model model = read_tflite(write_tflite({.graphs = {graph_}, .description = "Raw output"}, &offsets));
    model.format = ModelFormat::Raw;
    if (persistent) mark_persistent_region(model);
    return model;
  }

 private:
  [[noreturn]] static void unusable(const std::string& key) {
    throw Error(text("engine", "The raw output's array \"{key}\" is missing or makes no sense.")(key));
  }

  const Bytes& member(const std::string& key) const {
    const auto found = members_.find(key);
    if (found == members_.end()) unusable(key);
    return found->second;
  }

  Bytes bytes(const std::string& key) const { return member(key).part(npy_data(member(key).span())); }

  Numbers column(const std::string& key, std::optional<size_t> count = {}) const {
    const Array array = read_npy(member(key).span());
    if ((array.elements() > 0 && !is_integer(array.type)) || (count && static_cast<size_t>(array.elements()) != *count))
      unusable(key);
    Numbers values(array.elements());
    for (size_t index = 0; index < values.size(); ++index) {
      values[index] = integer_at(array.type, array.bytes.data(), index);
      if (values[index] < 0 || values[index] > INT32_MAX) unusable(key);
    }
    return values;
  }

  TensorId add(Tensor tensor, int64_t offset) {
    plan_.push_back(static_cast<int32_t>(offset));
    return graph_.add(std::move(tensor));
  }

  TensorId memory(const char* name, int64_t size, const Bytes& data = {}) {
    return add({.name = name, .type = DataType::UInt8, .shape = {static_cast<int32_t>(size)}, .data = data},
               data.empty() && size > 0 ? 0 : -1);
  }

  /// Separate regions hold their tensors in the order of the operator's operands.
  std::vector<TensorId> by_offset(std::vector<TensorId> ids) const {
    std::ranges::stable_sort(ids, {}, [&](TensorId id) { return plan_[index_of(id)]; });
    return ids;
  }

  static DataType type_of(int64_t size, const std::string& name) {
    using enum DataType;
    constexpr std::array types{Int8, Int16, Int32, Int64, UInt8, Bool};
    const auto* named = std::ranges::find_if(
        types, [&](DataType type) { return bytes_of(type) == size && (name.empty() || name == name_of(type)); });
    if (named == types.end()) unusable("elem_size");
    return *named;
  }

  std::vector<TensorId> tensors(const std::string& role, int region) {
    const Numbers offsets = column(role + "_offset");
    const size_t count = offsets.size();
    if (count == 0) return {};
    const Numbers sizes = column(role + "_elem_size", count);
    const Numbers shapes = column(role + "_shape");
    if (column(role + "_region", count) != Numbers(count, region)) unusable(role + "_region");
    const auto stored_rank = static_cast<int64_t>(shapes.size() / count);
    // Only our own files have these three.
    const bool described = members_.contains(role + "_types");
    const Numbers ranks = described ? column(role + "_rank", count) : Numbers(count, stored_rank);
    const Bytes names = described ? bytes(role + "_types") : Bytes();
    const Bytes records = described ? bytes(role + "_quantization") : Bytes();
    std::istringstream types(std::string(names.begin(), names.end()));
    std::vector<TensorId> ids;
    for (size_t index = 0; index < count; ++index) {
      std::string type;
      types >> type;
      const auto end = shapes.begin() + static_cast<ptrdiff_t>(index + 1) * stored_rank;
      Tensor tensor{.name = role + '_' + std::to_string(index),
                    .type = type_of(sizes[index], type),
                    .shape = Shape(end - std::min(ranks[index], stored_rank), end),
                    .variable = role == "variable"};
      if (records.size() == count * record_bytes && records.data()[index * record_bytes] == 'p') {
        const uint8_t* pair = records.data() + index * record_bytes + 4 * kind_letters;
        tensor.quantisation = {{load<float>(pair)}, {load<int32_t>(pair + 4)}};
      }
      ids.push_back(add(std::move(tensor), offsets[index]));
    }
    return ids;
  }

  /// All of the persistent region as one tensor, with the values that it starts with.
  TensorId persistent_state() {
    constexpr int64_t most_bytes = int64_t{1} << 30;
    const std::vector<TensorId> parts = tensors("variable", persistent_region);
    const bool has_values = members_.contains("variable_data_size");
    const Numbers sizes = has_values ? column("variable_data_size", parts.size()) : Numbers(parts.size());
    const Bytes values = has_values ? bytes("variable_data") : Bytes();
    const auto width = static_cast<int64_t>(values.size() / parts.size());
    std::vector<uint8_t> region;
    for (size_t index = 0; index < parts.size(); ++index) {
      const int64_t offset = std::exchange(plan_[index_of(parts[index])], -1);
      const int64_t size = graph_[parts[index]].byte_size();
      if (size > most_bytes - offset || sizes[index] > std::min(size, width)) unusable("variable_data_size");
      region.resize(std::max<size_t>(region.size(), offset + size));
      std::copy_n(values.data() + index * width, sizes[index], region.begin() + offset);
    }
    const auto size = static_cast<int32_t>(region.size());
    return add(
        {.name = "persistent", .type = DataType::UInt8, .shape = {size}, .data = std::move(region), .variable = true},
        -1);
  }

  NpzMembers members_;
  Graph graph_;
  std::vector<int32_t> plan_;
  bool separate_io_ = false;
};

}  // namespace

Bytes write_raw_output(const Model& compiled) {
  for (const Graph& graph : compiled.graphs) {
    for (const OperatorPtr& op : graph.operators) {
      if (is_npu_call(*op)) continue;
      throw Error(text("engine",
                       "Raw output has no CPU to fall back on, but {type} \"{name}\" runs there. Replace that "
                       "operator, or use --output-format tflite.")(op->type(), OpView(graph, *op).name()));
    }
  }
  const std::vector<NpuPartition> partitions = npu_partitions(compiled);
  const std::optional<ArenaOffsets> plan = read_memory_plan(compiled);
  if (partitions.size() != 1 || partitions[0].subgraph != 0 || !plan)
    throw Error(text(
        "engine", "Raw output holds one NPU subgraph with a memory plan; the model has {count}.")(partitions.size()));
  const Graph& graph = compiled.graphs[0];
  const OpView call(graph, *graph.operators[partitions[0].index]);
  const int64_t scratch = call.input(ScratchOperand).byte_size();
  const int64_t cache =
      call->inputs[CacheOperand] == call->inputs[ScratchOperand] ? 0 : call.input(CacheOperand).byte_size();
  NpzMembers members{{"cmd_data", byte_string(call.input(PayloadOperand).data.span())},
                     {"weight_data", byte_string(call.input(ConstantsOperand).data.span())},
                     {"weight_region", numbers({0}, {})},
                     {"scratch_region", numbers({arena_region}, {})},
                     {"scratch_size", numbers({scratch}, {})},
                     {"scratch_shape", numbers({scratch}, {1})},
                     {"scratch_fast_region", numbers({cache > 0 ? 2 : 0}, {})},
                     {"scratch_fast_size", numbers({cache}, {})},
                     {"scratch_fast_shape", numbers({cache}, {1})}};
  const std::vector<TensorId> state = state_among(graph, call->inputs);
  const bool separate = partitions[0].payload.separate_io;
  write_tensors(members, "input", graph, graph.inputs, plan->front(), separate ? input_region : arena_region);
  write_tensors(members, "output", graph, graph.outputs, plan->front(), separate ? output_region : arena_region);
  std::vector<int32_t> offsets = plan->front();
  const bool persistent = has_persistent_region(compiled);
  const std::vector<int64_t> packed = packed_offsets(graph, state);
  for (size_t index = 0; persistent && index < state.size(); ++index)
    offsets[index_of(state[index])] = static_cast<int32_t>(packed[index]);
  write_tensors(members, "variable", graph, state, offsets, persistent ? persistent_region : arena_region);
  write_first_values(members, graph, state);
  return write_npz(members);
}

bool is_raw_output(ByteSpan file) {
  const std::string_view all(reinterpret_cast<const char*>(file.data()), file.size());
  return all.starts_with("PK\x03\x04") && all.find("cmd_data.npy") != std::string_view::npos;
}

Model read_raw_output(const Bytes& file) { return RawReader(file).read(); }

Model with_interface_of(const Model& source, Model raw) {
  const Graph& original = source.graphs.at(0);
  Graph& graph = raw.graphs.at(0);
  const auto adopt = [&](const std::vector<TensorId>& theirs, const std::vector<TensorId>& ours) {
    for (size_t index = 0; index < std::min(theirs.size(), ours.size()); ++index) {
      const Tensor& known = original[theirs[index]];
      if (known.elements() == graph[ours[index]].elements() && known.byte_size() == graph[ours[index]].byte_size() &&
          !known.constant())
        graph.tensors[index_of(ours[index])] = original.tensors[index_of(theirs[index])];
    }
  };
  adopt(original.inputs, graph.inputs);
  adopt(original.outputs, graph.outputs);
  return raw;
}

}  // namespace telltale
