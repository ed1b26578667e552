#include "engine/ir/operands.hpp"

#include <algorithm>

namespace telltale {
namespace {

std::vector<TensorId> inputs_with_role(const Operator& op, Role role) {
  std::vector<TensorId> found;
  for (size_t position = 0; position < op.inputs.size(); ++position) {
    const std::optional<Operand> operand = operand_at(op.kind, position);
    if (operand && role_of(*operand) == role && op.inputs[position] != TensorId::None)
      found.push_back(op.inputs[position]);
  }
  return found;
}

}  // namespace

std::vector<TensorId> data_inputs(const Operator& op) { return inputs_with_role(op, Role::Data); }
std::vector<TensorId> parameter_inputs(const Operator& op) { return inputs_with_role(op, Role::Parameter); }
std::vector<TensorId> state_inputs(const Operator& op) { return inputs_with_role(op, Role::State); }

bool has_side_effects(OpView op) {
  const auto is_state = [&](TensorId id) { return id != TensorId::None && op.graph()[id].variable; };
  return op->is(Trait::SideEffects) || op->outputs.empty() || std::ranges::any_of(op->inputs, is_state) ||
         std::ranges::any_of(op->outputs, is_state);
}

bool compares_real_values(OpView op) {
  return op->is(Trait::Compares) && is_8_bit(op.input().type) && op.input().quantisation.present();
}

bool is_npu_call(const Operator& op) {
  return op.kind == OpKind::Custom && op.source && op.source->custom_code == npu_custom_code;
}

}  // namespace telltale
