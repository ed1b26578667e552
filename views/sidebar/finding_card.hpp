#pragma once

#include <QWidget>

#include "models/document/advisor.hpp"

namespace telltale::desktop {

/// A title, one line of remedy and one button. The rest is folded.
class FindingCard : public QWidget {
  Q_OBJECT

 public:
  FindingCard(const Notice& notice, const ModelAnalysis& outcome, bool unfolded);

 Q_SIGNALS:
  void tried();
  void operator_chosen(OpId uid);
  void all_operators_requested();
  void unfolded_changed(bool unfolded);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  QWidget* make_links(const Notice& notice, const ModelAnalysis& outcome);

  Severity severity_;
};

}  // namespace telltale::desktop
