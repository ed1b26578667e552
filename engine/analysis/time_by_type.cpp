#include "engine/analysis/time_by_type.hpp"

#include <algorithm>
#include <limits>

namespace telltale {

std::vector<TypeTime> time_by_type(const ModelAnalysis& model) {
  std::map<std::tuple<std::string_view, std::string_view, Placement>, TypeTime> groups;
  for (const SourceLayer& layer : model.layers) {
    const std::string_view custom = layer.op->source ? layer.op->source->custom_code : std::string_view();
    TypeTime& group = groups[{layer.op->type(), custom, layer.placement}];
    if (group.operators.empty() || layer.cost.seconds > model.layer(group.slowest).cost.seconds)
      group.slowest = layer.op->uid;
    group.placement = layer.placement;
    group.operators.push_back(layer.op->uid);
    group.macs += std::min(layer.macs, std::numeric_limits<int64_t>::max() - group.macs);
    group.cost += layer.cost;
  }
  std::vector<TypeTime> types;
  for (auto& [key, group] : groups) types.push_back(std::move(group));
  std::ranges::stable_sort(types, std::greater(), [](const TypeTime& type) { return type.cost.seconds; });
  return types;
}

}  // namespace telltale
