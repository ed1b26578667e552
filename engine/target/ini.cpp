#include "engine/target/ini.hpp"

#include <algorithm>

#include "engine/base/encoding.hpp"

namespace telltale {
namespace {

std::string_view trim(std::string_view words) {
  // The no-break space comes with text pasted from a web page.
  for (size_t before = 0; before != words.size();) {
    before = words.size();
    for (const std::string_view blank : {" ", "\t", "\xC2\xA0", "\x1A"}) {
      if (words.starts_with(blank)) words.remove_prefix(blank.size());
      if (words.ends_with(blank)) words.remove_suffix(blank.size());
    }
  }
  return words;
}

std::string_view unquote(std::string_view value) {
  const bool quoted = value.size() >= 2 && value.front() == value.back() && (value[0] == '"' || value[0] == '\'');
  return quoted ? value.substr(1, value.size() - 2) : value;
}

void read_line(std::string_view line, IniEntry place, std::vector<IniSection>& sections) {
  if (line.starts_with('[') && line.ends_with(']')) {
    const std::string_view name = trim(line.substr(1, line.size() - 2));
    if (std::ranges::any_of(sections, [&](const IniSection& other) { return same_name(other.name, name); })) {
      throw Error(place.locate(text("engine", "{name} is defined twice.")(name)));
    }
    sections.push_back({std::string(name)});
    return;
  }
  const size_t separator = line.find_first_of("=:");
  if (separator == std::string_view::npos || sections.empty()) {
    throw Error(place.locate(sections.empty() ? text("engine", "A [section] must come first.")
                                              : text("engine", "This is neither a [section] nor a key=value.")));
  }
  place.key = trim(line.substr(0, separator));
  place.value = unquote(trim(line.substr(separator + 1)));
  std::vector<IniEntry>& entries = sections.back().entries;
  if (std::ranges::any_of(entries, [&](const IniEntry& other) { return same_name(other.key, place.key); })) {
    throw Error(place.locate(text("engine", "{name} is defined twice.")(place.key)));
  }
  entries.push_back(std::move(place));
}

}  // namespace

Message IniEntry::locate(const Message& message) const {
  return text("engine", "{file}, line {line}: {message}")(file, line, message);
}

bool same_name(std::string_view first, std::string_view second) {
  const auto lower = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter; };
  return std::ranges::equal(first, second, {}, lower, lower);
}

std::vector<IniSection> read_ini(ByteSpan contents, const std::string& file) {
  constexpr size_t largest = 1 << 18;
  const std::optional<std::string> all = contents.size() <= largest ? decode_text(contents) : std::string(1, '\0');
  if (!all) throw Error(text("engine", "{file} is not valid UTF-16. Save it as UTF-8.")(file));
  if (all->find('\0') != std::string::npos)
    throw Error(text("engine", "{file} is not an .ini file: it must be text, of at most 256 KiB.")(file));

  std::vector<IniSection> sections;
  std::string_view rest = *all;
  for (int number = 1; !rest.empty(); ++number) {
    const std::string_view whole = rest.substr(0, rest.find_first_of("\r\n"));
    rest.remove_prefix(whole.size());
    rest.remove_prefix(rest.starts_with("\r\n") ? 2 : std::min<size_t>(1, rest.size()));
    const std::string_view line = trim(whole.substr(0, whole.find_first_of(";#")));
    if (!line.empty()) read_line(line, {.file = file, .line = number}, sections);
  }
  return sections;
}

}  // namespace telltale
