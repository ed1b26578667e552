#include "models/tables/tables.hpp"
#include "models/text/formatting.hpp"
#include "models/text/units.hpp"

namespace telltale::desktop {
namespace {

Cell number_cell(const DiffSide& side, const ModelAnalysis& model) {
  if (side.uid == OpId::None) return {};
  return {number_text(model.layer(side.uid)) + (side.more.empty() ? QString() : QString("+%1").arg(side.more.size())),
          static_cast<int>(side.uid) - 1};
}

Cell difference_cell(double difference, const Unit& unit) {
  if (difference == 0) return {.number = 0};
  const double size = std::abs(difference);
  return {(difference > 0 ? "+" : "−") + (size < unit.size / 10 ? byte_unit(size) : unit).text(size), difference};
}

}  // namespace

Table diff_table(const BaselinePtr& baseline) {
  if (!baseline)
    return {.empty_text = Ui::tr("Choose a file to compare with, or keep a result as the baseline (Ctrl+B).")};
  using enum LayerDiff::Change;
  const auto pair = [baseline](int row) -> const LayerDiff& { return baseline->diff().layers[row]; };
  double slowest = 0;
  int64_t largest = 1;
  for (const LayerDiff& row : baseline->diff().layers) {
    slowest = std::max({slowest, row.a.seconds, row.b.seconds});
    largest = std::max(
        {largest, std::abs(row.b.sram_bytes - row.a.sram_bytes), std::abs(row.b.flash_bytes - row.a.flash_bytes)});
  }
  const auto change = [=](int row) {
    const LayerDiff::Change kind = pair(row).change;
    return Cell{.text = translated(name_of(kind)),
                .severity = kind == Added     ? Severity::Good
                            : kind == Removed ? Severity::Bad
                            : kind == Changed ? Severity::Warning
                                              : Severity::Plain,
                .muted = kind == Same || kind == Merged};
  };
  const auto type = [=](int row) {
    const auto& [kind, a, b, what] = pair(row);
    const bool by_a = b.uid == OpId::None || (a.uid != OpId::None && baseline->present().decoded_alone());
    return Cell{type_text(*(by_a ? baseline->earlier().layer(a.uid) : baseline->present().layer(b.uid)).op)};
  };
  const auto time = [=](DiffSide LayerDiff::* side) {
    return [=](int row) {
      const DiffSide& one = pair(row).*side;
      return one.seconds > 0
                 ? Cell{time_unit(slowest).text(one.seconds), one.seconds, one.seconds / slowest, one.placement}
                 : Cell{};
    };
  };
  const auto bytes = [=](int64_t DiffSide::* figure) {
    return [=](int row) {
      return difference_cell(static_cast<double>(pair(row).b.*figure - pair(row).a.*figure),
                             byte_unit(static_cast<double>(largest)));
    };
  };
  return {{{Ui::tr("Change"), 11, change},
           {Ui::tr("# there"), 8, [=](int row) { return number_cell(pair(row).a, baseline->earlier()); }},
           {Ui::tr("# here"), 8, [=](int row) { return number_cell(pair(row).b, baseline->present()); }},
           {Ui::tr("Operator"), 22, type},
           {Ui::tr("What differs"), 0, [=](int row) { return Cell{translated(pair(row).what)}; },
            Table::Column::Kind::Sentences},
           {Ui::tr("Time there"), 14, time(&LayerDiff::a)},
           {Ui::tr("Time here"), 14, time(&LayerDiff::b)},
           {Ui::tr("SRAM"), 13, bytes(&DiffSide::sram_bytes)},
           {Ui::tr("Flash"), 13, bytes(&DiffSide::flash_bytes)}},
          static_cast<int>(baseline->diff().layers.size()),
          [=](int row) { return pair(row).b.uid; },
          Ui::tr("The model has no operators.")};
}

}  // namespace telltale::desktop
