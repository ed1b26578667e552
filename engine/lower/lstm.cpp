#include <algorithm>

#include "engine/lower/parameters.hpp"
#include "engine/lower/recipes.hpp"

namespace telltale::lower {
namespace {

using npu::Filter;
using npu::Kernel;

/// The four gates share their operations. The three that go through the sigmoid come first: input, forget, output
/// and then cell, given here by their places in the operator's lists.
constexpr std::array<size_t, 4> gate_order{0, 1, 3, 2};
constexpr size_t input_weights = 1;
constexpr size_t recurrent_weights = 5;
constexpr size_t biases = 12;
constexpr size_t hidden_state = 18;
constexpr size_t cell_state = 19;
/// Gates count in steps of 2^-12.
constexpr double gate_steps = 4096;

std::shared_ptr<const npu::Parameters> gate_parameters(OpView op, size_t first_weights, const Tensor& data) {
  const int32_t units = op.input(first_weights).shape[0];
  npu::Parameters parameters;
  std::vector<Filter> filters;
  for (const size_t gate : gate_order) {
    const Tensor& weights = op.input(first_weights + gate);
    filters.push_back(filter_of(weights, {Filter::Output, Filter::Input}));
    const npu::Scale scale = quantise_scale(double{data.scale()} * weights.scale() * gate_steps);
    for (const int64_t bias : integers_of(op.input(biases + gate)))
      parameters.channels.push_back({first_weights == input_weights ? bias : 0, scale});
  }
  parameters.filter = make_filter({4 * units, 1, 1, filters[0].sizes[Filter::Input]},
                                  [&](int32_t output, int32_t, int32_t, int32_t input) {
                                    return filters[output / units].at(output % units, 0, 0, input);
                                  });
  return std::make_shared<const npu::Parameters>(std::move(parameters));
}

npu::OutputStage cell_limits(OpView op) {
  const float clip = op->as<Lstm>().cell_clip;
  if (!(clip > 0)) return {};
  const auto limit = static_cast<int32_t>(std::min(32767.0, double{clip} / op.input(cell_state).scale()));
  return {.lowest = -limit, .highest = limit};
}

}  // namespace

void lower_lstm(const Context& context) {
  const OpView op = context.op;
  Builder& builder = context.builder;
  const size_t time_axis = op->as<Lstm>().time_major ? 0 : 1;
  const View input = context.input();
  const View output = context.output().view.with_zero_point(op.input(hidden_state).zero_point());
  const int64_t units = output.depth();
  const int64_t batch = input.size(1 - time_axis);
  const auto at_time = [&](const View& view, int64_t time) {
    return view.slice(time_axis, time, 1).without_axis(time_axis);
  };
  const auto words = [&](int64_t count) { return builder.temporary({batch, count}, DataType::Int16); };
  const View state = *context.input(hidden_state).reshaped({batch, units});
  const View cell = context.input(cell_state).reshaped({batch, units})->raw();
  const double cell_scale = op.input(cell_state).scale();
  const double hidden_scale = op.graph()[op->intermediates[4]].scale();

  const auto from_input = gate_parameters(op, input_weights, op.input());
  const auto from_hidden = gate_parameters(op, recurrent_weights, op.input(hidden_state));
  // The input's share of several steps is one operation, so that its weights are read less often.
  const int64_t together = std::max<int64_t>(1, 4096 / (batch * 8 * units));
  View shares;
  View hidden = state;
  for (int64_t time = 0; time < input.size(time_axis); ++time) {
    if (time % together == 0) {
      const View steps = input.slice(time_axis, time, std::min(together, input.size(time_axis) - time));
      shares = builder.temporary({steps.size(0), steps.size(1), 4 * units}, DataType::Int16);
      weigh_channels(builder, Kernel::Convolution, from_input, steps, shares);
    }
    const View recurrent = words(4 * units);
    weigh_channels(builder, Kernel::Convolution, from_hidden, hidden, recurrent);
    const View sums = words(4 * units);
    binary(builder, Kernel::Add, recurrent, at_time(shares, time % together), sums);
    const View gates = words(3 * units);
    const View candidate = words(units);
    saturating_function(builder, npu::Function::Sigmoid, sums.slice(1, 0, 3 * units), gates, {3, 0});
    saturating_function(builder, npu::Function::Tanh, sums.slice(1, 3 * units, units), candidate, {3, 0});

    const View kept = words(units);
    const View added = words(units);
    binary(builder, Kernel::Multiply, gates.slice(1, units, units), cell, kept, {quantise_scale(0x1p-15)});
    binary(builder, Kernel::Multiply, gates.slice(1, 0, units), candidate, added,
           {quantise_scale(0x1p-30 / cell_scale)});
    binary(builder, Kernel::Add, kept, added, {cell, cell_limits(op)});
    const View squashed = words(units);
    saturating_function(builder, npu::Function::Tanh, cell, squashed, quantise_scale(12288 * cell_scale));
    hidden = at_time(output, time);
    binary(builder, Kernel::Multiply, gates.slice(1, 2 * units, units), squashed, hidden,
           {quantise_scale(0x1p-30 / hidden_scale)});
  }
  copy(builder, hidden, state);
}

}  // namespace telltale::lower
