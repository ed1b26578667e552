#include "engine/target/built_in.hpp"

#include "engine/target/configuration.hpp"

namespace telltale {
namespace {

struct SystemRow {
  std::string_view name;
  int megahertz;
  Memory sram;
  Memory external;
};

constexpr Memory sram(int ports, int burst, int latency, int outstanding) {
  return {MemoryKind::Sram, 1, ports, burst, latency, latency, outstanding, outstanding};
}
constexpr Memory flash(double clock_scale, int latency) {
  return {MemoryKind::OffChipFlash, clock_scale, 1, 128, latency, 0, 2, 0};
}
constexpr Memory dram(double clock_scale, int ports, int reads) {
  return {MemoryKind::Dram, clock_scale, ports, 128, 500, 250, reads, reads / 2};
}

constexpr auto systems = std::to_array<SystemRow>({
    {"Ethos_U55_Deep_Embedded", 200, sram(1, 32, 32, 8), flash(0.0625, 64)},
    {"Ethos_U55_High_End_Embedded", 500, sram(1, 32, 32, 4), flash(0.125, 64)},
    {"Ethos_U65_Embedded", 500, sram(1, 32, 32, 8), flash(0.0625, 64)},
    {"Ethos_U65_Mid_End", 500, sram(1, 32, 32, 8), dram(0.46875, 1, 12)},
    {"Ethos_U65_High_End", 1000, sram(1, 32, 32, 16), dram(0.234375, 1, 24)},
    {"Ethos_U65_Client_Server", 1000, sram(1, 32, 32, 16), dram(0.75, 1, 24)},
    {"Ethos_U85_SYS_Flash_Low", 200, sram(2, 64, 8, 8), flash(0.0625, 32)},
    {"Ethos_U85_SYS_Flash_High", 500, sram(2, 64, 32, 8), flash(0.0625, 64)},
    {"Ethos_U85_SYS_DRAM_Low", 500, sram(2, 64, 16, 8), dram(0.46875, 1, 24)},
    {"Ethos_U85_SYS_DRAM_Mid", 1000, sram(2, 64, 32, 8), dram(0.75, 1, 64)},
    {"Ethos_U85_SYS_DRAM_High", 1000, sram(4, 64, 32, 8), dram(0.75, 2, 64)},
});

struct ModeRow {
  std::string_view name;
  int constants_port;
  int arena_port;
  int cache_kib;
};

constexpr auto modes = std::to_array<ModeRow>({
    {"Sram_Only", 0, 0, 0},
    {"Shared_Sram", 1, 0, 0},
    {"Dedicated_Sram", 1, 1, 0},
    {"Dedicated_Sram_256KB", 1, 1, 256},
    {"Dedicated_Sram_384KB", 1, 1, 384},
    {"Dedicated_Sram_512KB", 1, 1, 512},
});

std::vector<IniSection> read_built_in_sections() {
  std::string file;
  for (const SystemRow& row : systems)
    file += ini_text(System{std::string(row.name), row.megahertz * 1e6, {row.sram, row.external}});
  for (const ModeRow& row : modes) {
    file += ini_text(MemoryMode{std::string(row.name),
                                {row.constants_port, row.arena_port, 0},
                                row.cache_kib != 0 ? std::optional<int64_t>(row.cache_kib * 1024) : std::nullopt});
  }
  return read_ini({reinterpret_cast<const uint8_t*>(file.data()), file.size()}, std::string(built_in_config));
}

}  // namespace

// They take the form of a file so that users' sections can inherit from them.
std::vector<IniSection> built_in_sections() {
  static const std::vector<IniSection> sections = read_built_in_sections();
  return sections;
}

std::string_view default_system(Product product) {
  constexpr std::array names{"Ethos_U55_High_End_Embedded", "Ethos_U65_Client_Server", "Ethos_U85_SYS_DRAM_Mid"};
  return names.at(static_cast<size_t>(product));
}

std::string_view default_memory_mode(Product product) {
  return product == Product::U55 ? "Shared_Sram" : "Dedicated_Sram_384KB";
}

}  // namespace telltale
