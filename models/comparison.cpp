#include "models/comparison.hpp"

#include <algorithm>

#include "models/tables.hpp"
#include "models/targets.hpp"
#include "models/words.hpp"

namespace telltale::desktop {
namespace {

Cell bytes_cell(int64_t bytes) { return bytes > 0 ? Cell{bytes_text(bytes), static_cast<double>(bytes)} : Cell{}; }

Cell cpu_cell(const Summary& summary) {
  int count = 0;
  for (const auto& [type, operators] : summary.cpu_ops) count += operators;
  return {QString::number(count), count};
}

}  // namespace

Comparison::Comparison(const Document& document) : document_(document) {
  connect(&document, &Document::outcome_changed, this, &Comparison::plan);
}

void Comparison::set_wanted(bool wanted) {
  wanted_ = wanted;
  compile_next();
}

void Comparison::plan() {
  const OutcomePtr& outcome = document_.outcome();
  const ModelPtr model = outcome && outcome->options && !outcome->precompiled ? outcome->model : nullptr;
  std::vector<Row> rows;
  for (const Accelerator& accelerator : accelerators()) {
    if (!model || !can_compile_for(accelerator)) continue;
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
    const QString mode = one_line(row.options.target.memory_mode).replace('_', ' ');
    return Cell{.text = tr("%1 MHz, %2").arg(QString::number(row.clock_hz / 1e6), mode),
                .tooltip = one_line(row.options.target.system + ", " + row.options.target.memory_mode)};
  };
  const auto verdict = [rows](int row) {
    const std::optional<Result<Summary>>& summary = (*rows)[row].summary;
    if (!summary) return Cell{tr("Compiling…")};
    if (!*summary) return Cell{.text = tr("Cannot compile"), .tooltip = translated(summary->error)};
    return Cell{(*summary)->fits() ? tr("Fits") : tr("Does not fit")};
  };
  const auto time = [slowest](const Summary& summary) {
    if (summary.npu_partitions == 0 || slowest == 0) return Cell{tr("unknown")};
    return Cell{time_text(summary.seconds), summary.seconds, summary.seconds / slowest, Placement::Npu};
  };
  return {.columns = {{tr("Accelerator"), 16,
                       [rows](int row) {
                         return Cell{.text = accelerator_title((*rows)[row].options.target),
                                     .tooltip = tr("Double-click to choose it")};
                       }},
                      {tr("Assumes"), 0, assumptions},
                      {tr("Verdict"), 14, verdict},
                      {tr("On CPU"), 9, figure(cpu_cell)},
                      {tr("SRAM"), 11, figure([](const Summary& summary) { return bytes_cell(summary.sram_bytes); })},
                      {tr("Flash or DRAM"), 15, figure([](const Summary& summary) {
                         return bytes_cell(summary.flash_bytes + summary.dram_bytes);
                       })},
                      {tr("NPU time (est.)"), 16, figure(time)}},
          .rows = static_cast<int>(rows_.size()),
          .empty_text = document_.outcome() ? not_compiled_text(*document_.outcome()) : QString()};
}

}  // namespace telltale::desktop
