#include "engine/ir/coding.hpp"

namespace telltale {

Coding input_coding(OpView op, size_t position, size_t channel) {
  // A form lists the data first, wherever the operator takes it.
  const size_t side =
      op->kind == OpKind::TransposeConv && position == position_of(op->kind, Operand::Data) ? 0 : position;
  if (op->tosa_form && side < op->tosa_form->operands.size())
    return {op->tosa_form->operands[side].zero_point, op->tosa_form->operands[side].is_unsigned};
  const Quantisation& quantisation = op.input(position).quantisation;
  return {quantisation.zero_point(channel < quantisation.scales.size() ? channel : 0)};
}

Coding result_coding(OpView op) {
  if (!op->tosa_form) return {op.result().zero_point()};
  return {op->tosa_form->output_zero_point, op->tosa_form->unsigned_output, op->tosa_form->limits};
}

int32_t border_code(const Tensor& result) {
  return is_8_bit(result.type) || result.type == DataType::Int16 ? result.zero_point() : 0;
}

}  // namespace telltale
