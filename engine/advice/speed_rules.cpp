#include <algorithm>
#include <set>

#include "engine/advice/fitting.hpp"
#include "engine/advice/phrases.hpp"
#include "engine/ir/operands.hpp"

// Advice on time that goes to operators between the trained layers.
namespace telltale::advice {
namespace {

/// Adds a finding that the edits remedy. If they cannot be made or gain nothing, only a large share is worth telling.
void add_with_edits(const Evidence& evidence, Finding finding, const Edits& edits, Text action, Findings& findings) {
  if (finding.stake < least_share) return;
  if (const std::optional<Trial> trial = evidence.try_edits(edits); trial && trial->may_be_faster()) {
    trial->offer_in(finding);
    finding.remedy = with_time(action, trial->gain);
  } else if (finding.stake <= large_share || finding.remedy.empty()) {
    return;
  }
  findings.push_back(std::move(finding));
}

void channels_first(const Evidence& evidence, Findings& findings) {
  const Group transposes = evidence.group([&](const Layer& layer) {
    const OpView op = evidence.source(layer.source);
    if (op->kind != OpKind::Transpose || evidence.is_decoding(layer.source)) return false;
    const std::vector<int64_t> order = integers_of(op.input(Operand::Axes));
    return order == std::vector<int64_t>{0, 2, 3, 1} || order == std::vector<int64_t>{0, 3, 1, 2};
  });
  if (transposes.layers.empty()) return;
  Finding finding = time_finding(evidence, transposes, "speed.transposes", Effort::ReExport,
                                 text("engine", "Channels-first {types}"));
  finding.cause =
      joined(finding.cause, text("engine", "These transposes move the channels, as a channels-first export does."));
  finding.change = text("engine", "Your firmware then gives and takes the data with the channels last.");
  finding.remedy = text("engine", "Export the model channels-last");
  add_with_edits(evidence, finding, {edit::ChannelsLast{}}, text("engine", "Use channels-last inputs and outputs"),
                 findings);
}

/// The LOGISTIC and MUL of each product of a tensor and its own sigmoid.
std::set<OpId> silu_operators(const Model& model) {
  std::set<OpId> uids;
  for (const Graph& graph : model.graphs) {
    const GraphIndex index(graph);
    for (const OperatorPtr& sigmoid : graph.operators) {
      if (sigmoid->kind != OpKind::Logistic) continue;
      for (const size_t reader : index.consumers(sigmoid->outputs.front())) {
        const Operator& product = *graph.operators[reader];
        if (product.kind == OpKind::Mul && std::ranges::count(product.inputs, sigmoid->input(0)) == 1)
          uids.insert({sigmoid->uid, product.uid});
      }
    }
  }
  return uids;
}

constexpr Text with_relu = text("engine", "Retrain with ReLU");
constexpr Text relu_is_free =
    text("engine", "ReLU and ReLU6 cost nothing, because the layer before applies them as it writes.");

void silu(const Evidence& evidence, Findings& findings) {
  const std::set<OpId> members = silu_operators(*evidence.analysis.source);
  // One that became a LUT in a convolution's output stage costs nothing, and that layer's source is the convolution.
  const Group pairs = evidence.group([&](const Layer& layer) { return members.contains(layer.source); });
  if (pairs.share < least_share) return;
  Finding finding = time_finding(evidence, pairs, "speed.silu", Effort::Retraining, text("engine", "SiLU ({types})"));
  finding.change = relu_is_free;
  CompileOptions with_tables = evidence.options;
  std::erase_if(with_tables.disabled_passes, [](const std::string& pass) { return pass.ends_with("-tables"); });
  const std::optional<Gain> gain = with_tables != evidence.options ? evidence.measure(with_tables) : std::nullopt;
  if (!is_faster(gain)) return add_with_edits(evidence, finding, {edit::ReluInstead{"SILU"}}, with_relu, findings);
  finding.effort = Effort::Setting;
  finding.change = text("engine", "With int8 tensors, SiLU becomes a LUT in the layer before it.");
  finding.remedy = with_time(text("engine", "Turn on the passes that make and fuse LUTs"), gain);
  finding.gain = gain;
  finding.setting = with_tables;
  findings.push_back(std::move(finding));
}

/// LOGISTIC and TANH are left out: they are mostly gates, which ReLU cannot replace.
void costly_activations(const Evidence& evidence, Findings& findings) {
  for (const OpKind kind : {OpKind::Prelu, OpKind::LeakyRelu, OpKind::HardSwish, OpKind::Gelu, OpKind::Elu}) {
    const Group layers =
        evidence.group([&](const Layer& layer) { return evidence.source(layer.source)->kind == kind; });
    if (layers.layers.empty()) continue;
    Finding finding = time_finding(evidence, layers, "speed.activation", Effort::Retraining, text("engine", "{types}"));
    finding.change = relu_is_free;
    add_with_edits(evidence, finding, {edit::ReluInstead{std::string(name_of(kind))}}, with_relu, findings);
  }
}

bool cuts_decoding(const Finding& finding) {
  return std::ranges::count(finding.edits, edit::Edit(edit::CutDecoding{})) > 0;
}

void decoding(const Evidence& evidence, Findings& findings) {
  // What runs on the CPU would take no less time in the firmware.
  const Group tail = evidence.group([&](const Layer& layer) { return evidence.is_decoding(layer.source); });
  if (tail.layers.empty() || std::ranges::any_of(findings, cuts_decoding)) return;
  Finding finding = time_finding(evidence, tail, "speed.decoding", Effort::Edit, text("engine", "Decoding ({types})"));
  finding.severity = Severity::Note;
  finding.change = joined(consequences_of({edit::CutDecoding{}}),
                          text("engine", "Firmware can skip the candidates whose score is too low."));
  add_with_edits(evidence, finding, {edit::CutDecoding{}}, text("engine", "Cut the decoding"), findings);
}

void wide_activations(const Evidence& evidence, Findings& findings) {
  const Group wide = evidence.group([&](const Layer& layer) {
    const OpView op = evidence.source(layer.source);
    return !op->outputs.empty() && op.output().type == DataType::Int16 && layer.cycles > 0;
  });
  if (wide.layers.empty()) return;
  Finding finding =
      time_finding(evidence, wide, "speed.int16", Effort::ReExport, text("engine", "int16 activations ({types})"));
  finding.cause = joined(finding.cause,
                         text("engine", "int16 tensors are twice the size of int8 ones, and halve the rate of MACs."));
  finding.change = text("engine", "Use int8 activations where the accuracy allows.");
  add_with_edits(evidence, finding, {edit::Int8Instead{}}, text("engine", "Quantise to int8"), findings);
}

void copies(const Evidence& evidence, Findings& findings) {
  const Group copied = evidence.group([&](const Layer& layer) {
    return layer.cycles > 0 && !evidence.is_decoding(layer.source) &&
           is_one_of(evidence.source(layer.source)->kind, {OpKind::Concatenation, OpKind::Pack, OpKind::Quantize});
  });
  if (copied.layers.empty()) return;
  Finding finding =
      time_finding(evidence, copied, "speed.copies", Effort::ReExport, text("engine", "Copies ({types})"));
  finding.cause = joined(finding.cause, text("engine", "They only copy or requantise."));
  finding.change = text("engine", "Data is written in place if its type, scale and zero point do not change.");
  finding.remedy = text("engine", "Export with one scale for the inputs and the output of each");
  add_with_edits(evidence, finding, {edit::IntegerEnds{}}, text("engine", "Use int8 inputs and outputs"), findings);
}

}  // namespace

void advise_on_speed(const Evidence& evidence, Findings& findings) {
  for (const auto rule : {channels_first, silu, costly_activations, decoding, wide_activations, copies})
    rule(evidence, findings);
}

}  // namespace telltale::advice
