#include "engine/quantise/quantise.hpp"

#include <map>
#include <set>

#include "engine/formats/tflite/writer.hpp"
#include "engine/ir/stand_in.hpp"
#include "engine/quantise/comparison.hpp"
#include "engine/quantise/conversion.hpp"
#include "engine/quantise/float_model.hpp"
#include "engine/quantise/integer_kernels.hpp"

namespace telltale::quantise {
namespace {

/// One sample in this many is kept from calibration, up to a number that is enough to judge by.
constexpr size_t held_out_one_in = 5;
constexpr size_t most_held_out = 100;
/// Clipping rare values makes the steps finer, but some networks live on those values. So the ranges that were seen
/// compete with clipped ones, on a few of the calibration samples.
constexpr std::array<std::optional<double>, 3> clipping_weights{std::nullopt, 16.0, 2.0};
constexpr size_t most_trial_samples = 24;

constexpr Stage calibrating{text("engine", "Calibrate"), 0, 0.4};
constexpr Stage choosing{text("engine", "Choose the ranges"), 0.4, 0.8};
constexpr Text measuring = text("engine", "Measure the error");

void check_samples(const Samples& samples) {
  if (samples.empty()) throw Error(text("engine", "At least one sample is needed."));
  for (size_t index = 0; index < samples.size(); ++index) {
    for (const Array& array : samples[index]) {
      if (array.type == DataType::Float32 &&
          !std::ranges::all_of(array.as<float>(), [](float value) { return std::isfinite(value); }))
        throw Error(text("engine", "Sample {number} holds a value that is not finite.")(index + 1));
    }
  }
}

/// Those for calibration, and the others. Neighbours in a folder are often alike, so the others come from all over it,
/// unless state makes the order matter.
std::array<Samples, 2> split(const Samples& samples, bool in_order) {
  const size_t held = std::min(most_held_out, samples.size() / held_out_one_in);
  std::array<Samples, 2> parts;
  for (size_t index = 0; index < samples.size(); ++index) {
    const bool is_held =
        in_order ? index + held >= samples.size() : (index + 1) * held / samples.size() > index * held / samples.size();
    parts[is_held ? 1 : 0].push_back(samples[index]);
  }
  return parts;
}

/// The outputs' decibels, added up. A few samples near a class boundary would decide those of a softmax or a sigmoid,
/// so the layer before counts instead.
double score_of(const Accuracy& accuracy, const Graph& floats) {
  const GraphIndex index(floats);
  std::set<OpId> judged;
  for (const TensorId output : floats.outputs) {
    for (std::optional<size_t> position = index.producer(output); position;) {
      const Operator& op = *floats.operators[*position];
      const bool looks_further = is_reshape(op.kind) || !is_float32(floats, op.outputs.front()) ||
                                 is_one_of(op.kind, {OpKind::Softmax, OpKind::Logistic});
      if (!looks_further) judged.insert(op.uid);
      position = looks_further && op.input(0) != TensorId::None ? index.producer(op.input(0)) : std::nullopt;
    }
  }
  double score = 0;
  for (const LayerError& layer : accuracy.layers) score += judged.contains(layer.float_op) ? layer.accumulated_db : 0;
  return score;
}

Model best_int8_model(const Model& plain, const Calibration& calibration, const Samples& samples, const Job& job) {
  Samples few;
  const size_t count = std::min(most_trial_samples, samples.size());
  for (size_t index = 0; index < count; ++index)
    few.push_back(samples[has_state(plain) ? index : index * samples.size() / count]);
  std::optional<std::pair<double, Model>> best;
  const double share = (choosing.end - choosing.begin) / clipping_weights.size();
  Stage stage{choosing.title, choosing.begin, choosing.begin + share};
  for (const std::optional<double> clipping_weight : clipping_weights) {
    Model model = integer_model(plain, calibration, DataType::Int8, clipping_weight);
    const double score =
        score_of(compare_models(plain, model, few, OwnErrors::Skipped, stage, job), plain.graphs.front());
    if (!best || score > best->first) best = {score, std::move(model)};
    stage = {stage.title, stage.end, stage.end + share};
  }
  return std::move(best.value().second);
}

/// One sentence for each type of operator.
std::vector<Message> float_operators_of(const Model& plain, DataType activations) {
  struct Left {
    std::string first;
    Message reason;
    int count = 0;
  };
  std::map<std::string, Left> by_type;
  for (const Graph& graph : plain.graphs) {
    const bool is_first = &graph == &plain.graphs.front();
    for (const OperatorPtr& op : graph.operators) {
      const OpView view(graph, *op);
      if (!computes_in_float(view) || (is_first && integer_kernel_of(view, activations))) continue;
      const Left left{view.name(),
                      is_first ? why_float(view) : text("engine", "Only the first subgraph is quantised.")};
      ++by_type.try_emplace(std::string(op->type()), left).first->second.count;
    }
  }
  std::vector<Message> sentences;
  for (const auto& [type, left] : by_type) {
    sentences.push_back(
        left.count == 1
            ? text("engine", "{type} \"{name}\" stays in float. {reason}")(type, left.first, left.reason)
            : text("engine", "{count} {type} operators stay in float, the first being \"{name}\". {reason}")(
                  left.count, type, left.first, left.reason));
  }
  return sentences;
}

std::vector<Message> warnings_about(const QuantisedModel& result) {
  constexpr size_t enough_samples = 20;
  // The noise is then a third of the signal.
  constexpr double poor_db = 10;
  std::vector<Message> warnings;
  if (result.calibration_samples < enough_samples) {
    warnings.push_back(
        text("engine", "Calibration had few samples ({count}), so other inputs may be clipped. Give 100 or more.")(
            result.calibration_samples));
  }
  if (!result.accuracy.held_out)
    warnings.push_back(text("engine", "The error was measured on the calibration samples, which flatters it."));
  for (const OutputError& output : result.accuracy.outputs) {
    if (output.db >= poor_db) continue;
    warnings.push_back(text("engine",
                            "Output \"{name}\" is far from the float model's. Check how the samples are "
                            "normalised, and look at the noisiest layer.")(output.name));
  }
  return warnings;
}

}  // namespace

bool can_quantise(const Model& model) {
  if (model.format != ModelFormat::Tflite || is_compiled(model)) return false;
  const Graph& graph = model.graphs.front();
  return std::ranges::any_of(graph.operators, [&](const OperatorPtr& op) {
    return !is_one_of(op->kind, {OpKind::Quantize, OpKind::Dequantize}) && computes_in_float({graph, *op});
  });
}

void refuse_unless_float(const Model& model) {
  if (is_compiled(model)) throw Error(text("engine", "The model is already compiled. Quantise its float source."));
  if (!can_quantise(model)) throw Error(text("engine", "The model has no float operators to quantise."));
}

Result<QuantisedModel> quantise_model(const Model& model, const Samples& samples, DataType activations,
                                      const Job& job) {
  return attempt([&] {
    refuse_stand_in(model);
    refuse_unless_float(model);
    if (activations != DataType::Int8 && activations != DataType::Int16)
      throw Error(text("engine", "Activations can be int8 or int16, not {type}.")(name_of(activations)));
    check_samples(samples);
    const Model plain = plain_float_model(model, activations == DataType::Int16 ? HardSwish::Split : HardSwish::Kept);
    const auto [seen, unseen] = split(samples, has_state(plain));
    const Calibration calibration = calibrate(plain, seen, activations, calibrating, job);
    const Model made = activations == DataType::Int8 ? best_int8_model(plain, calibration, seen, job)
                                                     : integer_model(plain, calibration, activations, std::nullopt);

    QuantisedModel result{.model = *load_model(write_tflite(made), "quantised"), .calibration_samples = seen.size()};
    for (const Graph& graph : made.graphs) {
      for (const OperatorPtr& op : graph.operators) result.origins.push_back(op->uid);
    }
    result.accuracy = compare_models(plain, *result.model, unseen.empty() ? seen : unseen, OwnErrors::Measured,
                                     {measuring, choosing.end, 1}, job);
    result.accuracy.held_out = !unseen.empty();
    result.warnings = float_operators_of(plain, activations);
    std::ranges::move(warnings_about(result), std::back_inserter(result.warnings));
    return result;
  });
}

Model int8_stand_in(const Model& model) {
  refuse_unless_float(model);
  const Model plain = plain_float_model(model);
  Model made = integer_model(plain, made_up_calibration(plain.graphs.front()), DataType::Int8, std::nullopt);
  mark_as_stand_in(made);
  return made;
}

Result<Accuracy> measure_accuracy(const Model& float_model, const Model& quantised, const Samples& samples,
                                  const Job& job) {
  return attempt([&] {
    for (const Model* model : {&float_model, &quantised}) {
      refuse_stand_in(*model);
      if (is_compiled(*model) || model->format != ModelFormat::Tflite)
        throw Error(text("engine", "Only TFLite models that are not compiled can be compared layer by layer."));
    }
    if (!can_quantise(float_model)) throw Error(text("engine", "The first model has no float operators."));
    check_samples(samples);
    const bool kept = std::ranges::any_of(quantised.graphs.front().operators,
                                          [](const OperatorPtr& op) { return op->kind == OpKind::HardSwish; });
    return compare_models(plain_float_model(float_model, kept ? HardSwish::Kept : HardSwish::Split), quantised, samples,
                          OwnErrors::Measured, {measuring}, job);
  });
}

}  // namespace telltale::quantise
