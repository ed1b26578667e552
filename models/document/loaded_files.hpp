#pragma once

#include <QStringList>

#include "engine/analysis/loaded_files.hpp"

namespace telltale::desktop {

bool is_debug_database(const QString& path);

/// `load_files` for the window, where a path may name a Qt resource and a model is compiled again and again.
LoadedFiles read_files(const QStringList& paths, const Job& job = {});

QStringList paths_of(const LoadedFiles& files);

}  // namespace telltale::desktop
