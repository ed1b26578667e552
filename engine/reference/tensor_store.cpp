#include "engine/reference/tensor_store.hpp"

#include <algorithm>

#include "engine/reference/sparse.hpp"
#include "engine/reference/values.hpp"

namespace telltale::reference {

Array initial_state(const Tensor& tensor) {
  Array state = blank(tensor.type, tensor.shape);
  if (tensor.type == DataType::Int8) std::ranges::fill(state.bytes, static_cast<uint8_t>(tensor.zero_point()));
  return state;
}

TensorStore::TensorStore(const Graph& graph, size_t subgraph, const Hooks& hooks)
    : graph_(&graph),
      subgraph_(subgraph),
      hooks_(&hooks),
      values_(graph.tensors.size()),
      last_uses_(graph.operators.size()) {
  std::vector<bool> needed_later(graph.tensors.size());
  for (const TensorId output : graph.outputs) needed_later[index_of(output)] = true;
  for (size_t position = graph.operators.size(); position-- > 0;) {
    const Operator& op = *graph.operators[position];
    for (const std::vector<TensorId>* ids : {&op.inputs, &op.outputs}) {
      for (const TensorId id : *ids) {
        if (id == TensorId::None || needed_later[index_of(id)] || graph[id].variable || graph[id].constant()) continue;
        needed_later[index_of(id)] = true;
        last_uses_[position].push_back(id);
      }
    }
  }
}

std::span<uint8_t> TensorStore::storage_of(TensorId id) const {
  const Tensor& tensor = (*graph_)[id];
  if (!hooks_->storage || (tensor.constant() && !tensor.variable) || bits_of(tensor.type) == 0) return {};
  return hooks_->storage(subgraph_, id);
}

const Array& TensorStore::read(TensorId id) {
  const Tensor& tensor = (*graph_)[id];
  std::optional<Array>& value = values_[index_of(id)];
  if (const std::span<uint8_t> storage = storage_of(id); !storage.empty()) {
    if (!value) value = blank(tensor.type, tensor.shape);
    ensure(storage.size() >= value->bytes.size(), "storage holds its tensor");
    std::copy_n(storage.begin(), value->bytes.size(), value->bytes.begin());
  } else if (!value && tensor.constant()) {
    value = tensor.encoded ? densified(tensor) : Array::of_constant(tensor);
    if (bits_of(tensor.type) > 0) value->bytes.resize(tensor.byte_size());
  } else if (!value && tensor.elements() == 0) {
    value = blank(tensor.type, tensor.shape);
  } else if (!value) {
    throw Error(text("engine", "Tensor {name} is read before anything has written it.")(tensor.name));
  }
  return *value;
}

void TensorStore::write(TensorId id, Array value) {
  const Tensor& tensor = (*graph_)[id];
  if (value.type != tensor.type) {
    throw Error(text("engine", "Tensor {name} is {declared}, but is given {given}.")(tensor.name, name_of(tensor.type),
                                                                                     name_of(value.type)));
  }
  if (const std::span<uint8_t> storage = storage_of(id); !storage.empty()) {
    if (value.bytes.size() > storage.size()) {
      throw Error(text("engine", "Tensor {name} has grown to {shape}, beyond the memory planned for it.")(
          tensor.name, to_string(value.shape)));
    }
    std::ranges::copy(value.bytes, storage.begin());
  }
  values_[index_of(id)] = std::move(value);
}

void TensorStore::release_after(size_t position) {
  for (const TensorId id : last_uses_[position]) values_[index_of(id)].reset();
}

void TensorStore::reset_variables() {
  for (size_t index = 0; index < values_.size(); ++index) {
    const Tensor& tensor = *graph_->tensors[index];
    if (tensor.variable) write(static_cast<TensorId>(index), initial_state(tensor));
  }
}

}  // namespace telltale::reference
