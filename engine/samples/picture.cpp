#include "engine/samples/picture.hpp"

#include <algorithm>
#include <string_view>

#include "engine/base/error.hpp"
#include "engine/samples/picture_codec.hpp"

#define STB_IMAGE_RESIZE_IMPLEMENTATION
#define STB_IMAGE_RESIZE_STATIC
#include <stb/stb_image_resize.h>

namespace telltale::samples {
namespace {

constexpr std::string_view png_start = "\x89PNG\r\n\x1a\n";
constexpr std::string_view jpeg_start = "\xFF\xD8\xFF";

std::string_view letters_of(ByteSpan file) { return {reinterpret_cast<const char*>(file.data()), file.size()}; }

Picture upright(Picture stored, int orientation) {
  if (orientation < 2 || orientation > 8) return stored;
  const bool swaps_axes = orientation >= 5;
  const bool flips_columns = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
  const bool flips_rows = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
  Picture turned =
      Picture::filled(swaps_axes ? stored.width : stored.height, swaps_axes ? stored.height : stored.width);
  for (int row = 0; row < stored.height; ++row) {
    for (int column = 0; column < stored.width; ++column) {
      const int down = flips_rows ? stored.height - 1 - row : row;
      const int across = flips_columns ? stored.width - 1 - column : column;
      std::copy_n(stored.at(row, column), Picture::channels,
                  swaps_axes ? turned.at(across, down) : turned.at(down, across));
    }
  }
  return turned;
}

}  // namespace

Picture blank_picture(int64_t height, int64_t width, uint8_t grey) {
  constexpr int64_t most_pixels = int64_t{1} << 27;
  if (height < 1 || width < 1 || height > most_pixels / width) {
    throw Error(text("engine", "The picture has {width}x{height} pixels; the limit is {limit} in all.")(width, height,
                                                                                                        most_pixels));
  }
  return Picture::filled(static_cast<int>(height), static_cast<int>(width), grey);
}

bool is_png(ByteSpan file) { return letters_of(file).starts_with(png_start); }

bool is_picture(ByteSpan file) { return is_png(file) || letters_of(file).starts_with(jpeg_start); }

Picture read_picture(ByteSpan file) {
  StoredPicture stored = decode_picture(file);
  return upright(std::move(stored.picture), stored.orientation);
}

void resize_into(const Picture& from, Area source, Picture& to, Area target) {
  if (stbir_resize_uint8_generic(
          from.at(source.top, source.left), source.width, source.height, from.width * Picture::channels,
          to.at(target.top, target.left), target.width, target.height, to.width * Picture::channels, Picture::channels,
          STBIR_ALPHA_CHANNEL_NONE, 0, STBIR_EDGE_CLAMP, STBIR_FILTER_TRIANGLE, STBIR_COLORSPACE_LINEAR, nullptr) == 0)
    throw std::bad_alloc();
}

}  // namespace telltale::samples
