#include "engine/base/error.hpp"
#include "engine/formats/tflite/options.hpp"

namespace telltale::fb {
namespace {

template <typename Table>
WrittenOptions written(flatbuffers::Offset<Table> table) {
  return {OptionsTraits<Table>::enum_value, table.Union()};
}

WrittenOptions write_windowed(flatbuffers::FlatBufferBuilder& builder, OpView op, Activation activation) {
  const auto conv = op->as<telltale::Convolution>();
  const auto pool = op->as<telltale::Pool>();
  const auto padding = static_cast<Padding>(conv.padding);
  ensure(conv.border == Border{}, "a file cannot hold a convolution's folded padding");
  switch (op->kind) {
    case OpKind::Conv2d:
      return written(CreateConvolution(builder, padding, conv.stride.width, conv.stride.height, activation,
                                       conv.dilation.width, conv.dilation.height));
    case OpKind::DepthwiseConv2d:
      return written(CreateDepthwise(builder, padding, conv.stride.width, conv.stride.height,
                                     op.output().shape.back() / std::max(1, op.input().shape.back()), activation,
                                     conv.dilation.width, conv.dilation.height));
    case OpKind::TransposeConv:
      return written(CreateTransposeConvolution(builder, padding, conv.stride.width, conv.stride.height, activation));
    default:
      return written(CreatePool(builder, static_cast<Padding>(pool.padding), pool.stride.width, pool.stride.height,
                                pool.kernel.width, pool.kernel.height, activation));
  }
}

}  // namespace

WrittenOptions write_options(flatbuffers::FlatBufferBuilder& builder, OpView op) {
  ensure(!op->lookup && op->activation <= telltale::Activation::SignBit, "only TFLite's own operators are written");
  const auto activation = static_cast<Activation>(op->activation);
  const auto axis = op->as<Axis>();
  const auto resize = op->as<Resize>();
  const auto dense = op->as<telltale::FullyConnected>();
  const auto matmul = op->as<telltale::MatMul>();
  const auto slice = op->as<telltale::StridedSlice>();
  const auto lstm = op->as<Lstm>();
  const auto variable = op->as<telltale::Variable>();
  const std::vector<int32_t> subgraphs = op->as<Subgraphs>().indices;
  const auto inputs = static_cast<int32_t>(op->inputs.size());
  const auto outputs = static_cast<int32_t>(op->outputs.size());

  switch (op->kind) {
    case OpKind::Conv2d:
    case OpKind::DepthwiseConv2d:
    case OpKind::TransposeConv:
    case OpKind::AveragePool2d:
    case OpKind::MaxPool2d: return write_windowed(builder, op, activation);
    case OpKind::FullyConnected:
      return written(CreateFullyConnected(builder, activation, dense.shuffled_weights ? 1 : 0, dense.keep_dims,
                                          dense.asymmetric_inputs));
    case OpKind::BatchMatMul: return written(CreateMatMul(builder, matmul.transpose_left, matmul.transpose_right));
    case OpKind::Add: return written(CreateAdd(builder, activation, op->as<Addition>().power_of_two_int16));
    case OpKind::Sub: return written(CreateSub(builder, activation, op->as<Addition>().power_of_two_int16));
    case OpKind::Mul: return written(CreateMul(builder, activation));
    case OpKind::Div: return written(CreateDiv(builder, activation));
    case OpKind::L2Normalization: return written(CreateL2Normalisation(builder, activation));
    case OpKind::Softmax: return written(CreateSoftmax(builder, op->as<telltale::Softmax>().beta));
    case OpKind::LeakyRelu: return written(CreateLeakyRelu(builder, op->as<telltale::LeakyRelu>().alpha));
    case OpKind::Gelu: return written(CreateGelu(builder, op->as<telltale::Gelu>().approximate));
    case OpKind::Concatenation: return written(CreateConcatenation(builder, axis.axis, activation));
    case OpKind::Pack: return written(CreateStack(builder, inputs, axis.axis));
    case OpKind::Unpack: return written(CreateUnstack(builder, outputs, axis.axis));
    case OpKind::Gather: return written(CreateGather(builder, axis.axis, axis.batch_dims));
    case OpKind::Split: return written(CreateSplit(builder, outputs));
    case OpKind::SplitV: return written(CreateSplitV(builder, outputs));
    case OpKind::ArgMax: return written(CreateArgMax(builder, static_cast<Type>(op.output().type)));
    case OpKind::ArgMin: return written(CreateArgMin(builder, static_cast<Type>(op.output().type)));
    case OpKind::Shape: return written(CreateShapeOf(builder, static_cast<Type>(op.output().type)));
    case OpKind::Mean:
    case OpKind::Sum:
    case OpKind::ReduceAll:
    case OpKind::ReduceAny:
    case OpKind::ReduceMax:
    case OpKind::ReduceMin:
    case OpKind::ReduceProd: return written(CreateReduce(builder, op->as<telltale::Reduce>().keep_dims));
    case OpKind::Reshape: return written(CreateReshapeDirect(builder, &op.output().shape));
    case OpKind::Squeeze:
      return written(CreateSqueeze(builder, builder.CreateVector(op->as<telltale::Squeeze>().axes)));
    case OpKind::StridedSlice:
      return written(CreateStridedSlice(builder, slice.begin_mask, slice.end_mask, slice.ellipsis_mask,
                                        slice.new_axis_mask, slice.shrink_axis_mask, slice.offset));
    case OpKind::ResizeBilinear:
      return written(CreateResizeBilinear(builder, resize.align_corners, resize.half_pixel_centres));
    case OpKind::ResizeNearest:
      return written(CreateResizeNearest(builder, resize.align_corners, resize.half_pixel_centres));
    case OpKind::MirrorPad:
      return written(
          CreateMirrorPad(builder, op->as<telltale::MirrorPad>().symmetric ? Mirror::SYMMETRIC : Mirror::REFLECT));
    case OpKind::SpaceToDepth: return written(CreateSpaceToDepth(builder, op->as<BlockSize>().size));
    case OpKind::DepthToSpace: return written(CreateDepthToSpace(builder, op->as<BlockSize>().size));
    case OpKind::SequenceLstm:
      return written(CreateSequenceLstm(builder, static_cast<Activation>(lstm.cell_function), lstm.cell_clip,
                                        lstm.projection_clip, lstm.time_major, false, lstm.diagonal_recurrent_weights));
    case OpKind::VarHandle:
      return written(CreateVariableDirect(builder, variable.container.c_str(), variable.name.c_str()));
    case OpKind::If: return written(CreateIf(builder, subgraphs.at(0), subgraphs.at(1)));
    case OpKind::While: return written(CreateWhile(builder, subgraphs.at(0), subgraphs.at(1)));
    case OpKind::CallOnce: return written(CreateCallOnce(builder, subgraphs.at(0)));
    default: return {};
  }
}

}  // namespace telltale::fb
