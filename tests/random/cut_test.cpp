#include <map>
#include <random>

#include <gtest/gtest.h>

#include "engine/edit/apply.hpp"
#include "engine/reference/interpreter.hpp"
#include "engine/verify/seeded_values.hpp"
#include "tests/random/random_graph.hpp"
#include "tests/support/compile_check.hpp"

namespace telltale::test {
namespace {

using Values = std::map<TensorId, Array>;

/// Every tensor of the first subgraph, in each of some inferences that keep their state.
std::vector<Values> values_in(const Model& model, unsigned seed) {
  std::vector<Values> inferences;
  const auto observe = [&](OpView op, reference::Frame& frame) {
    for (const TensorId id : op->outputs) {
      if (frame.subgraph() == 0 && bits_of(op.graph()[id].type) > 0) inferences.back()[id] = frame.read(id);
    }
  };
  reference::Interpreter interpreter(model, {.observe = observe});
  for (int inference = 0; inference < 2; ++inference) {
    const std::vector<Array> inputs = seeded_inputs(model.graphs[0], seed, inference, Spread::Least);
    Values& values = inferences.emplace_back();
    for (size_t index = 0; index < inputs.size(); ++index) values[model.graphs[0].inputs[index]] = inputs[index];
    const std::vector<Array> outputs = interpreter.run(inputs);
    for (size_t index = 0; index < outputs.size(); ++index) values[model.graphs[0].outputs[index]] = outputs[index];
  }
  return inferences;
}

/// Unique names, so that the ends of a cut model are found in the whole one.
ModelPtr with_numbered_tensors(Model model) {
  std::vector<TensorPtr>& tensors = model.graphs.front().tensors;
  for (size_t index = 0; index < tensors.size(); ++index) {
    Tensor renamed = *tensors[index];
    renamed.name = "t" + std::to_string(index);
    tensors[index] = std::make_shared<const Tensor>(std::move(renamed));
  }
  return through_file(model);
}

TEST(RandomCuts, AreBitExactAtTheCut) {
  constexpr unsigned graphs = 2000;
  unsigned cut_at_inputs = 0;
  for (unsigned seed = 1; seed <= graphs; ++seed) {
    SCOPED_TRACE(seed);
    const ModelPtr whole = with_numbered_tensors(random_graph(seed, seed % 2 == 0 ? Family::U55 : Family::U85));
    const Graph& graph = whole->graphs.front();
    const std::vector<Values> inferences = values_in(*whole, seed);
    std::vector<std::string> inner;
    for (const auto& entry : inferences.front()) {
      if (GraphIndex(graph).producer(entry.first)) inner.push_back(graph[entry.first].name);
    }
    std::mt19937 random(seed);
    const auto any_tensor = [&] { return inner.at(random() % inner.size()); };
    for (const edit::Cut& cut : {edit::Cut{{}, {any_tensor(), any_tensor()}}, edit::Cut{{any_tensor()}, {}}}) {
      const edit::EditResult result = edit::apply_edits(whole, std::vector<edit::Edit>{cut});
      // A new input need not separate the outputs from the old one.
      if (!result && !cut.inputs.empty()) continue;
      ASSERT_TRUE(result) << seed << ": " << result.refusal.message.str();
      cut_at_inputs += cut.inputs.size();
      const Graph& part = result->model->graphs.front();
      reference::Interpreter interpreter(*result->model);
      for (const Values& values : inferences) {
        const auto at = [&](const std::vector<TensorId>& ends) {
          std::vector<Array> arrays;
          for (const TensorId id : ends) arrays.push_back(values.at(edit::find_tensor(graph, part[id].name)));
          return arrays;
        };
        ASSERT_TRUE(
            std::ranges::equal(interpreter.run(at(part.inputs)), at(part.outputs), {}, &Array::bytes, &Array::bytes))
            << seed;
      }
    }
  }
  EXPECT_GT(cut_at_inputs, graphs / 10);
}

}  // namespace
}  // namespace telltale::test
