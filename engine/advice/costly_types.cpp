#include <algorithm>
#include <map>
#include <set>

#include "engine/advice/fitting.hpp"
#include "engine/advice/phrases.hpp"
#include "engine/ir/operands.hpp"

// The finding for whatever takes much of the time, whether or not a special rule knows it.
namespace telltale::advice {
namespace {

/// What an author can do about the time of this kind of operator.
Text usual_remedy(OpView op) {
  using enum OpKind;
  if (op->is(Trait::UsesResource))
    return text("engine", "Keep less streaming state, or process more frames in each inference");
  if (op->is(Trait::CallsSubgraphs)) return text("engine", "Unroll the loop, or run one step in each inference");
  if (op->kind == BatchMatMul) return text("engine", "Retrain with fewer tokens, or with attention in windows");
  if (op->kind == Softmax) return text("engine", "Retrain with fewer tokens, heads or classes");
  if (is_one_of(op->kind, {SequenceLstm, Svdf})) return text("engine", "Retrain with fewer units or fewer time steps");
  if (weights_of(*op) != TensorId::None)
    return text("engine", "Retrain with fewer channels in the slowest of these layers");
  if (op->is(Trait::Resizes)) return text("engine", "Resize fewer channels, or keep the result at a lower resolution");
  if (op->is(Trait::Pads)) return text("engine", "Export with SAME padding in the next layer, which costs nothing");
  if (op->is(Trait::Moves)) return text("engine", "Arrange the data so that it needs no copy, with the channels last");
  if (op->is(Trait::Reduces) || is_one_of(op->kind, {SquaredDifference, Rsqrt}))
    return text("engine", "Reduce fewer values; if this is a normalisation, retrain with batch normalisation");
  return text("engine", "Apply it to smaller tensors, or less often");
}

bool offers_input_size(const Finding& finding) {
  return std::ranges::any_of(finding.edits,
                             [](const edit::Edit& edit) { return std::holds_alternative<edit::InputShape>(edit); });
}

/// The first size with at most four fifths of the sides, which is a step that users take.
bool offer_smaller_input(const Evidence& evidence, Finding& finding) {
  for (const Shape& shape : smaller_inputs(evidence.main_graph())) {
    if (shape[2] * 5 > evidence.main_graph()[evidence.main_graph().inputs.front()].shape[2] * 4) continue;
    const std::optional<Trial> trial = evidence.try_edits({edit::InputShape{{shape}}});
    if (!trial || !trial->may_be_faster()) return false;
    trial->offer_in(finding);
    finding.remedy = with_time(action_of(trial->edits), trial->gain);
    finding.change = consequences_of(trial->edits);
    return true;
  }
  return false;
}

bool offer_cut_of_softmax(const Evidence& evidence, Finding& finding) {
  const std::optional<Trial> trial = try_cut_before(evidence, finding.operators);
  if (!trial || !trial->may_be_faster()) return false;
  trial->offer_in(finding);
  finding.remedy = with_time(text("engine", "Cut the SOFTMAX, if only the best class is needed"), trial->gain);
  return true;
}

void mention_other_family(const Evidence& evidence, Finding& finding) {
  const Accelerator& other = other_family(evidence);
  if (!other.can.multiply_matrices) return;
  if (const std::optional<Gain> gain = evidence.measure(moved_to(evidence, other)); is_faster(gain)) {
    finding.change = joined(
        finding.change, text("engine", "{gain}.")(with_time(text("engine", "On {accelerator}")(other.title), gain)));
  }
}

/// A type is explained once findings name it in their titles, and little of its time is left out of them.
bool is_explained(const Evidence& evidence, const Group& type, const Findings& findings) {
  const std::string name = types_of(evidence, type.operators());
  std::set<OpId> named;
  for (const Finding& finding : findings) {
    if (finding.title.str().find(name) != std::string::npos)
      named.insert(finding.operators.begin(), finding.operators.end());
  }
  double left = 0;
  for (const Layer* layer : type.layers) left += named.contains(layer->source) ? 0 : evidence.share_of(*layer);
  return left <= large_share;
}

}  // namespace

void advise_on_costly_types(const Evidence& evidence, Findings& findings) {
  std::map<std::string, double> shares;
  const auto type_of = [&](const Layer& layer) { return kernel_name_of(*evidence.source(layer.source)); };
  for (const Layer* layer : evidence.group_anywhere([](const Layer&) { return true; }).layers)
    shares[type_of(*layer)] += evidence.share_of(*layer);
  std::vector<Group> types;
  for (const auto& entry : shares) {
    if (entry.second > large_share)
      types.push_back(evidence.group_anywhere(
          [&](const Layer& layer) { return layer.seconds > 0 && type_of(layer) == entry.first; }));
  }
  std::ranges::stable_sort(types, std::greater(), &Group::share);
  for (const Group& type : types) {
    if (is_explained(evidence, type, findings)) continue;
    const OpView op = evidence.source(type.slowest().source);
    Finding finding =
        time_finding(evidence, type, "speed.operator-type", Effort::Retraining, text("engine", "{types}"));
    finding.remedy = usual_remedy(op);
    // The trained layers are meant to take the time.
    const bool trained = weights_of(*op) != TensorId::None;
    if (trained) finding.severity = Severity::Note;
    const bool measured = (op->kind == OpKind::Softmax && offer_cut_of_softmax(evidence, finding)) ||
                          (std::ranges::none_of(findings, offers_input_size) && offer_smaller_input(evidence, finding));
    if (!measured && trained) offer_half_the_channels(evidence, type, finding);
    if (op->kind == OpKind::BatchMatMul) mention_other_family(evidence, finding);
    findings.push_back(std::move(finding));
  }
}

}  // namespace telltale::advice
