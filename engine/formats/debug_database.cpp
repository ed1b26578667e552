#include "engine/formats/debug_database.hpp"

#include <cctype>
#include <memory>

#include <fmt/core.h>
#include <rapidxml/rapidxml.hpp>

#include "engine/base/encoding.hpp"
#include "engine/base/error.hpp"
#include "engine/formats/escape.hpp"

namespace telltale {
namespace {

constexpr std::string_view section_start = "<![CDATA[";
constexpr std::string_view section_end = "]]>";

/// The parser calls itself for each level of nesting. A debug database has a dozen tags outside its tables' text.
bool has_few_tags(std::string_view xml) {
  constexpr int most_tags = 1000;
  int tags = 0;
  for (size_t at = xml.find('<'); at != std::string_view::npos && tags <= most_tags; at = xml.find('<', at + 1)) {
    if (!xml.substr(at).starts_with(section_start)) {
      ++tags;
    } else if (at = xml.find(section_end, at); at == std::string_view::npos) {
      break;
    }
  }
  return tags <= most_tags;
}

std::string attribute_of(const rapidxml::xml_node<>& node, const char* name) {
  const rapidxml::xml_attribute<>* attribute = node.first_attribute(name);
  return attribute != nullptr ? attribute->value() : "";
}

/// A name that holds the end of a section splits its table into several.
std::string as_sections(std::string contents) {
  const std::string joint = std::string(section_end).append(section_start);
  for (size_t at = contents.find(section_end); at != std::string::npos;
       at = contents.find(section_end, at + joint.size()))
    contents.insert(at + 2, joint);
  return std::string(section_start).append(contents).append(section_end);
}

}  // namespace

const CsvTable& DebugDatabase::table(const std::string& name) const {
  const auto found = tables.find(name);
  if (found == tables.end()) throw Error(text("engine", "The debug database has no table \"{name}\".")(name));
  return found->second;
}

DebugDatabase read_debug_database(ByteSpan file) {
  std::optional<std::string> xml = decode_text(file);
  if (!xml) throw Error(text("engine", "The debug database is not valid UTF-16. Save it as UTF-8."));
  const auto document = std::make_unique<rapidxml::xml_document<>>();
  try {
    if (has_few_tags(*xml)) document->parse<rapidxml::parse_validate_closing_tags>(xml->data());
  } catch (const rapidxml::parse_error& error) {
    throw Error(text("engine", "This is not a debug database: its XML breaks off at byte {offset} ({cause}).")(
        error.where<char>() - xml->data(), error.what()));
  }
  const rapidxml::xml_node<>* root = document->first_node("debug");
  if (root == nullptr)
    throw Error(text("engine", "This is not a debug database. Compile with --enable-debug-db to get one."));
  DebugDatabase database{attribute_of(*root, "source"), attribute_of(*root, "optimised")};
  for (const auto* table = root->first_node("table"); table != nullptr; table = table->next_sibling("table")) {
    std::string contents;
    for (const auto* section = table->first_node(); section != nullptr; section = section->next_sibling())
      contents += section->value();
    database.tables[attribute_of(*table, "name")] = read_csv(contents);
  }
  return database;
}

std::string write_debug_database(const DebugDatabase& database) {
  std::string xml = fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<debug source=\"{}\" optimised=\"{}\">\n",
                                escape_html(database.source), escape_html(database.optimised));
  for (const auto& [name, table] : database.tables)
    xml += fmt::format("<table name=\"{}\">{}</table>\n", name, as_sections(valid_utf8(write_csv(table))));
  return xml + "</debug>\n";
}

std::string vela_type_of(const Operator& op) {
  switch (op.kind) {
    case OpKind::AveragePool2d: return "AvgPool";
    case OpKind::MaxPool2d: return "MaxPool";
    case OpKind::Concatenation: return "Concat";
    case OpKind::Logistic: return "Sigmoid";
    case OpKind::TransposeConv: return "TransposeConv2D";
    case OpKind::Table: return "LUT";
    default: break;
  }
  std::string camel;
  char previous = '_';
  for (const char letter : op.type()) {
    const bool starts_word = previous == '_' || std::isdigit(static_cast<unsigned char>(previous)) != 0;
    if (letter != '_') camel += starts_word ? letter : static_cast<char>(std::tolower(letter));
    previous = letter;
  }
  return camel;
}

}  // namespace telltale
