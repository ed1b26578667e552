#include "engine/base/version.hpp"

namespace telltale {

std::string_view version() { return TELLTALE_VERSION; }

}  // namespace telltale
