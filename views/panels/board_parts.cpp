#include "views/panels/board_parts.hpp"

#include <QComboBox>
#include <QGridLayout>
#include <QMenu>
#include <QToolButton>

#include "engine/target/board.hpp"
#include "models/text/formatting.hpp"
#include "views/dialogs/board_dialog.hpp"
#include "views/dialogs/file_dialogs.hpp"
#include "views/widgets/alternatives.hpp"
#include "views/widgets/labels.hpp"
#include "views/widgets/limit_field.hpp"
#include "views/widgets/theme.hpp"

namespace telltale::desktop {

BoardParts::BoardParts(Document& document) : document_(document), grid_(new QGridLayout(this)) {
  grid_->setContentsMargins(space::normal, 0, space::normal, space::normal);
  grid_->setHorizontalSpacing(space::normal);
  grid_->setVerticalSpacing(2);
  accelerator_ = add_list(tr("Accelerator"), &TargetChoice::accelerator);
  system_ = add_list(tr("System"), &TargetChoice::system);
  memory_mode_ = add_list(tr("Memory mode"), &TargetChoice::memory_mode);
  add_field({}, make_file_button(), 0);
  add_field(tr("CPU runtime"), make_runtime_list(), 3);
  add_field(tr("Flash limit"), new LimitField(document, LimitField::Kind::Flash), 1);
  add_field(tr("Time limit"), new LimitField(document, LimitField::Kind::Time), 1);
  auto* more = new QToolButton;
  more->setText(tr("CPU, facts and saving…"));
  connect(more, &QToolButton::clicked, this, &BoardParts::show_board_dialog);
  add_field({}, more, 0);
  connect(&document, &Document::options_changed, this, &BoardParts::refresh);
  refresh();
}

void BoardParts::add_field(const QString& name, QWidget* field, int stretch) {
  const int column = grid_->count() / 2;
  grid_->addWidget(muted_label(name), 0, column);
  grid_->addWidget(field, 1, column);
  grid_->setColumnStretch(column, stretch);
}

QComboBox* BoardParts::add_list(const QString& name, std::string TargetChoice::* field) {
  QComboBox* list = alternatives_list(name, 12);
  // Choosing refills the list, which must wait until it has finished with the event.
  connect(
      list, &QComboBox::activated, this,
      [this, list, field](int index) {
        TargetChoice target = document_.options().target;
        target.*field = list->itemData(index).toString().toStdString();
        choose(target);
      },
      Qt::QueuedConnection);
  add_field(name, list, 3);
  return list;
}

QWidget* BoardParts::make_runtime_list() {
  QComboBox* list = alternatives_list(tr("CPU runtime"), 12);
  list->setToolTip(tr("What runs the operators that the NPU does not. For a Cortex-A, every operator is judged"));
  for (const CpuTarget& cpu : cpu_targets()) {
    list->addItem(to_qt(cpu.title()) + (cpu.runtime == CpuRuntime::Tflm ? " (Cortex-M)" : " (Cortex-A)"));
    if (cpu == document_.limits().cpu) list->setCurrentIndex(list->count() - 1);
  }
  connect(list, &QComboBox::activated, this, [this](int index) {
    BoardLimits limits = document_.limits();
    limits.cpu = cpu_targets()[index];
    document_.set_limits(limits);
  });
  return list;
}

QWidget* BoardParts::make_file_button() {
  auto* menu = new QMenu(this);
  menu->addAction(tr("Use my own .ini file…"), this, [this] {
    ask_for_file(this, {tr("Use a configuration file"), {tr("Vela configurations (*.ini)"), tr("All files (*)")}},
                 [this](const QString& path) { use_files({path.toStdString()}); });
  });
  built_in_ = menu->addAction(tr("Use the built-in systems"), this, [this] { use_files({}); });
  auto* button = new QToolButton;
  button->setText(tr(".ini"));
  button->setAccessibleName(tr("Configuration file"));
  button->setToolTip(tr("Where the systems and memory modes come from"));
  button->setMenu(menu);
  button->setPopupMode(QToolButton::InstantPopup);
  return button;
}

void BoardParts::use_files(std::vector<std::string> files) {
  TargetChoice target = document_.options().target;
  target.config_files = std::move(files);
  target.system = target.memory_mode = target.board = "";
  choose(target);
}

void BoardParts::use_board(const std::string& name) {
  const TargetChoice& present = document_.options().target;
  const Result<TargetChoice> target = attempt(
      [&] { return name.empty() ? TargetChoice{.accelerator = present.accelerator} : find_board(name).choice(); });
  if (target) return choose(*target);
  Q_EMIT refused(translated(target.error));
}

void BoardParts::show_board_dialog() { (new BoardDialog(document_, window()))->open(); }

void BoardParts::show_accelerators() {
  accelerator_->setFocus();
  accelerator_->showPopup();
}

void BoardParts::choose(const TargetChoice& target) {
  const Result<TargetChoice> possible = nearest_valid_target(target);
  if (!possible) {
    refresh();
    Q_EMIT refused(translated(possible.error));
    return;
  }
  CompileOptions options = document_.options();
  options.target = keeping_sram_limit(options.target, *possible);
  document_.set_options(options);
}

void BoardParts::refresh() {
  const TargetChoice& target = document_.options().target;
  fill(*accelerator_, accelerator_alternatives(target), target.accelerator);
  fill(*system_, system_alternatives(target), target.system);
  fill(*memory_mode_, memory_mode_alternatives(target), target.memory_mode);
  built_in_->setEnabled(!target.config_files.empty());
}

}  // namespace telltale::desktop
