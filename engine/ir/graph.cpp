#include "engine/ir/graph.hpp"

namespace telltale {

TensorId Graph::add(Tensor tensor) {
  tensors.push_back(std::make_shared<const Tensor>(std::move(tensor)));
  return static_cast<TensorId>(tensors.size() - 1);
}

std::string OpView::name() const {
  if (op_->outputs.empty()) return std::string(op_->type());
  const std::string& name = output().name;
  return name.empty() ? "tensor " + std::to_string(index_of(op_->outputs.front())) : name;
}

GraphIndex::GraphIndex(const Graph& graph)
    : producers_(graph.tensors.size()), consumers_(graph.tensors.size()), outputs_(graph.tensors.size()) {
  for (size_t position = 0; position < graph.operators.size(); ++position) {
    const Operator& op = *graph.operators[position];
    for (const TensorId output : op.outputs) {
      // State may be read before it is written.
      if (!graph[output].variable) producers_[index_of(output)] = position;
    }
    for (const TensorId input : op.inputs) {
      if (input == TensorId::None) continue;
      std::vector<size_t>& readers = consumers_[index_of(input)];
      if (readers.empty() || readers.back() != position) readers.push_back(position);
    }
  }
  for (const TensorId output : graph.outputs) outputs_[index_of(output)] = true;
}

}  // namespace telltale
