#pragma once

#include "engine/ir/operator.hpp"
#include "engine/npu/arithmetic.hpp"

namespace telltale::lower {

/// The multiplier and shift that TFLite uses for a real factor. Throws an Error if the NPU has no such shift.
npu::Scale quantise_scale(double factor);

/// With the 16-bit multiplier that TFLite uses when the accumulator has 64 bits.
npu::Scale reduced(npu::Scale scale);

/// Divides by `count` under natural rounding, with halves going away from zero.
npu::Scale division_by(int64_t count, const Capabilities& can);

/// For the U85: what TFLite gets by shifting a value left by `headroom` and scaling it by `factor`.
npu::InputScale input_scale(double factor, int headroom);

/// What the NPU makes of a value under double rounding, for comparing two recipes on every input.
int64_t rescale(int64_t value, npu::Scale scale);

/// The codes between which an activation keeps the values of `tensor`.
npu::OutputStage limits_of(Activation activation, const Tensor& tensor);
npu::OutputStage full_range(DataType type);

/// The exponent, if the scale is a power of two as nearly as TFLite asks.
std::optional<int> exponent_of(float scale);

}  // namespace telltale::lower
