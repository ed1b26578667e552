#include "engine/quantise/integer_kernels.hpp"

#include <algorithm>

#include "engine/ir/operands.hpp"
#include "engine/quantise/float_model.hpp"

namespace telltale::quantise {
namespace {

struct Row {
  std::vector<OpKind> kinds;
  Scaling scaling;
  /// The operator's version with int8 and with int16 data. 0 if TFLite has no such kernel.
  int32_t int8;
  int32_t int16;
};

const Row* row_of(OpKind kind) {
  using enum OpKind;
  using enum Scaling;
  static const std::vector<Row> rows{
      {{Conv2d}, Weighted, 3, 4},
      {{DepthwiseConv2d}, Weighted, 3, 5},
      {{FullyConnected}, Weighted, 5, 7},
      {{TransposeConv}, Weighted, 3, 4},
      {{Add, BatchMatMul, Mean, Relu, Relu6, Rsqrt, Abs}, Free, 2, 3},
      {{Sub}, Free, 2, 5},
      {{Mul}, Free, 3, 4},
      {{Exp, Log, Sum}, Free, 2, 2},
      {{LeakyRelu, Quantize, Dequantize}, Free, 1, 2},
      {{Shape}, Free, 1, 1},
      {{Elu, HardSwish, Prelu, Relu0To1, ReluN1To1}, Free, 1, 0},
      {{ArgMax, ArgMin, Gelu, SquaredDifference, Equal, NotEqual, Greater, GreaterEqual, Less, LessEqual}, Free, 2, 0},
      {{Softmax, Logistic, Tanh}, Fixed, 2, 3},
      {{L2Normalization, LogSoftmax}, Fixed, 2, 0},
      {{AveragePool2d, MaxPool2d, Pad, MirrorPad, ReduceMax, ReduceMin}, FollowsInput, 2, 3},
      {{Slice, Split, Unpack, Gather, SpaceToBatch, BatchToSpace}, FollowsInput, 2, 4},
      {{ResizeBilinear, ResizeNearest}, FollowsInput, 3, 4},
      {{Transpose}, FollowsInput, 2, 5},
      {{StridedSlice, SplitV}, FollowsInput, 2, 2},
      {{SpaceToDepth, DepthToSpace}, FollowsInput, 2, 0},
      {{Reshape, Squeeze, ExpandDims}, FollowsInput, 1, 1},
      {{BroadcastTo, Reverse}, FollowsInput, 3, 3},
      {{Tile}, FollowsInput, 3, 0},
      {{GatherNd}, FollowsInput, 1, 3},
      {{EmbeddingLookup}, FollowsInput, 3, 0},
      {{Concatenation, Pack, PadV2}, FollowsResult, 2, 3},
      {{Maximum, Minimum}, FollowsResult, 2, 4},
      {{Select, SelectV2}, FollowsResult, 1, 1},
  };
  const auto found =
      std::ranges::find_if(rows, [&](const Row& row) { return std::ranges::count(row.kinds, kind) > 0; });
  return found != rows.end() ? &*found : nullptr;
}

bool has_fixed_weights(OpView op) {
  const auto is_fixed = [&](Operand operand) {
    return op.input(operand).constant() && op.input(operand).type == DataType::Float32;
  };
  return is_fixed(Operand::Weights) && (!op.has_input(Operand::Bias) || is_fixed(Operand::Bias));
}

bool has_only_float32_values(OpView op) {
  const auto is_other = [&](TensorId id) {
    return id != TensorId::None &&
           (op.graph()[id].variable || (is_float(op.graph()[id].type) && !is_float32(op.graph(), id)));
  };
  return std::ranges::none_of(op->inputs, is_other) && std::ranges::none_of(op->outputs, is_other);
}

}  // namespace

std::optional<IntegerKernel> integer_kernel_of(OpView op, DataType activations) {
  const Row* row = row_of(op->kind);
  if (row == nullptr || !computes_in_float(op) || !has_only_float32_values(op)) return std::nullopt;
  if (row->scaling == Scaling::Weighted && !has_fixed_weights(op)) return std::nullopt;
  int32_t version = activations == DataType::Int8 ? row->int8 : row->int16;
  if (version == 0) return std::nullopt;
  constexpr int32_t grouped_version = 6;
  if (op->kind == OpKind::Conv2d && op.input().shape.back() != op.input(Operand::Weights).shape.back())
    version = grouped_version;
  // TFLite's 16-bit sum does not rescale.
  const bool keeps_scale = op->kind == OpKind::Sum && activations == DataType::Int16;
  return IntegerKernel{keeps_scale ? Scaling::FollowsResult : row->scaling, version};
}

Message why_float(OpView op) {
  if (op->is(Trait::CallsSubgraphs | Trait::UsesResource) || !state_inputs(*op).empty())
    return text("engine", "Operators with state or subgraphs are not quantised.");
  const Row* row = row_of(op->kind);
  if (row != nullptr && row->scaling == Scaling::Weighted && !has_fixed_weights(op))
    return text("engine", "Its weights are only known while the model runs.");
  if (integer_kernel_of(op, DataType::Int8)) return text("engine", "TFLite has an int8 form of it, but no 16-bit one.");
  return text("engine", "TFLite has no integer form of it.");
}

bool has_fixed_quantisation(OpKind kind) {
  const Row* row = row_of(kind);
  return row != nullptr && row->scaling == Scaling::Fixed;
}

Quantisation fixed_quantisation(OpKind kind, DataType activations) {
  if (activations == DataType::Int16) return {{1.0F / 32768}, {0}};
  if (kind == OpKind::LogSoftmax) return {{1.0F / 16}, {127}};
  if (is_one_of(kind, {OpKind::Softmax, OpKind::Logistic})) return {{1.0F / 256}, {-128}};
  return {{1.0F / 128}, {0}};
}

}  // namespace telltale::quantise
