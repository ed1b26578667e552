#include <algorithm>
#include <map>
#include <set>

#include "engine/advice/phrases.hpp"
#include "engine/analysis/figure_words.hpp"
#include "engine/base/figures.hpp"

// Advice on a file that is too large for the flash. It blames the part that is really large.
namespace telltale::advice {
namespace {

/// The bytes of each layer, by its UID.
using Sizes = std::map<OpId, int64_t>;

Sizes weight_sizes(const Evidence& evidence) {
  Sizes sizes;
  for (const Layer& layer : evidence.layers) sizes[layer.op->uid] = layer.encoded_weight_bytes;
  return sizes;
}

Sizes command_sizes(const Evidence& evidence) {
  Sizes sizes;
  for (const PartitionCode& code : evidence.compiled->program.code) {
    for (const CommandOrigin& origin : code.origins) sizes[origin.op] += origin.bytes.length;
  }
  return sizes;
}

Sizes cpu_constant_sizes(const Evidence& evidence) {
  Sizes sizes;
  for (const Layer& layer : evidence.layers) {
    for (const TensorId id : layer.op->inputs) {
      if (!layer.op->on_npu() && id != TensorId::None) sizes[layer.op->uid] += std::ssize(layer.op.graph()[id].data);
    }
  }
  return sizes;
}

void name_largest(const Evidence& evidence, Sizes sizes, Finding& finding) {
  constexpr size_t most_named = 3;
  std::vector<const Layer*> layers;
  for (const Layer& layer : evidence.layers) {
    if (sizes[layer.op->uid] > 0) layers.push_back(&layer);
  }
  std::ranges::stable_sort(layers, std::greater(), [&](const Layer* layer) { return sizes[layer->op->uid]; });
  layers.resize(std::min(layers.size(), most_named));
  for (const Layer* layer : layers) {
    finding.operators.push_back(layer->source);
    finding.cause = text("engine", "{cause} {operator} takes {size}.")(finding.cause, mention(evidence, layer->source),
                                                                       format_bytes(sizes[layer->op->uid]));
  }
}

/// Each stripe of a layer has commands of its own, so more SRAM means a shorter stream.
void offer_fewer_stripes(const Evidence& evidence, Finding& finding) {
  CompileOptions unstriped = evidence.options;
  unstriped.goal = Goal::Performance;
  const std::optional<Gain> gain = unstriped == evidence.options ? std::nullopt : evidence.measure(unstriped);
  if (!gain || !gain->after.fits() || !evidence.wanted.allows_file(gain->after.file.total())) return;
  finding.effort = Effort::Setting;
  finding.change = text("engine", "Optimise for performance, which cuts the layers into fewer stripes.");
  finding.remedy = text("engine", "{action}: {before} to {after}")(text("engine", "Optimise for performance"),
                                                                   format_bytes(gain->before.file.total()),
                                                                   format_bytes(gain->after.file.total()));
  finding.gain = gain;
  finding.setting = unstriped;
}

}  // namespace

void advise_on_flash(const Evidence& evidence, Findings& findings) {
  const FileParts& file = evidence.figures->file;
  if (evidence.wanted.allows_file(file.total())) return;
  Finding& finding = findings.emplace_back(
      Finding{.id = "flash.over",
              .severity = Severity::Blocker,
              .effort = Effort::Retraining,
              .cause = text("engine", "The flash limit is {limit}, and the file takes {parts}.")(
                  format_bytes(evidence.wanted.flash_limit.value_or(0)), describe_file(*evidence.figures)),
              .stake = 1,
              .title = text("engine", "Flash: {excess} over the limit")(
                  format_bytes(file.total() - evidence.wanted.flash_limit.value_or(0))),
              .remedy = text("engine", "Open its source model for advice")});
  if (evidence.compiled == nullptr) return;
  const int64_t largest = std::max({file.weights, file.commands, file.cpu_constants, file.rest});
  if (largest == file.weights) {
    finding.change = text(
        "engine",
        "Narrow the layers with the most weights, or prune or cluster them: the NPU's compression gains from both.");
    finding.remedy = text("engine", "Retrain with fewer weights, or prune or cluster them");
    name_largest(evidence, weight_sizes(evidence), finding);
  } else if (largest == file.commands) {
    finding.change =
        text("engine", "The commands are the largest part. Make the layers with the most commands smaller.");
    finding.remedy = text("engine", "Make the layers with the most commands smaller");
    name_largest(evidence, command_sizes(evidence), finding);
  } else if (largest == file.cpu_constants) {
    finding.change = text("engine",
                          "The CPU's constants are the largest part, and are not compressed. Make those layers "
                          "smaller, or change them so that the NPU takes them.");
    finding.remedy = text("engine", "Move the largest layers to the NPU, which compresses their weights");
    name_largest(evidence, cpu_constant_sizes(evidence), finding);
  } else {
    finding.effort = Effort::ReExport;
    finding.remedy = text("engine", "Export it with no metadata and shorter names");
    finding.change = text("engine",
                          "The graph and its metadata are the largest part. Export it with no metadata, shorter names "
                          "or fewer operators.");
  }
  offer_fewer_stripes(evidence, finding);
}

}  // namespace telltale::advice
