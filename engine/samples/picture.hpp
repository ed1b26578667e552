#pragma once

#include <cstdint>
#include <vector>

#include "engine/base/bytes.hpp"

namespace telltale::samples {

/// Red, green and blue for each pixel, row by row with no gaps.
struct Picture {
  static constexpr int channels = 3;
  int height = 0;
  int width = 0;
  std::vector<uint8_t> pixels;

  static Picture filled(int height, int width, uint8_t grey = 0) {
    return {height, width, std::vector<uint8_t>(size_t{channels} * height * width, grey)};
  }
  uint8_t* at(int row, int column) { return &pixels[(static_cast<size_t>(row) * width + column) * channels]; }
  const uint8_t* at(int row, int column) const {
    return &pixels[(static_cast<size_t>(row) * width + column) * channels];
  }
  bool operator==(const Picture&) const = default;
};

/// Whole pixels of a picture.
struct Area {
  int top = 0;
  int left = 0;
  int height = 0;
  int width = 0;
};

/// It starts like a PNG or a JPEG file.
bool is_picture(ByteSpan file);
/// Turned as its EXIF data says, with anything transparent on white. Throws an Error that says what is wrong.
Picture read_picture(ByteSpan file);
std::vector<uint8_t> write_png(const Picture& picture);

/// Bilinear, and averaged over all the pixels that it shrinks.
void resize_into(const Picture& from, Area source, Picture& to, Area target);

}  // namespace telltale::samples
