#pragma once

#include <string>
#include <vector>

#include "engine/ir/model.hpp"

// What a model's metadata and packed files say about its data. Damaged metadata says nothing.
namespace telltale::samples {

struct InputHints {
  /// real = (pixel - mean) / deviation, with one entry for all channels or one for each. Empty if unknown.
  std::vector<float> means;
  std::vector<float> deviations;
  /// 0 unless the input is declared as sound.
  int sample_rate = 0;
  int sound_channels = 0;
};

InputHints input_hints(const Model& model, size_t input);

/// The names of the classes: a packed label file, or the names that Ultralytics packs. Empty if there are none.
std::vector<std::string> packed_labels(const Model& model);

/// One label on each line.
std::vector<std::string> read_labels(ByteSpan file);

}  // namespace telltale::samples
