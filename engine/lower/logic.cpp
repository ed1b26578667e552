#include "engine/ir/operands.hpp"
#include "engine/lower/recipes.hpp"

// Comparisons and booleans, which only the U85 has.
namespace telltale::lower {

using npu::Kernel;

void compare(Builder& builder, Kernel comparison, const View& first, const View& second, const View& to,
             std::array<npu::InputScale, 2> scales) {
  // The NPU's true is -1. The opposite comparison, plus a zero point of 1, gives 1 and 0 in a single operation.
  const View truths = to.with_zero_point(1);
  if (comparison == Kernel::Equal || comparison == Kernel::NotEqual) {
    return binary(builder, comparison == Kernel::Equal ? Kernel::NotEqual : Kernel::Equal, first, second, truths,
                  {.inputs = scales});
  }
  binary(builder, comparison == Kernel::Greater ? Kernel::GreaterEqual : Kernel::Greater, second, first, truths,
         {.inputs = {scales[1], scales[0]}});
}

void lower_comparison(const Context& context) {
  const OpView op = context.op;
  const bool less = is_one_of(op->kind, {OpKind::Less, OpKind::LessEqual});
  std::array<View, 2> sides;
  std::array<npu::InputScale, 2> scales{};
  for (size_t side = 0; side < 2; ++side) {
    const size_t position = less ? 1 - side : side;
    sides[side] = compares_real_values(op) ? context.operand(position) : context.operand(position).raw();
    if (compares_real_values(op)) scales[side] = input_scale(op.input(position).scale(), 8);
  }
  const Kernel comparison = op->kind == OpKind::Equal                              ? Kernel::Equal
                            : op->kind == OpKind::NotEqual                         ? Kernel::NotEqual
                            : is_one_of(op->kind, {OpKind::Greater, OpKind::Less}) ? Kernel::Greater
                                                                                   : Kernel::GreaterEqual;
  compare(context.builder, comparison, sides[0], sides[1], context.output().view, scales);
}

void lower_logic(const Context& context) {
  Builder& builder = context.builder;
  const View to = context.output().view.raw();
  if (context.op->kind == OpKind::LogicalNot)
    return compare(builder, Kernel::Equal, context.input().raw(), builder.scalar(0, to.type), to);
  binary(builder, context.op->kind == OpKind::LogicalAnd ? Kernel::And : Kernel::Or, context.operand(0).raw(),
         context.operand(1).raw(), to);
}

void lower_select(const Context& context) {
  Builder& builder = context.builder;
  const View output = context.output().view;
  // Only bits move, and a mask of -1 needs a signed type.
  const DataType type = is_8_bit(output.type) ? DataType::Int8 : output.type;
  const auto bits = [&](const View& view) { return view.raw().as(type); };
  View condition = context.input(0).raw();
  if (context.op->kind == OpKind::Select && condition.rank() == 1 && output.rank() > 1 &&
      condition.size(0) == output.size(0)) {
    while (condition.rank() < output.rank()) condition = condition.with_axis(condition.rank());
  }
  const View mask = builder.temporary(condition.sizes(), type);
  binary(builder, Kernel::NotEqual, condition, builder.scalar(0, condition.type), mask);
  const View chosen = builder.temporary(output.sizes(), type);
  const View others = builder.temporary(output.sizes(), type);
  binary(builder, Kernel::And, bits(context.input(Operand::Data)), mask, chosen);
  binary(builder, Kernel::AndNot, bits(context.input(Operand::SecondData)), mask, others);
  binary(builder, Kernel::Or, others, chosen, bits(output));
}

}  // namespace telltale::lower
