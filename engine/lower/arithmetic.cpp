#include <algorithm>

#include "engine/ir/coding.hpp"
#include "engine/lower/recipes.hpp"

namespace telltale::lower {
namespace {

using npu::Kernel;
using Mode = npu::OperandScaling::Mode;

/// With equal input scales both operands are only shifted, which the NPU does faster with 16-bit multipliers. That
/// moves the first of the two roundings for 8 bits, so every possible sum is tried.
std::optional<npu::Scale> scale_for_short_multipliers(npu::Scale output, int left_shift) {
  constexpr int short_shift = 14;
  const npu::Scale moved{output.multiplier, output.shift - (left_shift - 1 - short_shift)};
  if (moved.shift < 0) return std::nullopt;
  for (int64_t sum = -510; sum <= 510 && moved != output; ++sum) {
    if (rescale(sum << short_shift, moved) != rescale(sum << (left_shift - 1), output)) return std::nullopt;
  }
  return moved;
}

/// TFLite only shifts int16 operands whose scales are all powers of two: one must have the output's scale already.
bool add_by_shifting(const Context& context, Kernel kernel, std::array<View, 2> operands) {
  const OpView op = context.op;
  const std::array exponents{exponent_of(op.input(0).scale()), exponent_of(op.input(1).scale()),
                             exponent_of(op.result().scale())};
  if (op.input().type != DataType::Int16 || !op->as<Addition>().power_of_two_int16 || !exponents[0] || !exponents[1] ||
      !exponents[2])
    return false;
  const std::array shifts{*exponents[2] - *exponents[0], *exponents[2] - *exponents[1]};
  if (std::min(shifts[0], shifts[1]) != 0 || std::max(shifts[0], shifts[1]) > 30) return false;
  for (size_t side = 0; side < 2; ++side) {
    if (shifts[side] == 0) continue;
    const View fine = context.input(side);
    operands[side] = context.builder.temporary_like(fine);
    convert(context.builder, fine, operands[side],
            natural(division_by(int64_t{1} << shifts[side], context.builder.can())));
  }
  binary(context.builder, kernel, operands[0], operands[1], context.output());
  return true;
}

void add_or_subtract(const Context& context, Kernel kernel, const View& first, const View& second) {
  const OpView op = context.op;
  if (add_by_shifting(context, kernel, {first, second})) return;
  const int left_shift = first.type == DataType::Int16 ? 15 : 20;
  const std::array<double, 2> scales{op.input(0).scale(), op.input(1).scale()};
  const double common = 2 * std::max(scales[0], scales[1]);
  const npu::Scale output = quantise_scale(common / ((1 << left_shift) * double{op.result().scale()}));
  if (context.builder.can().scale_inputs) {
    return binary(
        context.builder, kernel, first, second, context.output(),
        {.scale = output,
         .inputs = {input_scale(scales[0] / common, left_shift), input_scale(scales[1] / common, left_shift)}});
  }
  if (const auto moved = scales[0] == scales[1] ? scale_for_short_multipliers(output, left_shift) : std::nullopt) {
    return binary(context.builder, kernel, first, second, context.output(), {*moved},
                  {Mode::Both, {1 << 14, 0}, 1 << 14});
  }
  npu::Scale finer = quantise_scale(std::min(scales[0], scales[1]) / common);
  finer.shift -= left_shift;
  binary(context.builder, kernel, first, second, context.output(), {output},
         {scales[0] < scales[1] ? Mode::A : Mode::B, finer});
}

void squared_difference(const Context& context) {
  const OpView op = context.op;
  Builder& builder = context.builder;
  const bool narrow = is_8_bit(op.input().type);
  const int left_shift = narrow ? 7 : 0;
  const double common = 2 * double{std::max(op.input(0).scale(), op.input(1).scale())};
  const DataType type = narrow ? DataType::Int16 : DataType::Int32;
  const Destination to = context.output();
  const View difference = builder.temporary(to.view.sizes(), type);
  std::array<View, 2> scaled;
  Scaling subtraction;
  for (size_t side = 0; side < 2; ++side) {
    if (builder.can().scale_inputs) {
      scaled[side] = context.operand(side);
      subtraction.inputs[side] = input_scale(op.input(side).scale() / common, left_shift);
      continue;
    }
    const View from = context.input(side);
    const Scaling scaling{quantise_scale(op.input(side).scale() / common)};
    scaled[side] = builder.temporary(from.sizes(), type);
    // 128 is no int8 code, but it is the distance between two.
    const int32_t highest = full_range(from.type).highest;
    narrow ? binary(builder, Kernel::Multiply, from, builder.scalar(highest, from.type, highest - 128), scaled[side],
                    scaling)
           : convert(builder, from, scaled[side], scaling);
  }
  binary(builder, Kernel::Subtract, scaled[0], scaled[1], difference, subtraction);
  const npu::Scale scale = quantise_scale(common * common / ((1 << 2 * left_shift) * double{op.result().scale()}));
  narrow ? binary(builder, Kernel::Multiply, difference, difference, to, {scale})
         : rescale_wide(builder, wide(builder, Kernel::Multiply, difference, difference), to, scale);
}

}  // namespace

View Context::as_operand(View view, size_t position) const {
  const Coding coding = input_coding(op, position);
  view.zero_point = coding.zero_point;
  if (coding.is_unsigned) view.type = DataType::UInt8;
  return view;
}

View Context::operand(size_t position) const {
  const Tensor& tensor = op.input(position);
  if (!tensor.constant() || tensor.elements() != 1 || op.input(1 - position).constant()) return input(position);
  return as_operand(
      builder.scalar(integer_at(stored_type(tensor.type), tensor.data.data(), 0), tensor.type, tensor.zero_point()),
      position);
}

void lower_arithmetic(const Context& context) {
  const OpView op = context.op;
  if (op->kind == OpKind::SquaredDifference) return squared_difference(context);
  const View first = context.operand(0);
  const View second = context.operand(1);
  const Kernel kernel = op->kind == OpKind::Add       ? Kernel::Add
                        : op->kind == OpKind::Sub     ? Kernel::Subtract
                        : op->kind == OpKind::Mul     ? Kernel::Multiply
                        : op->kind == OpKind::Div     ? Kernel::Divide
                        : op->kind == OpKind::Minimum ? Kernel::Minimum
                                                      : Kernel::Maximum;
  if (first.type == DataType::Int32 || kernel == Kernel::Minimum || kernel == Kernel::Maximum) {
    return binary(context.builder, kernel, first.raw(), second.raw(), context.output().raw());
  }
  if (kernel != Kernel::Multiply) return add_or_subtract(context, kernel, first, second);
  binary(context.builder, kernel, first, second, context.output(),
         {quantise_scale(op.input(0).scale() * op.input(1).scale() / op.result().scale())});
}

}  // namespace telltale::lower
