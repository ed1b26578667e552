#pragma once

#include <array>
#include <vector>

#include "engine/ir/graph.hpp"

// An operator's parameters in a resolved form. Each function throws an Error if they make no sense.
namespace telltale {

/// How a window moves along one axis.
struct Sweep {
  int32_t input = 1;
  int32_t output = 1;
  int32_t taps = 1;
  int32_t stride = 1;
  int32_t dilation = 1;
  int32_t pad_before = 0;

  int32_t span() const { return (taps - 1) * dilation + 1; }
  /// Exactly what the last window needs.
  int32_t pad_after() const { return std::max(0, (output - 1) * stride + span() - pad_before - input); }
  bool padded() const { return pad_before > 0 || pad_after() > 0; }
};

/// Along the height and the width of a convolution or pool. For TRANSPOSE_CONV, `pad_before` is what the output loses.
std::array<Sweep, 2> sweeps_of(OpView op);

/// The same along the axis before a CONV3D's height.
Sweep frame_sweep_of(OpView op);

/// Where one output of TOSA's RESIZE lies: `fraction` numerators of the way from one input to the next.
struct Sample {
  int64_t first = 0;
  int64_t second = 0;
  int64_t fraction = 0;
};

/// For each output position along axis 1 or 2.
std::vector<Sample> samples_of(OpView op, size_t axis);

struct SliceAxis {
  int64_t start = 0;
  int64_t step = 1;
  int64_t count = 1;
};

/// For each axis of the input of SLICE or STRIDED_SLICE.
std::vector<SliceAxis> slice_of(OpView op);

/// For each axis of the input, whether the second input names it: reductions, ARG_MAX and REVERSE_V2.
std::vector<bool> named_axes(OpView op);

/// The axis along which the operator joins, splits or gathers, never negative.
size_t axis_of(OpView op);

/// How many leading axes GATHER's indices share with its data.
size_t batch_axes_of(OpView op);

/// For each slice of SCATTER_ND's updates, where it goes among the output's slices. The indices must be constant.
std::vector<int64_t> scatter_rows_of(OpView op);

/// Before and after each axis.
std::vector<std::array<int64_t, 2>> pad_amounts(OpView op);

/// For each output axis of TRANSPOSE, the input axis.
std::vector<size_t> permutation_of(OpView op);

/// For each output position of a nearest resize along axis 1 or 2, the input position that it reads.
std::vector<int64_t> nearest_sources(OpView op, size_t axis);

/// How many outputs a bilinear resize makes for each step of the input along axis 1 or 2. Nothing unless that is a
/// whole power of two.
std::optional<int32_t> bilinear_factor(OpView op, size_t axis);

}  // namespace telltale
