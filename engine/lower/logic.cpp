#include "engine/ir/operands.hpp"
#include "engine/lower/recipes.hpp"
#include "engine/lower/wide.hpp"

// Comparisons and booleans. The U55 has no operations for them, and works with clamped differences and with products.
namespace telltale::lower {
namespace {

using npu::Kernel;

bool has_logic(const Builder& builder) { return builder.accelerator().family() == Family::U85; }

/// Writes a number with the sign of `first - second`. The difference of two int32 can overflow, so those are compared
/// by their halves, of which the high ones count double.
void subtract_for_sign(Builder& builder, const View& first, const View& second, const Destination& to) {
  if (bits_of(first.type) <= 16) return binary(builder, Kernel::Subtract, first, second, to);
  const npu::OutputStage sign{.lowest = -1, .highest = 1};
  const auto high_half = [&](const View& words) { return Wide(builder).shift_right(words, 16); };
  const auto low_half = [](const View& words) { return words.as(DataType::Int16).with_axis(words.rank()); };
  const View high = builder.temporary(to.view.sizes(), DataType::Int8);
  const View first_high = high_half(first);
  binary(builder, Kernel::Subtract, first_high, high_half(second), {high, sign});
  const View low = builder.temporary_like(high);
  binary(builder, Kernel::Subtract, low_half(first), low_half(second), {low.with_axis(low.rank()), sign});
  const View sum = builder.temporary_like(high);
  binary(builder, Kernel::Add, high, low, sum);
  binary(builder, Kernel::Add, high, sum, to);
}

void compare_by_subtracting(Builder& builder, Kernel comparison, const View& first, const View& second,
                            const View& to) {
  if (comparison == Kernel::Greater || comparison == Kernel::GreaterEqual) {
    return subtract_for_sign(builder, first, second,
                             {to.with_zero_point(comparison == Kernel::Greater ? 0 : 1), {.lowest = 0, .highest = 1}});
  }
  const View signs = builder.temporary(to.sizes(), DataType::Int8);
  subtract_for_sign(builder, first, second, {signs, {.lowest = -1, .highest = 1}});
  const View unequal = comparison == Kernel::NotEqual ? to.raw() : builder.temporary_like(signs);
  unary(builder, Kernel::Absolute, signs, unequal);
  if (comparison == Kernel::Equal)
    binary(builder, Kernel::Subtract, builder.scalar(1, unequal.type), unequal, to.raw());
}

/// Whether the codes of an 8-bit comparison stand in the same order as the values that TFLite scales them to.
bool codes_will_do(OpView op) {
  if (op.input(0).quantisation != op.input(1).quantisation) return false;
  const npu::Scale scale = quantise_scale(op.input().scale());
  for (int64_t value = -UINT8_MAX; value < UINT8_MAX; ++value) {
    if (rescale(256 * value, scale) == rescale(256 * (value + 1), scale)) return false;
  }
  return true;
}

View compared_values(const Context& context, size_t position) {
  const View from = context.input(position);
  const View raised = context.builder.temporary(from.sizes(), DataType::Int32);
  convert(context.builder, from, raised, {{256, 0}});
  // This refuses a scale at which the values would overflow.
  quantise_scale(0x1p16 * context.op.input(position).scale());
  View scaled = context.builder.temporary_like(raised);
  rescale_wide(context.builder, raised, scaled, quantise_scale(context.op.input(position).scale()));
  return scaled;
}

/// The first SELECT lets a vector of conditions choose whole rows.
Sizes condition_sizes(OpView op) {
  Sizes sizes = sizes_of(op.input(Operand::Condition).shape);
  if (op->kind == OpKind::Select && sizes.size() == 1 && op.output().rank() > 1 &&
      sizes.front() == op.output().shape.front())
    sizes.resize(op.output().rank(), 1);
  return sizes;
}

/// A constant mask that puts one code in some places, as attention's does, is a ceiling and a floor.
bool select_by_limits(const Context& context) {
  const OpView op = context.op;
  const auto is_scalar = [&](Operand operand) {
    return op.input(operand).constant() && op.input(operand).elements() == 1;
  };
  const bool keeps_true = is_scalar(Operand::SecondData);
  if (!op.input(Operand::Condition).constant() || (!keeps_true && !is_scalar(Operand::Data))) return false;
  Builder& builder = context.builder;
  const View to = context.output().view.raw();
  const int64_t code = integer_at(to.type, op.input(keeps_true ? Operand::SecondData : Operand::Data).data.data(), 0);
  View values = context.input(keeps_true ? Operand::Data : Operand::SecondData).raw();
  const auto limit = [&](Kernel kernel, int64_t elsewhere, const View& result) {
    std::vector<int64_t> limits;
    for (const uint8_t truth : op.input(Operand::Condition).data.span().first(op.input(Operand::Condition).elements()))
      limits.push_back((truth != 0) == keeps_true ? elsewhere : code);
    binary(builder, kernel, values, builder.constant(limits, condition_sizes(op), to.type), result);
    values = result;
  };
  const bool needs_floor = code != lowest_of(to.type);
  if (code != highest_of(to.type))
    limit(Kernel::Minimum, highest_of(to.type), needs_floor ? builder.temporary_like(to) : to);
  if (needs_floor) limit(Kernel::Maximum, lowest_of(to.type), to);
  return true;
}

void select_by_products(const Context& context, const View& condition) {
  Builder& builder = context.builder;
  const View to = context.output().view.raw();
  const View mask = builder.temporary(condition.sizes(), to.type);
  convert(builder, condition, mask);
  const View chosen = builder.temporary_like(to);
  binary(builder, Kernel::Multiply, context.input(Operand::Data).raw(), mask, chosen);
  const View opposite = builder.temporary_like(mask);
  binary(builder, Kernel::Subtract, builder.scalar(1, mask.type), mask, opposite);
  const View others = builder.temporary_like(to);
  binary(builder, Kernel::Multiply, context.input(Operand::SecondData).raw(), opposite, others);
  binary(builder, Kernel::Add, chosen, others, to);
}

}  // namespace

void compare(Builder& builder, Kernel comparison, const View& first, const View& second, const View& to,
             std::array<npu::InputScale, 2> scales) {
  if (!has_logic(builder)) return compare_by_subtracting(builder, comparison, first, second, to);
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
    if (compares_real_values(op) && has_logic(context.builder)) {
      sides[side] = context.operand(position);
      scales[side] = input_scale(op.input(position).scale(), 8);
    } else {
      const bool scaled = compares_real_values(op) && !codes_will_do(op);
      sides[side] = scaled ? compared_values(context, position) : context.operand(position).raw();
    }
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
  const bool native = has_logic(builder);
  if (context.op->kind == OpKind::LogicalNot) {
    return native ? compare(builder, Kernel::Equal, context.input().raw(), builder.scalar(0, to.type), to)
                  : binary(builder, Kernel::Subtract, builder.scalar(1, to.type), context.input().raw(), to);
  }
  const Kernel both = native ? Kernel::And : Kernel::Minimum;
  const Kernel either = native ? Kernel::Or : Kernel::Maximum;
  binary(builder, context.op->kind == OpKind::LogicalAnd ? both : either, context.operand(0).raw(),
         context.operand(1).raw(), to);
}

void lower_select(const Context& context) {
  Builder& builder = context.builder;
  if (select_by_limits(context)) return;
  const View condition = *context.input(0).raw().reshaped(condition_sizes(context.op));
  if (!has_logic(builder)) return select_by_products(context, condition);
  const View output = context.output().view;
  // Only bits move, and a mask of -1 needs a signed type.
  const DataType type = is_8_bit(output.type) ? DataType::Int8 : output.type;
  const auto bits = [&](const View& view) { return view.raw().as(type); };
  const View mask = builder.temporary(condition.sizes(), type);
  binary(builder, Kernel::NotEqual, condition, builder.scalar(0, condition.type), mask);
  const View chosen = builder.temporary(output.sizes(), type);
  const View others = builder.temporary(output.sizes(), type);
  binary(builder, Kernel::And, bits(context.input(Operand::Data)), mask, chosen);
  binary(builder, Kernel::AndNot, bits(context.input(Operand::SecondData)), mask, others);
  binary(builder, Kernel::Or, others, chosen, bits(output));
}

}  // namespace telltale::lower
