#pragma once

#include <string>
#include <vector>

#include "engine/target/ini.hpp"
#include "engine/target/target.hpp"

namespace telltale {

/// The system configurations and memory modes of some .ini files.
class Configuration {
 public:
  /// With no files, the built-in sections. A later file's section replaces an earlier one of the same name.
  explicit Configuration(const std::vector<std::string>& files);

  std::vector<std::string> system_names() const;
  std::vector<std::string> memory_mode_names() const;

  /// These throw an Error for a missing section or a bad value, and add a warning for each unknown key.
  System system(const std::string& name, std::vector<Message>& warnings) const;
  MemoryMode memory_mode(const std::string& name, std::vector<Message>& warnings) const;

 private:
  std::vector<std::string> names_after(std::string_view prefix) const;
  const IniSection* find(std::string_view name) const;
  /// With the entries that it inherits in front of its own.
  IniSection flattened(std::string_view prefix, const std::string& name) const;

  std::vector<IniSection> sections_;
};

/// "393216", "384K" or "2M". Nothing if it is none of these.
std::optional<int64_t> parse_byte_size(std::string_view words);

}  // namespace telltale
