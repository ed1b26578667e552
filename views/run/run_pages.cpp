#include "views/run/run_pages.hpp"

#include <QLocale>
#include <QPainter>
#include <algorithm>

#include "models/text/formatting.hpp"
#include "views/run/answer_picture.hpp"
#include "views/widgets/theme.hpp"

namespace telltale::desktop {
namespace {

using namespace html;
using Kind = samples::Answer::Kind;

QString real_text(double value) { return QLocale().toString(value, 'g', 4); }

QColor colour_of(int64_t index) {
  const auto [red, green, blue] = samples::colour_of_class(index);
  return {red, green, blue};
}

}  // namespace

AnswerPage::AnswerPage(const Document& document, Selection& selection, const Runs& runs)
    : Page(document, selection), runs_(runs) {
  setAccessibleName(tr("Results"));
  connect(&runs, &Runs::inference_changed, this, &AnswerPage::refresh);
}

Html AnswerPage::score_row(const samples::Guess& guess, const QColor& colour, bool as_share) {
  constexpr QSize size(100, 10);
  QImage bar(size, QImage::Format_ARGB32_Premultiplied);
  bar.fill(theme().rule);
  QPainter(&bar).fillRect(QRectF(0, 0, std::clamp(guess.score, 0.0, 1.0) * size.width(), size.height()), colour);
  return picture(bar, size) + " " +
         muted(as_share ? share_text(guess.score) : QLocale().toString(guess.score, 'f', 3)) + " " +
         strong(translated(guess.name())) + "\n";
}

Html AnswerPage::compose(const ModelAnalysis& /*outcome*/) {
  const std::optional<Result<samples::Inference>>& result = runs_.inference();
  if (!result || !*result) return {};
  const samples::Inference& inference = **result;
  Html page;
  for (const Message& violation : inference.violations) page += paragraph(toned(translated(violation), Severity::Bad));
  for (const samples::Answer& answer : inference.answers) {
    Html rows;
    for (const samples::Guess& guess : answer.classes) {
      const bool in_mask = answer.kind == Kind::Mask;
      rows += score_row(guess, in_mask ? colour_of(guess.index) : theme().npu.fill, in_mask);
    }
    for (const samples::Detection& box : answer.boxes)
      rows += score_row(box.guess, colour_of(box.guess.index + 1), false);
    if (answer.kind == Kind::Boxes && answer.boxes.empty()) rows = tr("No boxes.");
    if (rows.empty()) rows = shape_text(inference.outputs[answer.output].shape);
    page += paragraph(muted(tr("Output %1").arg(answer.output)) + "\n" + rows);
  }
  for (const samples::Sample& sample : inference.samples) {
    for (const Message& note : sample.notes) page += paragraph(toned(translated(note), Severity::Warning));
  }
  return page +
         paragraph(muted(inference.simulated.empty()
                             ? tr("Ran on the reference kernels.")
                             : tr("The compiled file ran on the %1 simulator.").arg(to_qt(inference.simulated))));
}

TensorPage::TensorPage(const Document& document, Selection& selection, const Runs& runs)
    : Page(document, selection), runs_(runs) {
  setAccessibleName(tr("Tensor values"));
  connect(&runs, &Runs::tensor_changed, this, &TensorPage::refresh);
}

Html TensorPage::histogram(const samples::Statistics& statistics) {
  if (statistics.histogram.empty()) return {};
  constexpr QSize size(256, 56);
  QImage image(size, QImage::Format_ARGB32_Premultiplied);
  image.fill(Qt::transparent);
  QPainter painter(&image);
  const double tallest = std::max(1.0, static_cast<double>(std::ranges::max(statistics.histogram)));
  const double width = size.width() / static_cast<double>(statistics.histogram.size());
  double left = 0;
  for (const int64_t count : statistics.histogram) {
    const double height = std::ceil(static_cast<double>(count) / tallest * size.height());
    painter.fillRect(QRectF(left, size.height() - height, std::max(1.0, width - 1), height), theme().npu.fill);
    left += width;
  }
  painter.end();
  return paragraph(
      picture(image, size) + "\n" +
      muted(tr("Histogram from %1 to %2").arg(real_text(statistics.first_edge), real_text(statistics.last_edge))));
}

Html TensorPage::compose(const ModelAnalysis& outcome) {
  const std::optional<Result<TensorValues>>& result = runs_.tensor();
  if (!result) return {};
  if (!*result) return paragraph(muted(translated(result->error)));
  const auto& [tensor, shape, values, statistics, channels] = **result;
  constexpr size_t most_listed = 12;
  QStringList listed;
  for (const float value : std::span(values).first(std::min(values.size(), most_listed))) listed << real_text(value);
  if (values.size() > most_listed) listed << "…";
  Facts facts;
  facts.add(tr("Shape"), shape_text(shape) + ' ' + to_qt(name_of(tensor.type)))
      .add(tr("Range"), Ui::tr("%1 to %2").arg(real_text(statistics.lowest), real_text(statistics.highest)))
      .add(tr("Mean"), real_text(statistics.mean))
      .add(tr("Saturated"), tensor.quantisation.present() ? share_text(statistics.saturated) : QString());
  Html page = paragraph(strong(short_name(outcome, tensor.name))) + facts + histogram(statistics) +
              paragraph(muted(tr("Values:")) + " " + listed.join("  "));
  if (channels.empty()) return page;
  Html tiles;
  for (const samples::Picture& channel : channels) {
    const QSize size = QSize(channel.width, channel.height).scaled(64, 64, Qt::KeepAspectRatio).expandedTo({4, 4});
    tiles += picture(image_of(channel).scaled(size * devicePixelRatio()), size) + " ";
  }
  return page + paragraph(muted(tr("Channels 0 to %1").arg(channels.size() - 1)) + "\n" + tiles);
}

}  // namespace telltale::desktop
