#include <algorithm>
#include <bit>
#include <cmath>

#include "engine/constraints/limits.hpp"
#include "engine/constraints/resize_steps.hpp"
#include "engine/constraints/rule.hpp"
#include "engine/ir/coding.hpp"
#include "engine/ir/geometry.hpp"
#include "engine/ir/operands.hpp"

namespace telltale {
namespace {

int32_t output_channels(OpView op) {
  return op->kind == OpKind::DepthwiseConv2d ? op.output().shape.back() : op.input(Operand::Weights).shape.front();
}

bool has_integer_weights(OpView op) {
  return op.input(Operand::Weights).constant() && !op.input(Operand::Weights).encoded &&
         is_integer(op.input(Operand::Weights).type);
}

/// The kernel that one NPU operation sees: larger dilations and the strides of TRANSPOSE_CONV are split into phases.
int64_t hardware_span(OpView op, size_t axis) {
  const Sweep sweep = sweeps_of(op)[axis];
  if (op->kind == OpKind::TransposeConv) return (sweep.taps + sweep.stride - 1) / sweep.stride;
  return sweep.dilation <= limits::dilation ? sweep.span() : sweep.taps;
}

int64_t widest_padding(OpView op) {
  int64_t widest = 0;
  for (const Sweep& sweep : sweeps_of(op)) {
    const int32_t phases = op->kind == OpKind::TransposeConv   ? sweep.stride
                           : sweep.dilation > limits::dilation ? sweep.dilation
                                                               : 1;
    const int32_t before = op->kind == OpKind::TransposeConv ? sweep.taps - 1 : sweep.pad_before;
    widest = std::max<int64_t>(widest, (before + phases - 1) / phases);
  }
  return widest;
}

int64_t largest_weight_sum(OpView op) {
  if (!has_integer_weights(op) ||
      op.input(Operand::Weights).elements() / output_channels(op) * 255 <= limits::weight_sum)
    return 0;
  int64_t largest = 0;
  for (int32_t channel = 0; channel < output_channels(op); ++channel)
    largest = std::max(largest, limits::weight_sum_of(op, channel));
  return largest;
}

Breach check_bias_range(OpView op, Family family) {
  if (bias_of(*op) == TensorId::None || op.graph()[bias_of(*op)].type != DataType::Int64 || !has_integer_weights(op))
    return std::nullopt;
  const std::vector<int64_t> biases = integers_of(op.graph()[bias_of(*op)]);
  for (int32_t channel = 0; channel < static_cast<int32_t>(biases.size()); ++channel) {
    const int64_t bias = biases[channel];
    if (limits::holds_bias(family, bias) || limits::bias_saturates(op, channel, bias)) continue;
    return text("engine", "The bias of channel {channel} is {bias}; the limit is {limit} either side of 0.")(
        channel, bias, limits::largest_bias(family));
  }
  return std::nullopt;
}

int64_t summed_depth(OpView op) {
  const Shape& factor = op.input(op->kind == OpKind::BatchMatMul ? Operand::SecondData : Operand::Weights).shape;
  if (op->kind == OpKind::Conv3d) return int64_t{factor[1]} * factor.back();
  if (op->kind != OpKind::BatchMatMul || op->as<MatMul>().transpose_right) return factor.back();
  return factor[factor.size() - 2];
}

int64_t row_length(OpView op) { return op.input().shape.empty() ? 1 : op.input().shape.back(); }

int64_t pool_taps(OpView op) { return op->as<Pool>().kernel.area(); }

Breach check_padded_average(OpView op) {
  constexpr int64_t most_taps = 1024;
  const auto [rows, columns] = sweeps_of(op);
  if ((!rows.padded() && !columns.padded()) || std::max(rows.taps, columns.taps) <= limits::padded_average_side)
    return std::nullopt;
  if (op.input().type != DataType::Int16 && pool_taps(op) <= most_taps && rows.taps <= limits::convolution_height)
    return std::nullopt;
  return text("engine",
              "The padded kernel is {kernel}, on {type}; the limit is 8x8, or for 8 bits 1024 elements in 64 rows.")(
      to_string(op->as<Pool>().kernel), name_of(op.input().type));
}

int64_t reduced_count(OpView op) {
  const std::vector<bool> reduced = named_axes(op);
  int64_t count = 1;
  for (size_t axis = 0; axis < reduced.size(); ++axis) count *= reduced[axis] ? op.input().shape[axis] : 1;
  return count;
}

int64_t longest_reduced_axis(OpView op) {
  const std::vector<bool> reduced = named_axes(op);
  int64_t longest = 1;
  for (size_t axis = 0; axis < reduced.size(); ++axis)
    longest = std::max<int64_t>(longest, reduced[axis] ? op.input().shape[axis] : 1);
  return longest;
}

Breach check_bilinear(OpView op) {
  constexpr int32_t largest_factor = limits::bilinear_factor;
  const auto resize = op->as<Resize>();
  const Size from{op.input().shape[1], op.input().shape[2]};
  const Size to{op.output().shape[1], op.output().shape[2]};
  if (resize.align_corners && resize.half_pixel_centres)
    return text("engine", "align_corners and half_pixel_centers are both set.");
  for (const size_t axis : {1, 2}) {
    if (op.input().shape[axis] == 1 || bilinear_factor(op, axis).value_or(largest_factor + 1) <= largest_factor)
      continue;
    return (
        resize.align_corners
            ? text("engine",
                   "It resizes {from} to {to} with align_corners; the NPU supports only scale factors of 1, 2, 4 or 8.")
            : text("engine", "It resizes {from} to {to}; the NPU can only enlarge by 1, 2, 4 or 8."))(to_string(from),
                                                                                                      to_string(to));
  }
  // TFLite mixes uint8 in float32. Even between a pixel and itself, inexact weights then decide how halves round.
  const auto inexact = [&](int32_t in, int32_t out) { return in == 1 && !resize.align_corners && 1024 % out != 0; };
  const auto mixes = [](int32_t in, int32_t out) { return in > 1 && out > in; };
  if (op.input().type == DataType::UInt8 && ((inexact(from.height, to.height) && mixes(from.width, to.width)) ||
                                             (inexact(from.width, to.width) && mixes(from.height, to.height)))) {
    return text("engine", "It resizes {from} to {to}; for uint8, a single pixel can only grow by a power of two.")(
        to_string(from), to_string(to));
  }
  return std::nullopt;
}

Breach check_lstm_form(OpView op) {
  const size_t first = position_of(op->kind, Operand::GateWeights).value();
  std::optional<size_t> extra;
  for (size_t position = first; position < input_count(op->kind).most; ++position) {
    const Operand operand = operand_at(op->kind, position).value();
    const bool is_bias = operand == Operand::GateBias;
    if (!is_bias && operand != Operand::GateWeights && operand != Operand::RecurrentWeights) {
      if (!extra && role_of(operand) != Role::State && op.has_input(position)) extra = position;
      continue;
    }
    if (!op.has_input(position))
      return text("engine", "Input {position} is omitted, so there are fewer than four gates.")(position);
    const Tensor& tensor = op.input(position);
    const DataType wanted = is_bias ? DataType::Int32 : DataType::Int8;
    const bool plain = is_bias || (tensor.quantisation.scales.size() == 1 && tensor.zero_point() == 0);
    if (!tensor.constant() || tensor.type != wanted || !plain) {
      return text("engine", "Input {position} is not a constant {type} tensor with one symmetric scale.")(
          position, name_of(wanted));
    }
  }
  if (extra)
    return text("engine", "Input {position} asks for a peephole, a projection or layer normalisation.")(*extra);
  const auto lstm = op->as<Lstm>();
  if (lstm.cell_function == Activation::Tanh && !lstm.diagonal_recurrent_weights) return std::nullopt;
  return text("engine", "The cell's activation is {function}, or its recurrent weights are diagonal.")(
      name_of(lstm.cell_function));
}

Breach check_lstm_state(OpView op) {
  const auto is_state = [&](Operand state, DataType type) {
    return op.has_input(state) && op.input(state).variable && !op.input(state).constant() &&
           op.input(state).type == type && op.input(state).scale() > 0;
  };
  if (!is_state(Operand::HiddenState, DataType::Int8) || !is_state(Operand::CellState, DataType::Int16) ||
      op->intermediates.size() != 5 || !(op.graph()[op->intermediates[4]].scale() > 0)) {
    return text("engine", "The state is not held in int8 and int16 variables, with five quantised intermediates.");
  }
  const double exponent = std::log2(op.input(Operand::CellState).scale());
  if (std::abs(exponent - std::round(exponent)) < 1e-3 && exponent < -8.5 && exponent > -30) return std::nullopt;
  return text("engine", "The cell's scale is {scale}; it must be a power of two, at most 2^-9.")(
      op.input(Operand::CellState).scale());
}

Breach check_beta(OpView op) {
  const float beta = op->as<Softmax>().beta;
  if (std::isfinite(beta) && beta > 0) return std::nullopt;
  return text("engine", "Beta is {beta}; it must be above 0.")(beta);
}

Breach check_u85_bilinear(OpView op) {
  Breach without_resize = check_bilinear(op);
  const auto resize = op->as<Resize>();
  if (!without_resize || (resize.align_corners && resize.half_pixel_centres)) return without_resize;
  if (limits::bilinear_steps(op)) return std::nullopt;
  return text("engine", "It resizes {from} to {to}, which the NPU cannot do exactly for {type}.")(
      to_string(Size{op.input().shape[1], op.input().shape[2]}),
      to_string(Size{op.output().shape[1], op.output().shape[2]}), name_of(op.input().type));
}

Breach check_unique_indices(OpView op) {
  std::vector<int64_t> rows = scatter_rows_of(op);
  std::ranges::sort(rows);
  const auto twice = std::ranges::adjacent_find(rows);
  if (twice == rows.end()) return std::nullopt;
  return text("engine", "Two updates go to slice {index}, and the NPU cannot add them.")(*twice);
}

Rule bias_rule(const std::vector<OpKind>& operators, Family family) {
  return {"bias.range",
          operators,
          text("engine", "A bias fits {bits} bits, unless it saturates the output whatever the input.")(
              std::bit_width(static_cast<uint64_t>(limits::largest_bias(family))) + 1),
          text("engine", "Quantise again: a bias this large means that the channel's weights are almost zero."),
          [family](OpView op) { return check_bias_range(op, family); },
          {family}};
}

Rule depth_rule(Family family) {
  using enum OpKind;
  // The U85 adds up the parts of a longer 8-bit matrix product, unless its columns have scales of their own.
  return at_most("weights.depth", {BatchMatMul, Conv2d, Conv3d, FullyConnected, TransposeConv},
                 family == Family::U85 ? text("engine", "The accumulation depth (except in an 8-bit BATCH_MATMUL)")
                                       : text("engine", "The accumulation depth"),
                 limits::axis, text("engine", "Reduce the input first, for example by pooling."),
                 [family](OpView op) {
                   return family == Family::U85 && op->kind == BatchMatMul && is_8_bit(op.input().type) &&
                                  !op.input(1).quantisation.per_axis()
                              ? 0
                              : summed_depth(op);
                 })
      .only_on(family);
}

/// Beyond this, the multiplier is too short to round every average of int16 values as a division does.
Rule int16_average_rule(Family family, Text remedy) {
  return at_most("average.int16-area", {OpKind::AveragePool2d}, text("engine", "For int16, the kernel's area"),
                 family == Family::U85 ? 16384 : 32767, remedy,
                 [](OpView op) { return op.input().type == DataType::Int16 ? pool_taps(op) : 0; })
      .only_on(family);
}

std::vector<Rule> window_rules() {
  using enum OpKind;
  const std::vector convolutions{Conv2d, Conv3d, DepthwiseConv2d, TransposeConv};
  const std::vector weighted{Conv2d, Conv3d, DepthwiseConv2d, FullyConnected, TransposeConv};
  const std::vector pools{AveragePool2d, MaxPool2d};
  const Text stack_layers = text("engine", "Use two or more layers with smaller kernels.");
  const Text pool_twice = text("engine", "Pool in two steps, each with a smaller kernel.");
  return {
      at_most("convolution.kernel-height", convolutions, text("engine", "The dilated kernel height"),
              limits::convolution_height, stack_layers, [](OpView op) { return hardware_span(op, 0); })
          .only_on(Family::U55),
      at_most("convolution.kernel-area", convolutions, text("engine", "The dilated kernel area"),
              limits::convolution_area, stack_layers,
              [](OpView op) { return hardware_span(op, 0) * hardware_span(op, 1); })
          .only_on(Family::U55),
      at_most("convolution.kernel-side", convolutions, text("engine", "The longer side of the dilated kernel"), 8192,
              stack_layers, [](OpView op) { return std::max(hardware_span(op, 0), hardware_span(op, 1)); })
          .only_on(Family::U85),
      at_most("window.padding", {AveragePool2d, Conv2d, Conv3d, DepthwiseConv2d, MaxPool2d, TransposeConv},
              text("engine", "The padding before the input"), limits::padding,
              text("engine", "Pad with a PAD operator and use VALID padding."), widest_padding),
      depth_rule(Family::U55),
      depth_rule(Family::U85),
      at_most("weights.sum", weighted, text("engine", "The sum of one channel's absolute weights"), limits::weight_sum,
              text("engine", "Split the layer in two along its input, and add the results."), largest_weight_sum),
      bias_rule(weighted, Family::U55),
      bias_rule(weighted, Family::U85),
      at_most("pool.kernel-height", pools, text("engine", "The kernel's height"), limits::pool_height, pool_twice,
              [](OpView op) { return op->as<Pool>().kernel.height; }),
      at_most("pool.kernel-area", pools, text("engine", "The kernel's area"), limits::pool_area, pool_twice, pool_taps),
      int16_average_rule(Family::U55, pool_twice),
      int16_average_rule(Family::U85, pool_twice),
      {"average.padded-kernel",
       {AveragePool2d},
       text("engine", "A padded kernel is at most 8x8, or for 8 bits has at most 1024 elements in 64 rows."),
       text("engine", "Use VALID padding, or a smaller kernel."),
       check_padded_average},
      at_most("transposed.phases", {TransposeConv}, text("engine", "The product of the two strides"), 1024,
              text("engine", "Upsample in two steps."), [](OpView op) { return op->as<Convolution>().stride.area(); }),
  };
}

}  // namespace

int64_t limits::weight_sum_of(OpView op, int32_t channel) {
  const Tensor& weights = op.input(Operand::Weights);
  const int64_t count = weights.elements() / output_channels(op);
  const bool interleaved = op->kind == OpKind::DepthwiseConv2d;
  const int32_t zero_point = input_coding(op, 1, channel).zero_point;
  int64_t sum = 0;
  for (int64_t tap = 0; tap < count; ++tap) {
    const int64_t index = interleaved ? tap * output_channels(op) + channel : channel * count + tap;
    sum += std::abs(std::clamp<int64_t>(integer_at(weights.type, weights.data.data(), index), INT32_MIN, INT32_MAX) -
                    zero_point);
  }
  return sum;
}

bool limits::bias_saturates(OpView op, int32_t channel, int64_t bias) {
  const Quantisation& weights = op.input(Operand::Weights).quantisation;
  if (op->tosa_form) return false;
  if (weights.per_axis() && weights.scales.size() <= static_cast<size_t>(channel)) return false;
  const double scale = double{op.input(Operand::Data).scale()} * weights.scale(channel) / op.result().scale();
  const double least = std::abs(static_cast<double>(bias)) - 32768.0 * static_cast<double>(weight_sum_of(op, channel));
  return least * scale > 32768 * 1.001;
}

std::vector<Rule> limit_rows() {
  using enum OpKind;
  const Text reduce_twice = text("engine", "Reduce in two steps.");
  std::vector<Rule> rules;
  const std::vector both{ModelFormat::Tflite, ModelFormat::Tosa};
  add_rules(rules, window_rules(), both);
  add_rules(
      rules,
      {
          at_most("reduce.axis-length", {Mean, ReduceAll, ReduceAny, ReduceMax, ReduceMin, Sum},
                  text("engine", "The length of a reduced axis"), limits::axis, reduce_twice, longest_reduced_axis),
          at_most("arg-max.length", {ArgMax, ArgMin}, text("engine", "The length of the ARG_MAX or ARG_MIN axis"),
                  32767, text("engine", "Split the axis over two operators, or find the index in your firmware."),
                  reduced_count),
      },
      both);
  const std::vector<Rule> others{
      at_most("matmul.int16", {BatchMatMul}, text("engine", "With two int16 inputs, the accumulation depth"),
              limits::int16_product_depth, text("engine", "Use int8 for this matrix multiplication."),
              [](OpView op) { return op.input(Operand::SecondData).type == DataType::Int16 ? summed_depth(op) : 0; })
          .only_on(Family::U55),
      // Beyond these, the sum of a row overflows its 32 bits.
      at_most("log-softmax.classes", {LogSoftmax}, text("engine", "The number of classes"), 4095,
              text("engine", "Leave the LOG_SOFTMAX out if only the best class is needed."), row_length),
      at_most("l2-normalisation.length", {L2Normalization}, text("engine", "The length of a normalised vector"), 8192,
              text("engine", "Normalise in your firmware."), row_length),
      at_most("reduce.sum-8-bit", {Mean, Sum}, text("engine", "The number of 8-bit values in one sum"),
              int64_t{1} << 23, reduce_twice,
              [](OpView op) { return is_8_bit(op.input().type) ? reduced_count(op) : 0; }),
      at_most("reduce.sum-16-bit", {Mean, Sum}, text("engine", "The number of int16 values in one sum"), 65536,
              reduce_twice, [](OpView op) { return op.input().type == DataType::Int16 ? reduced_count(op) : 0; }),
      at_most("softmax.classes", {Softmax}, text("engine", "The number of classes"), 65535,
              text("engine", "Leave the SOFTMAX out if only the best class is needed."), row_length),
      {"softmax.beta",
       {Softmax},
       text("engine", "Beta is above 0."),
       text("engine", "Negate the input instead."),
       check_beta},
      {"resize.bilinear-factor",
       {ResizeBilinear},
       text("engine",
            "Each axis is enlarged by 1, 2, 4 or 8, or has one pixel. For uint8, a single pixel grows by a power of "
            "two unless the other axis needs no mixing."),
       text("engine", "Resize by 2, 4 or 8, or use nearest-neighbour resizing, which takes any size."),
       check_bilinear,
       {Family::U55}},
      {"resize.bilinear-factor",
       {ResizeBilinear},
       text("engine",
            "Each axis shrinks by less than 16 and grows by at most 1024. For uint8, the steps between outputs are "
            "exact in 15 fractional bits together."),
       text("engine", "Resize in two steps, or use int8 or nearest-neighbour resizing."),
       check_u85_bilinear,
       {Family::U85}},
      {"scatter.unique-indices",
       {ScatterNd},
       text("engine", "No two updates go to the same place."),
       text("engine", "Add up the updates that share an index first."),
       check_unique_indices,
       {Family::U85}},
      at_most("gather.batch-dims", {Gather}, text("engine", "The number of batch axes"), 0,
              text("engine", "Gather from each batch on its own."),
              [](OpView op) { return std::abs(int64_t{op->as<Axis>().batch_dims}); })
          .only_on(Family::U55),
      {"lstm.form",
       {SequenceLstm},
       text("engine",
            "There are four gates with constant int8 weights, tanh, and no peephole, projection or layer "
            "normalisation."),
       text("engine", "Use a plain LSTM layer."),
       check_lstm_form},
      {"lstm.state",
       {SequenceLstm},
       text("engine", "The state is held in an int8 variable and an int16 one whose scale is a power of two."),
       text("engine", "Export the model with full integer quantisation (int8 or 16x8), using sample data."),
       check_lstm_state},
  };
  rules.insert(rules.end(), others.begin(), others.end());
  return rules;
}

}  // namespace telltale
