#pragma once

#include <vector>

#include "engine/base/bytes.hpp"

namespace telltale::fb {

/// If a zip archive of label files follows the model in `source`, adds it to `file`. Its offsets count from the start
/// of the file, so they are moved with it.
void carry_over_archive(ByteSpan source, std::vector<uint8_t>& file);

}  // namespace telltale::fb
