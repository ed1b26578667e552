#include "engine/analysis/stages.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/analysis/back_end.hpp"
#include "engine/analysis/pass_notes.hpp"
#include "engine/base/figures.hpp"
#include "engine/lower/step.hpp"
#include "engine/passes/pass.hpp"

namespace telltale {
namespace {

using Kind = Stage::Kind;

/// Adds notes about operators of the optimised graph.
class BackEndNotes {
 public:
  explicit BackEndNotes(const ModelAnalysis& model) : model_(model), layers_(model.ordered_layers()) {}

  Stage lower() const {
    Stage stage = empty(Kind::Lower, "lower", text("engine", "Lower"),
                        text("engine", "Turns each operator into the operations that the NPU has."));
    std::unordered_map<OpId, int64_t> counts;
    for (const lower::LoweredGraph& graph : *model_.analysis()->lowered) {
      for (const lower::Step& step : graph.steps) ++counts[step.origin];
    }
    for (const Layer& layer : layers_) {
      if (!layer.op->on_npu()) continue;
      const int64_t count = counts[layer.op->uid];
      const std::string name = label_of(model_, *layer.op);
      add(stage, layer,
          count == 0   ? text("engine", "{operator} needs no NPU operation")(name)
          : count == 1 ? text("engine", "{operator} becomes one NPU operation")(name)
                       : text("engine", "{operator} becomes {count} NPU operations")(name, count));
    }
    return stage;
  }

  Stage encode_weights() const {
    Stage stage = empty(Kind::EncodeWeights, "encode-weights", text("engine", "Encode weights"),
                        text("engine", "Compresses the weights, in the order in which the NPU reads them."));
    for (const Layer& layer : layers_) {
      if (layer.source_weight_bytes == 0 || layer.encoded_weight_bytes == 0) continue;
      add(stage, layer,
          text("engine", "{operator}: {raw} of weights become {encoded}, with their scales")(
              label_of(model_, *layer.op), format_bytes(layer.source_weight_bytes),
              format_bytes(layer.encoded_weight_bytes)));
    }
    return stage;
  }

  Stage schedule() const {
    Stage stage = empty(Kind::Schedule, "schedule", text("engine", "Schedule"),
                        text("engine",
                             "Chooses which operators run as cascades: in stripes, so that the feature maps between "
                             "them are never stored whole."));
    const std::vector<CascadeFacts> cascades = cascades_of(model_);
    std::unordered_map<OpId, const CascadeFacts*> cascade_of;
    for (const CascadeFacts& cascade : cascades) {
      for (const CascadeMember& member : cascade.members) cascade_of.emplace(member.op, &cascade);
    }
    for (const Layer& layer : layers_) {
      if (layer.operations == 0) continue;
      const std::string name = label_of(model_, *layer.op);
      const auto found = cascade_of.find(layer.op->uid);
      if (found == cascade_of.end()) {
        add(stage, layer, text("engine", "{operator} runs on its own, and stores its whole output")(name));
        continue;
      }
      const CascadeFacts& cascade = *found->second;
      add(stage, layer,
          cascade.members.size() == 1
              ? text("engine", "{operator} runs on its own, in stripes")(name)
              : text("engine", "{operator} runs in a cascade of {count} operators")(name, cascade.members.size()));
    }
    return stage;
  }

  Stage allocate() const {
    Stage stage = empty(Kind::Allocate, "allocate", text("engine", "Allocate"),
                        text("engine", "Gives each feature map and buffer an address, and reuses freed memory."));
    std::unordered_map<OpId, std::vector<const Allocation*>> written;
    for (const Allocation& allocation : model_.memory->allocations) written[allocation.op].push_back(&allocation);
    for (const Layer& layer : layers_) {
      const std::vector<const Allocation*>& buffers = written[layer.op->uid];
      if (buffers.empty()) continue;
      const Allocation& largest = **std::ranges::max_element(buffers, {}, &Allocation::size);
      const std::string name = label_of(model_, *layer.op);
      const std::string size = format_bytes(largest.size);
      const std::string address = fmt::format("{:#x}", largest.address);
      add(stage, layer,
          buffers.size() == 1 ? text("engine", "{operator} gets {size} at {address}")(name, size, address)
                              : text("engine", "{operator} gets {count} buffers, the largest {size} at {address}")(
                                    name, buffers.size(), size, address));
    }
    return stage;
  }

  Stage emit() const {
    Stage stage = empty(Kind::Emit, "emit", text("engine", "Emit"),
                        text("engine", "Writes the command streams: register values, operations, DMAs and waits."));
    std::unordered_map<OpId, std::pair<int64_t, int64_t>> count_and_offset;
    for (const CommandEntry& entry : model_.commands)
      ++count_and_offset.try_emplace(entry.owner, 0, entry.offset).first->second.first;
    for (const Layer& layer : layers_) {
      const auto found = count_and_offset.find(layer.op->uid);
      if (found == count_and_offset.end()) continue;
      const int64_t count = found->second.first;
      const std::string name = label_of(model_, *layer.op);
      const std::string offset = fmt::format("{:#x}", found->second.second);
      add(stage, layer,
          count == 1 ? text("engine", "{operator} has one command, at {offset}")(name, offset)
                     : text("engine", "{operator} has {count} commands, from {offset}")(name, count, offset));
    }
    return stage;
  }

 private:
  Stage empty(Kind kind, std::string_view name, Text title, Text sentence) const {
    return {kind, name, title, sentence, false, false, model_.final_graphs, model_.final_graphs};
  }

  static void add(Stage& stage, const Layer& layer, Message sentence) {
    stage.changes.push_back({StageNote::Kind::Changed,
                             std::move(sentence),
                             layer.subgraph,
                             layer.source,
                             {layer.op->uid},
                             {layer.op->uid},
                             layer.op->origins});
  }

  const ModelAnalysis& model_;
  std::vector<Layer> layers_;
};

}  // namespace

std::string_view type_label_of(const Operator& op) {
  if (op.kind == OpKind::Table && !op.tosa_form) return "LUT";
  return op.source && !op.source->custom_code.empty() ? op.source->custom_code : op.type();
}

std::string label_of(const ModelAnalysis& model, const Operator& op) {
  const OpId source = model.main_origin(op);
  const std::string_view type = type_label_of(op);
  if (source == OpId::None) return std::string(type);
  const SourceLayer& layer = model.layer(source);
  return layer.subgraph == 0 ? fmt::format("#{} {}", layer.index, type)
                             : fmt::format("#{}:{} {}", layer.subgraph, layer.index, type);
}

std::vector<Stage> stages_of(const ModelAnalysis& model, const Job& job) {
  const Analysis* analysis = model.analysis();
  if (analysis == nullptr) return {};
  const std::span<const Graph> source = analysis->source->graphs;
  std::vector<Stage> stages{{Kind::Read, "source", text("engine", "Read"),
                             text("engine", "Reads the file, and checks that its graphs are sound."), false, false,
                             source, source}};
  for (const Pass& pass : all_passes(analysis->source->format)) {
    job.checkpoint();
    const auto record = std::ranges::find(analysis->passes, pass.name, &PassRecord::name);
    const bool ran = record != analysis->passes.end();
    const std::span<const Graph> before = stages.back().after;
    stages.push_back({Kind::Pass, pass.name, pass.title, pass.sentence, !pass.required, !ran, before,
                      ran ? std::span(record->graphs) : before});
    if (ran) add_pass_notes(model, *record, stages.back());
  }
  if (model.compiled() == nullptr || !analysis->lowered) return stages;
  const BackEndNotes notes(model);
  for (const auto make : {&BackEndNotes::lower, &BackEndNotes::encode_weights, &BackEndNotes::schedule,
                          &BackEndNotes::allocate, &BackEndNotes::emit}) {
    job.checkpoint();
    stages.push_back((notes.*make)());
  }
  return stages;
}

}  // namespace telltale
