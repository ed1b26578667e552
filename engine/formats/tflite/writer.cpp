#include "engine/formats/tflite/writer.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <tuple>

#include "engine/base/error.hpp"
#include "engine/formats/tflite/options.hpp"
#include "engine/formats/tflite/reflection.hpp"
#include "engine/formats/tflite/table_copy.hpp"
#include "engine/formats/tflite/vectors.hpp"
#include "engine/formats/zip.hpp"

namespace telltale {
namespace {

using flatbuffers::Offset;

constexpr std::string_view memory_plan_name = "OfflineMemoryAllocation";
constexpr size_t memory_plan_header = 3;
constexpr size_t buffer_alignment = 16;

fb::Builtin builtin_named(std::string_view name) {
  for (const fb::Builtin builtin : fb::EnumValuesBuiltin()) {
    if (name == fb::EnumNameBuiltin(builtin)) return builtin;
  }
  throw InternalError("only TFLite's own operators are written");
}

/// The fields of a quantisation scheme that hold tensor indices.
std::vector<int32_t*> scheme_tensors(fb::TensorT& tensor) {
  if (!tensor.quantisation) return {};
  fb::SchemeUnion& scheme = tensor.quantisation->scheme;
  if (auto* blocks = scheme.AsBlockScheme()) return {&blocks->scales_tensor, &blocks->zero_points_tensor};
  if (auto* axes = scheme.AsMultiAxisScheme()) return {&axes->scales_tensor, &axes->zero_points_tensor};
  return {};
}

size_t constant_bytes(const Model& model) {
  size_t total = 0;
  for (const Graph& graph : model.graphs) {
    for (const OperatorPtr& op : graph.operators) {
      for (const TensorId input : op->inputs) total += input == TensorId::None ? 0 : graph[input].data.size();
    }
  }
  return total;
}

/// The generated UnPack would read zero points in place, and files may leave those unaligned.
std::unique_ptr<fb::QuantisationT> unpacked(const fb::Quantisation& from) {
  auto to = std::make_unique<fb::QuantisationT>();
  to->lowest = fb::copy_of(from.lowest());
  to->highest = fb::copy_of(from.highest());
  to->scales = fb::copy_of(from.scales());
  to->zero_points = fb::copy_of(from.zero_points());
  to->axis = from.axis();
  to->scheme.type = from.scheme_type();
  to->scheme.value = fb::SchemeUnion::UnPack(from.scheme(), from.scheme_type(), nullptr);
  return to;
}

/// Whether the reader makes the tensor's quantisation of this record, which has several spellings.
bool spells(const fb::QuantisationT& record, const Tensor& tensor) {
  const Quantisation& wanted = tensor.quantisation;
  if (record.scheme.type != fb::Scheme::NONE) return tensor.encoded && !wanted.present();
  if (record.scales.empty() || record.zero_points.empty()) return !wanted.present();
  std::vector<int64_t> zero_points = record.zero_points;
  if (zero_points.size() == 1) zero_points.assign(record.scales.size(), record.zero_points.front());
  // A damaged scale may be no number, and so differ from itself.
  const auto bits = [](float scale) { return std::bit_cast<uint32_t>(scale); };
  return std::ranges::equal(record.scales, wanted.scales, {}, bits, bits) && zero_points == wanted.zero_points &&
         (record.axis == wanted.axis || !wanted.per_axis() || tensor.rank() == 1);
}

void set_indices(fb::IndicesUnion& record, const Sparsity::Integers& integers) {
  fb::Indices32T list;
  for (size_t index = 0; index < integers.data.size() / bytes_of(integers.type); ++index)
    list.values.push_back(static_cast<int32_t>(integer_at(integers.type, integers.data.data(), index)));
  if (!list.values.empty()) record.Set(std::move(list));
}

std::unique_ptr<fb::SparsityT> record_of(const Sparsity& sparsity) {
  auto record = std::make_unique<fb::SparsityT>();
  record->order = sparsity.order;
  record->block_axes = sparsity.block_axes;
  for (const Sparsity::Level& level : sparsity.levels) {
    fb::SparseAxisT& axis = *record->axes.emplace_back(std::make_unique<fb::SparseAxisT>());
    axis.format = level.compressed ? 1 : 0;
    axis.dense_size = level.size;
    set_indices(axis.segments, level.segments);
    set_indices(axis.indices, level.indices);
  }
  return record;
}

/// Adds what the IR does not hold, from the record that the tensor was read from, as far as that still applies.
void keep_unread_fields(const fb::Tensor& source, const Tensor& tensor, fb::TensorT& record) {
  if (tensor.type == DataType::Unknown) record.type = source.type();
  record.has_rank = source.has_rank();
  if (tensor.encoded && source.sparsity() != nullptr) record.sparsity.reset(source.sparsity()->UnPack());
  for (size_t index = 0; index < fb::size_of(source.variant_elements()); ++index)
    record.variant_elements.emplace_back(source.variant_elements()->Get(index)->UnPack());
  if (source.quantisation() == nullptr) return;
  std::unique_ptr<fb::QuantisationT> original = unpacked(*source.quantisation());
  if (spells(*original, tensor)) record.quantisation = std::move(original);
}

class Writer {
 public:
  Writer(const Model& model, const ArenaOffsets* offsets)
      : model_(model),
        offsets_(offsets),
        source_(model.file.empty() ? nullptr : fb::GetModel(model.file.data())),
        builder_(std::min(constant_bytes(model), 2 * model.file.size()) + 65536) {}

  std::vector<uint8_t> write() {
    buffers_.push_back(fb::CreateBuffer(builder_));
    std::vector<Offset<fb::Subgraph>> subgraphs;
    for (size_t index = 0; index < model_.graphs.size(); ++index) subgraphs.push_back(write_graph(index));
    std::vector<Offset<fb::Signature>> signatures;
    for (const Signature& signature : model_.signatures) signatures.push_back(write_signature(signature));
    const std::vector<Offset<fb::Metadata>> metadata = write_metadata();
    fb::FinishModelBuffer(builder_, fb::CreateModelDirect(builder_, 3, &codes_, &subgraphs, model_.description.c_str(),
                                                          &buffers_, nullptr, &metadata, &signatures));
    std::vector<uint8_t> file(builder_.GetBufferPointer(), builder_.GetBufferPointer() + builder_.GetSize());
    // Label files follow a model as a zip archive.
    if (const std::optional<std::vector<ZipMember>> labels = read_zip(model_.file)) append_zip(file, *labels);
    return file;
  }

 private:
  uint32_t add_buffer(ByteSpan data) {
    if (data.empty()) return 0;
    const auto [entry, is_new] = buffer_indices_.try_emplace({data.data(), data.size()}, buffers_.size());
    if (is_new) {
      if (builder_.GetSize() + data.size() > FLATBUFFERS_MAX_BUFFER_SIZE - (1U << 26)) {
        throw Error(text("engine", "The compiled model would be larger than 2 GiB."));
      }
      builder_.ForceVectorAlignment(data.size(), 1, buffer_alignment);
      buffers_.push_back(fb::CreateBuffer(builder_, builder_.CreateVector(data.data(), data.size())));
    }
    return entry->second;
  }

  uint32_t add_code(int32_t builtin, const std::string& custom, int32_t version) {
    const auto [entry, is_new] = code_indices_.try_emplace({builtin, custom, version}, codes_.size());
    if (is_new) {
      codes_.push_back(fb::CreateCodeDirect(builder_, static_cast<int8_t>(std::min(builtin, 127)),
                                            custom.empty() ? nullptr : custom.c_str(), version,
                                            static_cast<fb::Builtin>(builtin)));
    }
    return entry->second;
  }

  const fb::Subgraph* source_graph(size_t index) const {
    return source_ != nullptr && index < source_->subgraphs()->size() ? source_->subgraphs()->Get(index) : nullptr;
  }

  fb::TensorT describe_tensor(size_t subgraph, size_t index) const {
    fb::TensorT record;
    const Tensor& tensor = *model_.graphs[subgraph].tensors[index];
    record.shape = tensor.shape;
    record.type = static_cast<fb::Type>(tensor.type);
    record.name = tensor.name;
    record.variable = tensor.variable;
    record.signature = tensor.signature;
    record.has_rank = true;
    if (tensor.quantisation.present()) {
      record.quantisation = std::make_unique<fb::QuantisationT>();
      record.quantisation->scales = tensor.quantisation.scales;
      record.quantisation->zero_points = tensor.quantisation.zero_points;
      record.quantisation->axis = tensor.quantisation.axis;
    }
    if (tensor.sparsity) record.sparsity = record_of(*tensor.sparsity);
    const fb::Subgraph* source = source_graph(subgraph);
    if (source != nullptr && index < fb::size_of(source->tensors()))
      keep_unread_fields(*source->tensors()->Get(index), tensor, record);
    return record;
  }

  /// Gives each tensor in use its index in the file, and the others -1.
  std::vector<int32_t> number_tensors(size_t subgraph) const {
    const Graph& graph = model_.graphs[subgraph];
    std::vector<int32_t> numbers(graph.tensors.size(), -1);
    const auto keep = [&](TensorId id) {
      if (index_of(id) < numbers.size()) numbers[index_of(id)] = 0;
    };
    std::ranges::for_each(graph.inputs, keep);
    std::ranges::for_each(graph.outputs, keep);
    for (const OperatorPtr& op : graph.operators) {
      for (const auto* list : {&op->inputs, &op->outputs, &op->intermediates}) std::ranges::for_each(*list, keep);
    }
    for (const Signature& signature : model_.signatures) {
      if (static_cast<size_t>(signature.subgraph) != subgraph) continue;
      for (const Signature::Port& port : signature.inputs) keep(port.tensor);
      for (const Signature::Port& port : signature.outputs) keep(port.tensor);
    }
    for (size_t index = 0; index < numbers.size(); ++index) {
      if (numbers[index] < 0 || !graph.tensors[index]->encoded) continue;
      fb::TensorT record = describe_tensor(subgraph, index);
      for (const int32_t* named : scheme_tensors(record)) keep(static_cast<TensorId>(*named));
    }
    int32_t next = 0;
    for (int32_t& number : numbers) number = number < 0 ? -1 : next++;
    return numbers;
  }

  int32_t number_of(size_t subgraph, TensorId id) const {
    return index_of(id) < numbers_[subgraph].size() ? numbers_[subgraph][index_of(id)] : -1;
  }

  Offset<flatbuffers::Vector<int32_t>> write_ids(size_t subgraph, const std::vector<TensorId>& ids) {
    std::vector<int32_t> indices;
    for (const TensorId id : ids) indices.push_back(number_of(subgraph, id));
    return builder_.CreateVector(indices);
  }

  Offset<fb::Operator> write_operator(size_t subgraph, const Operator& op) {
    const SourceRecord source = op.source ? *op.source : SourceRecord{.index = -1};
    const auto inputs = write_ids(subgraph, op.inputs);
    const auto outputs = write_ids(subgraph, op.outputs);
    const auto intermediates = op.intermediates.empty() ? 0 : write_ids(subgraph, op.intermediates);
    // TFLite Micro refuses custom options on a built-in operator, even empty ones.
    const auto custom = source.custom_options.empty()
                            ? 0
                            : builder_.CreateVector(source.custom_options.data(), source.custom_options.size());

    if (source_ == nullptr || source.index < 0) {
      const fb::WrittenOptions options = fb::write_options(builder_, {model_.graphs[subgraph], op});
      const uint32_t code =
          add_code(static_cast<int32_t>(builtin_named(op.type())), source.custom_code, source.version);
      return fb::CreateOperator(builder_, code, inputs, outputs, options.kind, options.table, custom, 0, 0,
                                intermediates);
    }
    const fb::Operator& record = *source_graph(source.subgraph)->operators()->Get(source.index);
    const fb::Code& entry = *source_->codes()->Get(record.code());
    const uint32_t code = add_code(std::max<int32_t>(entry.small_builtin(), static_cast<int32_t>(entry.builtin())),
                                   source.custom_code, source.version);
    const ByteSpan file = model_.file.span();
    const auto options = fb::copy_table(builder_, file, record.options(), fb::scalar_fields(record.options_type()));
    const auto more_options = fb::copy_table(builder_, file, record.more_options(), {});
    const auto mutates =
        record.mutates_input() == nullptr ? 0 : builder_.CreateVector(fb::copy_of(record.mutates_input()));
    return fb::CreateOperator(builder_, code, inputs, outputs, record.options_type(), options, custom,
                              record.custom_options_format(), mutates, intermediates, 0, 0, record.more_options_type(),
                              more_options, record.debug_metadata());
  }

  Offset<fb::Subgraph> write_graph(size_t subgraph) {
    const Graph& graph = model_.graphs[subgraph];
    numbers_.push_back(number_tensors(subgraph));
    std::vector<Offset<fb::Tensor>> tensors;
    for (size_t index = 0; index < graph.tensors.size(); ++index) {
      if (numbers_[subgraph][index] < 0) continue;
      fb::TensorT record = describe_tensor(subgraph, index);
      record.buffer = add_buffer(graph.tensors[index]->data.span());
      for (int32_t* named : scheme_tensors(record)) *named = number_of(subgraph, static_cast<TensorId>(*named));
      tensors.push_back(fb::Tensor::Pack(builder_, &record));
      if (offsets_ != nullptr) plan_.push_back(offsets_->at(subgraph).at(index));
    }
    std::vector<Offset<fb::Operator>> operators;
    for (const OperatorPtr& op : graph.operators) operators.push_back(write_operator(subgraph, *op));

    const auto tensor_list = builder_.CreateVector(tensors);
    const auto inputs = write_ids(subgraph, graph.inputs);
    const auto outputs = write_ids(subgraph, graph.outputs);
    const auto operator_list = builder_.CreateVector(operators);
    const fb::Subgraph* source = source_graph(subgraph);
    return fb::CreateSubgraph(builder_, tensor_list, inputs, outputs, operator_list, builder_.CreateString(graph.name),
                              source != nullptr ? source->debug_metadata() : -1);
  }

  Offset<fb::Signature> write_signature(const Signature& signature) {
    const auto write_ports = [&](const std::vector<Signature::Port>& ports) {
      std::vector<Offset<fb::Port>> records;
      for (const Signature::Port& port : ports) {
        records.push_back(
            fb::CreatePortDirect(builder_, port.name.c_str(), number_of(signature.subgraph, port.tensor)));
      }
      return records;
    };
    const auto inputs = write_ports(signature.inputs);
    const auto outputs = write_ports(signature.outputs);
    return fb::CreateSignatureDirect(builder_, &inputs, &outputs, signature.key.c_str(), signature.subgraph);
  }

  std::vector<Offset<fb::Metadata>> write_metadata() {
    std::vector<Offset<fb::Metadata>> entries;
    const auto add = [&](const std::string& name, ByteSpan data) {
      entries.push_back(fb::CreateMetadataDirect(builder_, name.c_str(), add_buffer(data)));
    };
    for (const Metadata& entry : model_.metadata) {
      if (entry.name != memory_plan_name) add(entry.name, entry.data.span());
    }
    if (offsets_ != nullptr) {
      plan_.insert(plan_.begin(), {0, static_cast<int32_t>(model_.graphs.size()), static_cast<int32_t>(plan_.size())});
      add(std::string(memory_plan_name),
          {reinterpret_cast<const uint8_t*>(plan_.data()), plan_.size() * sizeof(int32_t)});
    }
    return entries;
  }

  const Model& model_;
  const ArenaOffsets* offsets_;
  const fb::Model* source_;
  flatbuffers::FlatBufferBuilder builder_;
  std::vector<Offset<fb::Buffer>> buffers_;
  std::map<std::pair<const uint8_t*, size_t>, uint32_t> buffer_indices_;
  std::vector<Offset<fb::Code>> codes_;
  std::map<std::tuple<int32_t, std::string, int32_t>, uint32_t> code_indices_;
  std::vector<std::vector<int32_t>> numbers_;
  std::vector<int32_t> plan_;
};

}  // namespace

std::vector<uint8_t> write_tflite(const Model& model, const ArenaOffsets* offsets) {
  return Writer(model, offsets).write();
}

std::optional<ArenaOffsets> read_memory_plan(const Model& model) {
  const auto entry = std::ranges::find(model.metadata, memory_plan_name, &Metadata::name);
  if (entry == model.metadata.end()) return std::nullopt;
  size_t tensors = 0;
  for (const Graph& graph : model.graphs) tensors += graph.tensors.size();
  const auto word = [&](size_t index) { return load<int32_t>(entry->data.data() + index * sizeof(int32_t)); };
  if (entry->data.size() < (memory_plan_header + tensors) * sizeof(int32_t) ||
      static_cast<size_t>(word(2)) != tensors) {
    throw Error(text("engine", "The memory plan does not have one entry for each of the {count} tensors.")(tensors));
  }
  ArenaOffsets offsets;
  size_t next = memory_plan_header;
  for (const Graph& graph : model.graphs) {
    for (int32_t& offset : offsets.emplace_back(graph.tensors.size())) offset = word(next++);
  }
  return offsets;
}

}  // namespace telltale
