#include <algorithm>
#include <utility>

#include "engine/passes/constants.hpp"
#include "tests/random/recipes.hpp"

// The patterns that TensorFlow's converter writes for today's networks.
namespace telltale::test {
namespace {

constexpr DataType float32 = DataType::Float32;

/// One move of a float tensor, or a change of each value.
TensorId float_step(Draft& draft, TensorId value, TensorId start) {
  const Shape& shape = draft[value].shape;
  const Tensor same{.type = float32, .shape = shape};
  switch (draft.between(0, 7)) {
    case 0:
    case 1: return draft.emit(OpKind::Neg, {value}, same);
    case 2: return draft.emit(OpKind::Mul, {value, draft.floats({}, {draft.pick({0.5F, 2.0F, 1.3F})})}, same);
    case 3: return transpose(draft, value);
    case 4: return slice(draft, value);
    case 5: return add_spatial_padding(draft, draft.with_rank(value, 4), {1, 0, 0, 2});
    case 6: return reshape(draft, value);
    default: break;
  }
  if (shape.empty()) return value;
  std::vector<float> numbers(draft[value].elements());
  for (float& number : numbers) number = draft.factor(0.01, 4) - 1;
  const TensorId other = draft[start].shape == shape ? start : draft.one_in(2) ? draft.floats(shape, numbers) : value;
  return add_concatenation(draft, {value, other}, draft.between(0, std::ssize(shape) - 1));
}

TensorId with_an_axis(Draft& draft, TensorId source) {
  return draft[source].rank() == 0 ? draft.with_rank(source, 1) : source;
}

/// The same tensor with other values, which `change` makes of each index and value.
template <typename Change>
TensorId changed(Draft& draft, TensorId constant, Change change) {
  std::vector<int64_t> values = integers_of(draft[constant]);
  for (int64_t index = 0; index < std::ssize(values); ++index) values[index] = change(index, values[index]);
  return draft.tensor(with_values(draft[constant], values));
}

/// A convolution, or with no kernel a FULLY_CONNECTED, in which some outputs and some inputs have no weights.
TensorId pruned_convolution(Draft& draft, TensorId image, int32_t depth, std::optional<Size> kernel) {
  const Tensor& from = draft[image];
  const int32_t inputs = from.shape.back();
  const bool is_unsigned = from.type == DataType::UInt8;
  const int64_t zero = is_unsigned ? 128 : 0;
  const Shape shape = kernel ? Shape{depth, kernel->height, kernel->width, inputs} : Shape{depth, inputs};
  const int32_t output_period = draft.between(1, 3);
  const int32_t input_period = draft.between(1, 3);
  const int64_t row = element_count(shape) / depth;
  const TensorId weights =
      changed(draft, draft.noise(shape, is_unsigned ? from.type : DataType::Int8, quantised(0.01F, zero)),
              [&](int64_t index, int64_t value) {
                return index / row % output_period + index % inputs % input_period == 0 ? value : zero;
              });
  Shape result = from.shape;
  result.back() = depth;
  return draft.emit(kernel ? OpKind::Conv2d : OpKind::FullyConnected,
                    {image, weights, any_bias(draft, image, weights, depth)},
                    draft.scaled(image, result, product_reach(draft, image, weights, row / input_period + 1)),
                    kernel ? Attributes(Convolution{}) : FullyConnected{true}, draft.any_activation());
}

}  // namespace

TensorId float_island(Draft& draft, TensorId source) {
  const TensorId codes = with_an_axis(draft, draft.narrowed(draft.cropped(source, 300)));
  const Shape& shape = draft[codes].shape;
  const TensorId start = draft.emit(OpKind::Dequantize, {codes}, {.type = float32, .shape = shape});
  if (draft.one_in(6)) {
    return draft.emit(draft.pick({OpKind::ArgMax, OpKind::ArgMin}), {start, draft.indices({-1})},
                      {.type = DataType::Int32, .shape = {shape.begin(), shape.end() - 1}});
  }
  TensorId value = start;
  if (draft.one_in(5)) {
    const TensorId limit = draft.floats({}, {draft.reach(codes) * (draft.factor(0.5, 1.5) - 1)});
    const TensorId truths = draft.emit(draft.pick({OpKind::Greater, OpKind::LessEqual}), {start, limit},
                                       {.type = DataType::Bool, .shape = shape});
    value = draft.emit(OpKind::Cast, {truths}, {.type = float32, .shape = shape});
  }
  for (int count = draft.between(1, 3); count > 0; --count) value = float_step(draft, value, start);
  Tensor result = draft.moved(codes, draft[value].shape);
  if (draft.one_in(3)) {
    result.type = draft.pick({DataType::Int8, DataType::UInt8, DataType::Int16});
    result.quantisation = draft.quantisation_for(result.type, draft.reach(codes));
  }
  return draft.emit(OpKind::Quantize, {value}, result);
}

TensorId normalisation(Draft& draft, TensorId source) {
  const TensorId data = with_an_axis(draft, draft.as_8_bit(source));
  Tensor result = draft.moved(data, draft[data].shape);
  const bool logarithm = draft.one_in(2);
  result.quantisation =
      logarithm ? quantised(0x1p-4F, highest_of(result.type)) : quantised(0x1p-7F, lowest_of(result.type) + 128);
  return draft.emit(logarithm ? OpKind::LogSoftmax : OpKind::L2Normalization, {data}, result);
}

TensorId dilated_sequence(Draft& draft, TensorId source) {
  const TensorId sequence = draft.with_rank(draft.narrowed(draft.cropped(source, 400)), 3);
  const Shape& shape = draft[sequence].shape;
  const int32_t block = draft.between(1, 5);
  const int32_t taps = draft.between(1, 3);
  const int32_t lost = (taps - 1) * block;
  // Padding that is all in front is causal, and more than a convolution can take on.
  const int32_t before = draft.one_in(3) ? lost : lost / 2;
  const int32_t spare = (block - (shape[1] + lost) % block) % block;
  const int32_t length = (shape[1] + lost + spare) / block;
  const TensorId batches = draft.emit(
      OpKind::SpaceToBatch,
      {sequence, draft.indices({block}), draft.constant({1, 2}, DataType::Int32, {before, lost - before + spare})},
      draft.moved(sequence, {shape[0] * block, length, shape[2]}));
  const TensorId image = draft.reshaped(batches, {shape[0] * block, 1, length, shape[2]});
  TensorId result = TensorId::None;
  for (int branches = draft.between(1, 2); branches > 0; --branches) {
    const int32_t depth = draft.between(1, 9);
    const TensorId filtered = add_layer(draft, image, {depth, {1, taps}, {Padding::Valid}});
    result = draft.emit(OpKind::BatchToSpace,
                        {draft.reshaped(filtered, {shape[0] * block, length - taps + 1, depth}), draft.indices({block}),
                         draft.constant({1, 2}, DataType::Int32, {0, spare})},
                        draft.moved(filtered, {shape[0], shape[1], depth}));
  }
  return result;
}

TensorId slice_gather(Draft& draft, TensorId source) {
  const TensorId data = with_an_axis(draft, draft.cropped(source, 300));
  const Shape& from = draft[data].shape;
  const int32_t axes = draft.between(1, std::min(3, draft[data].rank()));
  const bool separate = draft.one_in(2);
  Shape grid(separate ? axes : draft.between(0, 2));
  for (int32_t& size : grid) size = draft.between(1, 5);
  const std::vector<int64_t> strides = dense_strides(grid);
  const int32_t step = draft.between(1, 3);
  std::vector<int64_t> indices;
  for (int64_t entry = 0; entry < element_count(grid); ++entry) {
    for (int32_t axis = 0; axis < axes; ++axis)
      indices.push_back(separate ? entry / strides[axis] % grid[axis] * step / 2 % from[axis]
                                 : draft.between(0, from[axis] - 1));
  }
  Shape result = grid;
  result.insert(result.end(), from.begin() + axes, from.end());
  grid.push_back(axes);
  return draft.emit(OpKind::GatherNd, {data, draft.constant(grid, DataType::Int32, indices)},
                    draft.moved(data, result));
}

TensorId constant_mask(Draft& draft, TensorId source) {
  const Tensor& from = draft[source];
  Shape shape = from.shape;
  for (int32_t& size : shape) size = draft.one_in(3) ? 1 : size;
  std::vector<int64_t> truths(element_count(shape));
  for (int64_t& truth : truths) truth = draft.between(0, 1);
  const int64_t code =
      from.type == DataType::Int32 ? 7 : draft.pick({lowest_of(from.type), highest_of(from.type), int64_t{7}});
  std::vector choices{source, draft.constant({}, from.type, {code}, from.quantisation)};
  draft.shuffle(choices);
  return draft.emit(OpKind::SelectV2, {draft.constant(shape, DataType::Bool, truths), choices[0], choices[1]},
                    draft.moved(source, from.shape));
}

TensorId linear_layer(Draft& draft, TensorId source) {
  const TensorId typed = draft.with_type(draft.cropped(source, 400), draft.pick({DataType::Int8, DataType::Int16}));
  const TensorId data = draft.with_rank(typed, draft.between(2, 3));
  Shape shape = draft[data].shape;
  const int32_t depth = std::exchange(shape.back(), draft.between(1, 20));
  const bool transposed = draft.one_in(2);
  Quantisation quantisation{{}, std::vector<int64_t>(shape.back()), transposed ? 0 : 1};
  for (int32_t column = 0; column < shape.back(); ++column) quantisation.scales.push_back(draft.factor(0.004, 0.016));
  const TensorId weights =
      draft.noise(transposed ? Shape{shape.back(), depth} : Shape{depth, shape.back()}, DataType::Int8, quantisation);
  return draft.emit(OpKind::BatchMatMul, {data, weights},
                    draft.scaled(data, shape, product_reach(draft, data, weights, depth)), MatMul{false, transposed});
}

TensorId attention_scores(Draft& draft, TensorId source) {
  if (draft.closed) return matmul(draft, source);
  const DataType type = draft.pick({DataType::Int8, DataType::Int8, DataType::UInt8, DataType::Int16});
  const int32_t heads = draft.between(1, 2);
  const int32_t depth = draft.mostly_up_to(40, 140);
  const auto split_heads = [&](int32_t tokens, const std::vector<int64_t>& order) {
    const Shape shape{1, tokens, heads, depth};
    const TensorId input = draft.fresh_input(shape, type, draft.any_quantisation(type));
    Shape turned;
    for (const int64_t axis : order) turned.push_back(shape[axis]);
    return draft.emit(OpKind::Transpose, {input, draft.indices(order)}, draft.moved(input, turned));
  };
  const int32_t rows = draft.mostly_up_to(12, 40);
  const int32_t columns = draft.mostly_up_to(20, 80);
  const bool turned = draft.one_in(4);
  const TensorId queries =
      split_heads(rows, turned ? std::vector<int64_t>{0, 2, 3, 1} : std::vector<int64_t>{0, 2, 1, 3});
  const TensorId keys = split_heads(columns, {0, 2, 3, 1});
  return draft.emit(OpKind::BatchMatMul, {queries, keys},
                    draft.scaled(queries, {1, heads, rows, columns}, product_reach(draft, queries, keys, depth)),
                    MatMul{turned, false});
}

TensorId tiled_operand(Draft& draft, TensorId source) {
  const TensorId data = with_an_axis(draft, source);
  const Shape& shape = draft[data].shape;
  Shape small = shape;
  std::vector<int64_t> multiples;
  for (int32_t& size : small) multiples.push_back(draft.one_in(2) ? std::exchange(size, 1) : 1);
  const TensorId part = draft.partner(data, small, false);
  std::vector sides{data, draft.emit(OpKind::Tile, {part, draft.indices(multiples)}, draft.moved(part, shape))};
  draft.shuffle(sides);
  return add_binary(draft, draft.pick({OpKind::Mul, OpKind::Add, OpKind::Sub}), sides[0], sides[1]);
}

TensorId dead_channels(Draft& draft, TensorId source) {
  const auto any_kernel = [&] {
    return draft.one_in(4) ? std::nullopt : std::optional(Size{draft.between(1, 2), draft.between(1, 3)});
  };
  const int32_t depth = draft.between(9, 40);
  TensorId image = pruned_convolution(draft, draft.as_image(draft.cropped(source, 60)), depth, any_kernel());
  for (int count = draft.between(0, 2); count > 0; --count) {
    switch (draft.between(0, 4)) {
      case 0: image = add_layer(draft, image, {depth, {3, draft.between(1, 3)}, {}, 0}); break;
      case 1: image = add_pool(draft, image, {Padding::Same, {}, {2, 2}}); break;
      case 2: image = add_spatial_padding(draft, image, {1, 0, 0, 1}); break;
      case 3: image = function(draft, image); break;
      default:
        image = draft.emit(OpKind::Mean, {image, draft.indices({1, 2})},
                           draft.scaled(image, {draft[image].shape[0], 1, 1, depth}, draft.reach(image)), Reduce{true});
    }
  }
  if (draft.one_in(3)) pruned_convolution(draft, image, draft.between(1, 9), any_kernel());
  return pruned_convolution(draft, image, draft.between(1, 20), any_kernel());
}

TensorId sparse_layer(Draft& draft, TensorId source) {
  const TensorId data = draft.with_rank(draft.with_type(draft.cropped(source, 200), DataType::Int8), 2);
  const int32_t inputs = draft[data].shape[1];
  const int32_t outputs = draft.between(1, 12);
  std::vector<int64_t> segments{0};
  std::vector<int64_t> columns;
  for (int32_t row = 0; row < outputs; ++row) {
    for (int32_t column = 0; column < inputs; ++column) {
      if (columns.empty() || draft.one_in(3)) columns.push_back(column);
    }
    segments.push_back(std::ssize(columns));
  }
  Tensor weights = draft[draft.noise({static_cast<int32_t>(columns.size())}, DataType::Int8, quantised(0.01F))];
  weights.shape = {outputs, inputs};
  weights.encoded = true;
  const auto listed = [](const std::vector<int64_t>& values) {
    return Sparsity::Integers{DataType::Int32, index_vector("", values).data};
  };
  weights.sparsity = std::make_shared<const Sparsity>(
      Sparsity{{{false, outputs}, {true, 0, listed(segments), listed(columns)}}, {0, 1}});
  TensorId stored = draft.tensor(weights);
  if (draft.one_in(3))
    stored = draft.emit(OpKind::Densify, {stored},
                        {.type = DataType::Int8, .shape = weights.shape, .quantisation = weights.quantisation});
  return draft.emit(OpKind::FullyConnected, {data, stored},
                    draft.scaled(data, {draft[data].shape[0], outputs}, product_reach(draft, data, stored, inputs)),
                    FullyConnected{});
}

TensorId zero_state(Draft& draft, TensorId source) {
  const TensorId data = draft.narrowed(source);
  const Tensor& from = draft[data];
  const TensorId zeros = draft.constant(from.shape, from.type, std::vector<int64_t>(from.elements()), quantised(0));
  return draft.emit(draft.pick({OpKind::Mul, OpKind::Add}), {data, zeros}, draft.moved(data, from.shape));
}

TensorId channels_first_head(Draft& draft, TensorId source) {
  const TensorId image = draft.as_image(draft.cropped(source, 400));
  const TensorId head = add_layer(draft, image, {draft[image].shape[3] + draft.mostly_up_to(20, 300)});
  const Shape& shape = draft[head].shape;
  return draft.emit(OpKind::Transpose, {head, draft.indices({0, 3, 1, 2})},
                    draft.moved(head, {shape[0], shape[3], shape[1], shape[2]}));
}

TensorId many_rows(Draft& draft, TensorId source) {
  if (draft.closed) return reduction(draft, source);
  const DataType type = draft.pick({DataType::Int8, DataType::UInt8, DataType::Int16});
  // An image of classes, or rows long enough to be folded. Several stripes of either.
  const bool is_image = draft.one_in(4);
  Shape shape = is_image ? Shape{1, draft.between(64, 70), draft.between(64, 70), draft.between(2, 9)}
                         : Shape{draft.between(8, 40), draft.between(24, 200)};
  const TensorId data = draft.fresh_input(shape, type, draft.any_quantisation(type));
  const bool was_outsized = std::exchange(draft.outsized, true);
  const TensorId normalised =
      is_image || draft.one_in(3) ? TensorId::None : draft.pick<Recipe>({softmax, normalisation})(draft, data);
  draft.outsized = was_outsized;
  if (normalised != TensorId::None) return normalised;
  shape.pop_back();
  const std::vector inputs{data, draft.indices({-1})};
  if (draft.one_in(2))
    return draft.emit(draft.pick({OpKind::ReduceMax, OpKind::ReduceMin}), inputs, draft.moved(data, shape), Reduce{});
  draft.emit(draft.pick({OpKind::ArgMax, OpKind::ArgMin}), inputs,
             {.type = draft.pick({DataType::Int32, DataType::Int64}), .shape = shape});
  return source;
}

}  // namespace telltale::test
