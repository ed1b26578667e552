#pragma once

#include <algorithm>

#include "engine/base/numeric.hpp"
#include "engine/ir/attributes.hpp"
#include "engine/reference/values.hpp"

namespace telltale::reference {

/// How a kernel slides along one axis: tap t of output o reads input o * stride + t * dilation - before.
/// Transposed, input and output swap their places in that formula.
struct Window {
  int64_t input = 1;
  int64_t kernel = 1;
  int64_t stride = 1;
  int64_t dilation = 1;
  int64_t output = 1;
  int64_t before = 0;
  bool transposed = false;

  /// With `output` and `before` worked out. The borders are zeros that lie round the input before it is padded.
  Window padded(Padding padding, int64_t border_before = 0, int64_t border_after = 0) const {
    require(kernel > 0 && stride > 0 && dilation > 0,
            text("engine", "Its kernel size, stride and dilation must be positive."));
    const int64_t extent = input + border_before + border_after;
    const int64_t reach = (kernel - 1) * dilation + 1;
    Window window = *this;
    window.output =
        std::max<int64_t>(padding == Padding::Same ? divide_up(extent, stride) : (extent - reach + stride) / stride, 0);
    window.before = border_before + std::max<int64_t>((window.output - 1) * stride + reach - extent, 0) / 2;
    return window;
  }
};

}  // namespace telltale::reference
