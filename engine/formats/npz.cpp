#include "engine/formats/npz.hpp"

#include <array>

#include "engine/base/error.hpp"

namespace telltale {
namespace {

constexpr uint32_t member_mark = 0x04034B50;
constexpr uint32_t entry_mark = 0x02014B50;
constexpr uint32_t end_mark = 0x06054B50;
constexpr size_t end_bytes = 22;

uint32_t crc_of(ByteSpan bytes) {
  static const std::array<uint32_t, 256> table = [] {
    std::array<uint32_t, 256> entries{};
    for (uint32_t byte = 0; byte < entries.size(); ++byte) {
      entries[byte] = byte;
      for (int bit = 0; bit < 8; ++bit)
        entries[byte] = (entries[byte] >> 1) ^ (entries[byte] % 2 != 0 ? 0xEDB88320 : 0);
    }
    return entries;
  }();
  uint32_t crc = UINT32_MAX;
  for (const uint8_t byte : bytes) crc = (crc >> 8) ^ table[(crc ^ byte) & 0xFF];
  return ~crc;
}

/// The fields that a member's header and its directory entry share. The date is fixed, for equal bytes on every run.
std::vector<uint8_t> description_of(const std::string& name, const Bytes& data) {
  std::vector<uint8_t> fields;
  for (const uint16_t field : {20, 0, 0, 0, 0x21}) append(fields, field);
  append(fields, crc_of(data.span()));
  append<uint32_t>(fields, data.size());
  append<uint32_t>(fields, data.size());
  append<uint16_t>(fields, name.size());
  append<uint16_t>(fields, 0);
  return fields;
}

void extend(std::vector<uint8_t>& bytes, const auto& more) { bytes.insert(bytes.end(), more.begin(), more.end()); }

[[noreturn]] void damaged() {
  throw Error(text("engine", "The file is truncated or damaged. Download or copy it again, in binary mode."));
}

ByteSpan part_of(const Bytes& file, size_t start, size_t length) {
  if (start > file.size() || length > file.size() - start) damaged();
  return file.span().subspan(start, length);
}

}  // namespace

std::vector<uint8_t> write_npz(const NpzMembers& members) {
  std::vector<uint8_t> file;
  std::vector<uint8_t> directory;
  for (const auto& [key, data] : members) {
    const std::string name = key + ".npy";
    const std::vector<uint8_t> description = description_of(name, data);
    append(directory, entry_mark);
    append<uint16_t>(directory, 20);
    extend(directory, description);
    directory.resize(directory.size() + 10);
    append<uint32_t>(directory, file.size());
    extend(directory, name);
    append(file, member_mark);
    extend(file, description);
    extend(file, name);
    extend(file, data);
  }
  const size_t start = file.size();
  if (start >= UINT32_MAX) throw Error(text("engine", "The archive would be larger than 4 GiB."));
  extend(file, directory);
  append(file, end_mark);
  for (const size_t field : {size_t{0}, size_t{0}, members.size(), members.size()}) append<uint16_t>(file, field);
  append<uint32_t>(file, directory.size());
  append<uint32_t>(file, start);
  append<uint16_t>(file, 0);
  return file;
}

NpzMembers read_npz(const Bytes& file) {
  const uint8_t* end = part_of(file, file.size() - end_bytes, end_bytes).data();
  if (load<uint32_t>(end) != end_mark) damaged();
  NpzMembers members;
  size_t at = load<uint32_t>(end + 16);
  for (int left = load<uint16_t>(end + 10); left > 0; --left) {
    const uint8_t* entry = part_of(file, at, 46).data();
    if (load<uint32_t>(entry) != entry_mark) damaged();
    if (load<uint16_t>(entry + 10) != 0)
      throw Error(text("engine", "The archive is compressed. Save it with numpy.savez."));
    const ByteSpan letters = part_of(file, at + 46, load<uint16_t>(entry + 28));
    const size_t start = load<uint32_t>(entry + 42);
    const uint8_t* header = part_of(file, start, 30).data();
    const ByteSpan data = part_of(file, start + 30 + load<uint16_t>(header + 26) + load<uint16_t>(header + 28),
                                  load<uint32_t>(entry + 24));
    if (crc_of(data) != load<uint32_t>(entry + 16)) damaged();
    const std::string name(letters.begin(), letters.end());
    members[name.substr(0, name.rfind(".npy"))] = file.part(data);
    at += 46 + letters.size() + load<uint16_t>(entry + 30) + load<uint16_t>(entry + 32);
  }
  return members;
}

}  // namespace telltale
