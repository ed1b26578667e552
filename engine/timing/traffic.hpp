#pragma once

#include <array>

#include "engine/npu/operation.hpp"

// The bytes that an operation's feature maps put on the bus.
namespace telltale::timing {

/// A kernel is worked through in parts that span at most this, after dilation.
constexpr int32_t sub_kernel_span = 8;

struct Pieces {
  int32_t size;
  double count;
};

/// Into whole pieces and what is left over, so that a sum over blocks has two terms an axis.
inline std::array<Pieces, 2> cut(int32_t total, int32_t piece) {
  const int32_t whole = total / piece;
  return {{{piece, static_cast<double>(whole)}, {total % piece, total % piece != 0 ? 1.0 : 0.0}}};
}

inline bool is_part_kernel(const npu::KernelOperation& op) {
  return op.arithmetic.kernel == npu::Kernel::Convolution && op.blocks.order == npu::WeightOrder::PartKernelFirst;
}

/// A window that fits the two input buffers stays there for every block in depth.
bool window_stays_loaded(const npu::Window& window, int32_t slabs);

double ifm_traffic(const npu::KernelOperation& op, const Accelerator& accelerator);
double ifm2_traffic(const npu::KernelOperation& op, const Accelerator& accelerator);
double ofm_traffic(const npu::KernelOperation& op, const Accelerator& accelerator);

}  // namespace telltale::timing
