#include <array>

#include "engine/formats/tflite/options.hpp"
#include "engine/formats/tflite/vectors.hpp"

namespace telltale::fb {
namespace {

telltale::Activation convert(Activation activation) {
  const bool known = activation >= Activation::MIN && activation <= Activation::MAX;
  return known ? static_cast<telltale::Activation>(activation) : telltale::Activation::Unknown;
}

template <typename Table>
telltale::Padding padding_of(const Table& table) {
  return table.padding() == Padding::SAME ? telltale::Padding::Same : telltale::Padding::Valid;
}

template <typename Table>
Size stride_of(const Table& table) {
  return {table.stride_height(), table.stride_width()};
}

template <typename Table>
Attributes dilated_convolution(const Table& table) {
  return telltale::Convolution{padding_of(table), stride_of(table), {table.dilation_height(), table.dilation_width()}};
}

Attributes attributes_of(const Convolution& table) { return dilated_convolution(table); }
Attributes attributes_of(const Depthwise& table) { return dilated_convolution(table); }
Attributes attributes_of(const Convolution3d& table) {
  auto conv = std::get<telltale::Convolution>(dilated_convolution(table));
  conv.frames = {table.stride_frames(), table.dilation_frames()};
  return conv;
}
Attributes attributes_of(const TransposeConvolution& table) {
  return telltale::Convolution{padding_of(table), stride_of(table)};
}
Attributes attributes_of(const Pool& table) {
  return telltale::Pool{padding_of(table), stride_of(table), {table.kernel_height(), table.kernel_width()}};
}
Attributes attributes_of(const FullyConnected& table) {
  return telltale::FullyConnected{table.keep_dims(), table.weights_format() != 0, table.asymmetric_inputs()};
}
Attributes attributes_of(const MatMul& table) {
  return telltale::MatMul{table.transpose_left(), table.transpose_right()};
}
Attributes attributes_of(const Add& table) { return Addition{table.power_of_two_int16()}; }
Attributes attributes_of(const Sub& table) { return Addition{table.power_of_two_int16()}; }
Attributes attributes_of(const Svdf& table) { return telltale::Svdf{table.rank()}; }
Attributes attributes_of(const RunningSum& table) { return telltale::RunningSum{table.exclusive(), table.reverse()}; }
Attributes attributes_of(const Softmax& table) { return telltale::Softmax{table.beta()}; }
Attributes attributes_of(const LeakyRelu& table) { return telltale::LeakyRelu{table.alpha()}; }
Attributes attributes_of(const Gelu& table) { return telltale::Gelu{table.approximate()}; }
Attributes attributes_of(const Concatenation& table) { return Axis{table.axis()}; }
Attributes attributes_of(const Stack& table) { return Axis{table.axis()}; }
Attributes attributes_of(const Unstack& table) { return Axis{table.axis()}; }
Attributes attributes_of(const Gather& table) { return Axis{table.axis(), table.batch_dims()}; }
Attributes attributes_of(const Reduce& table) { return telltale::Reduce{table.keep_dims()}; }
Attributes attributes_of(const Reshape& table) { return telltale::Reshape{copy_of(table.new_shape())}; }
Attributes attributes_of(const Squeeze& table) { return telltale::Squeeze{copy_of(table.axes())}; }
Attributes attributes_of(const StridedSlice& table) {
  return telltale::StridedSlice{table.begin_mask(),    table.end_mask(),         table.ellipsis_mask(),
                                table.new_axis_mask(), table.shrink_axis_mask(), table.offset()};
}
Attributes attributes_of(const ResizeBilinear& table) {
  return Resize{table.align_corners(), table.half_pixel_centres()};
}
Attributes attributes_of(const ResizeNearest& table) {
  return Resize{table.align_corners(), table.half_pixel_centres()};
}
Attributes attributes_of(const MirrorPad& table) { return telltale::MirrorPad{table.mode() == Mirror::SYMMETRIC}; }
Attributes attributes_of(const SpaceToDepth& table) { return BlockSize{table.block_size()}; }
Attributes attributes_of(const DepthToSpace& table) { return BlockSize{table.block_size()}; }
Attributes attributes_of(const SequenceLstm& table) {
  return Lstm{convert(table.cell_function()), table.cell_clip(), table.projection_clip(), table.time_major(),
              table.diagonal_recurrent_weights()};
}
Attributes attributes_of(const Variable& table) {
  return telltale::Variable{copy_of(table.container()), copy_of(table.name())};
}
Attributes attributes_of(const If& table) { return Subgraphs{{table.then_subgraph(), table.else_subgraph()}}; }
Attributes attributes_of(const While& table) { return Subgraphs{{table.condition_subgraph(), table.body_subgraph()}}; }
Attributes attributes_of(const CallOnce& table) { return Subgraphs{{table.subgraph()}}; }

template <typename Table, typename... Others>
constexpr bool is_among = (std::is_same_v<Table, Others> || ...);

/// These hold only an activation, or what the tensors say too.
template <typename Table>
  requires is_among<Table, Mul, Div, L2Normalisation, Split, SplitV, ArgMax, ArgMin, ShapeOf>
Attributes attributes_of(const Table& /*table*/) {
  return {};
}

/// A table of the wrong kind counts as absent, as it does in TFLite.
template <typename Table>
void read(const Operator& record, telltale::Operator& op) {
  // An empty table: a 4-byte list of no fields, then the way back to it.
  alignas(4) static constexpr uint8_t no_fields[] = {4, 0, 4, 0, 4, 0, 0, 0};
  const bool present = record.options_type() == OptionsTraits<Table>::enum_value && record.options() != nullptr;
  const auto& table = *static_cast<const Table*>(present ? record.options() : no_fields + 4);
  op.attributes = attributes_of(table);
  if constexpr (requires { table.activation(); }) op.activation = convert(table.activation());
  // Without a table TFLite zeroes its parameters, which differs from this field's default.
  if (!present && std::holds_alternative<Addition>(op.attributes)) op.attributes = Addition{false};
}

template <>
void read<NoOptions>(const Operator& /*record*/, telltale::Operator& /*op*/) {}

constexpr std::array readers{
#define OP(kind, tflite, tosa, operands, traits, inference, options) read<options>,
#include "engine/ir/operators.def"
};

}  // namespace

void read_options(const Operator& record, telltale::Operator& op) { readers[static_cast<size_t>(op.kind)](record, op); }

}  // namespace telltale::fb
