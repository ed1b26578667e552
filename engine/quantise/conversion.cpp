#include "engine/quantise/conversion.hpp"

#include <map>

#include "engine/quantise/float_model.hpp"
#include "engine/quantise/integer_kernels.hpp"
#include "engine/quantise/scales.hpp"
#include "engine/quantise/weights.hpp"

namespace telltale::quantise {
namespace {

class Converter {
 public:
  Converter(const Graph& given, const Calibration& calibration, DataType activations,
            std::optional<double> clipping_weight)
      : given_(given),
        calibration_(calibration),
        activations_(activations),
        scales_(choose_scales(given, calibration, activations, clipping_weight)),
        graph_(given) {}

  Graph convert() {
    graph_.operators.clear();
    for (const TensorId input : given_.inputs) make_integer(input);
    for (const OperatorPtr& op : given_.operators) {
      const std::optional<IntegerKernel> kernel = integer_kernel_of({given_, *op}, activations_);
      kernel ? add_integer({given_, *op}, *kernel) : add_float(*op);
    }
    return std::move(graph_);
  }

 private:
  using Key = std::tuple<TensorId, std::vector<float>, int32_t>;

  Tensor described(TensorId tensor, const Quantisation& scale) const {
    const Tensor& given = given_[tensor];
    return {given.name, activations_, given.shape, given.signature, scale};
  }

  /// The tensor itself becomes an integer one.
  void make_integer(TensorId tensor) {
    if (!is_float32(given_, tensor)) return;
    graph_.tensors[index_of(tensor)] = std::make_shared<const Tensor>(described(tensor, scales_[index_of(tensor)]));
  }

  TensorId add_conversion(OpKind kind, TensorId from, TensorId to) {
    Operator op{.inputs = {from}, .outputs = {to}};
    rewrite_as(op, kind, (kind == OpKind::Quantize ? 1 : 2) + (activations_ == DataType::Int16 ? 1 : 0));
    graph_.operators.push_back(std::make_shared<const Operator>(std::move(op)));
    return to;
  }

  TensorId add_float_copy(TensorId tensor) {
    Tensor copy = given_[tensor];
    copy.name += "/float";
    return floats_[tensor] = graph_.add(std::move(copy));
  }

  TensorId as_float(TensorId tensor) {
    if (!is_float32(given_, tensor) || is_float32(graph_, tensor)) return tensor;
    if (const auto found = floats_.find(tensor); found != floats_.end()) return found->second;
    return add_conversion(OpKind::Dequantize, tensor, add_float_copy(tensor));
  }

  TensorId as_integer(TensorId tensor, const Quantisation& scale) {
    if (graph_[tensor].type == activations_ && graph_[tensor].quantisation == scale) return tensor;
    const auto [entry, is_new] = integers_.try_emplace({tensor, scale.scales, scale.zero_point()});
    if (!is_new) return entry->second;
    Tensor copy = described(tensor, scale);
    if (given_[tensor].constant()) {
      copy.data = codes_of(reals_of(given_[tensor]), copy);
      return entry->second = graph_.add(std::move(copy));
    }
    copy.name += "/rescaled_" + std::to_string(graph_.tensors.size());
    return entry->second = add_conversion(OpKind::Quantize, tensor, graph_.add(std::move(copy)));
  }

  Quantisation scale_for_input(OpView op, Scaling scaling, TensorId input) const {
    if (scaling == Scaling::FollowsResult || scaling == Scaling::FollowsInput)
      return scales_[index_of(op->outputs.front())];
    if (!given_[input].constant()) return scales_[index_of(input)];
    const Range range = Range::of(reals_of(given_[input]));
    if (op->kind != OpKind::BatchMatMul || activations_ != DataType::Int8) return quantisation_for(range, activations_);
    // A constant factor runs as weights, which have no zero point.
    const float reach = std::max(-range.lowest, range.highest);
    return {quantisation_for({-reach * 128 / 127, reach}, activations_).scales, {0}};
  }

  void add_weights(OpView given, Operator& op) {
    const TensorId data = given->input(Operand::Data);
    IntegerWeights made = quantise_weights(given, graph_[op.input(Operand::Data)], graph_[op.outputs.front()],
                                           calibration_[index_of(data)].channel_means());
    // Layers that shared their weights still do, unless a bias has forced other scales on one.
    const auto [entry, is_new] =
        weights_.try_emplace({weights_of(*given), made.weights.quantisation.scales, made.weights.quantisation.axis});
    if (is_new) entry->second = graph_.add(std::move(made.weights));
    op.inputs[position_of(op.kind, Operand::Weights).value()] = entry->second;
    op.inputs.resize(position_of(op.kind, Operand::Bias).value() + 1);
    op.inputs.back() = graph_.add(std::move(made.bias));
  }

  void add_integer(OpView given, IntegerKernel kernel) {
    Operator op = *given;
    for (size_t position = 0; position < op.inputs.size(); ++position) {
      TensorId& input = op.inputs[position];
      const bool is_data = kernel.scaling != Scaling::Weighted || operand_at(op.kind, position) == Operand::Data;
      if (is_data && is_float32(given_, input))
        input = as_integer(input, scale_for_input(given, kernel.scaling, input));
    }
    for (const TensorId output : op.outputs) make_integer(output);
    if (kernel.scaling == Scaling::Weighted) add_weights(given, op);
    if (is_one_of(op.kind, {OpKind::Add, OpKind::Sub})) op.attributes = Addition{.power_of_two_int16 = false};
    // In a model that was partly quantised, only a change of scale is left of a DEQUANTIZE.
    rewrite_as(op, op.kind == OpKind::Dequantize ? OpKind::Quantize : op.kind, kernel.version);
    graph_.operators.push_back(std::make_shared<const Operator>(std::move(op)));
  }

  void add_float(Operator op) {
    for (TensorId& input : op.inputs) input = as_float(input);
    std::vector<TensorId> ends;
    for (TensorId& output : op.outputs) {
      // A custom operator's results, such as a detector's classes and count, need not be measurements.
      if (op.kind == OpKind::Custom || !is_float32(given_, output) || std::ranges::count(given_.outputs, output) == 0)
        continue;
      ends.push_back(output);
      make_integer(output);
      output = add_float_copy(output);
    }
    graph_.operators.push_back(std::make_shared<const Operator>(std::move(op)));
    for (const TensorId end : ends) add_conversion(OpKind::Quantize, floats_.at(end), end);
  }

  const Graph& given_;
  const Calibration& calibration_;
  DataType activations_;
  std::vector<Quantisation> scales_;
  Graph graph_;
  /// The other forms of tensors that exist so far.
  std::map<TensorId, TensorId> floats_;
  std::map<Key, TensorId> integers_;
  std::map<Key, TensorId> weights_;
};

}  // namespace

Model integer_model(const Model& plain, const Calibration& calibration, DataType activations,
                    std::optional<double> clipping_weight) {
  Model model = plain;
  model.graphs.front() = Converter(plain.graphs.front(), calibration, activations, clipping_weight).convert();
  // These speak of the operators that the model had.
  std::erase_if(model.metadata, [](const Metadata& entry) {
    return entry.name == "min_runtime_version" || entry.name == "reduced_precision_support" ||
           entry.name == "CONVERSION_METADATA";
  });
  return model;
}

}  // namespace telltale::quantise
