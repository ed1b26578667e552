#include "engine/formats/zip.hpp"

#include <cstdio>
#include <cstdlib>
#include <memory>

#include <minizip/unzip.h>
#include <minizip/zip.h>

#include "engine/base/error.hpp"

namespace telltale {
namespace {

/// Makes minizip take a stream that is open already in place of a path. It closes the stream when it is done.
zlib_filefunc64_def on_open_stream() {
  zlib_filefunc64_def functions;
  fill_fopen64_filefunc(&functions);
  functions.zopen64_file = [](voidpf, const void* stream, int) { return const_cast<void*>(stream); };
  return functions;
}

uint32_t crc_of(const Bytes& data) { return static_cast<uint32_t>(crc32_z(0, data.data(), data.size())); }

std::optional<ZipMember> current_member(unzFile archive, const Bytes& file) {
  unz_file_info64 entry;
  if (unzGetCurrentFileInfo64(archive, &entry, nullptr, 0, nullptr, 0, nullptr, 0) != UNZ_OK) return std::nullopt;
  std::string name(entry.size_filename, '\0');
  if (unzGetCurrentFileInfo64(archive, nullptr, name.data(), name.size(), nullptr, 0, nullptr, 0) != UNZ_OK ||
      unzOpenCurrentFile2(archive, nullptr, nullptr, /*raw=*/1) != UNZ_OK)
    return std::nullopt;
  const uint64_t start = unzGetCurrentFileZStreamPos64(archive);
  if (start > file.size() || entry.compressed_size > file.size() - start) return std::nullopt;
  return ZipMember{std::move(name),
                   file.part(file.span().subspan(start, entry.compressed_size)),
                   static_cast<int>(entry.compression_method),
                   entry.uncompressed_size,
                   static_cast<uint32_t>(entry.crc),
                   static_cast<uint32_t>(entry.dosDate),
                   static_cast<uint32_t>(entry.version),
                   static_cast<uint32_t>(entry.flag),
                   static_cast<uint32_t>(entry.external_fa)};
}

bool write_member(zipFile archive, const ZipMember& member) {
  // The sizes go into the member's header, so no descriptor follows its data.
  constexpr uint32_t descriptor_flag = 8;
  const zip_fileinfo entry{.dosDate = member.dos_date, .external_fa = member.attributes};
  return zipOpenNewFileInZip4(archive, member.name.c_str(), &entry, nullptr, 0, nullptr, 0, nullptr, member.method,
                              Z_DEFAULT_COMPRESSION, /*raw=*/1, 0, 0, 0, nullptr, 0, member.made_by,
                              member.flags & ~descriptor_flag) == ZIP_OK &&
         zipWriteInFileInZip(archive, member.data.data(), member.data.size()) == ZIP_OK &&
         zipCloseFileInZipRaw64(archive, member.inflated_size, member.crc) == ZIP_OK;
}

}  // namespace

ZipMember ZipMember::stored(std::string name, Bytes data) {
  constexpr uint32_t first_day_of_1980 = 0x21 << 16;
  constexpr uint32_t version_2 = 20;
  return {std::move(name), data, 0, data.size(), crc_of(data), first_day_of_1980, version_2};
}

bool ZipMember::is_intact() const { return crc_of(data) == crc; }

std::optional<std::vector<ZipMember>> read_zip(const Bytes& file) {
  if (file.empty()) return std::nullopt;
  zlib_filefunc64_def functions = on_open_stream();
  const std::unique_ptr<void, int (*)(unzFile)> archive(
      unzOpen2_64(fmemopen(const_cast<uint8_t*>(file.data()), file.size(), "r"), &functions), unzClose);
  if (!archive) return std::nullopt;
  std::vector<ZipMember> members;
  // Entries may all name the same bytes, so that the members would be far larger than the file.
  size_t total = 0;
  for (int status = unzGoToFirstFile(archive.get()); status != UNZ_END_OF_LIST_OF_FILE;
       status = unzGoToNextFile(archive.get())) {
    std::optional<ZipMember> member = status == UNZ_OK ? current_member(archive.get(), file) : std::nullopt;
    if (!member || (total += member->data.size()) > file.size()) return std::nullopt;
    members.push_back(std::move(*member));
  }
  return members;
}

void append_zip(std::vector<uint8_t>& file, const std::vector<ZipMember>& members) {
  size_t total = file.size();
  for (const ZipMember& member : members) total += member.data.size();
  if (total >= UINT32_MAX) throw Error(text("engine", "The archive would be larger than 4 GiB."));
  char* buffer = nullptr;
  size_t size = 0;
  FILE* stream = open_memstream(&buffer, &size);
  bool written = stream != nullptr && (file.empty() || std::fwrite(file.data(), file.size(), 1, stream) == 1);
  zlib_filefunc64_def functions = on_open_stream();
  zipFile archive = zipOpen2_64(stream, APPEND_STATUS_CREATE, nullptr, &functions);
  for (const ZipMember& member : members) written = written && write_member(archive, member);
  written = zipClose(archive, nullptr) == ZIP_OK && written;
  const std::unique_ptr<char, void (*)(void*)> owner(buffer, std::free);
  if (!written) throw Error(text("engine", "The archive could not be written."));
  file.assign(buffer, buffer + size);
}

}  // namespace telltale
