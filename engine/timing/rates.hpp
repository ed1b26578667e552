#pragma once

#include "engine/npu/operation.hpp"

namespace telltale::timing {

/// The work on one micro-block.
struct MicroBlockWork {
  double cycles = 0;
  double decode_cycles = 0;
};

/// The part of the model that differs between the families.
struct Rates {
  /// The input channels that an operation which mixes them depth first loads at a time.
  int32_t (*slab_depth)(const npu::KernelOperation& op);
  MicroBlockWork (*sub_kernel_work)(const npu::KernelOperation& op, const Accelerator& accelerator, int64_t taps);
  /// Of the output stage, for the whole operation.
  double (*output_cycles)(const npu::KernelOperation& op, const Accelerator& accelerator);
  /// The most channels of an NHWC pixel that one core writes in a burst.
  int32_t written_channels;
};

const Rates& rates_of(const Accelerator& accelerator);

}  // namespace telltale::timing
