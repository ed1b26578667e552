#include <algorithm>
#include <atomic>
#include <filesystem>

#include <gmock/gmock.h>

#include "engine/base/files.hpp"
#include "engine/base/job.hpp"
#include "tests/support/paths.hpp"

namespace telltale::test {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(Message, FillsGapsInTheOrderOfTheirFirstAppearance) {
  EXPECT_EQ(text("test", "{a} of {b}, {a} again")(3, "four").str(), "3 of four, 3 again");
}

TEST(Message, LetsATranslationReorderGapsAndTranslatesNestedMessages) {
  const Message::Translator german = [](Text sentence) -> std::string {
    return std::string_view(sentence.source) == "{what} in {where}" ? "In {where}: {what}" : "Fehler";
  };
  EXPECT_EQ(text("test", "{what} in {where}")(text("test", "fault"), "conv").str(german), "In conv: Fehler");
}

TEST(Message, LeavesBracesInArgumentsAlone) { EXPECT_EQ(text("test", "{a} {b}")("{b}", 1).str(), "{b} 1"); }

TEST(Files, WritingMakesFoldersReplacesTheFileAndLeavesNothingElse) {
  const ScratchFolder folder;
  write_file(folder / "a b/模型.bin", std::string_view("first"));
  write_file(folder / "a b/模型.bin", std::string_view("2nd"));
  EXPECT_THAT(read_file(folder / "a b/模型.bin").span(), testing::ElementsAre('2', 'n', 'd'));
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder / "a b"), {}), 1);
}

TEST(Files, AFailedWriteNamesThePathAndLeavesNoTemporary) {
  const ScratchFolder folder;
  std::filesystem::create_directories(folder / "taken/inside");
  EXPECT_THAT([&] { write_file(folder / "taken", std::string_view("x")); }, ThrowsMessage<Error>(HasSubstr("taken")));
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

TEST(Files, ReadingSaysWhatIsWrong) {
  const ScratchFolder folder;
  EXPECT_THAT([&] { read_file(folder.path()); }, ThrowsMessage<Error>(HasSubstr("it is a folder")));
  EXPECT_THAT([&] { read_file(folder / "absent"); }, ThrowsMessage<Error>(HasSubstr("No such file")));
}

TEST(ParallelFor, VisitsEachIndexOnce) {
  std::vector<std::atomic<int>> visits(1000);
  parallel_for({.threads = 4}, visits.size(), [&](size_t index) { ++visits[index]; });
  EXPECT_TRUE(std::ranges::all_of(visits, [](const std::atomic<int>& count) { return count == 1; }));
}

TEST(ParallelFor, ReportsTheLowestFailureAndStopsWhenCancelled) {
  const auto fail_from_7 = [](size_t index) {
    if (index >= 7) throw Error(text("test", "at {index}")(index));
  };
  EXPECT_THAT([&] { parallel_for({.threads = 4}, 100, fail_from_7); }, ThrowsMessage<Error>(testing::StrEq("at 7")));
  std::stop_source stop;
  stop.request_stop();
  EXPECT_THROW(parallel_for({.stop = stop.get_token()}, 100, fail_from_7), Cancelled);
}

}  // namespace
}  // namespace telltale::test
