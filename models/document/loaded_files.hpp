#pragma once

#include "engine/analysis/loaded_files.hpp"

namespace telltale::desktop {

/// `load_files` for the window, where a path may name a Qt resource and a model is compiled again and again.
LoadedFiles read_files(std::vector<std::string> paths, const Job& job = {});

}  // namespace telltale::desktop
