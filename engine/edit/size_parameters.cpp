#include "engine/edit/size_parameters.hpp"

#include <algorithm>

#include "engine/edit/apply.hpp"
#include "engine/edit/draft.hpp"
#include "engine/ir/geometry.hpp"

namespace telltale::edit {
namespace {

using enum Operand;
using Integers = std::vector<int64_t>;

/// A pool that reduced a whole axis goes on doing so.
void follow_global_pool(OpView old, const Shape& input, Operator& op) {
  const Shape& before = old.input().shape;
  const Shape& result = old.output().shape;
  auto pool = op.as<Pool>();
  const bool whole_plane = result.at(1) == 1 && result.at(2) == 1;
  const auto follow = [&](size_t axis, int32_t& kernel, int32_t& stride) {
    const bool global =
        result.at(axis) == 1 && kernel * int64_t{2} > before.at(axis) && (whole_plane || before[axis] > 1);
    if (!global || input.at(axis) == before[axis]) return;
    if (stride >= kernel || pool.padding == Padding::Same) stride = input[axis];
    kernel = input[axis];
  };
  follow(1, pool.kernel.height, pool.stride.height);
  follow(2, pool.kernel.width, pool.stride.width);
  if (pool.kernel == op.as<Pool>().kernel) return;
  op = with_own_options(op);
  op.attributes = pool;
}

/// A slice's bound keeps its distance from the nearer end of the axis.
int64_t moved_bound(int64_t bound, int64_t before, int64_t after) {
  if (before == after || bound <= 0) return bound;
  if (bound >= before) return after;
  const int64_t moved = bound * 2 > before ? after - (before - bound) : bound;
  if (bound * 2 == before || moved < 0 || moved > after) {
    throw Error(
        text("engine", "It slices at position {bound} of {size}, which has no counterpart in an axis of {other}.")(
            bound, before, after));
  }
  return moved;
}

/// The BATCH_TO_SPACE_ND that undoes this SPACE_TO_BATCH_ND after a convolution.
const Operator* closing_operator(OpView op) {
  constexpr int most_between = 4;
  const GraphIndex index(op.graph());
  const Operator* next = &*op;
  for (int step = 0; step <= most_between && next->outputs.size() == 1; ++step) {
    const std::vector<size_t>& readers = index.consumers(next->outputs.front());
    if (readers.size() != 1) break;
    next = op.graph().operators[readers.front()].get();
    if (next->kind == OpKind::BatchToSpace) return next;
  }
  return nullptr;
}

}  // namespace

void SizeParameters::remember(const Shape& before, const Shape& after) {
  if (before.size() != 4 || after.size() != 4) return;
  for (const size_t axis : {1, 2}) {
    if (before[axis] > 1) sizes_[axis - 1][before[axis]] = after[axis];
  }
}

std::optional<int64_t> SizeParameters::known_size(size_t axis, int64_t before) const {
  if (axis != 1 && axis != 2) return std::nullopt;
  const auto found = sizes_[axis - 1].find(before);
  return found == sizes_[axis - 1].end() ? std::nullopt : std::optional(found->second);
}

void SizeParameters::set_output_shape(Operator& op, const Shape& shape) {
  if (op.input(OutputShape) != TensorId::None) set_integers(graph_, op, OutputShape, {shape.begin(), shape.end()});
  Tensor output = graph_[op.outputs.front()];
  output.shape = shape;
  set_tensor(graph_, op.outputs.front(), std::move(output));
}

void SizeParameters::reshape(OpView old, Operator& op) {
  const std::optional<Shape> shape = factors_.reshape(old.input().shape, old.output().shape, new_input(op));
  if (!shape) {
    throw Error(text("engine", "It reshapes {before} to {result}, and {after} does not divide in the same way.")(
        to_string(old.input().shape), to_string(old.output().shape), to_string(new_input(op))));
  }
  if (*shape == old.output().shape) return;
  op = with_own_options(op);
  set_output_shape(op, *shape);
}

void SizeParameters::resize(OpView old, Operator& op) {
  Integers plane;
  for (const size_t axis : {1, 2}) {
    const int64_t from = old.input().shape.at(axis);
    const int64_t to = old.output().shape.at(axis);
    const int64_t corner = op.as<Resize>().align_corners && from > 1 ? 1 : 0;
    const int64_t scaled = ((new_input(op).at(axis) - corner) * (to - corner) + (from - corner) / 2) / (from - corner);
    plane.push_back(known_size(axis, to).value_or(std::max<int64_t>(1, scaled + corner)));
  }
  set_integers(graph_, op, Sizes, plane);
}

void SizeParameters::transposed_convolution(OpView old, Operator& op) {
  const auto conv = op.as<Convolution>();
  const Shape input = new_input(op);
  Shape shape = old.output().shape;
  shape.at(0) = input.at(0);
  for (const size_t axis : {1, 2}) {
    const int64_t stride = axis == 1 ? conv.stride.height : conv.stride.width;
    if (stride < 1) throw Error(text("engine", "Its stride is not positive."));
    const int64_t known = known_size(axis, shape.at(axis)).value_or(0);
    const bool joins = conv.padding == Padding::Same && (known + stride - 1) / stride == input.at(axis);
    const int64_t size = joins ? known : shape[axis] + (input[axis] - old.input(Data).shape[axis]) * stride;
    shape[axis] = static_cast<int32_t>(std::clamp<int64_t>(size, 0, INT32_MAX));
  }
  set_output_shape(op, shape);
}

/// TILE and BROADCAST_TO spread a pooled value over a feature map.
void SizeParameters::repetition(OpView old, Operator& op) {
  Shape shape = old.output().shape;
  const Shape before = with_rank(old.input().shape, shape.size());
  const Shape after = with_rank(new_input(op), shape.size());
  Integers multiples;
  for (size_t axis = 0; axis < shape.size(); ++axis) {
    int64_t multiple = shape[axis] / before[axis];
    if (before[axis] == 1 && after[axis] == 1 && shape.size() == 4)
      multiple = known_size(axis, multiple).value_or(multiple);
    multiples.push_back(multiple);
    shape[axis] = static_cast<int32_t>(std::min<int64_t>(after[axis] * multiple, INT32_MAX));
  }
  op.kind == OpKind::Tile ? set_integers(graph_, op, Multiples, multiples) : set_output_shape(op, shape);
}

void SizeParameters::slice(OpView old, Operator& op) {
  const std::vector<SliceAxis> axes = slice_of(old);
  const Shape input = new_input(op);
  Integers begin;
  Integers sizes;
  for (size_t axis = 0; axis < axes.size(); ++axis) {
    const auto moved = [&](int64_t bound) { return moved_bound(bound, old.input().shape[axis], input.at(axis)); };
    begin.push_back(moved(axes[axis].start));
    sizes.push_back(std::max<int64_t>(0, moved(axes[axis].start + axes[axis].count) - begin.back()));
  }
  set_integers(graph_, op, Begin, begin);
  set_integers(graph_, op, Sizes, sizes);
}

void SizeParameters::strided_slice(OpView old, Operator& op) {
  const auto masks = op.as<StridedSlice>();
  const Shape& before = old.input().shape;
  const Shape after = new_input(op);
  Integers begin = integers_of(old.input(Begin));
  Integers end = integers_of(old.input(End));
  size_t axis = 0;
  for (size_t entry = 0; entry < begin.size(); ++entry) {
    const auto has = [&](int32_t mask) { return (mask >> entry & 1) != 0; };
    if (has(masks.ellipsis_mask)) {
      axis = before.size();
      for (size_t later = entry + 1; later < begin.size(); ++later) axis -= 1 - (masks.new_axis_mask >> later & 1);
    } else if (!has(masks.new_axis_mask)) {
      const auto moved = [&](int64_t bound) { return moved_bound(bound, before.at(axis), after.at(axis)); };
      const int64_t stop = end.at(entry) + (masks.offset ? begin[entry] : 0);
      if (!has(masks.begin_mask)) begin[entry] = moved(begin[entry]);
      if (!has(masks.end_mask)) {
        const bool shrinks = has(masks.shrink_axis_mask) && stop > 0;
        end[entry] = (shrinks ? begin[entry] + 1 : moved(stop)) - (masks.offset ? begin[entry] : 0);
      }
      ++axis;
    }
  }
  set_integers(graph_, op, Begin, begin);
  set_integers(graph_, op, End, end);
}

/// A converter pads up to a multiple of the dilation, and crops the same amount afterwards.
void SizeParameters::space_to_batch(OpView old, Operator& op) {
  const Operator* closing = closing_operator(old);
  if (closing == nullptr) return;
  const Integers blocks = integers_of(old.input(Multiples));
  Integers pads = integers_of(old.input(Amounts));
  Integers crops = integers_of(old.graph()[closing->input(Amounts)]);
  if (crops.size() != pads.size() || pads.size() != 2 * blocks.size()) return;
  for (size_t axis = 0; axis < blocks.size(); ++axis) {
    const int64_t needed = pads[2 * axis + 1] - crops[2 * axis + 1];
    if (needed < 0 || blocks[axis] < 1) return;
    const int64_t padded = new_input(op).at(axis + 1) + pads[2 * axis] + needed;
    crops[2 * axis + 1] = (blocks[axis] - padded % blocks[axis]) % blocks[axis];
    pads[2 * axis + 1] = needed + crops[2 * axis + 1];
  }
  set_integers(graph_, op, Amounts, pads);
  crops_[closing->uid] = crops;
}

void SizeParameters::rewrite(OpView old, Operator& op) {
  if (op.is(Trait::Pools)) return follow_global_pool(old, new_input(op), op);
  if (op.is(Trait::Resizes)) return resize(old, op);
  switch (op.kind) {
    case OpKind::Reshape: return reshape(old, op);
    case OpKind::TransposeConv: return transposed_convolution(old, op);
    case OpKind::Tile:
    case OpKind::BroadcastTo: return repetition(old, op);
    case OpKind::Slice: return slice(old, op);
    case OpKind::StridedSlice: return strided_slice(old, op);
    case OpKind::SpaceToBatch: return space_to_batch(old, op);
    default: break;
  }
  if (const auto crops = crops_.find(op.uid); crops != crops_.end()) set_integers(graph_, op, Amounts, crops->second);
}

}  // namespace telltale::edit
