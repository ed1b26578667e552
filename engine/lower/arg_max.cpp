#include <algorithm>
#include <numeric>

#include "engine/ir/geometry.hpp"
#include "engine/lower/reduction.hpp"

namespace telltale::lower {
namespace {

using npu::Kernel;

/// Packs each code above its reversed index, so that the largest word holds the first largest code, and unpacks the
/// index with a table.
View packed_arg_max(Builder& builder, const View& from) {
  const auto count = static_cast<int32_t>(from.depth());
  const std::shared_ptr<npu::Parameters> pack = uniform_parameters(npu::Filter::uniform({count, 1, 1, 1}, 128));
  for (int32_t index = 0; index < count; ++index) pack->channels[index].bias = count - 1 - index;
  const View packed = builder.temporary(from.sizes(), DataType::Int16);
  weigh_channels(builder, Kernel::Depthwise, pack, from, packed);

  std::vector<uint8_t> table;
  for (int entry = 0; entry < 512; ++entry) {
    append(table, static_cast<int16_t>(count - 1));
    append(table, int16_t{-128});
  }
  View narrow = builder.temporary(shrunk(from.sizes(), from.rank() - 1), DataType::Int16);
  maximum_along(builder, packed, from.rank() - 1, {narrow, {.function = npu::Function::Table}, std::move(table)});
  return narrow;
}

/// Writes all four halves of each int64 at once, by weights of 1, 0, 0 and 0.
void widen_to_int64(Builder& builder, const View& indices, const View& to) {
  View halves = to.raw().as(DataType::Int16);
  halves.axes.back() = {4, 2};
  weigh_channels(builder, Kernel::Convolution, uniform_parameters(npu::Filter::of({4, 1, 1, 1}, {1, 0, 0, 0})), indices,
                 halves);
}

/// The smallest code becomes the largest.
View mirrored(Builder& builder, const View& from) {
  View flipped = builder.temporary(from.sizes(), from.type);
  binary(builder, Kernel::Subtract, builder.scalar(lowest_of(from.type) + highest_of(from.type), from.type), from.raw(),
         flipped);
  return flipped;
}

/// Marks the largest codes with 1, weighs the marks by their distance from the end, and takes the heaviest.
void marked_arg_max(Builder& builder, const View& from, size_t axis, const View& indices) {
  const int64_t count = from.size(axis);
  const View largest = builder.temporary(indices.sizes(), from.type);
  maximum_along(builder, from, axis, largest);
  const View marks = builder.temporary(from.sizes(), DataType::Int16);
  binary(builder, Kernel::Subtract, from, largest, {marks.with_zero_point(1), {.lowest = 0, .highest = 1}});

  std::vector<int64_t> distances(count);
  std::iota(distances.rbegin(), distances.rend(), 1);
  Sizes along_axis(from.rank(), 1);
  along_axis[axis] = count;
  const View weighed = builder.temporary_like(marks);
  binary(builder, Kernel::Multiply, marks, builder.constant(distances, along_axis, DataType::Int16), weighed);
  const View heaviest = builder.temporary(indices.sizes(), DataType::Int16);
  maximum_along(builder, weighed, axis, heaviest);
  binary(builder, Kernel::Subtract, builder.scalar(count, DataType::Int16), heaviest, indices);
}

}  // namespace

void lower_arg_max(const Context& context) {
  const std::vector<bool> searched = named_axes(context.op);
  const size_t axis = std::ranges::find(searched, true) - searched.begin();
  with_kept_axes(context, [&](const View& input, const Destination& to) {
    const View from = context.op->kind == OpKind::ArgMin ? mirrored(context.builder, input) : input;
    if (context.builder.can().pool_arg_max && is_8_bit(from.type)) {
      return pool_along(context.builder,
                        {.kernel = Kernel::ArgMaxX, .scale = npu::Scale{1, 16}, .rounding = npu::Rounding::Floor}, from,
                        axis, to);
    }
    const View low_words = to.view.raw().as(DataType::Int32);
    if (is_8_bit(from.type) && axis + 1 == from.rank() && from.depth() <= 127) {
      const View indices = packed_arg_max(context.builder, from.raw());
      if (to.view.type == DataType::Int64) return widen_to_int64(context.builder, indices, to.view);
      convert(context.builder, indices, low_words);
    } else if (to.view.type == DataType::Int32) {
      marked_arg_max(context.builder, from.raw(), axis, low_words);
    } else {
      marked_arg_max(context.builder, from.raw().with_axis(from.rank()), axis, low_words.with_axis(from.rank()));
    }
    if (to.view.type == DataType::Int32) return;
    View high_words = low_words;
    high_words.offset += 4;
    fill(context.builder, low_words, high_words, 0);
  });
}

}  // namespace telltale::lower
