#pragma once

#include <span>

#include "engine/export/firmware/firmware.hpp"

// The C and C++ files of a firmware folder. A user's words only ever go into string literals.
namespace telltale::firmware {

/// What all the files are written from.
struct Subject {
  const Target& target;
  /// As read back from the exported bytes.
  const Model& compiled;
  const Firmware& sizes;
  std::string symbol;
  std::string section;
  /// What the memory plan needs. The header asks for at least a cache line.
  int32_t arena_alignment = 16;

  /// `symbol` in capitals.
  std::string macro() const;
};

/// Letters, digits and single underscores, starting with a letter.
std::string identifier_from(std::string_view words);

/// The initialiser of an array of bytes, braces included.
std::string byte_list(ByteSpan bytes);

/// The values of the driver's macros NPU_REGIONCFG_n and NPU_QCONFIG. 0 and 1 select the SRAM port, and 2 and 3 the
/// external one.
int region_port_value(const Target& target, Region region);
int queue_port_value(const Target& target);

std::string model_header(const Subject& subject);
std::string model_source(const Subject& subject);

/// Adds a note for each operator that TFLite Micro has no kernel for, fails on or gets wrong.
std::string resolver_header(const Subject& subject, std::vector<Message>& notes);

std::string self_test_header(const Subject& subject);

struct KnownInference {
  std::vector<Array> inputs;
  std::vector<Array> outputs;
};

/// The inferences run in turn, from one reset.
std::string self_test_source(const Subject& subject, std::span<const KnownInference> inferences);

}  // namespace telltale::firmware
