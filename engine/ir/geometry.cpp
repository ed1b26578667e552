#include "engine/ir/geometry.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "engine/base/error.hpp"

namespace telltale {
namespace {

using enum Operand;

/// Keeps every product of a size, a stride and a dilation well inside 32 bits.
constexpr int64_t longest_span = 1 << 29;

void require(bool holds, Text what) {
  if (!holds) throw Error(what);
}

size_t resolve_axis(int64_t axis, int64_t rank) {
  if (axis < -rank || axis >= rank)
    throw Error(text("engine", "Axis {axis} is not one of the tensor's {rank}.")(axis, rank));
  return static_cast<size_t>(axis < 0 ? axis + rank : axis);
}

std::vector<int64_t> parameter(OpView op, Operand operand, size_t count) {
  const size_t position = position_of(op->kind, operand).value();
  std::vector<int64_t> values = integers_of(op.input(operand));
  if (values.size() != count) {
    throw Error(text("engine", "Input {position} must be {count} constant integers, not {found}.")(position, count,
                                                                                                   values.size()));
  }
  return values;
}

void require_sane(const Sweep& sweep) {
  require(sweep.taps >= 1 && sweep.stride >= 1 && sweep.dilation >= 1,
          text("engine", "A kernel size, stride or dilation is below 1."));
  require(int64_t{sweep.taps} * sweep.dilation < longest_span && int64_t{sweep.input} + sweep.stride < longest_span,
          text("engine", "A size, stride or dilation is absurdly large."));
}

Sweep forward_sweep(Sweep sweep, Padding padding, int32_t before, int32_t after) {
  require_sane(sweep);
  const int32_t padded = sweep.input + before + after;
  const int32_t positions = padding == Padding::Same ? padded : padded - sweep.span() + 1;
  sweep.output = std::max(0, (positions + sweep.stride - 1) / sweep.stride);
  sweep.pad_before = before + std::max(0, (sweep.output - 1) * sweep.stride + sweep.span() - padded) / 2;
  return sweep;
}

/// The padding is that of the ordinary convolution which leads from the output's size back to the input's.
Sweep transposed_sweep(Sweep sweep, Padding padding) {
  const Sweep back = forward_sweep({.input = sweep.output, .taps = sweep.taps, .stride = sweep.stride}, padding, 0, 0);
  require(int64_t{sweep.input} * sweep.stride < longest_span,
          text("engine", "A size, stride or dilation is absurdly large."));
  sweep.pad_before = back.pad_before;
  return sweep;
}

/// TOSA states the padding, and keeps a depthwise kernel's taps in the first two axes.
std::array<Sweep, 2> tosa_sweeps(OpView op) {
  const Shape& input = op.input(Data).shape;
  const size_t rank = op->kind == OpKind::Conv3d ? 5 : 4;
  const bool pool = op->is(Trait::Pools);
  require(input.size() == rank && op.output().shape.size() == rank && (pool || op.input(Weights).shape.size() == rank),
          text("engine", "The input, output or weights have the wrong number of axes."));
  const auto conv = op->as<Convolution>();
  const auto pooling = op->as<Pool>();
  const size_t first_tap = op->kind == OpKind::DepthwiseConv2d ? 0 : rank - 3;
  const Size taps =
      pool ? pooling.kernel : Size{op.input(Weights).shape[first_tap], op.input(Weights).shape[first_tap + 1]};
  const Size stride = pool ? pooling.stride : conv.stride;
  const Border border = pool ? pooling.border : conv.border;
  const auto along = [&](Sweep sweep, int32_t before, int32_t after) {
    if (op->kind != OpKind::TransposeConv) return forward_sweep(sweep, Padding::Valid, before, after);
    require_sane(sweep);
    require(int64_t{sweep.input} * sweep.stride < longest_span,
            text("engine", "A size, stride or dilation is absurdly large."));
    sweep.output = (sweep.input - 1) * sweep.stride + sweep.taps + before + after;
    sweep.pad_before = -before;
    return sweep;
  };
  return {along({input[rank - 3], 0, taps.height, stride.height, conv.dilation.height}, border.top, border.bottom),
          along({input[rank - 2], 0, taps.width, stride.width, conv.dilation.width}, border.left, border.right)};
}

SliceAxis strided_axis(int64_t size, std::optional<int64_t> begin, std::optional<int64_t> end, int64_t step) {
  require(step != 0, text("engine", "A slice has a stride of 0."));
  const int64_t low = step > 0 ? 0 : -1;
  const auto clamped = [&](int64_t index) { return std::clamp(index < 0 ? index + size : index, low, low + size); };
  const int64_t start = begin ? clamped(*begin) : step > 0 ? 0 : size - 1;
  const int64_t stop = end ? clamped(*end) : step > 0 ? size : -1;
  const int64_t distance = step > 0 ? stop - start : start - stop;
  return {start, step, std::max<int64_t>(0, (distance + std::abs(step) - 1) / std::abs(step))};
}

std::vector<SliceAxis> strided_slice_of(OpView op) {
  const Shape& shape = op.input().shape;
  const auto masks = op->as<StridedSlice>();
  const auto entries = static_cast<size_t>(op.input(Begin).elements());
  require(entries < 32 && op.input(Begin).type == DataType::Int32 && op.input(End).type == DataType::Int32 &&
              op.input(Strides).type == DataType::Int32,
          text("engine", "A slice's bounds and strides must be short int32 vectors."));
  const std::vector<int64_t> begin = parameter(op, Begin, entries);
  const std::vector<int64_t> end = parameter(op, End, entries);
  const std::vector<int64_t> steps = parameter(op, Strides, entries);

  std::vector<SliceAxis> axes;
  const auto keep_whole_until = [&](int64_t count) {
    while (static_cast<int64_t>(axes.size()) < count) axes.push_back({0, 1, shape[axes.size()]});
  };
  for (size_t entry = 0; entry < entries; ++entry) {
    const auto has = [&](int32_t mask, size_t bit) { return (mask >> bit & 1) != 0; };
    if (has(masks.ellipsis_mask, entry)) {
      int64_t later = 0;
      for (size_t other = entry + 1; other < entries; ++other) later += has(masks.new_axis_mask, other) ? 0 : 1;
      keep_whole_until(static_cast<int64_t>(shape.size()) - later);
    } else if (!has(masks.new_axis_mask, entry)) {
      require(axes.size() < shape.size(), text("engine", "A slice names more axes than the tensor has."));
      const auto bound = [&](int32_t mask, int64_t value) {
        return has(mask, entry) ? std::nullopt : std::optional(value);
      };
      const int64_t size = shape[axes.size()];
      SliceAxis axis =
          strided_axis(size, bound(masks.begin_mask, begin[entry]),
                       bound(masks.end_mask, end[entry] + (masks.offset ? begin[entry] : 0)), steps[entry]);
      if (has(masks.shrink_axis_mask, entry)) axis = {axis.start, 1, axis.start >= 0 && axis.start < size ? 1 : 0};
      axes.push_back(axis);
    }
  }
  keep_whole_until(static_cast<int64_t>(shape.size()));
  return axes;
}

}  // namespace

Sweep frame_sweep_of(OpView op) {
  const auto conv = op->as<Convolution>();
  const int32_t taps = op.input(Weights).shape.at(op->tosa_form ? 1 : 0);
  return forward_sweep({op.input(Data).shape.at(1), 0, taps, conv.frames.stride, conv.frames.dilation}, conv.padding,
                       conv.frames.before, conv.frames.after);
}

std::vector<Sample> samples_of(OpView op, size_t axis) {
  const Resampling::Along along = op->as<Resampling>().axes.at(axis - 1);
  const int64_t last = op.input().shape.at(axis) - 1;
  std::vector<Sample> samples;
  for (int64_t output = 0; output < op.output().shape.at(axis); ++output) {
    // The offset is at least minus one pixel, so this is never negative.
    const int64_t place = output * along.denominator + along.offset + along.numerator;
    const int64_t next = place / along.numerator;
    samples.push_back({std::clamp<int64_t>(next - 1, 0, last), std::min(next, last), place % along.numerator});
  }
  return samples;
}

std::array<Sweep, 2> sweeps_of(OpView op) {
  if (op->tosa_form) return tosa_sweeps(op);
  const Shape& input = op.input(Data).shape;
  const bool pool = op->is(Trait::Pools);
  const int rank = op->kind == OpKind::Conv3d ? 5 : 4;
  require(std::ssize(input) == rank && op.output().rank() == rank && (pool || op.input(Weights).rank() == rank),
          rank == 4 ? text("engine", "The input, output and weights must have four axes.")
                    : text("engine", "The input, output or weights have the wrong number of axes."));
  if (pool) {
    const auto attributes = op->as<Pool>();
    return {forward_sweep({input[1], 0, attributes.kernel.height, attributes.stride.height}, attributes.padding, 0, 0),
            forward_sweep({input[2], 0, attributes.kernel.width, attributes.stride.width}, attributes.padding, 0, 0)};
  }
  const auto conv = op->as<Convolution>();
  const Shape& output = op.output().shape;
  const Shape& weights = op.input(Weights).shape;
  const Sweep rows{input[rank - 3], output[rank - 3], weights[1], conv.stride.height, conv.dilation.height};
  const Sweep columns{input[rank - 2], output[rank - 2], weights[2], conv.stride.width, conv.dilation.width};
  if (op->kind == OpKind::TransposeConv)
    return {transposed_sweep(rows, conv.padding), transposed_sweep(columns, conv.padding)};
  return {forward_sweep(rows, conv.padding, conv.border.top, conv.border.bottom),
          forward_sweep(columns, conv.padding, conv.border.left, conv.border.right)};
}

std::vector<SliceAxis> slice_of(OpView op) {
  if (op->kind == OpKind::StridedSlice) return strided_slice_of(op);
  const Shape& shape = op.input().shape;
  const std::vector<int64_t> begin = parameter(op, Begin, shape.size());
  const std::vector<int64_t> sizes = parameter(op, Sizes, shape.size());
  std::vector<SliceAxis> axes;
  for (size_t axis = 0; axis < shape.size(); ++axis) {
    require(begin[axis] >= 0 && sizes[axis] >= -1 && sizes[axis] <= shape[axis] - begin[axis],
            text("engine", "The slice reaches outside its input."));
    axes.push_back({begin[axis], 1, sizes[axis] < 0 ? shape[axis] - begin[axis] : sizes[axis]});
  }
  return axes;
}

std::vector<bool> named_axes(OpView op) {
  std::vector<bool> named(op.input().rank());
  for (const int64_t axis : parameter(op, Axes, op.input(Axes).elements()))
    named[resolve_axis(axis, op.input().rank())] = true;
  return named;
}

size_t axis_of(OpView op) {
  const int64_t axis = op.has_input(Axes) ? parameter(op, Axes, 1)[0] : op->as<Axis>().axis;
  return resolve_axis(axis, op.input(Data).rank() + (op->kind == OpKind::Pack ? 1 : 0));
}

size_t batch_axes_of(OpView op) {
  const Shape& indices = op.input(Indices).shape;
  const int64_t given = op->as<Axis>().batch_dims;
  const int64_t count = given < 0 ? given + std::ssize(indices) : given;
  require(count >= 0 && count <= std::min<int64_t>(std::ssize(indices), static_cast<int64_t>(axis_of(op))) &&
              std::equal(indices.begin(), indices.begin() + count, op.input().shape.begin()),
          text("engine", "The shape of its indices does not fit its data."));
  return static_cast<size_t>(count);
}

std::vector<int64_t> scatter_rows_of(OpView op) {
  const Shape& shape = op.output().shape;
  const std::vector<int64_t> indices = integers_of(op.input(Indices));
  const size_t depth = op.input(Indices).shape.empty() ? 0 : op.input(Indices).shape.back();
  require(!indices.empty() && depth > 0 && depth <= shape.size(),
          text("engine", "The shape of its indices does not fit its data."));
  std::vector<int64_t> rows(indices.size() / depth);
  for (size_t entry = 0; entry < indices.size(); ++entry) {
    require(indices[entry] >= 0 && indices[entry] < shape[entry % depth],
            text("engine", "An index lies outside the output."));
    rows[entry / depth] = rows[entry / depth] * shape[entry % depth] + indices[entry];
  }
  const int64_t length = element_count(Shape(shape.begin() + static_cast<ptrdiff_t>(depth), shape.end()));
  require(std::ssize(rows) * length == op.input(Data).elements(),
          text("engine", "The shape of its indices does not fit its data."));
  return rows;
}

std::vector<std::array<int64_t, 2>> pad_amounts(OpView op) {
  const std::vector<int64_t> values = parameter(op, Amounts, 2 * op.input().shape.size());
  require(std::ranges::all_of(values, [](int64_t amount) { return amount >= 0 && amount < longest_span; }),
          text("engine", "An amount of padding is negative or absurdly large."));
  std::vector<std::array<int64_t, 2>> amounts;
  for (size_t index = 0; index < values.size(); index += 2) amounts.push_back({values[index], values[index + 1]});
  return amounts;
}

std::vector<size_t> permutation_of(OpView op) {
  std::vector<size_t> order;
  for (const int64_t value : parameter(op, Axes, op.input().rank())) {
    const size_t axis = resolve_axis(value, op.input().rank());
    require(std::ranges::find(order, axis) == order.end(), text("engine", "The permutation names an axis twice."));
    order.push_back(axis);
  }
  return order;
}

std::vector<int64_t> nearest_sources(OpView op, size_t axis) {
  if (op->kind == OpKind::Resample) {
    const int32_t numerator = op->as<Resampling>().axes.at(axis - 1).numerator;
    std::vector<int64_t> nearest;
    for (const Sample& sample : samples_of(op, axis))
      nearest.push_back(2 * sample.fraction >= numerator ? sample.second : sample.first);
    return nearest;
  }
  const auto resize = op->as<Resize>();
  const int32_t in = op.input().shape.at(axis);
  const int32_t out = op.output().shape.at(axis);
  const int32_t ends = resize.align_corners && out > 1 ? 1 : 0;
  // In float32, as TFLite has it: exact fractions pick other pixels for some sizes.
  const float step = static_cast<float>(in - ends) / static_cast<float>(out - ends);
  std::vector<int64_t> sources(out);
  for (int32_t position = 0; position < out; ++position) {
    const float place = (static_cast<float>(position) + (resize.half_pixel_centres ? 0.5F : 0.0F)) * step;
    sources[position] =
        std::min<int64_t>(in - 1, static_cast<int64_t>(resize.align_corners ? std::round(place) : std::floor(place)));
  }
  return sources;
}

std::optional<int32_t> bilinear_factor(OpView op, size_t axis) {
  const int32_t ends = op->as<Resize>().align_corners && op.output().shape.at(axis) > 1 ? 1 : 0;
  const int32_t steps = op.input().shape.at(axis) - ends;
  const int32_t outputs = op.output().shape.at(axis) - ends;
  if (steps <= 0 || outputs % steps != 0 || !std::has_single_bit(static_cast<uint32_t>(outputs / steps)))
    return std::nullopt;
  return outputs / steps;
}

}  // namespace telltale
