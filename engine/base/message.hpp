#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace telltale {

class Message;

/// An English sentence with {named} gaps. Calling it fills the gaps, in the order in which they first appear.
struct Text {
  const char* context = "";
  const char* source = "";

  template <typename... Values>
  Message operator()(const Values&... values) const;
};

/// Marks a literal for translation; lupdate collects calls of this name.
constexpr Text text(const char* context, const char* source) { return {context, source}; }

/// A sentence and its arguments, kept apart so that it can be shown in any language.
class Message {
 public:
  /// Gives the template in the user's language, with the same gaps.
  using Translator = std::string (*)(Text);

  struct Argument {
    Argument(std::string_view words) : value(words) {}
    Argument(const std::string& words) : value(words) {}
    Argument(const char* words) : value(words) {}
    Argument(const Message& message);
    Argument(Text sentence);
    Argument(double number);
    Argument(float number);
    template <typename Integer>
      requires std::is_integral_v<Integer>
    Argument(Integer number) : value(std::to_string(number)) {}

    std::string value;
    std::shared_ptr<const Message> nested;
  };

  Message() = default;
  Message(Text sentence) : text_(sentence) {}
  Message(Text sentence, std::initializer_list<Argument> arguments);

  bool empty() const { return *text_.source == '\0'; }
  Text sentence() const { return text_; }
  /// In English unless a translator is given.
  std::string str(Translator translate = nullptr) const;

 private:
  Text text_;
  std::vector<Argument> arguments_;
};

template <typename... Values>
Message Text::operator()(const Values&... values) const {
  return Message(*this, {Message::Argument(values)...});
}

}  // namespace telltale
