#include "engine/verify/verify.hpp"

namespace telltale {

std::string_view name_of(Verification::Verdict verdict) {
  static constexpr std::array names{"match", "different", "illegal", "incomplete"};
  return names[static_cast<size_t>(verdict)];
}

Message Difference::describe() const {
  std::string place;
  for (const int32_t coordinate : position) place += (place.empty() ? "" : ", ") + std::to_string(coordinate);
  const Message origin =
      uid == OpId::None ? text("engine", "'{tensor}'")(tensor_name)
                        : text("engine", "'{tensor}', the result of {type} (subgraph {subgraph}, operator {index})")(
                              tensor_name, type, subgraph, index);
  const Message when = further ? Message(text("engine", "seeded values that reach it"))
                               : text("engine", "input {number}")(inference + 1);
  return text("engine",
              "The first difference seen is in {origin}. On {input}, element [{place}] is {actual} instead of "
              "{expected}. Values that differ there: {count}, by up to {largest}.")(
      origin, when, place, actual, expected, differing_values, largest);
}

Message Verification::summary() const {
  if (verdict == Verdict::Illegal) {
    return text("engine",
                "The simulator found broken rules ({count}), so this file may fail on a device.")(violations.size());
  }
  if (first_difference) {
    return text("engine",
                "On the simulator, the compiled model differs from its source by up to {largest}.")(largest_difference);
  }
  if (!mismatches.empty()) return text("engine", "The compiled model is incorrect.");
  if (!gaps.empty())
    return text("engine", "The simulator found no fault, but not all of the model could be compared with its source.");
  if (partitions == 0) {
    return text(
        "engine",
        "Nothing in this model runs on the NPU. Its CPU operators match the source (values compared: {values}).")(
        values_compared);
  }
  if (largest_difference == 0) {
    return text("engine",
                "On the simulator, the compiled model matches its source exactly and breaks no rule "
                "(values compared: {values}, inputs: {inputs}).")(values_compared, inferences);
  }
  return text("engine",
              "On the simulator, the compiled model is within {largest} of its source and breaks no rule "
              "(values compared: {values}, inputs: {inputs}).")(largest_difference, values_compared, inferences);
}

Message Verification::coverage() const {
  return text(
      "engine",
      "{covered} of {operators} operators were compared: {by_value} by their results, and {identical} on the CPU by "
      "their options and constants. {run} of {partitions} NPU subgraphs ran. Signatures run: {entries}.")(
      covered.by_value + covered.identical, covered.operators, covered.by_value, covered.identical,
      covered.partitions_run, partitions, covered.entry_points);
}

std::vector<Remark> Verification::remarks() const {
  std::vector<Remark> all = mismatches;
  if (first_difference) all.push_back({first_difference->uid, first_difference->describe()});
  // A difference ends the search for what is not covered.
  if (all.empty()) all = gaps;
  return all;
}

}  // namespace telltale
