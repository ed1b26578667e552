#include "engine/target/board.hpp"

#include <algorithm>
#include <cstdlib>
#include <filesystem>

#include <fmt/format.h>

#include "engine/base/files.hpp"
#include "engine/base/native_path.hpp"
#include "engine/base/platform.hpp"
#include "engine/target/configuration.hpp"

namespace telltale {
namespace {

constexpr int format_version = 1;
constexpr std::string_view file_ending = ".ini";

struct Preset {
  std::string_view name;
  std::string_view contents;
};

constexpr auto presets = std::to_array<Preset>({
#include "boards.inc"
});

/// The position of the value among `choices`, and the first of them if the key is absent.
size_t optional_choice(IniKeys& keys, const std::string& key, const std::vector<std::string_view>& choices) {
  return keys.find(key) != nullptr ? keys.choice(key, choices) : 0;
}

template <typename Row>
std::string name_among(IniKeys& keys, const std::string& key, std::span<const Row> rows) {
  std::vector<std::string_view> names;
  for (const Row& row : rows) names.push_back(row.name);
  return std::string(names[keys.choice(key, names)]);
}

Board read_board(std::string name, ByteSpan contents, const std::string& file) {
  Board board{.name = std::move(name), .sections = read_ini(contents, file)};
  const auto section =
      std::ranges::find_if(board.sections, [](const IniSection& other) { return same_name(other.name, "Board"); });
  if (section == board.sections.end())
    throw Error(text("engine", "{file} has no [Board] section. Give a file of Vela's to --config.")(file));
  IniKeys keys(*section);
  if (keys.whole("format_version", 1, INT32_MAX, text("engine", "a whole number")).value_or(1) > format_version)
    throw Error(text("engine", "{file} is for a later version of Telltale.")(file));
  board.title = keys.words("title");
  if (board.title.empty()) board.title = board.name;
  board.accelerator = name_among(keys, "accelerator", accelerators());
  board.system = keys.words("system_config");
  board.memory_mode = keys.words("memory_mode");
  if (keys.find("cpu_core") != nullptr) board.cpu_core = name_among(keys, "cpu_core", cpu_cores());
  board.cpu_clock_hz = keys.positive("cpu_clock", text("engine", "a number in Hz, such as 400e6"));
  board.reference_kernels = optional_choice(keys, "cpu_kernels", {"cmsis-nn", "reference"}) == 1;
  board.capacity = {keys.byte_size("arena_size"), keys.byte_size("flash_size"),
                    optional_choice(keys, "model_beside_arena", {"no", "yes"}) == 1};
  board.source = keys.words("source");
  board.note = keys.words("note");
  keys.warn_of_unknown(board.warnings);
  return board;
}

Board read_preset(const Preset& preset) {
  const std::string name(preset.name);
  return read_board(name, {reinterpret_cast<const uint8_t*>(preset.contents.data()), preset.contents.size()}, name);
}

Board read_own(std::string name, const std::string& path) {
  Board board = read_board(std::move(name), read_file(path).span(), path);
  board.path = path;
  return board;
}

const Preset* preset_named(std::string_view name) {
  const auto* found = std::ranges::find_if(presets, [&](const Preset& preset) { return same_name(preset.name, name); });
  return found != presets.end() ? found : nullptr;
}

bool names_a_file(std::string_view name) {
  return name.size() > file_ending.size() && same_name(name.substr(name.size() - file_ending.size()), file_ending);
}

std::vector<std::string> own_files() {
  std::vector<std::string> paths;
  std::error_code no_folder;
  for (const auto& entry : std::filesystem::directory_iterator(native_path(user_board_folder()), no_folder)) {
    if (names_a_file(entry.path().string())) paths.push_back(entry.path().string());
  }
  std::ranges::sort(paths);
  return paths;
}

}  // namespace

TargetChoice Board::choice() const {
  return {.accelerator = accelerator, .system = system, .memory_mode = memory_mode, .board = name};
}

std::string user_board_folder() {
  const std::string settings = platform::settings_folder();
  return settings.empty() ? settings : join_path(settings, "telltale/boards");
}

std::vector<Board> all_boards(std::vector<Message>& warnings) {
  std::vector<Board> boards;
  for (const Preset& preset : presets) boards.push_back(read_preset(preset));
  for (const std::string& path : own_files()) {
    Result<Board> own = attempt([&] { return read_own(file_stem(path), path); });
    if (!own.value) {
      warnings.push_back(own.error);
      continue;
    }
    std::erase_if(boards, [&](const Board& board) { return same_name(board.name, own->name); });
    boards.push_back(std::move(*own.value));
  }
  return boards;
}

Board find_board(const std::string& name) {
  if (names_a_file(name)) return read_own(name, name);
  std::vector<std::string> names;
  for (const Preset& preset : presets) names.emplace_back(preset.name);
  // The user's own come first, so that a preset which is added later cannot take a name away.
  for (const std::string& path : own_files()) {
    if (same_name(names.emplace_back(file_stem(path)), name)) return read_own(names.back(), path);
  }
  if (const Preset* preset = preset_named(name)) return read_preset(*preset);
  throw Error(text("engine", "There is no board \"{name}\"; the choices are {names}.")(
      name, fmt::to_string(fmt::join(names, ", "))));
}

std::string save_board(const std::string& name, const Target& target) {
  constexpr size_t longest_name = 100;
  const auto is_reserved = [](unsigned char letter) {
    return letter < ' ' || std::string_view(R"(/\:*?"<>|)").find(static_cast<char>(letter)) != std::string_view::npos;
  };
  if (name.empty() || name.size() > longest_name || name.front() == '.' || names_a_file(name) ||
      std::ranges::any_of(name, is_reserved))
    throw Error(text("engine", "\"{name}\" cannot name a board. Use letters, digits, spaces and dashes.")(name));
  if (preset_named(name) != nullptr)
    throw Error(text("engine", "A preset is called \"{name}\". Give your board another name.")(name));
  if (user_board_folder().empty()) throw Error(text("engine", "There is no home folder to keep a board in."));

  std::string lines = fmt::format("[Board]\nformat_version={}\naccelerator={}\nsystem_config={}\nmemory_mode={}\n",
                                  format_version, target.accelerator->name, target.system.name, target.mode.name);
  lines += fmt::format("cpu_core={}\n", target.cpu.core->name);
  if (target.cpu.clock_known) lines += fmt::format("cpu_clock={}\n", target.cpu.clock_hz);
  if (target.cpu.reference_kernels) lines += "cpu_kernels=reference\n";
  const Capacity& capacity = target.capacity;
  if (capacity.arena_size) lines += fmt::format("arena_size={}\n", *capacity.arena_size);
  if (capacity.flash_size) lines += fmt::format("flash_size={}\n", *capacity.flash_size);
  if (capacity.file_beside_arena) lines += "model_beside_arena=yes\n";
  const std::string path = join_path(user_board_folder(), name + std::string(file_ending));
  write_file(path, fmt::format("{}\n{}\n{}", lines, ini_text(target.system), ini_text(target.mode)));
  return path;
}

}  // namespace telltale
