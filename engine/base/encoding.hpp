#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/base/bytes.hpp"

namespace telltale {

/// A text file's contents as UTF-8, without the byte order mark. It is UTF-16 if the mark says so, and nothing comes
/// back if it then is not.
std::optional<std::string> decode_text(ByteSpan file);

/// With U+FFFD for each byte that is not UTF-8 and each character that XML forbids, so that any reader takes it.
std::string valid_utf8(std::string_view bytes);

/// The same on one line, with a space for each control character.
std::string printable(std::string_view words);

}  // namespace telltale
