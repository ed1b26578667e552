#pragma once

#include <string>
#include <string_view>

namespace telltale {

/// With U+FFFD for each byte that is not UTF-8 and each character that XML forbids, so that any reader takes it.
std::string valid_utf8(std::string_view bytes);

}  // namespace telltale
