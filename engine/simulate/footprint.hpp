#pragma once

#include <vector>

#include "engine/simulate/geometry.hpp"

namespace telltale::simulate {

constexpr int64_t brick_channels = 16;

/// The offset in its region of channel 0 of a pixel.
inline int64_t pixel_offset(const npu::FeatureMap& map, int64_t element_bytes, int64_t y, int64_t x) {
  const bool right = x >= map.width0;
  const int64_t top_height = right ? map.height1 : map.height0;
  const bool bottom = y >= top_height;
  const int64_t step = map.layout == npu::Layout::Nhwc ? map.stride_x : brick_channels * element_bytes;
  return map.bases[2 * bottom + right] + (bottom ? y - top_height : y) * map.stride_y +
         (right ? x - map.width0 : x) * step;
}

/// The parts of a box that lie in each tile, leaving out the empty ones.
std::vector<Box> cut_at_tiles(const npu::FeatureMap& map, const Box& box);

/// From the lowest offset that a map touches to the highest, found without visiting it.
Span offset_range(const npu::FeatureMap& map, Extent extent);

/// Whether every element has the same place in both maps, if their regions start at these addresses.
bool same_places(const npu::FeatureMap& first, int64_t first_base, const npu::FeatureMap& second, int64_t second_base,
                 Extent extent);

/// A set of bytes, as ascending runs that do not touch.
class Footprint {
 public:
  Footprint() = default;
  /// The runs may come in any order, and overlap.
  explicit Footprint(std::vector<Span> runs);
  /// Of part of a map whose region starts at `base`. Bricks count whole.
  Footprint(const npu::FeatureMap& map, int64_t base, const Box& box);

  void add(const Footprint& other);
  bool meets(Span bytes) const;
  bool meets(const Footprint& other) const;
  int64_t bytes() const;
  const std::vector<Span>& runs() const { return runs_; }

 private:
  void normalise();

  std::vector<Span> runs_;
};

}  // namespace telltale::simulate
