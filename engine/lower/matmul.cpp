#include "engine/constraints/limits.hpp"
#include "engine/ir/coding.hpp"
#include "engine/ir/geometry.hpp"
#include "engine/ir/operands.hpp"
#include "engine/lower/parameters.hpp"
#include "engine/lower/recipes.hpp"

namespace telltale::lower {
namespace {

using npu::Filter;
using npu::Kernel;

/// What each output of a convolution reads, as pixels x (taps x channels).
View patches_of(const Context& context) {
  Builder& builder = context.builder;
  const auto [rows, columns] = sweeps_of(context.op);
  View image = context.input();
  if (rows.padded() || columns.padded()) {
    const View padded = builder.temporary({image.size(0), rows.pad_before + rows.input + rows.pad_after(),
                                           columns.pad_before + columns.input + columns.pad_after(), image.depth()},
                                          image.type, image.zero_point);
    copy(builder, image, padded.slice(1, rows.pad_before, rows.input).slice(2, columns.pad_before, columns.input));
    fill_border(builder, image, padded,
                {{0, 0}, {rows.pad_before, rows.pad_after()}, {columns.pad_before, columns.pad_after()}, {0, 0}},
                image.zero_point);
    image = padded;
  }
  const auto windows = [&](size_t axis, const Sweep& sweep) {
    const int64_t stride = image.axes[axis].stride;
    return std::array{Dimension{sweep.output, stride * sweep.stride}, Dimension{sweep.taps, stride * sweep.dilation}};
  };
  const auto [down, row_taps] = windows(1, rows);
  const auto [across, column_taps] = windows(2, columns);
  image.axes = {image.axes[0], down, across, row_taps, column_taps, image.axes[3]};
  const int64_t length = row_taps.size * column_taps.size * image.depth();
  return as_feature_map(builder, image, {image.elements() / length, length});
}

/// For TOSA's weights of rows x columns x channels x multiplier. Each tap is one multiplication and one addition.
void live_depthwise(const Context& context, const View& patches) {
  Builder& builder = context.builder;
  const Shape& shape = context.op.input(Operand::Weights).shape;
  const int64_t taps = int64_t{shape[0]} * shape[1];
  const int64_t pixels = patches.size(0);
  const int64_t depth = int64_t{shape[2]} * shape[3];
  const View windows = as_feature_map(builder, patches, {pixels, taps, shape[2]}).with_axis(3);
  const View values =
      as_feature_map(builder, windows.broadcast_to({pixels, taps, shape[2], shape[3]}), {pixels, taps, depth});
  const View weights = as_feature_map(builder, context.input(Operand::Weights), {taps, depth});
  View sums = as_feature_map(builder, context.input(Operand::Bias), {context.op.input(Operand::Bias).elements()});
  for (int64_t tap = 0; tap < taps; ++tap) {
    const View products =
        wide(builder, Kernel::Multiply, values.slice(1, tap, 1).without_axis(1), weights.slice(0, tap, 1));
    sums = wide(builder, Kernel::Add, products, sums);
  }
  write_as(builder, context.output(), {pixels, depth},
           [&](const Destination& to) { rescale_values(builder, sums, *context.op->tosa_form, to); });
}

void live_fully_connected(const Context& context, const View& rows, const Destination& to) {
  const OpView op = context.op;
  Builder& builder = context.builder;
  const bool per_channel = op.input(Operand::Weights).quantisation.per_axis();
  const bool weighs = op.input(Operand::Weights).constant() && op->kind == OpKind::FullyConnected;
  const auto weights = [&] {
    return as_feature_map(builder, context.input(Operand::Weights), {to.view.depth(), rows.depth()});
  };
  if (op->tosa_form) {
    const View products = builder.temporary(to.view.sizes(), DataType::Int32);
    multiply_live(builder, rows, weights(), products, {});
    const View bias = as_feature_map(builder, context.input(Operand::Bias), {op.input(Operand::Bias).elements()});
    return rescale_values(builder, wide(builder, Kernel::Add, products, bias), *op->tosa_form, to);
  }
  if (bias_of(*op) == TensorId::None && !per_channel)
    return multiply_live(builder, rows, weights(), to, {product_scale(op, 0)});

  View sums = builder.temporary(to.view.sizes(), DataType::Int32);
  if (weighs) {
    weigh_channels(builder, Kernel::Convolution,
                   uniform_parameters(filter_of(op.input(Operand::Weights), {Filter::Output, Filter::Input})), rows,
                   sums);
  } else {
    multiply_live(builder, rows, weights(), sums, {});
  }
  if (bias_of(*op) != TensorId::None)
    sums =
        wide(builder, Kernel::Add, sums, as_feature_map(builder, context.input(Operand::Bias).raw(), {sums.depth()}));

  std::vector<npu::ChannelScale> channels;
  for (int32_t channel = 0; channel < sums.depth(); ++channel) channels.push_back({0, product_scale(op, channel)});
  if (per_channel) return rescale_channels(builder, std::move(channels), sums, to);
  multiply_channels(builder, channels, sums, to);
}

/// A matrix product reads its factors many times, so rows that lie scattered in the arena, which may be slow, are
/// brought together first.
View gathered_near(Builder& builder, const View& factor) {
  if (!builder.is_shared(factor) || factor.axes.end()[-2].continues(factor.axes.back())) return factor;
  View near = builder.temporary_like(factor);
  copy(builder, factor, near);
  return near;
}

/// The matrix of one batch, where a batch axis of size 1 repeats.
View matrix_at(View view, const Sizes& batches, int64_t batch) {
  view = view.with_rank(batches.size() + 2);
  for (size_t axis = batches.size(); axis-- > 0; batch /= batches[axis]) {
    view = view.slice(axis, view.size(axis) == 1 ? 0 : batch % batches[axis], 1).without_axis(axis);
  }
  return view;
}

}  // namespace

void lower_live_convolution(const Context& context) {
  const View patches = patches_of(context);
  if (context.op->kind == OpKind::DepthwiseConv2d) return live_depthwise(context, patches);
  write_as(context.builder, context.output(), {patches.size(0), context.op.input(Operand::Weights).shape[0]},
           [&](const Destination& to) { live_fully_connected(context, patches, to); });
}

void lower_fully_connected(const Context& context) {
  const OpView op = context.op;
  const int32_t outputs = op.input(Operand::Weights).shape[0];
  const int32_t inputs = op.input(Operand::Weights).shape[1];
  const bool constant = has_constant_parameters(op);
  // Keeping the input's own rows lets its buffer stay in bricks.
  Sizes sizes = sizes_of(op.input().shape);
  if (!constant || sizes.empty() || sizes.back() != inputs) sizes = {op.input().elements() / inputs, inputs};
  const View rows = as_feature_map(context.builder, context.storage.source(op->input(0)), sizes);
  sizes.back() = outputs;
  write_as(context.builder, context.output(), sizes, [&](const Destination& to) {
    if (!constant) return live_fully_connected(context, rows, to);
    const auto parameters = std::make_shared<const npu::Parameters>(parameters_of(
        op, filter_of(op.input(Operand::Weights), {Filter::Output, Filter::Input}), context.builder.accelerator()));
    weigh_channels(context.builder, Kernel::Convolution, parameters, rows, to, product_rounding(op));
  });
}

void lower_matmul(const Context& context) {
  const OpView op = context.op;
  const auto summed_last = [&](size_t position, bool transpose) {
    const View view = context.as_operand(context.storage.source(op->input(position)), position);
    const View map = as_feature_map(context.builder, transpose ? view.swapped(view.rank() - 2, view.rank() - 1) : view);
    return context.builder.can().multiply_matrices ? gathered_near(context.builder, map) : map;
  };
  const auto attributes = op->as<MatMul>();
  const View left = summed_last(0, attributes.transpose_left);
  const Destination to = context.output();
  Sizes batches = to.view.sizes();
  batches.resize(batches.size() - 2);
  const int64_t count = to.view.elements() / (to.view.depth() * to.view.size(batches.size()));

  const bool words = op.input(Operand::SecondData).type == DataType::Int16;
  const npu::Rounding rounding = product_rounding(op);
  if (!op.input(Operand::SecondData).constant() || words || left.depth() > limits::axis) {
    const Scaling scaling =
        words && !op->tosa_form ? natural(reduced(product_scale(op, 0))) : Scaling{product_scale(op, 0), rounding};
    const View right = summed_last(1, !attributes.transpose_right);
    for (int64_t batch = 0; batch < count; ++batch) {
      multiply_live(context.builder, matrix_at(left, batches, batch), matrix_at(right, batches, batch),
                    to.at(matrix_at(to.view, batches, batch)), scaling);
    }
    return;
  }
  Filter filter =
      filter_of(op.input(Operand::SecondData), attributes.transpose_right ? std::vector{Filter::Output, Filter::Input}
                                                                          : std::vector{Filter::Input, Filter::Output});
  filter.zero_point = input_coding(op, 1).zero_point;
  const auto parameters = [&] {
    const std::shared_ptr<npu::Parameters> made = uniform_parameters(filter);
    for (int32_t column = 0; column < to.view.depth(); ++column) {
      const npu::Scale scale = product_scale(op, op->tosa_form ? 0 : column);
      made->channels[column].scale = left.type == DataType::Int16 ? reduced(scale) : scale;
    }
    return made;
  };
  if (filter.count() == op.input(Operand::SecondData).elements()) {
    return weigh_channels(context.builder, Kernel::Convolution, parameters(), left.with_rank(to.view.rank()), to,
                          rounding);
  }
  const View right =
      View::dense(0, op.input(Operand::SecondData).type, 0, sizes_of(op.input(Operand::SecondData).shape));
  for (int64_t batch = 0; batch < count; ++batch) {
    filter.offset = matrix_at(right, batches, batch).offset;
    weigh_channels(context.builder, Kernel::Convolution, parameters(), matrix_at(left, batches, batch),
                   to.at(matrix_at(to.view, batches, batch)), rounding);
  }
}

}  // namespace telltale::lower
