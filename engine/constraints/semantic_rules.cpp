#include <algorithm>
#include <cmath>

#include "engine/constraints/rule.hpp"
#include "engine/ir/operands.hpp"
#include "engine/ir/shape_check.hpp"

namespace telltale {
namespace {

Breach check_operand_count(OpView op) {
  const OperandCount count = input_count(op->kind);
  for (size_t position = 0; position < count.least; ++position) {
    if (!op.has_input(position)) return text("engine", "Input {position} is missing.")(position);
  }
  if (op->inputs.size() > count.most)
    return text("engine", "There are {count} inputs; at most {most} are taken.")(op->inputs.size(), count.most);
  if (count.least > 0 && (op->outputs.empty() || (op->outputs.size() > 1 && !op->is(Trait::ManyOutputs)))) {
    return text("engine", "There are {count} outputs.")(op->outputs.size());
  }
  return std::nullopt;
}

Breach check_scales(OpView op) {
  for (const Tensor* tensor : feature_maps(op)) {
    if (!is_8_bit(tensor->type) && tensor->type != DataType::Int16) continue;
    for (const float scale : tensor->quantisation.scales) {
      if (!std::isfinite(scale) || scale < 0 || (scale == 0 && !tensor->constant())) {
        return text("engine", "Tensor \"{name}\" has scale {scale}.")(tensor->name, scale);
      }
    }
  }
  return std::nullopt;
}

/// Where a size is free or left out, the file's shapes are only placeholders.
Breach check_window_shapes(OpView op) {
  if (check_operand_count(op)) return std::nullopt;
  for (const Tensor* tensor : feature_maps(op)) {
    const Shape& signature = tensor->signature;
    const bool free = !signature.empty() &&
                      std::any_of(signature.begin() + 1, signature.end(), [](int32_t size) { return size < 0; });
    if (free || tensor->rank() != 4 || tensor->elements() == 0) return std::nullopt;
  }
  if (op.input().shape[0] != op.output().shape[0] && !op.input().signature.empty()) return std::nullopt;
  return shape_fault(op);
}

std::vector<Rule> tflite_rows() {
  using enum OpKind;
  const Text export_again = text("engine", "Export the model again from its training framework.");
  return {
      {"model.operands",
       {},
       text("engine", "An operator has the inputs and outputs that its type takes."),
       export_again,
       check_operand_count},
      {"model.scale",
       {Conv2d, DepthwiseConv2d, TransposeConv, FullyConnected, BatchMatMul, Add, Sub, Mul, Mean, Sum, Softmax,
        Quantize, Dequantize},
       text("engine", "The scale of a quantised feature map is a finite number above 0."),
       text("engine", "Quantise the model again, with sample data that exercises this tensor."),
       check_scales},
      {"model.window-shapes",
       {Conv2d, DepthwiseConv2d, AveragePool2d, MaxPool2d},
       text("engine", "The output's shape follows from the input's, the kernel, the stride and the padding."),
       text("engine", "Export the model again with the input size that you want, or set it with the Input size edit."),
       check_window_shapes},
  };
}

}  // namespace

const std::vector<Rule>& semantic_rules() {
  static const std::vector<Rule> rules = [] {
    std::vector<Rule> table = tflite_rows();
    add_rules(table, tosa_semantic_rows(), {ModelFormat::Tosa});
    return table;
  }();
  return rules;
}

}  // namespace telltale
