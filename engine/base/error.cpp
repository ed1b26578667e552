#include "engine/base/error.hpp"

#include <new>

namespace telltale {

Error::Error(Message message) : message_(std::move(message)), english_(message_.str()) {}

InternalError::InternalError(std::string_view broken_promise)
    : Error(text("engine", "This is a fault in Telltale, not in the model: {detail}.")(broken_promise)) {}

Message describe_current_exception() {
  try {
    throw;
  } catch (const Error& error) {
    return error.message();
  } catch (const Cancelled&) {
    return text("engine", "Cancelled.");
  } catch (const std::bad_alloc&) {
    return text("engine", "There is not enough memory for this model.");
  } catch (const std::exception& error) {
    return InternalError(error.what()).message();
  }
}

}  // namespace telltale
