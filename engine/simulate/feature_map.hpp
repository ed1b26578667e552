#pragma once

#include <memory>
#include <span>

#include "engine/simulate/geometry.hpp"
#include "engine/simulate/memory.hpp"

// Moves feature maps between memory and dense arrays. Their bounds must have been checked.
namespace telltale::simulate {

/// Height x width x depth, dense.
template <typename Sample>
class Volume {
 public:
  explicit Volume(Extent extent)
      : extent_(extent), samples_(std::make_unique_for_overwrite<Sample[]>(extent.volume())) {}

  const Extent& extent() const { return extent_; }
  Sample* pixel(int64_t y, int64_t x) { return samples_.get() + (y * extent_.width + x) * extent_.depth; }
  const Sample* pixel(int64_t y, int64_t x) const { return samples_.get() + (y * extent_.width + x) * extent_.depth; }

 private:
  Extent extent_;
  std::unique_ptr<Sample[]> samples_;
};

/// Each element less the zero point, which must fit a Sample: int16_t, int32_t or int64_t.
template <typename Sample>
Volume<Sample> gather(const Regions& regions, const npu::FeatureMap& map, Extent extent);

/// The first input as the window sees it: upscaled, but without its padding.
template <typename Sample>
Volume<Sample> gather_input(const Regions& regions, const KernelOperation& op);

/// Stores one row of the output, and junk in the unused channels of its bricks.
void scatter_row(const Regions& regions, const KernelOperation& op, int64_t y, std::span<const int64_t> values,
                 uint64_t junk_seed);

}  // namespace telltale::simulate
