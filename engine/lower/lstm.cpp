#include <algorithm>

#include "engine/lower/parameters.hpp"
#include "engine/lower/recipes.hpp"

namespace telltale::lower {
namespace {

using npu::Filter;
using npu::Kernel;

/// In the order of the operator's inputs.
enum Gate : uint8_t { InputGate, ForgetGate, CellGate, OutputGate };

/// Gates count in steps of 2^-12.
constexpr double gate_steps = 4096;
/// Up to this many values a gate, the time goes on starting operations, so the gates share theirs. Above it, one gate
/// at a time needs less memory at no cost.
constexpr int64_t small_gate = 32;

/// Gates that are computed by the same operations, side by side along the depth.
struct GateSet {
  std::vector<Gate> gates;
  std::shared_ptr<const npu::Parameters> from_input;
  std::shared_ptr<const npu::Parameters> from_hidden;
};

std::shared_ptr<const npu::Parameters> gate_parameters(OpView op, const std::vector<Gate>& gates, Operand operand,
                                                       const Tensor& data) {
  const int32_t units = op.input(operand).shape[0];
  npu::Parameters parameters;
  std::vector<Filter> filters;
  for (const Gate gate : gates) {
    const Tensor& weights = op.input(operand, gate);
    filters.push_back(filter_of(weights, {Filter::Output, Filter::Input}));
    const npu::Scale scale = quantise_scale(double{data.scale()} * weights.scale() * gate_steps);
    for (const int64_t bias : integers_of(op.input(Operand::GateBias, gate)))
      parameters.channels.push_back({operand == Operand::GateWeights ? bias : 0, scale});
  }
  const auto weight = [&](int32_t output, int32_t, int32_t, int32_t input) {
    return filters[output / units].at(output % units, 0, 0, input);
  };
  parameters.filter =
      gates.size() == 1
          ? filters[0]
          : make_filter({static_cast<int32_t>(gates.size()) * units, 1, 1, filters[0].sizes[Filter::Input]}, weight);
  return std::make_shared<const npu::Parameters>(std::move(parameters));
}

npu::OutputStage cell_limits(OpView op) {
  const float clip = op->as<Lstm>().cell_clip;
  if (!(clip > 0)) return {};
  const auto limit = static_cast<int32_t>(std::min(32767.0, double{clip} / op.input(Operand::CellState).scale()));
  return {.lowest = -limit, .highest = limit};
}

/// Emits one time step after another. All views are batch x features.
class Unroller {
 public:
  Unroller(OpView op, Builder& builder, const View& cell) : op_(op), builder_(builder), cell_(cell) {
    // Those that go through the sigmoid come first.
    const std::vector<Gate> all{InputGate, ForgetGate, OutputGate, CellGate};
    for (const Gate gate : all) {
      const std::vector<Gate> gates = cell.elements() <= small_gate ? all : std::vector{gate};
      sets_.push_back({gates, gate_parameters(op, gates, Operand::GateWeights, op.input()),
                       gate_parameters(op, gates, Operand::RecurrentWeights, op.input(Operand::HiddenState))});
      if (gates == all) break;
    }
  }

  void step(const View& input, const View& hidden, const View& output) {
    std::array<std::optional<View>, 4> values;
    const auto gate = [&](Gate wanted) {
      const auto has_it = [&](const GateSet& set) { return std::ranges::find(set.gates, wanted) != set.gates.end(); };
      if (!values[wanted]) compute(*std::ranges::find_if(sets_, has_it), input, hidden, values);
      return *values[wanted];
    };
    const double cell_scale = op_.input(Operand::CellState).scale();
    const View candidate = gate(CellGate);
    const View added = words(1);
    binary(builder_, Kernel::Multiply, gate(InputGate), candidate, added, {quantise_scale(0x1p-30 / cell_scale)});
    const View kept = words(1);
    binary(builder_, Kernel::Multiply, gate(ForgetGate), cell_, kept, {quantise_scale(0x1p-15)});
    binary(builder_, Kernel::Add, kept, added, {cell_, cell_limits(op_)});
    const View exposure = gate(OutputGate);
    const View squashed = words(1);
    saturating_function(builder_, npu::Function::Tanh, cell_, squashed, quantise_scale(12288 * cell_scale));
    binary(builder_, Kernel::Multiply, exposure, squashed, output,
           {quantise_scale(0x1p-30 / op_.input(Operand::HiddenState).scale())});
  }

 private:
  View words(size_t gates) {
    return builder_.temporary({cell_.size(0), static_cast<int64_t>(gates) * cell_.depth()}, DataType::Int16);
  }

  void compute(const GateSet& set, const View& input, const View& hidden, std::array<std::optional<View>, 4>& values) {
    const size_t count = set.gates.size();
    const std::array parts{words(count), words(count)};
    weigh_channels(builder_, Kernel::Convolution, set.from_input, input, parts[0]);
    weigh_channels(builder_, Kernel::Convolution, set.from_hidden, hidden, parts[1]);
    const View sums = words(count);
    binary(builder_, Kernel::Add, parts[0], parts[1], sums);

    const View results = words(count);
    const int64_t units = cell_.depth();
    const int64_t sigmoids = sums.depth() - (set.gates.back() == CellGate ? units : 0);
    // The functions count in steps of 1/12288.
    constexpr npu::Scale thrice{3, 0};
    if (sigmoids > 0)
      saturating_function(builder_, npu::Function::Sigmoid, sums.slice(1, 0, sigmoids), results.slice(1, 0, sigmoids),
                          thrice);
    if (sigmoids < sums.depth())
      saturating_function(builder_, npu::Function::Tanh, sums.slice(1, sigmoids, units),
                          results.slice(1, sigmoids, units), thrice);
    for (size_t index = 0; index < count; ++index)
      values[set.gates[index]] = results.slice(1, static_cast<int64_t>(index) * units, units);
  }

  OpView op_;
  Builder& builder_;
  View cell_;
  std::vector<GateSet> sets_;
};

}  // namespace

void lower_lstm(const Context& context) {
  const OpView op = context.op;
  const size_t time_axis = op->as<Lstm>().time_major ? 0 : 1;
  const View input = context.input();
  const View output = context.output().view.with_zero_point(op.input(Operand::HiddenState).zero_point());
  const Sizes sizes{input.size(1 - time_axis), output.depth()};
  const auto at_time = [&](const View& view, int64_t time) {
    return view.slice(time_axis, time, 1).without_axis(time_axis);
  };

  const View state = *context.input(Operand::HiddenState).reshaped(sizes);
  Unroller unroller(op, context.builder, context.input(Operand::CellState).reshaped(sizes)->raw());
  View hidden = state;
  for (int64_t time = 0; time < input.size(time_axis); ++time) {
    unroller.step(at_time(input, time), hidden, at_time(output, time));
    hidden = at_time(output, time);
  }
  copy(context.builder, hidden, state);
}

}  // namespace telltale::lower
