#include "models/text/units.hpp"

#include <QLocale>
#include <cmath>

#include "models/text/formatting.hpp"

namespace telltale::desktop {
namespace {

/// The largest in which `greatest` is at least `least`, with enough decimals for `digits` significant ones of it.
Unit choose(double greatest, double least, int digits, std::vector<Unit> ascending) {
  while (ascending.size() > 1 && greatest < least * ascending.back().size) ascending.pop_back();
  Unit unit = ascending.back();
  const int whole_digits = greatest < unit.size ? 0 : 1 + static_cast<int>(std::log10(greatest / unit.size));
  unit.decimals = std::max(digits - whole_digits, 0);
  return unit;
}

}  // namespace

QString Unit::number(double value) const {
  const double smallest = std::pow(10, -decimals);
  const bool vanishes = value > 0 && value / size < smallest / 2;
  return (vanishes ? "<" : "") + QLocale().toString(vanishes ? smallest : value / size, 'f', decimals);
}

QString Unit::text(double value) const { return (number(value) + ' ' + name).trimmed(); }

Unit time_unit(double greatest) {
  if (greatest >= 10) return choose(greatest, 1, 4, {{1, Ui::tr("s")}});
  return choose(greatest, 0.1, greatest < 1e-3 ? 3 : 4, {{1e-6, Ui::tr("µs")}, {1e-3, Ui::tr("ms")}});
}

Unit byte_unit(double greatest) {
  const Unit unit = choose(greatest, 8, 4, {{1, Ui::tr("B")}, {1 << 10, Ui::tr("KiB")}, {1 << 20, Ui::tr("MiB")}});
  return {unit.size, unit.name, unit.size == 1 ? 0 : std::min(unit.decimals, 1)};
}

Unit count_unit(double greatest) {
  const Unit unit = choose(greatest, 1, 3, {{1, ""}, {1e3, "k"}, {1e6, "M"}, {1e9, "G"}});
  return {unit.size, unit.name, unit.size == 1 ? 0 : unit.decimals};
}

}  // namespace telltale::desktop
