#pragma once

#include <QKeySequence>
#include <QSize>
#include <QStringList>
#include <optional>

#include "models/settings/preferences.hpp"

namespace telltale::desktop {

struct Arguments {
  /// None, a model, or a compiled model with its source and their debug database.
  QStringList files;
  /// Files or folders to run the model on.
  QStringList inputs;
  QString language;
  /// Present if any target option was given.
  std::optional<CompileOptions> options;
  std::optional<ThemeChoice> theme;
  QSize size;
  /// A search, whose first hit is selected.
  QString select;
  /// Commands to run after that, by their keys.
  QList<QKeySequence> commands;
  QString screenshot;
  /// The help or the version, to print instead of starting.
  QString reply;
};

/// The first word is the program's name. Fails for wrong usage or an impossible target.
Result<Arguments> parse_arguments(const QStringList& words);

}  // namespace telltale::desktop
