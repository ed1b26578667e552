#include "engine/formats/npz.hpp"

#include "engine/base/error.hpp"
#include "engine/formats/zip.hpp"

namespace telltale {

std::vector<uint8_t> write_npz(const NpzMembers& members) {
  std::vector<ZipMember> stored;
  for (const auto& [key, data] : members) stored.push_back(ZipMember::stored(key + ".npy", data));
  std::vector<uint8_t> file;
  append_zip(file, stored);
  return file;
}

NpzMembers read_npz(const Bytes& file) {
  constexpr Text damaged =
      text("engine", "The file is truncated or damaged. Download or copy it again, in binary mode.");
  const std::optional<std::vector<ZipMember>> archive = read_zip(file);
  if (!archive) throw Error(damaged);
  NpzMembers members;
  for (const ZipMember& member : *archive) {
    if (member.is_compressed()) throw Error(text("engine", "The archive is compressed. Save it with numpy.savez."));
    if (!member.is_intact()) throw Error(damaged);
    members[member.name.substr(0, member.name.rfind(".npy"))] = member.data;
  }
  return members;
}

}  // namespace telltale
