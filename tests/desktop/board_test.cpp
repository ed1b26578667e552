#include <QComboBox>
#include <QLineEdit>

#include "models/text/formatting.hpp"
#include "tests/desktop/driver.hpp"
#include "views/dialogs/board_dialog.hpp"

namespace telltale::desktop {
namespace {

using testing::AllOf;

class Boards : public Window {
 protected:
  void SetUp() override { qputenv("XDG_CONFIG_HOME", scratch("settings").toLocal8Bit()); }

  void choose_board(const QString& title) {
    auto& boards = named<QComboBox>("Board");
    ASSERT_GE(boards.findText(title), 0) << title.toStdString();
    Q_EMIT boards.activated(boards.findText(title));
    settle();
  }

  const TargetChoice& target() const { return window_->document().options().target; }
};

TEST_F(Boards, AChosenBoardBringsItsLimitsAndIsRemembered) {
  open(example("classifier_int8"));
  choose_board("Seeed Grove Vision AI V2");
  EXPECT_EQ(target().accelerator, "ethos-u55-64");
  EXPECT_THAT(verdict(), AllOf(Says("of " + bytes_text(int64_t{1924} << 10)), Says("of " + bytes_text(14 << 20))));
  start();
  EXPECT_EQ(target().board, "grove-vision-ai-v2");
  open(example("classifier_int8"));
  choose_board("No board");
  EXPECT_EQ(target().accelerator, "ethos-u55-64");
  EXPECT_FALSE(outcome().compiled()->summary.arena_limit);
}

TEST_F(Boards, TheDialogSavesOneOfTheUsersOwn) {
  open(example("classifier_int8"));
  window_->show_board_dialog();
  BoardDialog& dialog = *window_->findChild<BoardDialog*>();
  dialog.findChild<QLineEdit*>("board-name")->setText("Tiny");
  dialog.findChild<QLineEdit*>("arena-size")->setText("a little");
  dialog.accept();
  ASSERT_TRUE(dialog.isVisible());
  dialog.findChild<QLineEdit*>("arena-size")->setText("1K");
  dialog.accept();
  settle();
  EXPECT_EQ(target().board, "Tiny");
  EXPECT_THAT(verdict(), AllOf(Says("Does not fit"), Says("of 1 KiB")));
  choose_board("No board");
  choose_board("Tiny");
  EXPECT_THAT(verdict(), Says("Does not fit"));
}

TEST_F(Boards, CompareListsThem) {
  open(example("classifier_int8"));
  window_->workspace().show_tab(Workspace::Compare);
  named<QComboBox>("What to compare").setCurrentIndex(1);
  settle();
  const TableModel& table = named<TableView>("Compare").table_model();
  ASSERT_EQ(table.rowCount(), 17);
  EXPECT_THAT(cell_at(table, 0, "Board").text, Says("Alif"));
  EXPECT_THAT(cell_at(table, 0, "Verdict").text, Says("100% on NPU"));
}

TEST_F(Boards, WithoutTheNpuTheCpusTimeIsInEveryLayer) {
  open(example("classifier_int8"));
  const double with_npu = outcome().compiled()->summary.total_seconds;
  run_command("Judge without the NPU");
  settle();
  const double total = outcome().compiled()->summary.total_seconds;
  EXPECT_GT(total, with_npu);
  EXPECT_THAT(verdict(), AllOf(Says("CPU only"), Says(time_text(total))));
  double sum = 0;
  for (const SourceLayer& layer : outcome().layers) sum += layer.cost.seconds;
  EXPECT_NEAR(sum, total, 1e-9);
  EXPECT_FALSE(window_->document().exportable());
}

}  // namespace
}  // namespace telltale::desktop
