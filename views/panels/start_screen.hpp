#pragma once

#include <QScrollArea>

#include "models/settings/preferences.hpp"

class QGridLayout;
class QLabel;

namespace telltale::desktop {

struct Example {
  QString title;
  QString description;
  std::string path;
  /// An SRAM limit that goes with it.
  std::optional<int64_t> limit;
};

std::vector<Example> bundled_examples();

/// What the window shows under its board chooser while no model is open.
class StartScreen : public QScrollArea {
  Q_OBJECT

 public:
  StartScreen();

  void show_recent(const std::vector<RecentFile>& files);

 Q_SIGNALS:
  void browse_requested();
  void example_chosen(const Example& example);
  void recent_chosen(const RecentFile& file);

 private:
  QWidget* make_drop_area();

  QLabel* recent_heading_;
  QGridLayout* recent_;
};

}  // namespace telltale::desktop
