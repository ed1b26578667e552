#include <algorithm>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "app/cli/build.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/output.hpp"
#include "engine/advice/pass_worth.hpp"
#include "engine/analysis/stages.hpp"
#include "engine/formats/escape.hpp"
#include "engine/ir/describe.hpp"
#include "engine/lower/step.hpp"
#include "engine/passes/pass.hpp"
#include "engine/schedule/schedule.hpp"

namespace telltale::cli {
namespace {

using Json = nlohmann::ordered_json;

const Stage& stage_named(const ModelAnalysis& model, const std::vector<Stage>& stages, const std::string& name) {
  std::string names;
  for (const Stage& stage : stages) {
    if (stage.disabled) continue;
    if (stage.name == name) return stage;
    names += (names.empty() ? "" : ", ") + std::string(stage.name);
  }
  if (!model.compilation.error.empty()) throw Error(model.compilation.error);
  throw Error(text("engine", "No pass \"{name}\" was run; the choices are {names}.")(name, names));
}

void print_graphs(std::span<const Graph> graphs, const Arguments& arguments) {
  std::vector<std::string> forms;
  for (const Graph& graph : graphs) forms.push_back(arguments.dot ? to_dot(graph) : to_text(graph));
  if (arguments.json) return print_json({{"subgraphs", forms}});
  for (size_t index = 0; index < forms.size(); ++index)
    print(arguments.dot ? forms[index] : fmt::format("subgraph {}\n{}", index, forms[index]));
}

std::string lines_of(const std::vector<StageNote>& notes) {
  // In the order of StageNote::Kind.
  constexpr std::array signs{"+", "-", "~", "declined:"};
  std::string lines;
  for (const StageNote& note : notes)
    lines += fmt::format("  {} {}\n", signs[static_cast<size_t>(note.kind)], escape_terminal(note.sentence.str()));
  return lines;
}

/// What a stage after the passes leaves, as text.
std::string listing_after(const ModelAnalysis& model, const Stage& stage) {
  const CompiledModel& compiled = *model.compiled();
  std::string lines;
  if (stage.kind == Stage::Kind::Lower) {
    size_t subgraph = 0;
    for (const lower::LoweredGraph& graph : *model.analysis()->lowered)
      lines += fmt::format("subgraph {}\n{}", subgraph++, lower::to_text(graph));
  } else if (stage.kind == Stage::Kind::Schedule && compiled.schedule) {
    lines = schedule::to_text(*compiled.schedule);
  } else if (stage.kind == Stage::Kind::Emit) {
    size_t stream = 0;
    for (const PartitionCode& code : compiled.program.code) {
      const npu::Disassembly listing = npu::disassemble({model.analysis()->target.accelerator, code.words});
      lines += fmt::format("NPU subgraph {}\n{}", ++stream, to_text(listing.operations));
    }
  } else {
    lines = lines_of(stage.changes);
  }
  return lines;
}

void print_after(const ModelAnalysis& model, const Stage& stage, const Arguments& arguments) {
  if (stage.works_on_graph() || arguments.dot) return print_graphs(stage.after, arguments);
  const std::string listing = listing_after(model, stage);
  arguments.json ? print_json({{"name", stage.name}, {"listing", listing}}) : print(listing);
}

Json changes_of(const PassRecord& pass, std::span<const Graph> before) {
  std::map<OpId, OpView> operators;
  for (const Graph& graph : before) {
    for (const OperatorPtr& op : graph.operators) operators.try_emplace(op->uid, graph, *op);
  }
  Json changes = Json::array();
  for (const Change& change : pass.changes) {
    const OpView op = operators.at(change.before);
    changes.push_back({{"change", change.kind == Change::Kind::Removed ? "removed" : "changed"},
                       {"uid", static_cast<int>(change.before)},
                       {"type", op->type()},
                       {"name", op.name()},
                       {"into", change.after == OpId::None ? Json() : Json(static_cast<int>(change.after))}});
  }
  return changes;
}

Json fields_of(const std::vector<StageNote>& notes) {
  Json list = Json::array();
  for (const StageNote& note : notes)
    list.push_back({{"sentence", note.sentence.str()}, {"source", static_cast<int>(note.source)}});
  return list;
}

/// Adds what the pass is worth to its fields, and returns that as a line.
std::string add_worth(const ModelAnalysis& model, const Stage& stage, const Job& job, Json& fields) {
  const Result<Gain> worth = worth_of_pass(model, stage.name, job);
  job.checkpoint();
  if (!worth) {
    fields["without"] = {{"error", worth.error.str()}};
    return fmt::format("  Without it: {}\n", escape_terminal(worth.error.str()));
  }
  fields["without"] = {{"total_seconds", worth->before.total_seconds},
                       {"arena_bytes", worth->before.arena.total_bytes},
                       {"file_bytes", worth->before.file.total()}};
  return fmt::format("  Worth: {}\n", worth->describe().str());
}

std::string text_of(const Stage& stage, bool did_something) {
  const std::string declined = lines_of(stage.declined);
  if (!did_something) return fmt::format("{}: no change\n{}", stage.name, declined);
  return fmt::format("{}: {}\n{}{}", stage.name, stage.sentence.source, lines_of(stage.changes), declined);
}

void print_stages(const ModelAnalysis& model, const std::vector<Stage>& stages, const Arguments& arguments) {
  Json passes = Json::array();
  Json later = Json::array();
  std::string lines;
  for (const Stage& stage : stages) {
    if (stage.kind == Stage::Kind::Read || stage.disabled) continue;
    Json fields{{"name", stage.name}, {"description", stage.sentence.source}};
    if (stage.kind != Stage::Kind::Pass) {
      fields["notes"] = fields_of(stage.changes);
      later.push_back(std::move(fields));
      lines += text_of(stage, !stage.changes.empty());
      continue;
    }
    const PassRecord& pass = *std::ranges::find(model.analysis()->passes, stage.name, &PassRecord::name);
    fields.update({{"did_something", pass.did_something},
                   {"changes", changes_of(pass, stage.before)},
                   {"notes", fields_of(stage.changes)},
                   {"declined", fields_of(stage.declined)}});
    lines += text_of(stage, pass.did_something);
    if (arguments.pass_worth && stage.can_be_disabled && pass.did_something && model.compiled() != nullptr)
      lines += add_worth(model, stage, arguments.job, fields);
    passes.push_back(std::move(fields));
  }
  arguments.json ? print_json({{"passes", passes}, {"stages", later}}) : print(lines);
}

}  // namespace

ExitStatus passes_command(const Arguments& arguments) {
  const ModelPtr source = load_given(arguments);
  const bool wants_graph = arguments.dot || !arguments.after_pass.empty();
  const bool before_lowering = arguments.after_pass.empty() || arguments.after_pass == "source" ||
                               std::ranges::count(all_passes(source->format), arguments.after_pass, &Pass::name) > 0;
  const AnalysisPtr model = analyse_model({{arguments.model}, source, source}, arguments.options, {}, arguments.job,
                                          wants_graph && before_lowering ? Depth::Placement : Depth::Compile);
  if (model->analysis() == nullptr) throw Error(model->compilation.error);
  const std::vector<Stage> stages = stages_of(*model, arguments.job);
  if (!wants_graph) {
    print_stages(*model, stages, arguments);
    if (!model->compilation.error.empty()) print_warnings({model->compilation.error});
  } else if (arguments.after_pass.empty()) {
    print_graphs(model->final_graphs, arguments);
  } else {
    print_after(*model, stage_named(*model, stages, arguments.after_pass), arguments);
  }
  return Done;
}

}  // namespace telltale::cli
