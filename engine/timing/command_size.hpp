#pragma once

#include <array>

#include "engine/npu/operation.hpp"

// How many bytes of the stream a command takes, with the register writes before it. The count follows from the
// commands alone, so the scheduler knows it without emitting each schedule that it tries.
namespace telltale::timing {

/// A wait is one word. A transfer is one too, after two words each for its source, destination and length.
constexpr int32_t wait_bytes = 4;
constexpr int32_t transfer_bytes = 28;

/// What one operation needs in the registers.
struct RegisterValues {
  /// A digest of each value, or 0 for a register that it does not use. They take one word to write, and two.
  std::array<uint16_t, 48> narrow{};
  std::array<uint16_t, 24> wide{};
  /// The word that starts it, and the addresses of its weights, which change nearly every time.
  int32_t fixed_bytes = 0;
  int32_t inputs_in_memory = 0;
  bool feeds_chain = false;
};

RegisterValues register_values(const npu::KernelOperation& op);

/// Follows the registers through a stream that writes only those that change.
class CommandMeter {
 public:
  int32_t bytes_of(const RegisterValues& next);

 private:
  RegisterValues held_;
};

}  // namespace telltale::timing
