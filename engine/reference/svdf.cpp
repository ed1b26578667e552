#include <algorithm>
#include <numeric>

#include "engine/reference/call.hpp"
#include "engine/reference/fixed_point.hpp"

// SVDF: each filter weighs the input's features into one value, remembers the latest of these, and weighs them in turn.
namespace telltale::reference {
namespace {

using enum Operand;

/// The operator's sizes, checked against all of its inputs.
struct Dimensions {
  explicit Dimensions(const Call& call)
      : batches(call.ranked(Data, 2).shape[0]),
        features(call[Data].shape[1]),
        filters(call.ranked(Weights, 2).shape[0]),
        memory(call.ranked(TimeWeights, 2).shape[1]),
        rank(call.op->as<Svdf>().rank) {
    require(rank > 0 && filters % rank == 0 && memory > 0 && call[Weights].shape[1] == features &&
                call[TimeWeights].shape[0] == filters && call[HiddenState].elements() == batches * filters * memory &&
                (!call.has(Bias) || call[Bias].elements() == filters / rank),
            text("engine", "The shapes of its weights, bias and state do not fit its input and rank."));
    output = checked_shape({batches, filters / rank});
  }

  int64_t batches, features, filters, memory, rank;
  Shape output;
};

/// Gives each output's sum, and moves the state on. `remember` turns a filter's sum into the value that the state
/// holds.
template <typename Number, typename Remember>
std::vector<Number> step(const Call& call, const Dimensions& sizes, std::vector<Number> (*read)(const Array&),
                         std::vector<Number>& state, Number input_zero, Number state_zero, const Remember& remember) {
  const std::vector<Number> input = read(call[Data]);
  const std::vector<Number> weights = read(call[Weights]);
  const std::vector<Number> time_weights = read(call[TimeWeights]);
  const std::vector<Number> bias = call.has(Bias) ? read(call[Bias]) : std::vector<Number>(sizes.output[1]);
  const auto dot = [](const Number* factors, const Number* values, int64_t count, Number zero) {
    return std::inner_product(factors, factors + count, values, Number{0}, std::plus(),
                              [=](Number factor, Number value) { return factor * (value - zero); });
  };
  std::vector<Number> sums;
  for (int64_t batch = 0; batch < sizes.batches; ++batch) {
    call.job.checkpoint();
    for (int64_t filter = 0; filter < sizes.filters; ++filter) {
      const auto past = std::span(state).subspan((batch * sizes.filters + filter) * sizes.memory, sizes.memory);
      std::shift_left(past.begin(), past.end(), 1);
      past.back() = remember(dot(weights.data() + filter * sizes.features, input.data() + batch * sizes.features,
                                 sizes.features, input_zero));
      if (filter % sizes.rank == 0) sums.push_back(bias[filter / sizes.rank]);
      sums.back() += dot(&time_weights[filter * sizes.memory], past.data(), sizes.memory, state_zero);
    }
  }
  return sums;
}

Outputs float_svdf(const Call& call) {
  const Dimensions sizes(call);
  Floats state = floats_in(call[HiddenState]);
  Floats sums = step(call, sizes, floats_in, state, 0.F, 0.F, std::identity());
  for (float& sum : sums) sum = activate(call.op->activation, sum);
  return std::vector{array_of(sizes.output, sums), array_of(call[HiddenState].shape, state)};
}

/// As in TFLite Micro, the activation is not applied, and the state's zero point is added after the clamp.
Outputs int8_svdf(const Call& call) {
  const Dimensions sizes(call);
  const Affine input = call.affine(Data);
  const Affine past = call.affine(HiddenState);
  const Affine result = call.result_affine();
  const DataType type = call[HiddenState].type;
  const Multiplier into_state = Multiplier::of(input.scale * call.affine(Weights).scale / past.scale);
  const Multiplier into_result = Multiplier::of(past.scale * call.affine(TimeWeights).scale / result.scale);
  Integers state = integers_in(call[HiddenState]);
  Integers sums = step(call, sizes, integers_in, state, input.zero, past.zero, [&](int64_t sum) -> int64_t {
    const int64_t code = past.zero + saturate(into_state(sum), bits_of(type));
    return type == DataType::Int8 ? static_cast<int8_t>(code) : static_cast<int16_t>(code);
  });
  for (int64_t& sum : sums) sum = result.zero + into_result(sum);
  return std::vector{call.result(sizes.output, sums), wrapped(type, call[HiddenState].shape, state)};
}

bool operands_suit(OpView op) {
  const auto type_of = [&](Operand operand) {
    return op.has_input(operand) ? op.input(operand).type : DataType::Unknown;
  };
  const bool floats = type_of(Data) == DataType::Float32;
  const Types state_types = floats ? float_types : Types{DataType::Int8, DataType::Int16};
  return type_of(Weights) == type_of(Data) && state_types.contains(type_of(HiddenState)) &&
         type_of(TimeWeights) == type_of(HiddenState) &&
         (!op.has_input(Bias) || type_of(Bias) == (floats ? DataType::Float32 : DataType::Int32));
}

constexpr Kernel kernels[] = {
    {OpKind::Svdf, float_svdf, float_types, 0, operands_suit},
    {OpKind::Svdf, int8_svdf, {DataType::Int8}, 0, operands_suit},
};

}  // namespace

std::span<const Kernel> svdf_kernels() { return kernels; }

}  // namespace telltale::reference
