#pragma once

#include <cmath>
#include <cstdint>
#include <initializer_list>
#include <random>
#include <vector>

namespace telltale::test {

/// Seeded choices. It avoids the standard distributions, whose results differ between libraries.
class Dice {
 public:
  explicit Dice(uint64_t seed) : engine_(seed) {}

  /// Both ends included.
  int32_t between(int64_t low, int64_t high) {
    return static_cast<int32_t>(low + static_cast<int64_t>(engine_() % static_cast<uint64_t>(high - low + 1)));
  }
  bool one_in(int count) { return between(1, count) == 1; }
  /// From 1 to `usual`, and now and then up to `rare`.
  int32_t mostly_up_to(int32_t usual, int32_t rare) { return between(1, one_in(5) ? rare : usual); }
  /// Evenly spread in the logarithm.
  float factor(double low, double high) {
    return static_cast<float>(low * std::pow(high / low, static_cast<double>(engine_() >> 11) * 0x1p-53));
  }

  template <typename Value>
  Value pick(std::initializer_list<Value> values) {
    return values.begin()[between(0, std::ssize(values) - 1)];
  }
  template <typename Value>
  Value pick(const std::vector<Value>& values) {
    return values[between(0, std::ssize(values) - 1)];
  }
  template <typename Value>
  void shuffle(std::vector<Value>& values) {
    for (int64_t index = std::ssize(values) - 1; index > 0; --index)
      std::swap(values[index], values[between(0, index)]);
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace telltale::test
