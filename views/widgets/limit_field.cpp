#include "views/widgets/limit_field.hpp"

#include "models/text/formatting.hpp"

namespace telltale::desktop {

LimitField::LimitField(Document& document, Kind kind) : document_(document), kind_(kind) {
  setAccessibleName(kind == Kind::Flash ? tr("Flash limit") : tr("Time limit"));
  setPlaceholderText(tr("no limit"));
  setToolTip(kind == Kind::Flash ? tr("The most flash that the compiled file may take, such as 2M")
                                 : tr("The most time that an inference may take, such as 20 ms. Compare marks the "
                                      "smallest NPU that meets it"));
  setAcceptDrops(false);
  connect(this, &QLineEdit::editingFinished, this, &LimitField::choose);
  connect(&document, &Document::limits_changed, this, &LimitField::refresh);
  refresh();
}

void LimitField::choose() {
  const QString typed = text().trimmed();
  BoardLimits limits = document_.limits();
  if (kind_ == Kind::Flash) limits.flash_limit = parse_size(typed);
  if (kind_ == Kind::Time) limits.seconds_limit = parse_time(typed);
  if (typed.isEmpty() || (kind_ == Kind::Flash ? limits.flash_limit.has_value() : limits.seconds_limit.has_value())) {
    document_.set_limits(limits);
  } else if (kind_ == Kind::Flash) {
    Q_EMIT refused(tr("\"%1\" is not a size. Write a number of bytes, or a size such as 384K or 2M.").arg(typed));
  } else {
    Q_EMIT refused(tr("\"%1\" is not a time. Write one such as 20 ms or 1.5 s.").arg(typed));
  }
  refresh();
}

void LimitField::refresh() {
  const BoardLimits& limits = document_.limits();
  if (kind_ == Kind::Flash) return setText(limits.flash_limit ? typed_size(*limits.flash_limit) : QString());
  setText(limits.seconds_limit ? QString::number(*limits.seconds_limit * 1e3, 'g', 12) + " ms" : QString());
}

}  // namespace telltale::desktop
