#include <filesystem>

#include <gtest/gtest.h>

#include "engine/base/error.hpp"
#include "engine/base/files.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/paths.hpp"

namespace telltale::test {
namespace {

TEST(FuzzTargets, TellARefusalFromAFault) {
  EXPECT_EQ(fault_on({"refuses", [](const Bytes&) { throw Error(text("engine", "The file is empty.")); }}, {}), "");
  EXPECT_NE(fault_on({"breaks a promise", [](const Bytes&) { ensure(false, "promise"); }}, {}), "");
  EXPECT_NE(fault_on({"reads past the end", [](const Bytes&) { std::ignore = std::string().at(1); }}, {}), "");
}

TEST(FuzzTargets, AcceptTheirSeeds) {
  for (const FuzzTarget& target : fuzz_targets()) {
    const std::vector<Bytes> seeds = target.seeds();
    EXPECT_FALSE(seeds.empty()) << target.name;
    for (size_t index = 0; index < seeds.size(); ++index)
      EXPECT_NO_THROW(target.read(seeds[index])) << target.name << " seed " << index;
  }
}

/// Each file is in a folder named after its target.
TEST(FuzzTargets, SurviveWhatTheFuzzersFound) {
  int files = 0;
  for (const FuzzTarget& target : fuzz_targets()) {
    const std::string folder = source_path("tests/fuzz/findings/" + std::string(target.name));
    if (!std::filesystem::exists(folder)) continue;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
      EXPECT_EQ(fault_on(target, read_file(entry.path())), "") << entry.path();
      ++files;
    }
  }
  EXPECT_GT(files, 0);
}

}  // namespace
}  // namespace telltale::test
