#include <algorithm>
#include <cmath>

#include "engine/ir/coding.hpp"
#include "engine/ir/geometry.hpp"
#include "engine/ir/operands.hpp"
#include "engine/lower/recipes.hpp"

namespace telltale::lower {
namespace {

using Amounts = std::vector<std::array<int64_t, 2>>;

/// TFLite rescales a part of a uint8 concatenation in float32.
Lookup rescaling_table(const Tensor& from, const Tensor& to) {
  const float scale = from.scale() * (1.0F / to.scale());
  const float bias = static_cast<float>(-from.zero_point()) * scale;
  Lookup lookup;
  for (size_t code = 0; code < lookup.entries.size(); ++code) {
    const double value = double{std::round(static_cast<float>(code) * scale + bias)} + to.zero_point();
    // Scales that are far enough apart give no number at all.
    lookup.entries[code] = value > 0 ? static_cast<uint8_t>(std::min(value, 255.0)) : 0;
  }
  return lookup;
}

/// Puts each data input into its part of the output, unless it was written there.
View place_parts(const Context& context) {
  const OpView op = context.op;
  View whole = context.output().view;
  const std::vector<View> parts = parts_in_output(op, whole);
  const std::vector<TensorId> inputs = data_inputs(*op);
  for (size_t index = 0; index < parts.size(); ++index) {
    const Tensor& input = op.graph()[inputs[index]];
    if (is_rescaled(op, inputs[index])) {
      convert(context.builder, context.storage.feature_map(inputs[index]),
              through_table(parts[index], input, rescaling_table(input, op.output())));
    } else {
      copy(context.builder, context.storage.source(inputs[index]), parts[index]);
    }
  }
  return whole;
}

/// Calls `extend` for each axis, innermost first, with the view of all that is written once that axis is.
template <typename Extend>
void grow_outwards(const View& whole, const Amounts& amounts, Extend extend) {
  for (size_t axis = whole.rank(); axis-- > 0;) {
    View slab = whole;
    for (size_t outer = 0; outer < axis; ++outer) {
      slab = slab.slice(outer, amounts[outer][0], whole.size(outer) - amounts[outer][0] - amounts[outer][1]);
    }
    extend(slab, axis, amounts[axis][0], amounts[axis][1]);
  }
}

void mirror_pad(const Context& context) {
  const int64_t skip = context.op->as<MirrorPad>().symmetric ? 0 : 1;
  grow_outwards(
      place_parts(context), pad_amounts(context.op), [&](const View& slab, size_t axis, int64_t before, int64_t after) {
        const int64_t end = slab.size(axis) - after;
        if (before > 0)
          copy(context.builder, slab.slice(axis, before + skip, before), slab.slice(axis, 0, before).reversed(axis));
        if (after > 0)
          copy(context.builder, slab.slice(axis, end - skip - after, after),
               slab.slice(axis, end, after).reversed(axis));
      });
}

void tile(const Context& context, const View& from) {
  const View whole = context.output().view;
  View written = whole;
  for (size_t axis = 0; axis < from.rank(); ++axis) written.axes[axis].size = from.size(axis);
  copy(context.builder, from, written);
  for (size_t axis = from.rank(); axis-- > 0;) {
    written.axes[axis].size = whole.size(axis);
    repeat(context.builder, written, axis, from.size(axis));
  }
}

void split(const Context& context, const View& from) {
  const size_t axis = axis_of(context.op);
  int64_t start = 0;
  for (const TensorId output : context.op->outputs) {
    const int64_t count = context.op->kind == OpKind::Unpack ? 1 : context.op.graph()[output].shape[axis];
    context.storage.define(context.op, output, from.slice(axis, start, count));
    start += count;
  }
}

/// An operand of SPACE_TO_BATCH_ND or BATCH_TO_SPACE_ND in two spatial axes, whether it has one or two.
struct BatchBlock {
  explicit BatchBlock(OpView op) : sides(integers_of(op.input(Operand::Multiples))), margins(4) {
    const std::vector<int64_t> amounts = integers_of(op.input(Operand::Amounts));
    for (size_t axis = 0; axis < sides.size(); ++axis) margins[axis + 1] = {amounts[2 * axis], amounts[2 * axis + 1]};
    sides.resize(2, 1);
  }

  static View as_image(const View& view) { return view.rank() == 3 ? view.with_axis(2) : view; }

  Sizes with_margins(const View& image) const {
    Sizes sizes = image.sizes();
    for (const size_t axis : {1, 2}) sizes[axis] += margins[axis][0] + margins[axis][1];
    return sizes;
  }

  View inside(View whole) const {
    for (const size_t axis : {1, 2})
      whole = whole.slice(axis, margins[axis][0], whole.size(axis) - margins[axis][0] - margins[axis][1]);
    return whole;
  }

  /// An image with its margins, in the order of the batches.
  View phases(const View& image) const {
    return image
        .reshaped(
            {image.size(0), image.size(1) / sides[0], sides[0], image.size(2) / sides[1], sides[1], image.depth()})
        ->permuted({2, 4, 0, 1, 3, 5});
  }

  std::vector<int64_t> sides;
  Amounts margins;
};

void move_batches(const Context& context, const View& from) {
  Builder& builder = context.builder;
  const BatchBlock block(context.op);
  const View to = context.output().view;
  const bool to_batch = context.op->kind == OpKind::SpaceToBatch;
  const View image = BatchBlock::as_image(to_batch ? from : to);
  const Sizes sizes = block.with_margins(image);
  const View whole = sizes == image.sizes() ? image : builder.temporary(sizes, image.type);
  if (to_batch) {
    copy(builder, image, block.inside(whole));
    fill_border(builder, image, whole, block.margins, border_code(context.op.output()));
    copy(builder, block.phases(whole), to);
  } else {
    copy(builder, from, block.phases(whole));
    copy(builder, block.inside(whole), image);
  }
}

/// The same elements seen as the output has them.
View rearranged(OpView op, View view) {
  switch (op->kind) {
    case OpKind::Slice:
    case OpKind::StridedSlice: {
      const std::vector<SliceAxis> slices = slice_of(op);
      for (size_t axis = 0; axis < slices.size(); ++axis)
        view = view.slice(axis, slices[axis].start, slices[axis].count, slices[axis].step);
      return view;
    }
    case OpKind::Reverse: {
      const std::vector<bool> flipped = named_axes(op);
      for (size_t axis = 0; axis < flipped.size(); ++axis) view = flipped[axis] ? view.reversed(axis) : view;
      return view;
    }
    case OpKind::Transpose: return view.permuted(permutation_of(op));
    case OpKind::BroadcastTo: return view.broadcast_to(sizes_of(op.output().shape));
    case OpKind::DepthToSpace:
    case OpKind::SpaceToDepth: {
      const int64_t block = op->as<BlockSize>().size;
      const bool to_space = op->kind == OpKind::DepthToSpace;
      const Shape& deep = to_space ? op.input().shape : op.output().shape;
      Sizes sizes{deep[0], deep[1], deep[2], block, block, deep[3] / (block * block)};
      if (!to_space) std::swap(sizes[2], sizes[3]);
      return view.reshaped(sizes)->swapped(2, 3);
    }
    default: return view;
  }
}

}  // namespace

void fill_border(Builder& builder, const View& inside, const View& whole, const Amounts& amounts, int64_t code) {
  const auto fill_part = [&](const View& written, const View& part) {
    // Reading the input instead of the output saves waiting for the operation before.
    const bool input_will_do =
        inside.is_feature_map() && std::ranges::equal(inside.sizes(), part.sizes(), std::greater_equal<>());
    fill(builder, input_will_do ? inside : written, part, code);
  };
  grow_outwards(whole, amounts, [&](const View& slab, size_t axis, int64_t before, int64_t after) {
    // A fill reads as much as it writes, so a thick border grows in steps.
    int64_t start = before;
    int64_t end = slab.size(axis) - after;
    while (start > 0 || end < slab.size(axis)) {
      const View written = slab.slice(axis, start, end - start);
      const int64_t earlier = std::min(start, written.size(axis));
      const int64_t later = std::min(slab.size(axis) - end, written.size(axis));
      if (earlier > 0) fill_part(written, slab.slice(axis, start - earlier, earlier));
      if (later > 0) fill_part(written, slab.slice(axis, end, later));
      start -= earlier;
      end += later;
    }
  });
}

void lower_movement(const Context& context) {
  const OpView op = context.op;
  switch (op->kind) {
    case OpKind::Concatenation:
    case OpKind::Pack: place_parts(context); return;
    case OpKind::Pad:
    case OpKind::PadV2:
      return fill_border(
          context.builder, context.storage.source(op->input(0)), place_parts(context), pad_amounts(op),
          op->kind == OpKind::Pad ? border_code(op.output()) : integers_of(op.input(Operand::PadValue)).front());
    case OpKind::MirrorPad: return mirror_pad(context);
    default: break;
  }
  const View from = context.storage.source(data_inputs(*op).front());
  if (op->kind == OpKind::Tile) return tile(context, from);
  if (is_one_of(op->kind, {OpKind::BatchToSpace, OpKind::SpaceToBatch})) return move_batches(context, from);
  if (has_trait(op->kind, Trait::Splits)) return split(context, from);
  context.storage.define(op, op->outputs.front(), rearranged(op, from));
}

}  // namespace telltale::lower
