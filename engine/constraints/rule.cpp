#include "engine/constraints/rule.hpp"

#include <algorithm>
#include <array>

#include "engine/ir/operands.hpp"

namespace telltale {

bool Rule::covers(OpKind kind) const {
  return operators.empty() || std::ranges::find(operators, kind) != operators.end();
}

bool Rule::holds_in(ModelFormat format) const { return std::ranges::find(formats, format) != formats.end(); }

void add_rules(std::vector<Rule>& table, std::vector<Rule> rows, const std::vector<ModelFormat>& formats) {
  for (Rule& row : rows) table.emplace_back(std::move(row)).formats = formats;
}

Rule Rule::only_on(Family family) && {
  families = {family};
  return std::move(*this);
}

Rule at_most(std::string_view id, std::vector<OpKind> operators, Text what, int64_t limit, Text remedy,
             std::function<int64_t(OpView)> measure) {
  return {id, std::move(operators), text("engine", "{what} is at most {limit}.")(what, limit), remedy,
          [what, limit, measure = std::move(measure)](OpView op) -> Breach {
            const int64_t value = measure(op);
            if (value <= limit) return std::nullopt;
            return text("engine", "{what} is {value}; the limit is {limit}.")(what, value, limit);
          }};
}

std::vector<const Tensor*> feature_maps(OpView op) {
  std::vector<const Tensor*> tensors;
  for (const TensorId input : data_inputs(*op)) tensors.push_back(&op.graph()[input]);
  for (const TensorId output : op->outputs) tensors.push_back(&op.graph()[output]);
  return tensors;
}

Breach first_live(OpView op, const std::vector<TensorId>& ids) {
  for (const TensorId id : ids) {
    if (id == TensorId::None || op.graph()[id].constant() || op.graph()[id].elements() == 0) continue;
    return text("engine", "Tensor \"{name}\" is not constant.")(op.graph()[id].name);
  }
  return std::nullopt;
}

Breach float_breach(const Tensor* tensor) {
  if (tensor == nullptr) return std::nullopt;
  return text("engine", "Tensor \"{name}\" is {type}; the NPU computes only with integers.")(tensor->name,
                                                                                             name_of(tensor->type));
}

const std::vector<OpKind>& supported_kinds(ModelFormat format, Family family) {
  static const std::array kinds{std::array{tflite_kinds(Family::U55), tflite_kinds(Family::U85)},
                                std::array{tosa_kinds(Family::U55), tosa_kinds(Family::U85)}};
  return kinds[format == ModelFormat::Tosa ? 1 : 0][static_cast<size_t>(family)];
}

}  // namespace telltale
