#pragma once

#include "engine/npu/operation.hpp"
#include "engine/schedule/workload.hpp"

// From part of a step to an NPU operation.
namespace telltale::schedule {

/// Some rows and channels of an op's output.
struct Stripe {
  int32_t op = 0;
  Range rows;
  Range channels;
};

/// Where a buffer lies in one schedule.
struct Address {
  Region region = Region::Arena;
  int64_t offset = 0;
  /// If not 0, it is a rolling buffer of this many rows.
  int32_t rolling_rows = 0;
};

/// The addresses of an operation's first input, second input and output.
using Addresses = std::array<Address, 3>;

/// The positions of an input that some outputs read along one axis.
Range input_range(Range outputs, int32_t stride, int32_t span, int32_t pad_before, npu::Upscale upscale, int32_t size);

/// The rows of one of the op's input maps that these output rows read.
Range input_rows(const ScheduledOp& op, size_t input, Range rows);

/// The row of its buffer at which a map starts.
inline int32_t first_row(const Buffer& buffer, const lower::Map& map) {
  return static_cast<int32_t>(map.offset / buffer.dense_row_bytes());
}

/// One operation, or the members of a chain.
using Operations = std::vector<npu::KernelOperation>;

/// All but the block configuration, the weights, the table's slot and the block dependency.
Operations operations_for(const Workload& workload, const Stripe& stripe, const Addresses& addresses);

/// For an op that gathers or scatters.
npu::DmaTransfer transfer_for(const ScheduledOp& op, const Addresses& addresses);

}  // namespace telltale::schedule
