#include "engine/base/error.hpp"
#include "engine/lower/recipes.hpp"
#include "engine/passes/tabulate.hpp"
#include "engine/reference/tables.hpp"

namespace telltale::lower {
namespace {

using npu::Kernel;

/// TFLite's int16 tanh and sigmoid scale their input with a multiplier of 15 bits.
npu::Scale input_scale_for_saturation(float scale) {
  double multiplier = 12288.0 * scale;
  int shift = 0;
  for (; multiplier <= 32767.0 / 2 && shift <= 30; ++shift) multiplier *= 2;
  if (multiplier > INT32_MAX)
    throw Error(text("engine", "The input's scale of {scale} is too coarse for this function.")(scale));
  return {static_cast<uint32_t>(multiplier), shift};
}

void requantise(const Context& context) {
  const OpView op = context.op;
  const npu::Scale scale = quantise_scale(double{op.input().scale()} / op.result().scale());
  if (op.input().type == DataType::Int32)
    return rescale_wide(context.builder, context.input(), context.output(), scale);
  convert(context.builder, context.input(), context.output(), {scale});
}

void clamp(const Context& context, Activation activation) {
  const OpView op = context.op;
  const bool same_scale = op.input().scale() == op.output().scale();
  convert(context.builder, context.input(), {context.output().view, limits_of(activation, op.output())},
          {same_scale ? npu::Scale{} : quantise_scale(op.input().scale() / op.output().scale())});
}

void look_up(const Context& context) {
  // The argument may be a constant that was not folded.
  const std::optional<Lookup> lookup =
      context.op->kind == OpKind::Table ? table_of(context.op) : tabulate({context.op}, context.op->input(0));
  if (!lookup) throw Error(text("engine", "The function cannot be computed for all 256 quantised values."));
  const View target = context.storage.target(context.op->outputs.front());
  convert(context.builder, context.input(), through_table(target, context.op.input(), *lookup));
}

void function_without_byte_table(const Context& context) {
  const OpView op = context.op;
  Builder& builder = context.builder;
  const View from = context.input();
  const Destination to = context.output();
  switch (op->kind) {
    case OpKind::Abs:
      return unary(builder, Kernel::Absolute, from, to, {quantise_scale(op.input().scale() / op.output().scale())});
    case OpKind::Neg:
      if (from.type == DataType::Int32)
        return binary(builder, Kernel::Subtract, builder.scalar(0), from.raw(), to.raw());
      return binary(builder, Kernel::Multiply, from, builder.scalar(-1, from.type), to,
                    {quantise_scale(double{op.input().scale()} / op.output().scale())});
    case OpKind::Interpolate:
      return convert(builder, from.raw(),
                     {to.view.raw(), {.function = npu::Function::Table}, op.input(Operand::Entries).data});
    case OpKind::LeakyRelu: return lower_rectifier(context);
    case OpKind::Logistic:
    case OpKind::Tanh:
      return saturating_function(builder, op->kind == OpKind::Tanh ? npu::Function::Tanh : npu::Function::Sigmoid, from,
                                 to.view, input_scale_for_saturation(op.input().scale()));
    default:
      return convert(builder, from,
                     {to.view, {.function = npu::Function::Table}, interpolation_table(reference::function_table(op))});
  }
}

}  // namespace

void saturating_function(Builder& builder, npu::Function function, const View& from, const View& to, npu::Scale scale) {
  convert(builder, from, {to, {.function = function}}, natural(scale));
}

void lower_function(const Context& context) {
  switch (context.op->kind) {
    case OpKind::Quantize: return requantise(context);
    case OpKind::Relu: return clamp(context, Activation::Relu);
    case OpKind::Relu6: return clamp(context, Activation::Relu6);
    case OpKind::Relu0To1: return clamp(context, Activation::Relu0To1);
    case OpKind::ReluN1To1: return clamp(context, Activation::ReluN1To1);
    default: break;
  }
  // The NPU's own ABS takes int8 too, and is faster than a table.
  const DataType type = context.op.input().type;
  const bool native = !is_8_bit(type) || (context.op->kind == OpKind::Abs && type == DataType::Int8);
  native ? function_without_byte_table(context) : look_up(context);
}

void lower_cast(const Context& context) {
  const View from = context.input().raw();
  const View to = context.output().view.raw();
  if (context.op.output().type == DataType::Bool)
    return compare(context.builder, Kernel::NotEqual, from, context.builder.scalar(0, from.type), to);
  if (context.builder.can().wrap && bits_of(to.type) != bits_of(from.type) && bits_of(from.type) <= 32) {
    // An elementwise operation takes any width, and can join a chain.
    return binary(context.builder, Kernel::Add, from, context.builder.scalar(0, from.type), wrapping(to));
  }

  // Narrowing keeps the low bytes, which come first in memory.
  if (bits_of(to.type) <= bits_of(from.type)) return copy(context.builder, from.as(to.type), to);
  convert(context.builder, from, to);
}

}  // namespace telltale::lower
