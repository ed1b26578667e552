#pragma once

#include <span>
#include <string>
#include <vector>

#include "engine/samples/inputs.hpp"

// A model's outputs as what they mean.
namespace telltale::samples {

/// A class, with its score, or in a mask its share of the pixels.
struct Guess {
  int64_t index = 0;
  /// Empty if the model has no labels.
  std::string label;
  double score = 0;

  /// The label, or else "class 7".
  Message name() const;
};

struct Detection {
  Guess guess;
  /// In the whole picture.
  Rectangle box;
};

struct Answer {
  enum class Kind : uint8_t { Classes, Boxes, Mask, Picture, Plot };
  Kind kind = Kind::Plot;
  /// The position among the model's outputs. Boxes may come from several, and this is then the first.
  size_t output = 0;
  /// For Classes and Mask, the best first.
  std::vector<Guess> classes;
  /// The best first.
  std::vector<Detection> boxes;
  /// For Mask, in the colours of `colour_of_class`, and for Picture. It covers Sample::seen.
  Picture picture;
  /// For Plot, the real values.
  std::vector<float> values;
};

struct AnswerOptions {
  /// The model's own if empty.
  std::vector<std::string> labels;
  size_t most_classes = 5;
  double least_box_score = 0.3;
  /// Sample::seen of the picture.
  Rectangle seen;
};

/// Each output is in one answer. The model may be a compiled one.
std::vector<Answer> answers_of(const Model& model, std::span<const Array> outputs, const AnswerOptions& options = {});

/// Class 0 is the background, and black.
std::array<uint8_t, 3> colour_of_class(int64_t index);

/// What an answer looks like as a file: the boxes or the mask over the sample's picture, or the answer's own picture.
/// It has no pixels if there is nothing to draw.
Picture illustration(const Answer& answer, const Sample& sample);

}  // namespace telltale::samples
