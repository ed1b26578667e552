#include <algorithm>
#include <numeric>

#include "engine/ir/geometry.hpp"
#include "engine/lower/reduction.hpp"

namespace telltale::lower {
namespace {

using npu::Kernel;

/// A weight is below 256, so a code is packed with 128 and the word then doubled. That leaves seven bits for its index.
constexpr int16_t most_packed = 128;

/// Packs each code above its reversed index, so that the largest word holds the first largest code. A convolution
/// turns that word's low byte into the index, and writes the zeros of an int64 with it.
void packed_arg_max(Builder& builder, const View& from, View indices) {
  const auto count = static_cast<int32_t>(from.depth());
  const auto pack = uniform_parameters(npu::Filter::uniform({count, 1, 1, 1}, most_packed), {2, 0});
  for (int32_t index = 0; index < count; ++index) pack->channels[index].bias = count - 1 - index;
  const View packed = builder.temporary(from.sizes(), DataType::Int16);
  weigh_channels(builder, Kernel::Depthwise, pack, from.with_zero_point(full_range(from.type).lowest + 128), packed);
  const View largest = builder.temporary(indices.sizes(), DataType::Int16);
  maximum_along(builder, packed, from.rank() - 1, largest);

  std::vector<int16_t> weights{-1};
  if (indices.type == DataType::Int64) {
    indices = indices.as(DataType::Int16);
    indices.axes.back() = {4, 2};
    weights.resize(4);
  }
  const auto unpack =
      uniform_parameters(npu::Filter::of({static_cast<int32_t>(weights.size()), 1, 1, 1}, weights), {1, 1});
  unpack->channels.front().bias = int64_t{2} * (count - 1);
  weigh_channels(builder, Kernel::Convolution, unpack, largest.as(DataType::UInt8), indices);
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
    if (is_8_bit(from.type) && axis + 1 == from.rank() && from.depth() <= most_packed)
      return packed_arg_max(context.builder, from, to.view.raw());
    const View low_words = to.view.raw().as(DataType::Int32);
    if (to.view.type == DataType::Int32) {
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
