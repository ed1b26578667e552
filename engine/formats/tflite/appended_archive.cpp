#include "engine/formats/tflite/appended_archive.hpp"

#include <algorithm>
#include <optional>

namespace telltale::fb {
namespace {

constexpr uint32_t end_record_mark = 0x06054b50;
constexpr uint32_t entry_mark = 0x02014b50;
constexpr int64_t end_record_size = 22;
constexpr int64_t entry_size = 46;
constexpr int64_t directory_offset_field = 16;
constexpr int64_t member_offset_field = 42;

std::optional<int64_t> find_end_record(ByteSpan file) {
  const int64_t last = static_cast<int64_t>(file.size()) - end_record_size;
  for (int64_t at = last; at >= std::max<int64_t>(0, last - 0xFFFF); --at) {
    if (load<uint32_t>(&file[at]) == end_record_mark && load<uint16_t>(&file[at + 20]) == last - at) return at;
  }
  return std::nullopt;
}

}  // namespace

void carry_over_archive(ByteSpan source, std::vector<uint8_t>& file) {
  const std::optional<int64_t> end_record = find_end_record(source);
  if (!end_record) return;
  const int64_t directory = *end_record - load<uint32_t>(&source[*end_record + 12]);
  // Not 0 if the archive was made on its own and then joined to the model.
  const int64_t origin = directory - load<uint32_t>(&source[*end_record + directory_offset_field]);
  if (directory < 0 || origin < 0) return;

  std::vector<int64_t> offset_fields{*end_record + directory_offset_field};
  int64_t start = directory;
  for (int64_t entry = directory; entry < *end_record;) {
    if (entry + entry_size > *end_record || load<uint32_t>(&source[entry]) != entry_mark) return;
    offset_fields.push_back(entry + member_offset_field);
    start = std::min(start, origin + load<uint32_t>(&source[entry + member_offset_field]));
    entry += entry_size + load<uint16_t>(&source[entry + 28]) + load<uint16_t>(&source[entry + 30]) +
             load<uint16_t>(&source[entry + 32]);
  }

  const int64_t shift = static_cast<int64_t>(file.size()) - start;
  file.insert(file.end(), source.begin() + start, source.end());
  for (const int64_t field : offset_fields) {
    store(&file[field + shift], static_cast<uint32_t>(origin + load<uint32_t>(&source[field]) + shift));
  }
}

}  // namespace telltale::fb
