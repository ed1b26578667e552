#include "engine/formats/c_array.hpp"

#include <algorithm>
#include <charconv>

#include "engine/base/encoding.hpp"
#include "engine/base/error.hpp"
#include "engine/formats/identify.hpp"

namespace telltale {
namespace {

/// Words and single marks, without comments, quoted literals and white space.
class Tokens {
 public:
  explicit Tokens(std::string_view source) : source_(source) {}

  /// Empty at the end.
  std::string_view next() {
    while (skip_ignored()) {
    }
    const size_t start = position_;
    while (position_ < source_.size() && is_word_letter(source_[position_])) ++position_;
    if (position_ == start && position_ < source_.size()) ++position_;
    return source_.substr(start, position_ - start);
  }

  int64_t line() const { return 1 + std::count(source_.begin(), source_.begin() + position_, '\n'); }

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
      position_ += source_[position_] == '\\' ? 2 : 1;
    position_ = std::min(position_ + 1, source_.size());
    return true;
  }

  bool skip_ignored() {
    const std::string_view rest = source_.substr(position_);
    if (rest.starts_with("//") || rest.starts_with('#')) return skip_line();
    if (rest.starts_with("/*")) return skip_past(2, "*/");
    if (rest.starts_with('"') || rest.starts_with('\'')) return skip_literal();
    return !rest.empty() && static_cast<unsigned char>(rest.front()) <= ' ' && skip_past(1, "");
  }

  std::string_view source_;
  size_t position_ = 0;
};

std::optional<uint8_t> byte_of(std::string_view word) {
  if (word.ends_with('u') || word.ends_with('U')) word.remove_suffix(1);
  const bool hexadecimal = word.starts_with("0x") || word.starts_with("0X");
  const int base = hexadecimal ? 16 : word.starts_with('0') ? 8 : 10;
  int value = 0;
  const auto [end, failure] =
      std::from_chars(word.data() + (hexadecimal ? 2 : 0), word.data() + word.size(), value, base);
  if (failure != std::errc() || end != word.data() + word.size() || value < -128 || value > 255) return std::nullopt;
  return static_cast<uint8_t>(value);
}

}  // namespace

std::optional<Bytes> read_c_array(ByteSpan source) {
  const std::string code = decode_text(source).value_or("");
  Tokens tokens(code);
  std::vector<uint8_t> bytes;
  for (std::string_view word = tokens.next();; word = tokens.next()) {
    if (const std::optional<uint8_t> byte = byte_of(word)) {
      bytes.push_back(*byte);
      continue;
    }
    if (word == ",") continue;
    if (is_tflite(bytes)) {
      if (word == "}") return Bytes(std::move(bytes));
      throw Error(
          word.empty()
              ? Message(text("engine", "The array that holds the model has no end: the file is truncated."))
              : text("engine", "Line {line} of the array that holds the model has \"{word}\", which is not a byte.")(
                    tokens.line(), word.substr(0, 40)));
    }
    if (word.empty()) return std::nullopt;
    bytes.clear();
  }
}

}  // namespace telltale
