#include "views/panels/target_chooser.hpp"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QToolButton>

#include "engine/base/files.hpp"
#include "models/text/formatting.hpp"
#include "views/widgets/alternatives.hpp"
#include "views/widgets/icons.hpp"
#include "views/widgets/labels.hpp"
#include "views/widgets/theme.hpp"

namespace telltale::desktop {

TargetChooser::TargetChooser(Document& document, BoardParts& parts)
    : document_(document),
      parts_(parts),
      board_(alternatives_list(tr("Board"), 19)),
      parts_button_(new QToolButton),
      limit_(new QLineEdit),
      goal_(new QComboBox) {
  parts_button_->setAccessibleName(tr("Parts of the board"));
  parts_button_->setToolTip(tr("The accelerator, system, memory mode, CPU and limits (Ctrl+T)"));
  parts_button_->setIcon(icon_of(Glyph::Settings));
  parts_button_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
  parts_button_->setCheckable(true);
  limit_->setAccessibleName(tr("SRAM limit"));
  limit_->setToolTip(tr("The most SRAM that the model may use, such as 384K or 2M"));
  limit_->setAcceptDrops(false);
  limit_->setFixedWidth(
      std::max(fontMetrics().horizontalAdvance(tr("no limit")), fontMetrics().horizontalAdvance("00000K")) +
      2 * space::wide);
  goal_->setAccessibleName(tr("Goal"));
  goal_->setToolTip(tr("The fastest schedule within the limit, or the one that needs least SRAM"));
  goal_->addItems({tr("Speed"), tr("Size")});

  setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins({});
  row->setSpacing(space::tight);
  for (const auto& [name, field] :
       {std::pair<QString, QWidget*>(tr("Board"), board_), {tr("SRAM"), limit_}, {tr("Goal"), goal_}}) {
    row->addSpacing(space::normal);
    row->addWidget(muted_label(name));
    row->addWidget(field);
    if (field == board_) row->addWidget(parts_button_);
  }

  // Choosing may refill the list, which must wait until it has finished with the event.
  connect(
      board_, &QComboBox::activated, this,
      [this](int index) {
        const std::string name = board_->itemData(index).toString().toStdString();
        if (name != document_.options().target.board) parts_.use_board(name);
      },
      Qt::QueuedConnection);
  connect(parts_button_, &QToolButton::clicked, this, &TargetChooser::open_parts);
  connect(limit_, &QLineEdit::editingFinished, this, &TargetChooser::choose_limit);
  connect(goal_, &QComboBox::activated, this, [this](int index) {
    CompileOptions options = document_.options();
    options.goal = static_cast<Goal>(index);
    document_.set_options(options);
  });
  connect(&document, &Document::options_changed, this, &TargetChooser::refresh);
  open_parts(false);
  refresh();
}

void TargetChooser::open_parts(bool open) {
  parts_button_->setChecked(open);
  parts_.setHidden(!open);
}

void TargetChooser::choose_limit() {
  if (!limit_->isModified()) return;
  const QString typed = limit_->text().trimmed();
  const std::optional<int64_t> bytes = parse_size(typed);
  if (typed.isEmpty() || bytes) {
    CompileOptions options = document_.options();
    options.target = with_sram_limit(options.target, bytes);
    document_.set_options(options);
  } else {
    Q_EMIT refused(tr("\"%1\" is not a size. Write a number of bytes, or a size such as 384K or 2M.").arg(typed));
  }
  refresh();
}

void TargetChooser::refresh() {
  const TargetChoice& target = document_.options().target;
  const Result<Target> unlimited = try_target(with_sram_limit(target, {}));
  // Listing the boards reads them all, so it is only done for one that is new.
  if (board_->findData(to_qt(target.board)) < 0) {
    std::vector<Alternative> boards = board_alternatives();
    boards.insert(boards.begin(), {"", tr("No board")});
    if (std::ranges::count(boards, target.board, &Alternative::name) == 0)
      boards.push_back({target.board, one_line(unlimited ? unlimited->board_title : file_stem(target.board))});
    fill(*board_, boards, target.board);
  }
  board_->setCurrentIndex(board_->findData(to_qt(target.board)));
  board_->setToolTip(as_tooltip(board_->currentText()));
  parts_button_->setText(accelerator_title(target));
  goal_->setCurrentIndex(static_cast<int>(document_.options().goal));

  std::optional<int64_t> usual = unlimited ? unlimited->mode.arena_cache_size : std::nullopt;
  if (unlimited && !usual && !unlimited->has_dedicated_cache()) usual = unlimited->capacity.arena_size;
  limit_->setPlaceholderText(usual ? typed_size(*usual) : tr("no limit"));
  const std::optional<int64_t> limit = sram_limit_of(target);
  limit_->setText(limit ? typed_size(*limit) : QString());
}

}  // namespace telltale::desktop
