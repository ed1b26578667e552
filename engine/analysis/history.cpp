#include "engine/analysis/history.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/analysis/layers.hpp"

namespace telltale {
namespace {

std::string_view type_of(const PassRecord& pass, int32_t subgraph, OpId uid) {
  const std::vector<OperatorPtr>& operators = pass.graphs[subgraph].operators;
  const auto found = std::ranges::find(operators, uid, &Operator::uid);
  return found == operators.end() ? "" : (*found)->type();
}

Message story_of(const PassRecord& pass, const Change& change, int32_t subgraph) {
  if (change.after == OpId::None) return text("engine", "{pass}: removed.")(pass.title);
  return (change.kind == Change::Kind::Removed ? text("engine", "{pass}: merged into {type}, UID {uid}.")
                                               : text("engine", "{pass}: became {type}, UID {uid}."))(
      pass.title, type_of(pass, subgraph, change.after), static_cast<int>(change.after));
}

Message commands_of(const Program& program, OpId uid) {
  for (size_t partition = 0; partition < program.code.size(); ++partition) {
    const PartitionCode& code = program.code[partition];
    int64_t operations = 0;
    int64_t first = 0;
    int64_t last = 0;
    for (size_t index = 0; index < code.commands.size(); ++index) {
      if (code.origins[index].op != uid || !std::holds_alternative<npu::KernelOperation>(code.commands[index]))
        continue;
      last = offset_of(code, index);
      if (operations++ == 0) first = last;
    }
    if (operations == 0) continue;
    return text("engine", "NPU operations: {count}, at offsets {first} to {last} of NPU subgraph {part}.")(
        operations, fmt::format("{:#x}", first), fmt::format("{:#x}", last), partition + 1);
  }
  return text("engine", "It needs no commands: its neighbours read and write the data in place.");
}

}  // namespace

std::vector<HistoryEntry> history_of(const Compilation& compilation, OpId source_uid) {
  std::vector<HistoryEntry> entries;
  if (!compilation.analysis) return entries;
  const Analysis& analysis = *compilation.analysis;
  const OperatorResult& result = analysis.result_of(source_uid);
  const bool on_npu = result.placement == Placement::Npu;
  const Text elsewhere = analysis.source->format == ModelFormat::Tosa ? text("engine", "Not supported on the NPU.")
                                                                      : text("engine", "Left on the CPU.");
  OpId uid = source_uid;
  for (size_t index = 0; index < analysis.passes.size() && uid != OpId::None; ++index) {
    const PassRecord& pass = analysis.passes[index];
    if (pass.name == "place")
      entries.push_back({index, uid, on_npu ? text("engine", "Placed on the NPU.") : elsewhere});
    const auto change = std::ranges::find(pass.changes, uid, &Change::before);
    if (change == pass.changes.end()) continue;
    uid = change->after;
    entries.push_back({index, uid, story_of(pass, *change, result.subgraph)});
  }
  if (!compilation.compiled || !on_npu || uid == OpId::None) return entries;

  const Program& program = compilation.compiled->program;
  for (const std::vector<OpId>& cascade : program.cascades) {
    if (std::ranges::find(cascade, uid) == cascade.end()) continue;
    entries.push_back({analysis.passes.size(), uid,
                       text("engine", "Runs in stripes, in a cascade of {count} operators.")(cascade.size())});
    break;
  }
  entries.push_back({analysis.passes.size(), uid, commands_of(program, uid)});
  return entries;
}

}  // namespace telltale
