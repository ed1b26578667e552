#pragma once

#include <array>
#include <string_view>

#include "engine/cpu/scratch.hpp"

namespace telltale::cpu {

/// How often the loops of an operator's kernel go round.
struct KernelWork {
  /// The routine that the kernel picks, such as "1x1" or "broadcast". Empty for its general one.
  std::string_view routine;
  double outputs = 0;
  double inputs = 0;
  /// Multiply-accumulates, comparisons or steps of an index: the innermost loop.
  double products = 0;
  /// The same in whole vectors of 16 bytes.
  double vectors = 0;
  /// The places of a window, for all channels together.
  double taps = 0;
  /// Pixels, rows or unbroken runs: the loop round the channels.
  double rows = 0;

  /// In the order of the columns of resources/cpu/tflm-instructions.csv.
  std::array<double, 7> counts() const { return {1, outputs, inputs, products, vectors, taps, rows}; }
};

/// If its parameters are only known while the model runs, the sizes of its tensors alone.
KernelWork kernel_work(OpView op, KernelBuild build);

}  // namespace telltale::cpu
