#include "engine/cpu/kernel_faults.hpp"

#include <algorithm>

#include "engine/cpu/kernel_table.hpp"
#include "engine/ir/operands.hpp"

namespace telltale::cpu {
namespace {

using enum DataType;
using enum OpKind;

constexpr Text off_by_one = text("engine", "can be off by one step with int16 data");

Message if_so(bool holds, Text fault) { return holds ? Message(fault) : Message(); }

bool has_int32_bias(OpView op) { return op.has_input(Operand::Bias) && op.input(Operand::Bias).type == Int32; }

Message convolution(OpView op) {
  const DataType type = op.input().type;
  const Tensor& weights = op.input(Operand::Weights);
  const bool has_bias = op.has_input(Operand::Bias);
  const bool grouped = with_rank(weights.shape, 1).back() != with_rank(op.input().shape, 1).back();
  if (grouped && is_quantised(type) && (type == Int16 || weights.type == Int4 || !has_bias))
    return text("engine", "gives wrong results for groups with int16 data, int4 weights or no bias");
  return if_so(type == Int16 && !has_bias, off_by_one);
}

Message in_cmsis_nn(OpView op) {
  const DataType type = data_type_of(op);
  switch (op->kind) {
    case SequenceLstm: return if_so(is_quantised(type), text("engine", "starts every inference from empty state"));
    case TransposeConv:
      if (type == Int8) return text("engine", "gives wrong results for many shapes with int8 data");
      return if_so(type == Int16 && op->activation != Activation::None, text("engine", "ignores its fused activation"));
    case Transpose:
      if (type == Int8 && integers_of(op.input(Operand::Axes)) == std::vector<int64_t>{0, 1})
        return text("engine", "swaps the axes of an int8 matrix that should stay as it is");
      [[fallthrough]];
    case Pad:
    case PadV2: return if_so(type == Int8 && op.input().rank() > 4, text("engine", "scrambles int8 data of 5 axes"));
    case Conv2d: return convolution(op);
    case OpKind::Softmax:
      return if_so(type == Int16 && op.input().elements() > 0 && with_rank(op.input().shape, 1).back() == 1,
                   text("engine", "overflows on int16 rows of one value"));
    case DepthwiseConv2d:
    case OpKind::FullyConnected:
      return if_so(type == Int16 && has_int32_bias(op), text("engine", "misreads an int32 bias with int16 data"));
    default: return {};
  }
}

Message in_every_build(OpView op) {
  const DataType type = data_type_of(op);
  if (op->activation == Activation::Tanh || op->activation == Activation::SignBit)
    return text("engine", "ignores its fused activation");
  if (std::ranges::any_of(op->inputs, [&](TensorId id) { return id != TensorId::None && op.graph()[id].sparsity; }))
    return text("engine", "reads sparse weights as if they were dense");
  switch (op->kind) {
    case BatchMatMul:
      return if_so(op.input(Operand::SecondData).quantisation.per_axis(),
                   text("engine", "uses the first column's scale for all"));
    case Relu6:
      return if_so(is_quantised(type) && op.input().quantisation != op.output().quantisation,
                   text("engine", "ignores its output's scale and zero point"));
    case Rsqrt: return if_so(type == Int16, text("engine", "can be off by hundreds of steps with int16 data"));
    case Sub: return if_so(type == Int16, off_by_one);
    case OpKind::LeakyRelu:
      return if_so(is_quantised(type) && op->as<telltale::LeakyRelu>().alpha < 0,
                   text("engine", "can be off by one step with a negative slope"));
    case Greater: return if_so(type == Int16, text("engine", "gives wrong results with int16 data"));
    case SpaceToBatch:
      return if_so(type == Int8 && op.input().zero_point() != 0 && op.output().elements() > op.input().elements(),
                   text("engine", "pads with 0 in place of the zero point"));
    case AddN:
    case CumSum:
      return if_so(type == Int8 && op.input().zero_point() != 0,
                   text("engine", "subtracts the input's zero point once too often"));
    case Custom:
      return if_so(kernel_name_of(*op) == "TFLite_Detection_PostProcess" && op.output().rank() == 0,
                   text("engine", "writes past its outputs, to which the file gives no shape"));
    default: return {};
  }
}

}  // namespace

Message known_fault_of(OpView op, KernelBuild build) {
  if (const Message fault = in_every_build(op); !fault.empty())
    return text("engine", "TFLite Micro's {kernel} {fault}.")(kernel_name_of(*op), fault);
  const Message fault = build == KernelBuild::Reference ? Message() : in_cmsis_nn(op);
  return fault.empty() ? fault : text("engine", "CMSIS-NN's {kernel} {fault}.")(kernel_name_of(*op), fault);
}

}  // namespace telltale::cpu
