#include "engine/formats/escape.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "engine/base/encoding.hpp"

namespace telltale {

std::string escape_terminal(std::string_view words) { return printable(words); }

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

std::string escape_c(std::string_view words) {
  std::string literal = "\"";
  for (const char letter : words) {
    // A question mark could start a trigraph, and a star end a comment that someone puts round the line.
    const bool plain =
        letter >= ' ' && letter <= '~' && std::string_view("\"\\?*").find(letter) == std::string_view::npos;
    literal += plain ? std::string(1, letter) : fmt::format("\\{:03o}", static_cast<unsigned char>(letter));
  }
  return literal + '"';
}

std::string shorten_name(std::string_view name, size_t most) {
  name = name.substr(0, name.find(';', 1));
  if (name.size() <= most) return std::string(name);
  const auto continues_character = [&](size_t at) { return at < name.size() && (name[at] & 0xC0) == 0x80; };
  size_t head = most / 3;
  size_t tail = name.size() - (most - head);
  while (head > 0 && continues_character(head)) --head;
  while (continues_character(tail)) ++tail;
  return fmt::format("{}…{}", name.substr(0, head), name.substr(tail));
}

std::string json_document(const nlohmann::ordered_json& fields) {
  nlohmann::ordered_json document{{"schema_version", json_schema_version}};
  document.update(fields);
  return document.dump(2, ' ', false, nlohmann::ordered_json::error_handler_t::replace) + '\n';
}

}  // namespace telltale
