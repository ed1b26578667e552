#pragma once

#include <array>

#include "engine/simulate/findings.hpp"
#include "engine/simulate/footprint.hpp"

namespace telltale::simulate {

/// The real address at which each region starts.
using RegionBases = std::array<int64_t, 8>;

/// The bytes that a command touches.
struct Accesses {
  /// Feature maps, or a DMA's source.
  Footprint inputs;
  /// Weights and scale records.
  Footprint parameters;
  /// Feature maps, or a DMA's destination outside the NPU.
  Footprint output;
  /// As offsets into the table memory.
  Footprint tables_read;
  Footprint tables_written;

  /// A chain counts as one operation.
  void add(const Accesses& member);
  /// They share a byte that at least one of them writes.
  bool conflicts_with(const Accesses& other) const;
};

Accesses accesses_of(const Accelerator& accelerator, const KernelOperation& op, const RegionBases& bases);
Accesses accesses_of(const Accelerator& accelerator, const npu::DmaTransfer& transfer, const RegionBases& bases);

/// What a part of the output is computed from: `first` of the first input, and the matching part of any second.
Footprint inputs_for(const KernelOperation& op, const RegionBases& bases, const Box& first, const Box& output);

/// The output shares bytes with an input, other than each element replacing the one that it is computed from.
bool overlaps_with_a_shift(const KernelOperation& op, const RegionBases& bases, const Accesses& accesses);

constexpr Text shifted_overlap = text("engine", "The output overlaps an input other than element for element.");
/// The same for an output that a later member of the operation's chain writes.
bool overlaps_with_a_shift(const KernelOperation& reader, const KernelOperation& writer, const RegionBases& bases,
                           const Footprint& output);

/// The rows of one side of a DMA, from the lowest offset to the highest. Any index up to the limit may occur.
Span offset_range(const npu::DmaTransfer& transfer, bool source);
Span index_range(const npu::DmaTransfer& transfer);

/// An operation's output must not destroy itself, or anything that the operation has yet to read.
void check_overlap(const KernelOperation& op, const RegionBases& bases, const Accesses& accesses, Findings& findings);

}  // namespace telltale::simulate
