#pragma once

#include <cstdint>
#include <string_view>

namespace telltale {

/// The operators whose meaning the engine knows.
enum class OpKind : uint8_t {
  // clang-format off
  Abs, Add, AddN, ArgMax, ArgMin, AssignVariable, AveragePool2d, BatchMatMul, BatchToSpace, BroadcastArgs,
  BroadcastTo, CallOnce, Cast, Ceil, Concatenation, Conv2d, Cos, Custom, DepthToSpace, DepthwiseConv2d, Dequantize,
  Div, Elu, Equal, Exp, ExpandDims, Fill, Floor, FloorDiv, FloorMod, FullyConnected, Gather, GatherNd, Gelu, Greater,
  GreaterEqual, HardSwish, If, L2Normalization, LeakyRelu, Less, LessEqual, Log, LogSoftmax, LogicalAnd, LogicalNot,
  LogicalOr, Logistic, MaxPool2d, Maximum, Mean, Minimum, MirrorPad, Mul, Neg, NotEqual, Pack, Pad, PadV2, Pow, Prelu,
  Quantize, Range, Rank, ReadVariable, ReduceAll, ReduceAny, ReduceMax, ReduceMin, ReduceProd, Relu, Relu6, Relu0To1,
  ReluN1To1, Reshape, ResizeBilinear, ResizeNearest, Reverse, Round, Rsqrt, ScatterNd, Select, SelectV2, Shape, Sign,
  Sin, Slice, Softmax, SpaceToBatch, SpaceToDepth, Split, SplitV, Sqrt, Square, SquaredDifference, Squeeze,
  StridedSlice, Sub, Sum, Tanh, Tile, TopK, Transpose, TransposeConv, SequenceLstm, Unpack, VarHandle, While,
  ZerosLike,
  // clang-format on
  /// Made by the compiler: any function of one 8-bit value.
  Table,
  // Only TOSA has these.
  BitwiseAnd,
  BitwiseNot,
  BitwiseOr,
  BitwiseXor,
  Clamp,
  Conv3d,
  /// TABLE of int16 values.
  Interpolate,
  LeadingZeros,
  LogicalShiftRight,
  LogicalXor,
  Resample,
  Rescale,
  Scatter,
  ShiftLeft,
  ShiftRight,
  /// Any other built-in operator, known or not. It can be shown and written back, but nothing more.
  Other,
};

/// TFLite's spelling, such as "CONV_2D".
std::string_view name_of(OpKind kind);

/// TOSA's spelling, such as "CONV2D". Empty if no TOSA operator is read as this kind.
std::string_view tosa_name_of(OpKind kind);
/// OpKind::Other if TFLite has no kind of that name.
OpKind op_kind_named(std::string_view name);
/// The same for TOSA's integer operators.
OpKind tosa_kind_named(std::string_view name);

}  // namespace telltale
