#pragma once

#include <map>
#include <string>

#include "engine/base/bytes.hpp"
#include "engine/formats/csv.hpp"
#include "engine/ir/operator.hpp"

namespace telltale {

/// Vela's `<stem>_debug.xml`: named tables, each as CSV inside an XML element.
struct DebugDatabase {
  /// The names of the model files, for people.
  std::string source;
  std::string optimised;
  std::map<std::string, CsvTable> tables;

  /// Throws an Error if there is no such table.
  const CsvTable& table(const std::string& name) const;
};

/// Reads Telltale's files and those of Vela 3.x to 5.x. Throws an Error that names the cause.
DebugDatabase read_debug_database(ByteSpan file);

std::string write_debug_database(const DebugDatabase& database);

/// As in Vela's tables: "Conv2D", "AvgPool".
std::string vela_type_of(const Operator& op);

}  // namespace telltale
