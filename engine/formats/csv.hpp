#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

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

/// Text in double quotes, numbers bare, and a line feed after each row.
std::string write_csv(const CsvTable& table);

/// The parts between spaces.
std::vector<std::string> split_words(std::string_view words);

}  // namespace telltale
