#include "engine/base/files.hpp"

#include <algorithm>
#include <fstream>

#include <gmock/gmock.h>

#include "engine/base/error.hpp"
#include "tests/support/paths.hpp"

namespace telltale::test {
namespace {

TEST(Files, KeepWhatWasReadWhenTheFileIsOverwrittenInPlace) {
  const ScratchFolder folder;
  const std::string path = folder / "model";
  for (const std::string& contents : {std::string(), std::string(10'000, 'x')}) {
    write_file(path, contents);
    const Bytes bytes = read_file(path);
    std::ofstream(path) << "other";
    EXPECT_TRUE(std::ranges::equal(bytes, contents));
  }
  EXPECT_THAT([&] { read_file(folder / "absent"); }, testing::ThrowsMessage<Error>(testing::HasSubstr("absent")));
}

}  // namespace
}  // namespace telltale::test
