#include "views/panels/target_chooser.hpp"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QStandardItemModel>
#include <QToolButton>

#include "engine/base/files.hpp"
#include "engine/target/board.hpp"
#include "models/settings/targets.hpp"
#include "models/text/formatting.hpp"
#include "views/dialogs/board_dialog.hpp"
#include "views/dialogs/file_dialogs.hpp"
#include "views/widgets/icons.hpp"
#include "views/widgets/labels.hpp"

namespace telltale::desktop {
namespace {

void fill(QComboBox& list, const std::vector<Alternative>& alternatives, const std::string& chosen) {
  list.clear();
  for (const Alternative& alternative : alternatives) {
    list.addItem(alternative.title, to_qt(alternative.name));
    QStandardItem* item = static_cast<QStandardItemModel*>(list.model())->item(list.count() - 1);
    item->setEnabled(alternative.obstacle.isEmpty());
    item->setToolTip(as_tooltip(alternative.obstacle.isEmpty() ? one_line(alternative.name) : alternative.obstacle));
  }
  list.setCurrentIndex(list.findData(to_qt(chosen), Qt::UserRole, Qt::MatchFixedString));
  list.view()->setMinimumWidth(list.view()->sizeHintForColumn(0) + 30);
}

}  // namespace

TargetChooser::TargetChooser(Document& document) : document_(document), goal_(new QComboBox), limit_(new QLineEdit) {
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins({});
  row->setSpacing(5);
  row->addWidget(make_board_button());
  accelerator_ = add_list(tr("Accelerator"), 11, &TargetChoice::accelerator);
  system_ = add_list(tr("System"), 14, &TargetChoice::system);
  memory_mode_ = add_list(tr("Memory mode"), 16, &TargetChoice::memory_mode);
  row->addWidget(make_file_button());

  limit_->setAccessibleName(tr("SRAM limit"));
  limit_->setToolTip(tr("The most SRAM that the model may use, such as 384K or 2M"));
  limit_->setAcceptDrops(false);
  limit_->setFixedWidth(fontMetrics().horizontalAdvance(tr("no limit")) + 26);
  connect(limit_, &QLineEdit::editingFinished, this, &TargetChooser::choose_limit);
  goal_->setAccessibleName(tr("Goal"));
  goal_->setToolTip(tr("The fastest schedule within the limit, or the one that needs least SRAM"));
  goal_->addItems({tr("Speed"), tr("Size")});
  connect(goal_, &QComboBox::activated, this, [this](int index) {
    CompileOptions options = document_.options();
    options.goal = static_cast<Goal>(index);
    document_.set_options(options);
  });
  row->addSpacing(6);
  row->addWidget(muted_label(tr("SRAM")));
  row->addWidget(limit_);
  row->addSpacing(6);
  row->addWidget(muted_label(tr("Goal")));
  row->addWidget(goal_);

  connect(&document, &Document::options_changed, this, &TargetChooser::refresh);
  refresh();
}

QComboBox* TargetChooser::add_list(const QString& name, int characters, std::string TargetChoice::* field) {
  auto* list = new QComboBox;
  list->setAccessibleName(name);
  list->setToolTip(name);
  list->setMaxVisibleItems(16);
  list->setMinimumContentsLength(characters);
  list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  // Choosing refills the list, which must wait until it has finished with the event.
  connect(
      list, &QComboBox::activated, this,
      [this, list, field](int index) {
        TargetChoice target = document_.options().target;
        target.*field = list->itemData(index).toString().toStdString();
        choose(target);
      },
      Qt::QueuedConnection);
  layout()->addWidget(list);
  return list;
}

void TargetChooser::use_files(std::vector<std::string> files) {
  TargetChoice target = document_.options().target;
  target.config_files = std::move(files);
  target.system = target.memory_mode = target.board = "";
  choose(target);
}

void TargetChooser::use_board(const std::string& name) {
  const TargetChoice& present = document_.options().target;
  const Result<TargetChoice> target = attempt(
      [&] { return name.empty() ? TargetChoice{.accelerator = present.accelerator} : find_board(name).choice(); });
  if (target) return choose(*target);
  Q_EMIT refused(translated(target.error));
}

void TargetChooser::show_board_dialog() { (new BoardDialog(document_, window()))->open(); }

void TargetChooser::list_boards(QMenu& menu) {
  menu.clear();
  std::vector<Alternative> boards = board_alternatives();
  boards.insert(boards.begin(), {"", tr("No board")});
  for (const Alternative& board : boards) {
    QAction* action =
        menu.addAction(QString(board.title).replace('&', "&&"), this, [this, name = board.name] { use_board(name); });
    action->setCheckable(true);
    action->setChecked(board.name == document_.options().target.board);
    action->setEnabled(board.obstacle.isEmpty());
  }
  menu.addSeparator();
  menu.addAction(tr("CPU and limits…"), this, &TargetChooser::show_board_dialog);
}

QWidget* TargetChooser::make_board_button() {
  auto* menu = new QMenu(this);
  connect(menu, &QMenu::aboutToShow, this, [this, menu] { list_boards(*menu); });
  board_ = new QToolButton;
  board_->setAccessibleName(tr("Board"));
  board_->setMenu(menu);
  board_->setPopupMode(QToolButton::InstantPopup);
  return board_;
}

QWidget* TargetChooser::make_file_button() {
  auto* menu = new QMenu(this);
  menu->addAction(tr("Use my own .ini file…"), this, [this] {
    ask_for_file(this, {tr("Use a configuration file"), {tr("Vela configurations (*.ini)"), tr("All files (*)")}},
                 [this](const QString& path) { use_files({path.toStdString()}); });
  });
  built_in_ = menu->addAction(tr("Use the built-in systems"), this, [this] { use_files({}); });
  auto* button = new QToolButton;
  button->setIcon(icon_of(Glyph::Settings));
  button->setText(tr(".ini"));
  button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
  button->setAccessibleName(tr("Configuration file"));
  button->setToolTip(tr("Where the systems and memory modes come from"));
  button->setMenu(menu);
  button->setPopupMode(QToolButton::InstantPopup);
  return button;
}

void TargetChooser::show_accelerators() {
  accelerator_->setFocus();
  accelerator_->showPopup();
}

void TargetChooser::choose(const TargetChoice& target) {
  const Result<TargetChoice> possible = nearest_valid_target(target);
  if (!possible) {
    refresh();
    Q_EMIT refused(translated(possible.error));
    return;
  }
  CompileOptions options = document_.options();
  options.target = *possible;
  document_.set_options(options);
}

void TargetChooser::choose_limit() {
  const QString typed = limit_->text().trimmed();
  CompileOptions options = document_.options();
  options.target.arena_cache_size = parse_size(typed);
  if (typed.isEmpty() || options.target.arena_cache_size) {
    document_.set_options(options);
  } else {
    Q_EMIT refused(tr("\"%1\" is not a size. Write a number of bytes, or a size such as 384K or 2M.").arg(typed));
  }
  refresh();
}

void TargetChooser::refresh() {
  const TargetChoice& target = document_.options().target;
  fill(*accelerator_, accelerator_alternatives(target), target.accelerator);
  fill(*system_, system_alternatives(target), target.system);
  fill(*memory_mode_, memory_mode_alternatives(target), target.memory_mode);
  built_in_->setEnabled(!target.config_files.empty());
  goal_->setCurrentIndex(static_cast<int>(document_.options().goal));

  TargetChoice unlimited = target;
  unlimited.arena_cache_size.reset();
  const Result<Target> resolved = attempt([&] { return resolve_target(unlimited); });
  std::optional<int64_t> usual = resolved ? resolved->mode.arena_cache_size : std::nullopt;
  if (resolved && !usual && !resolved->has_dedicated_cache()) usual = resolved->capacity.arena_size;
  const QString board = resolved ? one_line(resolved->board_title) : QString();
  const int room = 16 * fontMetrics().averageCharWidth();
  board_->setText(
      board.isEmpty()
          ? tr("Board")
          : fontMetrics().elidedText(one_line(file_stem(target.board)), Qt::ElideRight, room).replace('&', "&&"));
  board_->setToolTip(as_tooltip(board.isEmpty() ? tr("Choose a board, or set the CPU and the limits") : board));
  limit_->setPlaceholderText(usual ? typed_size(*usual) : tr("no limit"));
  limit_->setText(target.arena_cache_size ? typed_size(*target.arena_cache_size) : QString());
}

}  // namespace telltale::desktop
