#include "engine/ir/op_kind.hpp"

#include <algorithm>
#include <array>

namespace telltale {
namespace {

struct Row {
  OpKind kind;
  std::string_view name;
  std::string_view tosa_name;
};

constexpr auto rows = std::to_array<Row>({
    {OpKind::Abs, "ABS", "ABS"},
    {OpKind::Add, "ADD", "ADD"},
    {OpKind::AddN, "ADD_N"},
    {OpKind::ArgMax, "ARG_MAX", "ARGMAX"},
    {OpKind::ArgMin, "ARG_MIN"},
    {OpKind::AssignVariable, "ASSIGN_VARIABLE"},
    {OpKind::AveragePool2d, "AVERAGE_POOL_2D", "AVG_POOL2D"},
    {OpKind::BatchMatMul, "BATCH_MATMUL", "MATMUL"},
    {OpKind::BatchToSpace, "BATCH_TO_SPACE_ND"},
    {OpKind::BroadcastArgs, "BROADCAST_ARGS"},
    {OpKind::BroadcastTo, "BROADCAST_TO"},
    {OpKind::CallOnce, "CALL_ONCE"},
    {OpKind::Cast, "CAST", "CAST"},
    {OpKind::Ceil, "CEIL"},
    {OpKind::Concatenation, "CONCATENATION", "CONCAT"},
    {OpKind::Conv2d, "CONV_2D", "CONV2D"},
    {OpKind::Cos, "COS"},
    {OpKind::Custom, "CUSTOM"},
    {OpKind::DepthToSpace, "DEPTH_TO_SPACE"},
    {OpKind::DepthwiseConv2d, "DEPTHWISE_CONV_2D", "DEPTHWISE_CONV2D"},
    {OpKind::Dequantize, "DEQUANTIZE"},
    {OpKind::Div, "DIV", "INTDIV"},
    {OpKind::Elu, "ELU"},
    {OpKind::Equal, "EQUAL", "EQUAL"},
    {OpKind::Exp, "EXP"},
    {OpKind::ExpandDims, "EXPAND_DIMS"},
    {OpKind::Fill, "FILL"},
    {OpKind::Floor, "FLOOR"},
    {OpKind::FloorDiv, "FLOOR_DIV"},
    {OpKind::FloorMod, "FLOOR_MOD"},
    {OpKind::FullyConnected, "FULLY_CONNECTED"},
    {OpKind::Gather, "GATHER", "GATHER"},
    {OpKind::GatherNd, "GATHER_ND"},
    {OpKind::Gelu, "GELU"},
    {OpKind::Greater, "GREATER", "GREATER"},
    {OpKind::GreaterEqual, "GREATER_EQUAL", "GREATER_EQUAL"},
    {OpKind::HardSwish, "HARD_SWISH"},
    {OpKind::If, "IF", "COND_IF"},
    {OpKind::L2Normalization, "L2_NORMALIZATION"},
    {OpKind::LeakyRelu, "LEAKY_RELU"},
    {OpKind::Less, "LESS"},
    {OpKind::LessEqual, "LESS_EQUAL"},
    {OpKind::Log, "LOG"},
    {OpKind::LogSoftmax, "LOG_SOFTMAX"},
    {OpKind::LogicalAnd, "LOGICAL_AND", "LOGICAL_AND"},
    {OpKind::LogicalNot, "LOGICAL_NOT", "LOGICAL_NOT"},
    {OpKind::LogicalOr, "LOGICAL_OR", "LOGICAL_OR"},
    {OpKind::Logistic, "LOGISTIC"},
    {OpKind::MaxPool2d, "MAX_POOL_2D", "MAX_POOL2D"},
    {OpKind::Maximum, "MAXIMUM", "MAXIMUM"},
    {OpKind::Mean, "MEAN"},
    {OpKind::Minimum, "MINIMUM", "MINIMUM"},
    {OpKind::MirrorPad, "MIRROR_PAD"},
    {OpKind::Mul, "MUL", "MUL"},
    {OpKind::Neg, "NEG", "NEGATE"},
    {OpKind::NotEqual, "NOT_EQUAL"},
    {OpKind::Pack, "PACK"},
    {OpKind::Pad, "PAD"},
    {OpKind::PadV2, "PADV2", "PAD"},
    {OpKind::Pow, "POW"},
    {OpKind::Prelu, "PRELU"},
    {OpKind::Quantize, "QUANTIZE"},
    {OpKind::Range, "RANGE"},
    {OpKind::Rank, "RANK"},
    {OpKind::ReadVariable, "READ_VARIABLE"},
    {OpKind::ReduceAll, "REDUCE_ALL", "REDUCE_ALL"},
    {OpKind::ReduceAny, "REDUCE_ANY", "REDUCE_ANY"},
    {OpKind::ReduceMax, "REDUCE_MAX", "REDUCE_MAX"},
    {OpKind::ReduceMin, "REDUCE_MIN", "REDUCE_MIN"},
    {OpKind::ReduceProd, "REDUCE_PROD"},
    {OpKind::Relu, "RELU"},
    {OpKind::Relu6, "RELU6"},
    {OpKind::Relu0To1, "RELU_0_TO_1"},
    {OpKind::ReluN1To1, "RELU_N1_TO_1"},
    {OpKind::Reshape, "RESHAPE", "RESHAPE"},
    {OpKind::ResizeBilinear, "RESIZE_BILINEAR"},
    {OpKind::ResizeNearest, "RESIZE_NEAREST_NEIGHBOR"},
    {OpKind::Reverse, "REVERSE_V2", "REVERSE"},
    {OpKind::Round, "ROUND"},
    {OpKind::Rsqrt, "RSQRT"},
    {OpKind::ScatterNd, "SCATTER_ND"},
    {OpKind::Select, "SELECT"},
    {OpKind::SelectV2, "SELECT_V2", "SELECT"},
    {OpKind::Shape, "SHAPE"},
    {OpKind::Sign, "SIGN"},
    {OpKind::Sin, "SIN"},
    {OpKind::Slice, "SLICE", "SLICE"},
    {OpKind::Softmax, "SOFTMAX"},
    {OpKind::SpaceToBatch, "SPACE_TO_BATCH_ND"},
    {OpKind::SpaceToDepth, "SPACE_TO_DEPTH"},
    {OpKind::Split, "SPLIT"},
    {OpKind::SplitV, "SPLIT_V"},
    {OpKind::Sqrt, "SQRT"},
    {OpKind::Square, "SQUARE"},
    {OpKind::SquaredDifference, "SQUARED_DIFFERENCE"},
    {OpKind::Squeeze, "SQUEEZE"},
    {OpKind::StridedSlice, "STRIDED_SLICE"},
    {OpKind::Sub, "SUB", "SUB"},
    {OpKind::Sum, "SUM", "REDUCE_SUM"},
    {OpKind::Tanh, "TANH"},
    {OpKind::Tile, "TILE", "TILE"},
    {OpKind::TopK, "TOPK_V2"},
    {OpKind::Transpose, "TRANSPOSE", "TRANSPOSE"},
    {OpKind::TransposeConv, "TRANSPOSE_CONV", "TRANSPOSE_CONV2D"},
    {OpKind::SequenceLstm, "UNIDIRECTIONAL_SEQUENCE_LSTM"},
    {OpKind::Unpack, "UNPACK"},
    {OpKind::VarHandle, "VAR_HANDLE"},
    {OpKind::While, "WHILE", "WHILE_LOOP"},
    {OpKind::ZerosLike, "ZEROS_LIKE"},
    {OpKind::Table, "TABLE", "TABLE"},
    {OpKind::BitwiseAnd, "BITWISE_AND", "BITWISE_AND"},
    {OpKind::BitwiseNot, "BITWISE_NOT", "BITWISE_NOT"},
    {OpKind::BitwiseOr, "BITWISE_OR", "BITWISE_OR"},
    {OpKind::BitwiseXor, "BITWISE_XOR", "BITWISE_XOR"},
    {OpKind::Clamp, "CLAMP", "CLAMP"},
    {OpKind::Conv3d, "CONV3D", "CONV3D"},
    {OpKind::Interpolate, "TABLE", "TABLE"},
    {OpKind::LeadingZeros, "CLZ", "CLZ"},
    {OpKind::LogicalShiftRight, "LOGICAL_RIGHT_SHIFT", "LOGICAL_RIGHT_SHIFT"},
    {OpKind::LogicalXor, "LOGICAL_XOR", "LOGICAL_XOR"},
    {OpKind::Resample, "RESIZE", "RESIZE"},
    {OpKind::Rescale, "RESCALE", "RESCALE"},
    {OpKind::Scatter, "SCATTER", "SCATTER"},
    {OpKind::ShiftLeft, "LOGICAL_LEFT_SHIFT", "LOGICAL_LEFT_SHIFT"},
    {OpKind::ShiftRight, "ARITHMETIC_RIGHT_SHIFT", "ARITHMETIC_RIGHT_SHIFT"},
    {OpKind::Other, "OTHER"},
});

constexpr bool rows_follow_the_enumeration() {
  for (size_t index = 0; index < rows.size(); ++index) {
    if (static_cast<size_t>(rows[index].kind) != index) return false;
  }
  return rows.back().kind == OpKind::Other;
}
static_assert(rows_follow_the_enumeration());

}  // namespace

std::string_view name_of(OpKind kind) { return rows[static_cast<size_t>(kind)].name; }

OpKind op_kind_named(std::string_view name) {
  const auto* row = std::ranges::find(rows, name, &Row::name);
  return row == rows.end() || row->kind > OpKind::Table ? OpKind::Other : row->kind;
}

std::string_view tosa_name_of(OpKind kind) { return rows[static_cast<size_t>(kind)].tosa_name; }

OpKind tosa_kind_named(std::string_view name) {
  if (name == "IDENTITY") return OpKind::Reshape;
  const auto* row = std::ranges::find(rows, name, &Row::tosa_name);
  return row == rows.end() || name.empty() ? OpKind::Other : row->kind;
}

}  // namespace telltale
