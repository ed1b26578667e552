#pragma once

#include <QWidget>

#include "models/document/document.hpp"

namespace telltale::desktop {

/// A bar for each type of operator that takes a share of the time.
class TypeShares : public QWidget {
  Q_OBJECT

 public:
  TypeShares();

  /// Null empties it.
  void show_model(const ModelAnalysis* outcome);
  bool empty() const { return rows_.empty(); }

 Q_SIGNALS:
  void chosen(const std::vector<OpId>& operators);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;

 private:
  struct Row {
    QString title;
    Placement placement = Placement::Undecided;
    double seconds = 0;
    double share = 0;
    std::vector<OpId> operators;
  };

  int row_height() const;

  std::vector<Row> rows_;
};

}  // namespace telltale::desktop
