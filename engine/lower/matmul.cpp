#include "engine/ir/operands.hpp"
#include "engine/lower/parameters.hpp"
#include "engine/lower/recipes.hpp"

namespace telltale::lower {
namespace {

using npu::Filter;
using npu::Kernel;

/// The NPU's weights are constant, so a live product is a multiplication and a sum for each row of the smaller side.
/// Both factors are rows x summed axis.
void multiply_live(Builder& builder, const View& left, const View& right, const Destination& to, Scaling scaling) {
  if (right.size(0) > left.size(0)) return multiply_live(builder, right, left, to.at(to.view.swapped(0, 1)), scaling);
  const View products = builder.temporary(left.sizes(), DataType::Int32);
  for (int64_t row = 0; row < right.size(0); ++row) {
    binary(builder, Kernel::Multiply, left, right.slice(0, row, 1), products);
    sum_channels(builder, products, to.at(to.view.slice(1, row, 1)), scaling);
  }
}

void live_fully_connected(const Context& context, const View& rows, const Destination& to) {
  const OpView op = context.op;
  Builder& builder = context.builder;
  const bool per_channel = op.input(1).quantisation.per_axis();
  if (bias_of(*op) == TensorId::None && !per_channel)
    return multiply_live(builder, rows, context.input(1), to, {product_scale(op, 0)});

  View sums = builder.temporary(to.view.sizes(), DataType::Int32);
  if (op.input(1).constant()) {
    weigh_channels(builder, Kernel::Convolution,
                   uniform_parameters(filter_of(op.input(1), {Filter::Output, Filter::Input})), rows, sums);
  } else {
    multiply_live(builder, rows, context.input(1), sums, {});
  }
  if (bias_of(*op) != TensorId::None)
    sums = wide(builder, Kernel::Add, sums, as_feature_map(builder, context.input(2).raw(), {sums.depth()}));

  // An operation has one shift, but each channel can have its own multiplier.
  for (int32_t first = 0, end = 0; first < sums.depth(); first = end) {
    const int shift = product_scale(op, first).shift;
    std::vector<int64_t> multipliers;
    for (; end < sums.depth() && product_scale(op, end).shift == shift; ++end)
      multipliers.push_back(product_scale(op, end).multiplier);
    binary(builder, Kernel::Multiply, sums.slice(1, first, end - first),
           builder.constant(multipliers, {end - first}, DataType::Int32), to.at(to.view.slice(1, first, end - first)),
           {{1, shift}});
  }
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

void lower_fully_connected(const Context& context) {
  const OpView op = context.op;
  const int32_t outputs = op.input(1).shape[0];
  const int32_t inputs = op.input(1).shape[1];
  const bool constant = op.input(1).constant() && (bias_of(*op) == TensorId::None || op.input(2).constant());
  // Keeping the input's own rows lets its buffer stay in bricks.
  Sizes sizes = sizes_of(op.input().shape);
  if (!constant || sizes.empty() || sizes.back() != inputs) sizes = {op.input().elements() / inputs, inputs};
  const View rows = as_feature_map(context.builder, context.storage.source(op->input(0)), sizes);
  sizes.back() = outputs;
  write_as(context.builder, context.output(), sizes, [&](const Destination& to) {
    if (!constant) return live_fully_connected(context, rows, to);
    const auto parameters = std::make_shared<const npu::Parameters>(
        parameters_of(op, filter_of(op.input(1), {Filter::Output, Filter::Input})));
    weigh_channels(context.builder, Kernel::Convolution, parameters, rows, to, product_rounding(op));
  });
}

void lower_matmul(const Context& context) {
  const OpView op = context.op;
  const auto summed_last = [&](size_t position, bool transpose) {
    const View view = context.storage.source(op->input(position));
    return as_feature_map(context.builder, transpose ? view.swapped(view.rank() - 2, view.rank() - 1) : view);
  };
  const auto attributes = op->as<MatMul>();
  const View left = summed_last(0, attributes.transpose_left);
  const Destination to = context.output();
  Sizes batches = to.view.sizes();
  batches.resize(batches.size() - 2);
  const int64_t count = to.view.elements() / (to.view.depth() * to.view.size(batches.size()));

  if (!op.input(1).constant()) {
    const View right = summed_last(1, !attributes.transpose_right);
    for (int64_t batch = 0; batch < count; ++batch) {
      multiply_live(context.builder, matrix_at(left, batches, batch), matrix_at(right, batches, batch),
                    to.at(matrix_at(to.view, batches, batch)), {product_scale(op, 0)});
    }
    return;
  }
  Filter filter = filter_of(op.input(1), attributes.transpose_right ? std::vector{Filter::Output, Filter::Input}
                                                                    : std::vector{Filter::Input, Filter::Output});
  if (filter.count() == op.input(1).elements()) {
    return weigh_channels(context.builder, Kernel::Convolution, uniform_parameters(filter, product_scale(op, 0)),
                          left.with_rank(to.view.rank()), to);
  }
  const View right = View::dense(0, op.input(1).type, 0, sizes_of(op.input(1).shape));
  for (int64_t batch = 0; batch < count; ++batch) {
    filter.offset = matrix_at(right, batches, batch).offset;
    weigh_channels(context.builder, Kernel::Convolution, uniform_parameters(filter, product_scale(op, 0)),
                   matrix_at(left, batches, batch), to.at(matrix_at(to.view, batches, batch)));
  }
}

}  // namespace telltale::lower
