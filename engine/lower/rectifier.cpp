#include <algorithm>
#include <cmath>

#include "engine/lower/parameters.hpp"
#include "engine/lower/recipes.hpp"

// PRELU, and a LEAKY_RELU that is no table.
namespace telltale::lower {
namespace {

using npu::Kernel;

/// Whether the rectifier's result is always the larger of its two lines, which saves an operation or two.
bool is_larger_line(std::vector<int64_t> slopes, const View& from, npu::Scale positive, npu::Scale negative) {
  std::ranges::sort(slopes);
  for (int64_t code = lowest_of(from.type); code <= highest_of(from.type); ++code) {
    const int64_t value = code - from.zero_point;
    // Each line is monotonic in its slope, so the steepest decides.
    const int64_t excess = rescale(value * slopes.back(), negative) - rescale(value, positive);
    if (value >= 0 ? excess > 0 : excess < 0) return false;
  }
  return true;
}

}  // namespace

void lower_rectifier(const Context& context) {
  const OpView op = context.op;
  Builder& builder = context.builder;
  const View from = context.input();
  const Destination to = context.output();
  const bool leaky = op->kind == OpKind::LeakyRelu;
  const float alpha = op->as<LeakyRelu>().alpha;
  const float from_scale = op.input().scale();
  const npu::Scale positive = quantise_scale(from_scale / op.output().scale());
  const npu::Scale negative =
      quantise_scale(from_scale * (leaky ? std::abs(alpha) : op.input(1).scale()) / op.output().scale());
  const bool same_scale = op.input().quantisation == op.output().quantisation;
  if (leaky && alpha >= 0 && builder.can().scale_inputs)
    return unary(builder, Kernel::LeakyRelu, from, to, {.inputs = {{{positive}, {negative}}}});
  if (leaky && same_scale && alpha >= 0) return unary(builder, Kernel::LeakyRelu, from, to, {negative});

  std::vector<int64_t> slopes = leaky ? std::vector<int64_t>{alpha < 0 ? -1 : 1} : integers_of(op.input(1));
  const View factor = leaky ? builder.scalar(slopes.front(), from.type) : context.operand(1);
  for (int64_t& slope : slopes) slope -= factor.zero_point;
  // On the U55 a depthwise convolution is half as fast again as a MUL. On the U85 a MUL can join a chain.
  const bool by_channel = !builder.can().chain && is_8_bit(from.type) && slopes.size() > 1 &&
                          from.sizes() == to.view.sizes() && std::ssize(slopes) == factor.depth() &&
                          factor.depth() == from.depth();
  const auto multiply = [&](const View& values, const Destination& products) {
    if (!by_channel) return binary(builder, Kernel::Multiply, values, factor, products, {negative});
    const npu::Filter filter = make_filter({static_cast<int32_t>(slopes.size()), 1, 1, 1},
                                           [&](int32_t channel, int32_t, int32_t, int32_t) { return slopes[channel]; });
    weigh_channels(builder, Kernel::Depthwise, uniform_parameters(filter, negative), values, products);
  };
  const View sloped = builder.temporary_like(to.view);
  View straight = from;
  if (!slopes.empty() && is_larger_line(slopes, from, positive, negative)) {
    multiply(from, sloped);
    if (builder.can().scale_inputs && from.sizes() == to.view.sizes())
      return binary(builder, Kernel::Maximum, from, sloped, to, {.inputs = {{{positive}, {}}}});
    if (!same_scale)
      convert(builder, from, straight = builder.temporary(from.sizes(), from.type, to.view.zero_point), {positive});
    return binary(builder, Kernel::Maximum, straight.raw(), sloped.raw(), to.raw());
  }
  // Otherwise each half is worked out with the other at zero, and the two are added.
  const npu::OutputStage range = full_range(from.type);
  if (!slopes.empty() && std::ranges::min(slopes) >= 0) {
    multiply(from, {sloped, {.lowest = range.lowest, .highest = sloped.zero_point}});
  } else {
    const View below = builder.temporary_like(from);
    convert(builder, from, {below, {.lowest = range.lowest, .highest = from.zero_point}});
    multiply(below, sloped);
  }
  straight = builder.temporary(from.sizes(), from.type, to.view.zero_point);
  convert(builder, from, {straight, {.lowest = to.view.zero_point, .highest = range.highest}}, {positive});
  binary(builder, Kernel::Add, straight, sloped, to);
}

}  // namespace telltale::lower
