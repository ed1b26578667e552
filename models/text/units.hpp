#pragma once

#include <QString>

namespace telltale::desktop {

/// One unit and one precision for a column or an axis, so that its figures can be compared at a glance.
struct Unit {
  double size = 1;
  QString name;
  int decimals = 0;

  /// "0.823 ms".
  QString text(double value) const;
  /// The same without the unit.
  QString number(double value) const;
};

// Each suits figures up to `greatest`.
Unit time_unit(double greatest);
Unit byte_unit(double greatest);
Unit count_unit(double greatest);

}  // namespace telltale::desktop
