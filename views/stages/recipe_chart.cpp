#include "views/stages/recipe_chart.hpp"

#include <QPainter>
#include <QPainterPath>

#include "models/text/formatting.hpp"
#include "views/widgets/labels.hpp"
#include "views/widgets/theme.hpp"

namespace telltale::desktop {

class RecipeChart::Picture : public QWidget {
 public:
  void show_steps(std::vector<RecipeStep> steps) {
    steps_ = std::move(steps);
    setMinimumHeight(static_cast<int>(box_of(steps_.size()).top()));
    update();
  }

 protected:
  void paintEvent(QPaintEvent*) override {
    QPainter painter(this);
    painter.fillRect(rect(), theme().canvas);
    painter.setRenderHint(QPainter::Antialiasing);
    if (steps_.empty()) {
      painter.setPen(theme().muted);
      painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                       Ui::tr("Its neighbours read and write the data in place."));
    }
    for (size_t index = 0; index < steps_.size(); ++index) {
      for (const size_t input : steps_[index].inputs) paint_edge(painter, input, index);
      paint_step(painter, steps_[index], box_of(index));
    }
  }

 private:
  /// Edges that pass a step run in this margin.
  static constexpr double lanes_width = 56;
  static constexpr double gap = 22;
  static constexpr double widest_box = 620;

  QRectF box_of(size_t index) const {
    const double height = 2 * fontMetrics().lineSpacing() + 2 * space::normal;
    return {lanes_width, space::normal + static_cast<double>(index) * (height + gap),
            std::min(width() - lanes_width - space::wide, widest_box), height};
  }

  void paint_edge(QPainter& painter, size_t from, size_t to) const {
    const QRectF above = box_of(from);
    const QRectF below = box_of(to);
    const bool next = to == from + 1;
    const QPointF tip =
        next ? QPointF(below.left() + lanes_width, below.top()) : QPointF(below.left(), below.center().y() - 5);
    QPainterPath path(next ? QPointF(tip.x(), above.bottom()) : QPointF(above.left(), above.center().y() + 5));
    const double lane = lanes_width - std::min(16.0 * static_cast<double>(to - from), lanes_width + 8);
    next ? path.lineTo(tip) : path.cubicTo({lane, above.center().y() + 5}, {lane, tip.y()}, tip);
    painter.strokePath(path, QPen(theme().muted, 1.2));
    QPolygonF head({{0, 0}, {-3.5, -6}, {3.5, -6}});
    for (QPointF& corner : head) corner = tip + (next ? corner : corner.transposed());
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().muted);
    painter.drawPolygon(head);
  }

  void paint_step(QPainter& painter, const RecipeStep& step, const QRectF& box) const {
    painter.setPen(theme().npu.fill);
    painter.setBrush(translucent(theme().npu.fill, 0.07));
    painter.drawRoundedRect(box, 5, 5);
    const QRectF inner = box.adjusted(space::wide, space::normal, -space::wide, -space::normal);
    const auto write = [&](const QString& words, const QFont& face, const QColor& colour, Qt::Alignment alignment,
                           double room) {
      painter.setFont(face);
      painter.setPen(colour);
      painter.drawText(inner, static_cast<int>(alignment), QFontMetricsF(face).elidedText(words, Qt::ElideRight, room));
    };
    const QString result = QString("%1×%2×%3 %4")
                               .arg(step.shape.height)
                               .arg(step.shape.width)
                               .arg(step.shape.depth)
                               .arg(to_qt(name_of(step.type)));
    const QString count = step.count > 1 ? Ui::tr("%1 operations:").arg(step.count) + ' ' : QString();
    write(translated(step.sentence), bold(font()), theme().text, Qt::AlignTop, inner.width());
    write(result, font(), theme().muted, Qt::AlignBottom | Qt::AlignRight, inner.width());
    write(count + to_qt(step.kernels), font(), theme().muted, Qt::AlignBottom,
          inner.width() - fontMetrics().horizontalAdvance(result) - space::wide);
  }

  std::vector<RecipeStep> steps_;
};

RecipeChart::RecipeChart() : picture_(new Picture) {
  setAccessibleName(tr("Recipe"));
  setFrameShape(QFrame::NoFrame);
  setWidgetResizable(true);
  setWidget(picture_);
}

void RecipeChart::show_recipe(std::vector<RecipeStep> steps) {
  QStringList sentences;
  for (const RecipeStep& step : steps) sentences << translated(step.sentence);
  setAccessibleDescription(sentences.join(' '));
  picture_->show_steps(std::move(steps));
}

}  // namespace telltale::desktop
