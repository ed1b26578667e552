#include <algorithm>
#include <cmath>
#include <limits>
#include <random>

#include <gtest/gtest.h>

#include "engine/base/files.hpp"
#include "engine/formats/tflite/reader.hpp"
#include "engine/reference/interpreter.hpp"
#include "tests/support/corpus.hpp"

namespace telltale::test {
namespace {

/// Breaks one operator's rules, while keeping what the reader promises: indices in range and constants of full size.
class Vandal {
 public:
  void damage(Graph& graph) {
    OperatorPtr& slot = graph.operators[random_() % graph.operators.size()];
    Operator op = *slot;
    std::vector<TensorId>& ids = random_() % 4 == 0 || op.inputs.empty() ? op.outputs : op.inputs;
    TensorId& id = ids[random_() % ids.size()];
    switch (random_() % 8) {
      case 0: op.kind = static_cast<OpKind>(random_() % static_cast<unsigned>(OpKind::Other)); break;
      case 1: std::visit([&](auto& attributes) { damage_attributes(attributes); }, op.attributes); break;
      case 2:
        id = &ids == &op.inputs && random_() % 2 == 0 ? TensorId::None : TensorId(random_() % graph.tensors.size());
        break;
      default:
        if (id != TensorId::None) graph.tensors[index_of(id)] = std::make_shared<Tensor>(damaged(graph[id]));
    }
    slot = std::make_shared<Operator>(std::move(op));
  }

 private:
  int32_t number() {
    constexpr int32_t most = std::numeric_limits<int32_t>::max();
    return std::array{-most - 1, -2, -1, 0, 0, 1, 2, 3, 5, most}[random_() % 10];
  }

  template <typename Kind>
  void damage_attributes(Kind& attributes) {
    if constexpr (requires { attributes.stride; }) attributes.stride.width = random_() % 2 == 0 ? number() : 1;
    if constexpr (requires { attributes.dilation; }) attributes.dilation.height = number();
    if constexpr (requires { attributes.kernel; }) attributes.kernel.height = number();
    if constexpr (std::is_same_v<Kind, Axis>) attributes = {number(), number() % 3};
    if constexpr (std::is_same_v<Kind, BlockSize>) attributes = {number()};
    if constexpr (std::is_same_v<Kind, Softmax>) attributes = {static_cast<float>(number())};
    if constexpr (std::is_same_v<Kind, StridedSlice>)
      attributes = {number(), number(), number() & 2, number(), number()};
  }

  Tensor damaged(Tensor tensor) {
    const bool constant = tensor.constant();
    std::vector<uint8_t> bytes(tensor.data.begin(), tensor.data.end());
    switch (random_() % 6) {
      case 0: tensor.type = static_cast<DataType>(random_() % static_cast<unsigned>(DataType::Unknown)); break;
      case 1: tensor.shape.resize(random_() % 6, 1); break;
      case 2:
        if (!tensor.shape.empty()) tensor.shape[random_() % tensor.shape.size()] = static_cast<int32_t>(random_() % 4);
        break;
      case 3:
        tensor.quantisation = {{std::ldexp(1.F, static_cast<int>(random_() % 280) - 150)}, {number() % 200}};
        break;
      default:
        if (bytes.size() >= 4) store(bytes.data() + random_() % (bytes.size() / 4) * 4, number());
    }
    bytes.resize(constant ? tensor.byte_size() : 0);
    tensor.data = std::move(bytes);
    return tensor;
  }

  std::mt19937 random_{5};
};

TEST(DamagedModels, RunOrAreRefusedButNeverBreakTheInterpreter) {
  REQUIRE_CORPUS();
  Vandal vandal;
  int refused = 0;
  int ran = 0;
  for (const CorpusCase& tested : corpus_cases("ops")) {
    const Model original = read_tflite(read_file(tested.model_path()));
    const auto is_large = [](const TensorPtr& tensor) { return tensor->elements() > 6000; };
    if (std::ranges::any_of(original.graphs[0].tensors, is_large)) continue;
    for (int round = 0; round < 20; ++round) {
      Model model = original;
      Graph& graph = model.graphs[0];
      for (int blow = 0; blow <= round % 2; ++blow) vandal.damage(graph);
      std::vector<Array> inputs;
      for (const TensorId input : graph.inputs) {
        std::vector<uint8_t>& bytes = inputs.emplace_back(Array::of(graph[input].type, graph[input].shape)).bytes;
        std::fill_n(bytes.begin(), bytes.size() / 2, 37 * round);
      }
      try {
        reference::Interpreter(model).run(inputs);
        ++ran;
      } catch (const InternalError& error) {
        ADD_FAILURE() << tested.name << ", round " << round << ": " << error.what();
      } catch (const Error&) {
        ++refused;
      }
    }
  }
  EXPECT_GT(ran, 1000);
  EXPECT_GT(refused, 1000);
}

}  // namespace
}  // namespace telltale::test
