#include "engine/quantise/comparison.hpp"

#include "engine/quantise/float_model.hpp"
#include "engine/quantise/pairing.hpp"
#include "engine/quantise/saturation.hpp"
#include "engine/quantise/weights.hpp"
#include "engine/reference/interpreter.hpp"
#include "engine/reference/kernels.hpp"

namespace telltale::quantise {
namespace {

using reference::Floats;

struct Power {
  double signal = 0;
  double noise = 0;
  bool measured = false;

  void add(const Power& other) { *this = {signal + other.signal, noise + other.noise, measured || other.measured}; }
  double db() const { return noise == 0 ? exact_db : std::clamp(10 * std::log10(signal / noise), -exact_db, exact_db); }
};

/// What all batches of samples share.
struct Models {
  Models(const Model& plain_model, const Model& quantised_model)
      : plain(plain_model),
        quantised(quantised_model),
        pairing(pair_graphs(floats, integers)),
        outputs(floats.outputs) {
    if (outputs.size() != integers.outputs.size())
      throw Error(text("engine", "The two models do not give the same outputs."));
    std::vector<TensorId> followed;
    for (const TensorId output : integers.outputs) followed.push_back(pairing.tensors[index_of(output)]);
    if (std::ranges::is_permutation(followed, outputs)) outputs = followed;
    for (size_t output = 0; output < outputs.size(); ++output) {
      if (floats[outputs[output]].elements() != integers[integers.outputs[output]].elements())
        throw Error(text("engine", "The two models do not give the same outputs."));
    }
  }

  const Model& plain;
  const Model& quantised;
  const Graph& floats = plain.graphs.front();
  const Graph& integers = quantised.graphs.front();
  GraphIndex float_index{floats};
  Pairing pairing;
  /// The float model's, in the order of the quantised one's.
  std::vector<TensorId> outputs;
};

bool stands_for_reals(const Tensor& tensor) {
  return tensor.type == DataType::Float32 ||
         (reference::is_quantised_type(tensor.type) && tensor.quantisation.scales.size() == 1);
}

Floats reals_in(const Array& array, const Tensor& tensor) {
  if (stands_for_reals(tensor)) return reference::reals_in(array, tensor);
  const reference::Integers values = reference::integers_in(array);
  return {values.begin(), values.end()};
}

/// A value at the end of its range is no error if the readers would make the same of the true one.
Power power_of(const Floats& wanted, const Floats& found, const Tensor& tensor, const Saturation& saturation) {
  if (wanted.size() != found.size()) return {};
  Floats enough;
  std::array<float, 2> ends{NAN, NAN};
  if (saturation.any() && tensor.type != DataType::Float32) {
    saturation.apply(enough = wanted);
    const auto affine = reference::Affine::of(tensor);
    ends = {affine.real(lowest_of(tensor.type)), affine.real(highest_of(tensor.type))};
  }
  Power power{.measured = true};
  for (size_t index = 0; index < wanted.size(); ++index) {
    if (!std::isfinite(wanted[index])) continue;
    double error = std::isfinite(found[index]) ? double{wanted[index]} - found[index] : wanted[index];
    if (found[index] == ends[0] && error < 0) error = std::min(0.0F, enough[index] - found[index]);
    if (found[index] == ends[1] && error > 0) error = std::max(0.0F, enough[index] - found[index]);
    power.signal += double{wanted[index]} * wanted[index];
    power.noise += error * error;
  }
  return power;
}

class Comparer {
 public:
  Comparer(const Models& models, OwnErrors own_errors)
      : accumulated(models.integers.operators.size()),
        own(accumulated.size()),
        outputs(models.outputs.size()),
        models_(models),
        own_errors_(own_errors),
        values_(models.floats.tensors.size()),
        float_run_(models.plain, {.observe = [this](OpView op, reference::Frame& frame) { keep(op, frame); }}),
        integer_run_(models.quantised,
                     {.observe = [this](OpView op, reference::Frame& frame) { compare(op, frame); }}) {}

  void add(const std::vector<Array>& sample, const Job& job) {
    job_ = &job;
    const std::vector<Array> wanted = float_run_.run(sample, job);
    position_ = 0;
    const std::vector<Array> found = integer_run_.run(inputs_for(sample), job);
    for (size_t output = 0; output < found.size(); ++output) {
      const TensorId id = models_.outputs[output];
      const size_t position = std::ranges::find(models_.floats.outputs, id) - models_.floats.outputs.begin();
      const Tensor& tensor = models_.integers[models_.integers.outputs[output]];
      const Floats right = reals_in(wanted[position], models_.floats[id]);
      const Floats given = reals_in(found[output], tensor);
      outputs[output].add(power_of(right, given, tensor, {}));
      const auto top = [](const Floats& scores) { return std::ranges::max_element(scores) - scores.begin(); };
      if (position == 0 && top(right) == top(given)) ++same_top_class;
    }
  }

  /// By position in the quantised graph.
  std::vector<Power> accumulated;
  std::vector<Power> own;
  std::vector<Power> outputs;
  size_t same_top_class = 0;

 private:
  std::vector<Array> inputs_for(const std::vector<Array>& sample) const {
    std::vector<Array> inputs;
    for (const TensorId input : models_.integers.inputs) {
      const std::vector<TensorId>& all = models_.floats.inputs;
      const Array& given = sample[std::ranges::find(all, models_.pairing.tensors[index_of(input)]) - all.begin()];
      const Tensor& tensor = models_.integers[input];
      const bool is_coded = given.type == DataType::Float32 && tensor.type != given.type && stands_for_reals(tensor);
      inputs.push_back(is_coded ? Array{tensor.type, tensor.shape, codes_of(given.as<float>(), tensor)} : given);
    }
    return inputs;
  }

  void keep(OpView op, reference::Frame& frame) {
    if (frame.subgraph() != 0) return;
    for (const TensorId output : op->outputs) {
      if (is_float32(op.graph(), output)) values_[index_of(output)] = reference::floats_in(frame.read(output));
    }
  }

  /// The float operator's results on what the quantised one was given. None if that cannot be told.
  std::vector<Array> own_results(OpView original, OpView op, reference::Frame& frame) const {
    if (own_errors_ == OwnErrors::Skipped || has_side_effects(original) || !reference::can_evaluate(original))
      return {};
    std::vector<Array> arrays;
    arrays.reserve(original->inputs.size());
    std::vector<const Array*> inputs;
    for (const TensorId input : original->inputs) {
      if (input == TensorId::None || models_.floats[input].constant()) {
        inputs.push_back(input == TensorId::None ? nullptr
                                                 : &arrays.emplace_back(Array::of_constant(models_.floats[input])));
        continue;
      }
      const auto read = std::ranges::find_if(op->inputs, [&](TensorId id) {
        return id != TensorId::None && models_.pairing.tensors[index_of(id)] == input;
      });
      if (read == op->inputs.end()) return {};
      const Array& given = frame.read(*read);
      inputs.push_back(&arrays.emplace_back(is_float32(models_.floats, input)
                                                ? reference::array_of(given.shape, reals_in(given, op.graph()[*read]))
                                                : given));
    }
    return reference::evaluate(original, inputs, *job_);
  }

  void compare(OpView op, reference::Frame& frame) {
    if (frame.subgraph() != 0) return;
    const size_t position = position_++;
    const Operator* original = models_.pairing.operators[position];
    if (original == nullptr) return;
    const std::vector<Array> alone = own_results({models_.floats, *original}, op, frame);
    for (size_t output = 0; output < op->outputs.size(); ++output) {
      const TensorId id = original->outputs[output];
      const Tensor& tensor = op.output(output);
      if (!is_float32(models_.floats, id) || !stands_for_reals(tensor)) continue;
      const Saturation saturation(models_.floats, models_.float_index, id,
                                  is_8_bit(tensor.type) ? DataType::Int8 : DataType::Int16);
      const Floats found = reals_in(frame.read(op->outputs[output]), tensor);
      accumulated[position].add(power_of(values_[index_of(id)], found, tensor, saturation));
      if (!alone.empty()) own[position].add(power_of(reference::floats_in(alone[output]), found, tensor, saturation));
    }
  }

  const Models& models_;
  OwnErrors own_errors_;
  /// The float model's results for the sample at hand, by TensorId.
  std::vector<Floats> values_;
  size_t position_ = 0;
  const Job* job_ = nullptr;
  reference::Interpreter float_run_;
  reference::Interpreter integer_run_;
};

bool is_one_row_of_scores(const Tensor& tensor) {
  return stands_for_reals(tensor) && tensor.elements() > 1 && tensor.shape.back() == tensor.elements();
}

}  // namespace

Accuracy compare_models(const Model& plain, const Model& quantised, SampleSpan samples, OwnErrors own_errors,
                        Stage stage, const Job& job) {
  const Models models(plain, quantised);
  const auto batches =
      in_batches(plain, samples, stage, job, [&] { return std::make_unique<Comparer>(models, own_errors); });
  const auto total = [&](std::vector<Power> Comparer::* list, size_t index) {
    Power sum;
    for (const auto& batch : batches) sum.add(((*batch).*list)[index]);
    return sum;
  };
  Accuracy accuracy{.samples = samples.size()};
  for (size_t position = 0; position < models.integers.operators.size(); ++position) {
    const OpView op(models.integers, *models.integers.operators[position]);
    const Power accumulated = total(&Comparer::accumulated, position);
    const Power own = total(&Comparer::own, position);
    if (!accumulated.measured) continue;
    accuracy.layers.push_back({op->uid, models.pairing.operators[position]->uid, std::string(op->type()), op.name(),
                               accumulated.db(), own.measured ? std::optional(own.db()) : std::nullopt});
  }
  for (size_t output = 0; output < models.outputs.size(); ++output) {
    if (const Power power = total(&Comparer::outputs, output); power.measured)
      accuracy.outputs.push_back({models.integers[models.integers.outputs[output]].name, power.db()});
  }
  if (!models.outputs.empty() && is_one_row_of_scores(models.floats[models.floats.outputs.front()])) {
    size_t same = 0;
    for (const auto& batch : batches) same += batch->same_top_class;
    accuracy.same_top_class = same;
  }
  return accuracy;
}

}  // namespace telltale::quantise
