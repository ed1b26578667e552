#include "engine/quantise/saturation.hpp"

#include <algorithm>

#include "engine/ir/operands.hpp"

namespace telltale::quantise {

Saturation::Saturation(const Graph& graph, const GraphIndex& index, TensorId tensor, DataType activations) {
  const auto only_reader = [&](TensorId id) {
    return index.consumers(id).size() == 1 && !index.is_output(id) ? graph.operators[index.consumers(id).front()].get()
                                                                   : nullptr;
  };
  const Operator* reader = only_reader(tensor);
  while (reader != nullptr && is_reshape(reader->kind)) reader = only_reader(reader->outputs.front());
  if (reader == nullptr) return;
  // An exponential of minus this is a quarter of a result's step.
  const float negligible = std::log(4.0F * (activations == DataType::Int8 ? 256.0F : 32768.0F));
  switch (reader->kind) {
    case OpKind::Relu: lowest_ = 0; break;
    case OpKind::Relu6: lowest_ = 0, highest_ = 6; break;
    case OpKind::HardSwish: lowest_ = -3; break;
    case OpKind::Logistic: lowest_ = -negligible, highest_ = negligible; break;
    case OpKind::Tanh: lowest_ = -negligible / 2, highest_ = negligible / 2; break;
    case OpKind::Softmax: {
      const Shape& shape = graph[reader->input(0)].shape;
      const float beta = reader->as<Softmax>().beta;
      if (shape.empty() || shape.back() < 1 || !(beta > 0)) break;
      row_ = shape.back();
      below_largest_ = (negligible + std::log(static_cast<float>(row_))) / beta;
      break;
    }
    default: break;
  }
}

void Saturation::apply(std::span<float> values) const {
  if (below_largest_ == INFINITY) {
    for (float& value : values) value = std::clamp(value, lowest_, highest_);
    return;
  }
  for (; values.size() >= row_; values = values.subspan(row_)) {
    const float floor = std::ranges::max(values.first(row_)) - below_largest_;
    for (float& value : values.first(row_)) value = std::max(value, floor);
  }
}

}  // namespace telltale::quantise
