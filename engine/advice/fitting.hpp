#pragma once

#include "engine/advice/evidence.hpp"

// "Fit it for me": the search for edits that make a model meet its limits.
namespace telltale::advice {

using Requirement = std::function<bool(const Summary&)>;

/// The shapes that a picture input could shrink to, the largest first, down to a quarter of its sides. They step by
/// the network's total stride, so that its feature maps still line up.
std::vector<Shape> smaller_inputs(const Graph& graph);

/// The fewest edits that keep the input's size and meet the requirement.
std::optional<Trial> fit_exactly(const Evidence& evidence, const Requirement& is_met);
/// The largest input that meets it, with the edits that this needs.
std::optional<Trial> fit_by_resizing(const Evidence& evidence, const Requirement& is_met);

/// "Cut the decoding and use a 224x224 input".
Message action_of(const Edits& edits);
/// What the edits ask of the user afterwards.
Message consequences_of(const Edits& edits);

}  // namespace telltale::advice
