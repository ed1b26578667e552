#include "engine/formats/csv.hpp"

#include <algorithm>
#include <charconv>

#include "engine/base/encoding.hpp"
#include "engine/base/error.hpp"

namespace telltale {
namespace {

std::optional<int64_t> whole_number(std::string_view digits) {
  int64_t value = 0;
  const auto [end, error] = std::from_chars(digits.begin(), digits.end(), value);
  return error == std::errc() && end == digits.end() ? std::optional(value) : std::nullopt;
}

std::string words_of(const CsvTable::Cell& cell) {
  const auto* words = std::get_if<std::string>(&cell);
  return words != nullptr ? *words : std::to_string(std::get<int64_t>(cell));
}

bool ends_field(std::string_view rest) { return rest.empty() || rest.find_first_of(",\r\n") == 0; }

CsvTable::Cell take_field(std::string_view& rest) {
  if (!rest.starts_with('"')) {
    const std::string_view bare = rest.substr(0, rest.find_first_of(",\r\n"));
    rest.remove_prefix(bare.size());
    if (const std::optional<int64_t> number = whole_number(bare)) return *number;
    return std::string(bare);
  }
  std::string words;
  for (rest.remove_prefix(1); !rest.empty();) {
    const char letter = rest.front();
    rest.remove_prefix(1);
    if (letter == '"' && ends_field(rest)) break;
    if (letter == '"' && rest.starts_with('"')) rest.remove_prefix(1);
    words += letter;
  }
  return words;
}

void write_row(std::string& lines, const CsvTable::Row& row) {
  for (const CsvTable::Cell& cell : row) {
    if (&cell != row.data()) lines += ',';
    const auto* words = std::get_if<std::string>(&cell);
    lines += words != nullptr ? csv_field(*words, CsvQuoting::Verbatim) : words_of(cell);
  }
  lines += '\n';
}

}  // namespace

std::optional<int64_t> CsvTable::number(const Row& row, std::string_view column) const {
  return whole_number(words(row, column));
}

std::string CsvTable::words(const Row& row, std::string_view column) const {
  const size_t index = std::ranges::find(columns, column) - columns.begin();
  return index < std::min(columns.size(), row.size()) ? words_of(row[index]) : "";
}

CsvTable read_csv(std::string_view contents) {
  CsvTable table;
  for (size_t start = 0; (start = contents.find_first_not_of(" \t\r\n")) != std::string_view::npos;) {
    contents.remove_prefix(start);
    CsvTable::Row row{take_field(contents)};
    while (contents.starts_with(',')) {
      contents.remove_prefix(1);
      row.push_back(take_field(contents));
    }
    if (table.columns.empty()) {
      for (const CsvTable::Cell& cell : row) table.columns.push_back(words_of(cell));
    } else {
      table.rows.push_back(std::move(row));
    }
  }
  return table;
}

CsvTable read_csv(ByteSpan file) {
  const std::optional<std::string> contents = decode_text(file);
  if (!contents) throw Error(text("engine", "The table is not valid UTF-16. Save it as UTF-8."));
  return read_csv(*contents);
}

std::string csv_field(std::string_view words, CsvQuoting quoting) {
  const bool like_formula = quoting != CsvQuoting::Verbatim && words.find_first_of("=+-@\t\r") == 0;
  if (quoting == CsvQuoting::WhereNeeded && !like_formula && words.find_first_of(",\"\r\n") == std::string_view::npos)
    return valid_utf8(words);
  std::string field = like_formula ? "\"'" : "\"";
  for (const char letter : valid_utf8(words)) field.append(letter == '"' ? 2 : 1, letter);
  return field + '"';
}

std::string write_csv(const CsvTable& table) {
  std::string lines;
  write_row(lines, {table.columns.begin(), table.columns.end()});
  for (const CsvTable::Row& row : table.rows) write_row(lines, row);
  return lines;
}

std::vector<std::string> split_words(std::string_view words) {
  std::vector<std::string> parts;
  for (size_t start = 0; (start = words.find_first_not_of(' ')) != std::string_view::npos;) {
    parts.emplace_back(words.substr(start, words.find(' ', start) - start));
    words.remove_prefix(start + parts.back().size());
  }
  return parts;
}

}  // namespace telltale
