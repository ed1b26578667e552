#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/base/bytes.hpp"

namespace telltale {

/// A header and its rows.
struct CsvTable {
  using Cell = std::variant<int64_t, std::string>;
  using Row = std::vector<Cell>;

  std::vector<std::string> columns;
  std::vector<Row> rows;

  /// Nothing if there is no such column, or the cell is not a whole number, bare or in quotes.
  std::optional<int64_t> number(const Row& row, std::string_view column) const;
  /// Empty if there is no such column.
  std::string words(const Row& row, std::string_view column) const;
};

/// Skips blank lines and white space round the table. A lone quote inside a quoted field is taken as a letter, since
/// Vela does not double them.
CsvTable read_csv(std::string_view contents);
/// The same for a file, which may be UTF-16. Throws an Error if it says so and is not.
CsvTable read_csv(ByteSpan file);

enum class CsvQuoting : uint8_t {
  WhereNeeded,
  Always,
  /// Always, and without the mark that keeps a spreadsheet from taking the field for a formula.
  Verbatim,
};

/// One field, in valid UTF-8.
std::string csv_field(std::string_view words, CsvQuoting quoting = CsvQuoting::WhereNeeded);

/// Text in double quotes, numbers bare, and a line feed after each row.
std::string write_csv(const CsvTable& table);

/// The parts between spaces.
std::vector<std::string> split_words(std::string_view words);

}  // namespace telltale
