#include "engine/advice/phrases.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "engine/base/figures.hpp"
#include "engine/formats/escape.hpp"

namespace telltale::advice {
namespace {

/// A custom operator's code comes from the file, and may be of any length.
std::string type_of(OpView op) {
  return op->kind == OpKind::Custom ? shorten_name(kernel_name_of(*op), 40) : std::string(op->type());
}

Message with_figures(const Message& action, const std::string& before, const std::string& after) {
  return text("engine", "{action}: {before} to {after}")(action, before, after);
}

}  // namespace

Message mention(const Evidence& evidence, OpId uid) {
  const OperatorResult& result = evidence.analysis.result_of(uid);
  const std::string number =
      result.subgraph == 0 ? std::to_string(result.index) : fmt::format("{}:{}", result.subgraph, result.index);
  return text("engine", "#{index} {type}")(number, type_of(evidence.source(uid)));
}

Message mention(const Evidence& evidence, const std::vector<OpId>& operators) {
  const Message first = mention(evidence, operators.front());
  return operators.size() == 1 ? first : text("engine", "{first} and {count} more")(first, operators.size() - 1);
}

std::string types_of(const Evidence& evidence, const std::vector<OpId>& operators) {
  constexpr size_t most_named = 2;
  std::map<std::string, std::vector<OpId>> by_type;
  for (const OpId uid : operators) by_type[type_of(evidence.source(uid))].push_back(uid);
  std::vector<std::pair<double, std::string>> types;
  for (const auto& [type, members] : by_type) types.emplace_back(-evidence.share_of(members), type);
  std::ranges::sort(types);
  std::string list;
  for (size_t index = 0; index < types.size(); ++index) {
    if (index >= most_named && -types[index].first <= large_share) return list + ", …";
    list += (index == 0 ? "" : ", ") + types[index].second;
  }
  return list;
}

std::string percent(double share) { return fmt::format("{:.{}f}%", share * 100, share < 0.095 ? 1 : 0); }

Message joined(const Message& first, const Message& second) {
  if (first.empty() || second.empty()) return first.empty() ? second : first;
  return text("engine", "{first} {second}")(first, second);
}

Message with_share(const Evidence& evidence, const Message& subject, const std::vector<OpId>& operators) {
  if (operators.empty() || !evidence.knows_time_of(operators)) return subject;
  return text("engine", "{subject}: {share} of the time")(subject, percent(evidence.share_of(operators)));
}

Message with_time(const Message& action, const std::optional<Gain>& gain) {
  if (!gain || !gain->before.counts_cpu_time() || !gain->after.counts_cpu_time()) return action;
  const std::string before = format_seconds(gain->before.total_seconds);
  const std::string after = format_seconds(gain->after.total_seconds);
  return before == after ? action : with_figures(action, before, after);
}

Message with_sram(const Message& action, const std::optional<Gain>& gain) {
  if (!gain) return action;
  const auto size = [&](const Summary& summary) {
    return format_bytes(gain->before.arena_fits() ? summary.whole_sram_bytes() : summary.arena.total_bytes);
  };
  return with_figures(action, size(gain->before), size(gain->after));
}

Finding time_finding(const Evidence& evidence, const Group& group, std::string_view id, Effort effort, Text subject) {
  const std::vector<OpId> operators = group.operators();
  return {.id = id,
          .effort = effort,
          .cause = text("engine", "About {time} is spent in {operators}.")(
              format_seconds(group.share * evidence.figures->total_seconds), mention(evidence, operators)),
          .operators = operators,
          .stake = group.share,
          .title = text("engine", "{subject}: {share} of the time")(subject(types_of(evidence, operators)),
                                                                    percent(group.share))};
}

}  // namespace telltale::advice
