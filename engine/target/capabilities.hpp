#pragma once

#include <cstdint>

namespace telltale {

/// What the compiler may ask of an NPU. Something that the NPU describes, but that no stream known to work does, counts
/// as absent. Each flag reads after "can".
struct Capabilities {
  // Kinds of operation.
  bool multiply_matrices = false;
  bool resize = false;
  bool upscale_input = false;
  bool pool_minimum = false;
  bool pool_arg_max = false;
  /// Gather and scatter, with indices that are only known at run time.
  bool index_transfers = false;
  /// Transpose or reverse a result as it is stored.
  bool rearrange_output = false;
  /// Hand a result to the next elementwise operation without storing it.
  bool chain = false;

  // Arithmetic.
  /// Give each elementwise input a scale of its own.
  bool scale_inputs = false;
  /// Exchange the operands with one bit. Without that, either input may be broadcast or be the scalar.
  bool swap_operands = false;
  /// Store the low bits of a result that does not fit its type.
  bool wrap = false;
  /// Copy 32-bit values whole, and give each channel of them a bias and a scale.
  bool load_accumulators = false;
  /// Use the multiplier for the int32 product of narrower inputs.
  bool scale_wide_products = false;
  bool take_int32_scalars = false;
  bool take_int32_absolute = false;
  bool store_int48 = false;
  bool interpolate_to_int32 = false;
  bool offset_int16_inputs = false;
  bool offset_reduce_sums = false;
  bool pool_int16_to_int32 = false;
  /// Of the unsigned multiplier that scales a result.
  int multiplier_bits = 0;

  // Blocks, weights and the bus.
  bool choose_micro_block = false;
  /// The fast decoder, and 2:4 sparsity.
  bool choose_weight_format = false;
  /// Each read channel has a buffer, which limits the bytes in flight.
  bool buffer_reads = false;
  /// Take the slices of a convolution's input in descending order in some blocks.
  bool reverse_slices = false;
  /// Part-kernel-first weights go in groups of this many input channels. The MAC array is charged for taps in groups of
  /// `tap_group`, and for at least `least_taps`.
  int part_kernel_channels = 0;
  int tap_group = 0;
  int least_taps = 0;
  /// A 1x1 convolution of more input channels than this gains nothing from that order.
  int deepest_part_kernel_pointwise = 0;
  int largest_block_dependency = 0;
};

}  // namespace telltale
