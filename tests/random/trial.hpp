#pragma once

#include <set>
#include <string>

#include "engine/target/accelerator.hpp"

namespace telltale::test {

/// What became of one random graph on one random target.
struct Trial {
  /// Empty if all is well. Otherwise what is wrong, the options, and the smallest graph that shows it.
  std::string fault;
  /// What occurred: the types of the operators on the NPU, such as "CONV_2D" and "CONV_2D int8", and features of the
  /// schedule, such as "cascade".
  std::set<std::string> features;
};

Trial run_trial(unsigned seed, Family family);

}  // namespace telltale::test
