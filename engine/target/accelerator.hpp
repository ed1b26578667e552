#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "engine/target/capabilities.hpp"

namespace telltale {

/// NPUs of one family share a command set. The U65 is a row of the U55's.
enum class Family : uint8_t { U55, U85 };

enum class Product : uint8_t { U55, U65, U85 };

/// Height x width x depth.
struct Extent {
  int32_t height = 1;
  int32_t width = 1;
  int32_t depth = 1;

  int64_t volume() const { return int64_t{height} * width * depth; }
  bool operator==(const Extent&) const = default;
};

/// The U55 family's internal memory, in banks of 1 KiB for each core.
struct SharedRam {
  int banks = 0;
  int ifm_granule = 0;
  int ifm32_granule = 0;
  int accumulator32_granule = 0;
  int accumulator40_granule = 0;
};

struct Accelerator {
  /// As on the command line: "ethos-u55-128".
  std::string_view name;
  /// As in prose: "Ethos-U55-128".
  std::string_view title;
  Product product;
  /// A cycle, all cores together.
  int macs;
  int cores;
  int weight_decoders;
  /// For one core. The U85 has several to choose from; this is its first.
  Extent micro_block;
  SharedRam shared_ram;
  /// What the driver compares with the device.
  uint32_t configuration_word;
  Capabilities can;

  constexpr Family family() const { return product == Product::U85 ? Family::U85 : Family::U55; }
  constexpr uint32_t id_word() const { return product == Product::U85 ? 0x20007000 : 0x10066001; }
  constexpr int address_bits() const { return product == Product::U55 ? 32 : 40; }
  constexpr int bus_beat_bytes() const { return product == Product::U55 ? 8 : 16; }
  constexpr int dmas_in_flight() const { return 1 << static_cast<int>(product); }
};

/// All eleven, smallest first within each product.
std::span<const Accelerator> accelerators();

/// Null if there is none.
const Accelerator* accelerator_named(std::string_view name);
const Accelerator* accelerator_with_configuration(uint32_t configuration_word);

}  // namespace telltale
