#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/target/ini.hpp"

namespace telltale {

/// Reads a section's values, and remembers which keys were asked for so that it can name the others. A bad value throws
/// an Error that names its file and line.
class IniKeys {
 public:
  explicit IniKeys(IniSection section) : section_(std::move(section)) {}

  /// The last entry of that key, or null.
  const IniEntry* find(const std::string& key);
  /// Empty if the key is absent.
  std::string words(const std::string& key);
  std::optional<double> positive(const std::string& key, Text unit);
  std::optional<int64_t> whole(const std::string& key, int64_t lowest, int64_t highest, Text unit);
  std::optional<int64_t> byte_size(const std::string& key);
  /// The position of the value among `choices`. The key must be there.
  size_t choice(const std::string& key, const std::vector<std::string_view>& choices);

  void warn_of_unknown(std::vector<Message>& warnings) const;

 private:
  IniSection section_;
  std::vector<std::string> known_{"inherit"};
};

/// Nothing unless all of the words are one finite number.
std::optional<double> parse_number(std::string_view words);
/// "393216", "384K" or "2M". Nothing if it is none of these.
std::optional<int64_t> parse_byte_size(std::string_view words);

}  // namespace telltale
