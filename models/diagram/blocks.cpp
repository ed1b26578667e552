#include "models/diagram/blocks.hpp"

#include <algorithm>
#include <numeric>

#include "engine/ir/operands.hpp"
#include "models/text/formatting.hpp"

namespace telltale::desktop {
namespace {

using Layers = std::span<const SourceLayer>;

/// With the model's input and output, this many rows can be read on a laptop.
constexpr size_t most_blocks = 14;
/// A tensor that waits longer for a reader is a skip connection, which may well pass between blocks.
constexpr size_t longest_local_edge = 36;

/// The first folder of each name. All are empty if the names do not group the operators.
std::vector<std::string> scopes_of(const ModelAnalysis& model, Layers layers) {
  std::vector<std::string> scopes;
  for (const SourceLayer& layer : layers) {
    const std::string name = short_name(model, layer.op.name()).toStdString();
    scopes.push_back(name.find('/') == std::string::npos ? "" : name.substr(0, name.find('/')));
  }
  size_t grouped = 0;
  for (size_t index = 1; index < scopes.size(); ++index)
    grouped += !scopes[index].empty() && scopes[index] == scopes[index - 1] ? 1 : 0;
  const bool useful = 2 * grouped >= layers.size() && grouped + 3 < layers.size();
  return useful ? scopes : std::vector<std::string>(layers.size());
}

/// For each place between two operators, how many tensors pass it on their way to a reader nearby.
std::vector<int> crossings_of(Layers layers) {
  std::unordered_map<TensorId, std::pair<size_t, size_t>> lives;
  for (size_t index = 0; index < layers.size(); ++index) {
    for (const TensorId input : layers[index].op->inputs) {
      const auto life = lives.find(input);
      if (life != lives.end() && index - life->second.first <= longest_local_edge) life->second.second = index;
    }
    for (const TensorId output : layers[index].op->outputs) lives[output] = {index, index};
  }
  std::vector<int> steps(layers.size() + 1);
  for (const auto& [tensor, life] : lives) {
    ++steps[life.first + 1];
    --steps[life.second + 1];
  }
  std::partial_sum(steps.begin(), steps.end(), steps.begin());
  return steps;
}

bool changes_resolution(OpView op) {
  if (!op.has_input(0) || op->outputs.empty() || op.input().rank() != 4 || op.output().rank() != 4) return false;
  return op.input().shape[1] != op.output().shape[1];
}

/// How much speaks for starting a block at each operator.
std::vector<double> strengths_of(Layers layers, const std::vector<std::string>& scopes) {
  const std::vector<int> crossings = crossings_of(layers);
  std::vector<double> strengths(layers.size());
  for (size_t index = 1; index < layers.size(); ++index) {
    const SourceLayer& before = layers[index - 1];
    const SourceLayer& layer = layers[index];
    double strength = std::pow(std::max(crossings[index], 1), -2);
    if (!scopes[index].empty() || !scopes[index - 1].empty()) strength *= scopes[index] == scopes[index - 1] ? 0.1 : 4;
    if (changes_resolution(layer.op)) strength *= 2;
    // An activation belongs to the operator before it, and padding to the one after.
    if (is_pointwise(layer.op->kind) || before.op->is(Trait::Pads)) strength *= 0.2;
    if ((layer.placement == Placement::Cpu) != (before.placement == Placement::Cpu)) strength += 50;
    strengths[index] = strength;
  }
  return strengths;
}

/// Where the blocks start. Neighbours are joined one pair at a time, the smallest and most closely tied first.
std::vector<size_t> starts_of(Layers layers, const std::vector<double>& strengths) {
  std::vector<size_t> type_sums{0};
  for (const SourceLayer& layer : layers) type_sums.push_back(type_sums.back() + qHash(to_qt(layer.op->type())));
  std::map<size_t, double> cuts;
  for (size_t index = 0; index <= layers.size(); ++index) cuts[index] = 0;
  std::set<std::pair<double, size_t>> weakest;
  const auto weigh = [&](std::map<size_t, double>::iterator cut) {
    if (cut->first == 0 || cut->first == layers.size()) return;
    const size_t from = std::prev(cut)->first;
    const size_t to = std::next(cut)->first;
    const bool repeats = type_sums[to] - type_sums[cut->first] == type_sums[cut->first] - type_sums[from];
    weakest.erase({cut->second, cut->first});
    cut->second = static_cast<double>(to - from) * strengths[cut->first] * (repeats ? 0.5 : 1);
    weakest.emplace(cut->second, cut->first);
  };
  for (auto cut = cuts.begin(); cut != cuts.end(); ++cut) weigh(cut);
  while (cuts.size() > most_blocks + 1) {
    const auto next = cuts.erase(cuts.find(weakest.extract(weakest.begin()).value().second));
    weigh(std::prev(next));
    weigh(next);
  }
  std::vector<size_t> starts;
  for (const auto& [position, weight] : cuts) starts.push_back(position);
  return starts;
}

/// How often one run of several types is said over.
size_t repeats_in(Layers layers) {
  const auto type = [](const SourceLayer& layer) { return layer.op->type(); };
  for (size_t period = 2; 2 * period <= layers.size(); ++period) {
    if (layers.size() % period == 0 &&
        std::ranges::equal(layers.subspan(period), layers.first(layers.size() - period), {}, type, type))
      return layers.size() / period;
  }
  return 1;
}

QString title_of(Layers layers, const std::string& first_scope, const std::string& last_scope) {
  const size_t repeats = repeats_in(layers);
  if (!first_scope.empty() && first_scope == last_scope) return to_qt(first_scope);
  if (!first_scope.empty() && repeats > 1) return to_qt(first_scope) + QString(" ×%1").arg(repeats);
  if (repeats > 1) return Ui::tr("Block ×%1").arg(repeats);
  const SourceLayer& main = *std::ranges::max_element(
      layers, {}, [](const SourceLayer& layer) { return std::pair(layer.cost.seconds, layer.macs); });
  const auto count =
      std::ranges::count(layers, main.op->type(), [](const SourceLayer& layer) { return layer.op->type(); });
  return type_text(*main.op) + (count > 1 ? QString(" ×%1").arg(count) : QString());
}

}  // namespace

std::vector<Block> blocks_of(const ModelAnalysis& model, int32_t subgraph) {
  const Layers layers = std::ranges::equal_range(model.layers, subgraph, {}, &SourceLayer::subgraph);
  const std::vector<std::string> scopes = scopes_of(model, layers);
  const std::vector<size_t> starts = starts_of(layers, strengths_of(layers, scopes));
  std::vector<Block> blocks;
  for (size_t block = 0; block + 1 < starts.size(); ++block) {
    const Layers members = layers.subspan(starts[block], starts[block + 1] - starts[block]);
    blocks.push_back({members.front().op->uid, members.back().op->uid,
                      title_of(members, scopes[starts[block]], scopes[starts[block + 1] - 1])});
  }
  return blocks;
}

}  // namespace telltale::desktop
