#include "models/document/baseline.hpp"

#include "models/text/formatting.hpp"

namespace telltale::desktop {
namespace {

/// Layers without names can only be told apart by their places.
std::string key_of(const SourceLayer& layer) {
  const std::string name = layer.op.name();
  return std::string(layer.op->type()) + ' ' + (name.empty() ? number_text(layer).toStdString() : name);
}

}  // namespace

Baseline::Baseline(const ModelAnalysis& outcome)
    : summary_(outcome.compiled()->summary), options_(*outcome.options), clock_hz_(outcome.timed_on->system.clock_hz) {
  for (const SourceLayer& layer : outcome.layers) layers_[key_of(layer)] = {layer.placement, layer.cost.seconds};
}

const Baseline::Figures* Baseline::figures_of(const SourceLayer& layer) const {
  const auto found = layers_.find(key_of(layer));
  return found != layers_.end() ? &found->second : nullptr;
}

}  // namespace telltale::desktop
