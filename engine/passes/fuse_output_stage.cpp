#include <algorithm>

#include "engine/ir/coding.hpp"
#include "engine/ir/operands.hpp"
#include "engine/passes/pass.hpp"
#include "engine/passes/tabulate.hpp"

// Every NPU operation ends by clamping its result and, if asked, looking it up in a table. Two passes move work there.
namespace telltale {
namespace {

bool has_output_stage(OpView op) {
  using enum OpKind;
  if (op->tosa_form && is_one_of(op->kind, {Clamp, Conv3d, Neg, Rescale})) return true;
  return is_one_of(op->kind, {Add, AveragePool2d, BatchMatMul, Conv2d, DepthwiseConv2d, FullyConnected, MaxPool2d,
                              Maximum, Mean, Minimum, Mul, Quantize, SquaredDifference, Sub, Sum, TransposeConv});
}

/// Empty if the output stage of the tensor's producer is free to take on the work of that tensor's reader.
Message obstacle_to_fusing(TensorId tensor, const Rewriter& rewriter) {
  const std::optional<OpView> op = rewriter.producer(tensor);
  if (!op || !(*op)->on_npu()) return text("engine", "Its input is not computed on the NPU.");
  if (!has_output_stage(*op) || result_coding(*op).is_unsigned)
    return text("engine", "The {type} before it has no output stage to use.")((*op)->type());
  if ((*op)->lookup) return text("engine", "The operator before it already uses a LUT.");
  if (!rewriter.has_one_reader(tensor) || op->output().variable)
    return text("engine", "Its input is also needed elsewhere.");
  return {};
}

/// The producer of `tensor`, if `reader` can be fused into it.
std::optional<OpView> willing_producer(OpView reader, TensorId tensor, const Rewriter& rewriter,
                                       const PassContext& context) {
  Message obstacle = obstacle_to_fusing(tensor, rewriter);
  if (obstacle.empty()) return rewriter.producer(tensor);
  context.decline(reader, std::move(obstacle));
  return std::nullopt;
}

void fuse_clamp(OpView clamp, Rewriter& rewriter, const PassContext& context) {
  const std::optional<OpView> producer = willing_producer(clamp, clamp->input(0), rewriter, context);
  if (!producer) return;
  IntegerForm form = *(*producer)->tosa_form;
  const std::array<int32_t, 2> narrower = clamp->tosa_form->limits.value_or(std::array{INT16_MIN, INT16_MAX});
  std::array<int32_t, 2> limits = form.limits.value_or(narrower);
  for (int32_t& limit : limits) limit = std::clamp(limit, narrower[0], narrower[1]);
  form.limits = limits;
  Operator fused = **producer;
  fused.outputs = clamp->outputs;
  fused.tosa_form = std::make_shared<const IntegerForm>(std::move(form));
  rewriter.replace(*producer, std::move(fused), {clamp});
}

Activation activation_of(OpKind kind) {
  switch (kind) {
    case OpKind::Relu: return Activation::Relu;
    case OpKind::Relu6: return Activation::Relu6;
    case OpKind::Relu0To1: return Activation::Relu0To1;
    case OpKind::ReluN1To1: return Activation::ReluN1To1;
    default: return Activation::None;
  }
}

}  // namespace

void fuse_activations(Rewriter& rewriter, const PassContext& context) {
  for (size_t position = 0; position < rewriter.size(); ++position) {
    const std::optional<OpView> clamp = rewriter.at(position);
    if (clamp && (*clamp)->on_npu() && (*clamp)->kind == OpKind::Clamp) fuse_clamp(*clamp, rewriter, context);
    if (!clamp || !(*clamp)->on_npu() || activation_of((*clamp)->kind) == Activation::None) continue;
    const std::optional<OpView> producer = willing_producer(*clamp, (*clamp)->input(0), rewriter, context);
    if (!producer || clamp->output().variable || clamp->input().shape != clamp->output().shape) continue;
    if ((*producer)->activation != Activation::None) {
      context.decline(*clamp, text("engine", "The operator before it already has an activation."));
      continue;
    }
    if (clamp->input().quantisation != clamp->output().quantisation) {
      context.decline(*clamp, text("engine", "It also changes the scale or the zero point."));
      continue;
    }

    Operator fused = **producer;
    fused.outputs = (*clamp)->outputs;
    fused.activation = activation_of((*clamp)->kind);
    rewriter.replace(*producer, std::move(fused), {*clamp});
  }
}

void fuse_tables(Rewriter& rewriter, const PassContext& context) {
  for (size_t position = 0; position < rewriter.size(); ++position) {
    const std::optional<OpView> function = rewriter.at(position);
    if (!function || !(*function)->on_npu()) continue;
    const std::optional<std::vector<TensorId>> arguments = table_arguments(*function);
    if (!arguments || arguments->size() != 1) continue;
    const std::optional<OpView> producer = willing_producer(*function, arguments->front(), rewriter, context);
    const std::optional<Lookup> lookup = producer ? table_of(*function) : std::nullopt;
    if (!lookup) continue;

    Operator fused = **producer;
    fused.outputs = (*function)->outputs;
    fused.lookup = std::make_shared<const Lookup>(*lookup);
    rewriter.replace(*producer, std::move(fused), {*function});
  }
}

}  // namespace telltale
