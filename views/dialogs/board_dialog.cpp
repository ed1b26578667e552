#include "views/dialogs/board_dialog.hpp"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

#include "engine/analysis/board_facts.hpp"
#include "engine/target/choices.hpp"
#include "models/text/formatting.hpp"
#include "views/widgets/theme.hpp"

namespace telltale::desktop {
namespace {

QLabel* plain_label(const QString& words) {
  auto* label = new QLabel(words);
  label->setTextFormat(Qt::PlainText);
  label->setWordWrap(true);
  return label;
}

/// The target with nothing that this dialog sets.
Target without_overrides(TargetChoice choice) {
  choice.cpu_core.clear();
  choice.cpu_clock_hz.reset();
  choice.reference_kernels.reset();
  choice.arena_size.reset();
  return try_target(choice).value.value_or(Target());
}

std::optional<int64_t> size_in(const QLineEdit& field) {
  const QString typed = field.text().trimmed();
  const std::optional<int64_t> bytes = parse_size(typed);
  if (!typed.isEmpty() && !bytes)
    throw Error(text("engine", "{value} is not a size such as 393216, 384K or 2M")(typed.toStdString()));
  return bytes;
}

}  // namespace

BoardDialog::BoardDialog(Document& document, QWidget* parent)
    : QDialog(parent),
      document_(document),
      usual_(without_overrides(document.options().target)),
      core_(new QComboBox),
      kernels_(new QComboBox),
      complaint_(plain_label({})) {
  setAttribute(Qt::WA_DeleteOnClose);
  setWindowTitle(usual_.board_title.empty() ? tr("CPU and limits") : one_line(usual_.board_title));
  setMinimumWidth(70 * fontMetrics().averageCharWidth());
  auto* form = new QFormLayout(this);
  add_facts(*form);

  const TargetChoice& target = document.options().target;
  for (const CpuCore& core : cpu_cores()) core_->addItem(to_qt(core.title), to_qt(core.name));
  core_->setCurrentIndex(core_->findData(to_qt(target.cpu_core.empty() ? usual_.cpu.core->name : target.cpu_core)));
  form->addRow(tr("CPU &core"), core_);
  kernels_->addItems({"CMSIS-NN", tr("Reference")});
  kernels_->setCurrentIndex(target.reference_kernels.value_or(usual_.cpu.reference_kernels) ? 1 : 0);
  form->addRow(tr("&Kernels"), kernels_);
  const auto megahertz = [](double hertz) { return QString::number(hertz / 1e6); };
  const QString usual_clock = megahertz(usual_.cpu.clock_hz);
  clock_ = add_field(*form, tr("CPU c&lock in MHz"), target.cpu_clock_hz ? megahertz(*target.cpu_clock_hz) : QString(),
                     usual_.cpu.clock_known ? usual_clock : tr("unknown, so the NPU's %1").arg(usual_clock));
  const auto size = [](std::optional<int64_t> bytes, const QString& none) { return bytes ? typed_size(*bytes) : none; };
  arena_ = add_field(*form, tr("Limit for the whole &arena"), size(target.arena_size, {}),
                     size(usual_.capacity.arena_size, tr("no limit")));
  flash_ = add_field(*form, tr("Limit for the &file"), size(document.limits().flash_limit, {}),
                     size(usual_.capacity.flash_size, tr("no limit")));
  name_ = add_field(*form, tr("&Save as a board named"), {}, tr("not saved"));
  name_->setObjectName("board-name");
  arena_->setObjectName("arena-size");

  QPalette colours = complaint_->palette();
  colours.setColor(QPalette::WindowText, theme().ink(Severity::Bad));
  complaint_->setPalette(colours);
  complaint_->hide();
  form->addRow(complaint_);
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
  connect(buttons, &QDialogButtonBox::accepted, this, &BoardDialog::accept);
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  form->addRow(buttons);
}

void BoardDialog::add_facts(QFormLayout& form) {
  const std::string& name = document_.options().target.board;
  if (name.empty()) return;
  const Result<Board> board = attempt([&] { return find_board(name); });
  if (!board) return;
  for (const auto& [label, value] : facts_of(*board)) form.addRow(translated(label), plain_label(translated(value)));
  auto* rule = new QFrame;
  rule->setFrameStyle(QFrame::HLine | QFrame::Sunken);
  form.addRow(rule);
}

QLineEdit* BoardDialog::add_field(QFormLayout& form, const QString& label, const QString& value,
                                  const QString& otherwise) {
  auto* field = new QLineEdit(value);
  field->setPlaceholderText(otherwise);
  form.addRow(label, field);
  return field;
}

void BoardDialog::read_fields(TargetChoice& target, BoardLimits& limits) const {
  const std::string core = core_->currentData().toString().toStdString();
  target.cpu_core = core == usual_.cpu.core->name ? "" : core;
  const bool reference = kernels_->currentIndex() == 1;
  target.reference_kernels = reference == usual_.cpu.reference_kernels ? std::nullopt : std::optional(reference);
  const QString clock = clock_->text().trimmed().replace(',', '.');
  target.cpu_clock_hz = clock.isEmpty() ? std::nullopt : std::optional(cpu_clock_from(clock.toStdString()));
  target.arena_size = size_in(*arena_);
  limits.flash_limit = size_in(*flash_);
}

void BoardDialog::accept() {
  CompileOptions options = document_.options();
  BoardLimits limits = document_.limits();
  try {
    read_fields(options.target, limits);
    if (const std::string name = name_->text().trimmed().toStdString(); !name.empty()) {
      Target target = resolve_target(options.target);
      target.capacity.flash_size = limits.on(target).flash_limit;
      save_board(name, target);
      options.target = find_board(name).choice();
      limits.flash_limit.reset();
    }
  } catch (const Error& error) {
    complaint_->setText(translated(error.message()));
    complaint_->show();
    return;
  }
  document_.set_limits(limits);
  document_.set_options(options);
  QDialog::accept();
}

}  // namespace telltale::desktop
