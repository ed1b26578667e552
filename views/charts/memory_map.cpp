#include "views/charts/memory_map.hpp"

#include <algorithm>

#include "models/text/formatting.hpp"
#include "views/widgets/theme.hpp"

// Where things lie on the memory map. memory_map_painting.cpp draws them.
namespace telltale::desktop {

double MemoryMap::Plot::y_of(double address) const {
  return area.bottom() - area.height() * (address - floor) / (ceiling - floor);
}

MemoryMap::MemoryMap(const Document& document, Selection& selection)
    : ZoomableChart(true), document_(document), selection_(selection) {
  setAccessibleName(tr("Memory map"));
  connect(&document, &Document::replaced, this, &MemoryMap::fit_all);
  connect(&document, &Document::outcome_changed, this, [this] {
    spotlight_.reset();
    take_outcome();
  });
  connect(&selection, &Selection::subgraph_changed, this, &MemoryMap::take_outcome);
  connect(&selection, &Selection::changed, this, qOverload<>(&QWidget::update));
}

void MemoryMap::take_outcome() {
  outdated_ = !isVisible();
  const bool wanted = !outdated_ && plan() != nullptr;
  uses_ = wanted ? memory_uses(*document_.outcome()) : std::vector<MemoryUse>();
  peak_ = wanted ? peak_time(*document_.outcome(), subgraph()) : 0;
  go_to_peak();
}

void MemoryMap::showEvent(QShowEvent*) {
  if (outdated_) take_outcome();
}

void MemoryMap::go_to_peak() {
  cursor_.reset();
  update();
  Q_EMIT cursor_moved();
}

void MemoryMap::set_spotlight(int32_t subgraph, OpId uid) {
  spotlight_ = {subgraph, uid};
  const std::vector<OperatorPtr>& operators = document_.outcome()->final_graphs[subgraph].operators;
  cursor_ = static_cast<double>(std::ranges::find(operators, uid, &Operator::uid) - operators.begin()) + 0.5;
  constexpr double most_in_view = 40;
  across_.size = std::min(most_in_view / steps(), 1.0);
  across_.from = *cursor_ / steps() - across_.size / 2;
  across_.pan(0);
  update();
}

const MemoryPlan* MemoryMap::plan() const {
  const AnalysisPtr& outcome = document_.outcome();
  return outcome && outcome->memory ? &*outcome->memory : nullptr;
}

int32_t MemoryMap::subgraph() const { return spotlight_ ? spotlight_->first : selection_.subgraph(); }

int MemoryMap::steps() const {
  if (plan() == nullptr) return 1;
  return std::max(static_cast<int>(document_.outcome()->final_graphs[subgraph()].operators.size()), 1);
}

QRectF MemoryMap::plot_area() const {
  const double line = fontMetrics().height();
  return QRectF(rect()).adjusted(fontMetrics().horizontalAdvance("0,000 KiB") + space::wide + space::tight, 0,
                                 -space::wide, -4 * line - space::wide);
}

std::vector<MemoryMap::Plot> MemoryMap::plots() const {
  if (plan() == nullptr || outdated_) return {};
  const ModelAnalysis& outcome = *document_.outcome();
  const Region limited = outcome.timed_on->has_dedicated_cache() ? Region::Cache : Region::Arena;
  std::vector<Plot> plots{{.region = Region::Cache, .used = plan()->cache_bytes},
                          {.region = Region::Arena, .used = plan()->arena_bytes}};
  std::erase_if(plots, [&](const Plot& plot) {
    return plot.used == 0 || std::ranges::count(plan()->allocations, plot.region, &Allocation::region) == 0;
  });
  QRectF area = plot_area();
  area.setHeight(area.height() / static_cast<double>(std::max<size_t>(plots.size(), 1)));
  for (Plot& plot : plots) {
    plot.area = area.adjusted(0, fontMetrics().height() + 2 * space::wide, 0, 0);
    area.translate(0, area.height());
    if (plot.region == limited) plot.limit = plan()->sram_limit;
    plot.whole = plot.used;
    if (const std::optional<Summary>& summary = outcome.headline.summary; summary && plot.region == Region::Arena) {
      plot.whole = std::max(plot.used, summary->arena.total_bytes);
      plot.head = std::max(plot.used, summary->arena.head_bytes);
      plot.limit = summary->arena_in_sram ? summary->whole_sram_limit() : summary->arena_limit;
    }
    // A limit far above what is used would flatten the boxes.
    const bool shows_limit = plot.limit && *plot.limit < 2 * plot.whole;
    const auto top = static_cast<double>(shows_limit ? std::max(*plot.limit, plot.whole) : plot.whole);
    plot.floor = top * upwards_.from;
    plot.ceiling = top * (upwards_.from + upwards_.size);
  }
  return plots;
}

QList<QRectF> MemoryMap::boxes_of(const Plot& plot, const Allocation& allocation) const {
  if (allocation.region != plot.region || allocation.subgraph != subgraph()) return {};
  const double count = steps();
  const auto x_at = [&](double time) {
    return plot.area.left() + plot.area.width() * (time / count - across_.from) / across_.size;
  };
  QList<QRectF> boxes;
  for (const Slab& slab : slabs_of(allocation)) {
    const double bottom = plot.y_of(static_cast<double>(slab.address));
    const double top = std::min(plot.y_of(static_cast<double>(slab.address + slab.size)), bottom - 1);
    const QRectF box = QRectF(QPointF(x_at(slab.from), top), QPointF(x_at(slab.to), bottom)) & plot.area;
    if (!box.isEmpty()) boxes << box;
  }
  return boxes;
}

bool MemoryMap::is_outlined(const Allocation& allocation) const {
  if (spotlight_) return allocation.op == spotlight_->second;
  return selection_.covers(document_.outcome()->source_of(allocation.op));
}

const Allocation* MemoryMap::allocation_under(QPointF point) const {
  for (const Plot& plot : plots()) {
    for (const double slack : {0, 2}) {
      const auto is_hit = [&](const QRectF& box) { return box.adjusted(0, -slack, 0, slack).contains(point); };
      for (const Allocation& allocation : plan()->allocations) {
        if (std::ranges::any_of(boxes_of(plot, allocation), is_hit)) return &allocation;
      }
    }
  }
  return nullptr;
}

void MemoryMap::click(QPointF point) {
  if (plan() == nullptr) return;
  cursor_ = std::clamp(share_at(point.x()) * steps(), 0.0, steps() - 0.01);
  update();
  Q_EMIT cursor_moved();
  if (const Allocation* allocation = allocation_under(point)) selection_.select_optimised(allocation->op);
}

QString MemoryMap::describe(QPointF point) const {
  const Allocation* allocation = allocation_under(point);
  if (allocation == nullptr) return {};
  const MemoryUse use = uses_[allocation - plan()->allocations.data()];
  return short_name(*document_.outcome(), allocation->name) + '\n' +
         tr("%1: %2 at %3")
             .arg(translated(name_of(use)), bytes_text(allocation->size), offset_text(allocation->address));
}

}  // namespace telltale::desktop
