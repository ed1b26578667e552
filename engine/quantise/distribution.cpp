#include "engine/quantise/distribution.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <functional>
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

/// Keeps the largest few, in descending order.
void keep_largest(std::vector<float>& kept, std::span<const float> more) {
  constexpr size_t few = 9;
  kept.insert(kept.end(), more.begin(), more.end());
  std::ranges::sort(kept, std::greater());
  kept.resize(std::min(kept.size(), few));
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
  const Range own = Range::of(values);
  range_ = range_.joined(own);
  keep_largest(extremes_[0], {{own.highest}});
  keep_largest(extremes_[1], {{-own.lowest}});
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
  for (size_t side = 0; side < extremes_.size(); ++side) keep_largest(extremes_[side], other.extremes_[side]);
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

/// The samples' extremes are taken to have an exponential tail. The margin is where the error of clipping that tail
/// falls as fast as the error of rounding grows, so only a tensor with few values gets any.
float Distribution::margin(size_t side) const {
  const std::vector<float>& largest = extremes_[side];
  if (largest.size() < 2) return 0;
  const double tail =
      std::accumulate(largest.begin(), largest.end() - 1, 0.0) / static_cast<double>(largest.size() - 1) -
      largest.back();
  const auto values = static_cast<double>(std::accumulate(counts_.begin(), counts_.end(), uint64_t{0}));
  const double odds = tail * 12 * 255 * 255 / (values * range_.width());
  constexpr double widest = 0.25;
  return odds > 1 ? static_cast<float>(std::min(tail * std::log(odds), widest * largest.front())) : 0;
}

Range Distribution::likely_range() const { return {range_.lowest - margin(1), range_.highest + margin(0)}; }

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
  const Range likely = likely_range();
  return {best.lowest == range_.lowest ? likely.lowest : best.lowest,
          best.highest == range_.highest ? likely.highest : best.highest};
}

std::vector<double> Distribution::channel_means() const {
  std::vector<double> means = rows_ > 0 ? channel_sums_ : std::vector<double>();
  for (double& mean : means) mean = std::isfinite(mean) ? mean / static_cast<double>(rows_) : 0;
  return means;
}

}  // namespace telltale::quantise
