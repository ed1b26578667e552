#include "models/document/runs.hpp"

#include <algorithm>

#include "engine/base/files.hpp"
#include "engine/samples/hints.hpp"
#include "models/text/formatting.hpp"

namespace telltale::desktop {
namespace {

using SampleList = std::vector<std::vector<std::string>>;

SampleList list_samples(const Model& model, const std::vector<std::string>& paths) {
  SampleList list;
  if (model.graphs.front().inputs.size() == 1) {
    for (const std::string& path : paths) {
      for (const std::string& file : samples::sample_files(path)) list.push_back({file});
    }
    return list;
  }
  samples::require_one_for_each_input(model, paths);
  for (const std::string& path : paths) {
    const std::vector<std::string> files = samples::sample_files(path);
    if (list.empty()) list.resize(files.size());
    if (files.size() != list.size()) throw Error(text("engine", "The inputs have different numbers of steps."));
    for (size_t index = 0; index < files.size(); ++index) list[index].push_back(files[index]);
  }
  return list;
}

/// The subgraph and the tensor that the pick stands for in the source model.
std::pair<size_t, TensorId> picked_tensor(const ModelAnalysis& outcome, const Pick& pick) {
  if (pick.source != OpId::None && !outcome.layer(pick.source).op->outputs.empty())
    return {outcome.layer(pick.source).subgraph, outcome.layer(pick.source).op->outputs.front()};
  if (pick.side == Side::Source && pick.tensor != TensorId::None) return {pick.subgraph, pick.tensor};
  const std::vector<TensorId>& outputs = outcome.model->graphs.front().outputs;
  return {0, outputs.empty() ? TensorId::None : outputs.front()};
}

}  // namespace

Runs::Runs(const Document& document, const Selection& selection) : document_(document), selection_(selection) {
  connect(&document, &Document::outcome_changed, this, [this] {
    if (std::exchange(model_path_, document_.path()) != document_.path()) {
      lister_.cancel();
      given_.clear();
      samples_.clear();
      labels_path_.clear();
      preparation_ = {};
      Q_EMIT samples_changed();
    }
    run();
  });
  connect(&selection, &Selection::changed, this, &Runs::inspect);
}

void Runs::use(std::vector<std::string> paths) {
  if (!document_.outcome()) return;
  // By length first, so that in_10 follows in_9.
  std::ranges::sort(paths, {}, [](const std::string& path) { return std::pair(path.size(), path); });
  lister_.start<SampleList>(
      [model = document_.outcome()->file, paths](const Job&) { return list_samples(*model, paths); },
      [this, paths](const Result<SampleList>& list) {
        if (!list) return Q_EMIT failed(translated(list.error));
        given_ = paths;
        samples_ = *list;
        chosen_ = 0;
        Q_EMIT samples_changed();
        run();
      });
}

void Runs::use_labels(const std::string& path) {
  labels_path_ = path;
  run();
}

void Runs::prepare(const samples::Preparation& preparation) {
  if (std::exchange(preparation_, preparation) != preparation) run();
}

void Runs::choose(size_t sample) {
  if (sample < samples_.size() && std::exchange(chosen_, sample) != sample) run();
}

const edit::Quantise* Runs::quantisation() const {
  for (const edit::Edit& edit : document_.edits()) {
    if (const auto* found = std::get_if<edit::Quantise>(&edit)) return found;
  }
  return nullptr;
}

samples::Preparation Runs::preparation() const {
  return preparation_is_fixed() ? quantisation()->preparation : preparation_;
}

bool Runs::preparation_is_fixed() const { return quantisation() != nullptr; }

SampleFiles Runs::chosen_files() const {
  return {inference_ && *inference_ ? samples_[chosen_] : std::vector<std::string>(), preparation()};
}

SampleFiles Runs::given_files() const {
  const bool suits = !samples_.empty() && samples_.front().size() == given_.size();
  return {suits ? given_ : std::vector<std::string>(), preparation()};
}

void Runs::set_wanted(bool wanted) {
  wanted_ = wanted;
  inspect();
}

void Runs::run() {
  runner_.cancel();
  inference_.reset();
  inspect();
  const AnalysisPtr& outcome = document_.outcome();
  if (outcome && outcome->options && !samples_.empty()) {
    const auto work = [outcome, paths = samples_[chosen_], how = preparation(), labels = labels_path_](const Job& job) {
      const bool compiled = outcome->compiled() != nullptr && !outcome->headline.cpu_only;
      const ModelPtr runnable = compiled ? *load_model(outcome->compiled()->file, "the compiled model") : outcome->file;
      return samples::infer(
          *outcome->file, *runnable, paths, how,
          labels.empty() ? std::vector<std::string>() : samples::read_labels(read_file(labels).span()), job);
    };
    runner_.start<samples::Inference>(work, [this](Result<samples::Inference> result) {
      inference_ = std::move(result);
      Q_EMIT inference_changed();
      inspect();
    });
  }
  Q_EMIT inference_changed();
}

void Runs::inspect() {
  constexpr size_t most_channels = 32;
  inspector_.cancel();
  if (std::exchange(tensor_, std::nullopt)) Q_EMIT tensor_changed();
  if (!wanted_ || !inference_ || !*inference_) return;
  const AnalysisPtr& outcome = document_.outcome();
  const auto work = [outcome, place = picked_tensor(*outcome, selection_.pick()),
                     inputs = (*inference_)->inputs()](const Job& job) {
    if (outcome->precompiled || place.second == TensorId::None)
      throw Error(text("Ui", "A compiled model does not keep its inner tensors. Open its source model to see them."));
    const Tensor& tensor = outcome->file->graphs[place.first][place.second];
    const Array array = samples::tensor_value(*outcome->file, inputs, place.first, place.second, job);
    return TensorValues{tensor, array.shape, samples::real_values(array, tensor), samples::statistics_of(array, tensor),
                        samples::channel_pictures(array, tensor, most_channels)};
  };
  inspector_.start<TensorValues>(work, [this](Result<TensorValues> result) {
    tensor_ = std::move(result);
    Q_EMIT tensor_changed();
  });
}

}  // namespace telltale::desktop
