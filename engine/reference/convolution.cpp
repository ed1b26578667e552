#include "engine/reference/filter.hpp"
#include "engine/reference/selection.hpp"

namespace telltale::reference {
namespace {

using enum Operand;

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
  const Array& input = call.ranked(Data, 4);
  const Array& weights = call.ranked(Weights, 4);
  require(weights.shape[3] > 0 && input.shape[3] % weights.shape[3] == 0,
          text("engine", "The depth of its weights does not fit that of its input."));
  Filter filter = sliding_filter(call, input.shape, weights.shape);
  filter.output_depth = weights.shape[0];
  filter.groups = input.shape[3] / weights.shape[3];
  return filter.apply(call, input, output_depth_last(weights));
}

Outputs convolve_depthwise(const Call& call) {
  const Array& input = call.ranked(Data, 4);
  const Array& weights = call.ranked(Weights, 4);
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
  const Shape shape = checked_shape(call.integers(OutputShape));
  const Array& weights = call.ranked(Weights, 4);
  const Array& input = call.ranked(Data, 4);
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
      .float_scale_product = input.type == DataType::UInt8};
  return filter.apply(call, input, output_depth_last(weights));
}

/// Each row of the output is a 2D convolution of the rows under its window, in all frames, laid one below another.
Outputs convolve_3d(const Call& call) {
  const Array& input = call.ranked(Data, 5);
  const Array& weights = call.ranked(Weights, 5);
  const Shape& from = input.shape;
  const Shape& taps = weights.shape;
  require(taps[3] == from[4], text("engine", "The depth of its weights does not fit that of its input."));
  const auto options = call.op->as<Convolution>();
  Filter filter = sliding_filter(call, Shape(from.begin() + 1, from.end()), taps);
  const Window frames =
      Window{from[1], taps[0], options.frames.stride, options.frames.dilation}.padded(options.padding);
  const Window rows = filter.rows;
  const Shape stacked =
      checked_shape({from[0], frames.output, frames.kernel, rows.output, rows.kernel, from[3], from[4]});
  const auto input_under = [](const Window& window) {
    return [window](int64_t entry) {
      const int64_t index =
          entry / window.kernel * window.stride + entry % window.kernel * window.dilation - window.before;
      return index >= 0 && index < window.input ? index : Selection::outside;
    };
  };
  const Array windows = Selection(input)
                            .along(1, frames.output * frames.kernel, input_under(frames))
                            .along(2, rows.output * rows.kernel, input_under(rows))
                            .copy();
  filter.batches = from[0] * frames.output * rows.output;
  filter.rows = {.input = frames.kernel * rows.kernel, .kernel = frames.kernel * rows.kernel};
  filter.output_depth = taps[4];
  return reshaped(filter.apply(call, Selection(windows, stacked).permute({0, 1, 3, 2, 4, 5, 6}).copy(), weights),
                  checked_shape({from[0], frames.output, rows.output, filter.columns.output, taps[4]}));
}

bool weights_suit(OpView op) {
  return op.has_input(Weights) && can_filter(op.input(Data).type, op.input(Weights).type);
}

constexpr Kernel kernels[] = {
    {OpKind::Conv2d, convolve, real_types, 0, weights_suit},
    {OpKind::Conv3d, convolve_3d, float_types, 0, weights_suit},
    {OpKind::DepthwiseConv2d, convolve_depthwise, real_types, 0, weights_suit},
    {OpKind::TransposeConv, convolve_transposed, real_types, 2, weights_suit},
};

}  // namespace

std::span<const Kernel> convolution_kernels() { return kernels; }

}  // namespace telltale::reference
