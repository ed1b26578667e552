#pragma once

#include <QTimer>
#include <QWidget>
#include <optional>

#include "models/document/document.hpp"
#include "models/document/steps.hpp"
#include "views/widgets/icons.hpp"

class QComboBox;
class QLabel;
class QToolButton;

namespace telltale::desktop {

/// Steps the optimised graph through the passes that did something.
class PassStrip : public QWidget {
  Q_OBJECT

 public:
  explicit PassStrip(const Document& document);

  /// Absent until the model has been analysed.
  std::optional<Step> step() const;
  void step_by(int count);
  /// An index into Analysis::passes. Any that is not on the strip shows the result.
  void show_pass(size_t pass);

 Q_SIGNALS:
  /// Also whenever the outcome changes.
  void step_changed();

 private:
  QToolButton* add_button(Glyph glyph, const QString& name, std::function<void()> action);
  void list_steps();
  void describe_step();
  void set_playing(bool playing);

  const Document& document_;
  std::vector<Step> steps_;
  QComboBox* list_;
  QLabel* sentence_;
  QLabel* marks_;
  std::vector<QToolButton*> backwards_;
  std::vector<QToolButton*> forwards_;
  QToolButton* play_ = nullptr;
  QTimer player_;
};

}  // namespace telltale::desktop
