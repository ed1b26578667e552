#include "engine/ir/operator.hpp"

namespace telltale {

std::string_view name_of(Activation activation) {
  constexpr std::array names{"NONE", "RELU", "RELU_N1_TO_1", "RELU6", "TANH", "SIGN_BIT", "RELU_0_TO_1", "UNKNOWN"};
  return names.at(static_cast<size_t>(activation));
}

std::string_view name_of(Placement placement) {
  constexpr std::array names{"undecided", "npu", "cpu", "folded"};
  return names.at(static_cast<size_t>(placement));
}

}  // namespace telltale
