#include <algorithm>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "app/cli/commands.hpp"
#include "app/cli/output.hpp"
#include "engine/formats/escape.hpp"
#include "engine/ir/describe.hpp"

namespace telltale::cli {
namespace {

using Json = nlohmann::ordered_json;

const std::vector<Graph>& graphs_after(const Analysis& analysis, const std::string& pass) {
  if (pass.empty()) return analysis.optimised();
  if (pass == "source") return analysis.source->graphs;
  const auto found = std::ranges::find(analysis.passes, pass, &PassRecord::name);
  if (found != analysis.passes.end()) return found->graphs;
  std::string names = "source";
  for (const PassRecord& record : analysis.passes) names += ", " + std::string(record.name);
  throw Error(text("engine", "No pass \"{name}\" was run; the choices are {names}.")(pass, names));
}

void print_graphs(const std::vector<Graph>& graphs, const Arguments& arguments) {
  std::vector<std::string> forms;
  for (const Graph& graph : graphs) forms.push_back(arguments.dot ? to_dot(graph) : to_text(graph));
  if (arguments.json) return print_json({{"subgraphs", forms}});
  for (size_t index = 0; index < forms.size(); ++index)
    print(arguments.dot ? forms[index] : fmt::format("subgraph {}\n{}", index, forms[index]));
}

Json changes_of(const PassRecord& pass, const std::vector<Graph>& before) {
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

void print_pass(const PassRecord& pass, const Json& changes) {
  if (!pass.did_something) return print(fmt::format("{}: no change\n", pass.name));
  std::string lines = fmt::format("{}: {}\n", pass.name, pass.sentence.source);
  for (const Json& change : changes) {
    lines += fmt::format("  {} #{} {} \"{}\"{}\n", change["change"] == "removed" ? '-' : '~', change["uid"].get<int>(),
                         change["type"].get<std::string>(), escape_terminal(change["name"].get<std::string>()),
                         change["into"].is_null() ? "" : fmt::format(" -> #{}", change["into"].get<int>()));
  }
  print(lines);
}

}  // namespace

ExitStatus passes_command(const Arguments& arguments) {
  const Compilation compilation = analyse(*load_model(arguments.model), arguments.options, arguments.job);
  if (!compilation.analysis) throw Error(compilation.error);
  const Analysis& analysis = *compilation.analysis;
  if (arguments.dot || !arguments.after_pass.empty()) {
    print_graphs(graphs_after(analysis, arguments.after_pass), arguments);
    return Done;
  }
  Json passes = Json::array();
  const std::vector<Graph>* before = &analysis.source->graphs;
  for (const PassRecord& pass : analysis.passes) {
    const Json changes = changes_of(pass, *before);
    passes.push_back({{"name", pass.name},
                      {"description", pass.sentence.source},
                      {"did_something", pass.did_something},
                      {"changes", changes}});
    if (!arguments.json) print_pass(pass, changes);
    before = &pass.graphs;
  }
  if (arguments.json) print_json({{"passes", passes}});
  return Done;
}

}  // namespace telltale::cli
