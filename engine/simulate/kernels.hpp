#pragma once

#include <atomic>
#include <functional>
#include <span>

#include "engine/simulate/parameters.hpp"

// The arithmetic. Every function here expects an operation that no rule has rejected.
namespace telltale::simulate {

/// What the values of an operation ran into. Rows are computed on several threads.
struct Incidents {
  std::atomic<bool> accumulator_overflow = false;
  std::atomic<bool> sum_overflow = false;
  std::atomic<bool> output_overflow = false;
  std::atomic<bool> table_overflow = false;
  std::atomic<bool> shift_out_of_range = false;
  std::atomic<bool> operand_overflow = false;
  std::atomic<bool> table_index_out_of_range = false;
  std::atomic<bool> division_by_zero = false;
  /// These are unproven, not violations.
  std::atomic<bool> saturated_product = false;
  std::atomic<bool> wide_biased_sum = false;
  std::atomic<bool> long_shift = false;
};

/// Gathers whether any of many values needs more than a number of bits, without a branch for each.
class RangeWatch {
 public:
  void see(int64_t value) { magnitudes_ |= static_cast<uint64_t>(value ^ value >> 63); }
  bool exceeds(int signed_bits) const { return magnitudes_ >> (signed_bits - 1) != 0; }

 private:
  uint64_t magnitudes_ = 0;
};

/// Fills one row of the output, width x depth, with the values that go on to the next stage. It holds a copy of the
/// inputs, so the output may replace them.
using RowKernel = std::function<void(int64_t y, std::span<int64_t> row)>;

/// These give accumulators, which have yet to be scaled.
RowKernel convolution_kernel(const KernelOperation& op, const Regions& regions, std::shared_ptr<const Weights> weights);
RowKernel matmul_kernel(const KernelOperation& op, const Regions& regions);
RowKernel resize_kernel(const KernelOperation& op, const Regions& regions);
RowKernel pooling_kernel(const KernelOperation& op, const Regions& regions);

RowKernel elementwise_kernel(const KernelOperation& op, const Regions& regions, Incidents& incidents);

/// One row of the U85's elementwise arithmetic, on operands whose zero points are off.
void compute_u85_row(const KernelOperation& op, std::span<const int32_t> first, std::span<const int32_t> second,
                     std::span<int64_t> row, Incidents& incidents);

/// Combines a kernel's accumulators with those that it starts from: `kept`, or its second input. Leaves them in `kept`,
/// unless that is empty.
RowKernel with_start(RowKernel accumulate, const KernelOperation& op, const Regions& regions, std::span<int64_t> kept);

/// Adds each channel's bias to a kernel's accumulators and scales them.
RowKernel with_scaling(RowKernel accumulate, const KernelOperation& op, std::span<const ChannelScale> scales,
                       Incidents& incidents);

/// The function, zero point, limits and table: turns scaled values into those to store.
void apply_output_stage(const KernelOperation& op, const TableMemory& tables, std::span<int64_t> row,
                        Incidents& incidents);

}  // namespace telltale::simulate
