#include "engine/quantise/accuracy.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace telltale::quantise {

const LayerError* Accuracy::noisiest() const {
  const auto worst =
      std::ranges::min_element(layers, {}, [](const LayerError& layer) { return layer.own_db.value_or(exact_db); });
  return worst != layers.end() && worst->own_db.value_or(exact_db) < exact_db ? &*worst : nullptr;
}

std::vector<Message> Accuracy::describe() const {
  std::vector<Message> sentences;
  if (!outputs.empty()) {
    const Text sentence = outputs.size() == 1 ? text("engine", "The output's signal-to-noise ratio is {ratio}.")
                                              : text("engine", "The worst output's signal-to-noise ratio is {ratio}.");
    sentences.push_back(sentence(describe_db(std::ranges::min(outputs, {}, &OutputError::db).db)));
  }
  if (same_top_class) {
    const Text sentence =
        held_out ? text("engine",
                        "The top class is the float model's on {same} of {count} samples that calibration did not see.")
                 : text("engine", "The top class is the float model's on {same} of {count} samples.");
    sentences.push_back(sentence(*same_top_class, samples));
  }
  if (const LayerError* worst = noisiest()) {
    sentences.push_back(text("engine", "The noisiest layer is #{index} {type}, at {ratio} on its own.")(
        static_cast<int>(worst->op) - 1, worst->type, describe_db(worst->own_db.value_or(exact_db))));
  }
  return sentences;
}

Message describe_db(double db) {
  return db >= exact_db ? text("engine", "exact") : text("engine", "{number} dB")(fmt::format("{:.1f}", db));
}

}  // namespace telltale::quantise
