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
    setToolTip(as_tooltip((answer.words + '\n' + answer.explanation).trimmed()));
    updateGeometry();
    show();
    update();
  }
  Answer::Topic topic() const { return answer_.topic; }

  QSize sizeHint() const override {
    return {fontMetrics().horizontalAdvance(text()) + 2 * padding + indent() + 2,
            fontMetrics().height() + 2 * space::normal + 2};
  }
  QSize minimumSizeHint() const override { return leading_ ? sizeHint() : QSize(50, sizeHint().height()); }

 protected:
  void paintEvent(QPaintEvent*) override {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(stale_ ? 0.45 : 1);
    const Swatch swatch = leading_ ? theme().of(answer_.severity)
                                   : Swatch{translucent(theme().text, 0.08), theme().ink(answer_.severity)};
    painter.setPen(hasFocus() ? theme().text : Qt::transparent);
    painter.setBrush(leading_ || underMouse() ? swatch.fill : Qt::transparent);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
    const QRect words = rect().adjusted(padding + indent(), 0, -padding, 0);
    if (indent() > 0) {
      const bool waiting = leading_ && answer_.severity == Severity::Plain;
      draw_glyph(painter, waiting ? Glyph::Waiting : glyph_of(answer_.severity),
                 {padding - 1, words.height() / 2.0 - 7, 14, 14}, swatch.text);
    }
    painter.setPen(swatch.text);
    painter.drawText(words, Qt::AlignVCenter, fontMetrics().elidedText(text(), Qt::ElideRight, words.width()));
    if (answer_.gauge) paint_gauge(painter, *answer_.gauge);
  }

 private:
  static constexpr int padding = 10;
  static constexpr int gauge_height = 4;

  /// Beyond the limit, a notch shows where that is and the excess is red.
  void paint_gauge(QPainter& painter, double share) const {
    const QRectF whole(padding, height() - gauge_height - 2, width() - 2 * padding, gauge_height);
    const auto draw = [&](double from, double to, const QColor& colour) {
      painter.setBrush(colour);
      painter.drawRoundedRect(whole.adjusted(from * whole.width(), 0, (to - 1) * whole.width(), 0), 2, 2);
    };
    painter.setPen(Qt::NoPen);
    if (share <= 1)
      draw(0, 1, answer_.topic == Answer::Topic::Placement && share < 1 ? theme().cpu.fill : theme().rule);
    draw(0, std::min(share, 1 / std::max(share, 1.0)), theme().npu.fill);
    if (share > 1) draw(std::min(1 / share + 2 / whole.width(), 0.98), 1, theme().blocked.fill);
  }

  int indent() const { return leading_ || answer_.severity != Severity::Plain ? 19 : 0; }

  bool leading_;
  bool stale_ = false;
  Answer answer_;
};

VerdictBar::VerdictBar(const Document& document) : document_(document) {
  setAccessibleName(tr("Verdict"));
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins(space::normal, 0, space::normal, space::tight);
  row->setSpacing(space::tight);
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
