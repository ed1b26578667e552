#include "engine/formats/tflite/reader.hpp"

#include <algorithm>
#include <charconv>

#include "engine/base/error.hpp"
#include "engine/formats/identify.hpp"
#include "engine/formats/tflite/options.hpp"
#include "engine/formats/tflite/reflection.hpp"
#include "engine/formats/tflite/vectors.hpp"
#include "engine/ir/model_limits.hpp"

namespace telltale {
namespace {

constexpr std::string_view unknown_prefix = "UNKNOWN_";

using fb::copy_of;
using fb::size_of;

constexpr size_t highest_rank = 16;
constexpr int64_t most_elements = int64_t{1} << 31;

const fb::Model& verified(const Bytes& file) {
  if (!is_tflite(file.span())) throw Error(describe_foreign_file(file.span()));
  flatbuffers::Verifier verifier = fb::verifier_of(file.span());
  if (!fb::VerifyModelBuffer(verifier)) {
    throw Error(text("engine", "The file is truncated or damaged. Download or copy it again, in binary mode."));
  }
  const fb::Model& root = *fb::GetModel(file.data());
  if (root.version() != 3)
    throw Error(text("engine", "The file has TFLite schema version {version}; only 3 is in use.")(root.version()));
  if (size_of(root.subgraphs()) == 0) throw Error(text("engine", "The model has no subgraph."));
  return root;
}

/// The verifier accepts a union that names a table which is absent or which our schema lacks, but neither can be
/// copied.
bool has_whole_unions(const fb::Tensor& tensor) {
  const auto is_whole = [](auto kind, const void* table) {
    return kind == decltype(kind)::NONE || (kind <= decltype(kind)::MAX && table != nullptr);
  };
  if (tensor.quantisation() != nullptr &&
      !is_whole(tensor.quantisation()->scheme_type(), tensor.quantisation()->scheme()))
    return false;
  for (size_t index = 0; tensor.sparsity() != nullptr && index < size_of(tensor.sparsity()->axes()); ++index) {
    const fb::SparseAxis& axis = *tensor.sparsity()->axes()->Get(index);
    if (!is_whole(axis.segments_type(), axis.segments()) || !is_whole(axis.indices_type(), axis.indices()))
      return false;
  }
  return true;
}

template <typename Element>
Sparsity::Integers integers_in(const Bytes& file, const flatbuffers::Vector<Element>* values, DataType type) {
  return {type, values != nullptr ? file.part({values->Data(), values->size() * sizeof(Element)}) : Bytes()};
}

Sparsity::Integers integers_in(const Bytes& file, fb::Indices kind, const void* table) {
  switch (kind) {
    case fb::Indices::Indices32:
      return integers_in(file, static_cast<const fb::Indices32*>(table)->values(), DataType::Int32);
    case fb::Indices::Indices16:
      return integers_in(file, static_cast<const fb::Indices16*>(table)->values(), DataType::UInt16);
    case fb::Indices::Indices8:
      return integers_in(file, static_cast<const fb::Indices8*>(table)->values(), DataType::UInt8);
    default: return {};
  }
}

std::shared_ptr<const Sparsity> read_sparsity(const Bytes& file, const fb::Sparsity& record) {
  Sparsity sparsity{.order = copy_of(record.order()), .block_axes = copy_of(record.block_axes())};
  for (size_t index = 0; index < size_of(record.axes()); ++index) {
    const fb::SparseAxis& axis = *record.axes()->Get(index);
    sparsity.levels.push_back({axis.format() != 0, axis.dense_size(),
                               integers_in(file, axis.segments_type(), axis.segments()),
                               integers_in(file, axis.indices_type(), axis.indices())});
  }
  return std::make_shared<const Sparsity>(std::move(sparsity));
}

class Reader {
 public:
  explicit Reader(const Bytes& file) : file_(file), root_(verified(file)) {}

  Model read() {
    Model model{.description = copy_of(root_.description()), .file = file_};
    for (size_t index = 0; index < size_of(root_.metadata()); ++index) {
      const fb::Metadata& entry = *root_.metadata()->Get(index);
      const std::string name = copy_of(entry.name());
      budget_.count_description(sizeof(Metadata) + name.size());
      if (name == "COMPRESSION_METADATA") {
        throw Error(
            text("engine",
                 "The model's constants are compressed for TFLite Micro. Open the model from before compression."));
      }
      model.metadata.push_back({name, buffer(entry.buffer(), text("engine", "Metadata \"{name}\"")(name))});
    }
    for (const fb::Subgraph* subgraph : *root_.subgraphs())
      model.graphs.push_back(read_graph(*subgraph, model.graphs.size()));
    for (size_t index = 0; index < size_of(root_.signatures()); ++index) {
      model.signatures.push_back(read_signature(*root_.signatures()->Get(index), model));
    }
    return model;
  }

 private:
  /// Data that lies after the flatbuffer.
  Bytes far_bytes(uint64_t offset, uint64_t size) const {
    if (offset > file_.size() || size > file_.size() - offset) {
      throw Error(text("engine", "The file is truncated or damaged. Download or copy it again, in binary mode."));
    }
    return file_.part(file_.span().subspan(offset, size));
  }

  Bytes near_bytes(const flatbuffers::Vector<uint8_t>* data) const {
    return data != nullptr ? file_.part({data->data(), data->size()}) : Bytes();
  }

  Bytes buffer(uint32_t index, const Message& user) const {
    if (index >= size_of(root_.buffers())) {
      if (index == 0) return {};
      throw Error(
          text("engine", "{user} uses buffer {index}, and there are {count}.")(user, index, size_of(root_.buffers())));
    }
    const fb::Buffer& record = *root_.buffers()->Get(index);
    return record.far_offset() > 1 ? far_bytes(record.far_offset(), record.far_size()) : near_bytes(record.data());
  }

  static Quantisation read_quantisation(const fb::Quantisation& record, const Tensor& tensor) {
    Quantisation result{copy_of(record.scales()), copy_of(record.zero_points()), record.axis()};
    if (result.scales.empty() || result.zero_points.empty() || record.scheme_type() != fb::Scheme::NONE) return {};
    if (result.zero_points.size() == 1) result.zero_points.resize(result.scales.size(), result.zero_points.front());
    // Converters leave a bias with its weights' axis.
    if (!result.per_axis() || tensor.rank() == 1) result.axis = 0;
    if (result.per_axis()) {
      const int32_t channels = result.axis >= 0 && result.axis < tensor.rank() ? tensor.shape[result.axis] : 0;
      if (static_cast<size_t>(channels) != result.scales.size()) {
        throw Error(text("engine", "Tensor \"{name}\" has {scales} scales for {channels} channels.")(
            tensor.name, result.scales.size(), channels));
      }
    }
    if (result.zero_points.size() != result.scales.size()) {
      throw Error(text("engine", "Tensor \"{name}\" has {scales} scales but {points} zero points.")(
          tensor.name, result.scales.size(), result.zero_points.size()));
    }
    return result;
  }

  Tensor read_tensor(const fb::Tensor& record) const {
    const bool known_type = record.type() >= fb::Type::MIN && record.type() <= fb::Type::MAX;
    Tensor tensor{.name = copy_of(record.name()),
                  .type = known_type ? static_cast<DataType>(record.type()) : DataType::Unknown,
                  .shape = copy_of(record.shape()),
                  .signature = copy_of(record.signature()),
                  .variable = record.variable()};
    if (tensor.shape.size() > highest_rank) {
      throw Error(text("engine", "Tensor \"{name}\" has {rank} axes; the limit is {limit}.")(tensor.name, tensor.rank(),
                                                                                             highest_rank));
    }
    if (std::ranges::any_of(tensor.shape, [](int32_t size) { return size < 0; }) ||
        tensor.elements() >= most_elements) {
      throw Error(
          text("engine", "Tensor \"{name}\" has shape {shape}; sizes must be fixed and hold fewer than 2^31 elements.")(
              tensor.name, to_string(tensor.shape)));
    }
    if (!has_whole_unions(record)) {
      throw Error(text(
          "engine", "Tensor \"{name}\" has a quantisation or sparsity scheme that is damaged, or newer than Telltale.")(
          tensor.name));
    }
    if (record.external_buffer() != 0) {
      throw Error(
          text("engine", "Tensor \"{name}\" is stored in another file. Export the model as one file.")(tensor.name));
    }
    if (tensor.signature.size() != tensor.shape.size()) tensor.signature.clear();
    if (record.quantisation() != nullptr) tensor.quantisation = read_quantisation(*record.quantisation(), tensor);
    const bool has_scheme =
        record.quantisation() != nullptr && record.quantisation()->scheme_type() != fb::Scheme::NONE;
    tensor.encoded = record.sparsity() != nullptr || has_scheme;
    if (record.sparsity() != nullptr && !has_scheme) tensor.sparsity = read_sparsity(file_, *record.sparsity());
    tensor.data = buffer(record.buffer(), text("engine", "Tensor \"{name}\"")(tensor.name));

    if (tensor.constant() && record.sparsity() == nullptr && bits_of(tensor.type) != 0) {
      const auto needed = static_cast<size_t>(tensor.byte_size());
      if (tensor.data.size() < needed) {
        throw Error(text("engine", "Tensor \"{name}\" needs {needed} bytes and its buffer has {found}.")(
            tensor.name, needed, tensor.data.size()));
      }
      tensor.data = tensor.data.part(tensor.data.span().first(needed));
    }
    return tensor;
  }

  static std::vector<TensorId> read_ids(const flatbuffers::Vector<int32_t>* indices, const Graph& graph, int32_t lowest,
                                        const Message& user) {
    std::vector<TensorId> ids;
    for (const int32_t index : copy_of(indices)) {
      if (index < lowest || index >= static_cast<int32_t>(graph.tensors.size())) {
        throw Error(text("engine", "{user} refers to tensor {index}, and there are {count}.")(user, index,
                                                                                              graph.tensors.size()));
      }
      ids.push_back(static_cast<TensorId>(index));
    }
    return ids;
  }

  Operator read_operator(const fb::Operator& record, const Graph& graph, SourceRecord source) {
    if (record.code() >= size_of(root_.codes())) {
      throw Error(text("engine", "Operator {index} uses operator code entry {entry}, and there are {count}.")(
          source.index, record.code(), size_of(root_.codes())));
    }
    const fb::Code& code = *root_.codes()->Get(record.code());
    const int32_t builtin = std::max<int32_t>(code.small_builtin(), static_cast<int32_t>(code.builtin()));
    source.type = fb::EnumNameBuiltin(static_cast<fb::Builtin>(builtin));
    if (source.type.empty()) source.type = std::string(unknown_prefix) + std::to_string(builtin);
    source.version = code.version();
    source.custom_code = copy_of(code.custom());
    source.custom_options = record.far_options_offset() > 1
                                ? far_bytes(record.far_options_offset(), record.far_options_size())
                                : near_bytes(record.custom_options());
    source.options = fb::list_options(record);

    const Message user = text("engine", "Operator {index} ({type})")(source.index, source.type);
    Operator op{.uid = static_cast<OpId>(++last_uid_),
                .kind = op_kind_named(source.type),
                .inputs = read_ids(record.inputs(), graph, -1, user),
                .outputs = read_ids(record.outputs(), graph, 0, user),
                .intermediates = read_ids(record.intermediates(), graph, 0, user)};
    fb::read_options(record, op);
    for (const int32_t called : op.as<Subgraphs>().indices) {
      if (called < 0 || called >= static_cast<int32_t>(root_.subgraphs()->size())) {
        throw Error(text("engine", "{user} calls subgraph {index}, and there are {count}.")(user, called,
                                                                                            root_.subgraphs()->size()));
      }
    }
    budget_.count(op, source);
    op.origins = {op.uid};
    op.source = std::make_shared<const SourceRecord>(std::move(source));
    return op;
  }

  Graph read_graph(const fb::Subgraph& record, size_t position) {
    budget_.count_subgraph();
    Graph graph{.name = copy_of(record.name())};
    for (size_t index = 0; index < size_of(record.tensors()); ++index)
      budget_.count(graph[graph.add(read_tensor(*record.tensors()->Get(index)))]);
    const Message user = text("engine", "Subgraph {index}")(position);
    graph.inputs = read_ids(record.inputs(), graph, 0, user);
    graph.outputs = read_ids(record.outputs(), graph, 0, user);
    budget_.count_description(graph.name.size() + sizeof(TensorId) * (graph.inputs.size() + graph.outputs.size()));
    for (size_t index = 0; index < size_of(record.operators()); ++index) {
      const SourceRecord source{.subgraph = static_cast<int32_t>(position), .index = static_cast<int32_t>(index)};
      graph.operators.push_back(
          std::make_shared<const Operator>(read_operator(*record.operators()->Get(index), graph, source)));
    }
    return graph;
  }

  Signature read_signature(const fb::Signature& record, const Model& model) {
    Signature signature{.key = copy_of(record.key()), .subgraph = static_cast<int32_t>(record.subgraph())};
    budget_.count_description(sizeof(Signature) + signature.key.size());
    const Error broken(
        text("engine", "Signature \"{key}\" refers to a subgraph or tensor that the model lacks.")(signature.key));
    if (record.subgraph() >= model.graphs.size()) throw Error(broken);
    const auto read_ports = [&](const flatbuffers::Vector<flatbuffers::Offset<fb::Port>>* records) {
      std::vector<Signature::Port> ports;
      for (size_t index = 0; index < size_of(records); ++index) {
        const fb::Port& port = *records->Get(index);
        if (port.tensor() >= model.graphs[record.subgraph()].tensors.size()) throw Error(broken);
        ports.push_back({copy_of(port.name()), static_cast<TensorId>(port.tensor())});
        budget_.count_description(sizeof(Signature::Port) + ports.back().name.size());
      }
      return ports;
    };
    signature.inputs = read_ports(record.inputs());
    signature.outputs = read_ports(record.outputs());
    return signature;
  }

  const Bytes& file_;
  const fb::Model& root_;
  ReadingBudget budget_;
  int32_t last_uid_ = 0;
};

}  // namespace

Model read_tflite(const Bytes& file) { return Reader(file).read(); }

int32_t builtin_code_of(std::string_view type) {
  for (const fb::Builtin builtin : fb::EnumValuesBuiltin()) {
    if (type == fb::EnumNameBuiltin(builtin)) return static_cast<int32_t>(builtin);
  }
  int32_t code = -1;
  if (type.starts_with(unknown_prefix)) std::from_chars(type.begin() + unknown_prefix.size(), type.end(), code);
  return code;
}

bool is_builtin_name(std::string_view name) {
  return std::ranges::any_of(fb::EnumValuesBuiltin(),
                             [&](fb::Builtin builtin) { return name == fb::EnumNameBuiltin(builtin); });
}

}  // namespace telltale
