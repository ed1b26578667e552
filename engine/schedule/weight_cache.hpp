#pragma once

#include <map>
#include <mutex>

#include "engine/npu/weights/packing.hpp"

namespace telltale::schedule {

/// Encoded weights that outlive a compile. They are found again under any limit, goal or accelerator that puts them in
/// the same order. Safe to use from several threads.
class WeightCache {
 public:
  using Packed = std::shared_ptr<const npu::PackedWeights>;

  /// As npu::pack_weights.
  Packed pack(const Accelerator& accelerator, const npu::Parameters& parameters, int32_t first_channel,
              int32_t channels, const npu::Traversal& traversal);

  /// How many calls had to encode.
  int64_t misses() const;

 private:
  struct Entry {
    /// Keeps the address in the key from being used for other weights.
    Bytes source;
    Packed packed;
  };

  mutable std::mutex lock_;
  std::map<std::vector<int64_t>, Entry> entries_;
  int64_t bytes_ = 0;
  int64_t misses_ = 0;
};

}  // namespace telltale::schedule
