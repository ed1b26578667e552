#pragma once

#include <vector>

#include <flatbuffers/flatbuffers.h>

#include "engine/base/bytes.hpp"

namespace telltale::fb {

/// Copies a table out of `file` without knowing its fields, so that options newer than our schema survive. A table
/// does not record its fields' types, so any field not marked in `scalar` may be an offset: the copy takes in all the
/// bytes that such a field could reach, at their old distances. Throws an Error if the table is damaged.
flatbuffers::Offset<void> copy_table(flatbuffers::FlatBufferBuilder& builder, ByteSpan file, const void* table,
                                     const std::vector<bool>& scalar);

}  // namespace telltale::fb
