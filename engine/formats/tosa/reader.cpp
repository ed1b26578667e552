#include "engine/formats/tosa/reader.hpp"

#include <algorithm>
#include <queue>
#include <set>

#include "engine/base/encoding.hpp"
#include "engine/base/error.hpp"
#include "engine/formats/tflite/vectors.hpp"
#include "engine/formats/tosa/operators.hpp"
#include "engine/formats/tosa/variables.hpp"
#include "engine/ir/model_limits.hpp"

namespace telltale {
namespace {

using fb::size_of;
using flatbuffers::GetString;
using Names = flatbuffers::Vector<flatbuffers::Offset<flatbuffers::String>>;

template <typename Root>
const Root& verified(const Bytes& file) {
  flatbuffers::Verifier verifier = fb::verifier_of(file.span());
  if (!verifier.VerifyBuffer<Root>(tosa::FileIdentifier()))
    throw Error(text("engine", "The file is truncated or damaged. Download or copy it again, in binary mode."));
  return *flatbuffers::GetRoot<Root>(file.data());
}

/// Another version's tables would only look damaged, so this comes first.
const tosa::Version& checked_version(const Bytes& file) {
  const tosa::Version& version = *verified<tosa::Header>(file).version();
  if (version.first() == 1) return version;
  throw Error(
      text("engine",
           "This is TOSA {major}.{minor}, and Telltale reads TOSA 1.x. Export the model again for TOSA 1.0; in "
           "ExecuTorch, use a release whose Ethos-U target asks for TOSA-1.0+INT.")(version.first(), version.second()));
}

DataType type_of(tosa::Type type) {
  using enum DataType;
  constexpr std::array types{Unknown, Bool,    Int4,     Int8,  Int16,      Int32,     Int64,
                             Float32, Float16, BFloat16, Int64, Float8E4M3, Float8E5M2};
  return static_cast<size_t>(type) < types.size() ? types[static_cast<size_t>(type)] : Unknown;
}

std::vector<uint8_t> widened_int48(ByteSpan data) {
  std::vector<uint8_t> bytes;
  for (size_t at = 0; at < data.size(); at += 6)
    append(bytes, int64_t{load<int16_t>(&data[at + 4])} * (int64_t{1} << 32) + load<uint32_t>(&data[at]));
  return bytes;
}

class BlockReader {
 public:
  BlockReader(const Bytes& file, const tosa::Block& block, int32_t subgraph, ReadingBudget& budget)
      : file_(file), block_(block), subgraph_(subgraph), budget_(budget) {}

  Graph read(const tosa::BlockIndices& blocks, int32_t& last_uid) {
    graph_.name = valid_utf8(GetString(block_.name()));
    for (size_t index = 0; index < size_of(block_.tensors()); ++index) read_tensor(*block_.tensors()->Get(index));
    for (size_t index = 0; index < size_of(block_.sizes()); ++index) {
      const tosa::Sizes& sizes = *block_.sizes()->Get(index);
      add({.name = GetString(sizes.name()), .type = DataType::Int64, .shape = {static_cast<int32_t>(sizes.count())}},
          sizes.data(), 64);
    }
    graph_.inputs = ids_of(block_.inputs());
    graph_.outputs = ids_of(block_.outputs());
    const std::set inputs(graph_.inputs.begin(), graph_.inputs.end());
    if (inputs.size() != graph_.inputs.size() ||
        std::ranges::any_of(inputs, [&](TensorId id) { return graph_[id].constant() || graph_[id].variable; }))
      throw Error(
          text("engine", "An input of block \"{name}\" is a constant or a variable, or is listed twice.")(graph_.name));
    for (size_t index = 0; index < size_of(block_.operators()); ++index)
      read_operator(*block_.operators()->Get(index), blocks);
    const tosa::ReadOperators writes = tosa::separate_variables(graph_, operators_);
    copy_borrowed_outputs();
    std::vector<size_t> order = running_order();
    for (const auto& write : writes) {
      order.push_back(operators_.size());
      operators_.push_back(write);
    }
    for (const size_t position : order) {
      auto& [op, source] = operators_[position];
      op.uid = static_cast<OpId>(++last_uid);
      op.origins = {op.uid};
      source.subgraph = subgraph_;
      source.index = static_cast<int32_t>(graph_.operators.size());
      op.source = std::make_shared<const SourceRecord>(std::move(source));
      graph_.operators.push_back(std::make_shared<const Operator>(std::move(op)));
    }
    return std::move(graph_);
  }

 private:
  void add(Tensor tensor, const flatbuffers::Vector<uint8_t>* data, int stored_bits) {
    constexpr int highest_rank = 8;
    const std::string key = std::exchange(tensor.name, valid_utf8(tensor.name));
    if (tensor.type == DataType::Unknown || tensor.rank() > highest_rank || tensor.elements() > INT32_MAX ||
        std::ranges::any_of(tensor.shape, [](int32_t size) { return size < 0; })) {
      throw Error(text("engine",
                       "Tensor \"{name}\" has an unknown type, or a shape that is free or too large. Export the "
                       "model with fixed sizes.")(tensor.name));
    }
    budget_.count(tensor);
    if (size_of(data) > 0) {
      const size_t needed = (tensor.elements() * stored_bits + 7) / 8;
      if (data->size() < needed) {
        throw Error(text("engine", "Constant \"{name}\" has {found} bytes, but needs {needed}.")(tensor.name,
                                                                                                 data->size(), needed));
      }
      const ByteSpan values(data->data(), needed);
      if (stored_bits == 48 || tensor.type == DataType::Bool) budget_.count_description(needed);
      tensor.data = stored_bits == 48 ? Bytes(widened_int48(values)) : file_.part(values);
      if (tensor.type == DataType::Bool) {
        std::vector<uint8_t> truths;
        for (const uint8_t value : values) truths.push_back(value != 0 ? 1 : 0);
        tensor.data = std::move(truths);
      }
    }
    if (!ids_.try_emplace(key, graph_.add(std::move(tensor))).second)
      throw Error(text("engine", "Two tensors are named \"{name}\".")(valid_utf8(key)));
  }

  void read_tensor(const tosa::Tensor& record) {
    const DataType type = type_of(record.type());
    if (record.variable() && subgraph_ > 0) {
      throw Error(text("engine",
                       "Tensor \"{name}\" is a variable inside control flow. Read and write it in the main block, and "
                       "pass its value in and out.")(valid_utf8(GetString(record.name()))));
    }
    add({.name = GetString(record.name()),
         .type = type,
         .shape = record.unranked() ? Shape{-1} : fb::copy_of(record.shape()),
         .variable = record.variable()},
        record.data(), record.type() == tosa::Type::Int48 ? 48 : bits_of(type));
  }

  std::vector<TensorId> ids_of(const Names* names) const {
    std::vector<TensorId> ids;
    for (size_t index = 0; index < size_of(names); ++index) {
      const auto found = ids_.find(names->Get(index)->str());
      if (found == ids_.end()) {
        throw Error(text("engine", "Block \"{block}\" uses \"{name}\", but has no such tensor.")(
            graph_.name, valid_utf8(names->Get(index)->str())));
      }
      ids.push_back(found->second);
    }
    return ids;
  }

  void read_operator(const tosa::Operator& record, const tosa::BlockIndices& blocks) {
    using tosa::Code;
    if (record.code() == Code::CONST || record.code() == Code::CONST_SHAPE || record.code() == Code::VARIABLE) return;
    const bool copies_variable = record.code() == Code::VARIABLE_READ || record.code() == Code::VARIABLE_WRITE;
    SourceRecord source{.type = tosa::EnumNameCode(copies_variable ? Code::IDENTITY : record.code())};
    if (source.type.empty()) source.type = "UNKNOWN_" + std::to_string(static_cast<uint32_t>(record.code()));
    Operator op{.inputs = ids_of(record.inputs()), .outputs = ids_of(record.outputs())};
    try {
      tosa::translate_operator(record, blocks, graph_, op, source);
    } catch (const Error& error) {
      throw Error(
          text("engine", "{type} \"{name}\": {fault}")(source.type, OpView(graph_, op).name(), error.message()));
    }
    budget_.count(op, source);
    operators_.emplace_back(std::move(op), std::move(source));
  }

  /// Only the NPU can write an output, so one that is a constant, an input or another output gets an IDENTITY.
  void copy_borrowed_outputs() {
    std::set taken(graph_.inputs.begin(), graph_.inputs.end());
    for (TensorId& output : graph_.outputs) {
      if (taken.insert(output).second && !graph_[output].constant()) continue;
      const Tensor& original = graph_[output];
      const TensorId copy =
          graph_.add({.name = original.name + "/copy", .type = original.type, .shape = original.shape});
      operators_.push_back(tosa::identity_of(graph_, output, copy));
      output = copy;
    }
  }

  /// The file's order, as far as that can run. Any cycle goes last, for the semantic rules to name.
  std::vector<size_t> running_order() const {
    std::map<TensorId, size_t> producers;
    for (size_t position = 0; position < operators_.size(); ++position) {
      for (const TensorId output : operators_[position].first.outputs) producers[output] = position;
    }
    std::vector<std::vector<size_t>> readers(operators_.size());
    std::vector<size_t> waiting(operators_.size());
    std::priority_queue<size_t, std::vector<size_t>, std::greater<>> ready;
    for (size_t position = 0; position < operators_.size(); ++position) {
      for (const TensorId input : operators_[position].first.inputs) {
        if (!producers.contains(input)) continue;
        readers[producers[input]].push_back(position);
        ++waiting[position];
      }
      if (waiting[position] == 0) ready.push(position);
    }
    std::vector<size_t> order;
    while (!ready.empty()) {
      order.push_back(ready.top());
      ready.pop();
      for (const size_t reader : readers[order.back()]) {
        if (--waiting[reader] == 0) ready.push(reader);
      }
    }
    for (size_t position = 0; position < operators_.size(); ++position) {
      if (waiting[position] > 0) order.push_back(position);
    }
    return order;
  }

  const Bytes& file_;
  const tosa::Block& block_;
  int32_t subgraph_;
  ReadingBudget& budget_;
  Graph graph_;
  std::map<std::string, TensorId> ids_;
  tosa::ReadOperators operators_;
};

}  // namespace

bool is_tosa(ByteSpan file) { return file.size() >= 8 && tosa::FileBufferHasIdentifier(file.data()); }

Model read_tosa(const Bytes& file) {
  const tosa::Version& version = checked_version(file);
  const auto& root = verified<tosa::File>(file);
  std::vector<const tosa::Block*> blocks;
  tosa::BlockIndices indices;
  ReadingBudget budget;
  for (size_t region = 0; region < size_of(root.regions()); ++region) {
    const auto* own = root.regions()->Get(region)->blocks();
    for (size_t index = 0; index < size_of(own); ++index) {
      budget.count_subgraph();
      indices.try_emplace(GetString(own->Get(index)->name()), static_cast<int32_t>(blocks.size()));
      blocks.push_back(own->Get(index));
    }
  }
  if (blocks.empty()) throw Error(text("engine", "The model has no block."));
  Model model{.description = "TOSA 1." + std::to_string(version.second()) + '.' + std::to_string(version.third()),
              .file = file,
              .format = ModelFormat::Tosa};
  int32_t last_uid = 0;
  for (const tosa::Block* block : blocks)
    model.graphs.push_back(
        BlockReader(file, *block, static_cast<int32_t>(model.graphs.size()), budget).read(indices, last_uid));
  return model;
}

}  // namespace telltale
