#include "views/charts/timeline_chart.hpp"

#include <QPainter>
#include <algorithm>

#include "engine/analysis/figure_words.hpp"
#include "engine/analysis/stages.hpp"
#include "models/tables/tables.hpp"
#include "models/text/formatting.hpp"
#include "views/widgets/theme.hpp"

namespace telltale::desktop {
namespace {

using Kind = InferenceTimeline::Track::Kind;

constexpr double tallest_lane = 260;

QColor colour_of(Kind kind) {
  switch (kind) {
    case Kind::Operations: return theme().npu.fill;
    case Kind::Stalls: return theme().blocked.fill;
    case Kind::Dma: return theme().changed.fill;
    case Kind::Memory: return theme().of(MemoryUse::InputOrOutput).fill;
    case Kind::Cpu: return theme().cpu.fill;
    default: return theme().folded.fill;
  }
}

/// Those whose height shows a load get more room.
double weight_of(const InferenceTimeline::Track& track) {
  return track.kind == Kind::Operations ? 1 : track.kind == Kind::Memory ? 0.7 : 0.4;
}

/// What one column of pixels shows of a track.
struct Column {
  double cover = 0;
  double load = 0;
  bool selected = false;
};

/// Filling each column with a painter would take longer than all the rest of the window.
QImage picture_of(std::span<const Column> columns, Kind kind, int height, double full_load) {
  const bool shows_load = kind == Kind::Operations || kind == Kind::Memory;
  constexpr double load_opacity = 0.6;
  const auto shade = [colour = colour_of(kind)](double opacity) {
    return qPremultiply(translucent(colour, opacity).rgba());
  };
  struct Bar {
    int top = 0;
    QRgb above = 0;
    QRgb below = 0;
  };
  std::vector<Bar> bars;
  for (const Column& seen : columns) {
    const double presence = seen.cover == 0 || kind == Kind::Memory ? 0 : std::clamp(seen.cover, 0.25, 1.0);
    const double opacity = presence * (shows_load ? 0.22 : load_opacity);
    bars.push_back({height - (shows_load ? qRound(full_load * std::min(seen.load, 1.0)) : 0), shade(opacity),
                    shade(opacity + (1 - opacity) * load_opacity)});
  }
  QImage picture(static_cast<int>(bars.size()), height, QImage::Format_ARGB32_Premultiplied);
  for (int row = 0; row < height; ++row) {
    std::ranges::transform(bars, reinterpret_cast<QRgb*>(picture.scanLine(row)),
                           [row](const Bar& bar) { return row < bar.top ? bar.above : bar.below; });
  }
  return picture;
}

}  // namespace

TimelineChart::TimelineChart(const Document& document, Selection& selection)
    : ZoomableChart(false), document_(document), selection_(selection), timeline_(document, timeline_of, [this] {
        update();
        Q_EMIT changed();
      }) {
  setAccessibleName(tr("Timeline"));
  connect(&document, &Document::replaced, this, &TimelineChart::fit_all);
  connect(&selection, &Selection::changed, this, [this] {
    const std::optional<double> place = isVisible() && !underMouse() ? selected_place() : std::nullopt;
    if (place) across_.pan((*place - across_.from) / across_.size - 0.5);
    update();
  });
}

void TimelineChart::showEvent(QShowEvent*) { timeline_.set_wanted(true); }

void TimelineChart::hideEvent(QHideEvent*) { timeline_.set_wanted(false); }

QRectF TimelineChart::plot_area() const {
  return QRectF(rect()).adjusted(14 * fontMetrics().averageCharWidth() + space::wide,
                                 fontMetrics().height() + space::wide, -2 * space::wide, -space::normal);
}

QRectF TimelineChart::lane_of(size_t track) const {
  const std::vector<Track>& tracks = timeline()->tracks;
  double above = 0;
  double all = 0;
  for (size_t index = 0; index < tracks.size(); ++index) {
    above += index < track ? weight_of(tracks[index]) : 0;
    all += weight_of(tracks[index]);
  }
  const QRectF area = plot_area();
  const double unit = std::min(area.height() / all, tallest_lane);
  return {area.left(), std::round(area.top() + unit * above) + space::normal, area.width(),
          std::round(unit * weight_of(tracks[track])) - space::normal};
}

QRectF TimelineChart::box_of(size_t track, const Span& span) const {
  const QRectF lane = lane_of(track);
  return {QPointF(x_of(span.begin / timeline()->seconds), lane.top()),
          QPointF(x_of(span.end / timeline()->seconds), lane.bottom())};
}

double TimelineChart::least_size() const {
  constexpr int fewest_cycles = 200;
  return has_tracks() ? document_.outcome()->seconds_for(fewest_cycles) / timeline()->seconds : 1;
}

bool TimelineChart::is_selected(const Span& span) const {
  if (selection_.command() >= 0) return span.command == selection_.command();
  return span.op != OpId::None && selection_.pick().op != nullptr &&
         std::ranges::binary_search(document_.outcome()->optimised.at(span.op).op->origins, selection_.pick().source);
}

std::optional<std::pair<double, double>> TimelineChart::selected_times() const {
  std::optional<std::pair<double, double>> times;
  for (size_t index = 0; has_tracks() && index < timeline()->tracks.size() && !times; ++index) {
    if (timeline()->tracks[index].kind == Kind::Stalls) continue;
    for (const Span& span : timeline()->tracks[index].spans) {
      if (is_selected(span)) times = {times ? times->first : span.begin, span.end};
    }
  }
  return times;
}

std::optional<double> TimelineChart::selected_place() const {
  const auto times = selected_times();
  return times ? std::optional((times->first + times->second) / 2 / timeline()->seconds) : std::nullopt;
}

void TimelineChart::fit_selection() {
  const auto times = selected_times();
  if (!times) return;
  across_.size =
      std::clamp(1.3 * (times->second - times->first) / timeline()->seconds, std::min(least_size(), 1.0), 1.0);
  across_.from = (times->first + times->second) / 2 / timeline()->seconds - across_.size / 2;
  across_.pan(0);
  update();
}

std::pair<const InferenceTimeline::Track*, const InferenceTimeline::Span*> TimelineChart::span_under(
    QPointF point) const {
  for (size_t index = 0; has_tracks() && index < timeline()->tracks.size(); ++index) {
    if (!lane_of(index).contains(point)) continue;
    const Track& track = timeline()->tracks[index];
    // A span may be thinner than a pixel.
    for (const double slack : {0, 2}) {
      const auto span =
          std::ranges::lower_bound(track.spans, share_at(point.x() - slack) * timeline()->seconds, {}, &Span::end);
      if (span != track.spans.end() && span->begin <= share_at(point.x() + slack) * timeline()->seconds)
        return {&track, &*span};
    }
  }
  return {};
}

void TimelineChart::click(QPointF point) {
  const Span* span = span_under(point).second;
  if (span == nullptr || span->op == OpId::None) return selection_.select({});
  span->command >= 0 ? selection_.select_command(span->command) : selection_.select_optimised(span->op);
}

QString TimelineChart::title_of(const Track& track, const Span& span) const {
  if (span.op == OpId::None || track.kind == Kind::Stalls) return translated(span.cause);
  const ModelAnalysis& outcome = *document_.outcome();
  return one_line(label_of(outcome, *outcome.optimised.at(span.op).op));
}

QString TimelineChart::describe(QPointF point) const {
  const auto [track, span] = span_under(point);
  if (span == nullptr) return {};
  if (track->kind == Kind::Memory) return tr("%1 of the bandwidth").arg(share_text(span->load));
  QStringList lines{title_of(*track, *span),
                    tr("%1, from %2").arg(time_text(span->end - span->begin), time_text(span->begin))};
  if (span->command >= 0) {
    const npu::OperationRow row = document_.outcome()->commands[span->command].row();
    const QString command = to_qt(row.name + ' ' + row.summary);
    lines << (track->kind == Kind::Stalls ? tr("It holds up %1").arg(command) : command);
  }
  if (track->kind == Kind::Operations)
    lines << tr("The MAC array works for %1 of it").arg(share_text(span->load))
          << translated(describe_bound(span->cause));
  return lines.join('\n');
}

void TimelineChart::paint_axis(QPainter& painter) const {
  const QRectF area = plot_area();
  const double total = timeline()->seconds;
  const double bottom = lane_of(timeline()->tracks.size() - 1).bottom();
  const double label_width = 14 * fontMetrics().averageCharWidth();
  for (const Tick& tick : ticks(across_.from * total, (across_.from + across_.size) * total,
                                across_.size * total * label_width / area.width(), time_unit(total))) {
    const double x = std::round(x_of(tick.value / total));
    painter.fillRect(QRectF(x, area.top(), 1, bottom - area.top()), translucent(theme().rule, 0.6));
    painter.setPen(theme().muted);
    const double half = fontMetrics().horizontalAdvance(tick.label) / 2.0;
    painter.drawText(QPointF(std::min(x - half, width() - 2 * half - 2), area.top() - space::tight), tick.label);
  }
}

void TimelineChart::paint_track(QPainter& painter, size_t index) const {
  const Track& track = timeline()->tracks[index];
  const QRectF lane = lane_of(index);
  const double total = timeline()->seconds;
  const auto first = std::ranges::lower_bound(track.spans, across_.from * total, {}, &Span::end);
  const std::span<const Span> spans(
      first,
      std::ranges::upper_bound(first, track.spans.end(), (across_.from + across_.size) * total, {}, &Span::begin));
  // Spans are averaged into columns of pixels, so that thousands of short ones look as busy as they are.
  std::vector<Column> columns(static_cast<size_t>(std::max(lane.width(), 1.0)));
  const double pixels_per_second = lane.width() / (across_.size * total);
  const auto width = static_cast<double>(columns.size());
  // A border between stripes of one operator leaves its name whole.
  std::vector<std::pair<double, bool>> borders;
  for (const Span& span : spans) {
    const double from = std::clamp((span.begin - across_.from * total) * pixels_per_second, 0.0, width);
    const double to = std::clamp((span.end - across_.from * total) * pixels_per_second, 0.0, width);
    const bool selected = is_selected(span);
    if (to - from > space::tight && track.kind != Kind::Memory)
      borders.emplace_back(std::floor(to), &span == &spans.back() || (&span)[1].op != span.op);
    for (auto column = static_cast<size_t>(from); static_cast<double>(column) < to; ++column) {
      const double part = std::min(to, static_cast<double>(column + 1)) - std::max(from, static_cast<double>(column));
      columns[column] = {columns[column].cover + part, columns[column].load + part * span.load,
                         columns[column].selected || selected};
    }
  }
  const double names_height = track.kind == Kind::Operations ? fontMetrics().height() + space::normal : 0;
  painter.fillRect(lane, translucent(theme().rule, 0.2));
  painter.drawImage(lane.topLeft(),
                    picture_of(columns, track.kind, std::max(qRound(lane.height()), 1), lane.height() - names_height));
  for (size_t column = 0; column < columns.size(); ++column) {
    if (!columns[column].selected) continue;
    for (const double top : {lane.top() - 3, lane.bottom()})
      painter.fillRect(QRectF(lane.left() + static_cast<double>(column), top, 1, 3), theme().text);
  }
  for (const auto& [border, whole] : borders) {
    const double top = lane.top() + (whole ? 0 : names_height);
    painter.fillRect(QRectF(lane.left() + border, top, 1, lane.bottom() - top), theme().canvas);
  }
  if (track.kind != Kind::Memory) paint_names(painter, index, spans);
}

void TimelineChart::paint_names(QPainter& painter, size_t index, std::span<const Span> spans) const {
  constexpr double least_width = 30;
  constexpr double widest_gap = 3;
  const Track& track = timeline()->tracks[index];
  const QRectF lane = lane_of(index);
  const double gap_seconds = widest_gap * across_.size * timeline()->seconds / lane.width();
  painter.setPen(theme().text);
  for (size_t first = 0, last = 0; first < spans.size(); first = ++last) {
    while (last + 1 < spans.size() && spans[last + 1].op == spans[first].op && track.kind != Kind::Stalls &&
           spans[last + 1].begin - spans[last].end < gap_seconds)
      ++last;
    if ((spans[last].end - spans[first].begin) * widest_gap < least_width * gap_seconds) continue;
    const QRectF box = (box_of(index, {spans[first].begin, spans[last].end}) & lane).adjusted(space::tight, 3, -2, 0);
    const QString title = title_of(track, spans[first]);
    const bool fits = fontMetrics().horizontalAdvance(title) <= box.width();
    // An index says more than a few letters of a type.
    const QString words = fits ? title : title.startsWith('#') ? title.section(' ', 0, 0) : QString();
    if (fontMetrics().horizontalAdvance(words) <= box.width()) painter.drawText(box, Qt::TextSingleLine, words);
  }
}

void TimelineChart::paintEvent(QPaintEvent*) {
  QPainter painter(this);
  painter.fillRect(rect(), theme().canvas);
  const AnalysisPtr& outcome = document_.outcome();
  if (!outcome || busy()) return;
  if (!has_tracks()) {
    const Message error = outcome->compilation.error.empty() ? timeline_.error() : outcome->compilation.error;
    return paint_message(painter, !outcome->options ? not_compiled_text(*outcome)
                                  : error.empty()   ? tr("Nothing in this model takes time that can be estimated.")
                                                    : translated(error));
  }
  paint_axis(painter);
  for (size_t index = 0; index < timeline()->tracks.size(); ++index) {
    const Track& track = timeline()->tracks[index];
    const QRectF lane = lane_of(index);
    const QRectF label(space::normal, lane.top(), lane.left() - space::wide, lane.height());
    painter.setPen(theme().text);
    painter.drawText(label, Qt::AlignTop, translated(track.title));
    painter.setPen(theme().muted);
    painter.drawText(label.adjusted(0, fontMetrics().height(), 0, 0), Qt::AlignTop, share_text(track.busy_share));
    paint_track(painter, index);
  }
}

}  // namespace telltale::desktop
