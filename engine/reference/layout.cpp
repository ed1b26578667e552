#include "engine/reference/call.hpp"
#include "engine/reference/fixed_point.hpp"
#include "engine/reference/selection.hpp"

// Operators that reorder, repeat or pad their input.
namespace telltale::reference {
namespace {

using enum Operand;

constexpr Text indivisible = text("engine", "Its block size does not divide its input.");

/// Two amounts for each of `axes` axes, none of them negative.
Integers margins_in(const Call& call, size_t axes) {
  Integers margins = call.integers(Amounts);
  require(margins.size() == 2 * axes, text("engine", "It needs two margins for each axis."));
  for (const int64_t margin : margins) checked_shape({margin});
  return margins;
}

Array padding_value(const Call& call) {
  const Tensor& result = call.op.result();
  if (!is_quantised_type(call[0].type) || !result.quantisation.present()) return Array::of(call[0].type, {});
  return saturated(call[0].type, {}, {result.zero_point()});
}

Array padded(const Array& input, size_t first_axis, const Integers& margins, const Array& value) {
  Selection selection(input);
  for (size_t pair = 0; pair < margins.size() / 2; ++pair) {
    const int64_t size = input.shape[first_axis + pair];
    const int64_t before = margins[2 * pair];
    selection.along(first_axis + pair, before + size + margins[2 * pair + 1], [&](int64_t index) {
      return index >= before && index < before + size ? index - before : Selection::outside;
    });
  }
  return selection.copy(value.bytes);
}

Outputs pad(const Call& call) {
  const Array value = call.has(PadValue) ? reshaped(call[PadValue], {}) : padding_value(call);
  require(value.type == call[Data].type, text("engine", "Its inputs differ in type."));
  return padded(call[Data], 0, margins_in(call, call[Data].shape.size()), value);
}

Outputs mirror_pad(const Call& call) {
  const Shape& shape = call[0].shape;
  const Integers margins = margins_in(call, shape.size());
  const int64_t skip = call.op->as<MirrorPad>().symmetric ? 0 : 1;
  Selection selection(call[0]);
  for (size_t axis = 0; axis < shape.size(); ++axis) {
    const int64_t size = shape[axis];
    const int64_t before = margins[2 * axis];
    require(std::max(before, margins[2 * axis + 1]) <= std::max<int64_t>(size - skip, 0),
            text("engine", "Its margins are wider than what they mirror."));
    selection.along(axis, before + size + margins[2 * axis + 1], [&](int64_t entry) {
      const int64_t index = entry - before;
      if (index < 0) return skip - 1 - index;
      return index < size ? index : 2 * size - 1 - skip - index;
    });
  }
  return selection.copy();
}

Outputs transpose(const Call& call) { return Selection(call[Data]).permute(call.integers(Axes)).copy(); }

Outputs reverse(const Call& call) {
  const Shape& shape = call[Data].shape;
  Selection selection(call[Data]);
  std::vector<bool> reversed(shape.size());
  for (const int64_t entry : call.integers(Axes)) {
    const size_t axis = checked_axis(entry, shape.size());
    require(!reversed[axis], text("engine", "It names an axis twice."));
    reversed[axis] = true;
    selection.range(axis, shape[axis] - 1, shape[axis], -1);
  }
  return selection.copy();
}

Outputs tile(const Call& call) {
  const Shape& shape = call[Data].shape;
  const Shape repeats = checked_shape(call.integers(Multiples));
  require(repeats.size() == shape.size(), text("engine", "It needs one value for each axis of its input."));
  Selection selection(call[Data]);
  for (size_t axis = 0; axis < shape.size(); ++axis)
    selection.along(axis, int64_t{shape[axis]} * repeats[axis], [&](int64_t index) { return index % shape[axis]; });
  return selection.copy();
}

Outputs depth_to_space(const Call& call) {
  const Shape& from = call.ranked(0, 4).shape;
  const int64_t block = call.op->as<BlockSize>().size;
  require(block > 0 && from[3] % (block * block) == 0, indivisible);
  const int64_t depth = from[3] / (block * block);
  Selection blocks(call[0], checked_shape({from[0], from[1], from[2], block, block, depth}));
  return reshaped(blocks.permute({0, 1, 3, 2, 4, 5}).copy(),
                  checked_shape({from[0], from[1] * block, from[2] * block, depth}));
}

Outputs space_to_depth(const Call& call) {
  const Shape& from = call.ranked(0, 4).shape;
  const int64_t block = call.op->as<BlockSize>().size;
  require(block > 0 && from[1] % block == 0 && from[2] % block == 0, indivisible);
  Selection blocks(call[0], checked_shape({from[0], from[1] / block, block, from[2] / block, block, from[3]}));
  return reshaped(blocks.permute({0, 1, 3, 2, 4, 5}).copy(),
                  checked_shape({from[0], from[1] / block, from[2] / block, block * block * from[3]}));
}

/// The block's height and width. With one spatial axis, the width is 1.
Size batch_block(const Call& call) {
  const Shape block = checked_shape(call.integers(Multiples));
  require(
      (block.size() == 1 || block.size() == 2) && call[0].shape.size() == block.size() + 2 && element_count(block) > 0,
      text("engine", "It needs a positive block size for each of one or two spatial axes."));
  return {block[0], block.size() == 2 ? block[1] : 1};
}

Outputs space_to_batch(const Call& call) {
  const Size block = batch_block(call);
  const size_t spatial = call[0].shape.size() - 2;
  const Array input = padded(call[0], 1, margins_in(call, spatial), padding_value(call));
  const Shape& from = input.shape;
  const int64_t width = spatial == 2 ? from[2] : 1;
  require(from[1] % block.height == 0 && width % block.width == 0, indivisible);
  Selection blocks(input, checked_shape({from[0], from[1] / block.height, block.height, width / block.width,
                                         block.width, from.back()}));
  Integers sizes{from[0] * block.area(), from[1] / block.height, width / block.width, from.back()};
  if (spatial == 1) sizes.erase(sizes.begin() + 2);
  return reshaped(blocks.permute({2, 4, 0, 1, 3, 5}).copy(), checked_shape(sizes));
}

Outputs batch_to_space(const Call& call) {
  const Size block = batch_block(call);
  const Shape& from = call[0].shape;
  const size_t spatial = from.size() - 2;
  const int64_t width = spatial == 2 ? from[2] : 1;
  require(from[0] % block.area() == 0, indivisible);
  const int64_t batches = from[0] / block.area();
  Selection blocks(call[0], checked_shape({block.height, block.width, batches, from[1], width, from.back()}));
  Integers sizes{batches, int64_t{from[1]} * block.height, width * block.width, from.back()};
  if (spatial == 1) sizes.erase(sizes.begin() + 2);
  const Array whole = reshaped(blocks.permute({2, 3, 0, 4, 1, 5}).copy(), checked_shape(sizes));

  const Integers crops = margins_in(call, spatial);
  Selection cropped(whole);
  for (size_t pair = 0; pair < spatial; ++pair)
    cropped.range(1 + pair, crops[2 * pair], sizes[1 + pair] - crops[2 * pair] - crops[2 * pair + 1]);
  return cropped.copy();
}

constexpr Kernel kernels[] = {
    {OpKind::Pad, pad, movable_types},
    {OpKind::PadV2, pad, movable_types},
    {OpKind::MirrorPad, mirror_pad, movable_types},
    {OpKind::Transpose, transpose, movable_types},
    {OpKind::Reverse, reverse, movable_types},
    {OpKind::Tile, tile, movable_types},
    {OpKind::DepthToSpace, depth_to_space, movable_types},
    {OpKind::SpaceToDepth, space_to_depth, movable_types},
    {OpKind::SpaceToBatch, space_to_batch, movable_types},
    {OpKind::BatchToSpace, batch_to_space, movable_types},
};

}  // namespace

std::span<const Kernel> layout_kernels() { return kernels; }

}  // namespace telltale::reference
