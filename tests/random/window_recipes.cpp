#include <algorithm>

#include "tests/random/recipes.hpp"

namespace telltale::test {
namespace {

int32_t span_of(int32_t taps, int32_t dilation) { return (taps - 1) * dilation + 1; }

/// VALID becomes SAME if it would leave nothing.
Shape swept_shape(Shape shape, Size span, Size stride, Padding& padding) {
  if (span.height > shape[1] || span.width > shape[2]) padding = Padding::Same;
  if (padding == Padding::Same) span = {};
  shape[1] = (shape[1] - span.height) / stride.height + 1;
  shape[2] = (shape[2] - span.width) / stride.width + 1;
  return shape;
}

Size any_size(Draft& draft, int32_t usual, int32_t rare) {
  const int32_t height = draft.mostly_up_to(usual, rare);
  return {height, draft.one_in(2) ? height : draft.mostly_up_to(usual, rare)};
}

Padding any_padding(Draft& draft) { return draft.pick({Padding::Same, Padding::Valid}); }

Layer any_layer(Draft& draft, int32_t inputs) {
  Layer layer{
      .depth = draft.mostly_up_to(12, 40),
      .kernel = any_size(draft, 3, inputs > 40 ? 3 : 9),
      .attributes = {any_padding(draft), any_size(draft, 2, 8), draft.one_in(3) ? any_size(draft, 4, 8) : Size{}}};
  if (draft.one_in(3)) {
    layer.groups = 0;
    layer.depth = inputs * (draft.one_in(3) && inputs < 40 ? draft.between(2, 4) : 1);
  } else if (draft.one_in(4)) {
    for (layer.groups = draft.between(2, 8); inputs % layer.groups != 0;) --layer.groups;
    layer.depth = layer.groups * draft.mostly_up_to(4, 9);
  }
  return layer;
}

}  // namespace

TensorId add_layer(Draft& draft, TensorId image, Layer layer) {
  const Tensor& from = draft[image];
  const auto [height, width] = layer.kernel;
  const bool depthwise = layer.groups == 0;
  const int32_t inputs = depthwise ? 1 : from.shape[3] / layer.groups;
  const TensorId weights = depthwise ? draft.filter({1, height, width, layer.depth}, from.type, 3)
                                     : draft.filter({layer.depth, height, width, inputs}, from.type, 0);
  Convolution& attributes = layer.attributes;
  Shape shape =
      swept_shape(from.shape, {span_of(height, attributes.dilation.height), span_of(width, attributes.dilation.width)},
                  attributes.stride, attributes.padding);
  shape[3] = layer.depth;
  const int64_t terms = int64_t{std::min(height, from.shape[1])} * std::min(width, from.shape[2]) * inputs;
  const TensorId bias = any_bias(draft, image, weights, layer.depth);
  const Tensor result = draft.scaled(image, shape, product_reach(draft, image, weights, terms));
  return draft.emit(depthwise ? OpKind::DepthwiseConv2d : OpKind::Conv2d, {image, weights, bias}, result, attributes,
                    draft.any_activation());
}

TensorId add_pool(Draft& draft, TensorId image, Pool pool) {
  const Shape shape = swept_shape(draft[image].shape, pool.kernel, pool.stride, pool.padding);
  const OpKind kind = draft.pick({OpKind::AveragePool2d, OpKind::MaxPool2d});
  return draft.emit(kind, {image}, draft.moved(image, shape), pool, draft.any_activation());
}

TensorId add_transposed_layer(Draft& draft, TensorId image, Layer layer) {
  const Tensor& from = draft[image];
  const auto grown = [&](int32_t size, int32_t taps, int32_t stride) {
    const int32_t spare = draft.one_in(3) ? draft.between(0, stride - 1) : 0;
    return layer.attributes.padding == Padding::Same ? size * stride - spare : (size - 1) * stride + taps + spare;
  };
  const Size stride = layer.attributes.stride;
  const Shape shape{from.shape[0], grown(from.shape[1], layer.kernel.height, stride.height),
                    grown(from.shape[2], layer.kernel.width, stride.width), layer.depth};
  const TensorId weights =
      draft.filter({layer.depth, layer.kernel.height, layer.kernel.width, from.shape[3]}, from.type, 0);
  std::vector inputs{draft.indices({shape.begin(), shape.end()}), weights, image};
  if (const TensorId bias = any_bias(draft, image, weights, layer.depth); bias != TensorId::None)
    inputs.push_back(bias);
  const int64_t terms = from.shape[3] * (layer.kernel.area() / stride.area() + 1);
  const Tensor result = draft.scaled(image, shape, product_reach(draft, image, weights, terms));
  return draft.emit(OpKind::TransposeConv, inputs, result, layer.attributes, draft.any_activation());
}

TensorId add_resize(Draft& draft, TensorId image, OpKind kind, Size size, Resize attributes) {
  const Shape& from = draft[image].shape;
  return draft.emit(kind, {image, draft.indices({size.height, size.width})},
                    draft.moved(image, {from[0], size.height, size.width, from[3]}), attributes);
}

TensorId add_spatial_padding(Draft& draft, TensorId image, Border border) {
  Shape shape = draft[image].shape;
  shape[1] += border.top + border.bottom;
  shape[2] += border.left + border.right;
  const TensorId amounts =
      draft.constant({4, 2}, DataType::Int32, {0, 0, border.top, border.bottom, border.left, border.right, 0, 0});
  return draft.emit(OpKind::Pad, {image, amounts}, draft.moved(image, shape));
}

TensorId convolution(Draft& draft, TensorId source) {
  const TensorId image = draft.as_image(source);
  return add_layer(draft, image, any_layer(draft, draft[image].shape[3]));
}

// Equal weights and scales may share a stream only if the geometry orders them alike.
TensorId twin_convolutions(Draft& draft, TensorId source) {
  TensorId image = draft.as_image(source);
  const Size kernel = any_size(draft, 5, draft[image].shape[3] > 16 ? 2 : 9);
  const int32_t inputs = draft[image].shape[3];
  const bool depthwise = draft.one_in(3);
  const int32_t depth = depthwise ? inputs : draft.mostly_up_to(12, 40);
  const TensorId weights =
      draft.filter({depthwise ? 1 : depth, kernel.height, kernel.width, inputs}, draft[image].type, depthwise ? 3 : 0);
  const TensorId bias = any_bias(draft, image, weights, depth);
  Tensor result =
      draft.scaled(image, {}, product_reach(draft, image, weights, kernel.area() * (depthwise ? 1 : inputs)));
  TensorId last = image;
  for (int count = 0; count < 2; ++count) {
    if (draft.one_in(3)) image = add_pool(draft, image, {Padding::Same, any_size(draft, 3, 3), {2, 2}});
    Convolution attributes{Padding::Same, any_size(draft, 2, 4), any_size(draft, 2, 3)};
    result.shape = swept_shape(draft[image].shape, {}, attributes.stride, attributes.padding);
    result.shape[3] = depth;
    last = draft.emit(depthwise ? OpKind::DepthwiseConv2d : OpKind::Conv2d, {image, weights, bias}, result, attributes);
  }
  return last;
}

TensorId padded_convolution(Draft& draft, TensorId source) {
  const TensorId image = draft.as_image(source);
  Layer layer = any_layer(draft, draft[image].shape[3]);
  if (!draft.one_in(6)) layer.attributes.padding = Padding::Valid;
  const auto amount = [&](int32_t taps) { return draft.between(0, taps / 2 + (draft.one_in(8) ? 2 : 0)); };
  const auto [height, width] = layer.kernel;
  const TensorId padded =
      add_spatial_padding(draft, image, {amount(height), amount(width), amount(height), amount(width)});
  return draft.one_in(6) ? add_pool(draft, padded, {Padding::Valid, {}, layer.kernel})
                         : add_layer(draft, padded, layer);
}

TensorId dilation_pattern(Draft& draft, TensorId source) {
  const TensorId image = draft.as_image(draft.cropped(source, 600));
  Layer layer = any_layer(draft, draft[image].shape[3]);
  layer.attributes = {Padding::Valid};
  layer.kernel = any_size(draft, 3, 4);
  const std::vector<int64_t> block{draft.between(1, 4), draft.between(1, 4)};
  Shape scattered = draft[image].shape;
  Shape gathered = scattered;
  std::vector<int64_t> padding;
  std::vector<int64_t> crops;
  for (const size_t axis : {1, 2}) {
    const auto side = static_cast<int32_t>(block[axis - 1]);
    const int32_t lost = span_of(axis == 1 ? layer.kernel.height : layer.kernel.width, side) - 1;
    const int32_t total = scattered[axis] > lost && draft.one_in(3) ? 0 : lost;
    const int32_t spare = (side - (scattered[axis] + total) % side) % side;
    padding.insert(padding.end(), {total / 2, total - total / 2 + spare});
    crops.insert(crops.end(), {0, spare});
    gathered[axis] += total - lost;
    scattered[axis] = (scattered[axis] + total + spare) / side;
    scattered[0] *= side;
  }
  gathered[3] = layer.depth;
  const TensorId batches =
      draft.emit(OpKind::SpaceToBatch, {image, draft.indices(block), draft.constant({2, 2}, DataType::Int32, padding)},
                 draft.moved(image, scattered));
  const TensorId filtered = add_layer(draft, batches, layer);
  return draft.emit(OpKind::BatchToSpace,
                    {filtered, draft.indices(block), draft.constant({2, 2}, DataType::Int32, crops)},
                    draft.moved(filtered, gathered));
}

TensorId transposed_convolution(Draft& draft, TensorId source) {
  const TensorId image = draft.as_image(draft.cropped(source, 250));
  return add_transposed_layer(
      draft, image, {draft.mostly_up_to(6, 18), any_size(draft, 4, 7), {any_padding(draft), any_size(draft, 3, 6)}});
}

TensorId pool(Draft& draft, TensorId source) {
  const TensorId image = draft.as_image(source);
  const Size whole{draft[image].shape[1], draft[image].shape[2]};
  return add_pool(draft, image,
                  {any_padding(draft), any_size(draft, 3, 8), draft.one_in(8) ? whole : any_size(draft, 4, 14)});
}

TensorId resize(Draft& draft, TensorId source) {
  const bool nearest = draft.one_in(2);
  const TensorId small = draft.cropped(source, 250);
  const TensorId image = nearest ? draft.with_rank(small, 4) : draft.as_image(small);
  Resize attributes{draft.one_in(3), draft.one_in(2)};
  // TFLite refuses a bilinear resize with both.
  if (!nearest && attributes.align_corners) attributes.half_pixel_centres = false;
  int32_t factor = draft.pick({2, 2, 4, 8});
  const bool any_size = draft.one_in(nearest ? 2 : 12);
  const auto grown = [&](int32_t size) {
    if (draft.one_in(4)) factor = draft.pick({1, 2, 4, nearest ? 3 : 8});
    if (any_size || (size == 1 && draft.one_in(2))) return draft.between(1, 3 * size + 2);
    return attributes.align_corners && !draft.one_in(8) ? (size - 1) * factor + 1 : size * factor;
  };
  return add_resize(draft, image, nearest ? OpKind::ResizeNearest : OpKind::ResizeBilinear,
                    {grown(draft[image].shape[1]), grown(draft[image].shape[2])}, attributes);
}

}  // namespace telltale::test
