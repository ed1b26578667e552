#include "models/document/comparison.hpp"

#include <algorithm>
#include <numeric>

#include "models/settings/targets.hpp"
#include "models/tables/tables.hpp"
#include "models/text/formatting.hpp"

namespace telltale::desktop {
namespace {

Cell bytes_cell(int64_t bytes) { return {bytes_text(bytes), static_cast<double>(bytes)}; }

Cell cpu_cell(const Summary& summary) {
  int count = 0;
  for (const auto& [type, operators] : summary.cpu_ops) count += operators;
  return {QString::number(count), count};
}

}  // namespace

Comparison::Comparison(const Document& document) : document_(document) {
  connect(&document, &Document::outcome_changed, this, &Comparison::plan);
  connect(&document, &Document::baseline_changed, this, &Comparison::changed);
  connect(&document, &Document::limits_changed, this, &Comparison::changed);
}

void Comparison::set_wanted(bool wanted) {
  wanted_ = wanted;
  compile_next();
}

int Comparison::smallest_that_does() const {
  const std::optional<double> deadline = document_.limits().seconds_limit;
  if (!deadline) return -1;
  std::vector<int> order(rows_.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {},
                           [&](int row) { return accelerator_named(rows_[row].options.target.accelerator)->macs; });
  for (const int row : order) {
    const std::optional<Result<Summary>>& summary = rows_[row].summary;
    if (!summary) break;
    if (*summary && (*summary)->fits() && (*summary)->npu_partitions > 0 && (*summary)->seconds <= *deadline)
      return row;
  }
  return -1;
}

void Comparison::plan() {
  const OutcomePtr& outcome = document_.outcome();
  const ModelPtr model = outcome && outcome->options && !outcome->precompiled ? outcome->model : nullptr;
  std::vector<Row> rows;
  for (const Accelerator& accelerator : accelerators()) {
    if (!model) break;
    CompileOptions options = *outcome->options;
    options.target.accelerator = accelerator.name;
    const Result<TargetChoice> possible = made_possible(options.target);
    const Result<Target> target = attempt([&] { return resolve_target(*possible); });
    if (!target) continue;
    options.target = *possible;
    const auto known = std::ranges::find(rows_, options, &Row::options);
    rows.push_back(model == model_ && known != rows_.end() ? *known : Row{options, target->system.clock_hz});
  }
  model_ = model;
  rows_ = std::move(rows);
  Q_EMIT changed();
  compile_next();
}

void Comparison::compile_next() {
  const auto next = std::ranges::find_if(rows_, [](const Row& row) { return !row.summary; });
  if (!wanted_ || next == rows_.end()) return worker_.cancel();
  worker_.start<Summary>(
      [model = model_, options = next->options](const Job& job) {
        const Compilation compilation = compile(model, options, job);
        if (!compilation.compiled) throw Error(compilation.error);
        return compilation.compiled->summary;
      },
      [this, index = next - rows_.begin()](Result<Summary> summary) {
        rows_[index].summary = std::move(summary);
        Q_EMIT changed();
        compile_next();
      });
}

Table Comparison::table() const {
  const auto rows = std::make_shared<const std::vector<Row>>(rows_);
  double slowest = 0;
  for (const Row& row : rows_) {
    if (row.summary && *row.summary) slowest = std::max(slowest, (*row.summary)->seconds);
  }
  const auto figure = [rows](std::function<Cell(const Summary&)> cell) {
    return
        [=](int row) { return (*rows)[row].summary && *(*rows)[row].summary ? cell(**(*rows)[row].summary) : Cell{}; };
  };
  const auto assumptions = [rows](int index) {
    const Row& row = (*rows)[index];
    const QString mode = one_line(row.options.target.memory_mode).replace('_', ' ').replace("Sram", "SRAM");
    return Cell{.text = tr("%1 MHz, %2").arg(QString::number(row.clock_hz / 1e6), mode),
                .tooltip = one_line(row.options.target.system + ", " + row.options.target.memory_mode)};
  };
  const auto verdict = [rows, deadline = document_.limits().seconds_limit, smallest = smallest_that_does()](int row) {
    const std::optional<Result<Summary>>& summary = (*rows)[row].summary;
    if (!summary) return Cell{tr("Compiling…")};
    if (!*summary) return Cell{.text = tr("Cannot compile"), .tooltip = translated(summary->error)};
    if (row == smallest)
      return Cell{.text = tr("Smallest that does"),
                  .tooltip = tr("The fewest MACs that meet every limit. Time on the CPU is not counted."),
                  .tone = Tone::Good};
    if (!(*summary)->fits()) return Cell{.text = tr("Does not fit"), .tone = Tone::Bad};
    if ((*summary)->npu_partitions == 0) return Cell{.text = tr("All on the CPU"), .tone = Tone::Bad};
    if (deadline && (*summary)->seconds > *deadline) return Cell{.text = tr("Too slow"), .tone = Tone::Warning};
    return Cell{tr("Fits")};
  };
  const auto time = [slowest, baseline = document_.baseline()](const Summary& summary) {
    if (summary.npu_partitions == 0 || slowest == 0) return Cell{tr("unknown")};
    QString words = time_text(summary.seconds);
    if (const QString change = baseline ? change_text(baseline->summary().seconds, summary.seconds) : QString();
        !change.isEmpty())
      words += " (" + change + ')';
    return Cell{words, summary.seconds, summary.seconds / slowest, Placement::Npu};
  };
  return {.columns = {{tr("Accelerator"), 16,
                       [rows](int row) {
                         return Cell{.text = accelerator_title((*rows)[row].options.target),
                                     .tooltip = tr("Double-click to choose it")};
                       }},
                      {tr("Assumes"), 0, assumptions},
                      {tr("Verdict"), 17, verdict},
                      {tr("On CPU"), 7, figure(cpu_cell)},
                      {tr("SRAM"), 11, figure([](const Summary& summary) { return bytes_cell(summary.sram_bytes); })},
                      {tr("Flash or DRAM"), 12, figure([](const Summary& summary) {
                         const int64_t bytes = summary.flash_bytes + summary.dram_bytes;
                         // Only the NPU's constants are counted.
                         return bytes > 0 || summary.npu_partitions > 0 ? bytes_cell(bytes) : Cell{tr("not counted")};
                       })},
                      {tr("NPU time (est.)"), 16, figure(time)}},
          .rows = static_cast<int>(rows_.size()),
          .empty_text = document_.outcome() ? not_compiled_text(*document_.outcome()) : QString()};
}

}  // namespace telltale::desktop
