#include "engine/formats/c_array.hpp"

#include <algorithm>

#include <gmock/gmock.h>

#include "engine/base/files.hpp"
#include "engine/compile/load.hpp"
#include "tests/support/corpus.hpp"

namespace telltale::test {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

std::optional<Bytes> array_in(std::string_view source) {
  return read_c_array({reinterpret_cast<const uint8_t*>(source.data()), source.size()});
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

TEST(CArray, AFirmwareProjectsFileOpensAsTheModelItHolds) {
  REQUIRE_CORPUS();
  const ModelPtr model = *load_model(corpus_path("field/c-array/kws_model_data.cc"));
  EXPECT_TRUE(std::ranges::equal(model->file, read_file(corpus_case("models", "mlperf-kws").model_path())));
}

}  // namespace
}  // namespace telltale::test
