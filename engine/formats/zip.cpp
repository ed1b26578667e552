#include "engine/formats/zip.hpp"

#include <algorithm>
#include <array>

#include <zlib.h>

#include "engine/base/error.hpp"

// Members are only ever copied as they are stored, so this reads and writes no more than the archive's records.
namespace telltale {
namespace {

enum Signature : uint32_t {
  LocalHeader = 0x04034B50,
  DirectoryEntry = 0x02014B50,
  DirectoryEnd = 0x06054B50,
  WideDirectoryEnd = 0x06064B50,
};
constexpr size_t local_header_bytes = 30;
constexpr size_t entry_bytes = 46;
constexpr size_t end_bytes = 22;
/// With the locator that follows it.
constexpr size_t wide_end_bytes = 76;
constexpr uint16_t version_2 = 20;

uint32_t crc_of(const Bytes& data) { return static_cast<uint32_t>(crc32_z(0, data.data(), data.size())); }

/// Null unless a record of that kind and size lies there.
const uint8_t* record_at(ByteSpan file, uint64_t offset, Signature signature, size_t size) {
  const bool inside = offset <= file.size() && size <= file.size() - offset;
  return inside && load<uint32_t>(&file[offset]) == signature ? &file[offset] : nullptr;
}

struct Directory {
  uint64_t begin = 0;
  uint64_t end = 0;
  /// What to add to an offset, since an archive may have been put behind other data.
  uint64_t shift = 0;
};

std::optional<Directory> find_directory(ByteSpan file) {
  // A comment may follow the last record.
  for (size_t back = end_bytes; back <= std::min(file.size(), end_bytes + UINT16_MAX); ++back) {
    uint64_t end = file.size() - back;
    const uint8_t* record = record_at(file, end, DirectoryEnd, end_bytes);
    if (record == nullptr) continue;
    uint64_t size = load<uint32_t>(record + 12);
    uint64_t offset = load<uint32_t>(record + 16);
    if (const uint8_t* wide = record_at(file, end - wide_end_bytes, WideDirectoryEnd, wide_end_bytes)) {
      end -= wide_end_bytes;
      size = load<uint64_t>(wide + 40);
      offset = load<uint64_t>(wide + 48);
    }
    if (size > end || offset > end - size) return std::nullopt;
    return Directory{end - size, end, end - size - offset};
  }
  return std::nullopt;
}

/// An entry's inflated size, stored size and offset. Any that is all ones stands in its Zip64 field instead.
std::array<uint64_t, 3> sizes_of(const uint8_t* entry, ByteSpan fields) {
  std::array<uint64_t, 3> sizes{load<uint32_t>(entry + 24), load<uint32_t>(entry + 20), load<uint32_t>(entry + 42)};
  while (fields.size() >= 4 && load<uint16_t>(fields.data()) != 1)
    fields = fields.subspan(std::min<size_t>(fields.size(), 4 + load<uint16_t>(&fields[2])));
  size_t next = 4;
  for (uint64_t& size : sizes) {
    if (size != UINT32_MAX || next + sizeof size > fields.size()) continue;
    size = load<uint64_t>(&fields[next]);
    next += sizeof size;
  }
  return sizes;
}

/// What a member's header and its entry in the directory both say.
void append_description(std::vector<uint8_t>& bytes, const ZipMember& member) {
  // The sizes go into the member's header, so no descriptor follows its data.
  constexpr uint32_t descriptor_flag = 8;
  for (const uint32_t half :
       {uint32_t{version_2}, member.flags & ~descriptor_flag, static_cast<uint32_t>(member.method)})
    append(bytes, static_cast<uint16_t>(half));
  for (const uint64_t word :
       {uint64_t{member.dos_date}, uint64_t{member.crc}, member.data.size(), member.inflated_size})
    append(bytes, static_cast<uint32_t>(word));
  append(bytes, static_cast<uint16_t>(member.name.size()));
  append<uint16_t>(bytes, 0);
}

}  // namespace

ZipMember ZipMember::stored(std::string name, Bytes data) {
  constexpr uint32_t first_day_of_1980 = 0x21 << 16;
  return {std::move(name), data, 0, data.size(), crc_of(data), first_day_of_1980, version_2};
}

bool ZipMember::is_intact() const { return crc_of(data) == crc; }

std::optional<std::vector<ZipMember>> read_zip(const Bytes& file) {
  const std::optional<Directory> directory = find_directory(file.span());
  if (!directory) return std::nullopt;
  std::vector<ZipMember> members;
  // Entries may all name the same bytes, so that the members would be far larger than the file.
  uint64_t total = 0;
  for (uint64_t next = directory->begin; next < directory->end;) {
    const uint8_t* entry = record_at(file.span(), next, DirectoryEntry, entry_bytes);
    if (entry == nullptr) return std::nullopt;
    const size_t name_bytes = load<uint16_t>(entry + 28);
    const size_t field_bytes = load<uint16_t>(entry + 30);
    next += entry_bytes + name_bytes + field_bytes + load<uint16_t>(entry + 32);
    if (next > directory->end) return std::nullopt;
    const uint8_t* name = entry + entry_bytes;
    const auto [inflated, stored, offset] = sizes_of(entry, {name + name_bytes, field_bytes});
    const uint8_t* header = record_at(file.span(), offset + directory->shift, LocalHeader, local_header_bytes);
    if (header == nullptr) return std::nullopt;
    const uint64_t start =
        offset + directory->shift + local_header_bytes + load<uint16_t>(header + 26) + load<uint16_t>(header + 28);
    if (start > file.size() || stored > file.size() - std::max(start, total)) return std::nullopt;
    total += stored;
    members.push_back({std::string(name, name + name_bytes), file.part(file.span().subspan(start, stored)),
                       load<uint16_t>(entry + 10), inflated, load<uint32_t>(entry + 16), load<uint32_t>(entry + 12),
                       load<uint16_t>(entry + 4), load<uint16_t>(entry + 8), load<uint32_t>(entry + 38)});
  }
  return members;
}

void append_zip(std::vector<uint8_t>& file, const std::vector<ZipMember>& members) {
  std::vector<uint8_t> directory;
  for (const ZipMember& member : members) {
    append<uint32_t>(directory, DirectoryEntry);
    append(directory, static_cast<uint16_t>(member.made_by));
    append_description(directory, member);
    // It has no comment, lies on the first disk, and is not marked as text.
    directory.resize(directory.size() + 3 * sizeof(uint16_t));
    append(directory, member.attributes);
    append(directory, static_cast<uint32_t>(file.size()));
    directory.insert(directory.end(), member.name.begin(), member.name.end());

    append<uint32_t>(file, LocalHeader);
    append_description(file, member);
    file.insert(file.end(), member.name.begin(), member.name.end());
    file.insert(file.end(), member.data.begin(), member.data.end());
  }
  const size_t start = file.size();
  if (start + directory.size() >= UINT32_MAX || members.size() >= UINT16_MAX)
    throw Error(text("engine", "The archive would be larger than 4 GiB."));
  file.insert(file.end(), directory.begin(), directory.end());
  append<uint32_t>(file, DirectoryEnd);
  // The disks' numbers, and the entries on this disk and on all.
  for (const size_t count : {size_t{0}, size_t{0}, members.size(), members.size()})
    append(file, static_cast<uint16_t>(count));
  for (const size_t word : {directory.size(), start}) append(file, static_cast<uint32_t>(word));
  append<uint16_t>(file, 0);
}

}  // namespace telltale
