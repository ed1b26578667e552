#include "engine/base/encoding.hpp"

#include <utf8.h>

namespace telltale {

std::optional<std::string> decode_text(ByteSpan file) {
  std::string bytes(file.begin(), file.end());
  const bool big_endian = bytes.starts_with("\xFE\xFF");
  if (!big_endian && !bytes.starts_with("\xFF\xFE"))
    return std::move(bytes.erase(0, utf8::starts_with_bom(bytes) ? 3 : 0));
  if (file.size() % 2 != 0) return std::nullopt;
  std::u16string units;
  for (size_t at = 2; at < file.size(); at += 2)
    units += static_cast<char16_t>(big_endian ? file[at] << 8 | file[at + 1] : file[at + 1] << 8 | file[at]);
  try {
    return utf8::utf16to8(units);
  } catch (const utf8::exception&) {
    return std::nullopt;
  }
}

std::string valid_utf8(std::string_view bytes) {
  constexpr char32_t replacement = 0xFFFD;
  std::string result;
  for (const char* next = bytes.begin(); next != bytes.end();) {
    for (const char* invalid = utf8::find_invalid(next, bytes.end()); next != invalid;) {
      const char32_t code = utf8::unchecked::next(next);
      const bool allowed = code < ' ' ? code == '\t' || code == '\n' || code == '\r' : code != 0xFFFE && code != 0xFFFF;
      utf8::append(allowed ? code : replacement, result);
    }
    if (next == bytes.end()) break;
    utf8::append(replacement, result);
    ++next;
  }
  return result;
}

std::string printable(std::string_view words) {
  std::string spaced(words);
  for (char& letter : spaced) letter = static_cast<unsigned char>(letter) < ' ' || letter == '\x7f' ? ' ' : letter;
  std::string result = valid_utf8(spaced);
  // The C1 controls are U+0080 to U+009F.
  for (size_t at = result.find('\xC2'); at != std::string::npos; at = result.find('\xC2', at + 1)) {
    if (static_cast<unsigned char>(result[at + 1]) < 0xA0) result.replace(at, 2, " ");
  }
  return result;
}

}  // namespace telltale
