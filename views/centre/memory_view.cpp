#include "views/centre/memory_view.hpp"

#include <QSplitter>
#include <QToolButton>
#include <algorithm>

#include "engine/analysis/stages.hpp"
#include "models/text/formatting.hpp"
#include "views/charts/chart_panel.hpp"
#include "views/widgets/labels.hpp"
#include "views/widgets/layouts.hpp"
#include "views/widgets/theme.hpp"

namespace telltale::desktop {

MemoryView::MemoryView(Document& document, Selection& selection)
    : document_(document),
      selection_(selection),
      map_(new MemoryMap(document, selection)),
      curve_(new CurveChart(document)),
      live_(new TableView(selection)),
      moment_(yielding(heading_label({}))),
      to_peak_(new QToolButton) {
  live_->setAccessibleName(tr("Live buffers"));
  to_peak_->setText(tr("Peak"));
  to_peak_->setToolTip(tr("Put the cursor back on the peak"));
  QToolButton* fit = icon_button(Glyph::Fit, tr("Fit all"), tr("Space"));
  QLabel* hint = yielding(muted_label(tr("The wheel zooms across, and with Ctrl upwards.")));
  QWidget* curve = chart_panel(heading_label(tr("Time against SRAM")), curve_);
  QWidget* side = split(Qt::Vertical, {column_of({bar_of({moment_, to_peak_}), live_}, live_), curve}, {3, 2});
  QWidget* main = column_of({bar_of({heading_label(tr("Memory map")), hint, fit}), map_}, map_);
  hold(split(Qt::Horizontal, {main, side}, {5, 3}));
  setFocusProxy(map_);

  connect(fit, &QToolButton::clicked, this, &MemoryView::fit_all);
  connect(to_peak_, &QToolButton::clicked, map_, &MemoryMap::go_to_peak);
  connect(map_, &MemoryMap::cursor_moved, this, &MemoryView::list_live);
  // A compiled file has only the one schedule.
  connect(&document, &Document::outcome_changed, curve,
          [curve, &document] { curve->setHidden(document.outcome() && document.outcome()->precompiled); });
}

void MemoryView::list_live() {
  const AnalysisPtr& outcome = document_.outcome();
  to_peak_->setVisible(!map_->at_peak());
  moment_->setText(tr("Live at the peak"));
  if (map_->uses().empty()) return live_->set_table({.empty_text = tr("No buffer is live here.")});

  const std::vector<OperatorPtr>& operators = outcome->final_graphs[selection_.subgraph()].operators;
  if (const auto position = static_cast<size_t>(map_->cursor_time()); position < operators.size()) {
    // The findings name this one, whichever of its cascade the cursor is on.
    const auto peak = std::ranges::find(operators, outcome->memory->peak, &Operator::uid);
    const QString label =
        one_line(label_of(*outcome, map_->at_peak() && peak != operators.end() ? **peak : *operators[position]));
    moment_->setText((map_->at_peak() ? tr("Live at the peak, %1") : tr("Live at %1")).arg(label));
  }
  struct Row {
    const Allocation* allocation;
    MemoryUse use;
    int64_t bytes;
  };
  auto rows = std::make_shared<std::vector<Row>>();
  for (const LiveBuffer& buffer : live_at(*outcome->memory, selection_.subgraph(), map_->cursor_time()))
    rows->push_back({&outcome->memory->allocations[buffer.allocation], map_->uses()[buffer.allocation], buffer.bytes});
  const auto largest = static_cast<double>(rows->empty() ? 1 : rows->front().bytes);
  const auto buffer = [outcome, rows](int row) {
    const auto& [allocation, use, bytes] = (*rows)[row];
    const auto writer = outcome->optimised.find(allocation->op);
    const QString name = short_name(*outcome, allocation->name);
    return Cell{.text = writer != outcome->optimised.end() ? one_line(label_of(*outcome, *writer->second.op)) : name,
                .tooltip = translated(name_of(use)) + ": " + name,
                .swatch = theme().of(use).fill};
  };
  const auto kind = [rows](int row) { return Cell{translated(name_of((*rows)[row].use))}; };
  const auto size = [rows, largest](int row) {
    const auto bytes = static_cast<double>((*rows)[row].bytes);
    return Cell{byte_unit(largest).text(bytes), bytes, bytes / largest};
  };
  live_->set_table({{{tr("Buffer of"), 0, buffer, Table::Column::Kind::Names},
                     {tr("Kind"), 17, kind, Table::Column::Kind::Detail},
                     {tr("Size"), 13, size}},
                    static_cast<int>(rows->size()),
                    [outcome, rows](int row) { return outcome->source_of((*rows)[row].allocation->op); },
                    tr("No buffer is live here.")});
}

}  // namespace telltale::desktop
