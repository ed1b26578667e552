#pragma once

#include <array>
#include <span>

#include "engine/base/message.hpp"
#include "engine/target/accelerator.hpp"

namespace telltale::cpu {

/// Why Linux's own driver, accel/ethosu, refuses a command stream that the NPU would run. Empty if it takes it.
/// `region_bytes` are the sizes of the constants, the arena and the cache.
Message linux_driver_refusal(const Accelerator& accelerator, std::span<const uint32_t> words,
                             const std::array<int64_t, 3>& region_bytes);

}  // namespace telltale::cpu
