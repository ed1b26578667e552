#pragma once

#include <string_view>

#include <nlohmann/json_fwd.hpp>

#include "engine/compile/compilation.hpp"

// Results go to standard output, and messages to standard error.
namespace telltale::cli {

/// Throws an Error if the output cannot be written.
void print(std::string_view words);
void print_json(const nlohmann::ordered_json& fields);

void print_error(const Message& message);
void print_warnings(const std::vector<Message>& warnings);

/// The keys that `compile` and `compare` share.
nlohmann::ordered_json summary_fields(const Target& target, const Summary& summary);

}  // namespace telltale::cli
