#include "engine/pipeline/verify.hpp"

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
  return text(
      "engine",
      "The first difference seen is in {origin}. On input {inference}, element [{place}] is {actual} instead of "
      "{expected}. Values that differ there: {count}, by up to {largest}.")(origin, inference + 1, place, actual,
                                                                            expected, differing_values, largest);
}

Message Verification::summary() const {
  switch (verdict) {
    case Verdict::Illegal:
      return text("engine",
                  "The simulator found broken rules ({count}), so this file may fail on a device.")(violations.size());
    case Verdict::Different:
      return text("engine", "On the simulator, the compiled model differs from its source by up to {largest}.")(
          largest_difference);
    case Verdict::Incomplete:
      return text(
          "engine",
          "The simulator found no fault, but not every NPU partition's result could be compared with the source.");
    case Verdict::Match: break;
  }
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

}  // namespace telltale
