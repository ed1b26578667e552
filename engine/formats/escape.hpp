#pragma once

#include <string>
#include <string_view>

#include <nlohmann/json_fwd.hpp>

// Names come from users' files. These keep them plain text wherever they are put.
namespace telltale {

/// Valid UTF-8 without control characters, which could drive a terminal or break a line.
std::string escape_terminal(std::string_view words);
std::string escape_html(std::string_view words);
/// For a table cell.
std::string escape_markdown(std::string_view words);
/// A string literal of C and C++, quotes included, in plain ASCII.
std::string escape_c(std::string_view words);

/// The first of a `;` list of names, with its middle left out if it has more than `most` bytes.
std::string shorten_name(std::string_view name, size_t most);

/// Raised only if a key changes its meaning or goes.
constexpr int json_schema_version = 1;

/// The object with `schema_version` in front, and with any bytes that are not UTF-8 replaced.
std::string json_document(const nlohmann::ordered_json& fields);

}  // namespace telltale
