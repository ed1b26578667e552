#pragma once

#include "engine/samples/answer.hpp"

namespace telltale::samples {

/// The boxes are in fractions of the input, and have no labels yet.
struct FoundBoxes {
  std::vector<Detection> boxes;
  /// The outputs that they were read from.
  std::vector<size_t> outputs;
};

/// From TFLite_Detection_PostProcess, or from YOLO's decoded output. Nothing if the model has neither.
std::optional<FoundBoxes> find_boxes(const Graph& graph, std::span<const Array> outputs, size_t labels,
                                     double least_score);

}  // namespace telltale::samples
