#pragma once

#include <map>
#include <string>

#include "engine/base/bytes.hpp"

namespace telltale {

/// The .npy files of an archive, by their names without the extension.
using NpzMembers = std::map<std::string, Bytes>;

/// The uncompressed zip archive that numpy.savez writes. Throws an Error if it would pass 4 GiB.
std::vector<uint8_t> write_npz(const NpzMembers& members);
/// Nothing is interpreted, so nothing is unpickled. Throws an Error if the archive is damaged or compressed.
NpzMembers read_npz(const Bytes& file);

}  // namespace telltale
