#pragma once

#include <vector>

#include "engine/edit/edit.hpp"
#include "engine/samples/preparation.hpp"

namespace CLI {
class App;
}

namespace telltale::cli {

/// With the options that say how pictures and sound become inputs.
void add_edit_options(CLI::App& command, samples::Preparation& preparation);
/// After parsing. Throws a CLI::ValidationError for a value that cannot be read.
std::vector<edit::Edit> edits_given(const CLI::App& command, const samples::Preparation& preparation);

}  // namespace telltale::cli
