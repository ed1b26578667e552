#pragma once

#include <QByteArray>
#include <QString>
#include <map>
#include <vector>

#include "engine/advice/advice.hpp"
#include "engine/compile/compile.hpp"
#include "models/diagram/style.hpp"

namespace telltale::desktop {

enum class ThemeChoice : uint8_t { System, Light, Dark };

struct RecentFile {
  QString path;
  /// Only the target and the goal are kept.
  CompileOptions options;
  QString verdict;
};

/// What is remembered from one run to the next.
struct Preferences {
  CompileOptions options;
  BoardLimits limits;
  /// The newest first.
  std::vector<RecentFile> recent;
  /// Targets and goals by the names that the user gave them.
  std::map<QString, CompileOptions> named_targets;
  ThemeChoice theme = ThemeChoice::System;
  /// Such as "de" or "zh_CN". Empty follows the system.
  QString language;
  DiagramStyle graph_style;
  bool wheel_zooms = false;
  QByteArray window_geometry;
  QByteArray panel_layout;

  void remember(RecentFile file);

  /// Whatever is missing, damaged or of another format version takes its default.
  static Preferences load(const QString& path);
  /// Leaves a file of a later format version alone. False if nothing was written.
  bool save(const QString& path) const;
};

}  // namespace telltale::desktop
