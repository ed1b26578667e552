#include <QProcess>

#include <fmt/format.h>

#include "engine/base/files.hpp"
#include "models/layout/ranks.hpp"
#include "models/text/formatting.hpp"
#include "tests/desktop/driver.hpp"
#include "tests/support/corpus.hpp"

// How the window meets other programs, other windows and other people's files.
namespace telltale::desktop {
namespace {

using testing::AllOf;

TEST(Program, HelpsWithoutADisplayAndSaysInOneLineThatThereIsNone) {
  const test::ScratchFolder folder;
  const auto run = [&](const QStringList& words) {
    QProcess process;
    // No Qt platform has this name, so it fails to start just as one whose display is gone.
    process.setEnvironment({"QT_QPA_PLATFORM=gone", "XDG_RUNTIME_DIR=" + to_qt(folder.path()), "LC_ALL=C.UTF-8"});
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(to_qt(test::program_path("telltale")), words);
    process.waitForFinished();
    return std::pair(process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                     QString(process.readAll()));
  };
  EXPECT_THAT(run({"--version"}), testing::Pair(0, Says("telltale ")));
  EXPECT_THAT(run({"--help"}), testing::Pair(0, Says("--board")));
  const auto [status, words] = run({});
  EXPECT_EQ(status, 1);
  EXPECT_THAT(words, Says("no display"));
  EXPECT_EQ(words.count('\n'), 1);
}

TEST(LayoutProgram, IsStartedAgainAfterItHasDied) {
  // Graphviz puts a slot straight under its only parent, where rows that are merely centred would not.
  const auto runs_straight = [](int width) {
    const std::vector<double> centres = arrange({{{0, 0}, {1, width}, {1, 300}, {2, 40}}, {{0, 1}, {0, 2}, {1, 3}}});
    return std::abs(centres.at(1) - centres.at(3)) < 1;
  };
  ASSERT_TRUE(runs_straight(61));
  const QString children = contents_of(QString("/proc/self/task/%1/children").arg(QCoreApplication::applicationPid()));
  ASSERT_EQ(QProcess::execute("sh", {"-c", "kill -KILL " + children}), 0);
  int width = 62;
  wait_until([&] { return runs_straight(++width); });
}

TEST_F(Window, OpensAnExecuTorchProgramAsLayersWithTheirEstimate) {
  open(to_qt(test::corpus_case("reported", "pte-delegate-a").folder + "/pte-delegate-a.pte"));
  EXPECT_THAT(verdict(), AllOf(Says("ompiled for Ethos-U55-128"), Says("SRAM"), Says("about")));
  for (int tab = 0; tab <= Workspace::LogTab; ++tab) {
    window_->workspace().show_tab(static_cast<Workspace::Tab>(tab));
    settle();
  }
  EXPECT_GT(outcome().layers.front().cost.cycles, 0);
}

TEST_F(Window, OffersTheOtherModelOfASourceFile) {
  const auto list = [](const char* name) {
    return fmt::to_string(fmt::join(read_file(test::example_path(name)), ","));
  };
  write_text(scratch("two.cc"),
             "char a[] = {" + list("classifier_int8") + "};\nchar b[] = {" + list("detector_int8") + "};");
  open(scratch("two.cc"));
  EXPECT_THAT(problem(), Says("holds 2 models"));
  click_button("Open the next");
  settle();
  press(Qt::Key_F5);
  settle();
  EXPECT_EQ(bytes_of(outcome().file->file), contents_of(example("detector_int8")));
}

TEST(Preferences, TwoWindowsKeepEachOthersTargetsAndRecentFiles) {
  const test::ScratchFolder folder;
  const QString path = to_qt(folder / "preferences.json");
  Preferences first = Preferences::load(path);
  Preferences second = Preferences::load(path);
  first.named_targets["one"] = first.options;
  first.theme = ThemeChoice::Dark;
  first.remember({"/a.tflite", first.options});
  ASSERT_TRUE(first.save(path));
  second.named_targets["two"] = second.options;
  second.remember({"/b.tflite", second.options});
  ASSERT_TRUE(second.save(path));
  const Preferences both = Preferences::load(path);
  EXPECT_EQ(both.named_targets.size(), 2);
  EXPECT_EQ(both.recent.size(), 2);
  EXPECT_EQ(both.theme, ThemeChoice::Dark);

  first.named_targets.clear();
  ASSERT_TRUE(first.save(path));
  EXPECT_THAT(Preferences::load(path).named_targets, testing::ElementsAre(testing::Key("two")));
}

TEST_F(Window, KeepsACopyOfPreferencesThatItCannotReadAndSaysSo) {
  window_->close();
  keeper_.reset();
  window_ = nullptr;
  const std::string typed = R"({"format_version": 2, "theme": "dark",})";
  write_text(scratch("preferences.json"), typed);
  start();
  EXPECT_THAT(problem(), Says("preferences.json.damaged"));
  start();
  EXPECT_EQ(problem(), "");
  EXPECT_EQ(contents_of(scratch("preferences.json.damaged")).toStdString(), typed);
}

}  // namespace
}  // namespace telltale::desktop
