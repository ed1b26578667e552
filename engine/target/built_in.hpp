#pragma once

#include <string_view>
#include <vector>

#include "engine/target/ini.hpp"
#include "engine/target/target.hpp"

namespace telltale {

/// The name under which build scripts ask for the built-in sections.
constexpr std::string_view built_in_config = "Arm/vela.ini";

std::vector<IniSection> built_in_sections();

std::string_view default_system(Product product);
std::string_view default_memory_mode(Product product);

}  // namespace telltale
