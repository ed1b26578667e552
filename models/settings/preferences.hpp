#pragma once

#include <QByteArray>
#include <QJsonObject>
#include <QString>
#include <map>
#include <vector>

#include "engine/advice/advice.hpp"
#include "engine/compile/compile.hpp"
#include "models/diagram/style.hpp"

namespace telltale::desktop {

enum class ThemeChoice : uint8_t { System, Light, Dark };

struct RecentFile {
  /// As the file system has it, which need not be UTF-8.
  std::string path;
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
  /// Absent until the user has dragged it.
  std::optional<int> sidebar_width;
  /// The table of layers under the graphs. Absent while it follows the window's height.
  std::optional<bool> drawer_open;
  /// Where a file that could not be read has been kept. Empty if it could be.
  QString damaged_copy;
  /// These preferences when they were last loaded or saved.
  QJsonObject unchanged;

  void remember(RecentFile file);

  /// Earlier format versions are migrated. Whatever is missing, damaged or of a later version takes its default.
  static Preferences load(const QString& path);
  /// Writes only what has changed here, since another window may have saved too. Leaves a file of a later format
  /// version alone. False if nothing was written.
  bool save(const QString& path);
};

}  // namespace telltale::desktop
