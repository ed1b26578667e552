#include <algorithm>

#include "engine/base/numeric.hpp"
#include "engine/ir/coding.hpp"
#include "engine/ir/operands.hpp"
#include "engine/passes/channel_ranges.hpp"
#include "engine/passes/constants.hpp"
#include "engine/passes/pass.hpp"

// Training often leaves channels that are constant, or that nothing weighs. Dropping them is exact: a constant moves
// into the biases of the layers that read it.
namespace telltale {
namespace {

/// The NPU computes channels in eights, so a depth between two multiples gains nothing.
constexpr int32_t channel_group = 8;

/// Everything that the channels of one layer's result pass through, up to the layers that mix them.
struct Passage {
  /// The layer itself, and then those that keep the channels apart, each after its input's producer.
  std::vector<OpView> carriers;
  std::vector<OpView> readers;
};

std::optional<Passage> passage_from(OpView layer, const Rewriter& rewriter) {
  Passage passage{{layer}};
  for (size_t next = 0; next < passage.carriers.size(); ++next) {
    const TensorId tensor = passage.carriers[next]->outputs.front();
    if (rewriter.is_output(tensor) || rewriter.graph()[tensor].variable) return std::nullopt;
    for (const OpView op : rewriter.consumers(tensor)) {
      const bool mixes = mixes_channels_by_constants(op);
      if ((!mixes && !keeps_channels_apart(op)) || op->input(0) != tensor ||
          std::ranges::count(op->inputs, tensor) != 1)
        return std::nullopt;
      (mixes ? passage.readers : passage.carriers).push_back(op);
    }
  }
  return passage;
}

/// A reader's weight for one input channel. `row` counts its output channels and, within each, its taps.
int64_t weight_at(OpView reader, int64_t row, int32_t channel) {
  const Tensor& weights = reader.input(1);
  const int32_t depth = weights.shape.back();
  const int64_t taps = weights.elements() / depth / weights.shape.front();
  return integer_at(weights.type, weights.data.data(), row * depth + channel) -
         input_coding(reader, 1, row / taps).zero_point;
}

bool can_do_without(OpView reader, int32_t channel, CodeRange range) {
  if (range.is_constant() && (range.lowest == input_coding(reader, 0).zero_point || !reads_padding(reader)))
    return true;
  const Tensor& weights = reader.input(Operand::Weights);
  for (int64_t row = 0, rows = weights.elements() / weights.shape.back(); row < rows; ++row) {
    if (weight_at(reader, row, channel) != 0) return false;
  }
  return true;
}

Tensor bias_with(OpView op, const std::vector<int64_t>& values) {
  // int16 data without a bias is rounded as with one of 64 bits.
  const DataType usual = is_8_bit(op.input().type) ? DataType::Int32 : DataType::Int64;
  return with_values({.name = op.name() + "/bias",
                      .type = op.has_input(Operand::Bias) ? op.input(Operand::Bias).type : usual,
                      .shape = {static_cast<int32_t>(values.size())}},
                     values);
}

/// The reader's bias with the work of the dropped channels in it. Nothing if that would not fit 32 bits.
std::optional<Tensor> bias_without(OpView reader, const std::vector<bool>& kept, const std::vector<CodeRange>& ranges) {
  const Tensor& weights = reader.input(Operand::Weights);
  const int32_t outputs = weights.shape.front();
  std::vector<int64_t> values = biases_of(reader);
  const auto fits = [](int64_t value) { return value > INT32_MIN && value <= INT32_MAX; };
  if (!std::ranges::all_of(values, fits)) return std::nullopt;
  const int64_t rows = weights.elements() / weights.shape.back();
  for (int32_t channel = 0; channel < weights.shape.back(); ++channel) {
    const int64_t value = ranges[channel].lowest - input_coding(reader, 0).zero_point;
    if (kept[channel] || !ranges[channel].is_constant() || value == 0) continue;
    for (int64_t row = 0; row < rows; ++row) values[row / (rows / outputs)] += value * weight_at(reader, row, channel);
  }
  return std::ranges::all_of(values, fits) ? std::optional(bias_with(reader, values)) : std::nullopt;
}

template <typename Entry>
void prune(std::vector<Entry>& list, const std::vector<bool>& kept) {
  size_t count = 0;
  for (size_t index = 0; index < list.size(); ++index) {
    if (kept[index]) list[count++] = list[index];
  }
  list.resize(count);
}

/// The tensor with only some positions along one axis.
Tensor pruned(const Tensor& tensor, size_t axis, const std::vector<bool>& kept) {
  Tensor result = tensor;
  result.signature.clear();
  result.shape[axis] = static_cast<int32_t>(std::ranges::count(kept, true));
  if (tensor.quantisation.per_axis() && static_cast<size_t>(tensor.quantisation.axis) == axis) {
    prune(result.quantisation.scales, kept);
    prune(result.quantisation.zero_points, kept);
  }
  if (!tensor.constant()) return result;
  const int64_t run = dense_strides(tensor.shape)[axis] * bytes_of(tensor.type);
  std::vector<uint8_t> bytes;
  for (int64_t piece = 0; piece * run < tensor.byte_size(); ++piece) {
    if (kept[piece % kept.size()])
      bytes.insert(bytes.end(), tensor.data.data() + piece * run, tensor.data.data() + (piece + 1) * run);
  }
  result.data = std::move(bytes);
  return result;
}

std::vector<bool> channels_to_keep(const Passage& passage, const ChannelRanges& ranges) {
  const int32_t depth = passage.carriers.front().output().shape.back();
  std::vector<bool> kept(depth);
  for (const OpView reader : passage.readers) {
    const std::vector<CodeRange>& read = ranges.at(reader->input(0));
    for (int32_t channel = 0; channel < depth; ++channel)
      kept[channel] = kept[channel] || !can_do_without(reader, channel, read[channel]);
  }
  const auto live = static_cast<int32_t>(std::ranges::count(kept, true));
  for (int32_t channel = 0, spare = round_up(std::max(live, 1), channel_group) - live; channel < depth && spare > 0;
       ++channel) {
    spare -= kept[channel] ? 0 : 1;
    kept[channel] = true;
  }
  return kept;
}

void narrow(const Passage& passage, const ChannelRanges& ranges, Rewriter& rewriter) {
  const std::vector<bool> kept = channels_to_keep(passage, ranges);
  if (std::ranges::count(kept, false) == 0) return;
  std::vector<Tensor> biases;
  for (const OpView reader : passage.readers) {
    std::optional<Tensor> bias = bias_without(reader, kept, ranges.at(reader->input(0)));
    if (!bias) return;
    biases.push_back(std::move(*bias));
  }

  std::unordered_map<TensorId, TensorId> narrower;
  const auto add_pruned = [&](const Tensor& tensor, size_t axis) {
    return rewriter.add_tensor(pruned(tensor, axis, kept));
  };
  for (const OpView op : passage.carriers) {
    Operator next = *op;
    if (!narrower.empty()) next.inputs[0] = narrower.at(op->input(0));
    next.outputs = {narrower[op->outputs.front()] = add_pruned(op.output(), op.output().rank() - 1)};
    if (op.has_input(Operand::Weights)) {
      // TOSA's depthwise weights end in their multiplier.
      const size_t axis = op->kind != OpKind::DepthwiseConv2d ? 0 : op->tosa_form ? 2 : 3;
      next.inputs = {next.inputs[0], add_pruned(op.input(Operand::Weights), axis),
                     add_pruned(bias_with(op, biases_of(op)), 0)};
    }
    if (op->tosa_form && op->tosa_form->per_channel()) {
      IntegerForm form = *op->tosa_form;
      prune(form.scales, kept);
      next.tosa_form = std::make_shared<const IntegerForm>(std::move(form));
    }
    if (op->lookup) next.lookup = std::make_shared<const Lookup>(Lookup{next.inputs[0], op->lookup->entries});
    if (is_reshape(op->kind)) {
      next.kind = OpKind::Reshape;
      next.inputs.resize(1);
      next.attributes = Reshape{rewriter.graph()[next.outputs.front()].shape};
    }
    rewriter.replace(op, std::move(next));
  }
  auto bias = biases.begin();
  for (const OpView op : passage.readers) {
    Operator next = *op;
    const Tensor& weights = op.input(Operand::Weights);
    next.inputs = {narrower.at(op->input(0)), add_pruned(weights, weights.rank() - 1),
                   rewriter.add_tensor(std::move(*bias++))};
    rewriter.replace(op, std::move(next));
  }
}

}  // namespace

void remove_dead_channels(Rewriter& rewriter, const PassContext& /*context*/) {
  const ChannelRanges ranges = channel_ranges(rewriter);
  // Backwards, because a layer that loses outputs may then weigh fewer of its inputs.
  for (size_t position = rewriter.size(); position-- > 0;) {
    const OpView op = *rewriter.at(position);
    const std::optional<Passage> passage = mixes_channels_by_constants(op) ? passage_from(op, rewriter) : std::nullopt;
    if (passage) narrow(*passage, ranges, rewriter);
  }
}

}  // namespace telltale
