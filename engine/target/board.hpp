#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/target/ini.hpp"
#include "engine/target/target.hpp"

// Boards by name. Each is an .ini file: Vela's sections, and one more called [Board]. docs/boards.md has the format.
namespace telltale {

/// What is empty or absent is unknown.
struct Board {
  /// As on the command line: "corstone-320".
  std::string name;
  std::string title;
  std::string accelerator;
  std::string system;
  std::string memory_mode;
  std::string cpu_core;
  std::optional<double> cpu_clock_hz;
  bool reference_kernels = false;
  Capacity capacity;
  /// Where the figures come from.
  std::string source;
  std::string note;
  /// The user's file. Empty for a preset.
  std::string path;
  std::vector<IniSection> sections;
  std::vector<Message> warnings;

  /// Its NPU, memories and CPU, with nothing overridden.
  TargetChoice choice() const;
};

/// Where users' own boards are kept: `telltale/boards` in their configuration folder. Empty if they have none.
std::string user_board_folder();

/// The presets and then the user's own, each by name. A file that cannot be read is left out, with a warning.
std::vector<Board> all_boards(std::vector<Message>& warnings);

/// By name, or by the path of its .ini file. Throws an Error that lists the choices, or names the fault in the file.
Board find_board(const std::string& name);

/// Writes all of the target to one file in the user's folder, and returns its path. Throws an Error for a name that a
/// preset has, or that cannot name a file.
std::string save_board(const std::string& name, const Target& target);

}  // namespace telltale
