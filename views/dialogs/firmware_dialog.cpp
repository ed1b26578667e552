#include "views/dialogs/firmware_dialog.hpp"

#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTextBrowser>
#include <QTreeWidget>

#include "engine/analysis/figure_words.hpp"
#include "engine/base/files.hpp"
#include "engine/samples/inputs.hpp"
#include "models/settings/targets.hpp"
#include "models/text/formatting.hpp"
#include "views/pages/html.hpp"
#include "views/widgets/labels.hpp"

namespace telltale::desktop {
namespace {

using namespace html;

QString preview_of(const OutputFile& file) {
  constexpr size_t most_shown = 24'000;
  if (file.name.ends_with(".tflite") || file.name.ends_with(".pb"))
    return Ui::tr("A binary file of %1.").arg(bytes_text(std::ssize(file.contents)));
  const QString start =
      to_qt({reinterpret_cast<const char*>(file.contents.data()), std::min(file.contents.size(), most_shown)});
  return file.contents.size() > most_shown ? start.section('\n', 0, -2) + "\n…" : start;
}

Html describe(const Firmware& firmware, const ModelAnalysis& outcome, const BoardLimits& limits) {
  Html words =
      paragraph(strong(Ui::tr("Tensor arena:")) + " " + translated(describe_arena(outcome.compiled()->summary)));
  for (const Message& missed : missed_limits(outcome.headline, limits))
    words += paragraph(toned(translated(missed), Severity::Bad));
  if (!outcome.compiled()->summary.fits())
    words += paragraph(toned(translated(outcome.compiled()->overflow), Severity::Bad));
  for (const Message& note : firmware.notes) words += paragraph(toned(translated(note), Severity::Warning));
  return words;
}

}  // namespace

FirmwareDialog::FirmwareDialog(const Document& document, SampleFiles sample, QWidget* parent)
    : QDialog(parent),
      outcome_(document.outcome()),
      limits_(document.limits()),
      sample_(std::move(sample)),
      symbol_(new QLineEdit),
      section_(new QLineEdit),
      self_test_(new QCheckBox(tr("Self-test"))),
      own_input_(new QCheckBox(tr("on the input from Run"))),
      reports_(new QCheckBox(tr("Reports"))),
      runtime_info_(new QCheckBox(tr("Runtime info"))),
      files_(new QTreeWidget),
      contents_(new QPlainTextEdit),
      summary_(new QTextBrowser) {
  // The folder is for TFLite Micro, whichever runtime the findings are about.
  limits_.cpu = {};
  setAttribute(Qt::WA_DeleteOnClose);
  setWindowTitle(tr("Export for firmware"));
  files_->setAccessibleName(tr("Files"));
  files_->setHeaderLabels({tr("File"), tr("Size")});
  files_->setRootIsDecorated(false);
  files_->setTextElideMode(Qt::ElideMiddle);
  files_->header()->setStretchLastSection(false);
  files_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
  files_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
  contents_->setAccessibleName(tr("Preview"));
  contents_->setReadOnly(true);
  contents_->setLineWrapMode(QPlainTextEdit::NoWrap);
  contents_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
  summary_->setAccessibleName(tr("What the firmware needs"));
  summary_->setFixedHeight(8 * fontMetrics().lineSpacing());

  auto* preview = new QHBoxLayout;
  preview->addWidget(files_, 1);
  preview->addWidget(contents_, 2);
  auto* column = new QVBoxLayout(this);
  column->addLayout(make_options());
  column->addLayout(preview, 1);
  column->addWidget(summary_);
  column->addLayout(make_buttons());
  resize(QSize(1060, 640).boundedTo(parent->size() - QSize(40, 40)));
  connect(files_, &QTreeWidget::currentItemChanged, this, &FirmwareDialog::show_file);
  remake();
}

QLayout* FirmwareDialog::make_options() {
  auto* row = new QHBoxLayout;
  const auto add_field = [&](QLineEdit* field, const QString& name, const QString& usual, const QString& meaning) {
    field->setAccessibleName(name);
    field->setPlaceholderText(usual);
    field->setToolTip(meaning);
    connect(field, &QLineEdit::textChanged, this, &FirmwareDialog::remake);
    row->addWidget(muted_label(name));
    row->addWidget(field, 1);
  };
  add_field(symbol_, tr("Symbol"), tr("from the file's name"),
            tr("The start of the C files' names, symbols and macros"));
  add_field(section_, tr("Section"), ".rodata.…", tr("The linker section of the model's array"));
  self_test_->setToolTip(tr("One input with its expected output, to run on the board"));
  reports_->setToolTip(tr("The constraint report, the debug database and the table of layers"));
  runtime_info_->setToolTip(tr("TFLite's runtime details, and node data for Model Explorer"));
  self_test_->setChecked(true);
  reports_->setChecked(true);
  own_input_->setToolTip(as_tooltip(to_qt(sample_.paths).join('\n')));
  own_input_->setChecked(!sample_.paths.empty());
  if (sample_.paths.empty()) own_input_->hide();
  connect(self_test_, &QCheckBox::toggled, own_input_, &QWidget::setEnabled);
  for (QCheckBox* box : {self_test_, own_input_, reports_, runtime_info_}) {
    connect(box, &QCheckBox::toggled, this, &FirmwareDialog::remake);
    row->addWidget(box);
  }
  return row;
}

QLayout* FirmwareDialog::make_buttons() {
  auto* copy = new QPushButton(tr("Copy command"));
  copy->setToolTip(tr("The telltale-cli line that makes the same files"));
  auto* cancel = new QPushButton(tr("Cancel"));
  export_ = new QPushButton(tr("Export…"));
  connect(copy, &QPushButton::clicked, this, [this] { QGuiApplication::clipboard()->setText(command_); });
  connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
  connect(export_, &QPushButton::clicked, this, [this] {
    accept();
    Q_EMIT export_requested(*firmware_);
  });
  auto* row = new QHBoxLayout;
  row->addWidget(copy);
  row->addStretch();
  row->addWidget(cancel);
  row->addWidget(export_);
  copy->setAutoDefault(false);
  cancel->setAutoDefault(false);
  export_->setDefault(true);
  return row;
}

FirmwareOptions FirmwareDialog::wanted() const {
  return {.symbol = symbol_->text().trimmed().toStdString(),
          .section = section_->text().trimmed().toStdString(),
          .self_test = self_test_->isChecked(),
          .reports = reports_->isChecked(),
          .runtime_info = runtime_info_->isChecked()};
}

void FirmwareDialog::remake() {
  const SampleFiles sample = self_test_->isChecked() && own_input_->isChecked() ? sample_ : SampleFiles();
  command_ = export_command_line(*outcome_, limits_, wanted(), sample);
  export_->setEnabled(false);
  summary_->setHtml(paragraph(muted(tr("Making the files…"))).markup());
  const auto make = [outcome = outcome_, limits = limits_, findings = findings_, chosen = wanted(),
                     sample](const Job& job) {
    FirmwareOptions asked = chosen;
    if (!sample.paths.empty())
      asked.inputs = samples::read_inferences(*outcome->file, sample.paths, sample.preparation).arrays.front();
    if (asked.reports && !*findings) *findings = *advise(*outcome, limits, job);
    return *make_firmware({*outcome, limits, findings->value_or(std::vector<Finding>())}, asked, job);
  };
  worker_.start<Firmware>(make, [this](Result<Firmware> firmware) {
    firmware_ = std::move(firmware);
    show_firmware();
  });
}

void FirmwareDialog::show_firmware() {
  // The header is what most people want to read first.
  const int current = files_->currentItem() != nullptr ? files_->indexOfTopLevelItem(files_->currentItem()) : 1;
  files_->clear();
  export_->setEnabled(!!firmware_);
  summary_->setHtml((firmware_ ? describe(*firmware_, *outcome_, limits_)
                               : paragraph(toned(translated(firmware_.error), Severity::Bad)))
                        .markup());
  if (!firmware_) return;
  for (const OutputFile& file : firmware_->files) {
    auto* row = new QTreeWidgetItem(files_, {one_line(file.name), bytes_text(std::ssize(file.contents))});
    row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
  }
  files_->setCurrentItem(files_->topLevelItem(std::min(current, files_->topLevelItemCount() - 1)));
}

void FirmwareDialog::show_file() {
  const int row = files_->indexOfTopLevelItem(files_->currentItem());
  contents_->setPlainText(
      firmware_ && row >= 0 && row < std::ssize(firmware_->files) ? preview_of(firmware_->files[row]) : QString());
}

}  // namespace telltale::desktop
