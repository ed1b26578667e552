#include "models/document/search.hpp"

#include <algorithm>

#include "models/text/formatting.hpp"

namespace telltale::desktop {
namespace {

using Test = std::function<bool(const SourceLayer&)>;

bool holds(std::string_view words, const QString& part) { return to_qt(words).contains(part, Qt::CaseInsensitive); }

/// A UID may be that of any operator that a pass made.
std::vector<OpId> origins_of(const ModelAnalysis& outcome, OpId uid) {
  if (outcome.optimised.contains(uid)) return outcome.optimised.at(uid).op->origins;
  if (outcome.analysis() == nullptr) return {uid};
  for (const PassRecord& pass : outcome.analysis()->passes) {
    for (const Graph& graph : pass.graphs) {
      const auto found = std::ranges::find(graph.operators, uid, &Operator::uid);
      if (found != graph.operators.end()) return (*found)->origins;
    }
  }
  return {uid};
}

Test test_for(const ModelAnalysis& outcome, const QString& word) {
  const QString filter = word.section(':', 0, 0).toLower();
  const QString value = word.section(':', 1);
  if (word.startsWith('#')) return [=](const SourceLayer& layer) { return number_text(layer) == word.mid(1); };
  if (word.contains(':')) {
    if (filter == "op")
      return [=](const SourceLayer& layer) { return type_text(*layer.op).contains(value, Qt::CaseInsensitive); };
    if (filter == "on")
      return [=](const SourceLayer& layer) { return to_qt(name_of(layer.placement)).startsWith(value.toLower()); };
    if (filter == "rule") {
      return [=](const SourceLayer& layer) {
        return std::ranges::any_of(layer.reasons, [&](const Reason& reason) { return holds(reason.id, value); });
      };
    }
    if (filter == "uid") {
      return [origins = origins_of(outcome, OpId{value.toInt()})](const SourceLayer& layer) {
        return std::ranges::count(origins, layer.op->uid) > 0;
      };
    }
  }
  return [=](const SourceLayer& layer) {
    const auto named = [&](TensorId id) { return id != TensorId::None && holds(layer.op.graph()[id].name, word); };
    const auto named_constant = [&](TensorId id) { return named(id) && layer.op.graph()[id].constant(); };
    return type_text(*layer.op).contains(word, Qt::CaseInsensitive) || std::ranges::any_of(layer.op->outputs, named) ||
           std::ranges::any_of(layer.op->inputs, named_constant);
  };
}

}  // namespace

std::vector<OpId> search(const ModelAnalysis& outcome, const QString& query) {
  std::vector<Test> tests;
  for (const QString& word : query.split(' ', Qt::SkipEmptyParts)) tests.push_back(test_for(outcome, word));
  std::vector<OpId> hits;
  if (tests.empty()) return hits;
  for (const SourceLayer& layer : outcome.layers) {
    if (std::ranges::all_of(tests, [&](const Test& test) { return test(layer); })) hits.push_back(layer.op->uid);
  }
  return hits;
}

std::optional<int> command_at(const ModelAnalysis& outcome, const QString& place) {
  const int part = place.contains(':') ? place.section(':', 0, 0).toInt() - 1 : 0;
  const QString digits = place.section(':', -1).trimmed();
  bool is_number = false;
  const int64_t offset = digits.toLongLong(&is_number, digits.startsWith("0x", Qt::CaseInsensitive) ? 16 : 10);
  const auto found = std::ranges::find_if(outcome.commands, [&](const CommandEntry& entry) {
    return entry.part == part && offset >= 0 && offset < entry.offset + 4;
  });
  if (!is_number || found == outcome.commands.end()) return std::nullopt;
  return static_cast<int>(found - outcome.commands.begin());
}

}  // namespace telltale::desktop
