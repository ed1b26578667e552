#include "engine/report/escape.hpp"

#include <nlohmann/json.hpp>

namespace telltale {

std::string escape_terminal(std::string_view words) {
  std::string result(words);
  for (char& letter : result) letter = static_cast<unsigned char>(letter) < ' ' || letter == '\x7f' ? ' ' : letter;
  return result;
}

std::string escape_html(std::string_view words) {
  std::string result;
  for (const char letter : escape_terminal(words)) {
    const bool special = std::string_view("&<>\"'").find(letter) != std::string_view::npos;
    result += special ? "&#" + std::to_string(static_cast<int>(letter)) + ';' : std::string(1, letter);
  }
  return result;
}

std::string escape_markdown(std::string_view words) {
  std::string result;
  for (const char letter : escape_terminal(words)) {
    if (std::string_view("\\`*_[]<>|&~$#!").find(letter) != std::string_view::npos) result += '\\';
    result += letter;
  }
  return result;
}

std::string escape_csv(std::string_view words) {
  std::string result = "\"";
  if (words.find_first_of("=+-@\t\r") == 0) result += '\'';
  for (const char letter : words) result.append(letter == '"' ? 2 : 1, letter);
  return result + '"';
}

std::string json_document(const nlohmann::ordered_json& fields) {
  nlohmann::ordered_json document{{"schema_version", json_schema_version}};
  document.update(fields);
  return document.dump(2, ' ', false, nlohmann::ordered_json::error_handler_t::replace) + '\n';
}

}  // namespace telltale
