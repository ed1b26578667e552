#include <gmock/gmock.h>

#include "engine/base/encoding.hpp"
#include "engine/base/error.hpp"
#include "engine/base/files.hpp"
#include "engine/formats/c_array.hpp"
#include "engine/formats/csv.hpp"
#include "engine/formats/debug_database.hpp"
#include "engine/formats/escape.hpp"
#include "engine/formats/npz.hpp"
#include "engine/formats/zip.hpp"
#include "tests/support/paths.hpp"

namespace telltale::test {
namespace {

std::vector<uint8_t> utf8_of(std::string_view words) { return {words.begin(), words.end()}; }

/// ASCII text as UTF-8 with a byte order mark, and as UTF-16 in both byte orders.
std::vector<std::vector<uint8_t>> encodings_of(const std::string& words) {
  std::vector<std::vector<uint8_t>> files{utf8_of("\xEF\xBB\xBF" + words), {0xFF, 0xFE}, {0xFE, 0xFF}};
  for (const uint8_t letter : words) {
    files[1].insert(files[1].end(), {letter, 0});
    files[2].insert(files[2].end(), {0, letter});
  }
  return files;
}

TEST(Text, IsDecodedByItsByteOrderMark) {
  EXPECT_EQ(decode_text(std::vector<uint8_t>{0xFF, 0xFE, 0xE9, 0, 0x3D, 0xD8, 0x00, 0xDE}), "é\U0001F600");
  EXPECT_EQ(decode_text(utf8_of("caf\xE9")), "caf\xE9");
  EXPECT_EQ(decode_text(std::vector<uint8_t>{0xFF, 0xFE, 0x3D, 0xD8}), std::nullopt);
  EXPECT_EQ(decode_text(std::vector<uint8_t>{0xFE, 0xFF, 0}), std::nullopt);
}

TEST(Text, IsRepairedByteByByte) {
  EXPECT_EQ(valid_utf8("é\t\x01\xC0\xAF\xEF\xBF\xBF.\xE6\xA8"), "é\t\uFFFD\uFFFD\uFFFD\uFFFD.\uFFFD\uFFFD");
}

TEST(Text, LosesItsC1ControlsAndInvalidBytesOnTheWayOut) {
  for (const auto escape : {escape_terminal, escape_markdown, escape_html})
    EXPECT_EQ(escape("a\xC2\x9Bm\xC2\xB5\xFF"), "a m\xC2\xB5\xEF\xBF\xBD");
}

TEST(Text, DeeplyNestedXmlIsNoDebugDatabase) {
  std::vector<uint8_t> file;
  for (int depth = 0; depth < 1'000'000; ++depth) file.insert(file.end(), {'<', 'a', '>'});
  EXPECT_THROW(read_debug_database(file), Error);
}

TEST(Text, IsReadAlikeInEveryEncoding) {
  for (const std::vector<uint8_t>& file : encodings_of("id,name\n7,seven\n")) {
    const CsvTable table = read_csv(file);
    EXPECT_EQ(table.number(table.rows.at(0), "id"), 7);
  }
  for (const std::vector<uint8_t>& file : encodings_of("// A model.\rchar m[] = {0, 0, 0, 0, 84, 70, 76, 51, 9};"))
    EXPECT_EQ(read_c_arrays(file).at(0).bytes.size(), 9U);
  for (const std::vector<uint8_t>& file : encodings_of(write_debug_database({"in", "out", {{"t", {{"id"}, {{7}}}}}})))
    EXPECT_EQ(read_debug_database(file).table("t").rows, std::vector<CsvTable::Row>{{7}});
}

TEST(Csv, AFieldIsQuotedAndKeptFromBeingAFormula) {
  EXPECT_EQ(csv_field("plain"), "plain");
  EXPECT_EQ(csv_field("a,\"b\""), R"("a,""b""")");
  EXPECT_EQ(csv_field("=1"), R"("'=1")");
  EXPECT_EQ(csv_field("plain", CsvQuoting::Always), R"("plain")");
  EXPECT_EQ(csv_field("=1", CsvQuoting::Verbatim), R"("=1")");
}

TEST(Zip, FollowsOtherBytesAndNoticesDamage) {
  std::vector<uint8_t> file = utf8_of("a model");
  append_zip(file, {ZipMember::stored("labels.txt", utf8_of("123456789")), ZipMember::stored("empty", {})});
  const std::vector<ZipMember> members = read_zip(file).value();
  ASSERT_EQ(members.size(), 2U);
  EXPECT_EQ(members[0].name, "labels.txt");
  EXPECT_EQ(members[0].crc, 0xCBF43926);
  EXPECT_TRUE(std::ranges::equal(read_npz(file).at("labels.txt"), utf8_of("123456789")));
  constexpr size_t end_record_bytes = 22;
  for (size_t size = 0; size + end_record_bytes <= file.size(); ++size)
    EXPECT_THROW(read_npz(std::vector(file.begin(), file.begin() + static_cast<ptrdiff_t>(size))), Error) << size;
  *std::ranges::search(file, utf8_of("12345")).begin() ^= 1;
  EXPECT_THROW(read_npz(file), Error);
}

TEST(Zip, TheReleasedRawOutputIsReadAndWrittenByteForByte) {
  const Bytes released = read_file(source_path("tests/data/released/758802c/classifier_int8_vela.npz"));
  EXPECT_TRUE(std::ranges::equal(write_npz(read_npz(released)), released));
}

}  // namespace
}  // namespace telltale::test
