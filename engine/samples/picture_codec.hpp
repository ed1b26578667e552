#pragma once

#include "engine/samples/picture.hpp"

// What each platform's picture library provides, beside `write_png`.
namespace telltale::samples {

struct StoredPicture {
  Picture picture;
  /// EXIF's: from 1, for upright, to 8.
  int orientation = 1;
};

StoredPicture decode_picture(ByteSpan file);

bool is_png(ByteSpan file);
/// Throws an Error if the size is absurd, as a header of a few bytes can make it.
Picture blank_picture(int64_t height, int64_t width, uint8_t grey);

}  // namespace telltale::samples
