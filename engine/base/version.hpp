#pragma once

#include <string_view>

namespace telltale {

std::string_view version();

}  // namespace telltale
