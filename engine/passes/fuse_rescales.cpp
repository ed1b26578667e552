#include "engine/ir/operands.hpp"
#include "engine/passes/pass.hpp"

namespace telltale {
namespace {

std::optional<OpView> rescale_making(TensorId tensor, const Rewriter& rewriter) {
  const std::optional<OpView> op = rewriter.producer(tensor);
  const bool plain = op && (*op)->kind == OpKind::Rescale && (*op)->on_npu() && !(*op)->tosa_form->per_channel();
  return plain ? op : std::nullopt;
}

/// An int32 operand in terms of the 8-bit or 16-bit tensor that it was widened from.
struct Widening {
  TensorId source;
  IntegerOperand operand;
  std::vector<OpView> rescales;
};

std::optional<Widening> widening_of(TensorId tensor, const Rewriter& rewriter) {
  const std::optional<OpView> last = rescale_making(tensor, rewriter);
  if (!last) return std::nullopt;
  Widening widening{(*last)->input(0), (*last)->tosa_form->operands[0], {*last}};
  widening.operand.scale = (*last)->tosa_form->scale();
  if (bits_of(last->input().type) <= 16) return widening;
  // Conversions from TFLite shift first and scale afterwards.
  const std::optional<OpView> first = rescale_making(widening.source, rewriter);
  if (!first || bits_of(first->input().type) > 16) return std::nullopt;
  const std::optional<int32_t> headroom = (*first)->tosa_form->scale().left_shift();
  if (!headroom || *headroom > widening.operand.scale.shift) return std::nullopt;
  return Widening{(*first)->input(0),
                  {.zero_point = (*first)->tosa_form->operands[0].zero_point,
                   .headroom = *headroom,
                   .scale = widening.operand.scale},
                  {*last, *first}};
}

void fuse_inputs(OpView op, Rewriter& rewriter) {
  const bool only_zero_points = is_one_of(op->kind, {OpKind::Mul, OpKind::Sum});
  if (!only_zero_points && !is_one_of(op->kind, {OpKind::Add, OpKind::Maximum, OpKind::Minimum, OpKind::Sub})) return;
  if (op.input().type != DataType::Int32 || op->tosa_form->product_shift != 0) return;
  Operator fused = *op;
  IntegerForm form = *op->tosa_form;
  std::vector<OpView> absorbed;
  for (size_t side = 0; side < data_inputs(*op).size(); ++side) {
    const std::optional<Widening> widening = widening_of(op->input(side), rewriter);
    if (!widening || (only_zero_points && widening->operand.left_shift() != 0)) return;
    fused.inputs[side] = widening->source;
    if (op.graph()[widening->source].type != op.graph()[fused.inputs[0]].type) return;
    form.operands[side] = widening->operand;
    absorbed.insert(absorbed.end(), widening->rescales.begin(), widening->rescales.end());
  }
  fused.tosa_form = std::make_shared<const IntegerForm>(std::move(form));
  rewriter.replace(op, std::move(fused), absorbed);
}

void fuse_into_producer(OpView rescale, Rewriter& rewriter, Family family) {
  using enum OpKind;
  const std::optional<OpView> op = rewriter.producer(rescale->input(0));
  if (!op || !(*op)->on_npu() || bits_of(rescale.input().type) < 32) return;
  // The U55 cannot store int48 values, so it computes them again for each reader.
  const bool shared = !rewriter.has_one_reader(rescale->input(0));
  if (shared && (family != Family::U55 || rescale.input().type != DataType::Int64 || has_side_effects(*op))) return;
  const bool has_records = weights_of(**op) != TensorId::None;
  const bool has_scale =
      is_one_of((*op)->kind, {Abs, Add, BatchMatMul, Interpolate, Maximum, Minimum, Mul, Resample, Sub, Sum});
  if (!(has_records || (has_scale && !rescale->tosa_form->per_channel())) || !(*op)->tosa_form->scales.empty()) return;
  IntegerForm form = *(*op)->tosa_form;
  form.scales = rescale->tosa_form->scales;
  form.output_zero_point = rescale->tosa_form->output_zero_point;
  form.unsigned_output = rescale->tosa_form->unsigned_output;
  Operator fused = **op;
  fused.outputs = rescale->outputs;
  fused.tosa_form = std::make_shared<const IntegerForm>(std::move(form));
  shared ? rewriter.replace(rescale, std::move(fused), {*op}) : rewriter.replace(*op, std::move(fused), {rescale});
}

}  // namespace

void fuse_rescales(Rewriter& rewriter, const PassContext& context) {
  for (size_t position = 0; position < rewriter.size(); ++position) {
    const std::optional<OpView> op = rewriter.at(position);
    if (!op || !(*op)->on_npu()) continue;
    (*op)->kind == OpKind::Rescale ? fuse_into_producer(*op, rewriter, context.family) : fuse_inputs(*op, rewriter);
  }
}

}  // namespace telltale
