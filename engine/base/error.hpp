#pragma once

#include <exception>
#include <optional>
#include <string>
#include <utility>

#include "engine/base/message.hpp"

namespace telltale {

/// Something wrong with what the user gave us. The message names the cause.
class Error : public std::exception {
 public:
  explicit Error(Message message);
  const Message& message() const { return message_; }
  const char* what() const noexcept override { return english_.c_str(); }

 private:
  Message message_;
  std::string english_;
};

/// A fault in Telltale itself.
class InternalError : public Error {
 public:
  explicit InternalError(std::string_view broken_promise);
};

/// The caller asked for the work to stop. Not an Error, so that no handler of bad input swallows it.
class Cancelled : public std::exception {
 public:
  const char* what() const noexcept override { return "cancelled"; }
};

inline void ensure(bool holds, const char* promise) {
  if (!holds) [[unlikely]]
    throw InternalError(promise);
}

/// Words for the exception being handled, whatever its type.
Message describe_current_exception();

/// A value, or why there is none. The engine throws inside and returns these at its entry points.
template <typename Value>
struct Result {
  std::optional<Value> value;
  Message error;

  explicit operator bool() const { return value.has_value(); }
  /// Throws the error if there is no value.
  const Value& operator*() const {
    if (!value) throw Error(error);
    return *value;
  }
  const Value* operator->() const { return &**this; }
};

template <typename Work>
auto attempt(Work work) -> Result<decltype(work())> {
  try {
    return {.value = work()};
  } catch (...) {
    return {.error = describe_current_exception()};
  }
}

}  // namespace telltale
