#include "engine/quantise/distribution.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

namespace telltale::quantise {
namespace {

/// A bin is a float's exponent and the top four bits of its fraction, for magnitudes from 2^-24 to 2^24. The first also
/// holds all that are smaller.
constexpr int dropped_bits = 19;
constexpr int32_t first_bin = std::bit_cast<int32_t>(0x1p-24F) >> dropped_bits;
constexpr int32_t bins = (std::bit_cast<int32_t>(0x1p24F) >> dropped_bits) - first_bin;

size_t bin_of(float value) {
  return std::clamp((std::bit_cast<int32_t>(std::abs(value)) >> dropped_bits) - first_bin, 0, bins - 1);
}

float middle_of(size_t bin) {
  return std::bit_cast<float>((first_bin + static_cast<int32_t>(bin)) << dropped_bits | 1 << (dropped_bits - 1));
}

}  // namespace

Range Range::of(std::span<const float> values) {
  Range range;
  for (const float value : values) {
    if (std::isfinite(value)) range = range.joined({value, value});
  }
  return range;
}

void Distribution::add(std::span<const float> values, size_t channels) {
  range_ = range_.joined(Range::of(values));
  counts_.resize(size_t{2} * bins);
  for (const float value : values) ++counts_[(value < 0 ? bins : 0) + bin_of(value)];
  if (channels == 0 || (rows_ > 0 && channels != channel_sums_.size())) return;
  channel_sums_.resize(channels);
  for (; values.size() >= channels; values = values.subspan(channels), ++rows_) {
    for (size_t channel = 0; channel < channels; ++channel) channel_sums_[channel] += values[channel];
  }
}

void Distribution::add(const Distribution& other) {
  range_ = range_.joined(other.range_);
  counts_.resize(std::max(counts_.size(), other.counts_.size()));
  for (size_t bin = 0; bin < other.counts_.size(); ++bin) counts_[bin] += other.counts_[bin];
  if (rows_ == 0) channel_sums_.assign(other.channel_sums_.size(), 0);
  if (channel_sums_.size() != other.channel_sums_.size()) return;
  for (size_t channel = 0; channel < channel_sums_.size(); ++channel)
    channel_sums_[channel] += other.channel_sums_[channel];
  rows_ += other.rows_;
}

double Distribution::clipping_error(size_t side, float limit) const {
  const float largest = side == 0 ? range_.highest : -range_.lowest;
  double error = 0;
  for (size_t bin = bin_of(limit); bin <= bin_of(largest); ++bin) {
    const double excess = std::max(0.0F, (bin == bin_of(largest) ? largest : middle_of(bin)) - limit);
    error += static_cast<double>(counts_[side * bins + bin]) * excess * excess;
  }
  return error;
}

Range Distribution::best_range(double clipping_weight) const {
  if (counts_.empty()) return range_;
  // Zeros, as after a ReLU, are exact in any range.
  const auto rounded = static_cast<double>(std::accumulate(counts_.begin(), counts_.end(), uint64_t{0}) - counts_[0]);
  // Each end is tried down to an eighth of its extreme.
  constexpr size_t trials = 49;
  const auto share = [](size_t trial) { return std::exp2(-static_cast<float>(trial) / 16); };
  std::array<double, trials> above{};
  std::array<double, trials> below{};
  for (size_t trial = 0; trial < trials; ++trial) {
    above[trial] = clipping_error(0, range_.highest * share(trial));
    below[trial] = clipping_error(1, -range_.lowest * share(trial));
  }
  Range best = range_;
  double least = INFINITY;
  for (size_t high = 0; high < trials; ++high) {
    for (size_t low = 0; low < trials; ++low) {
      const Range range{range_.lowest * share(low), range_.highest * share(high)};
      const double step = range.width() / 255.0;
      const double error = rounded * step * step / 12 + clipping_weight * (above[high] + below[low]);
      if (error >= least) continue;
      least = error;
      best = range;
    }
  }
  return best;
}

std::vector<double> Distribution::channel_means() const {
  std::vector<double> means = rows_ > 0 ? channel_sums_ : std::vector<double>();
  for (double& mean : means) mean = std::isfinite(mean) ? mean / static_cast<double>(rows_) : 0;
  return means;
}

}  // namespace telltale::quantise
