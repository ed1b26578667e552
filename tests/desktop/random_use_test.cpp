#include <QCoreApplication>
#include <random>

#include "tests/desktop/driver.hpp"

namespace telltale::desktop {
namespace {

/// Whatever the window shows belongs to the model and the settings that were asked for last.
class RandomUse : public Window {
 protected:
  void expect_nothing_stale() {
    const Document& document = window_->document();
    if (document.outcome() == nullptr) return;
    // Cancelled work leaves the old result on show, but marked.
    if (document.stale()) {
      EXPECT_THAT(verdict(), Says("Cancelled"));
      return;
    }
    EXPECT_EQ(outcome().paths.front(), document.path());
    EXPECT_EQ(outcome().analysis()->target.accelerator->name, document.options().target.accelerator);
    for (const Side side : {Side::Source, Side::Optimised})
      EXPECT_EQ(canvas(side).diagram()->outcome.get(), &outcome());
    EXPECT_EQ(named<TableView>("Layers").model()->rowCount(), outcome().layers.size());
    ++checks_;
  }

  int checks_ = 0;
};

TEST_F(RandomUse, DropsChangesAndClosesEndWithTheNewestResult) {
  const QStringList files{example("classifier_int8"), example("detector_int8"), example("keywords_float32")};
  constexpr int requests = 800;
  std::mt19937 random(7);
  QString last_file;
  const auto change_target = [&] {
    CompileOptions options = window_->document().options();
    options.target.accelerator = accelerators()[random() % 4].name;
    options.goal = random() % 2 == 0 ? Goal::Size : Goal::Performance;
    window_->document().set_options(options);
  };
  const std::vector<std::function<void()>> deeds{
      [&] { drop(last_file = files[random() % 3], *window_); },
      [&] {
        drop(last_file = files[random() % 3], *window_);
        wait_until([&] { return window_->document().activity() != Document::Activity::Opening; });
      },
      change_target,
      change_target,
      [&] { press(Qt::CTRL | Qt::Key_R); },
      [&] { press(random() % 2 == 0 ? QKeySequence(Qt::CTRL | Qt::Key_W) : QKeySequence(Qt::Key_Escape)); },
      [&] { random() % 4 == 0 ? start() : window_->document().undo(); },
      [&] { press(std::array{Qt::Key_BracketLeft, Qt::Key_BracketRight, Qt::Key_N, Qt::Key_B}[random() % 4]); },
      [&] { click(canvas(random() % 2 == 0 ? Side::Source : Side::Optimised)); },
      [&] {
        press(std::array{Qt::ALT | Qt::Key_5, Qt::ALT | Qt::Key_8, Qt::CTRL | Qt::Key_B, Qt::CTRL | Qt::Key_K,
                         Qt::CTRL | Qt::Key_1, Qt::CTRL | Qt::Key_4, Qt::ALT | Qt::Key_3}[random() % 7]);
      },
      [&] { QCoreApplication::processEvents(); },
      [&] {
        // The key is dead until a model is open.
        settle();
        press(Qt::ALT | Qt::Key_1);
        settle();
        expect_nothing_stale();
      }};
  for (int request = 0; request < requests; ++request) deeds[random() % deeds.size()]();
  EXPECT_GT(checks_, 20);

  deeds.front()();
  change_target();
  settle();
  EXPECT_EQ(window_->document().path(), last_file.toStdString());
  EXPECT_EQ(outcome().options, window_->document().options());
  // The window is destroyed while this is under way.
  drop(files[0], *window_);
}

}  // namespace
}  // namespace telltale::desktop
