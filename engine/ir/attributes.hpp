#pragma once

#include <array>
#include <string>
#include <variant>
#include <vector>

#include "engine/ir/shape.hpp"

namespace telltale {

enum class Padding : uint8_t { Same, Valid };

/// The first six are numbered as in TFLite files.
enum class Activation : uint8_t { None, Relu, ReluN1To1, Relu6, Tanh, SignBit, Relu0To1, Unknown };

/// "RELU6" and so on.
std::string_view name_of(Activation activation);

/// How a 3D convolution moves along the axis before the height.
struct Frames {
  int32_t stride = 1;
  int32_t dilation = 1;
  int32_t before = 0;
  int32_t after = 0;
};

/// CONV_2D, CONV_3D, DEPTHWISE_CONV_2D and TRANSPOSE_CONV. The kernel, groups and depth multiplier follow from the
/// shapes.
struct Convolution {
  Padding padding = Padding::Same;
  Size stride;
  Size dilation;
  /// Zeros put round the input before `padding` applies, from a PAD that was folded in or from TOSA's `pad`.
  /// For TOSA's transposed convolution, what the output gains.
  Border border;
  Frames frames;
};

struct Pool {
  Padding padding = Padding::Same;
  Size stride;
  Size kernel;
  /// TOSA's `pad`.
  Border border;
};

struct FullyConnected {
  bool keep_dims = false;
  bool shuffled_weights = false;
  bool asymmetric_inputs = false;
};

struct MatMul {
  bool transpose_left = false;
  bool transpose_right = false;
};

/// ADD and SUB.
struct Addition {
  /// int16 tensors whose scales are all powers of two are shifted instead of multiplied.
  bool power_of_two_int16 = true;
};

struct Softmax {
  float beta = 1;
};

struct LeakyRelu {
  float alpha = 0;
};

struct Gelu {
  bool approximate = false;
};

/// CONCATENATION, PACK, UNPACK and GATHER. The axis may be negative.
struct Axis {
  int32_t axis = 0;
  int32_t batch_dims = 0;
};

/// MEAN, SUM and REDUCE_*.
struct Reduce {
  bool keep_dims = false;
};

struct Reshape {
  /// Used when there is no second input.
  Shape new_shape;
};

struct Squeeze {
  std::vector<int32_t> axes;
};

struct StridedSlice {
  int32_t begin_mask = 0;
  int32_t end_mask = 0;
  int32_t ellipsis_mask = 0;
  int32_t new_axis_mask = 0;
  int32_t shrink_axis_mask = 0;
  /// The ends count from the beginnings.
  bool offset = false;
};

struct Resize {
  bool align_corners = false;
  bool half_pixel_centres = false;
};

/// TOSA's RESIZE. Output `o` samples the input at `(o * denominator + offset) / numerator`.
struct Resampling {
  struct Along {
    int32_t numerator = 1;
    int32_t denominator = 1;
    int32_t offset = 0;
    int32_t border = 0;
  };
  bool bilinear = false;
  /// The height and the width.
  std::array<Along, 2> axes{};
};

struct MirrorPad {
  /// The edge element is repeated; otherwise it is skipped.
  bool symmetric = false;
};

/// DEPTH_TO_SPACE and SPACE_TO_DEPTH.
struct BlockSize {
  int32_t size = 1;
};

struct Lstm {
  Activation cell_function = Activation::Tanh;
  float cell_clip = 0;
  float projection_clip = 0;
  bool time_major = false;
  bool diagonal_recurrent_weights = false;
};

struct Svdf {
  /// How many filters are summed into each output.
  int32_t rank = 1;
};

/// CUMSUM.
struct RunningSum {
  /// An output leaves out the input at its own position.
  bool exclusive = false;
  bool reverse = false;
};

/// VAR_HANDLE.
struct Variable {
  std::string container;
  std::string name;
};

/// IF has then and else, WHILE has condition and body, and CALL_ONCE has one.
struct Subgraphs {
  std::vector<int32_t> indices;
};

using Attributes = std::variant<std::monostate, Convolution, Pool, FullyConnected, MatMul, Addition, Softmax, LeakyRelu,
                                Gelu, Axis, Reduce, Reshape, Squeeze, StridedSlice, Resize, MirrorPad, BlockSize, Lstm,
                                Variable, Subgraphs, Resampling, Svdf, RunningSum>;

}  // namespace telltale
