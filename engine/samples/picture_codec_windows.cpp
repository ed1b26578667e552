#ifdef _WIN32

#include <memory>

#include <windows.h>
// These need windows.h first.
#include <gdiplus.h>
#include <shlwapi.h>

#include "engine/base/error.hpp"
#include "engine/samples/picture_codec.hpp"

namespace telltale::samples {
namespace {

using Stream = std::unique_ptr<IStream, void (*)(IStream*)>;

/// Also starts GDI+, which every use of a stream here needs.
Stream stream_of(ByteSpan bytes) {
  [[maybe_unused]] static const Gdiplus::Status started = [] {
    ULONG_PTR token = 0;
    const Gdiplus::GdiplusStartupInput input;
    return Gdiplus::GdiplusStartup(&token, &input, nullptr);
  }();
  return {SHCreateMemStream(bytes.data(), static_cast<UINT>(bytes.size())), [](IStream* open) { open->Release(); }};
}

int orientation_of(Gdiplus::Bitmap& bitmap) {
  struct {
    Gdiplus::PropertyItem item;
    uint16_t room[8];
  } property{};
  const UINT size = bitmap.GetPropertyItemSize(PropertyTagOrientation);
  const bool found = size > 0 && size <= sizeof property &&
                     bitmap.GetPropertyItem(PropertyTagOrientation, size, &property.item) == Gdiplus::Ok &&
                     property.item.type == PropertyTagTypeShort;
  return found ? *static_cast<const uint16_t*>(property.item.value) : 1;
}

}  // namespace

StoredPicture decode_picture(ByteSpan file) {
  const Stream stream = stream_of(file);
  Gdiplus::Bitmap bitmap(stream.get());
  const Error damaged(text("engine", "The picture cannot be decoded: {cause}.")(text("engine", "it is damaged")));
  if (bitmap.GetLastStatus() != Gdiplus::Ok) throw Error(damaged);
  Picture picture = blank_picture(bitmap.GetHeight(), bitmap.GetWidth(), 0);
  const Gdiplus::Rect all(0, 0, picture.width, picture.height);
  Gdiplus::BitmapData data{};
  if (bitmap.LockBits(&all, Gdiplus::ImageLockModeRead, PixelFormat32bppARGB, &data) != Gdiplus::Ok)
    throw Error(damaged);
  for (int row = 0; row < picture.height; ++row) {
    const uint8_t* bgra = static_cast<const uint8_t*>(data.Scan0) + ptrdiff_t{row} * data.Stride;
    for (int column = 0; column < picture.width; ++column, bgra += 4) {
      for (int channel = 0; channel < Picture::channels; ++channel)
        picture.at(row, column)[channel] = static_cast<uint8_t>(255 - (255 - bgra[2 - channel]) * bgra[3] / 255);
    }
  }
  bitmap.UnlockBits(&data);
  return {std::move(picture), orientation_of(bitmap)};
}

std::vector<uint8_t> write_png(const Picture& picture) {
  constexpr CLSID png_encoder{0x557CF406, 0x1A04, 0x11D3, {0x9A, 0x73, 0x00, 0x00, 0xF8, 0x1E, 0xF3, 0x2E}};
  const Stream stream = stream_of({});
  std::vector<uint8_t> bgrx;
  for (auto pixel = picture.pixels.begin(); pixel != picture.pixels.end(); pixel += Picture::channels)
    bgrx.insert(bgrx.end(), {pixel[2], pixel[1], pixel[0], UINT8_MAX});
  Gdiplus::Bitmap bitmap(picture.width, picture.height, 4 * picture.width, PixelFormat32bppRGB, bgrx.data());
  STATSTG state{};
  ensure(
      bitmap.Save(stream.get(), &png_encoder, nullptr) == Gdiplus::Ok && stream->Stat(&state, STATFLAG_NONAME) == S_OK,
      "a picture can be written to memory");
  std::vector<uint8_t> file(state.cbSize.QuadPart);
  stream->Seek({}, STREAM_SEEK_SET, nullptr);
  stream->Read(file.data(), static_cast<ULONG>(file.size()), nullptr);
  return file;
}

}  // namespace telltale::samples

#endif
