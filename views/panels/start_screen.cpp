#include "views/panels/start_screen.hpp"

#include <QBoxLayout>
#include <QGridLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QPushButton>

#include "engine/base/files.hpp"
#include "models/settings/targets.hpp"
#include "models/text/formatting.hpp"
#include "views/widgets/icons.hpp"
#include "views/widgets/labels.hpp"
#include "views/widgets/theme.hpp"

namespace telltale::desktop {
namespace {

constexpr int columns = 3;

/// A button with a title and two lines under it.
class Card : public QAbstractButton {
 public:
  Card(const QString& title, QString description) : description_(std::move(description)) {
    setText(QString(title).replace('&', "&&"));
    setAccessibleName(title);
    setAccessibleDescription(description_);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  }

  QSize sizeHint() const override { return {200, 3 * fontMetrics().lineSpacing() + 2 * padding + 4}; }

 protected:
  void keyPressEvent(QKeyEvent* event) override {
    event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter ? click() : QAbstractButton::keyPressEvent(event);
  }

  void paintEvent(QPaintEvent*) override {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(underMouse() || hasFocus() ? theme().accent : theme().rule, hasFocus() ? 2 : 1));
    painter.setBrush(theme().canvas);
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 6, 6);
    const QRect inner = rect().adjusted(padding + 2, padding, -padding, -padding);
    painter.setPen(theme().muted);
    painter.drawText(inner.adjusted(0, fontMetrics().lineSpacing() + 3, 0, 0), Qt::TextWordWrap, description_);
    painter.setFont(bold(font()));
    painter.setPen(theme().accent);
    painter.drawText(inner, 0, painter.fontMetrics().elidedText(accessibleName(), Qt::ElideMiddle, inner.width()));
  }

 private:
  static constexpr int padding = 10;
  QString description_;
};

class DropArea : public QWidget {
 protected:
  void paintEvent(QPaintEvent*) override {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme().muted, 1.5, Qt::DashLine));
    painter.setBrush(theme().canvas);
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 10, 10);
  }
};

QGridLayout* card_grid() {
  auto* grid = new QGridLayout;
  for (int column = 0; column < columns; ++column) grid->setColumnStretch(column, 1);
  return grid;
}

}  // namespace

std::vector<Example> bundled_examples() {
  return {{Ui::tr("Object detector"), Ui::tr("It fits and verifies, with one operator on the CPU."),
           ":/examples/detector_heads_int8.tflite"},
          {Ui::tr("Image classifier"), Ui::tr("In int8, and 100% on the NPU."), ":/examples/classifier_int8.tflite"},
          {Ui::tr("Too little SRAM"), Ui::tr("With only 8 KiB, the classifier does not fit."),
           ":/examples/classifier_int8.tflite", 8 * 1024},
          {Ui::tr("Keyword spotter"), Ui::tr("Left in float32, which the NPU cannot run."),
           ":/examples/keywords_float32.tflite"},
          {Ui::tr("Detector that will not load"), Ui::tr("TFLite Micro has no kernel for its TOPK_V2."),
           ":/examples/detector_int8.tflite"}};
}

StartScreen::StartScreen() : recent_heading_(heading_label(tr("Recent files"))), recent_(card_grid()) {
  auto* logo = new QLabel;
  logo->setPixmap(application_icon().pixmap(QSize(44, 44), devicePixelRatio()));
  auto* masthead = new QHBoxLayout;
  masthead->setSpacing(14);
  masthead->addStretch();
  masthead->addWidget(logo);
  masthead->addWidget(heading_label(tr("See how your model runs on Arm Ethos-U"), 1.8));
  masthead->addStretch();

  QGridLayout* examples = card_grid();
  for (const Example& example : bundled_examples()) {
    auto* card = new Card(example.title, example.description);
    connect(card, &Card::clicked, this, [this, example] { Q_EMIT example_chosen(example); });
    examples->addWidget(card, examples->count() / columns, examples->count() % columns);
  }

  auto* column = new QVBoxLayout;
  column->setSpacing(8);
  column->addStretch(2);
  column->addLayout(masthead);
  column->addSpacing(8);
  column->addWidget(make_drop_area(), 3);
  column->addSpacing(8);
  column->addWidget(recent_heading_);
  column->addLayout(recent_);
  column->addWidget(heading_label(tr("Examples")));
  column->addLayout(examples);
  column->addSpacing(6);
  column->addWidget(muted_label(tr("Your models never leave this computer.")), 0, Qt::AlignHCenter);
  column->addStretch(3);

  auto* page = new QWidget;
  auto* row = new QHBoxLayout(page);
  row->addStretch();
  row->addLayout(column);
  row->addStretch();
  setWidget(page);
  setWidgetResizable(true);
  setFrameShape(QFrame::NoFrame);
}

QWidget* StartScreen::make_drop_area() {
  auto* open = new QPushButton(tr("Open a model…"));
  open->setMinimumSize(open->sizeHint() + QSize(24, 8));
  connect(open, &QPushButton::clicked, this, &StartScreen::browse_requested);
  auto* area = new DropArea;
  area->setMaximumHeight(260);
  area->setMinimumWidth(110 * fontMetrics().averageCharWidth());
  auto* column = new QVBoxLayout(area);
  column->setContentsMargins(16, 16, 16, 16);
  column->setSpacing(10);
  column->addStretch();
  column->addWidget(heading_label(tr("Choose your board above, and drop a model anywhere on this window"), 1.2), 0,
                    Qt::AlignHCenter);
  column->addWidget(open, 0, Qt::AlignHCenter);
  column->addWidget(muted_label(tr("TensorFlow Lite (.tflite) or TOSA (.tosa), or a compiled .tflite or .npz")), 0,
                    Qt::AlignHCenter);
  column->addStretch();
  return area;
}

void StartScreen::show_recent(const std::vector<RecentFile>& files) {
  while (const QLayoutItem* item = recent_->takeAt(0)) {
    item->widget()->hide();
    item->widget()->deleteLater();
    delete item;
  }
  recent_heading_->setVisible(!files.empty());
  for (int index = 0; index < std::ssize(files); ++index) {
    const RecentFile& file = files[index];
    auto* card = new Card(one_line(file_name(file.path)),
                          accelerator_title(file.options.target) + '\n' + one_line(file.verdict.toStdString()));
    card->setToolTip(as_tooltip(to_qt(file.path)));
    connect(card, &Card::clicked, this, [this, file] { Q_EMIT recent_chosen(file); });
    recent_->addWidget(card, index / columns, index % columns);
  }
}

}  // namespace telltale::desktop
