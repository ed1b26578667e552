#include "views/centre/timeline_view.hpp"

#include <QToolButton>

#include "models/text/formatting.hpp"
#include "views/widgets/labels.hpp"
#include "views/widgets/layouts.hpp"
#include "views/widgets/theme.hpp"

namespace telltale::desktop {

TimelineView::TimelineView(const Document& document, Selection& selection)
    : chart_(new TimelineChart(document, selection)) {
  QLabel* title = heading_label({});
  QToolButton* fit = icon_button(Glyph::Fit, tr("Fit all"), tr("Space"));
  auto* perfetto = new QToolButton;
  perfetto->setText(tr("Export for Perfetto…"));
  QLabel* key = wrapping(muted_label(
      tr("Height shows how busy the MAC array or a memory is, and each track's name has its share of the whole time. A "
         "pale operation keeps the MAC array waiting: point at it for the cause. The wheel zooms, and F fits the "
         "selection.")));
  key->setMargin(space::normal);
  key->setBackgroundRole(QPalette::Base);
  key->setAutoFillBackground(true);
  fill_with_column(*this, {bar_of({title, nullptr, perfetto, fit}), chart_, key}, chart_);
  setFocusProxy(chart_);

  connect(fit, &QToolButton::clicked, this, &TimelineView::fit_all);
  connect(perfetto, &QToolButton::clicked, this, &TimelineView::export_requested);
  connect(chart_, &TimelineChart::changed, this, [=, this] {
    const bool shown = chart_->timeline() != nullptr && chart_->timeline()->seconds > 0;
    title->setText(shown ? tr("One inference, estimated: %1").arg(time_text(chart_->timeline()->seconds)) : QString());
    for (QWidget* part : Widgets{perfetto, fit, key}) part->setVisible(shown);
  });
}

}  // namespace telltale::desktop
