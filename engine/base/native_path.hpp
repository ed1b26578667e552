#pragma once

#include <filesystem>
#include <string_view>

namespace telltale {

/// Our paths are UTF-8 on Windows, where the standard library would read a plain string in the system's code page.
/// Elsewhere the bytes stay as they are.
inline std::filesystem::path native_path(std::string_view path) { return std::u8string(path.begin(), path.end()); }

}  // namespace telltale
