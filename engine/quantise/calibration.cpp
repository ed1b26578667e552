#include "engine/quantise/calibration.hpp"

#include <numeric>

#include "engine/quantise/float_model.hpp"
#include "engine/quantise/saturation.hpp"
#include "engine/reference/interpreter.hpp"

namespace telltale::quantise {
namespace {

class Observer {
 public:
  Observer(const Model& model, const std::vector<Saturation>& saturations)
      : graph_(model.graphs.front()),
        saturations_(saturations),
        seen_(graph_.tensors.size()),
        interpreter_(model, {.observe = [this](OpView op, reference::Frame& frame) {
                       if (frame.subgraph() != 0) return;
                       for (const TensorId output : op->outputs) note(output, frame.read(output));
                     }}) {}

  void add(const std::vector<Array>& sample, const Job& job) {
    // The interpreter checks the arrays first.
    interpreter_.run(sample, job);
    for (size_t input = 0; input < sample.size(); ++input)
      note(graph_.inputs[input], {sample[input].type, graph_[graph_.inputs[input]].shape, sample[input].bytes});
  }

  const Calibration& seen() const { return seen_; }

 private:
  void note(TensorId tensor, const Array& array) {
    if (array.type != DataType::Float32) return;
    std::span<const float> values = array.as<float>();
    if (const Saturation& saturation = saturations_[index_of(tensor)]; saturation.any()) {
      copy_.assign(values.begin(), values.end());
      saturation.apply(copy_);
      values = copy_;
    }
    seen_[index_of(tensor)].add(values, array.shape.empty() ? 1 : array.shape.back());
  }

  const Graph& graph_;
  const std::vector<Saturation>& saturations_;
  Calibration seen_;
  std::vector<float> copy_;
  reference::Interpreter interpreter_;
};

/// The root mean square of a layer's sums, if its inputs were independent and about 1.
float gain_of(OpView op) {
  const reference::Floats weights = reals_of(op.input(Operand::Weights));
  const double squares = std::inner_product(weights.begin(), weights.end(), weights.begin(), 0.0);
  return static_cast<float>(std::sqrt(squares / std::max(1, op.output().shape.back())));
}

}  // namespace

Calibration calibrate(const Model& model, SampleSpan samples, DataType activations, Stage stage, const Job& job) {
  const Graph& graph = model.graphs.front();
  const GraphIndex index(graph);
  std::vector<Saturation> saturations;
  for (size_t tensor = 0; tensor < graph.tensors.size(); ++tensor)
    saturations.emplace_back(graph, index, static_cast<TensorId>(tensor), activations);
  Calibration all(graph.tensors.size());
  for (const auto& batch :
       in_batches(model, samples, stage, job, [&] { return std::make_unique<Observer>(model, saturations); })) {
    for (size_t tensor = 0; tensor < all.size(); ++tensor) all[tensor].add(batch->seen()[tensor]);
  }
  return all;
}

Calibration made_up_calibration(const Graph& graph) {
  constexpr float usual_reach = 6;
  Calibration all(graph.tensors.size(), Distribution({-usual_reach, usual_reach}));
  for (const OperatorPtr& op : graph.operators) {
    const OpView view(graph, *op);
    if (op->outputs.size() != 1) continue;
    float reach = usual_reach;
    if (is_float32(graph, weights_of(*op)) && view.input(Operand::Weights).constant() && view.output().rank() > 0) {
      reach = all[index_of(op->input(Operand::Data))].range().highest * gain_of(view);
      if (is_float32(graph, bias_of(*op)) && view.input(Operand::Bias).constant())
        reach += Range::of(reals_of(view.input(Operand::Bias))).width();
      reach = std::isfinite(reach) ? std::clamp(reach, 1.0F / 64, 4 * usual_reach) : usual_reach;
    }
    const bool rectified = op->activation == Activation::Relu || op->activation == Activation::Relu6 ||
                           is_one_of(op->kind, {OpKind::Relu, OpKind::Relu6, OpKind::Rsqrt, OpKind::SquaredDifference});
    all[index_of(op->outputs.front())] = Distribution({rectified ? 0 : -reach, reach});
  }
  return all;
}

}  // namespace telltale::quantise
