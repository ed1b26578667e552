#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/base/job.hpp"
#include "engine/ir/array.hpp"
#include "engine/ir/model.hpp"
#include "engine/samples/picture.hpp"
#include "engine/samples/preparation.hpp"

// Pictures, sound and arrays as the inputs of a source or compiled model. Each function throws an Error that names the
// file and says what is wrong.
namespace telltale::samples {

/// In fractions of a picture's height and width.
struct Rectangle {
  double top = 0;
  double left = 0;
  double bottom = 1;
  double right = 1;
};

struct Sample {
  /// Of the input's type.
  Array array;
  /// The whole picture, upright. Null for sound and arrays.
  std::shared_ptr<const Picture> picture;
  /// What the model sees of it. A letterbox reaches beyond it.
  Rectangle seen;
  /// The one that was used for a picture.
  std::optional<Normalisation> normalisation;
  /// What was done or assumed, for the user to check.
  std::vector<Message> notes;
};

/// A PNG, JPEG, WAV or .npy file, for one input of the first subgraph. Its contents decide which.
Sample read_sample(const Model& model, size_t input, const std::string& path, const Preparation& preparation = {});

/// The path itself, or if it is a folder the pictures, sounds and arrays in it and below it, in the order of their
/// paths.
std::vector<std::string> sample_files(const std::string& path);

struct Sequence {
  std::vector<Array> arrays;
  /// For each array, its file.
  std::vector<std::string> paths;
  /// Each once.
  std::vector<Message> notes;
};

/// Whether the first axis of a .npy file that is given alone counts inferences.
enum class Steps : uint8_t { None, FirstAxis, IfSeveral };

/// An array for each of `sample_files`, or for each step.
Sequence read_sequence(const Model& model, size_t input, const std::string& path, const Preparation& preparation = {},
                       Steps steps = Steps::None, const Job& job = {});

void require_one_for_each_input(const Model& model, const std::vector<std::string>& paths);
/// It is a folder, or has the name of a picture, a sound or an array.
bool is_sample_path(const std::string& path);

struct Inferences {
  /// For each inference, an array for each input.
  std::vector<std::vector<Array>> arrays;
  /// For each inference, the file of its first input.
  std::vector<std::string> paths;
  std::vector<Message> notes;
};

/// `read_sequence` for a path for each of the model's inputs.
Inferences read_inferences(const Model& model, const std::vector<std::string>& paths,
                           const Preparation& preparation = {}, Steps steps = Steps::None, const Job& job = {});

/// The rows, columns and channels of an input that takes a picture.
struct PictureLayout {
  int height = 0;
  int width = 0;
  int channels = 0;
  bool channels_first = false;
};

std::optional<PictureLayout> picture_layout(const Shape& shape);

}  // namespace telltale::samples
