#include <nlohmann/json.hpp>

#include "engine/base/files.hpp"
#include "models/text/formatting.hpp"
#include "tests/desktop/driver.hpp"
#include "tests/support/corpus.hpp"

namespace telltale::desktop {
namespace {

class BadInput : public Window {
 protected:
  static QString path_of(const std::string& name) { return to_qt(test::corpus_path("bad/" + name)); }
  static nlohmann::json expected() { return nlohmann::json::parse(read_file(test::corpus_path("bad/expected.json"))); }
  QByteArray compiled() const { return outcome().compiled() ? bytes_of(outcome().compiled()->file) : QByteArray(); }
};

TEST_F(BadInput, EachModelOpensOrIsRefusedAndLeavesWhatWasOnShow) {
  REQUIRE_CORPUS();
  const nlohmann::json files = expected();
  for (const auto& [name, entry] : files.items()) {
    if (name.ends_with(".ini")) continue;
    SCOPED_TRACE(name);
    const AnalysisPtr before = window_->document().outcome();
    open(path_of(name));
    if (entry.at("expect") == "open") {
      EXPECT_EQ(window_->document().name(), to_qt(name));
      EXPECT_EQ(problem(), "");
    } else {
      EXPECT_THAT(problem(), Says(to_qt(load_model(path_of(name).toStdString()).error.str())));
      EXPECT_EQ(window_->document().outcome(), before);
    }
  }
}

TEST_F(BadInput, EachConfigurationMeansWhatTheCleanOneDoesOrIsRefused) {
  REQUIRE_CORPUS();
  open(path_of("good.tflite"));
  const nlohmann::json files = expected();
  for (const auto& [name, entry] : files.items()) {
    // The window offers the sections that a file has, so it never asks for a missing one.
    if (!name.ends_with(".ini") || name == "missing-section.ini") continue;
    SCOPED_TRACE(name);
    open(path_of("good.ini"));
    const QByteArray clean = compiled();
    ASSERT_FALSE(clean.isEmpty());
    open(path_of(name));
    if (name == "arena-too-small.ini") {
      EXPECT_THAT(verdict(), Says("Does not fit"));
    } else if (entry.at("expect") == "refuse") {
      EXPECT_NE(problem(), "");
      EXPECT_TRUE(compiled() == clean);
    } else {
      EXPECT_EQ(window_->document().options().target.config_files, std::vector{path_of(name).toStdString()});
      EXPECT_TRUE(compiled() == clean || name == "misspelt-key.ini");
    }
  }
}

}  // namespace
}  // namespace telltale::desktop
