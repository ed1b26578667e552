#include "engine/simulate/rules.hpp"

namespace telltale::simulate {
namespace {

struct KernelLimit {
  int64_t height;
  int64_t width;
  int64_t area;
};

/// A convolution's limit is among the unproven features instead, because Arm's own compiler goes beyond it.
KernelLimit pooling_limit(const KernelOperation& op) {
  const Kernel kernel = op.arithmetic.kernel;
  if (mixes_channels(kernel) || kernel == Kernel::Accumulators) return {1, 1, 1};
  if (is_arg_max(kernel))
    return kernel == Kernel::ArgMaxX ? KernelLimit{1, 32768, 32768} : KernelLimit{32768, 1, 32768};
  if (is_u85(op)) return kernel == Kernel::AveragePool ? KernelLimit{8, 8, 64} : KernelLimit{65536, 65536, INT64_MAX};
  if (op.arithmetic.kernel == Kernel::AveragePool && is_padded(op)) return {8, 8, 64};
  return {256, 65536, 65536};
}

void check_axis(const KernelOperation& op, const Axis& axis, Findings& findings) {
  const bool pools = !has_weights(op.arithmetic.kernel);
  if (axis.stride > 3) {
    findings.report("window.stride", text("engine", "The stride is {stride}, but may be at most 3.")(axis.stride));
  }
  if (pools && axis.dilation != 1) findings.reject("window.dilation", text("engine", "Pooling cannot be dilated."));
  if (axis.pad_after > 128) {
    findings.report("window.padding", text("engine", "The padding is {pad}, but may be at most 128.")(axis.pad_after));
  }
  // On the U85, a sum or an extreme of nothing leaves the accumulator as it was.
  const Kernel kernel = op.arithmetic.kernel;
  const bool needs_input =
      pools && (!is_u85(op) || kernel == Kernel::AveragePool || is_arg_max(kernel) || mixes_channels(kernel));
  if (axis.extent() < 1 || (needs_input && (axis.real_taps(0).empty() || axis.real_taps(axis.outputs - 1).empty()))) {
    findings.reject("window.empty", text("engine", "The padding leaves a window nothing to read."));
  }
}

bool allows_upscaling(const KernelOperation& op) {
  const npu::Arithmetic& arithmetic = op.arithmetic;
  if (arithmetic.window.stride != Size{} || arithmetic.kernel == Kernel::ReduceSum) return false;
  if (!has_window(arithmetic.kernel)) return false;
  return arithmetic.kernel != Kernel::MaxPool || arithmetic.window.upscale == npu::Upscale::Nearest;
}

}  // namespace

void check_window(const KernelOperation& op, Findings& findings) {
  const Axis rows = vertical(op);
  const Axis columns = horizontal(op);
  check_axis(op, rows, findings);
  check_axis(op, columns, findings);

  const KernelLimit limit = pooling_limit(op);
  if (!has_weights(op.arithmetic.kernel) &&
      (rows.reach() > limit.height || columns.reach() > limit.width || rows.reach() * columns.reach() > limit.area)) {
    const Message message =
        text("engine", "The kernel spans {height}x{width}, but may be {rows} high, {columns} wide and {area} in area.")(
            rows.reach(), columns.reach(), limit.height, limit.width, limit.area);
    if (limit.area == 1) findings.reject("window.size", message);
    findings.report("window.size", message);
  }
  if (upscales(op) && !allows_upscaling(op)) {
    findings.reject("window.upscale", text("engine", "This operation cannot upscale its input in this way."));
  }

  const int32_t depth = op.arithmetic.kernel == Kernel::ReduceSum ? 1 : op.ifm_depth;
  const bool any_depth = op.arithmetic.kernel == Kernel::Convolution || op.arithmetic.kernel == Kernel::MatMul ||
                         op.arithmetic.kernel == Kernel::Accumulators;
  if (!any_depth && op.shape.depth != depth) {
    findings.reject("window.depth", text("engine", "The output has {actual} channels, but must have {expected}.")(
                                        op.shape.depth, depth));
  }
}

}  // namespace telltale::simulate
