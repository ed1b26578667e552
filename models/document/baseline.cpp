#include "models/document/baseline.hpp"

namespace telltale::desktop {
namespace {

/// Layers without names can only be told apart by their places.
std::string key_of(const Layer& layer) {
  const std::string name = layer.op.name();
  return std::string(layer.op->type()) + ' ' + (name.empty() ? layer.number().toStdString() : name);
}

}  // namespace

Baseline::Baseline(const Outcome& outcome)
    : summary_(outcome.compiled()->summary), options_(*outcome.options), clock_hz_(outcome.timed_on->system.clock_hz) {
  for (const Layer& layer : outcome.layers)
    layers_[key_of(layer)] = {layer.placement, outcome.seconds_for(layer.cost.cycles)};
}

const Baseline::Figures* Baseline::figures_of(const Layer& layer) const {
  const auto found = layers_.find(key_of(layer));
  return found != layers_.end() ? &found->second : nullptr;
}

}  // namespace telltale::desktop
