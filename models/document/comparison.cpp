#include "models/document/comparison.hpp"

#include <algorithm>

#include "engine/analysis/figure_words.hpp"
#include "models/settings/targets.hpp"
#include "models/tables/tables.hpp"
#include "models/text/formatting.hpp"
#include "models/text/units.hpp"

namespace telltale::desktop {
Comparison::Comparison(const Document& document) : document_(document) {
  connect(&document, &Document::outcome_changed, this, &Comparison::plan);
  connect(&document, &Document::baseline_changed, this, &Comparison::changed);
  connect(&document, &Document::limits_changed, this, &Comparison::changed);
}

void Comparison::set_wanted(bool wanted) {
  wanted_ = wanted;
  compile_next();
}

void Comparison::list_boards(bool boards) {
  by_board_ = boards;
  plan();
}

void Comparison::plan() {
  const AnalysisPtr& outcome = document_.outcome();
  const ModelPtr model = outcome && outcome->options && !outcome->precompiled ? outcome->model : nullptr;
  std::vector<ComparisonRow> rows;
  if (model)
    rows = attempt([&] {
             return (by_board_ ? plan_board_comparison : plan_comparison)(*outcome->options);
           }).value.value_or(rows);
  for (ComparisonRow& row : rows) {
    const auto known = std::ranges::find(rows_, row.options, &ComparisonRow::options);
    if (model == model_ && known != rows_.end()) row.headline = known->headline;
  }
  model_ = model;
  rows_ = std::move(rows);
  Q_EMIT changed();
  compile_next();
}

void Comparison::compile_next() {
  const auto next = std::ranges::find_if(rows_, [](const ComparisonRow& row) { return !row.headline; });
  if (!wanted_ || next == rows_.end()) return worker_.cancel();
  worker_.start<Headline>(
      [model = model_, options = next->options](const Job& job) { return headline_of(compile(model, options, job)); },
      [this, index = next - rows_.begin()](const Result<Headline>& headline) {
        rows_[index].headline = headline.value.value_or(Headline{.error = headline.error});
        Q_EMIT changed();
        compile_next();
      });
}

Table Comparison::table() const {
  const auto rows = std::make_shared<const std::vector<ComparisonRow>>(rows_);
  const auto is_compiled = [rows](size_t row) { return (*rows)[row].headline && (*rows)[row].headline->summary; };
  double slowest = 0;
  int64_t most_sram = 1;
  int64_t most_flash = 1;
  for (size_t row = 0; row < rows_.size(); ++row) {
    if (!is_compiled(row)) continue;
    const Summary& summary = *rows_[row].headline->summary;
    slowest = std::max(slowest, summary.total_seconds);
    most_sram = std::max(most_sram, summary.whole_sram_bytes());
    most_flash = std::max(most_flash, summary.file.total());
  }
  const auto bytes_cell = [](int64_t bytes, int64_t most) {
    const auto [value, greatest] = std::pair(static_cast<double>(bytes), static_cast<double>(most));
    return Cell{byte_unit(greatest).text(value), value, value / greatest};
  };
  const auto figure = [=](const std::function<Cell(const Summary&)>& cell) {
    return [=](int row) { return is_compiled(row) ? cell(*(*rows)[row].headline->summary) : Cell{}; };
  };
  const auto on_cpu = [=](int row) {
    if (!is_compiled(row)) return Cell{};
    const int count = (*rows)[row].headline->counts.cpu;
    return Cell{QString::number(count), count};
  };
  const auto assumptions = [rows, by_board = by_board_](int index) {
    const Target& target = (*rows)[index].target;
    const QString mode = one_line(target.mode.name).replace('_', ' ').replace("Sram", "SRAM");
    return Cell{.text = tr("%1 MHz, %2")
                            .arg(QString::number(target.system.clock_hz / 1e6),
                                 by_board ? to_qt(target.accelerator->title) : mode),
                .tooltip = one_line(target.system.name + ", " + target.mode.name)};
  };
  const auto verdict = [rows, limits = document_.limits(),
                        smallest = smallest_sufficient(rows_, document_.limits())](int row) {
    if (!(*rows)[row].headline) return Cell{tr("Compiling…")};
    if (smallest == static_cast<size_t>(row))
      return Cell{.text = tr("Smallest NPU that is enough"),
                  .tooltip = tr("Of the NPUs that meet every limit, this one has the fewest MACs."),
                  .severity = Severity::Good};
    const Verdict found = verdict_of(*(*rows)[row].headline, limits);
    return Cell{.text = translated(found.title),
                .tooltip = translated(found.explanation),
                .severity = found.severity == Severity::Bad ? Severity::Bad : Severity::Plain};
  };
  const auto time = [slowest, baseline = document_.baseline()](const Summary& summary) {
    if (summary.total_seconds == 0) return Cell{tr("unknown")};
    QString words = time_unit(slowest).text(summary.total_seconds);
    if (const QString change =
            baseline ? change_text(baseline->summary().total_seconds, summary.total_seconds) : QString();
        !change.isEmpty())
      words += " (" + change + ')';
    Cell cell{summary.counts_cpu_time() ? words : tr("%1 + CPU time").arg(words), summary.total_seconds,
              summary.total_seconds / slowest,
              summary.cpu_seconds * 2 > summary.total_seconds ? Placement::Cpu : Placement::Npu};
    cell.tooltip = translated(describe_time(summary));
    return cell;
  };
  const auto name = [rows, by_board = by_board_](int row) {
    const Target& target = (*rows)[row].target;
    return Cell{.text = one_line(by_board ? target.board_title : target.accelerator->title),
                .tooltip = tr("Double-click to choose it")};
  };
  return {.columns = {{by_board_ ? tr("Board") : tr("Accelerator"), by_board_ ? 32 : 16, name},
                      {tr("Assumes"), 0, assumptions},
                      {tr("Verdict"), 26, verdict},
                      {tr("On CPU"), 7, on_cpu},
                      {tr("SRAM"), 13, figure([=](const Summary& summary) {
                         return bytes_cell(summary.whole_sram_bytes(), most_sram);
                       })},
                      {tr("Flash"), 13,
                       figure([=](const Summary& summary) { return bytes_cell(summary.file.total(), most_flash); })},
                      {tr("Time (est.)"), 22, figure(time)}},
          .rows = static_cast<int>(rows_.size()),
          .empty_text = document_.outcome() ? not_compiled_text(*document_.outcome()) : QString()};
}

}  // namespace telltale::desktop
