#include "tests/random/random_graph.hpp"

#include <algorithm>

#include "tests/random/recipes.hpp"

namespace telltale::test {
namespace {

void add_awkward_operators(Draft& draft) {
  const DataType type = draft.any_type();
  const Shape shape = draft.any_shape(draft.one_in(2) ? 4 : draft.between(0, 6));
  TensorId value = draft.fresh_input(shape, type, draft.any_quantisation(type));
  for (int count = draft.mostly_up_to(4, 10); count > 0; --count) {
    if (draft.one_in(5)) value = draft.pick(draft.values());
    if (draft.one_in(25))
      value = draft.fresh_constant(draft[value].shape, draft[value].type, draft[value].quantisation);
    const Recipe recipe = draft.one_in(40) ? draft.pick<Recipe>({conditional, loop}) : any_operator;
    value = recipe(draft, draft.cropped(value, 2500));
    if (draft.one_in(15)) value = clamp(draft, value);
  }
  if (draft.one_in(40)) any_operator(draft, running_state(draft, draft.cropped(value, 2500)));
}

/// One axis is near or beyond what a register or a recipe takes in one piece.
void add_long_axis(Draft& draft) {
  draft.outsized = true;
  const bool huge = draft.one_in(5);
  Shape shape(draft.one_in(2) ? 4 : draft.between(1, 4));
  for (int32_t& size : shape) size = huge ? draft.mostly_up_to(1, 2) : draft.between(1, 3);
  shape[draft.between(0, std::ssize(shape) - 1)] =
      huge ? draft.pick({32767, 32768, 65535, 65536, 65537, draft.between(65538, 70000)})
           : draft.pick({127, 128, 129, 255, 256, 257, draft.between(258, 1200)});
  const DataType type = draft.any_type();
  const TensorId value = draft.fresh_input(shape, type, draft.any_quantisation(type));
  if (!huge) {
    any_operator(draft, value);
  } else if (shape.size() == 4 && shape[0] < 3 && draft.one_in(2)) {
    (shape[3] < 3 ? draft.pick<Recipe>({convolution, pool, fully_connected}) : pool)(draft, value);
  } else if (shape.back() > 2 && draft.one_in(3)) {
    // In TFLite, the sum of an 8-bit softmax overflows with this many classes.
    (type == DataType::Int16 && draft.one_in(2) ? softmax : fully_connected)(draft, value);
  } else {
    draft.pick<Recipe>({binary, function, conversion, reduction, reduction, transpose, strided_slice, split, join,
                        reordering})(draft, value);
  }
}

/// Kernels, strides and dilations up to and beyond the limits of the rules.
void add_large_window(Draft& draft) {
  const bool wide = draft.one_in(2);
  const auto sides = [&](int32_t longer, int32_t shorter) {
    const Size size{draft.between(1, longer), draft.mostly_up_to(3, shorter)};
    return wide ? Size{size.width, size.height} : size;
  };
  const Size size = sides(300, 40);
  const DataType type = draft.pick({DataType::Int8, DataType::UInt8, DataType::Int16});
  const int32_t depth = draft.between(1, 3);
  const TensorId image = draft.fresh_input({1, size.height, size.width, depth}, type, draft.any_quantisation(type));
  const Padding padding = draft.pick({Padding::Same, Padding::Valid});
  const Size stride = sides(draft.pick({1, 3, 40}), 12);
  if (draft.one_in(3)) {
    add_pool(draft, image, {padding, stride, sides(draft.pick({20, 70, 280}), 34)});
  } else if (draft.one_in(4)) {
    add_transposed_layer(draft, draft.cropped(image, 100), {2, sides(draft.pick({20, 140}), 9), {padding, stride}});
  } else {
    const Size kernel = sides(draft.pick({5, 20, 70, 280}), 9);
    add_layer(draft, image, {depth, kernel, {padding, stride, sides(draft.pick({1, 2, 40}), 4)}, draft.between(0, 1)});
  }
}

int32_t any_depth(Draft& draft) { return draft.pick({3, 8, 8, 12, 16, 16, 20, 32}); }

/// Keeps the height and the width.
TensorId same_size_layer(Draft& draft, TensorId image, int32_t depth) {
  const int32_t side = draft.pick({1, 2, 3, 3, 5});
  const Size kernel{side, draft.one_in(3) ? side : std::min(side, 2)};
  if (depth == draft[image].shape[3] && draft.one_in(2)) {
    if (draft.one_in(3)) return add_pool(draft, image, {Padding::Same, {}, kernel});
    if (draft.one_in(3)) return function(draft, image);
    return add_layer(draft, image, {depth, kernel, {.dilation = {draft.mostly_up_to(1, 3), 1}}, 0});
  }
  return add_layer(draft, image,
                   {depth, draft.one_in(2) ? Size{} : kernel, {.dilation = {draft.mostly_up_to(1, 2), 1}}});
}

TensorId branches(Draft& draft, TensorId image) {
  const int32_t depth = draft[image].shape[3];
  TensorId branch = image;
  for (int count = draft.between(0, 2); count > 0; --count) branch = same_size_layer(draft, branch, any_depth(draft));
  branch = same_size_layer(draft, branch, depth);
  std::vector sides{branch, draft.one_in(3) ? same_size_layer(draft, image, depth) : image};
  draft.shuffle(sides);
  if (draft.one_in(3) && depth <= 20) return add_concatenation(draft, sides, draft.pick({3, 3, 3, 1, 2}));
  return add_binary(draft, draft.pick({OpKind::Add, OpKind::Add, OpKind::Sub, OpKind::Mul}), sides[0], sides[1]);
}

TensorId shrinking_layer(Draft& draft, TensorId image) {
  const Size kernel{draft.between(1, 5), draft.between(1, 3)};
  const Size stride{draft.between(1, 3), draft.between(1, 2)};
  const Padding padding = draft.pick({Padding::Same, Padding::Valid});
  if (draft.one_in(3)) return add_pool(draft, image, {padding, stride, kernel});
  if (draft.one_in(2)) return add_layer(draft, image, {draft[image].shape[3], kernel, {padding, stride}, 0});
  return add_layer(draft, image, {any_depth(draft), kernel, {padding, stride}});
}

TensorId growing_layer(Draft& draft, TensorId image) {
  if (draft.one_in(4)) return add_transposed_layer(draft, image, {8, {3, 3}, {Padding::Same, {2, 2}}});
  const Resize attributes{draft.one_in(4)};
  const int32_t factor = draft.pick({2, 2, 2, 4});
  const auto grown = [&](size_t axis) {
    return draft[image].shape[axis] * factor - (attributes.align_corners ? factor - 1 : 0);
  };
  return add_resize(draft, image, draft.pick({OpKind::ResizeNearest, OpKind::ResizeBilinear}), {grown(1), grown(2)},
                    attributes);
}

/// Tall images are cut into stripes, so that cascades and rolling buffers occur.
void add_tall_network(Draft& draft) {
  const DataType type = draft.pick({DataType::Int8, DataType::Int8, DataType::UInt8, DataType::Int16});
  const Shape shape{1, draft.between(12, 56), draft.between(2, 8), draft.pick({1, 3, 4, 8, 16})};
  TensorId image = draft.fresh_input(shape, type, draft.any_quantisation(type));
  // With a function after each layer there can be more tables than slots.
  const int function_rarity = draft.pick({1, 4, 20, 20});
  for (int count = draft.between(2, draft.one_in(5) ? 14 : 6); count > 0; --count) {
    const int64_t pixels = draft[image].elements() / draft[image].shape[3];
    switch (draft.between(0, 10)) {
      case 0:
      case 1: image = branches(draft, image); break;
      case 2: image = shrinking_layer(draft, image); break;
      case 3: image = pixels < 150 ? growing_layer(draft, image) : shrinking_layer(draft, image); break;
      case 4:
        image = draft.as_image(draft.pick<Recipe>({binary, table_chain, function, conversion})(draft, image));
        break;
      case 5: image = draft.as_image(any_operator(draft, draft.one_in(4) ? draft.pick(draft.values()) : image)); break;
      case 6:
        image =
            draft.as_image(draft.pick<Recipe>({slice, strided_slice, split, join, padded_convolution})(draft, image));
        break;
      default: image = same_size_layer(draft, image, any_depth(draft));
    }
    if (draft.one_in(function_rarity)) image = function(draft, image);
    image = draft.cropped(image, 12000);
    if (draft[image].shape[3] > 64) break;
  }
}

/// Its wide maps are worth recomputing when SRAM is short.
void add_mobile_network(Draft& draft) {
  const DataType type = draft.pick({DataType::Int8, DataType::Int8, DataType::UInt8, DataType::Int16});
  const Shape shape{1, draft.between(6, 16), draft.between(3, 9), draft.pick({1, 3, 4, 8})};
  TensorId image = draft.fresh_input(shape, type, draft.any_quantisation(type));
  for (int count = draft.between(1, 2); count > 0; --count) image = inverted_bottleneck(draft, image);
  if (draft.one_in(3)) dense_block(draft, image);
}

/// Deep layers on a few pixels have weights that are worth slicing and fetching ahead.
void add_deep_network(Draft& draft) {
  const DataType type = draft.pick({DataType::Int8, DataType::Int8, DataType::UInt8, DataType::Int16});
  const Shape shape{1, draft.between(2, 9), draft.between(2, 5), draft.between(8, 48)};
  TensorId image = draft.fresh_input(shape, type, draft.any_quantisation(type));
  for (int count = draft.between(2, 5); count > 0; --count) {
    const int32_t depth = draft.one_in(3) ? draft[image].shape[3] : draft.between(17, 80);
    image = draft.one_in(4) ? same_size_layer(draft, image, draft[image].shape[3]) : add_layer(draft, image, {depth});
    if (draft.one_in(3)) image = function(draft, image);
  }
}

}  // namespace

TensorId any_operator(Draft& draft, TensorId source) {
  if (draft.one_in(70)) return lstm(draft, source);
  if (!draft.outsized && draft.one_in(6)) {
    return draft.pick<Recipe>({float_island, float_island, float_island, normalisation, dilated_sequence, slice_gather,
                               constant_mask, linear_layer, attention_scores, tiled_operand, dead_channels,
                               dead_channels, sparse_layer, zero_state, channels_first_head, many_rows})(draft, source);
  }
  if (!draft.for_u85 && draft.one_in(15)) return selection(draft, source);
  if (draft.for_u85 && draft.one_in(5))
    return draft.pick<Recipe>({selection, selection, selection, division, live_gather, scatter, live_convolution,
                               pruned_layer, any_bilinear})(draft, source);
  static const std::vector<Recipe> recipes{
      // clang-format off
      convolution, convolution, convolution, convolution, padded_convolution, twin_convolutions, dilation_pattern,
      transposed_convolution, pool, pool, resize, fully_connected, matmul, binary, binary, binary, binary, function,
      function, function, table_chain, conversion, reduction, reduction, softmax, cpu_operator, reshape, reshape,
      transpose, slice, strided_slice, split, join, join, pad, repetition, reordering, block_move,
      // clang-format on
  };
  return draft.pick(recipes)(draft, source);
}

Model random_graph(unsigned seed, Family family) {
  Draft draft(seed);
  draft.for_u85 = family == Family::U85;
  if (draft.one_in(10)) draft.far_scale_rarity = 2;
  if (draft.one_in(5)) {
    add_tall_network(draft);
  } else if (draft.one_in(25)) {
    add_long_axis(draft);
  } else if (draft.one_in(20)) {
    add_large_window(draft);
  } else if (draft.one_in(25)) {
    add_deep_network(draft);
  } else if (draft.one_in(25)) {
    add_mobile_network(draft);
  } else {
    add_awkward_operators(draft);
  }
  return draft.complete();
}

}  // namespace telltale::test
