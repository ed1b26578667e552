#include "views/run/answer_picture.hpp"

#include <QPainter>
#include <algorithm>
#include <cmath>
#include <ranges>

#include "models/text/formatting.hpp"
#include "views/widgets/theme.hpp"

namespace telltale::desktop {

using Kind = samples::Answer::Kind;

QImage image_of(const samples::Picture& picture) {
  return QImage(picture.pixels.data(), picture.width, picture.height,
                qsizetype{picture.width} * samples::Picture::channels, QImage::Format_RGB888)
      .copy();
}

AnswerPicture::AnswerPicture() {
  setAccessibleName(tr("Answer"));
  setMinimumSize(200, 140);
}

void AnswerPicture::say(const QString& words) {
  words_ = words;
  image_ = {};
  boxes_.clear();
  values_.clear();
  setAccessibleDescription(words);
  update();
}

void AnswerPicture::show_inference(const samples::Inference& inference) {
  say({});
  const samples::Sample none;
  const samples::Sample& sample = inference.samples.empty() ? none : inference.samples.front();
  for (const samples::Answer& answer : inference.answers) {
    boxes_.insert(boxes_.end(), answer.boxes.begin(), answer.boxes.end());
    if (answer.kind == Kind::Mask || answer.kind == Kind::Picture)
      image_ = image_of(samples::illustration(answer, sample));
    if (values_.empty()) values_ = answer.values;
  }
  if (image_.isNull() && sample.picture) image_ = image_of(*sample.picture);
  if (image_.isNull() && values_.empty()) say(tr("The input is no picture, so there is nothing to draw."));
}

void AnswerPicture::paintEvent(QPaintEvent*) {
  QPainter painter(this);
  painter.fillRect(rect(), theme().canvas);
  const QRectF room = QRectF(rect()).adjusted(space::wide, space::wide, -space::wide, -space::wide);
  painter.setPen(theme().muted);
  if (!words_.isEmpty()) return painter.drawText(room, Qt::AlignCenter | Qt::TextWordWrap, words_);
  image_.isNull() ? paint_plot(painter, room) : paint_picture(painter, room);
}

void AnswerPicture::paint_picture(QPainter& painter, const QRectF& room) const {
  QRectF area({}, QSizeF(image_.size()).scaled(room.size(), Qt::KeepAspectRatio));
  area.moveCenter(room.center());
  // A small picture is shown as the pixels that it is.
  painter.setRenderHint(QPainter::SmoothPixmapTransform, area.width() < 4 * image_.width());
  painter.drawImage(area, image_);
  for (const auto& [guess, box] : boxes_ | std::views::reverse) {
    const auto [red, green, blue] = samples::colour_of_class(guess.index + 1);
    const QColor colour(red, green, blue);
    const QRectF frame(area.topLeft() + QPointF(box.left * area.width(), box.top * area.height()),
                       area.topLeft() + QPointF(box.right * area.width(), box.bottom * area.height()));
    painter.setPen(QPen(colour, 2));
    painter.drawRect(frame & area);
    const QString words = translated(guess.name()) + ' ' + QString::number(guess.score, 'f', 2);
    const QRectF tag((frame & area).topLeft(), fontMetrics().size(0, words) + QSize(space::normal, 2));
    painter.fillRect(tag, colour);
    painter.setPen(qGray(colour.rgb()) > 128 ? Qt::black : Qt::white);
    painter.drawText(tag, Qt::AlignCenter, words);
  }
}

void AnswerPicture::paint_plot(QPainter& painter, const QRectF& room) const {
  const auto finite = [](float value) { return std::isfinite(value) ? value : 0.0F; };
  if (values_.empty()) return;
  const auto [least, most] = std::ranges::minmax(values_ | std::views::transform(finite));
  const double low = std::min(least, 0.0F);
  const double high = std::max<double>(most, low + 1e-9);
  const int line = fontMetrics().height();
  const QRectF plot = room.adjusted(8 * fontMetrics().averageCharWidth(), 0, 0, -line);
  const QRectF labels(room.topLeft(), plot.bottomLeft() - QPointF(space::tight, 0));
  painter.drawText(labels, Qt::AlignRight | Qt::AlignTop, QString::number(high, 'g', 3));
  painter.drawText(labels, Qt::AlignRight | Qt::AlignBottom, QString::number(low, 'g', 3));
  painter.drawText(QRectF(plot.bottomLeft(), room.bottomRight()), Qt::AlignLeft, "0");
  painter.drawText(QRectF(plot.bottomLeft(), room.bottomRight()), Qt::AlignRight, QString::number(values_.size() - 1));
  painter.setPen(theme().rule);
  painter.drawRect(plot);
  const auto y_of = [&](float value) { return plot.bottom() - (value - low) / (high - low) * plot.height(); };
  // Each bar spans all the values that fall in its column.
  const size_t bars = std::min(values_.size(), static_cast<size_t>(std::max(1.0, plot.width())));
  const double width = plot.width() / static_cast<double>(bars);
  for (size_t bar = 0; bar < bars; ++bar) {
    const size_t first = bar * values_.size() / bars;
    const auto some = std::span(values_).subspan(first, (bar + 1) * values_.size() / bars - first);
    const auto [bottom, top] = std::ranges::minmax(some | std::views::transform(finite));
    const double left = plot.left() + static_cast<double>(bar) * width;
    painter.fillRect(QRectF(QPointF(left, y_of(std::max(top, 0.0F))),
                            QPointF(left + std::max(1.0, width - 1), y_of(std::min(bottom, 0.0F)))),
                     theme().npu.fill);
  }
}

}  // namespace telltale::desktop
