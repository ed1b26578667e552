#include "engine/quantise/pairing.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <unordered_map>

#include "engine/ir/operands.hpp"
#include "engine/quantise/float_model.hpp"

namespace telltale::quantise {
namespace {

/// Between the constants of two operators, relative to their size.
double distance_between(OpView one, OpView other) {
  double distance = 0;
  for (size_t position = 0; position < std::min(one->inputs.size(), other->inputs.size()); ++position) {
    if (!one.has_input(position) || !other.has_input(position)) continue;
    const Tensor& first = one.input(position);
    const Tensor& second = other.input(position);
    if (!first.constant() || !second.constant() || second.encoded) continue;
    if (!is_float(first.type) || first.shape != second.shape) {
      distance += first.shape == second.shape && std::ranges::equal(first.data, second.data) ? 0 : 1;
      continue;
    }
    const reference::Floats wanted = reals_of(first);
    const reference::Floats found = reals_of(second);
    double difference = 0;
    double size = 0;
    for (size_t index = 0; index < wanted.size(); ++index) {
      difference += std::abs(wanted[index] - found[index]);
      size += std::abs(wanted[index]) + std::abs(found[index]);
    }
    // A converter may have corrected the bias, so that counts for less.
    if (size > 0) distance += difference / size / (operand_at(one->kind, position) == Operand::Bias ? 16 : 1);
  }
  return distance;
}

class Pairer {
 public:
  Pairer(const Graph& floats, const Graph& quantised)
      : floats_(floats),
        quantised_(quantised),
        index_(floats),
        pairing_{std::vector(quantised.tensors.size(), TensorId::None)} {
    for (const OperatorPtr& op : floats.operators) by_name_[OpView(floats, *op).name()] = op.get();
  }

  Pairing pair() {
    pair_inputs();
    for (const OperatorPtr& op : quantised_.operators) {
      const Operator* found = counterpart_of({quantised_, *op});
      pairing_.operators.push_back(found);
      if (found != nullptr) taken_.insert(found);
      for (size_t output = 0; output < op->outputs.size(); ++output) {
        pairing_.tensors[index_of(op->outputs[output])] = found != nullptr ? found->outputs[output]
                                                          : converts(*op)  ? pairing_.tensors[index_of(op->input(0))]
                                                                           : TensorId::None;
      }
    }
    return std::move(pairing_);
  }

 private:
  static bool converts(const Operator& op) { return is_one_of(op.kind, {OpKind::Quantize, OpKind::Dequantize}); }

  void pair_inputs() {
    std::vector<TensorId> inputs;
    for (const TensorId input : quantised_.inputs) {
      const auto named =
          std::ranges::find(floats_.inputs, quantised_[input].name, [&](TensorId id) { return floats_[id].name; });
      if (named != floats_.inputs.end() && std::ranges::count(inputs, *named) == 0) inputs.push_back(*named);
    }
    if (inputs.size() != floats_.inputs.size()) inputs = floats_.inputs;
    if (!std::ranges::equal(inputs, quantised_.inputs, [&](TensorId one, TensorId other) {
          return floats_[one].elements() == quantised_[other].elements();
        }))
      throw Error(text("engine", "The two models do not take the same inputs."));
    for (size_t input = 0; input < inputs.size(); ++input)
      pairing_.tensors[index_of(quantised_.inputs[input])] = inputs[input];
  }

  bool could_be(const Operator& candidate, OpView op) const {
    return !taken_.contains(&candidate) &&
           std::ranges::equal(candidate.outputs, op->outputs, [&](TensorId one, TensorId other) {
             return floats_[one].shape == quantised_[other].shape;
           });
  }

  /// The operators of the float graph that read the same live tensors.
  std::vector<const Operator*> readers_like(OpView op) const {
    std::set<TensorId> wanted;
    for (const TensorId input : op->inputs) {
      if (input != TensorId::None && !quantised_[input].constant() && !quantised_[input].variable)
        wanted.insert(pairing_.tensors[index_of(input)]);
    }
    std::vector<const Operator*> readers;
    if (wanted.empty() || wanted.contains(TensorId::None)) return readers;
    for (const size_t position : index_.consumers(*wanted.begin())) {
      const Operator& candidate = *floats_.operators[position];
      const auto is_read = [&](TensorId tensor) { return std::ranges::count(candidate.inputs, tensor) > 0; };
      if (could_be(candidate, op) && std::ranges::all_of(wanted, is_read)) readers.push_back(&candidate);
    }
    return readers;
  }

  const Operator* counterpart_of(OpView op) const {
    std::vector<const Operator*> candidates = readers_like(op);
    // SQUARE, NEG and DIV may be products on the float side.
    std::erase_if(candidates, [&](const Operator* candidate) {
      return candidate->kind != op->kind && !(converts(*candidate) && converts(*op)) &&
             !(candidate->kind == OpKind::Mul && is_one_of(op->kind, {OpKind::Square, OpKind::Neg, OpKind::Div}));
    });
    if (candidates.size() == 1) return candidates.front();
    if (!candidates.empty()) {
      return std::ranges::min(candidates, {}, [&](const Operator* candidate) {
        const OpView view(floats_, *candidate);
        return std::pair(distance_between(view, op), view.name() != op.name());
      });
    }
    const auto named = by_name_.find(op.name());
    return !converts(*op) && named != by_name_.end() && could_be(*named->second, op) ? named->second : nullptr;
  }

  const Graph& floats_;
  const Graph& quantised_;
  GraphIndex index_;
  Pairing pairing_;
  std::unordered_map<std::string, const Operator*> by_name_;
  std::set<const Operator*> taken_;
};

}  // namespace

Pairing pair_graphs(const Graph& floats, const Graph& quantised) { return Pairer(floats, quantised).pair(); }

}  // namespace telltale::quantise
