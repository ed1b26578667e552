#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

namespace telltale::quantise {

/// It always holds 0.
struct Range {
  float lowest = 0;
  float highest = 0;

  float width() const { return highest - lowest; }
  Range joined(Range other) const { return {std::min(lowest, other.lowest), std::max(highest, other.highest)}; }
  /// Of the finite values.
  static Range of(std::span<const float> values);
};

/// What calibration keeps of the values that one tensor took.
class Distribution {
 public:
  Distribution() = default;
  /// One that is known only by its range.
  explicit Distribution(Range range) : range_(range) {}

  /// The values are whole rows of `channels`.
  void add(std::span<const float> values, size_t channels);
  void add(const Distribution& other);

  Range range() const { return range_; }
  /// For 8 bits: with room for the values that other samples are likely to have.
  Range likely_range() const;
  /// The range whose 256 codes give the least squared error, if that of clipping counts `clipping_weight` times.
  Range best_range(double clipping_weight) const;
  /// Along the last axis. Empty if nothing was seen.
  std::vector<double> channel_means() const;

 private:
  float margin(size_t side) const;
  /// The squared error of clipping one side's values to a magnitude.
  double clipping_error(size_t side, float limit) const;

  Range range_;
  /// The largest magnitudes that single samples have, above zero and below it.
  std::array<std::vector<float>, 2> extremes_;
  /// A histogram of the positive values and one of the negative ones. Its bins grow with the magnitude, so it needs no
  /// range beforehand.
  std::vector<uint64_t> counts_;
  std::vector<double> channel_sums_;
  uint64_t rows_ = 0;
};

}  // namespace telltale::quantise
