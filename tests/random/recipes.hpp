#pragma once

#include "tests/random/draft.hpp"

// Each recipe adds an operator or a pattern of them that reads `source`, converting it first if it must, and returns
// the result.
namespace telltale::test {

using Recipe = TensorId (*)(Draft& draft, TensorId source);

/// A CONV_2D, or with no groups a DEPTHWISE_CONV_2D, of an image.
struct Layer {
  int32_t depth = 1;
  Size kernel;
  Convolution attributes;
  int32_t groups = 1;
};
TensorId add_layer(Draft& draft, TensorId image, Layer layer);
TensorId add_pool(Draft& draft, TensorId image, Pool pool);
TensorId add_transposed_layer(Draft& draft, TensorId image, Layer layer);
TensorId add_resize(Draft& draft, TensorId image, OpKind kind, Size size, Resize attributes);
TensorId add_binary(Draft& draft, OpKind kind, TensorId first, TensorId second);
TensorId add_concatenation(Draft& draft, const std::vector<TensorId>& parts, int32_t axis);
TensorId add_spatial_padding(Draft& draft, TensorId image, Border border);

/// Any of the recipes below but those of control flow.
TensorId any_operator(Draft& draft, TensorId source);

// control_recipes.cpp
TensorId conditional(Draft& draft, TensorId source);
TensorId loop(Draft& draft, TensorId source);
TensorId running_state(Draft& draft, TensorId source);

// window_recipes.cpp
TensorId convolution(Draft& draft, TensorId source);
TensorId twin_convolutions(Draft& draft, TensorId source);
TensorId padded_convolution(Draft& draft, TensorId source);
TensorId dilation_pattern(Draft& draft, TensorId source);
TensorId transposed_convolution(Draft& draft, TensorId source);
TensorId pool(Draft& draft, TensorId source);
TensorId resize(Draft& draft, TensorId source);

// product_recipes.cpp
/// A bias for that product, or TensorId::None.
TensorId any_bias(Draft& draft, TensorId data, TensorId weights, int32_t depth);
/// The size of a sum of `count` products.
float product_reach(const Draft& draft, TensorId data, TensorId weights, int64_t count);
TensorId fully_connected(Draft& draft, TensorId source);
TensorId matmul(Draft& draft, TensorId source);
TensorId lstm(Draft& draft, TensorId source);

// arithmetic_recipes.cpp
TensorId binary(Draft& draft, TensorId source);
TensorId function(Draft& draft, TensorId source);
/// A RELU or its like that keeps the quantisation, so that it can be fused.
TensorId clamp(Draft& draft, TensorId source);
TensorId table_chain(Draft& draft, TensorId source);
TensorId conversion(Draft& draft, TensorId source);
TensorId reduction(Draft& draft, TensorId source);
TensorId softmax(Draft& draft, TensorId source);
TensorId cpu_operator(Draft& draft, TensorId source);

// u85_recipes.cpp
/// Comparisons, operators on their booleans, and a SELECT or CAST that gives numbers again.
TensorId selection(Draft& draft, TensorId source);
TensorId division(Draft& draft, TensorId source);
TensorId live_gather(Draft& draft, TensorId source);
TensorId scatter(Draft& draft, TensorId source);
TensorId live_convolution(Draft& draft, TensorId source);
/// With two zeros in every four weights.
TensorId pruned_layer(Draft& draft, TensorId source);
TensorId any_bilinear(Draft& draft, TensorId source);

// network_recipes.cpp
/// Float operators between DEQUANTIZE and QUANTIZE that move values, or change each on its own.
TensorId float_island(Draft& draft, TensorId source);
/// L2_NORMALIZATION or LOG_SOFTMAX.
TensorId normalisation(Draft& draft, TensorId source);
/// A dilated Conv1D, between SPACE_TO_BATCH_ND and BATCH_TO_SPACE_ND.
TensorId dilated_sequence(Draft& draft, TensorId source);
TensorId slice_gather(Draft& draft, TensorId source);
TensorId constant_mask(Draft& draft, TensorId source);
/// A BATCH_MATMUL by constant weights with a scale for each column.
TensorId linear_layer(Draft& draft, TensorId source);
TensorId attention_scores(Draft& draft, TensorId source);
TensorId tiled_operand(Draft& draft, TensorId source);
TensorId dead_channels(Draft& draft, TensorId source);
TensorId sparse_layer(Draft& draft, TensorId source);
/// An operand of zeros whose scale is 0.
TensorId zero_state(Draft& draft, TensorId source);
TensorId channels_first_head(Draft& draft, TensorId source);
/// An extreme, a search or a normalisation along the last axis of a large tensor.
TensorId many_rows(Draft& draft, TensorId source);

// block_recipes.cpp
/// An expansion, a depthwise convolution and a projection, at times with squeeze-and-excite or a skip connection.
TensorId inverted_bottleneck(Draft& draft, TensorId image);
/// Layers that each read the concatenation of all results so far.
TensorId dense_block(Draft& draft, TensorId image);

// movement_recipes.cpp
TensorId reshape(Draft& draft, TensorId source);
TensorId transpose(Draft& draft, TensorId source);
TensorId slice(Draft& draft, TensorId source);
TensorId strided_slice(Draft& draft, TensorId source);
TensorId split(Draft& draft, TensorId source);
TensorId join(Draft& draft, TensorId source);
TensorId pad(Draft& draft, TensorId source);
TensorId repetition(Draft& draft, TensorId source);
TensorId reordering(Draft& draft, TensorId source);
TensorId block_move(Draft& draft, TensorId source);

}  // namespace telltale::test
