#include "engine/base/message.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace telltale {
namespace {

/// Hands the plain runs and the gap names of a template to the two callbacks, in order.
template <typename OnWords, typename OnGap>
void scan(std::string_view pattern, OnWords on_words, OnGap on_gap) {
  while (!pattern.empty()) {
    const size_t open = pattern.find('{');
    const size_t close = pattern.find('}', open);
    if (close == std::string_view::npos) return on_words(pattern);
    on_words(pattern.substr(0, open));
    on_gap(pattern.substr(open + 1, close - open - 1));
    pattern.remove_prefix(close + 1);
  }
}

}  // namespace

Message::Argument::Argument(const Message& message) : nested(std::make_shared<const Message>(message)) {}
Message::Argument::Argument(Text sentence) : Argument(Message(sentence)) {}
Message::Argument::Argument(double number) : value(fmt::format("{}", number)) {}
Message::Argument::Argument(float number) : value(fmt::format("{}", number)) {}

Message::Message(Text sentence, std::initializer_list<Argument> arguments) : text_(sentence), arguments_(arguments) {}

std::string Message::str(Translator translate) const {
  std::vector<std::string_view> names;
  scan(
      text_.source, [](std::string_view) {},
      [&](std::string_view name) {
        if (std::find(names.begin(), names.end(), name) == names.end()) names.push_back(name);
      });

  std::string result;
  const std::string pattern = translate != nullptr && !empty() ? translate(text_) : text_.source;
  scan(
      pattern, [&](std::string_view words) { result += words; },
      [&](std::string_view name) {
        const size_t position = std::find(names.begin(), names.end(), name) - names.begin();
        if (position >= std::min(names.size(), arguments_.size())) {
          result += fmt::format("{{{}}}", name);
          return;
        }
        const Argument& argument = arguments_[position];
        result += argument.nested ? argument.nested->str(translate) : argument.value;
      });
  return result;
}

}  // namespace telltale
