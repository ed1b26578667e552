#pragma once

#include <optional>

#include "app/cli/arguments.hpp"

namespace CLI {
class App;
}

namespace telltale::cli {

/// The options of `compile` that are there for build scripts written for Vela.
void add_vela_options(CLI::App& compile, Arguments& arguments);

/// After parsing, the command for an option that lists something instead of compiling.
std::optional<Command> vela_listing_asked_for(const CLI::App& compile);

/// Spells out each option that is given by a unique prefix of its name. Throws a CLI::ParseError for an ambiguous one.
void complete_option_names(const CLI::App& command, std::vector<std::string>& words);

}  // namespace telltale::cli
