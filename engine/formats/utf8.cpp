#include "engine/formats/utf8.hpp"

#include <array>
#include <bit>
#include <cstdint>

namespace telltale {
namespace {

/// 0 if the bytes do not start with an acceptable character.
size_t length_of_first(std::string_view bytes) {
  const auto lead = static_cast<uint8_t>(bytes.front());
  const size_t length = std::countl_one(lead);
  if (length == 0) return lead >= ' ' || lead == '\t' || lead == '\n' || lead == '\r' ? 1 : 0;
  if (length == 1 || length > 4 || length > bytes.size()) return 0;
  uint32_t code = lead & 0x7FU >> length;
  for (const char next : bytes.substr(1, length - 1)) {
    if ((next & 0xC0) != 0x80) return 0;
    code = code << 6 | (next & 0x3F);
  }
  constexpr std::array<uint32_t, 5> lowest{0, 0, 0x80, 0x800, 0x10000};
  const bool forbidden = (code >= 0xD800 && code <= 0xDFFF) || code == 0xFFFE || code == 0xFFFF || code > 0x10FFFF;
  return code < lowest[length] || forbidden ? 0 : length;
}

}  // namespace

std::string valid_utf8(std::string_view bytes) {
  std::string result;
  while (!bytes.empty()) {
    const size_t length = length_of_first(bytes);
    result += length > 0 ? bytes.substr(0, length) : "\xEF\xBF\xBD";
    bytes.remove_prefix(length > 0 ? length : 1);
  }
  return result;
}

}  // namespace telltale
