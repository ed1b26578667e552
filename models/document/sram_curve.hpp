#pragma once

#include "models/document/document.hpp"

namespace telltale::desktop {

/// What more SRAM would buy: the time of each schedule that is faster than all that need less.
class SramCurve : public QObject {
  Q_OBJECT

 public:
  explicit SramCurve(const Document& document);

  /// It only works while someone is looking.
  void set_wanted(bool wanted);
  /// Absent until it has been worked out.
  const std::optional<Result<std::vector<CurvePoint>>>& points() const { return points_; }
  bool busy() const { return worker_.busy(); }

 Q_SIGNALS:
  void changed();

 private:
  void update();

  const Document& document_;
  bool wanted_ = false;
  ModelPtr model_;
  /// Without the limit and the goal, on which the curve does not depend.
  CompileOptions options_;
  std::optional<Result<std::vector<CurvePoint>>> points_;
  Worker worker_;
};

}  // namespace telltale::desktop
