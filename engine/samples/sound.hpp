#pragma once

#include <vector>

#include "engine/base/bytes.hpp"

namespace telltale::samples {

struct Sound {
  int sample_rate = 0;
  int channels = 1;
  /// From -1 to 1, with the channels of each moment side by side.
  std::vector<float> samples;
};

bool is_wav(ByteSpan file);
/// Reads PCM of 8 to 32 bits, and floats. Throws an Error that says what is wrong.
Sound read_wav(ByteSpan file);

/// At most the first `length` moments at another rate. Other channels are each the average of the old ones.
Sound converted(const Sound& sound, int sample_rate, int channels, int64_t length);

}  // namespace telltale::samples
