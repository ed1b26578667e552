#pragma once

#include <cstdint>

namespace telltale::npu {

/// Which of the processor's instructions the weight encoder may use. The bytes are the same with either.
enum class Instructions : uint8_t { Portable, Best };

#if defined(__x86_64__)
/// Compiles all that `work` calls once more, for wider vectors and quicker shifts.
template <typename Work>
[[gnu::target("avx2,bmi,bmi2,popcnt"), gnu::flatten]] auto with_avx2(const Work& work) {
  return work();
}
#endif

template <typename Work>
auto with_instructions([[maybe_unused]] Instructions instructions, const Work& work) {
#if defined(__x86_64__)
  if (instructions == Instructions::Best && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"))
    return with_avx2(work);
#endif
  return work();
}

}  // namespace telltale::npu
