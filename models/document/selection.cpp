#include "models/document/selection.hpp"

#include <algorithm>

namespace telltale::desktop {

bool Pick::linked_to(const Pick& other) const {
  if (empty() || other.empty() || subgraph != other.subgraph) return false;
  if (op == nullptr || other.op == nullptr) return tensor == other.tensor;
  return std::ranges::find_first_of(op->origins, other.op->origins) != op->origins.end();
}

Selection::Selection(const Document& document) : document_(document) {
  connect(&document, &Document::replaced, this, [this] {
    pick_ = {};
    subgraph_ = 0;
    earlier_.clear();
    later_.clear();
    hits_.clear();
    flagged_.clear();
  });
  connect(&document, &Document::outcome_changed, this, &Selection::carry_over);
}

/// Only source UIDs outlive a compile. Panels hear of the new outcome next, so they need no signal.
void Selection::carry_over() {
  command_ = -1;
  if (!document_.outcome()) return;
  if (subgraph_ >= std::ssize(document_.outcome()->model->graphs)) subgraph_ = 0;
  pick_ = source_pick(pick_.source);
  for (std::vector<Pick>* history : {&earlier_, &later_}) {
    for (Pick& pick : *history) pick = source_pick(pick.source);
    std::erase(*history, Pick());
  }
}

Pick Selection::source_pick(OpId uid) const {
  const AnalysisPtr& outcome = document_.outcome();
  if (!outcome || uid <= OpId::None || static_cast<size_t>(uid) > outcome->layers.size()) return {};
  const SourceLayer& layer = outcome->layer(uid);
  return {.subgraph = layer.subgraph, .graph = &layer.op.graph(), .op = &*layer.op, .source = uid};
}

bool Selection::covers(OpId source_uid) const {
  return pick_.op != nullptr && std::ranges::binary_search(pick_.op->origins, source_uid);
}

void Selection::select(const Pick& pick, int command) {
  constexpr size_t longest_history = 200;
  if (pick != pick_) {
    if (!pick_.empty()) earlier_.push_back(pick_);
    if (earlier_.size() > longest_history) earlier_.erase(earlier_.begin());
    later_.clear();
  }
  move_to(pick, command);
}

void Selection::select_source(OpId uid) { select(source_pick(uid)); }

Pick Selection::optimised_pick(OpId uid) const {
  const ModelAnalysis& outcome = *document_.outcome();
  const auto found = outcome.optimised.find(uid);
  if (found == outcome.optimised.end()) return {};
  if (outcome.decoded_alone()) return source_pick(uid);
  return {.side = Side::Optimised,
          .subgraph = found->second.subgraph,
          .graph = &outcome.final_graphs[found->second.subgraph],
          .op = &*found->second.op,
          .source = outcome.source_of(uid)};
}

void Selection::select_optimised(OpId uid) {
  if (const Pick pick = optimised_pick(uid); !pick.empty()) select(pick);
}

void Selection::select_command(int index, Side side) {
  const CommandEntry& entry = document_.outcome()->commands.at(index);
  select(side == Side::Source && entry.source != OpId::None ? source_pick(entry.source) : optimised_pick(entry.owner),
         index);
}

bool Selection::step_through(const std::vector<OpId>& ascending, bool forwards) {
  if (ascending.empty()) return false;
  if (forwards) {
    const auto next = std::ranges::upper_bound(ascending, pick_.source);
    select_source(next != ascending.end() ? *next : ascending.front());
  } else {
    const auto here = std::ranges::lower_bound(ascending, pick_.source);
    select_source(here != ascending.begin() ? *std::prev(here) : ascending.back());
  }
  return true;
}

void Selection::show_subgraph(int32_t subgraph) {
  if (subgraph == subgraph_) return;
  select({});
  subgraph_ = subgraph;
  Q_EMIT subgraph_changed();
}

void Selection::set_hits(std::vector<OpId> hits) {
  hits_ = std::move(hits);
  Q_EMIT hits_changed();
}

void Selection::set_flagged(std::vector<OpId> flagged) {
  flagged_ = std::move(flagged);
  Q_EMIT hits_changed();
}

void Selection::move_to(const Pick& pick, int command) {
  command_ = command;
  pick_ = pick;
  if (!pick.empty() && std::exchange(subgraph_, pick.subgraph) != pick.subgraph) Q_EMIT subgraph_changed();
  Q_EMIT changed();
}

void Selection::travel(std::vector<Pick>& from, std::vector<Pick>& to) {
  if (from.empty()) return;
  if (!pick_.empty()) to.push_back(pick_);
  const Pick pick = from.back();
  from.pop_back();
  move_to(pick);
}

}  // namespace telltale::desktop
