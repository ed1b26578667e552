#include <cmath>
#include <numeric>

#include "engine/reference/call.hpp"
#include "engine/reference/fixed_point.hpp"

namespace telltale::reference {
namespace {

enum Gate : uint8_t { InputGate, ForgetGate, CellGate, OutputGate };

constexpr std::array gates{InputGate, ForgetGate, CellGate, OutputGate};

// Positions among the operator's inputs.
size_t position(Operand operand) { return position_of(OpKind::SequenceLstm, operand).value(); }
size_t input_weights(Gate gate) { return position(Operand::GateWeights) + gate; }
size_t recurrent_weights(Gate gate) { return position(Operand::RecurrentWeights) + gate; }
size_t peephole_weights(Gate gate) { return position(Operand::PeepholeWeights) + std::min(gate, CellGate); }
size_t gate_bias(Gate gate) { return position(Operand::GateBias) + gate; }
size_t norm_weights(Gate gate) { return position(Operand::NormWeights) + gate; }
size_t projection_weights() { return position(Operand::ProjectionWeights); }
size_t projection_bias() { return position(Operand::ProjectionBias); }
size_t hidden_state() { return position(Operand::HiddenState); }
size_t cell_state() { return position(Operand::CellState); }

/// The operator's sizes, checked against all of its inputs.
struct Sizes {
  explicit Sizes(const Call& call) {
    const Shape& shape = call.ranked(0, 3).shape;
    time_major = call.op->as<Lstm>().time_major;
    batches = shape[time_major ? 1 : 0];
    steps = shape[time_major ? 0 : 1];
    features = shape[2];
    cells = call.ranked(recurrent_weights(OutputGate), 2).shape[0];
    outputs = call[recurrent_weights(OutputGate)].shape[1];
    coupled = !call.has(input_weights(InputGate));

    const auto needs = [&](size_t input, int64_t elements) {
      if (call[input].elements() != elements)
        throw Error(text("engine", "Its input {position} must have {count} elements.")(input, elements));
    };
    for (const Gate gate : gates) {
      if (gate == InputGate && coupled) continue;
      needs(input_weights(gate), cells * features);
      needs(recurrent_weights(gate), cells * outputs);
      needs(gate_bias(gate), cells);
      if (call.has(peephole_weights(gate))) needs(peephole_weights(gate), cells);
      if (call.has(norm_weights(gate))) needs(norm_weights(gate), cells);
    }
    if (call.has(projection_weights()) || cells != outputs) needs(projection_weights(), outputs * cells);
    if (call.has(projection_bias())) needs(projection_bias(), outputs);
    needs(hidden_state(), batches * outputs);
    needs(cell_state(), batches * cells);
    output_shape = checked_shape({shape[0], shape[1], outputs});
  }

  int64_t batches, steps, features, cells, outputs;
  bool time_major;
  /// The input gate is one minus the forget gate.
  bool coupled;
  Shape output_shape;
};

/// Every input as numbers; an omitted one is empty.
template <typename Number>
std::vector<std::vector<Number>> all_inputs(const Call& call, std::vector<Number> (*read)(const Array&)) {
  std::vector<std::vector<Number>> inputs(input_count(call.op->kind).most);
  for (size_t position = 0; position < inputs.size(); ++position) {
    if (call.has(position)) inputs[position] = read(call[position]);
  }
  return inputs;
}

class FloatCell {
 public:
  using Number = float;

  FloatCell(const Call& call, const Sizes& sizes)
      : inputs(all_inputs(call, floats_in)), sizes_(sizes), options_(call.op->as<Lstm>()) {}

  void step(std::span<const float> input, std::span<float> hidden, std::span<float> cell) const {
    const Floats forget = gate(ForgetGate, input, hidden, cell);
    const Floats candidate = gate(CellGate, input, hidden, cell);
    const Floats admit = sizes_.coupled ? Floats() : gate(InputGate, input, hidden, cell);
    for (size_t index = 0; index < cell.size(); ++index) {
      const float admitted = candidate[index] * (sizes_.coupled ? 1 - forget[index] : admit[index]);
      cell[index] = clipped(cell[index] * forget[index] + admitted, options_.cell_clip);
    }
    Floats output = gate(OutputGate, input, hidden, cell);
    for (size_t index = 0; index < cell.size(); ++index) output[index] *= cell_function(cell[index]);

    const Floats& bias = inputs[projection_bias()];
    for (size_t index = 0; index < hidden.size(); ++index) {
      hidden[index] = inputs[projection_weights()].empty()
                          ? output[index]
                          : clipped((bias.empty() ? 0 : bias[index]) + dot(projection_weights(), index, output),
                                    options_.projection_clip);
    }
  }

  std::vector<Floats> inputs;

 private:
  static float clipped(float value, float limit) { return limit > 0 ? std::clamp(value, -limit, limit) : value; }

  static void standardise(Floats& values) {
    const auto count = static_cast<float>(values.size());
    const float mean = std::accumulate(values.begin(), values.end(), 0.F) / count;
    for (float& value : values) value -= mean;
    const float variance = std::inner_product(values.begin(), values.end(), values.begin(), 0.F) / count;
    for (float& value : values) value /= std::sqrt(variance + 1e-8F);
  }

  float cell_function(float value) const { return activate(options_.cell_function, value); }

  float dot(size_t weights, size_t row, std::span<const float> values) const {
    return std::inner_product(values.begin(), values.end(), inputs[weights].data() + row * values.size(), 0.F);
  }

  Floats gate(Gate which, std::span<const float> input, std::span<const float> hidden,
              std::span<const float> cell) const {
    const Floats& bias = inputs[gate_bias(which)];
    const Floats& norm = inputs[norm_weights(which)];
    const Floats& peephole = inputs[peephole_weights(which)];
    Floats values(cell.size());
    for (size_t index = 0; index < values.size(); ++index) {
      values[index] = (norm.empty() ? bias[index] : 0) + dot(input_weights(which), index, input) +
                      dot(recurrent_weights(which), index, hidden);
      if (which != CellGate && !peephole.empty()) values[index] += peephole[index] * cell[index];
    }
    if (!norm.empty()) standardise(values);
    for (size_t index = 0; index < values.size(); ++index) {
      const float value = norm.empty() ? values[index] : values[index] * norm[index] + bias[index];
      values[index] = which == CellGate ? cell_function(value) : 1 / (1 + std::exp(-value));
    }
    return values;
  }

  const Sizes& sizes_;
  Lstm options_;
};

bool is_plain(OpView op) {
  return op.has_input(input_weights(InputGate)) && !op.has_input(peephole_weights(OutputGate)) &&
         !op.has_input(projection_weights());
}

/// A plain LSTM follows TFLite Micro, which is what a device runs and an NPU can match. Micro has no coupled gates,
/// peephole or projection, so with any of those it follows TFLite, which has other sigmoids and rounds differently.
class IntegerCell {
 public:
  using Number = int64_t;
  using Values = std::span<const int64_t>;

  IntegerCell(const Call& call, const Sizes& sizes)
      : inputs(all_inputs(call, integers_in)),
        sizes_(sizes),
        micro_(is_plain(call.op)),
        bits_(bits_of(call[0].type)),
        input_(call.affine(0)),
        state_(call.affine(hidden_state())),
        gated_(micro_ ? state_ : Affine::of(call.op.graph()[call.op->intermediates[4]])) {
    const float cell_scale = call.affine(cell_state()).scale;
    const int exponent = power_of_two(cell_scale).value_or(0);
    require(exponent >= -15 && exponent <= -9, text("engine", "Its cell state's scale must be 2^-15 to 2^-9."));
    cell_bits_ = 15 + exponent;
    for (int64_t& value : inputs[projection_bias()]) value = saturate(value, 32);
    for (const Gate gate : gates) {
      if (gate == InputGate && sizes.coupled) continue;
      for (int64_t& value : inputs[gate_bias(gate)]) value = saturate(value, 48);
      scale_into_gate(call, input_weights(gate), input_.scale);
      scale_into_gate(call, recurrent_weights(gate), state_.scale);
      if (call.has(peephole_weights(gate))) scale_into_gate(call, peephole_weights(gate), std::ldexp(1.F, exponent));
    }
    const double output_factor = 0x1p-30 / gated_.scale;
    output_scale_ = Multiplier::of(micro_ ? output_factor : static_cast<float>(output_factor));
    if (call.has(projection_weights()))
      scales_[projection_weights()] =
          Multiplier::of(call.affine(projection_weights()).scale * gated_.scale / state_.scale);

    const auto options = call.op->as<Lstm>();
    if (options.cell_clip > 0) cell_limit_ = saturate(to_integer(options.cell_clip / cell_scale), 16);
    if (options.projection_clip > 0) output_limit_ = saturate(to_integer(options.projection_clip / state_.scale), 8);
  }

  void step(Values input, std::span<int64_t> hidden, std::span<int64_t> cell) const {
    Integers gated(cell.size());
    for (size_t index = 0; index < cell.size(); ++index) {
      const auto open = [&](Gate which) { return gate(which, index, input, hidden, cell[index]); };
      const int64_t forget = open(ForgetGate);
      const int64_t admit = sizes_.coupled ? 32767 - forget : open(InputGate);
      const int64_t sum = product(forget, cell[index], 15) + product(admit, open(CellGate), 15 + cell_bits_);
      cell[index] = clipped(saturate(sum, 16), cell_limit_);
      const int64_t squashed = micro_ ? interpolated_tanh(shift_half_up(3 * cell[index] << cell_bits_, 3))
                                      : FixedPoint{16}.tanh(cell[index], cell_bits_);
      gated[index] = saturate(output_scale_(open(OutputGate) * squashed) + gated_.zero, bits_);
    }
    if (inputs[projection_weights()].empty()) {
      std::ranges::copy(gated, hidden.begin());
      return;
    }
    for (size_t index = 0; index < hidden.size(); ++index) {
      const int64_t bias = inputs[projection_bias()].empty() ? 0 : inputs[projection_bias()][index];
      const int64_t projected = scaled_dot(projection_weights(), index, gated, gated_.zero, bias);
      hidden[index] = clipped(saturate(projected + state_.zero, 8), output_limit_);
    }
  }

  std::vector<Integers> inputs;

 private:
  static int64_t clipped(int64_t value, int64_t limit) { return limit > 0 ? std::clamp(value, -limit, limit) : value; }

  /// A gate's sum has the scale 2^-12.
  void scale_into_gate(const Call& call, size_t weights, float data_scale) {
    const float weight_scale = call.affine(weights).scale;
    scales_[weights] = Multiplier::of(4096 * (micro_ ? double{weight_scale} * data_scale : weight_scale * data_scale));
  }

  int64_t product(int64_t first, int64_t second, int shift) const {
    const Multiplier power{int64_t{1} << 30, 30 + shift};
    return saturate(micro_ ? power(first * second) : shift_half_away(first * second, shift), 16);
  }

  int64_t scaled_dot(size_t weights, size_t row, Values values, int64_t zero, int64_t sum) const {
    const int64_t* weight = inputs[weights].data() + row * values.size();
    for (const int64_t value : values) sum += (value - zero) * *weight++;
    return bits_ == 16 ? scales_[weights].wide(sum) : scales_[weights](sum);
  }

  int64_t gate(Gate which, size_t index, Values input, Values hidden, int64_t cell) const {
    const int64_t direct = scaled_dot(input_weights(which), index, input, input_.zero, inputs[gate_bias(which)][index]);
    const int64_t recurrent = scaled_dot(recurrent_weights(which), index, hidden, state_.zero, 0);
    int64_t sum = saturate(saturate(direct, 16) + (micro_ ? saturate(recurrent, 16) : recurrent), 16);
    if (micro_) return which == CellGate ? interpolated_tanh(3 * sum) : interpolated_logistic(3 * sum);

    if (which == CellGate) return FixedPoint{16}.tanh(sum, 3);
    if (const size_t peephole = peephole_weights(which); !inputs[peephole].empty())
      sum = saturate(sum + scales_[peephole](inputs[peephole][index] * cell), 16);
    return FixedPoint{16}.logistic(sum, 3);
  }

  const Sizes& sizes_;
  bool micro_;
  /// Of the input and the output. Only TFLite Micro has a kernel for 16.
  int bits_;
  Affine input_;
  Affine state_;
  /// That of the output gate's product, before any projection. TFLite Micro takes the state's, even where the converter
  /// gave the last intermediate another.
  Affine gated_;
  /// The integer bits of the cell state.
  int cell_bits_ = 0;
  /// By the position of the weights.
  std::vector<Multiplier> scales_ = std::vector<Multiplier>(inputs.size());
  Multiplier output_scale_;
  int64_t cell_limit_ = 0;
  int64_t output_limit_ = 0;
};

/// Gives the output, and leaves the new state in the cell's inputs.
template <typename Cell>
std::vector<typename Cell::Number> unroll(Cell& cell, const Sizes& sizes, const Job& job) {
  std::vector<typename Cell::Number> output(element_count(sizes.output_shape));
  for (int64_t batch = 0; batch < sizes.batches; ++batch) {
    const auto hidden = std::span(cell.inputs[hidden_state()]).subspan(batch * sizes.outputs, sizes.outputs);
    const auto memory = std::span(cell.inputs[cell_state()]).subspan(batch * sizes.cells, sizes.cells);
    for (int64_t step = 0; step < sizes.steps; ++step) {
      job.checkpoint();
      const int64_t row = sizes.time_major ? step * sizes.batches + batch : batch * sizes.steps + step;
      cell.step(std::span(cell.inputs[0]).subspan(row * sizes.features, sizes.features), hidden, memory);
      std::ranges::copy(hidden, output.begin() + row * sizes.outputs);
    }
  }
  return output;
}

/// The type that an input of an integer LSTM must have.
DataType type_for(Operand operand, DataType data) {
  using enum Operand;
  if (operand == Data || operand == HiddenState) return data;
  if (operand == PeepholeWeights || operand == CellState) return DataType::Int16;
  if (operand == GateBias || operand == ProjectionBias)
    return data == DataType::Int16 ? DataType::Int64 : DataType::Int32;
  return DataType::Int8;
}

bool operands_suit(OpView op) {
  using enum Operand;
  const DataType data = op.input().type;
  if (op->as<Lstm>().diagonal_recurrent_weights) return false;
  if (data != DataType::Float32 && op.has_input(NormWeights, ForgetGate)) return false;
  if (data != DataType::Float32 && !is_plain(op) && (data != DataType::Int8 || op->intermediates.size() != 5))
    return false;
  for (size_t input = 0; input < op->inputs.size(); ++input) {
    const std::optional<Operand> operand = operand_at(op->kind, input);
    if (!op.has_input(input)) continue;
    if (!operand || op.input(input).type != (data == DataType::Float32 ? data : type_for(*operand, data))) return false;
  }
  return true;
}

Outputs run_lstm(const Call& call) {
  const Sizes sizes(call);
  const Shape& hidden_shape = call[hidden_state()].shape;
  const Shape& cell_shape = call[cell_state()].shape;
  if (call[0].type == DataType::Float32) {
    FloatCell cell(call, sizes);
    const Floats output = unroll(cell, sizes, call.job);
    return std::vector{array_of(sizes.output_shape, output), array_of(hidden_shape, cell.inputs[hidden_state()]),
                       array_of(cell_shape, cell.inputs[cell_state()])};
  }
  IntegerCell cell(call, sizes);
  const Integers output = unroll(cell, sizes, call.job);
  return std::vector{wrapped(call[0].type, sizes.output_shape, output),
                     wrapped(call[0].type, hidden_shape, cell.inputs[hidden_state()]),
                     wrapped(DataType::Int16, cell_shape, cell.inputs[cell_state()])};
}

constexpr Kernel kernels[] = {
    {OpKind::SequenceLstm, run_lstm, {DataType::Float32, DataType::Int8, DataType::Int16}, 0, operands_suit},
};

}  // namespace

std::span<const Kernel> lstm_kernels() { return kernels; }

}  // namespace telltale::reference
