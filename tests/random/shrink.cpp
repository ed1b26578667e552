#include "tests/random/shrink.hpp"

#include <algorithm>

namespace telltale::test {
namespace {

Model without_operator(Model model, size_t position) {
  Graph& graph = model.graphs.front();
  const OperatorPtr removed = graph.operators[position];
  graph.operators.erase(graph.operators.begin() + static_cast<ptrdiff_t>(position));
  const GraphIndex index(graph);
  for (const TensorId output : removed->outputs) {
    std::erase(graph.outputs, output);
    graph.inputs.push_back(output);
  }
  for (const TensorId input : removed->inputs) {
    const bool stranded = input != TensorId::None && index.producer(input) && index.consumers(input).empty();
    if (stranded && std::ranges::find(graph.outputs, input) == graph.outputs.end()) graph.outputs.push_back(input);
  }
  std::erase_if(graph.inputs, [&](TensorId input) {
    return index.consumers(input).empty() && std::ranges::find(graph.outputs, input) == graph.outputs.end();
  });
  return model;
}

}  // namespace

Model shrink(Model model, const std::function<bool(const Model&)>& still_fails) {
  for (size_t before = 0; before != model.operator_count();) {
    before = model.operator_count();
    for (size_t position = model.graphs.front().operators.size(); position-- > 0;) {
      Model smaller = without_operator(model, position);
      if (still_fails(smaller)) model = std::move(smaller);
    }
  }
  return model;
}

}  // namespace telltale::test
