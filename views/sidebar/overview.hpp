#pragma once

#include <QScrollArea>
#include <set>

#include "models/document/advisor.hpp"
#include "models/document/selection.hpp"

class QLabel;
class QToolButton;
class QVBoxLayout;

namespace telltale::desktop {

class TypeShares;

/// The findings, and then where the time goes.
class Overview : public QScrollArea {
  Q_OBJECT

 public:
  Overview(const Document& document, Selection& selection, Advisor& advisor);

 Q_SIGNALS:
  void list_requested(const std::vector<OpId>& operators);

 protected:
  void changeEvent(QEvent* event) override;

 private:
  void list_findings();
  void add_card(size_t index);

  const Document& document_;
  Selection& selection_;
  Advisor& advisor_;
  QVBoxLayout* cards_;
  QToolButton* more_;
  QLabel* status_;
  QLabel* shares_heading_;
  TypeShares* shares_;
  size_t extra_cards_ = 0;
  /// By their titles.
  std::set<QString> unfolded_;
};

}  // namespace telltale::desktop
