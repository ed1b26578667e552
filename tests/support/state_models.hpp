#pragma once

#include <string>
#include <vector>

#include "engine/compile/compile.hpp"

namespace telltale::test {

/// A model in which a kernel asks for scratch memory after the last operator that lists some state.
struct StateModel {
  std::string name;
  ModelPtr source;
  std::vector<std::string> types_on_cpu;
  int partitions = 0;

  CompileOptions options(const std::string& accelerator) const;
};

/// The state is on the NPU or the CPU, in the first subgraph or in another, and there may be no NPU part.
std::vector<StateModel> state_models(const Shape& sequence = {1, 2, 24});

/// A compiled model without its closing operators, and with its memory plan as it was.
ModelPtr without_closing_calls(const Model& compiled);

}  // namespace telltale::test
