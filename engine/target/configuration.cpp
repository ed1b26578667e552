#include "engine/target/configuration.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <numeric>

#include <fmt/format.h>

#include "engine/base/files.hpp"
#include "engine/target/built_in.hpp"

namespace telltale {
namespace {

constexpr std::string_view system_prefix = "System_Config.";
constexpr std::string_view mode_prefix = "Memory_Mode.";
constexpr std::array memory_kinds{MemoryKind::Sram, MemoryKind::Dram, MemoryKind::OnChipFlash,
                                  MemoryKind::OffChipFlash};

std::optional<double> parse_number(std::string_view words) {
  if (words.starts_with('+')) words.remove_prefix(1);
  double value = 0;
  const auto [end, failure] = std::from_chars(words.data(), words.data() + words.size(), value);
  if (failure != std::errc() || end != words.data() + words.size() || !std::isfinite(value)) return std::nullopt;
  return value;
}

size_t edit_distance(std::string_view first, std::string_view second) {
  std::vector<size_t> row(second.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : first) {
    size_t diagonal = row[0]++;
    for (size_t column = 1; column < row.size(); ++column) {
      const size_t replaced = diagonal + (same_name({&letter, 1}, second.substr(column - 1, 1)) ? 0 : 1);
      diagonal = row[column];
      row[column] = std::min({replaced, row[column] + 1, row[column - 1] + 1});
    }
  }
  return row.back();
}

/// Reads a section's values, and remembers which keys were asked for so that it can name the others.
class Keys {
 public:
  explicit Keys(IniSection section) : section_(std::move(section)) {}

  const IniEntry* find(const std::string& key) {
    known_.push_back(key);
    const auto found = std::find_if(section_.entries.rbegin(), section_.entries.rend(),
                                    [&](const IniEntry& entry) { return same_name(entry.key, key); });
    return found == section_.entries.rend() ? nullptr : &*found;
  }

  double positive(const std::string& key, Text unit) {
    const IniEntry* entry = find(key);
    if (entry == nullptr) return 1;
    const std::optional<double> value = parse_number(entry->value);
    if (!value) throw wrong(*entry, unit);
    if (*value < 1e-6 || *value > 1e12) throw wrong(*entry, text("engine", "above 0 and at most 1e12"));
    return *value;
  }

  std::optional<int64_t> whole(const std::string& key, int64_t lowest, int64_t highest, Text unit) {
    const IniEntry* entry = find(key);
    if (entry == nullptr) return std::nullopt;
    const std::optional<double> value = parse_number(entry->value);
    // 384.000 may be 384 or 384 thousand.
    const bool ambiguous = entry->value.size() > 4 && entry->value.ends_with(".000");
    if (!value || *value != std::floor(*value) || ambiguous) throw wrong(*entry, unit);
    if (*value < static_cast<double>(lowest) || *value > static_cast<double>(highest)) {
      throw wrong(*entry, text("engine", "{lowest} to {highest}")(lowest, highest));
    }
    return static_cast<int64_t>(*value);
  }

  /// The position of the value among `choices`.
  size_t choice(const std::string& key, const std::vector<std::string_view>& choices) {
    const IniEntry* entry = find(key);
    if (entry == nullptr) throw Error(text("engine", "{section} lacks the key {key}.")(section_.name, key));
    const auto found =
        std::ranges::find_if(choices, [&](std::string_view name) { return same_name(name, entry->value); });
    if (found == choices.end())
      throw wrong(*entry, text("engine", "one of {choices}")(fmt::format("{}", fmt::join(choices, ", "))));
    return found - choices.begin();
  }

  void warn_of_unknown(std::vector<Message>& warnings) const {
    for (const IniEntry& entry : section_.entries) {
      const auto distance = [&](const std::string& key) { return edit_distance(entry.key, key); };
      if (std::ranges::any_of(known_, [&](const std::string& key) { return same_name(key, entry.key); })) continue;
      const std::string& nearest = *std::ranges::min_element(known_, {}, distance);
      warnings.push_back(entry.locate(
          distance(nearest) <= 4
              ? text("engine", "{key} is unknown and is ignored; {nearest} is probably meant.")(entry.key, nearest)
              : text("engine", "{key} is unknown and is ignored.")(entry.key)));
    }
  }

 private:
  static Error wrong(const IniEntry& entry, const Message& wanted) {
    return Error(
        entry.locate(text("engine", "{key} must be {wanted}, not \"{value}\".")(entry.key, wanted, entry.value)));
  }

  IniSection section_;
  std::vector<std::string> known_{"inherit"};
};

Memory read_memory(Keys& keys, MemoryKind kind) {
  const std::string prefix = std::string(name_of(kind)) + '_';
  const auto count = [&](const char* key, int lowest, int absent) {
    return static_cast<int>(
        keys.whole(prefix + key, lowest, 1'000'000, text("engine", "a whole number")).value_or(absent));
  };
  return {kind,
          keys.positive(prefix + "clock_scale", text("engine", "a number such as 0.5")),
          count("ports_used", 1, 1),
          count("burst_length", 1, 64),
          count("read_latency", 0, 1),
          count("write_latency", 0, 1),
          count("max_reads", 0, 1),
          count("max_writes", 0, 1)};
}

}  // namespace

Configuration::Configuration(const std::vector<std::string>& files) {
  if (files.empty()) sections_ = built_in_sections();
  for (const std::string& file : files) {
    for (IniSection& section : file == built_in_config ? built_in_sections() : read_ini(read_file(file).span(), file)) {
      std::erase_if(sections_, [&](const IniSection& earlier) { return same_name(earlier.name, section.name); });
      sections_.push_back(std::move(section));
    }
  }
}

std::vector<std::string> Configuration::names_after(std::string_view prefix) const {
  std::vector<std::string> names;
  for (const IniSection& section : sections_) {
    if (same_name(section.name.substr(0, prefix.size()), prefix)) names.push_back(section.name.substr(prefix.size()));
  }
  return names;
}

std::vector<std::string> Configuration::system_names() const { return names_after(system_prefix); }

std::vector<std::string> Configuration::memory_mode_names() const { return names_after(mode_prefix); }

const IniSection* Configuration::find(std::string_view name) const {
  const auto found =
      std::ranges::find_if(sections_, [&](const IniSection& section) { return same_name(section.name, name); });
  return found == sections_.end() ? nullptr : &*found;
}

IniSection Configuration::flattened(std::string_view prefix, const std::string& name) const {
  IniSection result{std::string(prefix) + name};
  const IniSection* section = find(result.name);
  if (section == nullptr) {
    const std::vector<std::string> names = names_after(prefix);
    if (names.empty())
      throw Error(text("engine", "There is no {section}, nor any other section of that kind.")(result.name));
    throw Error(text("engine", "There is no {section}; the choices are {names}.")(
        result.name, fmt::format("{}", fmt::join(names, ", "))));
  }
  for (std::vector<const IniSection*> chain;;) {
    chain.push_back(section);
    result.entries.insert(result.entries.begin(), section->entries.begin(), section->entries.end());
    const auto link =
        std::ranges::find_if(section->entries, [](const IniEntry& entry) { return same_name(entry.key, "inherit"); });
    if (link == section->entries.end()) return result;
    const IniSection* parent = find(link->value);
    if (parent == nullptr) {
      throw Error(link->locate(
          text("engine", "{section} inherits from {parent}, which is not defined.")(section->name, link->value)));
    }
    if (std::ranges::find(chain, parent) != chain.end()) {
      throw Error(
          link->locate(text("engine", "{first} and {second} inherit from each other.")(parent->name, section->name)));
    }
    section = parent;
  }
}

System Configuration::system(const std::string& name, std::vector<Message>& warnings) const {
  Keys keys(flattened(system_prefix, name));
  System system{.name = name, .clock_hz = keys.positive("core_clock", text("engine", "a number in Hz, such as 400e6"))};
  std::vector<std::string_view> kind_names;
  std::vector<Memory> memories;
  for (const MemoryKind kind : memory_kinds) {
    kind_names.push_back(name_of(kind));
    memories.push_back(read_memory(keys, kind));
  }
  system.memories = {memories[keys.choice("axi0_port", kind_names)], memories[keys.choice("axi1_port", kind_names)]};
  keys.warn_of_unknown(warnings);
  return system;
}

MemoryMode Configuration::memory_mode(const std::string& name, std::vector<Message>& warnings) const {
  Keys keys(flattened(mode_prefix, name));
  const auto port = [&](const char* key) { return static_cast<int>(keys.choice(key, {"Axi0", "Axi1"})); };
  MemoryMode mode{name,
                  {port("const_mem_area"), port("arena_mem_area"), port("cache_mem_area")},
                  keys.whole("arena_cache_size", 0, int64_t{1} << 40, text("engine", "a number of bytes"))};
  keys.warn_of_unknown(warnings);
  return mode;
}

std::optional<int64_t> parse_byte_size(std::string_view words) {
  const size_t digits = std::min(words.find_first_not_of("0123456789."), words.size());
  const std::optional<double> number = parse_number(words.substr(0, digits));
  std::string_view unit = words.substr(digits);
  if (unit.starts_with(' ')) unit.remove_prefix(1);
  const auto is = [&](std::string letter) {
    return same_name(unit, letter) || same_name(unit, letter + "B") || same_name(unit, letter + "iB");
  };
  const double factor = unit.empty() || same_name(unit, "B") ? 1
                        : is("K")                            ? 0x1p10
                        : is("M")                            ? 0x1p20
                        : is("G")                            ? 0x1p30
                                                             : 0;
  if (!number || factor == 0 || *number * factor > 0x1p40) return std::nullopt;
  if (factor == 1 && words.find('.') != std::string_view::npos) return std::nullopt;
  return static_cast<int64_t>(*number * factor);
}

}  // namespace telltale
