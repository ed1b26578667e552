#include <array>

#include "engine/base/error.hpp"
#include "engine/formats/tflite/options.hpp"

namespace telltale::fb {
namespace {

/// Has a `table` for each kind of options. The argument only chooses among them.
class OptionsWriter {
 public:
  OptionsWriter(flatbuffers::FlatBufferBuilder& builder, OpView op) : to_(builder), op_(op) {}

  auto table(const Convolution* /*kind*/) {
    return CreateConvolution(to_, padding_, conv_.stride.width, conv_.stride.height, activation_, conv_.dilation.width,
                             conv_.dilation.height);
  }
  auto table(const Convolution3d* /*kind*/) {
    return CreateConvolution3d(to_, padding_, conv_.frames.stride, conv_.stride.width, conv_.stride.height, activation_,
                               conv_.frames.dilation, conv_.dilation.width, conv_.dilation.height);
  }
  auto table(const Depthwise* /*kind*/) {
    return CreateDepthwise(to_, padding_, conv_.stride.width, conv_.stride.height,
                           op_.output().shape.back() / std::max(1, op_.input().shape.back()), activation_,
                           conv_.dilation.width, conv_.dilation.height);
  }
  auto table(const TransposeConvolution* /*kind*/) {
    return CreateTransposeConvolution(to_, padding_, conv_.stride.width, conv_.stride.height, activation_);
  }
  auto table(const Pool* /*kind*/) {
    const auto pool = op_->as<telltale::Pool>();
    return CreatePool(to_, static_cast<Padding>(pool.padding), pool.stride.width, pool.stride.height, pool.kernel.width,
                      pool.kernel.height, activation_);
  }
  auto table(const FullyConnected* /*kind*/) {
    const auto dense = op_->as<telltale::FullyConnected>();
    return CreateFullyConnected(to_, activation_, dense.shuffled_weights ? 1 : 0, dense.keep_dims,
                                dense.asymmetric_inputs);
  }
  auto table(const MatMul* /*kind*/) {
    return CreateMatMul(to_, op_->as<telltale::MatMul>().transpose_left, op_->as<telltale::MatMul>().transpose_right);
  }
  auto table(const Add* /*kind*/) { return CreateAdd(to_, activation_, op_->as<Addition>().power_of_two_int16); }
  auto table(const Sub* /*kind*/) { return CreateSub(to_, activation_, op_->as<Addition>().power_of_two_int16); }
  auto table(const Mul* /*kind*/) { return CreateMul(to_, activation_); }
  auto table(const Div* /*kind*/) { return CreateDiv(to_, activation_); }
  auto table(const L2Normalisation* /*kind*/) { return CreateL2Normalisation(to_, activation_); }
  auto table(const Softmax* /*kind*/) { return CreateSoftmax(to_, op_->as<telltale::Softmax>().beta); }
  auto table(const LeakyRelu* /*kind*/) { return CreateLeakyRelu(to_, op_->as<telltale::LeakyRelu>().alpha); }
  auto table(const Gelu* /*kind*/) { return CreateGelu(to_, op_->as<telltale::Gelu>().approximate); }
  auto table(const Concatenation* /*kind*/) { return CreateConcatenation(to_, axis_.axis, activation_); }
  auto table(const Stack* /*kind*/) { return CreateStack(to_, static_cast<int32_t>(op_->inputs.size()), axis_.axis); }
  auto table(const Unstack* /*kind*/) { return CreateUnstack(to_, outputs_, axis_.axis); }
  auto table(const Gather* /*kind*/) { return CreateGather(to_, axis_.axis, axis_.batch_dims); }
  auto table(const Split* /*kind*/) { return CreateSplit(to_, outputs_); }
  auto table(const SplitV* /*kind*/) { return CreateSplitV(to_, outputs_); }
  auto table(const ArgMax* /*kind*/) { return CreateArgMax(to_, static_cast<Type>(op_.output().type)); }
  auto table(const ArgMin* /*kind*/) { return CreateArgMin(to_, static_cast<Type>(op_.output().type)); }
  auto table(const ShapeOf* /*kind*/) { return CreateShapeOf(to_, static_cast<Type>(op_.output().type)); }
  auto table(const Reduce* /*kind*/) { return CreateReduce(to_, op_->as<telltale::Reduce>().keep_dims); }
  auto table(const RunningSum* /*kind*/) {
    const auto sum = op_->as<telltale::RunningSum>();
    return CreateRunningSum(to_, sum.exclusive, sum.reverse);
  }
  auto table(const Reshape* /*kind*/) { return CreateReshapeDirect(to_, &op_.output().shape); }
  auto table(const Squeeze* /*kind*/) {
    return CreateSqueeze(to_, to_.CreateVector(op_->as<telltale::Squeeze>().axes));
  }
  auto table(const StridedSlice* /*kind*/) {
    const auto slice = op_->as<telltale::StridedSlice>();
    return CreateStridedSlice(to_, slice.begin_mask, slice.end_mask, slice.ellipsis_mask, slice.new_axis_mask,
                              slice.shrink_axis_mask, slice.offset);
  }
  auto table(const ResizeBilinear* /*kind*/) {
    return CreateResizeBilinear(to_, resize_.align_corners, resize_.half_pixel_centres);
  }
  auto table(const ResizeNearest* /*kind*/) {
    return CreateResizeNearest(to_, resize_.align_corners, resize_.half_pixel_centres);
  }
  auto table(const MirrorPad* /*kind*/) {
    return CreateMirrorPad(to_, op_->as<telltale::MirrorPad>().symmetric ? Mirror::SYMMETRIC : Mirror::REFLECT);
  }
  auto table(const SpaceToDepth* /*kind*/) { return CreateSpaceToDepth(to_, op_->as<BlockSize>().size); }
  auto table(const DepthToSpace* /*kind*/) { return CreateDepthToSpace(to_, op_->as<BlockSize>().size); }
  auto table(const SequenceLstm* /*kind*/) {
    const auto lstm = op_->as<Lstm>();
    return CreateSequenceLstm(to_, static_cast<Activation>(lstm.cell_function), lstm.cell_clip, lstm.projection_clip,
                              lstm.time_major, false, lstm.diagonal_recurrent_weights);
  }
  auto table(const Svdf* /*kind*/) { return CreateSvdf(to_, op_->as<telltale::Svdf>().rank, activation_); }
  auto table(const Variable* /*kind*/) {
    const auto variable = op_->as<telltale::Variable>();
    return CreateVariableDirect(to_, variable.container.c_str(), variable.name.c_str());
  }
  auto table(const If* /*kind*/) { return CreateIf(to_, subgraphs_.at(0), subgraphs_.at(1)); }
  auto table(const While* /*kind*/) { return CreateWhile(to_, subgraphs_.at(0), subgraphs_.at(1)); }
  auto table(const CallOnce* /*kind*/) { return CreateCallOnce(to_, subgraphs_.at(0)); }

 private:
  flatbuffers::FlatBufferBuilder& to_;
  OpView op_;
  Activation activation_ = static_cast<Activation>(op_->activation);
  telltale::Convolution conv_ = op_->as<telltale::Convolution>();
  Padding padding_ = static_cast<Padding>(conv_.padding);
  Axis axis_ = op_->as<Axis>();
  Resize resize_ = op_->as<Resize>();
  std::vector<int32_t> subgraphs_ = op_->as<Subgraphs>().indices;
  int32_t outputs_ = static_cast<int32_t>(op_->outputs.size());
};

template <typename Table>
WrittenOptions write(flatbuffers::FlatBufferBuilder& builder, OpView op) {
  const Table* kind = nullptr;
  return {OptionsTraits<Table>::enum_value, OptionsWriter(builder, op).table(kind).Union()};
}

template <>
WrittenOptions write<NoOptions>(flatbuffers::FlatBufferBuilder& /*builder*/, OpView /*op*/) {
  return {};
}

constexpr std::array writers{
#define OP(kind, tflite, tosa, operands, traits, inference, options) write<options>,
#include "engine/ir/operators.def"
};

}  // namespace

WrittenOptions write_options(flatbuffers::FlatBufferBuilder& builder, OpView op) {
  // The reader does not keep the number of an activation that it does not know, so there is none to write.
  if (op->activation == telltale::Activation::Unknown || op->as<Lstm>().cell_function == telltale::Activation::Unknown)
    throw Error(text("engine", "{type} \"{name}\" has an unknown fused activation.")(op->type(), op.name()));
  ensure(!op->lookup && op->activation <= telltale::Activation::SignBit, "only TFLite's own operators are written");
  ensure(op->as<telltale::Convolution>().border == Border{}, "a file cannot hold a convolution's folded padding");
  return writers[static_cast<size_t>(op->kind)](builder, op);
}

}  // namespace telltale::fb
