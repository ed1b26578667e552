#include "engine/formats/c_array.hpp"

#include <algorithm>

#include <gmock/gmock.h>

#include "engine/base/files.hpp"
#include "engine/compile/load.hpp"
#include "engine/verify/run.hpp"
#include "tests/support/corpus.hpp"

namespace telltale::test {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

std::optional<Bytes> array_in(std::string_view source) {
  const std::vector<CArray> arrays = read_c_arrays({reinterpret_cast<const uint8_t*>(source.data()), source.size()});
  return arrays.empty() ? std::nullopt : std::optional(arrays.front().bytes);
}

TEST(CArray, FindsTheModelAmongCommentsStringsAndOtherArrays) {
  const std::optional<Bytes> model = array_in(
      "#include \"m.h\"\r\n/* {0x01} */ int sizes[] = {1, 2};\nchar* s = \"{ // \";\n"
      "alignas(16) const uint8_t m[10] = {0x1c, 0, 00, 0u, // 0x99, }\n 84, 0x46, 0X4C, 063, -1, 255,};");
  EXPECT_THAT(model.value().span(), testing::ElementsAre(28, 0, 0, 0, 'T', 'F', 'L', '3', 255, 255));
  EXPECT_FALSE(array_in("int sizes[] = {1, 2, 3, 4, 5, 6, 7, 8, 9};"));
}

TEST(CArray, ADamagedArrayIsRefusedWithItsCause) {
  const std::string start = "char m[] = {28, 0, 0, 0,\n84, 70, 76, 51, ";
  EXPECT_THAT([&] { array_in(start + "0x1FF};"); },
              ThrowsMessage<Error>(HasSubstr("Line 2 of the array that holds the model has \"0x1FF\"")));
  EXPECT_THAT([&] { array_in(start); }, ThrowsMessage<Error>(HasSubstr("truncated")));
}

TEST(CArray, ReadsWordsBareListsAndStringLiterals) {
  for (const char* source :
       {"uint32_t m[] = {0x1CUL, 0x334C4654u, 0x000A22FF};", "int32_t m[] = {28, 860636756, 664319};",
        "uint16_t m[] = {28, 0, 0x4654, 0x334C, 0x22FF, 10};", "28,0,0,0,84,70,76,51,255,34,10,0,\n",
        "char m[] = \"\\x1c\\0\\000\" /* \"x\" */ \"\\0TF\\\r\nL3\\377\\\"\\n\\x00\";"})
    EXPECT_THAT(array_in(source).value().span(),
                testing::ElementsAre(28, 0, 0, 0, 'T', 'F', 'L', '3', 255, '"', '\n', 0))
        << source;
}

TEST(CArray, TheCorpusFormsGiveTheirExpectedOutputs) {
  for (const std::string file : {"array-inc-a.inc", "array-string-a.h", "array-words-a.c"}) {
    const std::string folder = corpus_case("reported", file_stem(file)).folder;
    const ModelPtr model = *load_model(join_path(folder, file));
    EXPECT_EQ(difference(Runner(*model).run(read_arrays(folder, "in")), read_arrays(folder, "out"), 0), "") << file;
  }
}

TEST(CArray, AFirmwareProjectsFileOpensAsTheModelItHolds) {
  REQUIRE_CORPUS();
  const ModelPtr model = *load_model(corpus_path("field/c-array/kws_model_data.cc"));
  EXPECT_TRUE(std::ranges::equal(model->file, read_file(corpus_case("models", "mlperf-kws").model_path())));
}

}  // namespace
}  // namespace telltale::test
