#pragma once

#include <vector>

#include "engine/edit/edit.hpp"
#include "engine/samples/preparation.hpp"

namespace CLI {
class App;
}

namespace telltale::cli {

void add_edit_options(CLI::App& command);
/// After parsing. Throws a CLI::ValidationError for a value that cannot be read.
std::vector<edit::Edit> edits_given(const CLI::App& command);

/// How pictures and sound become inputs.
void add_preparation_options(CLI::App& command, samples::Preparation& preparation);

}  // namespace telltale::cli
