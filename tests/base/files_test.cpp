#include "engine/base/files.hpp"

#include <algorithm>

#include <gmock/gmock.h>

#include "engine/base/error.hpp"
#include "tests/support/paths.hpp"

namespace telltale::test {
namespace {

TEST(MappedFiles, HoldWhatReadingGivesEvenAfterTheFileIsReplaced) {
  const ScratchFolder folder;
  const std::string path = folder / "model";
  for (const std::string& contents : {std::string(), std::string(10'000, 'x')}) {
    write_file(path, contents);
    const Bytes mapped = map_file(path);
    write_file(path, std::string_view("other"));
    EXPECT_TRUE(std::ranges::equal(mapped, contents));
  }
  EXPECT_THAT([&] { map_file(folder / "absent"); }, testing::ThrowsMessage<Error>(testing::HasSubstr("absent")));
}

}  // namespace
}  // namespace telltale::test
