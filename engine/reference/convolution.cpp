#include "engine/reference/filter.hpp"

namespace telltale::reference {
namespace {

Filter sliding_filter(const Call& call, const Shape& input, const Shape& weights) {
  const auto options = call.op->as<Convolution>();
  const Border border = options.border;
  return {.batches = input[0],
          .rows = Window{input[1], weights[1], options.stride.height, options.dilation.height}.padded(
              options.padding, border.top, border.bottom),
          .columns = Window{input[2], weights[2], options.stride.width, options.dilation.width}.padded(
              options.padding, border.left, border.right),
          .input_depth = input[3],
          .float_scale_product = call[0].type == DataType::UInt8};
}

Outputs convolve(const Call& call) {
  const Array& input = call.ranked(0, 4);
  const Array& weights = call.ranked(1, 4);
  require(weights.shape[3] > 0 && input.shape[3] % weights.shape[3] == 0,
          text("engine", "The depth of its weights does not fit that of its input."));
  Filter filter = sliding_filter(call, input.shape, weights.shape);
  filter.output_depth = weights.shape[0];
  filter.groups = input.shape[3] / weights.shape[3];
  return filter.apply(call, input, output_depth_last(weights));
}

Outputs convolve_depthwise(const Call& call) {
  const Array& input = call.ranked(0, 4);
  const Array& weights = call.ranked(1, 4);
  require(weights.shape[0] == 1, text("engine", "The first axis of depthwise weights must have size 1."));
  Filter filter = sliding_filter(call, input.shape, weights.shape);
  filter.output_depth = weights.shape[3];
  filter.groups = input.shape[3];
  // With a first axis of size 1 nothing moves, but int4 is widened.
  return filter.apply(call, input, output_depth_last(weights));
}

/// The reverse of the convolution that would turn the output into the input.
Window transposed_window(int64_t input, int64_t output, int64_t kernel, int64_t stride, Padding padding) {
  Window window = Window{output, kernel, stride}.padded(padding);
  window.input = input;
  window.output = output;
  window.transposed = true;
  return window;
}

Outputs convolve_transposed(const Call& call) {
  const Shape shape = checked_shape(call.integers(0));
  const Array& weights = call.ranked(1, 4);
  const Array& input = call.ranked(2, 4);
  require(shape.size() == 4 && shape[0] == input.shape[0] && shape[3] == weights.shape[0],
          text("engine", "Its output shape does not fit its input and weights."));
  require(weights.shape[3] == input.shape[3],
          text("engine", "The depth of its weights does not fit that of its input."));
  const auto options = call.op->as<Convolution>();
  const Filter filter{
      .batches = shape[0],
      .rows = transposed_window(input.shape[1], shape[1], weights.shape[1], options.stride.height, options.padding),
      .columns = transposed_window(input.shape[2], shape[2], weights.shape[2], options.stride.width, options.padding),
      .input_depth = input.shape[3],
      .output_depth = shape[3],
      .input_position = 2,
      .bias_position = 3,
      .float_scale_product = input.type == DataType::UInt8};
  return filter.apply(call, input, output_depth_last(weights));
}

template <size_t input>
bool weights_suit(OpView op) {
  return op.has_input(1) && can_filter(op.input(input).type, op.input(1).type);
}

constexpr Kernel kernels[] = {
    {OpKind::Conv2d, convolve, real_types, 0, weights_suit<0>},
    {OpKind::DepthwiseConv2d, convolve_depthwise, real_types, 0, weights_suit<0>},
    {OpKind::TransposeConv, convolve_transposed, real_types, 2, weights_suit<2>},
};

}  // namespace

std::span<const Kernel> convolution_kernels() { return kernels; }

}  // namespace telltale::reference
