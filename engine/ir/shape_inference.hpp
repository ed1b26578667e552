#pragma once

#include <vector>

#include "engine/base/error.hpp"
#include "engine/ir/graph.hpp"

namespace telltale {

struct InferredShapes {
  /// How far a file's own shapes may depart from these, and still be run.
  enum class Latitude : uint8_t { None, LeadingOnes, SameElements };

  /// One for each output. None if the operator table gives the kind no inference.
  std::vector<Shape> shapes;
  Latitude latitude = Latitude::None;
};

/// The shapes of the outputs, from those of the inputs, the attributes and the constant parameters. Throws an Error if
/// these contradict each other, or a parameter that sets a size is not constant. Where such a parameter only repeats
/// the output's shape, as in RESHAPE, the file's shape stands in for it.
InferredShapes infer_shapes(OpView op);

/// The error for an output whose shape in the file does not follow.
Error impossible_output(OpView op, size_t output = 0);

}  // namespace telltale
