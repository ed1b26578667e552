#pragma once

#include <vector>

#include "engine/base/job.hpp"
#include "engine/schedule/program.hpp"
#include "engine/schedule/stripe.hpp"
#include "engine/schedule/weight_cache.hpp"

namespace telltale::schedule {

/// The weights of some output channels, which are one operation and one DMA.
struct WeightSlice {
  Range channels;
  npu::ByteRange bytes;
  /// From the start of the bytes.
  std::array<npu::ByteRange, 4> scales;
  std::array<npu::ByteRange, 4> weights;
  /// Other slices have the same weights under other scales. The bytes are then only the weights, so that one copy in
  /// SRAM serves all, and the scale records are read from this place in the constants.
  std::optional<int64_t> own_scales;

  /// Points an operation at a copy of this slice.
  void attach(npu::KernelOperation& op, Region region, int64_t address) const;
};

struct Encoding {
  npu::Traversal traversal;
  std::vector<WeightSlice> slices;
  int64_t bytes = 0;
};

/// Region 0. It does not depend on the SRAM limit, so every schedule that is tried works with the true sizes, and
/// each weight is encoded once.
struct Constants {
  Bytes bytes;
  std::vector<Encoding> encodings;
  /// By op; -1 if it has no weights.
  std::vector<int32_t> encoding_of;
  /// By op; empty if it has no table.
  std::vector<npu::ByteRange> tables;
  /// By buffer.
  std::vector<int64_t> addresses;

  const Encoding* encoding(int32_t op) const { return encoding_of[op] < 0 ? nullptr : &encodings[encoding_of[op]]; }
};

/// Whether weights gain from being copied next to the NPU before they are used.
inline bool buffers_weights(const Target& target) {
  return target.port_of(Region::Constants) != target.port_of(Region::Cache);
}

/// The region that is in SRAM and that buffers live in.
inline Region staging_region(const Target& target) {
  return target.has_dedicated_cache() ? Region::Cache : Region::Arena;
}

Constants encode_constants(const Workload& workload, const Target& target, Goal goal, WeightCache* cache,
                           const Job& job);

}  // namespace telltale::schedule
