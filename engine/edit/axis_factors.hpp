#pragma once

#include <compare>
#include <map>
#include <optional>
#include <vector>

#include "engine/ir/shape.hpp"

namespace telltale::edit {

/// Carries a change of size through reshapes. A file holds only each reshape's result, so this remembers which axes
/// were merged: 40x40 that became 1600 is split again as 28x28 once it has 784 elements.
class AxisFactors {
 public:
  /// What a reshape from `old_input` to `old_output` makes of `new_input`. Nothing if the sizes do not divide.
  std::optional<Shape> reshape(const Shape& old_input, const Shape& old_output, const Shape& new_input);

 private:
  /// A size before and after the edit.
  struct Factor {
    int64_t before = 1;
    int64_t after = 1;
    auto operator<=>(const Factor&) const = default;
  };

  /// For each axis that a reshape made of several, those parts, the outermost first.
  std::map<Factor, std::vector<Factor>> merged_;
};

}  // namespace telltale::edit
