#include "tests/random/recipes.hpp"

// The blocks that mobile networks and DenseNets are built from.
namespace telltale::test {
namespace {

TensorId squeeze_and_excite(Draft& draft, TensorId image) {
  const Shape shape = draft[image].shape;
  const TensorId mean = add_pool(draft, image, {.padding = Padding::Valid, .kernel = {shape[1], shape[2]}});
  const TensorId gate = add_layer(draft, add_layer(draft, mean, {draft.between(1, 8)}), {shape[3]});
  return draft.one_in(2) ? add_binary(draft, OpKind::Mul, image, gate) : add_binary(draft, OpKind::Mul, gate, image);
}

}  // namespace

TensorId inverted_bottleneck(Draft& draft, TensorId image) {
  const Shape shape = draft[image].shape;
  const int32_t depth = draft.between(33, 100);
  const Size kernel{draft.pick({2, 3, 3, 3, 5}), draft.pick({1, 3, 3})};
  const int32_t stride = draft.pick({1, 1, 2});
  TensorId wide = add_layer(draft, image, {depth});
  const bool may_be_valid = shape[1] >= kernel.height && shape[2] >= kernel.width;
  const Padding padding = may_be_valid && draft.one_in(3) ? Padding::Valid : Padding::Same;
  if (padding == Padding::Valid && draft.one_in(2))
    wide = add_spatial_padding(draft, wide, {draft.between(0, 1), draft.between(0, 1), 1, 1});
  wide = add_layer(draft, wide, {depth, kernel, {padding, {stride, draft.pick({1, stride})}}, 0});
  if (draft.one_in(3)) wide = squeeze_and_excite(draft, wide);
  const TensorId thin = add_layer(draft, wide, {shape[3]});
  return draft[thin].shape == shape && draft.one_in(2) ? add_binary(draft, OpKind::Add, image, thin) : thin;
}

TensorId dense_block(Draft& draft, TensorId image) {
  std::vector<TensorId> parts{image};
  const int32_t axis = draft.pick({1, 3, 3});
  for (int layers = draft.between(2, 3); layers > 0; --layers) {
    // A pool keeps the quantisation, so the parts need no rescaling.
    parts.push_back(add_pool(draft, draft.one_in(2) ? image : parts.back(), {.kernel = {draft.between(1, 3), 2}}));
    image = add_concatenation(draft, parts, axis);
  }
  return add_layer(draft, image, {draft.between(1, 8)});
}

}  // namespace telltale::test
