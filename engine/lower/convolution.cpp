#include <algorithm>

#include "engine/base/error.hpp"
#include "engine/base/numeric.hpp"
#include "engine/constraints/limits.hpp"
#include "engine/lower/parameters.hpp"
#include "engine/lower/recipes.hpp"
#include "engine/lower/windows.hpp"

namespace telltale::lower {
namespace {

using npu::Filter;
using Sweeps = std::array<Sweep, 2>;

Destination output_of(const Context& context) {
  if (context.op.output().type == DataType::Int64 && !context.builder.can().store_int48)
    throw Error(text("engine", "This NPU cannot store int48 values."));
  return context.output();
}

/// Puts zeros between the taps, so that the given dilations do the work of the sweeps' own.
void spread_taps(Filter& filter, Sweeps& sweeps, std::array<int32_t, 2> dilations) {
  const std::array gaps{sweeps[0].dilation / dilations[0], sweeps[1].dilation / dilations[1]};
  if (gaps == std::array{1, 1}) return;
  for (size_t axis = 0; axis < 2; ++axis) {
    sweeps[axis].taps = (sweeps[axis].taps - 1) * gaps[axis] + 1;
    sweeps[axis].dilation = dilations[axis];
  }
  filter = make_filter({filter.sizes[0], sweeps[0].taps, sweeps[1].taps, filter.sizes[3]},
                       [&](int32_t output, int32_t row, int32_t column, int32_t input) {
                         return row % gaps[0] != 0 || column % gaps[1] != 0
                                    ? 0
                                    : filter.at(output, row / gaps[0], column / gaps[1], input);
                       });
}

/// A dilation above 2 costs either zero taps or one operation for each phase. Zeros win while they are few, or when
/// the phases would be tiny.
void reduce_dilation(Filter& filter, Sweeps& sweeps) {
  std::array<int32_t, 2> dilations{};
  int64_t spread_area = 1;
  int64_t phases = 1;
  for (size_t axis = 0; axis < 2; ++axis) {
    Sweep& sweep = sweeps[axis];
    if (sweep.taps == 1) sweep.dilation = 1;
    dilations[axis] = sweep.dilation % 2 == 0 ? 2 : 1;
    spread_area *= (sweep.span() - 1) / dilations[axis] + 1;
    phases *= sweep.dilation > limits::dilation ? sweep.dilation : 1;
  }
  const bool fits = sweeps[0].span() <= limits::convolution_height &&
                    int64_t{sweeps[0].span()} * sweeps[1].span() <= limits::convolution_area &&
                    sweeps[1].pad_before <= limits::padding;
  const int64_t waste = spread_area / (int64_t{sweeps[0].taps} * sweeps[1].taps);
  if (fits && int64_t{sweeps[0].output} * sweeps[1].output * (waste - 1) < 24 * phases)
    spread_taps(filter, sweeps, dilations);
}

/// Reads `stride` neighbouring pixels as one deep pixel, which makes the stride 1.
View fold_columns(Builder& builder, Filter& filter, Sweeps& sweeps, View image) {
  spread_taps(filter, sweeps, {sweeps[0].dilation, 1});
  Sweep& columns = sweeps[1];
  const int32_t stride = columns.stride;
  const int32_t used = std::min(columns.input, (columns.output - 1) * stride + columns.taps - columns.pad_before);
  const int32_t width = round_up(used, stride);
  if (width > columns.input) {
    Sizes sizes = image.sizes();
    sizes[2] = width;
    const View padded = builder.temporary(sizes, image.type, image.zero_point);
    copy(builder, image, padded.slice(2, 0, columns.input));
    fill_border(builder, image, padded, {{0, 0}, {0, 0}, {0, width - columns.input}, {0, 0}}, image.zero_point);
    image = padded;
  }
  const int32_t depth = filter.sizes[Filter::Input];
  const int32_t lead = round_up(columns.pad_before, stride) - columns.pad_before;
  const int32_t taps = divide_up(lead + columns.taps, stride);
  filter = make_filter({filter.sizes[0], filter.sizes[1], taps, stride * depth},
                       [&](int32_t output, int32_t row, int32_t column, int32_t input) {
                         const int32_t tap = column * stride + input / depth - lead;
                         return tap >= 0 && tap < columns.taps ? filter.at(output, row, tap, input % depth) : 0;
                       });
  columns = {.input = width / stride,
             .output = columns.output,
             .taps = taps,
             .pad_before = (columns.pad_before + lead) / stride};
  return as_feature_map(builder, image.slice(2, 0, width),
                        {image.size(0), image.size(1), width / stride, int64_t{stride} * depth});
}

/// The MAC array takes a whole group of input channels of each tap, and taps in groups, whether they exist or not.
int64_t padded_products(const Capabilities& can, int32_t rows, int32_t columns, int64_t depth) {
  return std::max<int64_t>(can.least_taps, round_up(int64_t{rows} * columns, can.tap_group)) *
         round_up(depth, can.part_kernel_channels);
}

int32_t folded_taps(const Sweep& columns) {
  return divide_up(round_up(columns.pad_before, columns.stride) - columns.pad_before + columns.taps, columns.stride);
}

bool gains_from_folding(const Capabilities& can, const Sweeps& sweeps, const View& from) {
  const Sweep& columns = sweeps[1];
  if (columns.stride == 1 || columns.output == 1 || columns.taps == 1) return false;
  if (columns.stride > limits::stride) {
    const int64_t height = sweeps[0].dilation > limits::dilation ? sweeps[0].taps : sweeps[0].span();
    return columns.stride * from.depth() <= limits::axis &&
           (columns.span() / columns.stride + 2) * height <= limits::convolution_area &&
           columns.span() <= limits::padding;
  }
  // A first layer's few channels leave the array mostly idle. Folding fills it, if that takes no copy.
  const int32_t taps = folded_taps(columns);
  return columns.dilation == 1 && columns.input % columns.stride == 0 && from.axes[2].continues(from.axes[3]) &&
         divide_up(columns.pad_before, columns.stride) <= taps / 2 && from.depth() <= can.part_kernel_channels / 2 &&
         padded_products(can, sweeps[0].taps, taps, columns.stride * from.depth()) <
             padded_products(can, sweeps[0].taps, columns.taps, from.depth());
}

/// Few channels leave the MAC array mostly idle. It is fuller if it reads the pixels under a row of the kernel as one
/// deep pixel, which overlaps the next. The columns that reach into the padding then need operations of their own.
bool gains_from_overlapping(const Capabilities& can, const Sweeps& sweeps, const View& from, int64_t products) {
  const Sweep& columns = sweeps[1];
  // The overlap is read several times, and in short runs.
  constexpr double least_gain = 2.5;
  constexpr int32_t most_edge_columns = 2;
  const int32_t edges = divide_up(columns.pad_before, columns.stride) + divide_up(columns.pad_after(), columns.stride);
  return columns.dilation == 1 && sweeps[0].dilation == 1 && sweeps[0].stride <= limits::stride && from.size(0) == 1 &&
         columns.taps > 1 && columns.pad_before < columns.taps && columns.pad_after() < columns.taps &&
         edges <= most_edge_columns && columns.output > 2 * edges && columns.output > 1 &&
         from.axes[2].continues(from.axes[3]) && from.depth() <= can.part_kernel_channels / 2 &&
         least_gain * static_cast<double>(padded_products(can, sweeps[0].taps, 1, columns.taps * from.depth())) <=
             static_cast<double>(products);
}

void convolve_overlapping(const Context& context, const npu::Parameters& whole, const Sweeps& sweeps, const View& from,
                          const Destination& to) {
  const Sweep& columns = sweeps[1];
  const npu::Filter& filter = whole.filter;
  const int32_t depth = filter.sizes[Filter::Input];
  const int32_t last_inside = (columns.input + columns.pad_before - columns.taps) / columns.stride;
  for (int32_t first = 0, count = 0; first < columns.output; first += count) {
    const int32_t start = first * columns.stride - columns.pad_before;
    const int32_t skipped = std::max(0, -start);
    const int32_t taps = std::min(columns.taps, columns.input - start) - skipped;
    count = taps == columns.taps ? std::min(columns.output, last_inside + 1) - first : 1;
    View pixels = from.slice(2, start + skipped, 1);
    pixels.axes[2] = {count, from.axes[2].stride * columns.stride};
    pixels.axes[3] = {int64_t{taps} * depth, bytes_of(from.type)};
    const Filter deep = make_filter({filter.sizes[0], filter.sizes[1], 1, taps * depth},
                                    [&](int32_t output, int32_t row, int32_t /*column*/, int32_t input) {
                                      return filter.at(output, row, skipped + input / depth, input % depth);
                                    });
    add_windows(context.builder,
                {{.kernel = npu::Kernel::Convolution, .rounding = product_rounding(context.op)},
                 std::make_shared<const npu::Parameters>(npu::Parameters{deep, whole.channels})},
                Sweeps{sweeps[0], {.input = count, .output = count}}, pixels, to.at(to.view.slice(2, first, count)));
  }
}

void convolve(const Context& context, npu::Kernel kernel, npu::Parameters parameters, View from,
              const Destination& to) {
  Sweeps sweeps = sweeps_of(context.op);
  const Capabilities& can = context.builder.can();
  const bool folds = kernel == npu::Kernel::Convolution && gains_from_folding(can, sweeps, from);
  const int64_t products =
      folds ? padded_products(can, sweeps[0].taps, folded_taps(sweeps[1]), sweeps[1].stride * from.depth())
            : padded_products(can, sweeps[0].taps, sweeps[1].taps, from.depth());
  // With fewer outputs, reading the input takes longer than the products.
  constexpr int64_t least_outputs = 16;
  if (kernel == npu::Kernel::Convolution && to.view.depth() >= least_outputs &&
      gains_from_overlapping(can, sweeps, from, products))
    return convolve_overlapping(context, parameters, sweeps, from, to);
  if (folds) from = fold_columns(context.builder, parameters.filter, sweeps, from);
  reduce_dilation(parameters.filter, sweeps);
  add_windows(context.builder,
              {{.kernel = kernel, .rounding = product_rounding(context.op)},
               std::make_shared<const npu::Parameters>(std::move(parameters))},
              sweeps, from, to);
}

/// Shallow groups would leave most of the MAC array idle, so several share an operation, with zeros between them.
void convolve_groups(const Context& context, const npu::Parameters& all, const View& from, const Destination& to) {
  constexpr int32_t shared_depth = 16;
  const int32_t inputs = all.filter.sizes[Filter::Input];
  const auto groups = static_cast<int32_t>(from.depth() / inputs);
  const int32_t outputs = all.filter.sizes[Filter::Output] / groups;
  const int32_t together = std::max(1, shared_depth / inputs);
  for (int32_t first = 0; first < groups; first += together) {
    const int32_t count = std::min(together, groups - first);
    const Filter own = all.filter.slice(Filter::Output, first * outputs, count * outputs);
    const auto channels = all.channels.begin() + ptrdiff_t{first} * outputs;
    npu::Parameters parameters{own, {channels, channels + ptrdiff_t{count} * outputs}};
    if (count > 1) {
      parameters.filter =
          make_filter({count * outputs, own.sizes[1], own.sizes[2], count * inputs},
                      [&](int32_t output, int32_t row, int32_t column, int32_t input) {
                        return output / outputs == input / inputs ? own.at(output, row, column, input % inputs) : 0;
                      });
    }
    convolve(context, npu::Kernel::Convolution, std::move(parameters),
             from.slice(3, int64_t{first} * inputs, int64_t{count} * inputs),
             to.at(to.view.slice(3, int64_t{first} * outputs, int64_t{count} * outputs)));
  }
}

}  // namespace

void lower_3d_convolution(const Context& context) {
  Builder& builder = context.builder;
  const Sweep frames = frame_sweep_of(context.op);
  const View from = context.input();
  const Destination to = output_of(context);
  const Shape& shape = context.op.input(Operand::Weights).shape;
  Tensor stacked = context.op.input(Operand::Weights);
  stacked.shape = {shape[0], shape[1] * shape[2], shape[3], shape[4]};
  const npu::Parameters all =
      parameters_of(context.op, filter_of(stacked, {Filter::Output, Filter::Row, Filter::Column, Filter::Input}),
                    builder.accelerator());
  // Each output frame is a 2D convolution of the frames that it reads, side by side in the channels.
  for (int32_t frame = 0; frame < frames.output; ++frame) {
    const int32_t start = frame * frames.stride - frames.pad_before;
    const int32_t first = start < 0 ? divide_up(-start, frames.dilation) : 0;
    const int32_t end =
        start < frames.input ? std::min(frames.taps, divide_up(frames.input - start, frames.dilation)) : 0;
    const int32_t count = std::max(1, end - first);
    const Filter filter = make_filter({shape[0], shape[2], shape[3], count * shape[4]},
                                      [&](int32_t output, int32_t row, int32_t column, int32_t input) {
                                        return end <= first
                                                   ? 0
                                                   : all.filter.at(output, (first + input / shape[4]) * shape[2] + row,
                                                                   column, input % shape[4]);
                                      });
    const View read = from.slice(1, end <= first ? 0 : start + first * frames.dilation, count, frames.dilation)
                          .permuted({0, 2, 3, 1, 4});
    convolve(context, npu::Kernel::Convolution, {filter, all.channels},
             as_feature_map(builder, read, {from.size(0), from.size(2), from.size(3), count * from.depth()}),
             to.at(to.view.slice(1, frame, 1).without_axis(1)));
  }
}

void lower_convolution(const Context& context) {
  if (!has_constant_parameters(context.op)) return lower_live_convolution(context);
  const bool depthwise = context.op->kind == OpKind::DepthwiseConv2d;
  Tensor weights = context.op.input(Operand::Weights);
  if (depthwise && context.op->tosa_form)
    weights.shape = {weights.shape[0], weights.shape[1], weights.shape[2] * weights.shape[3]};
  const Filter filter = depthwise ? filter_of(weights, {Filter::Row, Filter::Column, Filter::Output})
                                  : filter_of(context.op.input(Operand::Weights),
                                              {Filter::Output, Filter::Row, Filter::Column, Filter::Input});
  npu::Parameters parameters = parameters_of(context.op, filter, context.builder.accelerator());
  const View from = context.input();
  const Destination to = output_of(context);
  // TOSA's linear layer has its rows in the batch.
  if (context.op->tosa_form && !depthwise && from.size(0) > 1 &&
      to.view.size(1) * to.view.size(2) * from.size(1) * from.size(2) == 1 &&
      filter.sizes[Filter::Row] * filter.sizes[Filter::Column] == 1 &&
      context.op->as<Convolution>().border == Border{}) {
    return weigh_channels(context.builder, npu::Kernel::Convolution,
                          std::make_shared<const npu::Parameters>(std::move(parameters)), from.swapped(0, 2),
                          to.at(to.view.swapped(0, 2)), product_rounding(context.op));
  }
  // Groups of one input and one output are a depthwise convolution too.
  const bool one_to_one = filter.sizes[Filter::Input] == 1 && from.depth() == to.view.depth();
  if (one_to_one && (depthwise || from.depth() > 1))
    return convolve(context, npu::Kernel::Depthwise, std::move(parameters), from, to);
  // A depth multiplier is a grouped convolution with one input in each group.
  convolve_groups(context, parameters, from, to);
}

void lower_transposed_convolution(const Context& context) {
  const Filter filter =
      filter_of(context.op.input(Operand::Weights), {Filter::Output, Filter::Row, Filter::Column, Filter::Input});
  const auto [rows, columns] = sweeps_of(context.op);
  add_windows(
      context.builder,
      {{.kernel = npu::Kernel::Convolution, .rounding = product_rounding(context.op)},
       std::make_shared<const npu::Parameters>(parameters_of(context.op, filter, context.builder.accelerator()))},
      std::array{transposed_pieces_of(rows), transposed_pieces_of(columns)}, context.input(Operand::Data),
      output_of(context));
}

}  // namespace telltale::lower
