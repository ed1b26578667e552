#include "engine/lower/primitives.hpp"

#include <algorithm>
#include <utility>

#include "engine/base/error.hpp"
#include "engine/lower/arrangement.hpp"
#include "engine/lower/rearrangement.hpp"

namespace telltale::lower {
namespace {

using npu::Kernel;

bool repeats(const Dimension& axis) { return axis.size > 1 && axis.stride == 0; }

/// The elements that are really there, without the repetitions.
View unrepeated(View view) {
  for (Dimension& axis : view.axes) axis.size = repeats(axis) ? 1 : axis.size;
  return view;
}

/// Elements that are too wide for a pool move as several narrower ones.
View as_parts(const View& view, DataType type) {
  View parts = view.as(type);
  parts.axes.push_back({bytes_of(view.type) / bytes_of(type), bytes_of(type)});
  return parts;
}

View as_halves(const View& view) { return as_parts(view, DataType::Int16); }

/// As a 1x1 average would, where that cannot turn int16 into int32.
void widen_by_adding(Builder& builder, const View& from, const Destination& to, Scaling scaling) {
  const View zero = builder.scalar(0, from.type);
  if (scaling.scale.multiplier == 1) return binary(builder, Kernel::Add, from, zero, to, scaling);
  binary(builder, Kernel::Multiply, wide(builder, Kernel::Add, from, zero), builder.scalar(scaling.scale.multiplier),
         to, {{1, scaling.scale.shift}, scaling.rounding});
}

void pool_each(Builder& builder, npu::Arithmetic arithmetic, View from, Destination to) {
  // Only the output is known to work with a negative stride.
  for (size_t axis = 0; axis < from.rank(); ++axis) {
    if (from.axes[axis].stride >= 0) continue;
    from = from.reversed(axis);
    to.view = to.view.reversed(axis);
  }
  if (!pool_can_convert(builder, from.type, to.view.type))
    return widen_by_adding(builder, from, to, {arithmetic.scale.value_or(npu::Scale{}), arithmetic.rounding});
  if (builder.can().rearrange_output && rearrange(builder, arithmetic, from, to)) return;
  for_each_block({from, to.view}, [&](const Views& piece) {
    builder.add({.arithmetic = arithmetic, .ifm = piece[0].map()}, to.at(piece[1]));
  });
}

void copy_same_shape(Builder& builder, const View& from, const View& to) {
  if (from.is_at(to)) return;
  const DataType widest = builder.can().load_accumulators ? DataType::Int32 : DataType::Int16;
  if (bits_of(from.type) > bits_of(widest))
    return copy_same_shape(builder, as_parts(from, widest), as_parts(to, widest));
  const View distinct = unrepeated(from);
  View written = to;
  for (size_t axis = 0; axis < to.rank(); ++axis) written.axes[axis].size = distinct.size(axis);
  // A 1x1 maximum is the cheapest operation that the output stage has.
  pool_each(builder, {.kernel = Kernel::MaxPool}, distinct.raw(), written.raw().as(from.type));
  for (size_t axis = to.rank(); axis-- > 0;) {
    written.axes[axis].size = to.size(axis);
    repeat(builder, written, axis, distinct.size(axis));
  }
}

void add_elementwise(Builder& builder, npu::Arithmetic arithmetic, const Views& piece, const Destination& to) {
  Step step{.ifm = piece[0].map()};
  if (piece.size() == 3) {
    arithmetic.second.broadcast_height = repeats(piece[2].axes[0]);
    arithmetic.second.broadcast_width = repeats(piece[2].axes[1]);
    arithmetic.second.broadcast_depth = repeats(piece[2].axes[2]);
    step.ifm2 = unrepeated(piece[2]).map();
  }
  step.arithmetic = arithmetic;
  builder.add(std::move(step), to.at(piece[1]));
}

npu::Arithmetic elementwise(Kernel kernel, Scaling scaling) {
  const bool scales = kernel == Kernel::Multiply || kernel == Kernel::Add || kernel == Kernel::Subtract ||
                      kernel == Kernel::Absolute || kernel == Kernel::LeakyRelu;
  return {.kernel = kernel,
          .scale = scales || scaling.scale != npu::Scale{} ? std::optional(scaling.scale) : std::nullopt,
          .rounding = scaling.rounding,
          .input_scales = scaling.inputs};
}

bool commutes(Kernel kernel) {
  using enum Kernel;
  constexpr std::array kernels{Add, Multiply, Minimum, Maximum, Equal, NotEqual, And, Or, Xor};
  return std::ranges::find(kernels, kernel) != kernels.end();
}

}  // namespace

void copy(Builder& builder, const View& from, const View& to) {
  ensure(from.elements() == to.elements() && bytes_of(from.type) == bytes_of(to.type), "a copy keeps its size");
  if (const std::optional<View> source = from.reshaped(to.sizes())) return copy_same_shape(builder, *source, to);
  if (const std::optional<View> target = to.reshaped(from.sizes())) return copy_same_shape(builder, from, *target);
  const View dense = builder.temporary_like(from);
  copy_same_shape(builder, from, dense);
  copy(builder, dense, to);
}

void convert(Builder& builder, const View& from, const Destination& to, Scaling scaling) {
  if (!builder.can().offset_int16_inputs && from.type == DataType::Int16 && from.zero_point != 0) {
    return convert(builder, wide(builder, Kernel::Subtract, from.raw(), builder.scalar(from.zero_point, from.type)), to,
                   scaling);
  }
  const bool only_output_stage = scaling.scale == npu::Scale{} && from.type == to.view.type &&
                                 from.zero_point == to.view.zero_point && to.stage.function != npu::Function::Tanh &&
                                 to.stage.function != npu::Function::Sigmoid;
  if (only_output_stage)
    return pool_each(builder, {.kernel = Kernel::MaxPool}, from.with_rank(to.view.rank()).raw(), to.raw());
  pool_each(builder, {.kernel = Kernel::AveragePool, .scale = scaling.scale, .rounding = scaling.rounding},
            from.with_rank(to.view.rank()), to);
}

void fill(Builder& builder, const View& written, const View& to, int64_t code) {
  View source = written;
  for (size_t axis = 0; axis < to.rank(); ++axis) source = source.slice(axis, 0, to.size(axis));
  const auto constant = [](const View& view, int64_t value) {
    return Destination(view.raw(), {.lowest = static_cast<int32_t>(value), .highest = static_cast<int32_t>(value)});
  };
  if (bits_of(to.type) <= 16) return convert(builder, source.raw(), constant(to, code));
  if (code == 0) return convert(builder, as_halves(source).raw(), constant(as_halves(to), 0));
  for (int64_t half = 0; half < bytes_of(to.type) / 2; ++half) {
    const auto part = [&](const View& view) { return as_halves(view).slice(view.rank(), half, 1); };
    convert(builder, part(source).raw(), constant(part(to), static_cast<int16_t>(code >> (16 * half))));
  }
}

void repeat(Builder& builder, const View& view, size_t axis, int64_t count) {
  for (int64_t done = count; done < view.size(axis); done *= 2) {
    const int64_t more = std::min(done, view.size(axis) - done);
    copy(builder, view.slice(axis, 0, more), view.slice(axis, done, more));
  }
}

View as_feature_map(Builder& builder, const View& view, const Sizes& sizes) {
  const std::optional<View> reshaped = view.reshaped(sizes);
  if (reshaped && reshaped->is_feature_map()) return *reshaped;
  View dense = builder.temporary(sizes, view.type, view.zero_point);
  copy(builder, view, dense);
  return dense;
}

void write_as(Builder& builder, const Destination& to, const Sizes& sizes,
              const std::function<void(const Destination&)>& write) {
  const std::optional<View> reshaped = to.view.reshaped(sizes);
  if (reshaped && reshaped->is_feature_map()) return write(to.at(*reshaped));
  const View dense = builder.temporary(sizes, to.view.type, to.view.zero_point);
  write(to.at(dense));
  copy(builder, dense, to.view);
}

void unary(Builder& builder, Kernel kernel, const View& from, const Destination& to, Scaling scaling) {
  for_each_block({from.with_rank(to.view.rank()), to.view},
                 [&](const Views& piece) { add_elementwise(builder, elementwise(kernel, scaling), piece, to); });
}

void binary(Builder& builder, Kernel kernel, const View& first, const View& second, const Destination& to,
            Scaling scaling, npu::OperandScaling operands) {
  npu::Arithmetic arithmetic = elementwise(kernel, scaling);
  arithmetic.operands = operands;
  // Only the second input can be broadcast or be a scalar.
  arithmetic.second.swapped = !second.scalar && (first.scalar || first.elements() < second.elements());
  const View& other = arithmetic.second.swapped ? first : second;
  const Sizes sizes = to.view.sizes();
  View whole = (arithmetic.second.swapped ? second : first).broadcast_to(sizes);
  if (std::ranges::any_of(whole.axes, repeats)) whole = as_feature_map(builder, whole);

  if (!builder.can().swap_operands && commutes(kernel) && std::exchange(arithmetic.second.swapped, false)) {
    std::swap(arithmetic.input_scales[0], arithmetic.input_scales[1]);
  }
  if (!other.scalar) {
    return for_each_block({whole, to.view, other.broadcast_to(sizes)},
                          [&](const Views& piece) { add_elementwise(builder, arithmetic, piece, to); });
  }
  arithmetic.second.scalar = other.scalar;
  for_each_block({whole, to.view}, [&](const Views& piece) {
    builder.add(
        {.arithmetic = arithmetic, .ifm = piece[0].map(), .ifm2 = {.type = other.type, .zero_point = other.zero_point}},
        to.at(piece[1]));
  });
}

View wide(Builder& builder, Kernel kernel, const View& first, const View& second, Scaling scaling) {
  const size_t rank = std::max(first.rank(), second.rank());
  Sizes sizes = first.with_rank(rank).sizes();
  const Sizes others = second.with_rank(rank).sizes();
  for (size_t axis = 0; axis < rank; ++axis) sizes[axis] = std::max(sizes[axis], others[axis]);
  View result = builder.temporary(sizes, DataType::Int32);
  binary(builder, kernel, first, second, result, scaling);
  return result;
}

void rescale_wide(Builder& builder, const View& from, const Destination& to, npu::Scale scale) {
  binary(builder, Kernel::Multiply, from, builder.scalar(scale.multiplier), to, {{1, scale.shift}});
}

void weigh_channels(Builder& builder, Kernel kernel, const std::shared_ptr<const npu::Parameters>& parameters,
                    const View& from, const Destination& to, npu::Rounding rounding) {
  for_each_plane({from, to.view}, 1, [&](const Views& piece) {
    builder.add(
        {.arithmetic = {.kernel = kernel, .rounding = rounding}, .ifm = piece[0].map(), .parameters = parameters},
        to.at(piece[1]));
  });
}

void multiply_channels(Builder& builder, const std::vector<npu::ChannelScale>& channels, const View& from,
                       const Destination& to, npu::Rounding rounding) {
  const size_t axis = from.rank() - 1;
  for (int64_t first = 0, end = 0; first < from.depth(); first = end) {
    const int shift = channels[first].scale.shift;
    std::vector<int64_t> multipliers;
    for (; end < from.depth() && channels[end].scale.shift == shift; ++end)
      multipliers.push_back(channels[end].scale.multiplier);
    binary(builder, Kernel::Multiply, from.slice(axis, first, end - first),
           builder.constant(multipliers, {end - first}, DataType::Int32),
           to.at(to.view.slice(axis, first, end - first)), {{1, shift}, rounding});
  }
}

void rescale_channels(Builder& builder, std::vector<npu::ChannelScale> channels, const View& from,
                      const Destination& to, npu::Rounding rounding) {
  if (!builder.can().load_accumulators) return multiply_channels(builder, channels, from, to, rounding);
  const npu::Filter none{.sizes = {static_cast<int32_t>(channels.size()), 0, 0, 0}};
  weigh_channels(builder, Kernel::Accumulators,
                 std::make_shared<const npu::Parameters>(npu::Parameters{none, std::move(channels)}), from, to,
                 rounding);
}

void sum_channels(Builder& builder, const View& from, const Destination& to, Scaling scaling) {
  // Arm's compiler never gives the U85's reduce-sum a zero point, which is likely to be a fault of the hardware.
  if (!builder.can().offset_reduce_sums && from.zero_point != 0) {
    const npu::Filter ones = npu::Filter::uniform({1, 1, 1, static_cast<int32_t>(from.depth())}, 1);
    return weigh_channels(builder, Kernel::Convolution, uniform_parameters(ones, scaling.scale), from, to,
                          scaling.rounding);
  }
  for_each_plane({from, to.view}, 1, [&](const Views& piece) {
    builder.add({.arithmetic = {.kernel = Kernel::ReduceSum, .scale = scaling.scale, .rounding = scaling.rounding},
                 .ifm = piece[0].map()},
                to.at(piece[1]));
  });
}

std::shared_ptr<npu::Parameters> uniform_parameters(npu::Filter filter, npu::Scale scale) {
  const std::vector<npu::ChannelScale> channels(filter.sizes[npu::Filter::Output], {0, scale});
  return std::make_shared<npu::Parameters>(npu::Parameters{std::move(filter), channels});
}

}  // namespace telltale::lower
