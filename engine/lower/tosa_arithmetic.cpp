#include <algorithm>

#include "engine/base/error.hpp"
#include "engine/constraints/rule.hpp"
#include "engine/ir/operands.hpp"
#include "engine/lower/recipes.hpp"

// TOSA's elementwise operators, and the RESCALE that any of its operators may end in.
namespace telltale::lower {
namespace {

using npu::Kernel;
using Mode = npu::OperandScaling::Mode;

bool is_narrow(const View& view) { return bits_of(view.type) <= 16; }

/// An operand that has lost its zero point and been scaled, as int32.
View widened(const Context& context, size_t side) {
  if (!is_narrow(context.input(side))) return context.operand(side);
  const IntegerOperand& operand = context.op->tosa_form->operands[side];
  const View from = context.input(side);
  View result = context.builder.temporary(from.sizes(), DataType::Int32);
  if (operand.headroom == 0) {
    convert(context.builder, from, result, scaling_of(operand.scale));
    return result;
  }
  const View raised = context.builder.temporary_like(result);
  convert(context.builder, from, raised, {{uint32_t{1} << operand.headroom, 0}});
  rescale_values(context.builder, raised, {.scales = {operand.scale}}, result);
  return result;
}

npu::InputScale input_scale_of(const IntegerOperand& operand) {
  if (operand.left_shift() == 0) return {};
  const Scaling scaling = scaling_of(operand.scale);
  if (operand.scale.left_shift() == 0) return {{uint32_t{1} << operand.headroom, 0}};
  return {{scaling.scale.multiplier, scaling.scale.shift - operand.headroom},
          scaling.rounding,
          scaling.rounding == npu::Rounding::Double ? operand.headroom : 0};
}

/// The U55 scales one operand and shifts the other by a fixed amount, or multiplies both alike. False if neither is
/// exact.
bool add_on_u55(const Context& context, Kernel kernel, const View& first, const View& second) {
  const IntegerForm& form = *context.op->tosa_form;
  const Destination to = context.output();
  if (!is_narrow(first) || !is_narrow(to.view)) return false;
  Scaling output = scaling_of(form.scale());
  const std::array shifts{form.operands[0].left_shift(), form.operands[1].left_shift()};
  if (shifts[0] && shifts[0] == shifts[1] && output.rounding == npu::Rounding::Natural &&
      output.scale.shift >= *shifts[0]) {
    output.scale.shift -= *shifts[0];
    binary(context.builder, kernel, first, second, to, output);
    return true;
  }
  const int headroom = is_8_bit(first.type) ? 20 : 15;
  if (shifts[0] != headroom - 1 && shifts[1] != headroom - 1) return false;
  const size_t side = shifts[1] == headroom - 1 ? 0 : 1;
  const npu::InputScale input = input_scale_of(form.operands[side]);
  const bool twice = input.rounding == npu::Rounding::Double && input.scale.shift + input.headroom > 31;
  if ((twice && input.headroom != headroom) || input.scale.shift + headroom > 63) return false;
  binary(context.builder, kernel, first, second, to, output,
         {side == 0 ? Mode::A : Mode::B, input.scale, 1, twice ? npu::Rounding::Double : npu::Rounding::Natural});
  return true;
}

void add_or_choose(const Context& context, Kernel kernel) {
  Builder& builder = context.builder;
  const IntegerForm& form = *context.op->tosa_form;
  if (builder.can().scale_inputs) {
    Scaling scaling = scaling_of(form.scale());
    scaling.inputs = {input_scale_of(form.operands[0]), input_scale_of(form.operands[1])};
    return binary(builder, kernel, context.operand(0), context.operand(1), context.output(), scaling);
  }
  const bool adds = kernel == Kernel::Add || kernel == Kernel::Subtract;
  if (adds && add_on_u55(context, kernel, context.operand(0), context.operand(1))) return;
  const View first = widened(context, 0);
  const View second = widened(context, 1);
  then_rescale(context, [&](const View& result) { binary(builder, kernel, first, second, result); });
}

View half_of(const View& words, int64_t half) {
  View view = words.as(DataType::Int16).with_axis(words.rank());
  view.offset += 2 * half;
  return view;
}

/// A word as high * 2^16 + low, where both are signed.
std::array<View, 2> split_words(Builder& builder, const View& words) {
  const View low = builder.temporary_like(words);
  convert(builder, half_of(words, 0), low.with_axis(low.rank()));
  return {low, wide(builder, Kernel::ShiftRight, words, builder.scalar(16), natural({}))};
}

/// What the U55 stores when a result overflows is not defined, so the low 32 bits of a product are put together from
/// products of halves, none of which overflows.
void wrapping_product(Builder& builder, const std::array<View, 2>& first, const std::array<View, 2>& second,
                      const View& to) {
  const View low = wide(builder, Kernel::Multiply, first[0], second[0]);
  const View one = wide(builder, Kernel::Multiply, first[1], second[0]);
  const View other = wide(builder, Kernel::Multiply, first[0], second[1]);
  const View crossed = wide(builder, Kernel::Add, half_of(one, 0), half_of(other, 0));
  const View carried = builder.temporary_like(crossed);
  convert(builder, half_of(low, 1), carried);
  const View high = wide(builder, Kernel::Add, crossed, carried);
  copy(builder, half_of(low, 0), half_of(to, 0));
  copy(builder, half_of(high, 0), half_of(to, 1));
}

void multiply(const Context& context) {
  Builder& builder = context.builder;
  const IntegerForm& form = *context.op->tosa_form;
  const bool narrow = is_narrow(context.input());
  if (narrow && (builder.can().scale_wide_products || is_narrow(context.output().view))) {
    return binary(builder, Kernel::Multiply, context.operand(0), context.operand(1), context.output(),
                  scaling_of(form.scale()));
  }
  then_rescale(context, [&](const View& result) {
    if (narrow || builder.can().wrap || form.product_shift > 0) {
      return binary(builder, Kernel::Multiply, context.operand(0), context.operand(1), result,
                    natural({1, form.product_shift}));
    }
    const std::array first = split_words(builder, context.input(0));
    wrapping_product(builder, first, split_words(builder, context.input(1)), result);
  });
}

void shift_left(const Context& context) {
  Builder& builder = context.builder;
  const View to = context.output().view;
  if (builder.can().wrap)
    return binary(builder, Kernel::ShiftLeft, context.operand(0), context.operand(1), wrapping(to));
  // 2^31 is no int32, but its negative is.
  std::array factor = split_words(builder, wide(builder, Kernel::ShiftLeft, builder.scalar(-1), context.input(1)));
  for (View& half : factor) half = wide(builder, Kernel::Subtract, builder.scalar(0), half);
  wrapping_product(builder, split_words(builder, context.input(0)), factor, to);
}

void absolute(const Context& context) {
  Builder& builder = context.builder;
  const View from = context.input();
  if (builder.can().take_int32_absolute)
    return unary(builder, Kernel::Absolute, from, context.output(), scaling_of(context.op->tosa_form->scale()));
  then_rescale(context, [&](const View& result) {
    binary(builder, Kernel::Maximum, from, wide(builder, Kernel::Subtract, builder.scalar(0), from), result);
  });
}

View byte_of(const View& halves, int64_t byte, DataType type, int32_t zero_point = 0) {
  View view = halves.as(type).with_zero_point(zero_point).with_axis(halves.rank());
  view.offset += byte;
  return view;
}

/// No stream that is known to work has a uint16 map, so those are read and written by their bytes.
void rescale_alone(const Context& context) {
  Builder& builder = context.builder;
  const IntegerForm& form = *context.op->tosa_form;
  View from = context.input();
  if (form.operands[0].is_unsigned && context.op.input().type == DataType::Int16) {
    const View high = builder.temporary(from.sizes(), DataType::Int32);
    const View low = builder.temporary_like(high);
    convert(builder, byte_of(from, 1, DataType::UInt8, from.zero_point / 256), high.with_axis(high.rank()), {{256, 0}});
    convert(builder, byte_of(from, 0, DataType::UInt8), low.with_axis(low.rank()));
    from = wide(builder, Kernel::Add, high, low);
  }
  const Destination to = context.output();
  if (!form.unsigned_output || context.op.output().type != DataType::Int16)
    return rescale_values(builder, from, form, to);
  const View centred = builder.temporary(to.view.sizes(), DataType::Int16, form.output_zero_point + INT16_MIN);
  rescale_values(builder, from, form, centred);
  copy(builder, byte_of(centred, 0, DataType::UInt8), byte_of(to.view, 0, DataType::UInt8));
  convert(builder, byte_of(centred, 1, DataType::Int8), byte_of(to.view, 1, DataType::UInt8, 128));
}

void interpolate(const Context& context) {
  std::array<int16_t, 513> entries{};
  std::ranges::copy(integers_of(context.op.input(Operand::Entries)), entries.begin());
  const auto look_up = [&](const View& result) {
    npu::OutputStage stage{.function = npu::Function::Table};
    if (!is_narrow(result)) stage.index_type = DataType::Int16;
    convert(context.builder, context.input(), {result, stage, interpolation_table(entries)});
  };
  if (narrows_interpolation(context.op)) return look_up(context.output().view);
  if (!context.builder.can().interpolate_to_int32)
    throw Error(text("engine", "Its int32 result would have to be stored at full precision."));
  then_rescale(context, look_up);
}

}  // namespace

Scaling scaling_of(IntegerScale scale) {
  if (scale.left_shift() == 0) return natural({});
  return {{static_cast<uint32_t>(scale.multiplier), scale.shift},
          scale.rounds_twice && scale.shift > 31 ? npu::Rounding::Double : npu::Rounding::Natural};
}

void rescale_values(Builder& builder, const View& from, const IntegerForm& form, const Destination& to) {
  if (from.type == DataType::Int64 && !builder.can().store_int48)
    throw Error(text("engine", "This NPU cannot store int48 values."));
  if (!form.per_channel() && (is_narrow(from) || from.type == DataType::Int64))
    return convert(builder, from, to, scaling_of(form.scale()));
  const auto rounding = form.scale().rounds_twice ? npu::Rounding::Double : npu::Rounding::Natural;
  std::vector<npu::ChannelScale> channels;
  for (const IntegerScale& scale : form.scales)
    channels.push_back({0, {static_cast<uint32_t>(scale.multiplier), scale.shift}});
  if (is_narrow(from)) {
    const npu::Filter ones = npu::Filter::uniform({static_cast<int32_t>(from.depth()), 1, 1, 1}, 1);
    return weigh_channels(builder, Kernel::Depthwise,
                          std::make_shared<const npu::Parameters>(npu::Parameters{ones, channels}), from, to, rounding);
  }
  if (!form.per_channel()) {
    return binary(builder, Kernel::Multiply, from, builder.scalar(form.scale().multiplier), to,
                  {{1, form.scale().shift}, rounding});
  }
  rescale_channels(builder, std::move(channels), from, to, rounding);
}

void then_rescale(const Context& context, const std::function<void(const View&)>& compute, DataType type) {
  const Destination to = context.output();
  if (context.op->tosa_form->scales.empty()) return compute(to.view);
  const View result = context.builder.temporary(to.view.sizes(), type);
  compute(result);
  rescale_values(context.builder, result, *context.op->tosa_form, to);
}

bool lower_tosa_arithmetic(const Context& context) {
  Builder& builder = context.builder;
  const IntegerForm& form = *context.op->tosa_form;
  const auto bitwise = [&](Kernel kernel, Scaling scaling = {}) {
    binary(builder, kernel, context.operand(0), context.operand(1),
           builder.can().wrap ? wrapping(context.output().view) : context.output(), scaling);
  };
  switch (context.op->kind) {
    case OpKind::Add: add_or_choose(context, Kernel::Add); break;
    case OpKind::Sub: add_or_choose(context, Kernel::Subtract); break;
    case OpKind::Maximum: add_or_choose(context, Kernel::Maximum); break;
    case OpKind::Minimum: add_or_choose(context, Kernel::Minimum); break;
    case OpKind::Mul: multiply(context); break;
    case OpKind::Abs: absolute(context); break;
    case OpKind::Interpolate: interpolate(context); break;
    case OpKind::Rescale: rescale_alone(context); break;
    case OpKind::Clamp: convert(builder, context.input(), context.output()); break;
    case OpKind::Neg:
      binary(builder, Kernel::Multiply, context.input(), builder.scalar(-1, context.input().type), context.output());
      break;
    case OpKind::LeadingZeros: unary(builder, Kernel::LeadingZeros, context.input(), context.output()); break;
    case OpKind::BitwiseNot: unary(builder, Kernel::Not, context.input(), context.output()); break;
    case OpKind::BitwiseAnd: bitwise(Kernel::And); break;
    case OpKind::BitwiseOr: bitwise(Kernel::Or); break;
    case OpKind::BitwiseXor:
    case OpKind::LogicalXor: bitwise(Kernel::Xor); break;
    case OpKind::LogicalShiftRight: bitwise(Kernel::LogicalShiftRight); break;
    case OpKind::ShiftRight:
      bitwise(Kernel::ShiftRight, {{}, form.rounds ? npu::Rounding::Natural : npu::Rounding::Floor});
      break;
    case OpKind::ShiftLeft: shift_left(context); break;
    default: return false;
  }
  return true;
}

}  // namespace telltale::lower
