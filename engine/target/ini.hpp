#pragma once

#include <string>
#include <vector>

#include "engine/base/bytes.hpp"
#include "engine/base/error.hpp"

namespace telltale {

struct IniEntry {
  std::string key;
  std::string value;
  std::string file;
  int line = 0;

  /// The message, with the file and line in front.
  Message locate(const Message& message) const;
};

struct IniSection {
  std::string name;
  std::vector<IniEntry> entries;
};

/// Reads an .ini file as people save it: UTF-8 or UTF-16, any line ends, `=` or `:`, and `;` or `#` comments, also
/// after a value. Throws an Error that names the file and line.
std::vector<IniSection> read_ini(ByteSpan contents, const std::string& file);

/// Names in .ini files match in any letter case.
bool same_name(std::string_view first, std::string_view second);

}  // namespace telltale
