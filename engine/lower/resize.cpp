#include <algorithm>
#include <bit>

#include "engine/base/error.hpp"
#include "engine/base/numeric.hpp"
#include "engine/constraints/limits.hpp"
#include "engine/constraints/resize_steps.hpp"
#include "engine/lower/frugal.hpp"
#include "engine/lower/parameters.hpp"
#include "engine/lower/recipes.hpp"
#include "engine/lower/windows.hpp"

namespace telltale::lower {
namespace {

/// The NPU can double its input as it reads. This enlarges by a power of two, averaging `taps` x `taps` at the end.
void enlarge(Builder& builder, View from, int64_t factor, int32_t taps, const View& to) {
  for (; factor > 1; factor /= 2) {
    const bool last = factor == 2;
    const View doubled =
        last ? to : builder.temporary({from.size(0), 2 * from.size(1), 2 * from.size(2), from.size(3)}, from.type);
    const int32_t side = last ? taps : 1;
    const auto overhang = [&](size_t axis) {
      return static_cast<int32_t>(doubled.size(axis) - 1 + side - 2 * from.size(axis));
    };
    const npu::Arithmetic average{
        .kernel = npu::Kernel::AveragePool,
        .window = {.taps = {side, side}, .padding = {0, 0, overhang(1), overhang(2)}, .upscale = npu::Upscale::Nearest},
        .scale = division_by(int64_t{side} * side, builder.can()),
        .rounding = npu::Rounding::Natural};
    for (int64_t batch = 0; batch < from.size(0); ++batch) {
      builder.add({.arithmetic = average, .ifm = from.slice(0, batch, 1).without_axis(0).map()},
                  doubled.slice(0, batch, 1).without_axis(0));
    }
    from = doubled;
  }
}

bool fits_one_operation(const View& to) { return std::max({to.size(1), to.size(2), to.size(3)}) <= limits::axis; }

bool repeats_each(const std::vector<int64_t>& sources, int64_t inputs, int64_t factor) {
  for (size_t position = 0; position < sources.size(); ++position) {
    if (sources[position] != static_cast<int64_t>(position) / factor) return false;
  }
  return static_cast<int64_t>(sources.size()) == inputs * factor;
}

void resize_nearest(const Context& context, const View& from, const View& to) {
  Builder& builder = context.builder;
  const std::vector<int64_t> rows = nearest_sources(context.op, 1);
  const std::vector<int64_t> columns = nearest_sources(context.op, 2);
  const int64_t factor = to.size(1) / from.size(1);
  if (builder.can().upscale_input && factor > 1 && std::has_single_bit(static_cast<uint64_t>(factor)) &&
      bits_of(from.type) <= 16 && fits_one_operation(to) && repeats_each(rows, from.size(1), factor) &&
      repeats_each(columns, from.size(2), factor)) {
    return enlarge(builder, from, factor, 1, to);
  }
  if (repeats_each(rows, from.size(1), 1)) return gather_along(builder, from, 2, columns, to);
  if (repeats_each(columns, from.size(2), 1)) return gather_along(builder, from, 1, rows, to);
  const View widened = builder.temporary({from.size(0), from.size(1), to.size(2), from.size(3)}, from.type);
  gather_along(builder, from, 2, columns, widened);
  gather_along(builder, widened, 1, rows, to);
}

/// Every `factor`th output along an axis mixes two neighbours in the same proportion.
struct Phase {
  Piece piece;
  std::array<int16_t, 2> weights;
};

struct Interpolation {
  std::vector<Phase> phases;
  /// The sum of a phase's weights.
  int64_t total = 1;
  /// How many copies of the edge pixel the phases need before and after the input.
  std::array<int64_t, 2> edges{};
};

Interpolation interpolation_of(OpView op, size_t axis) {
  const int32_t inputs = op.input().shape[axis];
  const int32_t factor = inputs == 1 ? 1 : *bilinear_factor(op, axis);
  const int32_t outputs = inputs == 1 ? 1 : op.output().shape[axis];
  const bool centred = op->as<Resize>().half_pixel_centres && factor > 1;
  const int32_t total = centred ? 2 * factor : factor;
  Interpolation result{.total = total, .edges = {centred ? 1 : 0, outputs > (inputs - 1) * factor + 1 ? 1 : 0}};
  for (int32_t phase = 0; phase < factor; ++phase) {
    // In steps of 1 / total from the first pixel, edge copies included.
    const int32_t position = centred ? 2 * phase + 1 + factor : phase;
    const auto fraction = static_cast<int16_t>(position % total);
    result.phases.push_back({{.output_start = phase,
                              .output_step = factor,
                              .outputs = divide_up(outputs - phase, factor),
                              .first_input = position / total,
                              .taps = fraction == 0 ? 1 : 2},
                             {static_cast<int16_t>(total - fraction), fraction}});
  }
  return result;
}

View with_repeated_edges(Builder& builder, const View& from, const std::array<Interpolation, 2>& axes) {
  Sizes sizes = from.sizes();
  for (const size_t axis : {1, 2}) sizes[axis] += axes[axis - 1].edges[0] + axes[axis - 1].edges[1];
  if (sizes == from.sizes()) return from;
  View padded = builder.temporary(sizes, from.type);
  const View rows = padded.slice(1, axes[0].edges[0], from.size(1));
  copy(builder, from, rows.slice(2, axes[1].edges[0], from.size(2)));
  for (const size_t axis : {2, 1}) {
    const View& view = axis == 2 ? rows : padded;
    const int64_t last = view.size(axis) - 1;
    if (axes[axis - 1].edges[0] != 0) copy(builder, view.slice(axis, 1, 1), view.slice(axis, 0, 1));
    if (axes[axis - 1].edges[1] != 0) copy(builder, view.slice(axis, last - 1, 1), view.slice(axis, last, 1));
  }
  return padded;
}

void resize_bilinear(const Context& context, const View& from, const View& to) {
  Builder& builder = context.builder;
  if (from.size(1) == 1 && from.size(2) == 1) return copy(builder, from.broadcast_to(to.sizes()), to);
  const std::array axes{interpolation_of(context.op, 1), interpolation_of(context.op, 2)};
  const auto factor = static_cast<int32_t>(axes[0].phases.size());
  if (builder.can().upscale_input && factor > 1 && axes[1].phases.size() == axes[0].phases.size() &&
      !context.op->as<Resize>().half_pixel_centres && fits_one_operation(to)) {
    return enlarge(builder, from, factor, factor, to);
  }
  const View source = with_repeated_edges(builder, from, axes);
  for (const Phase& row : axes[0].phases) {
    for (const Phase& column : axes[1].phases) {
      const npu::Filter filter =
          make_filter({static_cast<int32_t>(from.depth()), row.piece.taps, column.piece.taps, 1},
                      [&](int32_t, int32_t y, int32_t x, int32_t) { return row.weights[y] * column.weights[x]; });
      const Windowed mix{{.kernel = npu::Kernel::Depthwise, .rounding = npu::Rounding::Natural},
                         uniform_parameters(filter, division_by(axes[0].total * axes[1].total, builder.can()))};
      add_windows(builder, mix, std::array{Pieces{row.piece}, Pieces{column.piece}}, source, to);
    }
  }
  for (const size_t axis : {1, 2}) {
    if (from.size(axis) == 1) repeat(builder, to, axis, 1);
  }
}

/// With the U85's own RESIZE. False if that has no exact form for it.
bool resize_natively(const Context& context, View from, const View& to) {
  const bool nearest = context.op->kind == OpKind::ResizeNearest;
  const auto axes = nearest ? limits::nearest_steps(context.op) : limits::bilinear_steps(context.op);
  if (!axes || bits_of(from.type) > 16 || from.sizes() == to.sizes()) return false;
  npu::Arithmetic arithmetic{.kernel = nearest ? npu::Kernel::ResizeNearest : npu::Kernel::ResizeBilinear,
                             .rounding = npu::Rounding::Symmetric};
  // The hardware's sum lies 16 bits up, and a bilinear one is too large by both numerators.
  int shift = 16;
  View computed = to;
  for (const size_t axis : {1, 2}) {
    const limits::Steps& steps = (*axes)[axis - 1];
    from = from.slice(axis, steps.skipped, from.size(axis) - steps.skipped);
    computed = computed.slice(axis, 0, steps.outputs);
    arithmetic.resize[axis - 1] = {static_cast<int32_t>(from.size(axis)), steps.numerator, steps.denominator,
                                   steps.offset};
    if (!nearest) shift += std::countr_zero(static_cast<uint32_t>(steps.numerator));
  }
  arithmetic.scale = {1, shift};
  for (int64_t batch = 0; batch < from.size(0); ++batch) {
    for (int64_t first = 0; first < from.depth(); first += limits::axis) {
      const auto part = [&](const View& view) {
        return view.slice(0, batch, 1).without_axis(0).slice(2, first, std::min(limits::axis, from.depth() - first));
      };
      context.builder.add({.arithmetic = arithmetic, .ifm = part(from).map()}, part(computed));
    }
  }
  repeat(context.builder, to.slice(1, 0, computed.size(1)), 2, computed.size(2));
  repeat(context.builder, to, 1, computed.size(1));
  return true;
}

/// Mixes each output's two neighbours along one axis of int32 values, without dividing.
View mix_along(const Context& context, const View& from, size_t axis) {
  Builder& builder = context.builder;
  const int64_t whole = context.op->as<Resampling>().axes[axis - 1].numerator;
  Sizes sizes = from.sizes();
  Sizes along(sizes.size(), 1);
  sizes[axis] = along[axis] = context.op.output().shape[axis];
  std::array<View, 2> terms;
  for (size_t side = 0; side < 2; ++side) {
    std::vector<int64_t> sources;
    std::vector<int64_t> weights;
    for (const Sample& sample : samples_of(context.op, axis)) {
      sources.push_back(side == 0 ? sample.first : sample.second);
      weights.push_back(side == 0 ? whole - sample.fraction : sample.fraction);
    }
    const View neighbours = builder.temporary(sizes, DataType::Int32);
    gather_along(builder, from, axis, sources, neighbours);
    terms[side] = wide(builder, npu::Kernel::Multiply, neighbours, builder.constant(weights, along, DataType::Int32));
  }
  return wide(builder, npu::Kernel::Add, terms[0], terms[1]);
}

/// The U85's RESIZE, whose result is shifted right by `shift`.
void resample_natively(const Context& context, const Destination& to, int shift) {
  const auto resampling = context.op->as<Resampling>();
  const View from = context.input();
  npu::Arithmetic arithmetic{.kernel = resampling.bilinear ? npu::Kernel::ResizeBilinear : npu::Kernel::ResizeNearest,
                             .scale = npu::Scale{1, 16 + shift},
                             .rounding = npu::Rounding::Natural};
  for (size_t axis = 0; axis < 2; ++axis) {
    const Resampling::Along& along = resampling.axes[axis];
    arithmetic.resize[axis] = {static_cast<int32_t>(from.size(axis + 1)), along.numerator, along.denominator,
                               along.offset};
  }
  for (int64_t batch = 0; batch < from.size(0); ++batch) {
    context.builder.add({.arithmetic = arithmetic, .ifm = from.slice(0, batch, 1).without_axis(0).map()},
                        to.at(to.view.slice(0, batch, 1).without_axis(0)));
  }
}

}  // namespace

void lower_resampling(const Context& context) {
  Builder& builder = context.builder;
  const auto resampling = context.op->as<Resampling>();
  const View from = context.input();
  const Destination to = context.output();
  const bool native = builder.can().resize && fits_one_operation(from) && fits_one_operation(to.view) &&
                      std::ranges::all_of(resampling.axes, [](const Resampling::Along& along) {
                        return along.offset < along.numerator && along.denominator < 16 * along.numerator;
                      });
  if (native) {
    const Scaling scaling = scaling_of(context.op->tosa_form->scale());
    const int shift = scaling.scale.shift - std::countr_zero(scaling.scale.multiplier);
    if (std::has_single_bit(scaling.scale.multiplier) && scaling.rounding == npu::Rounding::Natural && shift >= 0 &&
        shift < 32)
      return resample_natively(context, to, shift);
    return then_rescale(
        context, [&](const View& result) { resample_natively(context, result, 0); },
        is_8_bit(from.type) ? DataType::Int32 : DataType::Int64);
  }
  if (!resampling.bilinear) return resize_nearest(context, from, to.view);
  if (!is_8_bit(from.type))
    throw Error(
        text("engine", "An int16 bilinear resize must shrink by less than 16, and start within the first pixel."));
  const View words = builder.temporary(from.sizes(), DataType::Int32);
  convert(builder, from, words);
  rescale_values(builder, mix_along(context, mix_along(context, words, 2), 1), *context.op->tosa_form, to);
}

void lower_resize(const Context& context) {
  const View from = context.input().raw();
  const View to = context.output().view.raw();
  const bool by_rows = context.builder.is_frugal() && is_small_enlargement(context.op);
  if (context.builder.can().resize && !by_rows && resize_natively(context, from, to)) return;
  if (context.op->kind == OpKind::ResizeNearest) return resize_nearest(context, from, to);
  const auto has_phases = [&](size_t axis) {
    return from.size(axis) == 1 || bilinear_factor(context.op, axis).value_or(INT32_MAX) <= limits::bilinear_factor;
  };
  has_phases(1) && has_phases(2) ? resize_bilinear(context, from, to) : lower_general_bilinear(context);
}

}  // namespace telltale::lower
