#include "engine/formats/tflite/table_copy.hpp"

#include <algorithm>
#include <optional>

#include "engine/base/error.hpp"
#include "engine/base/numeric.hpp"

namespace telltale::fb {
namespace {

/// No options table nests deeper, and the bound keeps numbers that only look like offsets from leading far.
constexpr int deepest_nesting = 1;
constexpr int64_t widest_element = 8;

struct TableExtent {
  int64_t start;
  int64_t size;
  /// The list of field positions, which other tables may share.
  int64_t vtable;
  int64_t vtable_size;
};

std::optional<TableExtent> table_at(ByteSpan file, int64_t start) {
  const auto file_size = static_cast<int64_t>(file.size());
  if (start < 0 || start % 4 != 0 || start + 4 > file_size) return std::nullopt;
  const int64_t vtable = start - load<int32_t>(&file[start]);
  if (vtable < 0 || vtable % 2 != 0 || vtable + 4 > file_size) return std::nullopt;
  const TableExtent table{start, load<uint16_t>(&file[vtable + 2]), vtable, load<uint16_t>(&file[vtable])};
  const bool sound = table.vtable_size >= 4 && table.vtable_size % 2 == 0 && vtable + table.vtable_size <= file_size &&
                     table.size >= 4 && start + table.size <= file_size;
  return sound ? std::optional(table) : std::nullopt;
}

struct Reach {
  int64_t first;
  int64_t end;
};

void widen(Reach& reach, ByteSpan file, const TableExtent& table, const std::vector<bool>& scalar, int depth) {
  const auto file_size = static_cast<int64_t>(file.size());
  reach.end = std::max(reach.end, table.start + table.size);
  for (size_t field = 0; field < static_cast<size_t>(table.vtable_size - 4) / 2; ++field) {
    const int64_t position = load<uint16_t>(&file[table.vtable + 4 + 2 * field]);
    if (position == 0) continue;
    // Readers ignore a table's stated size, so a field may lie beyond it.
    reach.end = std::max(reach.end, std::min(file_size, table.start + position + widest_element));
    if (position % 4 != 0 || table.start + position + 4 > file_size) continue;
    if (field < scalar.size() && scalar[field]) continue;
    const int64_t target = table.start + position + load<uint32_t>(&file[table.start + position]);
    if (target % 4 != 0 || target <= table.start + position || target + 4 > file_size) continue;

    const int64_t length = load<uint32_t>(&file[target]);
    if (target + 4 + length <= file_size) {
      reach.end = std::max(reach.end, std::min(file_size, target + 4 + length * widest_element + 1));
    }
    const std::optional<TableExtent> inner = table_at(file, target);
    if (inner && depth < deepest_nesting) {
      reach = {std::min(reach.first, inner->vtable), std::max(reach.end, inner->vtable + inner->vtable_size)};
      widen(reach, file, *inner, {}, depth + 1);
    }
  }
}

}  // namespace

flatbuffers::Offset<void> copy_table(flatbuffers::FlatBufferBuilder& builder, ByteSpan file, const void* table,
                                     const std::vector<bool>& scalar) {
  if (table == nullptr) return 0;
  const std::optional<TableExtent> extent = table_at(file, static_cast<const uint8_t*>(table) - file.data());
  if (!extent) throw Error(text("engine", "The file is damaged: an operator's options lie outside it."));
  Reach reach{extent->start, extent->start};
  widen(reach, file, *extent, scalar, 0);

  // The table gets a list of fields of its own, in front. Everything keeps its alignment modulo 8.
  const int64_t first = reach.first / 8 * 8;
  const int64_t lead = round_up(extent->vtable_size, 8);
  std::vector<uint8_t> copy(round_up(lead + reach.end - first, 8));
  std::copy_n(&file[extent->vtable], extent->vtable_size, copy.begin());
  std::copy(file.begin() + reach.first, file.begin() + reach.end, copy.begin() + lead + (reach.first - first));
  const int64_t start = lead + extent->start - first;
  store(&copy[start], static_cast<int32_t>(start));

  builder.Align(8);
  builder.PushBytes(copy.data(), copy.size());
  return static_cast<flatbuffers::uoffset_t>(builder.GetSize() - start);
}

}  // namespace telltale::fb
