#pragma once

#include <cstdint>

namespace telltale::desktop {

enum class Tone : uint8_t { Plain, Good, Warning, Bad };

}  // namespace telltale::desktop
