#include "engine/formats/c_array.hpp"

#include <algorithm>
#include <charconv>
#include <optional>

#include "engine/base/encoding.hpp"
#include "engine/base/error.hpp"
#include "engine/formats/identify.hpp"

namespace telltale {
namespace {

/// Words, string literals and single marks, without comments, directives and white space.
class Tokens {
 public:
  explicit Tokens(std::string_view source) : source_(source) { advance(); }

  /// Empty at the end.
  std::string_view current() const { return current_; }
  void advance() {
    while (skip_ignored()) {
    }
    const size_t start = position_;
    while (position_ < source_.size() && is_word_letter(source_[position_])) ++position_;
    if (position_ == start && position_ < source_.size())
      source_[position_] == '"' ? void(skip_literal()) : void(++position_);
    current_ = source_.substr(start, position_ - start);
  }

  int64_t line_of(std::string_view token) const { return 1 + std::count(source_.data(), token.data(), '\n'); }

 private:
  static bool is_word_letter(char letter) {
    return (letter >= '0' && letter <= '9') || ((letter | 0x20) >= 'a' && (letter | 0x20) <= 'z') || letter == '_' ||
           letter == '-';
  }

  bool skip_past(size_t opening, std::string_view closing) {
    const size_t end = source_.find(closing, position_ + opening);
    position_ = end == std::string_view::npos ? source_.size() : end + closing.size();
    return true;
  }

  bool skip_line() {
    position_ = std::min(source_.find_first_of("\r\n", position_), source_.size());
    return true;
  }

  /// To the closing quote, or to the end of the line if there is none, as after a digit separator.
  bool skip_literal() {
    const char quote = source_[position_++];
    while (position_ < source_.size() && source_[position_] != quote && source_[position_] != '\n')
      position_ += source_[position_] != '\\' ? 1 : source_.substr(position_ + 1).starts_with("\r\n") ? 3 : 2;
    position_ = std::min(position_ + 1, source_.size());
    return true;
  }

  bool skip_ignored() {
    const std::string_view rest = source_.substr(position_);
    if (rest.starts_with("//") || rest.starts_with('#')) return skip_line();
    if (rest.starts_with("/*")) return skip_past(2, "*/");
    if (rest.starts_with('\'')) return skip_literal();
    return !rest.empty() && (static_cast<unsigned char>(rest.front()) <= ' ' || rest.front() == '\\') &&
           skip_past(1, "");
  }

  std::string_view source_;
  size_t position_ = 0;
  std::string_view current_;
};

/// A negative one comes back in two's complement.
std::optional<uint64_t> number_of(std::string_view word) {
  word = word.substr(0, word.find_last_not_of("uUlL") + 1);
  const bool negative = word.starts_with('-');
  word.remove_prefix(negative ? 1 : 0);
  const bool hexadecimal = word.starts_with("0x") || word.starts_with("0X");
  const int base = hexadecimal ? 16 : word.starts_with('0') ? 8 : 10;
  uint64_t value = 0;
  const auto [end, failure] =
      std::from_chars(word.data() + (hexadecimal ? 2 : 0), word.data() + word.size(), value, base);
  if (failure != std::errc() || end != word.data() + word.size()) return std::nullopt;
  return negative ? 0 - value : value;
}

/// False if it does not fit in that many bytes, with or without a sign.
bool append_number(std::vector<uint8_t>& bytes, uint64_t number, size_t width) {
  if (width < sizeof number && number >> (8 * width) != 0 && ~number >> (8 * width - 1) != 0) return false;
  for (size_t byte = 0; byte < width; ++byte) bytes.push_back(static_cast<uint8_t>(number >> (8 * byte)));
  return true;
}

/// The size of the list's elements with which its first eight bytes are those of a model. 0 if there is none.
size_t width_of_model(Tokens tokens) {
  constexpr size_t identified_by = 8;
  std::vector<uint64_t> numbers;
  for (std::optional<uint64_t> number; numbers.size() < identified_by && (number = number_of(tokens.current()));) {
    numbers.push_back(*number);
    tokens.advance();
    if (tokens.current() == ",") tokens.advance();
  }
  for (const size_t width : {1, 2, 4, 8}) {
    std::vector<uint8_t> start;
    const auto fits = [&](uint64_t number) {
      return start.size() >= identified_by || append_number(start, number, width);
    };
    if (std::ranges::all_of(numbers, fits) && has_model_identifier(start)) return width;
  }
  return 0;
}

/// Takes the whole list, but keeps it only if it is a model.
std::vector<uint8_t> read_list(Tokens& tokens, bool in_braces) {
  const size_t width = width_of_model(tokens);
  std::vector<uint8_t> bytes;
  for (;; tokens.advance()) {
    if (tokens.current() == ",") continue;
    const std::optional<uint64_t> number = number_of(tokens.current());
    if (!number || (width > 0 && !append_number(bytes, *number, width))) break;
  }
  const std::string_view word = tokens.current();
  if (width == 0 || (in_braces ? word == "}" : word.empty())) return bytes;
  if (word.empty()) throw Error(text("engine", "The array that holds the model has no end: the file is truncated."));
  const Text fault =
      width == 1 ? text("engine", "Line {line} of the array that holds the model has \"{word}\", which is not a byte.")
                 : text("engine", "Line {line} of the array that holds the model has \"{word}\", which is not a word.");
  throw Error(fault(tokens.line_of(word), word.substr(0, 40)));
}

/// `rest` starts behind the backslash, and loses the escape.
void append_escaped(std::vector<uint8_t>& bytes, std::string_view& rest) {
  constexpr std::string_view letters = "abfnrtv";
  constexpr std::string_view meanings = "\a\b\f\n\r\t\v";
  const bool hexadecimal = rest.starts_with('x');
  const std::string_view digits = hexadecimal ? rest.substr(1, 2) : rest.substr(0, 3);
  unsigned value = 0;
  const char* end = std::from_chars(digits.data(), digits.data() + digits.size(), value, hexadecimal ? 16 : 8).ptr;
  if (end != digits.data()) {
    rest.remove_prefix(end - rest.data());
    return bytes.push_back(static_cast<uint8_t>(value));
  }
  const size_t known = letters.find(rest.front());
  if (rest.front() != '\n' && rest.front() != '\r')
    bytes.push_back(known != std::string_view::npos ? meanings[known] : rest.front());
  rest.remove_prefix(rest.starts_with("\r\n") ? 2 : 1);
}

std::vector<uint8_t> read_literals(Tokens& tokens) {
  std::vector<uint8_t> bytes;
  for (; tokens.current().starts_with('"'); tokens.advance()) {
    std::string_view rest = tokens.current().substr(1);
    while (!rest.empty() && rest.front() != '"') {
      const char letter = rest.front();
      rest.remove_prefix(1);
      letter == '\\' && !rest.empty() ? append_escaped(bytes, rest) : bytes.push_back(letter);
    }
    if (rest.empty() && has_model_identifier(bytes))
      throw Error(text("engine", "The array that holds the model has no end: the file is truncated."));
  }
  return has_model_identifier(bytes) ? std::move(bytes) : std::vector<uint8_t>();
}

}  // namespace

std::vector<CArray> read_c_arrays(ByteSpan source) {
  constexpr size_t most_arrays = 100;
  const std::string code = decode_text(source).value_or("");
  std::vector<CArray> arrays;
  std::string_view name;
  std::string_view previous;
  try {
    for (Tokens tokens(code); !tokens.current().empty() && arrays.size() < most_arrays;) {
      const std::string_view word = tokens.current();
      if (word == "[" && previous != "]") name = previous;
      if (word == ";") name = {};
      if (word.starts_with('"') || number_of(word)) {
        std::vector<uint8_t> bytes = word.starts_with('"') ? read_literals(tokens) : read_list(tokens, previous == "{");
        if (!bytes.empty()) arrays.push_back({std::string(name), tokens.line_of(word), std::move(bytes)});
      } else {
        tokens.advance();
      }
      previous = word;
    }
  } catch (const Error&) {
    if (arrays.empty()) throw;
  }
  return arrays;
}

}  // namespace telltale
