#include "views/panels/verdict_bar.hpp"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QPainter>

#include "models/text/formatting.hpp"
#include "views/widgets/icons.hpp"
#include "views/widgets/labels.hpp"
#include "views/widgets/theme.hpp"

namespace telltale::desktop {

class VerdictBar::Chip : public QAbstractButton {
 public:
  explicit Chip(bool leading) : leading_(leading) {
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    if (leading) setFont(bold(font()));
  }

  void show_answer(const Answer& answer, bool stale) {
    answer_ = answer;
    stale_ = stale && !leading_;
    setText(answer.words);
    setToolTip(as_tooltip(answer.explanation));
    show();
    update();
  }
  Answer::Topic topic() const { return answer_.topic; }

  QSize sizeHint() const override {
    return {fontMetrics().horizontalAdvance(text()) + 2 * padding + indent() + 2, fontMetrics().height() + 12};
  }
  QSize minimumSizeHint() const override { return leading_ ? sizeHint() : QSize(50, sizeHint().height()); }

 protected:
  void paintEvent(QPaintEvent*) override {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(stale_ ? 0.45 : 1);
    const Swatch swatch =
        leading_ ? theme().of(answer_.severity) : Swatch{theme().canvas, theme().ink(answer_.severity)};
    painter.setPen(QPen(hasFocus() || underMouse() ? theme().text : leading_ ? swatch.fill : theme().rule, 1));
    painter.setBrush(swatch.fill);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
    if (indent() > 0) {
      constexpr std::array glyphs{Glyph::Waiting, Glyph::Tick, Glyph::Warning, Glyph::Cross};
      draw_glyph(painter, glyphs[static_cast<size_t>(answer_.severity)], {padding - 1, height() / 2.0 - 7, 14, 14},
                 swatch.text);
    }
    const QRect words = rect().adjusted(padding + indent(), 0, -padding, 0);
    painter.setPen(swatch.text);
    painter.drawText(words, Qt::AlignVCenter, fontMetrics().elidedText(text(), Qt::ElideRight, words.width()));
  }

 private:
  static constexpr int padding = 10;
  int indent() const { return leading_ || answer_.severity != Severity::Plain ? 19 : 0; }

  bool leading_;
  bool stale_ = false;
  Answer answer_;
};

VerdictBar::VerdictBar(const Document& document) : document_(document) {
  setAccessibleName(tr("Verdict"));
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins(6, 5, 6, 5);
  row->setSpacing(5);
  row->addStretch();
  connect(&document, &Document::state_changed, this, &VerdictBar::refresh);
}

void VerdictBar::refresh() {
  const std::vector<Answer> answers = verdict_of(document_);
  while (chips_.size() < answers.size()) {
    Chip* chip = chips_.emplace_back(new Chip(chips_.empty()));
    static_cast<QHBoxLayout*>(layout())->insertWidget(layout()->count() - 1, chip);
    connect(chip, &Chip::clicked, this, [this, chip] { Q_EMIT asked(chip->topic()); });
  }
  for (size_t index = 0; index < chips_.size(); ++index) {
    if (index < answers.size()) {
      chips_[index]->show_answer(answers[index], document_.stale());
    } else {
      chips_[index]->hide();
    }
  }
}

}  // namespace telltale::desktop
