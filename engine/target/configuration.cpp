#include "engine/target/configuration.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/base/files.hpp"
#include "engine/target/board.hpp"
#include "engine/target/built_in.hpp"

namespace telltale {
namespace {

constexpr std::string_view system_prefix = "System_Config.";
constexpr std::string_view mode_prefix = "Memory_Mode.";
constexpr std::array memory_kinds{MemoryKind::Sram, MemoryKind::Dram, MemoryKind::OnChipFlash,
                                  MemoryKind::OffChipFlash};

Memory read_memory(IniKeys& keys, MemoryKind kind) {
  const std::string prefix = std::string(name_of(kind)) + '_';
  const auto count = [&](const char* key, int lowest, int absent) {
    return static_cast<int>(
        keys.whole(prefix + key, lowest, 1'000'000, text("engine", "a whole number")).value_or(absent));
  };
  return {kind,
          keys.positive(prefix + "clock_scale", text("engine", "a number such as 0.5")).value_or(1),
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
  add_files(files);
}

Configuration Configuration::of(const TargetChoice& choice) {
  if (choice.board.empty()) return Configuration(choice.config_files);
  Configuration configuration(std::vector<std::string>{});
  configuration.add(find_board(choice.board).sections);
  configuration.add_files(choice.config_files);
  return configuration;
}

void Configuration::add(std::vector<IniSection> sections) {
  for (IniSection& section : sections) {
    std::erase_if(sections_, [&](const IniSection& earlier) { return same_name(earlier.name, section.name); });
    sections_.push_back(std::move(section));
  }
}

void Configuration::add_files(const std::vector<std::string>& files) {
  for (const std::string& file : files)
    add(file == built_in_config ? built_in_sections() : read_ini(read_file(file).span(), file));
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
  IniKeys keys(flattened(system_prefix, name));
  System system{.name = name,
                .clock_hz = keys.positive("core_clock", text("engine", "a number in Hz, such as 400e6")).value_or(1)};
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
  IniKeys keys(flattened(mode_prefix, name));
  const auto port = [&](const char* key) { return static_cast<int>(keys.choice(key, {"Axi0", "Axi1"})); };
  MemoryMode mode{name,
                  {port("const_mem_area"), port("arena_mem_area"), port("cache_mem_area")},
                  keys.whole("arena_cache_size", 0, int64_t{1} << 40, text("engine", "a number of bytes"))};
  keys.warn_of_unknown(warnings);
  return mode;
}

std::string ini_text(const System& system) {
  std::string lines = fmt::format("[{}{}]\ncore_clock={}\n", system_prefix, system.name, system.clock_hz);
  for (size_t port = 0; port < system.memories.size(); ++port) {
    const Memory& memory = system.memories[port];
    lines += fmt::format(
        "axi{0}_port={1}\n{1}_clock_scale={2}\n{1}_ports_used={3}\n{1}_burst_length={4}\n{1}_read_latency={5}\n"
        "{1}_write_latency={6}\n{1}_max_reads={7}\n{1}_max_writes={8}\n",
        port, name_of(memory.kind), memory.clock_scale, memory.ports, memory.burst_bytes, memory.read_latency,
        memory.write_latency, memory.max_reads, memory.max_writes);
  }
  return lines;
}

std::string ini_text(const MemoryMode& mode) {
  const std::string lines = fmt::format("[{}{}]\nconst_mem_area=Axi{}\narena_mem_area=Axi{}\ncache_mem_area=Axi{}\n",
                                        mode_prefix, mode.name, mode.ports[0], mode.ports[1], mode.ports[2]);
  return mode.arena_cache_size ? fmt::format("{}arena_cache_size={}\n", lines, *mode.arena_cache_size) : lines;
}

}  // namespace telltale
