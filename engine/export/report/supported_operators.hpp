#pragma once

#include <string>

namespace telltale {

/// A Markdown page of the operators and rules, made from the table that decides placement.
std::string supported_operators_page();

}  // namespace telltale
