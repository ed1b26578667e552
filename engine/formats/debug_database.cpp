#include "engine/formats/debug_database.hpp"

#include <cctype>

#include <pugixml.hpp>

#include "engine/base/encoding.hpp"
#include "engine/base/error.hpp"

namespace telltale {
namespace {

struct StringWriter : pugi::xml_writer {
  void write(const void* data, size_t size) override { contents.append(static_cast<const char*>(data), size); }
  std::string contents;
};

}  // namespace

const CsvTable& DebugDatabase::table(const std::string& name) const {
  const auto found = tables.find(name);
  if (found == tables.end()) throw Error(text("engine", "The debug database has no table \"{name}\".")(name));
  return found->second;
}

DebugDatabase read_debug_database(ByteSpan file) {
  const std::optional<std::string> xml = decode_text(file);
  if (!xml) throw Error(text("engine", "The debug database is not valid UTF-16. Save it as UTF-8."));
  pugi::xml_document document;
  const pugi::xml_parse_result parsed = document.load_buffer(xml->data(), xml->size());
  if (!parsed) {
    throw Error(text("engine", "This is not a debug database: its XML breaks off at byte {offset} ({cause}).")(
        parsed.offset, parsed.description()));
  }
  const pugi::xml_node root = document.child("debug");
  if (!root) throw Error(text("engine", "This is not a debug database. Compile with --enable-debug-db to get one."));
  DebugDatabase database{root.attribute("source").value(), root.attribute("optimised").value()};
  for (const pugi::xml_node table : root.children("table")) {
    // A name that holds "]]>" splits its table into several sections.
    std::string contents;
    for (const pugi::xml_node section : table) contents += section.value();
    database.tables[table.attribute("name").value()] = read_csv(contents);
  }
  return database;
}

std::string write_debug_database(const DebugDatabase& database) {
  pugi::xml_document document;
  pugi::xml_node declaration = document.append_child(pugi::node_declaration);
  declaration.append_attribute("version") = "1.0";
  declaration.append_attribute("encoding") = "UTF-8";
  pugi::xml_node root = document.append_child("debug");
  root.append_attribute("source") = valid_utf8(database.source).c_str();
  root.append_attribute("optimised") = valid_utf8(database.optimised).c_str();
  for (const auto& [name, table] : database.tables) {
    pugi::xml_node element = root.append_child("table");
    element.append_attribute("name") = name.c_str();
    element.append_child(pugi::node_cdata).set_value(valid_utf8(write_csv(table)).c_str());
  }
  StringWriter writer;
  document.save(writer, "", pugi::format_indent, pugi::encoding_utf8);
  return std::move(writer.contents);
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
