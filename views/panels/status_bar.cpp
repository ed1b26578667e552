#include "views/panels/status_bar.hpp"

#include <QPainter>
#include <QProgressBar>
#include <QToolButton>

#include "models/text/formatting.hpp"
#include "views/widgets/labels.hpp"
#include "views/widgets/theme.hpp"

namespace telltale::desktop {
namespace {

class Legend : public QWidget {
 public:
  explicit Legend(const Graphs& graphs) : graphs_(graphs) {
    setAccessibleName(Ui::tr("Legend"));
    setMinimumWidth(44 * fontMetrics().averageCharWidth());
  }

 protected:
  void paintEvent(QPaintEvent*) override {
    QPainter painter(this);
    const double top = std::floor(height() / 2.0) - 5.5;
    double x = 1.5;
    const auto write = [&](const QString& words) {
      painter.setPen(theme().text);
      painter.drawText(QRectF(x, 0, width(), height()), Qt::AlignVCenter, words);
      x += fontMetrics().horizontalAdvance(words) + 10;
    };
    if (graphs_.colouring() != Colouring::Placement) {
      write(Ui::tr("none"));
      QLinearGradient ramp(x, 0, x + 90, 0);
      ramp.setStops({{0, Theme::ramp(0).fill}, {1, Theme::ramp(1).fill}});
      painter.fillRect(QRectF(x - 4, top, 90, 11), ramp);
      x += 92;
      const QStringList greatest{Ui::tr("slowest"), Ui::tr("most SRAM"), Ui::tr("most MACs"), Ui::tr("noisiest")};
      write(greatest[static_cast<int>(graphs_.colouring()) - static_cast<int>(Colouring::Time)]);
      return;
    }
    for (const Placement placement : {Placement::Npu, Placement::Cpu, Placement::Folded}) {
      paint_placement_box(painter, {x, top, 16, 11}, placement);
      x += 21;
      write(placement_text(placement));
    }
  }

 private:
  const Graphs& graphs_;
};

}  // namespace

StatusBar::StatusBar(Document& document, const Graphs& graphs)
    : document_(document),
      news_(plain_label()),
      progress_(new QProgressBar),
      cancel_(new QToolButton),
      legend_(new Legend(graphs)),
      zoom_(plain_label()) {
  setSizeGripEnabled(false);
  news_->setAccessibleName(tr("Status"));
  news_->setIndent(4);
  news_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  progress_->setAccessibleName(tr("Progress"));
  progress_->setFixedSize(160, 12);
  progress_->setTextVisible(false);
  cancel_->setText(tr("Cancel"));
  cancel_->setAccessibleName(cancel_->text());
  zoom_->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Zoom %1").arg("100%")) + 8);
  cancel_->setFixedHeight(fontMetrics().height() + space::tight);
  // The bar keeps its height whether or not the button shows.
  news_->setMinimumHeight(cancel_->height());
  addPermanentWidget(news_, 1);
  for (QWidget* widget : std::initializer_list<QWidget*>{progress_, cancel_, legend_, zoom_})
    addPermanentWidget(widget);

  connect(cancel_, &QToolButton::clicked, &document, &Document::cancel);
  connect(&document, &Document::state_changed, this, &StatusBar::show_activity);
  connect(&document, &Document::progressed, this, [this](const QString& stage, double done) {
    say(stage + "…");
    // The bar would paint at once for each value, and with it all else that waits to be painted.
    progress_->setUpdatesEnabled(false);
    progress_->setRange(0, 100);
    progress_->setValue(static_cast<int>(100 * done));
    progress_->setUpdatesEnabled(true);
  });
  connect(&graphs, &Graphs::view_changed, this, [this, &graphs] {
    zoom_->setText(tr("Zoom %1").arg(share_text(graphs.active_pane().canvas().zoom())));
    legend_->update();
  });
  show_graph_key(false);
  show_activity();
}

void StatusBar::show_graph_key(bool shown) {
  legend_->setVisible(shown);
  zoom_->setVisible(shown);
}

void StatusBar::say(const QString& news) { news_->setText(news); }

void StatusBar::show_activity() {
  using Activity = Document::Activity;
  const Activity before = std::exchange(activity_, document_.activity());
  const AnalysisPtr& outcome = document_.outcome();
  const bool was_verifying = std::exchange(verifying_, document_.verifying());
  progress_->setVisible(activity_ != Activity::Idle || verifying_);
  cancel_->setVisible(activity_ != Activity::Idle || verifying_);
  if (!outcome) say({});
  if (activity_ == before && verifying_ == was_verifying && outcome) return;
  progress_->setRange(0, 0);
  if (activity_ == Activity::Opening) return say(tr("Opening…"));
  if (activity_ == Activity::Editing) return say(tr("Editing…"));
  if (activity_ == Activity::Compiling) return say(tr("Compiling…"));
  if (before == Activity::Compiling && outcome && document_.stale()) return say(tr("Cancelled"));
  say(document_.compiled() ? tr("Compiled in %1").arg(time_text(outcome->compile_seconds)) : QString());
}

}  // namespace telltale::desktop
