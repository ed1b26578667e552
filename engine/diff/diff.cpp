#include "engine/diff/diff.hpp"

#include <algorithm>

#include "engine/diff/matching.hpp"

namespace telltale {
namespace {

using enum LayerDiff::Change;
using diff::Node;
using diff::Pairing;

/// One file, and for each of its layers the counterpart in the other.
struct Side {
  const ModelAnalysis& model;
  std::vector<Node> nodes;
  Pairing partners;
  /// For a layer of a stream, the earlier one whose row it shares.
  Pairing leaders = Pairing(nodes.size());

  bool is_free(size_t index) const { return !partners[index] && !leaders[index] && !nodes[index].invisible; }
};

/// Compilers make several operations, or one of another kind, of many operators. A source operator that is left over
/// gets the left-over layers of the stream that follow its producer's.
void pair_recipes(Side& source, Side& stream) {
  for (size_t index = 0; index < source.nodes.size(); ++index) {
    if (!source.is_free(index) || source.model.layers[index].placement != Placement::Npu) continue;
    const auto follows_producer = [&](size_t layer) {
      const std::vector<size_t>& reads = stream.nodes[layer].producers;
      if (source.nodes[index].producers.empty()) return reads.empty();
      return std::ranges::any_of(reads, [&](size_t read) {
        const std::optional<size_t> counterpart = stream.partners[stream.leaders[read].value_or(read)];
        return counterpart && std::ranges::count(source.nodes[index].producers, *counterpart) > 0;
      });
    };
    const auto is_left_over = [&](size_t layer) {
      return layer < stream.nodes.size() && stream.is_free(layer) &&
             stream.model.layers[layer].placement == Placement::Npu;
    };
    size_t first = 0;
    while (first < stream.nodes.size() && !(is_left_over(first) && follows_producer(first))) ++first;
    if (first == stream.nodes.size()) continue;
    source.partners[index] = first;
    stream.partners[first] = index;
  }
}

/// A left-over layer of a stream that only continues the work of the one before it shares that one's row.
void join_continuations(Side& stream) {
  for (size_t index = 0; index < stream.nodes.size(); ++index) {
    const std::vector<size_t>& reads = stream.nodes[index].producers;
    if (!stream.is_free(index) || reads.empty() || stream.model.layers[index].placement != Placement::Npu) continue;
    const size_t latest = std::ranges::max(reads);
    const size_t leader = stream.leaders[latest].value_or(latest);
    if (stream.partners[leader] && stream.model.layers[leader].placement == Placement::Npu)
      stream.leaders[index] = leader;
  }
}

void add_figures(DiffSide& side, const SourceLayer& layer) {
  side.seconds += layer.cost.seconds;
  side.sram_bytes = std::max(side.sram_bytes, layer.sram_bytes);
  side.flash_bytes += layer.cost.encoded_weight_bytes;
  if (layer.placement != Placement::Cpu) return;
  for (const TensorId id : layer.op->inputs)
    side.flash_bytes += id == TensorId::None ? 0 : std::ssize(layer.op.graph()[id].data);
}

std::vector<DiffSide> figures_of(const Side& side) {
  std::vector<DiffSide> figures;
  for (size_t index = 0; index < side.nodes.size(); ++index) {
    const SourceLayer& layer = side.model.layers[index];
    figures.push_back({.uid = layer.op->uid, .placement = layer.placement});
    if (side.leaders[index]) figures[*side.leaders[index]].more.push_back(layer.op->uid);
    add_figures(figures[side.leaders[index].value_or(index)], layer);
  }
  return figures;
}

/// A stream tells its compiler's choices, and not the model's, so only placement is compared with one.
Message changes_between(const Side& a, size_t first, const Side& b, size_t second) {
  Message all;
  const auto say = [&](const Message& part) {
    all = all.empty() ? part : text("engine", "{first}; {second}")(all, part);
  };
  const auto compare = [&](Text what, std::string_view before, std::string_view after) {
    if (before != after) say(text("engine", "{figure} {before} to {after}")(what, before, after));
  };
  const SourceLayer& before = a.model.layers[first];
  const SourceLayer& after = b.model.layers[second];
  const auto place = [](const SourceLayer& layer) { return layer.placement == Placement::Cpu ? "CPU" : "NPU"; };
  compare(text("engine", "placement"), place(before), place(after));
  if (a.model.decoded_alone() != b.model.decoded_alone()) return all;
  compare(text("engine", "kernel"), to_string(a.nodes[first].kernel), to_string(b.nodes[second].kernel));
  compare(text("engine", "stride"), to_string(a.nodes[first].stride), to_string(b.nodes[second].stride));
  compare(text("engine", "activation"), name_of(before.op->activation), name_of(after.op->activation));
  if (!before.op->outputs.empty() && !after.op->outputs.empty()) {
    compare(text("engine", "output"), to_string(before.op.output().shape), to_string(after.op.output().shape));
    compare(text("engine", "type"), name_of(before.op.output().type), name_of(after.op.output().type));
  }
  if (!all.empty() || a.model.decoded_alone()) return all;
  compare(text("engine", "input"), to_string(a.nodes[first].input), to_string(b.nodes[second].input));
  if (before.op->source && after.op->source) {
    for (const Option& option : before.op->source->options) {
      const auto other = std::ranges::find(after.op->source->options, option.name, &Option::name);
      if (other != after.op->source->options.end() && other->value != option.value)
        say(text("engine", "{figure} {before} to {after}")(option.name, option.value, other->value));
    }
  }
  if (all.empty() && a.nodes[first].weights_hash != b.nodes[second].weights_hash)
    say(text("engine", "other constants"));
  if (all.empty() && !before.op->outputs.empty() && !after.op->outputs.empty() &&
      before.op.output().quantisation != after.op.output().quantisation)
    say(text("engine", "other scale or zero point"));
  return all;
}

}  // namespace

Text name_of(LayerDiff::Change change) {
  constexpr std::array names{text("engine", "same"), text("engine", "changed"), text("engine", "added"),
                             text("engine", "removed"), text("engine", "merged")};
  return names[static_cast<size_t>(change)];
}

int64_t ModelDiff::count(LayerDiff::Change change) const {
  return std::ranges::count(layers, change, &LayerDiff::change);
}

std::vector<const LayerDiff*> ModelDiff::rows_of_b() const {
  std::vector<const LayerDiff*> rows;
  const auto note = [&](OpId uid, const LayerDiff& row) {
    rows.resize(std::max(rows.size(), static_cast<size_t>(uid)));
    if (uid != OpId::None) rows[static_cast<size_t>(uid) - 1] = &row;
  };
  for (const LayerDiff& row : layers) {
    note(row.b.uid, row);
    for (const OpId uid : row.b.more) note(uid, row);
  }
  return rows;
}

ModelDiff diff_models(const ModelAnalysis& a, const ModelAnalysis& b, const Job& job) {
  const bool against_stream = a.decoded_alone() || b.decoded_alone();
  Side first{a, diff::nodes_of(a, against_stream)};
  Side second{b, diff::nodes_of(b, against_stream)};
  first.partners = diff::pair_nodes(first.nodes, second.nodes, job);
  second.partners.resize(second.nodes.size());
  for (size_t index = 0; index < first.nodes.size(); ++index) {
    if (first.partners[index]) second.partners[*first.partners[index]] = index;
  }
  if (a.decoded_alone() != b.decoded_alone()) {
    Side& stream = a.decoded_alone() ? first : second;
    pair_recipes(a.decoded_alone() ? second : first, stream);
    join_continuations(stream);
  }

  const std::vector<DiffSide> before = figures_of(first);
  const std::vector<DiffSide> after = figures_of(second);
  ModelDiff result{.a = a.headline.summary, .b = b.headline.summary};
  size_t next = 0;
  const auto add_removed_until = [&](size_t end) {
    for (; next < end; ++next) {
      if (!first.partners[next] && !first.leaders[next])
        result.layers.push_back({first.nodes[next].invisible ? Merged : Removed, before[next]});
    }
  };
  for (size_t index = 0; index < after.size(); ++index) {
    if (const std::optional<size_t> partner = second.partners[index]) {
      add_removed_until(*partner);
      const Message what = changes_between(first, *partner, second, index);
      result.layers.push_back({what.empty() ? Same : Changed, before[*partner], after[index], what});
    } else if (!second.leaders[index]) {
      result.layers.push_back({second.nodes[index].invisible ? Merged : Added, {}, after[index]});
    }
  }
  add_removed_until(before.size());
  return result;
}

}  // namespace telltale
