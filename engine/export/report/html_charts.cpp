#include <algorithm>

#include <fmt/core.h>

#include "engine/analysis/memory_use.hpp"
#include "engine/analysis/time_by_type.hpp"
#include "engine/base/figures.hpp"
#include "engine/export/report/report_content.hpp"
#include "engine/formats/escape.hpp"

// The web page's drawings of time and memory.
namespace telltale {
namespace {

constexpr double plot_left = 76;
constexpr double plot_top = 10;
constexpr double plot_width = 800;
constexpr double plot_height = 220;
constexpr double axis_room = 38;

std::string label(double x, double y, std::string_view anchor, const std::string& words) {
  return fmt::format(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}">{}</text>)", x, y, anchor, escape_html(words));
}

/// With a line and a label at the bottom, the middle and the top.
std::string chart(const std::string& marks, const std::function<std::string(double share)>& tick,
                  const std::string& caption) {
  std::string axes;
  for (const double share : {0.0, 0.5, 1.0}) {
    const double y = plot_top + (1 - share) * plot_height;
    axes += fmt::format(R"(<line x1="{0}" x2="{1}" y1="{2}" y2="{2}"/>)", plot_left, plot_left + plot_width, y) +
            label(plot_left - 6, y + 4, "end", tick(share));
  }
  return fmt::format("<svg class=\"chart\" viewBox=\"0 0 {} {}\">{}\n{}{}</svg>\n", plot_left + plot_width + 12,
                     plot_top + plot_height + axis_room, axes, marks,
                     label(plot_left + plot_width / 2, plot_top + plot_height + axis_room - 4, "middle", caption));
}

/// All four sides are shares of the plot, and `tooltip` is not yet escaped.
std::string block(std::string_view style, double left, double right, double bottom, double top,
                  const std::string& tooltip) {
  return fmt::format(
      "<rect class=\"{}\" x=\"{:.2f}\" y=\"{:.2f}\" width=\"{:.2f}\" height=\"{:.2f}\"><title>{}</title></rect>\n",
      style, plot_left + left * plot_width, plot_top + (1 - top) * plot_height, (right - left) * plot_width,
      (top - bottom) * plot_height, escape_html(tooltip));
}

/// Up to ten of the operators' numbers under a plot whose columns they are.
std::string column_labels(size_t count, const std::function<std::string(size_t)>& number) {
  std::string labels;
  for (size_t column = 0; column < count; column += (count + 9) / 10) {
    labels += label(plot_left + plot_width * (static_cast<double>(column) + 0.5) / static_cast<double>(count),
                    plot_top + plot_height + 15, "middle", number(column));
  }
  return labels;
}

std::string layer_chart(const ReportContent& content, const ModelAnalysis& model) {
  double longest = 0;
  for (const SourceLayer& layer : model.layers) longest = std::max(longest, layer.cost.seconds);
  if (longest == 0) return {};
  const auto number = [&](size_t index) { return '#' + number_of(content.analysis.operators[index]); };
  const auto count = static_cast<double>(model.layers.size());
  std::string bars = column_labels(model.layers.size(), number);
  for (size_t index = 0; index < model.layers.size(); ++index) {
    const SourceLayer& layer = model.layers[index];
    if (layer.cost.seconds == 0) continue;
    const auto column = static_cast<double>(index);
    bars += fmt::format(
        "<a href=\"#r{}\">{}</a>", index + 1,
        block(name_of(layer.placement), (column + 0.1) / count, (column + 0.9) / count, 0, layer.cost.seconds / longest,
              fmt::format("{} {}: {}", number(index), layer.op->type(), format_seconds(layer.cost.seconds))));
  }
  return chart(bars, [&](double share) { return format_seconds(share * longest); }, "Source operator");
}

std::string memory_map(const ReportContent& content, const ModelAnalysis& model, Region region, int64_t bytes) {
  const std::vector<MemoryUse> uses = memory_uses(model);
  const std::vector<OperatorPtr>& operators = model.final_graphs.front().operators;
  const auto steps = static_cast<double>(std::max<size_t>(1, operators.size()));
  const auto height_of = [&](int64_t address) { return static_cast<double>(address) / static_cast<double>(bytes); };
  std::string blocks;
  for (size_t index = 0; index < uses.size(); ++index) {
    const Allocation& allocation = model.memory.value().allocations[index];
    if (allocation.subgraph != 0 || allocation.region != region) continue;
    for (const Slab& slab : slabs_of(allocation)) {
      blocks += block(fmt::format("use{}", static_cast<int>(uses[index])), slab.from / steps,
                      std::min(1.0, slab.to / steps), height_of(slab.address), height_of(slab.address + slab.size),
                      fmt::format("{}: {}", shorten_name(allocation.name, 60), format_bytes(allocation.size)));
    }
  }
  if (blocks.empty()) return {};
  const int64_t planned = model.headline.summary.value().arena.planned_bytes;
  if (region == Region::Arena && bytes > planned) {
    blocks += block(fmt::format("use{}", static_cast<int>(MemoryUse::Runtime)), 0, 1, height_of(planned), 1,
                    fmt::format("{}: {}", name_of(MemoryUse::Runtime).source, format_bytes(bytes - planned)));
  }
  blocks += column_labels(operators.size(), [&](size_t position) {
    const OpId source = model.source_of(operators[position]->uid);
    return source == OpId::None ? "" : '#' + number_of(content.analysis.result_of(source));
  });
  return chart(
      blocks, [&](double share) { return format_bytes(static_cast<int64_t>(share * static_cast<double>(bytes))); },
      region == Region::Arena ? "Operators in the order in which they run, and addresses in the arena"
                              : "Operators in the order in which they run, and addresses in the NPU's own SRAM");
}

}  // namespace

std::string time_section(const ReportContent& content) {
  constexpr double least_share = 0.005;
  const ModelAnalysis* model = content.details.compiled;
  if (model == nullptr) return {};
  std::string rows;
  for (const TypeTime& type : time_by_type(*model)) {
    const double share = model->share_of(type.cost);
    if (share < least_share) continue;
    rows += fmt::format(
        "<tr><td><a href=\"#r{}\">{}</a></td><td class=\"figure\">{}</td><td class=\"figure\">{}</td>"
        "<td class=\"figure\">{:.0f}%</td><td class=\"wide\"><div class=\"bar {}\" style=\"width: "
        "{:.1f}%\"></div></td></tr>\n",
        static_cast<int>(type.slowest), escape_html(shorten_name(kernel_name_of(*model->layer(type.slowest).op), 40)),
        type.operators.size(), format_seconds(type.cost.seconds), 100 * share, name_of(type.placement), 100 * share);
  }
  if (rows.empty()) return {};
  return "<h2>Estimated time</h2>\n<table><tr><th>Operator type</th><th class=\"figure\">Count</th>"
         "<th class=\"figure\">Time</th><th class=\"figure\">Share</th><th></th></tr>\n" +
         rows + "</table>\n" + layer_chart(content, *model);
}

std::string memory_section(const ReportContent& content) {
  const ModelAnalysis* model = content.details.compiled;
  if (model == nullptr || !model->memory || model->final_graphs.empty()) return {};
  const Summary& summary = model->headline.summary.value();
  const std::string maps = memory_map(content, *model, Region::Arena, std::max<int64_t>(1, summary.arena.total_bytes)) +
                           memory_map(content, *model, Region::Cache, std::max<int64_t>(1, summary.cache_bytes));
  if (maps.empty()) return {};
  std::string legend;
  for (int use = 0; use <= static_cast<int>(MemoryUse::Runtime); ++use) {
    if (maps.find(fmt::format("class=\"use{}\"", use)) != std::string::npos)
      legend += fmt::format("<span class=\"key use{}\"></span>{} ", use, name_of(static_cast<MemoryUse>(use)).source);
  }
  return fmt::format("<h2>Memory map{}</h2>\n<p>{}</p>\n{}",
                     model->final_graphs.size() > 1 ? " of the first subgraph" : "", legend, maps);
}

}  // namespace telltale
