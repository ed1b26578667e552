#pragma once

#include <memory>

#include "app/desktop/main_window.hpp"

namespace telltale::desktop {

/// Owns the window. Its words are set as it is built, so for another language it is built again, on the same model.
class WindowKeeper : public QObject {
 public:
  /// A language that is given overrides the stored one, without replacing it.
  explicit WindowKeeper(QString preferences_path, const QString& language = {});

  MainWindow& window() const { return *window_; }

 private:
  void build(const QString& language);
  void rebuild();

  QString preferences_path_;
  std::unique_ptr<MainWindow> window_;
};

}  // namespace telltale::desktop
