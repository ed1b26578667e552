#include "engine/analysis/pass_notes.hpp"

#include <algorithm>

namespace telltale {
namespace {

using Kind = StageNote::Kind;

struct Place {
  OpView op;
  int32_t subgraph = 0;
};

std::map<OpId, Place> places_in(std::span<const Graph> graphs) {
  std::map<OpId, Place> places;
  for (int32_t subgraph = 0; subgraph < std::ssize(graphs); ++subgraph) {
    for (const OperatorPtr& op : graphs[subgraph].operators)
      places.emplace(op->uid, Place{{graphs[subgraph], *op}, subgraph});
  }
  return places;
}

class PassNotes {
 public:
  PassNotes(const ModelAnalysis& model, const PassRecord& pass, Stage& stage)
      : model_(model), pass_(pass), stage_(stage), before_(places_in(stage.before)), after_(places_in(stage.after)) {}

  void add() {
    add_rewrites();
    if (pass_.name == "place") add_placements();
    if (stage_.changes.empty()) add_moves();
    std::ranges::stable_sort(stage_.changes, {}, &StageNote::source);
    for (const Declined& declined : pass_.declined) {
      const auto place = before_.find(declined.op);
      if (place != before_.end()) decline(place->second, declined.reason);
    }
  }

 private:
  StageNote note(Kind kind, Message sentence, const Place& main, std::vector<OpId> before,
                 std::vector<OpId> after) const {
    return {kind,
            std::move(sentence),
            main.subgraph,
            model_.main_origin(*main.op),
            std::move(before),
            std::move(after),
            main.op->origins};
  }

  std::string label(const Place& place) const { return label_of(model_, *place.op); }

  std::string labels(const std::vector<OpId>& uids) const {
    constexpr size_t most_named = 4;
    std::string list;
    for (size_t index = 0; index < std::min(uids.size(), most_named); ++index)
      list += (index == 0 ? "" : ", ") + label(before_.at(uids[index]));
    return uids.size() > most_named ? list + ", …" : list;
  }

  void decline(const Place& place, const Message& reason) {
    const OpId uid = place.op->uid;
    stage_.declined.push_back(note(Kind::Declined, text("engine", "{operator}: {reason}")(label(place), reason), place,
                                   {uid}, {after_.contains(uid) ? uid : OpId::None}));
    std::erase(stage_.declined.back().after, OpId::None);
  }

  /// For an operator that stays what it was, and takes in no other.
  Message alteration(const Place& old, const Place& made) const {
    const std::string name = label(old);
    if (made.op->view && !old.op->view) return text("engine", "{operator} becomes a view, and needs no copy")(name);
    if (made.op->outputs.size() == 1 && made.op.output().shape != old.op.output().shape) {
      return text("engine", "{operator} now gives {after} instead of {before}")(name, to_string(made.op.output().shape),
                                                                                to_string(old.op.output().shape));
    }
    if (made.op->inputs != old.op->inputs) return text("engine", "{operator} gets a rewritten input")(name);
    return text("engine", "{operator} is rewritten")(name);
  }

  /// `sources` are the operators that it comes from, with the one whose place it takes first.
  Message making_of(const Place& made, const std::vector<OpId>& sources) const {
    const Place& old = before_.at(sources.front());
    if (old.op->kind != made.op->kind) {
      std::vector<OpId> in_order = sources;
      std::ranges::sort(in_order, {}, [&](OpId uid) { return model_.main_origin(*before_.at(uid).op); });
      return text("engine", "{operators} replaced by {type}")(labels(in_order), type_label_of(*made.op));
    }
    if (sources.size() == 1) return alteration(old, made);
    return text("engine", "{operators} folded into {operator}")(labels({sources.begin() + 1, sources.end()}),
                                                                label(made));
  }

  void add_rewrites() {
    std::map<OpId, std::vector<OpId>> sources;
    for (const Change& change : pass_.changes) {
      const Place& old = before_.at(change.before);
      if (after_.contains(change.after)) {
        std::vector<OpId>& list = sources[change.after];
        list.insert(change.kind == Change::Kind::Changed ? list.begin() : list.end(), change.before);
        continue;
      }
      const Text sentence = pass_.name == "fold-constants"
                                ? text("engine", "{operator} replaced by its constant result")
                                : text("engine", "{operator} removed, as nothing reads it");
      stage_.changes.push_back(note(Kind::Removed, sentence(label(old)), old, {change.before}, {}));
    }
    for (const auto& [uid, made] : after_) {
      if (before_.contains(uid)) continue;
      const auto from = sources.find(uid);
      stage_.changes.push_back(
          from != sources.end()
              ? note(Kind::Changed, making_of(made, from->second), made, from->second, {uid})
              : note(Kind::Added,
                     text("engine", "{operator} added, giving {shape}")(label(made), to_string(made.op.output().shape)),
                     made, {}, {uid}));
    }
  }

  void add_placements() {
    for (const auto& [uid, place] : after_) {
      if (!before_.contains(uid)) continue;
      if (place.op->placement == Placement::Npu) {
        stage_.changes.push_back(
            note(Kind::Changed, text("engine", "{operator} goes to the NPU")(label(place)), place, {uid}, {uid}));
        continue;
      }
      const std::span<const Reason> reasons = model_.layer(model_.main_origin(*place.op)).reasons;
      decline(place, reasons.empty() ? Message(text("engine", "The NPU cannot run it.")) : reasons.front().message);
    }
  }

  /// One note for each run of operators that is brought forward.
  void add_moves() {
    for (size_t subgraph = 0; subgraph < stage_.after.size(); ++subgraph) {
      const std::vector<OperatorPtr>& old_order = stage_.before[subgraph].operators;
      std::set<OpId> done;
      size_t next = 0;
      bool moving = false;
      for (const OperatorPtr& op : stage_.after[subgraph].operators) {
        while (next < old_order.size() && done.contains(old_order[next]->uid)) ++next;
        done.insert(op->uid);
        const bool early = next < old_order.size() && old_order[next]->uid != op->uid;
        if (early && moving) {
          stage_.changes.back().before.push_back(op->uid);
          stage_.changes.back().after.push_back(op->uid);
        } else if (early) {
          const Place& place = after_.at(op->uid);
          const Message sentence =
              text("engine", "{operator} now runs before {other}")(label(place), label_of(model_, *old_order[next]));
          stage_.changes.push_back(note(Kind::Changed, sentence, place, {op->uid}, {op->uid}));
        }
        moving = early;
      }
    }
  }

  const ModelAnalysis& model_;
  const PassRecord& pass_;
  Stage& stage_;
  std::map<OpId, Place> before_;
  std::map<OpId, Place> after_;
};

}  // namespace

void add_pass_notes(const ModelAnalysis& model, const PassRecord& pass, Stage& stage) {
  if (pass.did_something || !pass.declined.empty()) PassNotes(model, pass, stage).add();
}

}  // namespace telltale
