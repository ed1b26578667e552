#pragma once

#include <string>
#include <vector>

#include "engine/target/ini_keys.hpp"
#include "engine/target/target.hpp"

namespace telltale {

/// The system configurations and memory modes of some .ini files.
class Configuration {
 public:
  /// With no files, the built-in sections. A later file's section replaces an earlier one of the same name.
  explicit Configuration(const std::vector<std::string>& files);
  /// A board's own sections come after the built-in ones, and before those of the files.
  static Configuration of(const TargetChoice& choice);

  std::vector<std::string> system_names() const;
  std::vector<std::string> memory_mode_names() const;

  /// These throw an Error for a missing section or a bad value, and add a warning for each unknown key.
  System system(const std::string& name, std::vector<Message>& warnings) const;
  MemoryMode memory_mode(const std::string& name, std::vector<Message>& warnings) const;

 private:
  void add(std::vector<IniSection> sections);
  void add_files(const std::vector<std::string>& files);
  std::vector<std::string> names_after(std::string_view prefix) const;
  const IniSection* find(std::string_view name) const;
  /// With the entries that it inherits in front of its own.
  IniSection flattened(std::string_view prefix, const std::string& name) const;

  std::vector<IniSection> sections_;
};

/// The two sections, as an .ini file has them.
std::string ini_text(const System& system);
std::string ini_text(const MemoryMode& mode);

}  // namespace telltale
