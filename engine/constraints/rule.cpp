#include "engine/constraints/rule.hpp"

#include <algorithm>

#include "engine/ir/operands.hpp"

namespace telltale {

bool Rule::covers(OpKind kind) const {
  return operators.empty() || std::ranges::find(operators, kind) != operators.end();
}

bool Rule::holds_on(Family family) const { return std::ranges::find(families, family) != families.end(); }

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

}  // namespace telltale
