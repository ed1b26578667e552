#pragma once

#include <algorithm>
#include <cstdint>

#include "engine/npu/arithmetic.hpp"

namespace telltale::simulate {

/// The step that ends every operation: (value * multiplier + rounding term) >> shift.
class Scaler {
 public:
  Scaler(npu::Scale scale, npu::Rounding rounding)
      : multiplier_(scale.multiplier),
        shift_(scale.shift),
        rounding_(rounding),
        quick_limit_(scale.shift < 62 ? int64_t{1} << 30 : 0),
        quick_terms_{static_cast<int64_t>(term(false)), static_cast<int64_t>(term(true))} {}

  /// A result beyond 62 bits is held there, which no later step can tell from the true one.
  int64_t operator()(int64_t value) const {
    if (static_cast<uint64_t>(value + quick_limit_) < static_cast<uint64_t>(2 * quick_limit_)) [[likely]] {
      return (value * multiplier_ + quick_terms_[value < 0]) >> shift_;
    }
    constexpr Wide limit = Wide{1} << 62;
    return static_cast<int64_t>(std::clamp((Wide{value} * multiplier_ + term(value < 0)) >> shift_, -limit, limit));
  }

 private:
  using Wide = __int128;

  Wide term(bool negative) const {
    const Wide whole = Wide{1} << shift_;
    if (rounding_ == npu::Rounding::Truncate) return negative ? whole - 1 : 0;
    if (rounding_ == npu::Rounding::Natural || shift_ <= 31) return whole / 2;
    return whole / 2 + (negative ? -(1 << 30) : 1 << 30);
  }

  int64_t multiplier_;
  int shift_;
  npu::Rounding rounding_;
  /// Values smaller than this stay within 64 bits throughout.
  int64_t quick_limit_;
  int64_t quick_terms_[2];
};

}  // namespace telltale::simulate
