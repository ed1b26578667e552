#include "engine/quantise/scales.hpp"

#include <numeric>
#include <ranges>

#include "engine/quantise/float_model.hpp"
#include "engine/quantise/integer_kernels.hpp"

namespace telltale::quantise {
namespace {

/// With 16 bits, one spent on values beyond those that were seen costs nothing beside the weights' error.
constexpr float int16_headroom = 2;
/// A tensor with other readers takes a concatenation's scale if it fills this much of its range. Rescaling it would
/// round twice, and take time.
constexpr float nearly_as_wide = 0.7F;
/// TFLite's ADD and SUB abort if their result is very much finer than their inputs.
constexpr float finest_share_of_a_sum = 1.0F / 4096;

/// Tensors that must have one scale make a family. Its head is the one that is computed, not moved.
class ScaleChooser {
 public:
  ScaleChooser(const Graph& graph, const Calibration& calibration, DataType activations,
               std::optional<double> clipping_weight)
      : graph_(graph),
        index_(graph),
        activations_(activations),
        families_(graph.tensors.size()),
        heads_(graph.tensors.size()) {
    std::iota(heads_.begin(), heads_.end(), 0);
    for (size_t tensor = 0; tensor < families_.size(); ++tensor) families_[tensor].range = calibration[tensor].range();
    for (const OperatorPtr& op : graph.operators) follow({graph, *op});
    // The ends are never clipped: their extremes are what the application gives and looks for.
    for (const auto* ends : {&graph.inputs, &graph.outputs}) {
      for (const TensorId end : *ends) family_of(end).keeps_extremes = true;
    }
    for (size_t tensor = 0; tensor < families_.size(); ++tensor) {
      Family& family = families_[tensor];
      if (activations == DataType::Int16 && index_.producer(static_cast<TensorId>(tensor))) {
        family.range = {family.range.lowest * int16_headroom, family.range.highest * int16_headroom};
      } else if (clipping_weight && !family.keeps_extremes && heads_[tensor] == tensor) {
        family.range = calibration[tensor].best_range(*clipping_weight);
      } else if (index_.producer(static_cast<TensorId>(tensor))) {
        family.range = family.range.joined(calibration[tensor].likely_range());
      }
    }
    for (const OperatorPtr& op : graph.operators | std::views::reverse) share_with_inputs({graph, *op});
  }

  std::vector<Quantisation> scales() const {
    std::vector<Quantisation> all;
    for (const size_t head : heads_) all.push_back(scale_of(families_[head]));
    return all;
  }

 private:
  struct Family {
    Range range;
    /// Set once it is prescribed, or taken from another family.
    std::optional<Quantisation> settled;
    bool keeps_extremes = false;
  };

  Family& family_of(TensorId tensor) { return families_[heads_[index_of(tensor)]]; }
  Quantisation scale_of(const Family& family) const {
    return family.settled ? *family.settled : quantisation_for(family.range, activations_);
  }
  std::vector<TensorId> float_inputs(OpView op) const {
    std::vector<TensorId> inputs = op->inputs;
    std::erase_if(inputs, [&](TensorId input) { return !is_float32(graph_, input); });
    return inputs;
  }

  void follow(OpView op) {
    const std::optional<IntegerKernel> kernel = integer_kernel_of(op, activations_);
    const std::vector<TensorId> inputs = float_inputs(op);
    if (!kernel || inputs.empty()) return;
    Family& result = family_of(op->outputs.front());
    if (kernel->scaling == Scaling::Fixed) result.settled = fixed_quantisation(op->kind, activations_);
    if (is_one_of(op->kind, {OpKind::Add, OpKind::Sub, OpKind::Sum})) {
      const float share = kernel->scaling == Scaling::FollowsResult ? 1 : finest_share_of_a_sum;
      for (const TensorId input : inputs) {
        const Range range = graph_[input].constant() ? Range::of(reals_of(graph_[input])) : family_of(input).range;
        result.range = result.range.joined({range.lowest * share, range.highest * share});
      }
    }
    if (kernel->scaling != Scaling::FollowsInput) return;
    const TensorId input = inputs.front();
    // Other samples may pick other rows of a table.
    if (graph_[input].constant()) family_of(input) = {Range::of(reals_of(graph_[input])), std::nullopt, true};
    if (is_one_of(op->kind, {OpKind::MaxPool2d, OpKind::ReduceMax, OpKind::ReduceMin}))
      family_of(input).keeps_extremes = true;
    for (const TensorId output : op->outputs) heads_[index_of(output)] = heads_[index_of(input)];
  }

  /// Its family's values go nowhere else.
  bool has_one_use(TensorId tensor) const {
    while (index_.consumers(tensor).size() == 1 && !index_.is_output(tensor)) {
      if (heads_[index_of(tensor)] == index_of(tensor)) return true;
      const OpView op(graph_, *graph_.operators[index_.producer(tensor).value()]);
      if (op->outputs.size() != 1 || !op->is(Trait::Reshapes | Trait::Resizes | Trait::Pads)) break;
      tensor = float_inputs(op).front();
    }
    return false;
  }

  void share_with_inputs(OpView op) {
    const std::optional<IntegerKernel> kernel = integer_kernel_of(op, activations_);
    if (!kernel || kernel->scaling != Scaling::FollowsResult) return;
    const Family result = family_of(op->outputs.front());
    for (const TensorId input : float_inputs(op)) {
      Family& family = family_of(input);
      if (graph_[input].constant() || family.settled) continue;
      const float slack = (1 - nearly_as_wide) * result.range.width();
      const bool alike = family.range.width() >= result.range.width() - slack &&
                         family.range.joined(result.range).width() <= result.range.width();
      if (alike || has_one_use(input)) family = {result.range, scale_of(result)};
    }
  }

  const Graph& graph_;
  GraphIndex index_;
  DataType activations_;
  /// Both by TensorId. Only a head's entry in `families_` counts.
  std::vector<Family> families_;
  std::vector<size_t> heads_;
};

}  // namespace

Quantisation quantisation_for(Range range, DataType type) {
  constexpr double narrowest = 1e-6;
  if (type == DataType::Int16)
    return {{static_cast<float>(std::max<double>({-range.lowest, range.highest, narrowest}) / INT16_MAX)}, {0}};
  const double scale = std::max(double{range.highest} - range.lowest, narrowest) / 255;
  return {{static_cast<float>(scale)}, {std::clamp<int64_t>(std::llround(-128 - range.lowest / scale), -128, 127)}};
}

std::vector<Quantisation> choose_scales(const Graph& graph, const Calibration& calibration, DataType activations,
                                        std::optional<double> clipping_weight) {
  return ScaleChooser(graph, calibration, activations, clipping_weight).scales();
}

}  // namespace telltale::quantise
