#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/base/bytes.hpp"

namespace telltale {

/// A file in a zip archive, as it is stored there. Nothing is ever inflated.
struct ZipMember {
  /// Uncompressed, and with a fixed date, for equal bytes on every run.
  static ZipMember stored(std::string name, Bytes data);

  bool is_compressed() const { return method != 0; }
  /// For one that is not compressed, whether its checksum is right.
  bool is_intact() const;

  std::string name;
  Bytes data;
  int method = 0;
  uint64_t inflated_size = 0;
  uint32_t crc = 0;
  uint32_t dos_date = 0;
  uint32_t made_by = 0;
  uint32_t flags = 0;
  uint32_t attributes = 0;
};

/// The archive at the end of the file. Nothing if there is none, or its directory is damaged.
std::optional<std::vector<ZipMember>> read_zip(const Bytes& file);

/// Its offsets count from the start of `file`. Throws an Error if they would pass 4 GiB.
void append_zip(std::vector<uint8_t>& file, const std::vector<ZipMember>& members);

}  // namespace telltale
