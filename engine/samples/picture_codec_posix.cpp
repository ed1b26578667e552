#ifndef _WIN32

#include <memory>
#include <string_view>

#include <libexif/exif-data.h>
#include <png.h>
#include <turbojpeg.h>

#include "engine/base/error.hpp"
#include "engine/samples/picture_codec.hpp"

namespace telltale::samples {
namespace {

Error damaged(const char* cause) { return Error(text("engine", "The picture cannot be decoded: {cause}.")(cause)); }

Picture read_png(ByteSpan file) {
  png_image image{.version = PNG_IMAGE_VERSION};
  const std::unique_ptr<png_image, void (*)(png_imagep)> owner(&image, png_image_free);
  if (png_image_begin_read_from_memory(&image, file.data(), file.size()) == 0) throw damaged(image.message);
  image.format = PNG_FORMAT_RGB;
  // Otherwise 16-bit samples would be taken as linear light, and come out brighter than any viewer shows them.
  image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
  Picture picture = blank_picture(image.height, image.width, UINT8_MAX);
  if (png_image_finish_read(&image, nullptr, picture.pixels.data(), 0, nullptr) == 0) throw damaged(image.message);
  return picture;
}

Picture read_jpeg(ByteSpan file) {
  const std::unique_ptr<void, int (*)(tjhandle)> decoder(tjInitDecompress(), tjDestroy);
  int width = 0;
  int height = 0;
  int subsampling = 0;
  int colours = 0;
  if (tjDecompressHeader3(decoder.get(), file.data(), file.size(), &width, &height, &subsampling, &colours) != 0)
    throw damaged(tjGetErrorStr2(decoder.get()));
  Picture picture = blank_picture(height, width, 0);
  if (tjDecompress2(decoder.get(), file.data(), file.size(), picture.pixels.data(), width, 0, height, TJPF_RGB,
                    TJFLAG_ACCURATEDCT | TJFLAG_LIMITSCANS) != 0)
    throw damaged(tjGetErrorStr2(decoder.get()));
  return picture;
}

/// A PNG file holds EXIF data in a chunk of its own, without the JPEG marker's heading.
std::string exif_of_png(std::string_view file) {
  constexpr size_t signature = 8;
  constexpr size_t chunk_frame = 12;
  for (size_t at = signature; at + chunk_frame <= file.size();) {
    const size_t length = png_get_uint_32(reinterpret_cast<const uint8_t*>(file.data()) + at);
    if (file.substr(at + 4, 4) == "eXIf") return std::string("Exif\0\0", 6).append(file.substr(at + 8, length));
    at += chunk_frame + length;
  }
  return {};
}

int orientation_in(std::string_view bytes) {
  const std::unique_ptr<ExifData, void (*)(ExifData*)> exif(
      exif_data_new_from_data(reinterpret_cast<const uint8_t*>(bytes.data()), static_cast<unsigned>(bytes.size())),
      exif_data_unref);
  const ExifEntry* entry = exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
  if (entry == nullptr || entry->format != EXIF_FORMAT_SHORT || entry->size < 2) return 1;
  return exif_get_short(entry->data, exif_data_get_byte_order(exif.get()));
}

}  // namespace

StoredPicture decode_picture(ByteSpan file) {
  const std::string_view letters(reinterpret_cast<const char*>(file.data()), file.size());
  if (is_png(file)) return {read_png(file), orientation_in(exif_of_png(letters))};
  return {read_jpeg(file), orientation_in(letters)};
}

std::vector<uint8_t> write_png(const Picture& picture) {
  png_image image{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<uint32_t>(picture.width),
                  .height = static_cast<uint32_t>(picture.height),
                  .format = PNG_FORMAT_RGB};
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::vector<uint8_t> file(size);
  ensure(png_image_write_to_memory(&image, file.data(), &size, 0, picture.pixels.data(), 0, nullptr) != 0,
         "a picture fits its largest PNG size");
  file.resize(size);
  return file;
}

}  // namespace telltale::samples

#endif
