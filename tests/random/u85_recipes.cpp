#include <numeric>

#include "tests/random/recipes.hpp"

namespace telltale::test {
namespace {

Tensor truths(Shape shape) { return {.type = DataType::Bool, .shape = std::move(shape)}; }

Shape narrower(Draft& draft, Shape shape) {
  const int rarity = draft.pick({2, 100, 100});
  for (int32_t& size : shape) size = draft.one_in(rarity) ? 1 : size;
  return shape;
}

TensorId comparison(Draft& draft, TensorId source) {
  using enum OpKind;
  const auto& shape = draft[source].shape;
  if (draft.one_in(6)) return draft.emit(Cast, {source}, truths(shape));
  std::vector sides{source, draft.partner(source, narrower(draft, shape), draft.one_in(2))};
  draft.shuffle(sides);
  return draft.emit(draft.pick({Equal, NotEqual, Greater, GreaterEqual, Less, LessEqual}), sides, truths(shape));
}

TensorId condition(Draft& draft, TensorId source) {
  const Shape& shape = draft[source].shape;
  TensorId mask = comparison(draft, source);
  if (draft.one_in(3)) mask = draft.emit(OpKind::LogicalNot, {mask}, truths(shape));
  if (draft.one_in(2)) {
    const OpKind kind =
        draft.pick({OpKind::LogicalAnd, OpKind::LogicalOr, OpKind::LogicalAnd, OpKind::LogicalOr, OpKind::Equal});
    mask = draft.emit(kind, {mask, comparison(draft, source)}, truths(shape));
  }
  if (shape.empty() || !draft.one_in(2)) return mask;
  const int32_t axis = draft.between(0, std::ssize(shape) - 1);
  if (draft.one_in(4)) return draft.emit(OpKind::Reverse, {mask, draft.indices({axis})}, truths(shape));
  Shape reduced = shape;
  reduced[axis] = 1;
  return draft.emit(draft.pick({OpKind::ReduceAll, OpKind::ReduceAny}), {mask, draft.indices({axis})}, truths(reduced),
                    Reduce{true});
}

TensorId with_axes(Draft& draft, TensorId source) {
  return draft[source].rank() == 0 ? draft.with_rank(source, 1) : source;
}

}  // namespace

TensorId selection(Draft& draft, TensorId source) {
  const Shape shape = draft[source].shape;
  const TensorId mask = condition(draft, source);
  if (draft.one_in(5)) {
    const DataType type = draft.any_type();
    return draft.emit(OpKind::Cast, {mask},
                      {.type = type, .shape = draft[mask].shape, .quantisation = draft.any_quantisation(type)});
  }
  if (shape.size() > 1 && !draft.closed && draft.one_in(5)) {
    const TensorId rows = draft.input({shape[0]}, DataType::Bool, {});
    return draft.emit(OpKind::Select, {rows, source, draft.partner(source, shape, true)}, draft.moved(source, shape));
  }
  const bool plain = draft[mask].shape == shape && draft.one_in(2);
  std::vector sides{source, draft.partner(source, plain ? shape : narrower(draft, shape), true)};
  draft.shuffle(sides);
  return draft.emit(plain ? OpKind::Select : OpKind::SelectV2, {mask, sides[0], sides[1]}, draft.moved(source, shape));
}

TensorId division(Draft& draft, TensorId source) {
  const TensorId dividend = draft.with_type(source, DataType::Int32);
  const Shape shape = narrower(draft, draft[dividend].shape);
  std::vector<int64_t> values(element_count(shape));
  for (int64_t& value : values) value = int64_t{draft.between(1, 50)} * draft.pick({-1, 1});
  const TensorId divisor = !draft.closed && draft.one_in(3) ? draft.input(shape, DataType::Int32, {})
                                                            : draft.constant(shape, DataType::Int32, values);
  return draft.emit(OpKind::Div, {dividend, divisor}, draft.moved(dividend, draft[dividend].shape));
}

TensorId live_gather(Draft& draft, TensorId source) {
  const TensorId data = with_axes(draft, draft.cropped(source, 600));
  Shape shape = draft[data].shape;
  const int32_t axis = draft.between(0, std::ssize(shape) - 1);
  const int32_t batch_axes = draft.one_in(2) ? draft.between(0, axis) : 0;
  Shape index_shape(shape.begin(), shape.begin() + batch_axes);
  index_shape.push_back(draft.mostly_up_to(4, draft.outsized ? 4 : 24));
  std::vector<int64_t> values(element_count(index_shape));
  for (int64_t& value : values) value = draft.between(0, shape[axis] - 1);
  const DataType type = draft.pick({DataType::Int32, DataType::Int32, DataType::Int64});
  const TensorId indices =
      draft.closed || draft.one_in(3) ? draft.constant(index_shape, type, values) : draft.input(index_shape, type, {});
  shape[axis] = index_shape.back();
  return draft.emit(OpKind::Gather, {data, indices}, draft.moved(data, shape), Axis{axis, batch_axes});
}

TensorId scatter(Draft& draft, TensorId source) {
  const TensorId updates = with_axes(draft, draft.cropped(source, 600));
  Shape shape = draft[updates].shape;
  const int32_t count = shape[0];
  shape[0] += draft.between(0, 6);
  std::vector<int64_t> rows(shape[0]);
  std::iota(rows.begin(), rows.end(), 0);
  draft.shuffle(rows);
  rows.resize(count);
  return draft.emit(
      OpKind::ScatterNd,
      {draft.constant({count, 1}, DataType::Int32, rows), updates, draft.indices({shape.begin(), shape.end()})},
      draft.moved(updates, shape));
}

TensorId live_convolution(Draft& draft, TensorId source) {
  const TensorId image = draft.with_rank(draft.as_8_bit(draft.cropped(source, 400)), 4);
  const Tensor& from = draft[image];
  const Convolution attributes{
      Padding::Same, {draft.mostly_up_to(1, 3), draft.mostly_up_to(1, 3)}, {draft.mostly_up_to(1, 2), 1}};
  const Shape shape{from.shape[0], (from.shape[1] - 1) / attributes.stride.height + 1,
                    (from.shape[2] - 1) / attributes.stride.width + 1, draft.between(1, 20)};
  TensorId weights = draft.filter({shape[3], draft.between(1, 3), draft.between(1, 3), from.shape[3]}, from.type, 0);
  if (!draft.closed && is_8_bit(draft[weights].type))
    weights = draft.input(draft[weights].shape, draft[weights].type, draft[weights].quantisation);
  const Tensor result =
      draft.scaled(image, shape, product_reach(draft, image, weights, draft[weights].elements() / shape[3]));
  return draft.emit(OpKind::Conv2d, {image, weights, any_bias(draft, image, weights, shape[3])}, result, attributes,
                    draft.any_activation());
}

TensorId pruned_layer(Draft& draft, TensorId source) {
  const TensorId small = draft.as_image(draft.cropped(source, 1000));
  const TensorId image = draft[small].type == DataType::UInt8 ? draft.with_type(small, DataType::Int8) : small;
  Shape shape = draft[image].shape;
  const int32_t inputs = shape[3];
  const Shape sizes{draft.mostly_up_to(20, 70), draft.mostly_up_to(1, 4), draft.mostly_up_to(1, 4), inputs};
  std::vector<int64_t> values(element_count(sizes));
  for (size_t pixel = 0; pixel < values.size(); pixel += inputs) {
    for (int32_t input = 0; input < inputs; input += 2)
      values[pixel + input + (input + 1 < inputs ? draft.between(0, 1) : 0)] = draft.between(-127, 127);
  }
  const TensorId weights = draft.constant(sizes, DataType::Int8, values, quantised(0.01F));
  shape[3] = sizes[0];
  const Tensor result = draft.scaled(image, shape, product_reach(draft, image, weights, std::ssize(values) / sizes[0]));
  return draft.emit(OpKind::Conv2d, {image, weights, any_bias(draft, image, weights, sizes[0])}, result, Convolution{});
}

TensorId any_bilinear(Draft& draft, TensorId source) {
  const TensorId image = draft.as_image(draft.cropped(source, 400));
  const auto resized = [&](size_t axis) {
    const int32_t size = draft[image].shape[axis];
    return draft.one_in(3) ? draft.pick({size, std::max(1, size / 2), std::max(1, size / 4), 2 * size})
                           : draft.between(1, 2 * size + 8);
  };
  const bool aligned = draft.one_in(3);
  return add_resize(draft, image, OpKind::ResizeBilinear, {resized(1), resized(2)},
                    {aligned, !aligned && draft.one_in(2)});
}

}  // namespace telltale::test
