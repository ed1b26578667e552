#include <algorithm>
#include <numeric>

#include "tests/random/recipes.hpp"

namespace telltale::test {
namespace {

TensorId with_an_axis(Draft& draft, TensorId source) {
  return draft[source].rank() == 0 ? draft.with_rank(source, 1) : source;
}

int32_t any_axis(Draft& draft, TensorId tensor) {
  return draft.one_in(4) ? draft[tensor].rank() - 1 : draft.between(0, draft[tensor].rank() - 1);
}

TensorId scalar_index(Draft& draft, int32_t value) { return draft.constant({}, DataType::Int32, {value}); }

/// The same prime factors, dealt out among other axes.
Shape refactored(Draft& draft, int64_t elements) {
  Shape shape(draft.between(elements == 1 ? 0 : 1, 6), 1);
  for (int32_t prime = 2; elements > 1; ++prime) {
    for (; elements % prime == 0; elements /= prime) shape[draft.between(0, std::ssize(shape) - 1)] *= prime;
  }
  return shape;
}

/// As Keras exports a flattening whose batch size is free.
TensorId flattened_by_shape(Draft& draft, TensorId source) {
  const Tensor& from = draft[source];
  const auto integers = [](Shape shape) {
    return Tensor{.name = "sizes", .type = DataType::Int32, .shape = std::move(shape)};
  };
  const TensorId sizes = draft.op(OpKind::Shape, {source}, integers({from.rank()}));
  const TensorId batch =
      draft.op(OpKind::StridedSlice, {sizes, draft.indices({0}), draft.indices({1}), draft.indices({1})}, integers({}),
               StridedSlice{.shrink_axis_mask = 1});
  const TensorId wanted = draft.op(OpKind::Pack, {batch, scalar_index(draft, -1)}, integers({2}), Axis{});
  return draft.emit(OpKind::Reshape, {source, wanted},
                    draft.moved(source, {from.shape[0], static_cast<int32_t>(from.elements() / from.shape[0])}));
}

/// The operands of STRIDED_SLICE, an entry at a time.
struct SliceEntries {
  int32_t next_bit() const { return 1 << begin.size(); }
  void add(int64_t first, int64_t stop, int64_t step) {
    begin.push_back(first);
    end.push_back(stop);
    steps.push_back(step);
  }

  std::vector<int64_t> begin;
  std::vector<int64_t> end;
  std::vector<int64_t> steps;
  StridedSlice masks;
  Shape shape;
};

void add_range(Draft& draft, SliceEntries& entries, int32_t size) {
  const int32_t step = draft.pick({1, 1, 1, 1, 2, 3, -1, -1, -2});
  int32_t first = draft.between(0, size - 1);
  if (draft.one_in(2)) {
    entries.masks.begin_mask |= entries.next_bit();
    first = step > 0 ? 0 : size - 1;
  }
  int32_t stop = step > 0 ? draft.between(first + 1, size) : draft.between(-1, first - 1);
  if (draft.one_in(2)) {
    entries.masks.end_mask |= entries.next_bit();
    stop = step > 0 ? size : -1;
  }
  entries.shape.push_back((std::abs(stop - first) - 1) / std::abs(step) + 1);
  const int32_t beyond = draft.between(0, 2);
  entries.add(draft.spelt(first, size),
              stop == size ? size + beyond
              : stop < 0   ? -size - 1 - beyond
                           : draft.spelt(stop, size),
              step);
}

}  // namespace

TensorId reshape(Draft& draft, TensorId source) {
  Shape shape = draft[source].shape;
  const int rank = draft[source].rank();
  if (draft.one_in(4) && rank < 6) {
    const int32_t axis = draft.between(0, rank);
    shape.insert(shape.begin() + axis, 1);
    return draft.emit(OpKind::ExpandDims, {source, scalar_index(draft, draft.spelt(axis, rank + 1))},
                      draft.moved(source, shape));
  }
  if (draft.one_in(4) && rank > 0) return flattened_by_shape(draft, source);
  if (draft.one_in(3)) {
    std::erase(shape, 1);
    return draft.emit(OpKind::Squeeze, {source}, draft.moved(source, shape), Squeeze{});
  }
  return draft.reshaped(source, refactored(draft, draft[source].elements()));
}

TensorId transpose(Draft& draft, TensorId source) {
  const TensorId data = with_an_axis(draft, source);
  std::vector<int64_t> order(draft[data].rank() - (draft.one_in(3) ? 1 : 0));
  std::iota(order.begin(), order.end(), 0);
  draft.shuffle(order);
  order.resize(draft[data].rank(), draft[data].rank() - 1);
  Shape shape;
  for (const int64_t axis : order) shape.push_back(draft[data].shape[axis]);
  const TensorId result = draft.emit(OpKind::Transpose, {data, draft.indices(order)}, draft.moved(data, shape));
  return draft.one_in(4) ? transpose(draft, result) : result;
}

TensorId slice(Draft& draft, TensorId source) {
  const TensorId data = with_an_axis(draft, source);
  Shape shape = draft[data].shape;
  std::vector<int64_t> begin;
  std::vector<int64_t> sizes;
  for (int32_t& size : shape) {
    begin.push_back(draft.one_in(2) ? 0 : draft.between(0, size - 1));
    sizes.push_back(draft.one_in(2) ? -1 : draft.between(1, size - begin.back()));
    size = static_cast<int32_t>(sizes.back() < 0 ? size - begin.back() : sizes.back());
  }
  return draft.emit(OpKind::Slice, {data, draft.indices(begin), draft.indices(sizes)}, draft.moved(data, shape));
}

TensorId strided_slice(Draft& draft, TensorId source) {
  const TensorId data = with_an_axis(draft, source);
  const Shape& from = draft[data].shape;
  SliceEntries entries;
  for (size_t axis = 0; axis < from.size();) {
    if (draft.one_in(10) && entries.shape.size() + from.size() - axis < 6) {
      entries.masks.new_axis_mask |= entries.next_bit();
      entries.shape.push_back(1);
      entries.add(0, 0, 1);
    } else if (draft.one_in(8) && entries.masks.ellipsis_mask == 0) {
      entries.masks.ellipsis_mask = entries.next_bit();
      for (int count = draft.between(0, static_cast<int64_t>(from.size() - axis)); count > 0; --count)
        entries.shape.push_back(from[axis++]);
      entries.add(0, 0, 1);
    } else if (draft.one_in(8)) {
      entries.masks.shrink_axis_mask |= entries.next_bit();
      const int32_t index = draft.between(-from[axis], from[axis] - 1);
      entries.add(index, index + 1, 1);
      ++axis;
    } else {
      add_range(draft, entries, from[axis++]);
    }
  }
  if (draft.one_in(8)) {
    entries.masks.offset = true;
    std::ranges::transform(entries.end, entries.begin, entries.end.begin(), std::minus());
  }
  return draft.emit(OpKind::StridedSlice,
                    {data, draft.indices(entries.begin), draft.indices(entries.end), draft.indices(entries.steps)},
                    draft.moved(data, entries.shape), entries.masks);
}

TensorId split(Draft& draft, TensorId source) {
  const TensorId data = with_an_axis(draft, source);
  const int32_t axis = any_axis(draft, data);
  const int32_t spelt = draft.spelt(axis, draft[data].rank());
  Shape shape = draft[data].shape;
  const int32_t size = shape[axis];
  if (size <= 5 && draft.one_in(2)) {
    shape.erase(shape.begin() + axis);
    return draft.pick(draft.emit_all({.kind = OpKind::Unpack, .inputs = {data}, .attributes = Axis{spelt}},
                                     std::vector(size, draft.moved(data, shape))));
  }
  if (const int32_t count = draft.between(2, 4); size % count == 0) {
    shape[axis] /= count;
    return draft.pick(draft.emit_all({.kind = OpKind::Split, .inputs = {scalar_index(draft, spelt), data}},
                                     std::vector(count, draft.moved(data, shape))));
  }
  std::vector<int64_t> sizes;
  std::vector<Tensor> parts;
  for (int32_t left = size; left > 0; left -= shape[axis]) {
    sizes.push_back(shape[axis] = draft.between(1, left));
    parts.push_back(draft.moved(data, shape));
  }
  if (draft.one_in(3)) sizes[draft.between(0, std::ssize(sizes) - 1)] = -1;
  return draft.pick(draft.emit_all(
      {.kind = OpKind::SplitV, .inputs = {data, draft.indices(sizes), scalar_index(draft, spelt)}}, parts));
}

TensorId add_concatenation(Draft& draft, const std::vector<TensorId>& parts, int32_t axis) {
  Tensor result = draft.moved(parts.front(), draft[parts.front()].shape);
  result.shape[axis] = 0;
  std::vector<TensorId> inputs;
  for (const TensorId part : parts) {
    result.shape[axis] += draft[part].shape[axis];
    // TFLite only rescales the parts of a uint8 concatenation.
    const bool fits = result.type == DataType::UInt8 || draft[part].quantisation == result.quantisation;
    inputs.push_back(fits ? part : draft.emit(OpKind::Quantize, {part}, draft.moved(parts.front(), draft[part].shape)));
  }
  return draft.emit(OpKind::Concatenation, inputs, result, Axis{draft.spelt(axis, result.rank())});
}

TensorId join(Draft& draft, TensorId source) {
  Shape shape = draft[source].shape;
  const int rank = draft[source].rank();
  const bool pack = rank == 0 || (rank < 6 && draft.one_in(3));
  const int32_t axis = pack ? draft.between(0, rank) : any_axis(draft, source);
  std::vector parts{source};
  for (int count = draft.between(draft.one_in(10) ? 0 : 1, 3); count > 0; --count) {
    if (!pack && draft.one_in(3)) shape[axis] = draft.mostly_up_to(4, 16);
    parts.push_back(draft.partner(source, shape, pack || draft[source].type == DataType::Int32 || draft.one_in(2)));
  }
  draft.shuffle(parts);
  if (!pack) return add_concatenation(draft, parts, axis);
  shape.insert(shape.begin() + axis, static_cast<int32_t>(parts.size()));
  return draft.emit(OpKind::Pack, parts, draft.moved(source, shape), Axis{draft.spelt(axis, rank + 1)});
}

TensorId pad(Draft& draft, TensorId source) {
  const TensorId data = with_an_axis(draft, draft.cropped(source, 600));
  const Tensor& from = draft[data];
  const OpKind kind = draft.pick({OpKind::Pad, OpKind::PadV2, OpKind::MirrorPad});
  const MirrorPad mirror{draft.one_in(2)};
  Shape shape = from.shape;
  std::vector<int64_t> amounts;
  for (int side = 0; side < 2 * from.rank(); ++side) {
    const int32_t most = kind == OpKind::MirrorPad ? from.shape[side / 2] - (mirror.symmetric ? 0 : 1) : 5;
    const int32_t amount = draft.one_in(std::max(2, from.rank() - 1)) ? std::min(most, draft.mostly_up_to(2, 5)) : 0;
    amounts.push_back(amount);
    shape[side / 2] += amount;
  }
  std::vector inputs{data,
                     draft.constant({from.rank(), 2}, draft.one_in(4) ? DataType::Int64 : DataType::Int32, amounts)};
  if (kind == OpKind::PadV2) inputs.push_back(draft.fresh_constant({}, from.type, from.quantisation));
  return draft.emit(kind, inputs, draft.moved(data, shape), kind == OpKind::MirrorPad ? mirror : Attributes());
}

TensorId repetition(Draft& draft, TensorId source) {
  const TensorId data = with_an_axis(draft, draft.cropped(source, 300));
  const bool tile = draft.one_in(2);
  Shape shape = draft[data].shape;
  if (!tile && shape.size() < 6 && draft.one_in(2)) shape.insert(shape.begin(), 1);
  std::vector<int64_t> operand;
  for (int32_t& size : shape) {
    const int32_t times = (tile || size == 1) && draft.one_in(2) ? draft.mostly_up_to(3, 5) : 1;
    size *= times;
    operand.push_back(tile ? times : size);
  }
  return draft.emit(tile ? OpKind::Tile : OpKind::BroadcastTo, {data, draft.indices(operand)},
                    draft.moved(data, shape));
}

TensorId reordering(Draft& draft, TensorId source) {
  const TensorId data = with_an_axis(draft, source);
  Shape shape = draft[data].shape;
  const int rank = draft[data].rank();
  const int32_t axis = any_axis(draft, data);
  if (draft.one_in(3)) {
    std::vector<int64_t> axes{draft.spelt(axis, rank)};
    if (axis > 0 && draft.one_in(2)) axes.push_back(axis - 1);
    return draft.emit(OpKind::Reverse, {data, draft.indices(axes)}, draft.moved(data, shape));
  }
  const int32_t size = shape[axis];
  Shape picks(draft.between(0, rank < 6 ? 2 : 1));
  for (int32_t& count : picks) count = draft.between(1, picks.size() == 1 ? std::min(size + 2, 40) : 3);
  const int32_t step = draft.between(-1, 3);
  std::vector<int64_t> positions(element_count(picks));
  for (int64_t index = 0; index < std::ssize(positions); ++index)
    positions[index] = step < 0 ? draft.between(0, size - 1) : (index * step + index * step / size) % size;
  shape.insert(shape.erase(shape.begin() + axis), picks.begin(), picks.end());
  const TensorId chosen = draft.constant(picks, draft.pick({DataType::Int32, DataType::Int64}), positions);
  return draft.emit(OpKind::Gather, {data, chosen}, draft.moved(data, shape), Axis{draft.spelt(axis, rank)});
}

TensorId block_move(Draft& draft, TensorId source) {
  TensorId image = draft.with_rank(source, 4);
  const Shape from = draft[image].shape;
  const int32_t block = draft.pick({1, 2, 2, 2, 3, 4});
  if (from[3] % (block * block) == 0) {
    return draft.emit(OpKind::DepthToSpace, {image},
                      draft.moved(image, {from[0], from[1] * block, from[2] * block, from[3] / (block * block)}),
                      BlockSize{block});
  }
  const Border border{.bottom = (block - from[1] % block) % block, .right = (block - from[2] % block) % block};
  if (border != Border{}) image = add_spatial_padding(draft, image, border);
  const Shape shape{from[0], (from[1] + border.bottom) / block, (from[2] + border.right) / block,
                    from[3] * block * block};
  return draft.emit(OpKind::SpaceToDepth, {image}, draft.moved(image, shape), BlockSize{block});
}

}  // namespace telltale::test
