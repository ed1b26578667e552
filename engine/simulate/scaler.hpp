#pragma once

#include <algorithm>
#include <cstdint>

#include "engine/npu/arithmetic.hpp"

namespace telltale::simulate {

/// The step that ends every operation: (value * multiplier + rounding term) >> shift.
class Scaler {
 public:
  Scaler(npu::Scale scale, npu::Rounding rounding, int headroom = 0)
      : multiplier_(scale.multiplier),
        shift_(scale.shift),
        headroom_(headroom),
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
    const Wide second = shift_ > 31 - headroom_ ? Wide{1} << (30 - headroom_) : 0;
    switch (rounding_) {
      case npu::Rounding::Double: return whole / 2 + (negative ? -second : second);
      case npu::Rounding::DoubleUpwards: return whole / 2 + second;
      case npu::Rounding::Natural: return whole / 2;
      case npu::Rounding::Symmetric: return negative ? (whole - 1) / 2 : whole / 2;
      case npu::Rounding::Truncate: return negative ? whole - 1 : 0;
      default: return 0;
    }
  }

  int64_t multiplier_;
  int shift_;
  int headroom_;
  npu::Rounding rounding_;
  /// Values smaller than this stay within 64 bits throughout.
  int64_t quick_limit_;
  int64_t quick_terms_[2];
};

}  // namespace telltale::simulate
