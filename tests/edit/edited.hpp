#pragma once

#include <gmock/gmock.h>

#include "engine/edit/apply.hpp"
#include "engine/reference/interpreter.hpp"
#include "tests/support/compile_check.hpp"
#include "tests/support/graph_builder.hpp"

namespace telltale::test {

inline edit::EditResult edited(const ModelPtr& model, const std::vector<edit::Edit>& edits) {
  return edit::apply_edits(model, edits);
}

inline std::vector<std::string> types_of(const Model& model) {
  std::vector<std::string> types;
  for (const OperatorPtr& op : model.graphs.front().operators) types.emplace_back(op->type());
  return types;
}

inline const Tensor& output_of(const Model& model, size_t index = 0) {
  return model.graphs.front()[model.graphs.front().outputs.at(index)];
}

/// Every byte differs from its neighbours, and stays small enough to be a finite float.
inline std::vector<Array> patterned_inputs(const Model& model) {
  std::vector<Array> inputs;
  for (const TensorId id : model.graphs.front().inputs) {
    const Tensor& tensor = model.graphs.front()[id];
    Array& array = inputs.emplace_back(Array::of(tensor.type, tensor.shape));
    for (size_t index = 0; index < array.bytes.size(); ++index)
      array.bytes[index] = static_cast<uint8_t>(index * 37 % (is_float(tensor.type) ? 61 : 251));
  }
  return inputs;
}

inline std::vector<Array> results_of(const Model& model, const std::vector<Array>& inputs) {
  return reference::Interpreter(model).run(inputs);
}

}  // namespace telltale::test
