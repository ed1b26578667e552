#include <algorithm>

#include "engine/constraints/placement.hpp"
#include "engine/ir/operands.hpp"
#include "engine/passes/pass.hpp"

namespace telltale {
namespace {

bool keeps_codes(OpView op) {
  return op.input().type == op.output().type && op.input().quantisation == op.output().quantisation;
}

/// An operand of a 1D pattern, with `filler` for the height that its convolution has but does not move along.
std::vector<int64_t> for_both_axes(const Tensor& operand, std::vector<int64_t> filler, bool one_axis) {
  std::vector<int64_t> values = integers_of(operand);
  if (!one_axis) return values;
  filler.insert(filler.end(), values.begin(), values.end());
  return filler;
}

std::optional<Convolution> dilated_form(OpView scatter, OpView conv, OpView gather, bool one_axis) {
  const std::vector<int64_t> block = for_both_axes(scatter.input(Operand::Multiples), {1}, one_axis);
  const std::vector<int64_t> padding = for_both_axes(scatter.input(Operand::Amounts), {0, 0}, one_axis);
  const std::vector<int64_t> crops = for_both_axes(gather.input(Operand::Amounts), {0, 0}, one_axis);
  const auto small = [](const std::vector<int64_t>& values) {
    return std::ranges::all_of(values, [](int64_t value) { return value >= 0 && value < 4096; });
  };
  const auto plain = conv->as<Convolution>();
  if (block.size() != 2 || padding.size() != 4 || crops.size() != 4 ||
      block != for_both_axes(gather.input(Operand::Multiples), {1}, one_axis) || !small(block) || !small(padding) ||
      !small(crops) || conv.input(Operand::Weights).rank() != 4 || plain.padding != Padding::Valid ||
      plain.stride != Size{} || plain.dilation != Size{}) {
    return std::nullopt;
  }
  std::array<int32_t, 4> border{};
  for (size_t side = 0; side < border.size(); ++side) {
    const int64_t span = (conv.input(Operand::Weights).shape[1 + side / 2] - 1) * block[side / 2] + 1;
    border[side] = static_cast<int32_t>(padding[side] - crops[side]);
    if (border[side] < 0 || border[side] > span / 2) return std::nullopt;
  }
  return Convolution{.padding = Padding::Valid,
                     .dilation = {static_cast<int32_t>(block[0]), static_cast<int32_t>(block[1])},
                     .border = {border[0], border[2], border[1], border[3]}};
}

Shape with_unit_height(Shape shape) {
  if (shape.size() == 3) shape.insert(shape.begin() + 1, 1);
  return shape;
}

/// The operators from a BATCH_TO_SPACE_ND back to its SPACE_TO_BATCH_ND. Round a 1D convolution, reshapes add and drop
/// a height of 1. Empty if there is no such pattern.
std::vector<OpView> pattern_ending_at(OpView gather, const Rewriter& rewriter, const PassContext& context) {
  const bool one_axis = gather.input().rank() == 3;
  const size_t length = one_axis ? 5 : 3;
  std::vector<OpView> pattern;
  for (std::optional<OpView> op = gather; pattern.size() < length; op = rewriter.producer((*op)->input(0))) {
    if (!op || context.is_pinned(*op) || has_side_effects(*op)) return {};
    const size_t index = pattern.size();
    const bool fits = index == length / 2 ? is_one_of((*op)->kind, {OpKind::Conv2d, OpKind::DepthwiseConv2d})
                      : index + 1 == length
                          ? (*op)->kind == OpKind::SpaceToBatch
                          : index == 0 || (is_reshape((*op)->kind) && op->input().rank() + op->output().rank() == 7 &&
                                           with_unit_height(op->input().shape) == with_unit_height(op->output().shape));
    if (!fits || (index != length / 2 && !keeps_codes(*op)) || shape_fault(*op)) return {};
    if (index < length / 2 && !rewriter.has_one_reader((*op)->input(0))) return {};
    pattern.push_back(*op);
  }
  return pattern;
}

TensorId add_image_of(const Tensor& sequence, Rewriter& rewriter) {
  return rewriter.add_tensor({.name = sequence.name + "/image",
                              .type = sequence.type,
                              .shape = with_unit_height(sequence.shape),
                              .quantisation = sequence.quantisation});
}

Operator reshape_between(TensorId from, TensorId to, const Rewriter& rewriter) {
  return {
      .kind = OpKind::Reshape, .inputs = {from}, .outputs = {to}, .attributes = Reshape{rewriter.graph()[to].shape}};
}

void merge(const std::vector<OpView>& pattern, Rewriter& rewriter, const PassContext& context,
           const VaryingShapes& shapes) {
  const OpView gather = pattern.front();
  const OpView conv = pattern[pattern.size() / 2];
  const OpView scatter = pattern.back();
  const bool one_axis = pattern.size() > 3;
  const std::optional<Convolution> attributes = dilated_form(scatter, conv, gather, one_axis);
  if (!attributes || shapes.varies(scatter->input(0)) || shapes.varies(gather->outputs.front()))
    return context.decline(conv,
                           text("engine", "Its stride, padding or crops are not those of a dilated convolution."));

  Operator merged = *conv;
  merged.inputs[0] = one_axis ? add_image_of(scatter.input(), rewriter) : scatter->input(0);
  merged.outputs = {one_axis ? add_image_of(gather.output(), rewriter) : gather->outputs.front()};
  merged.attributes = *attributes;
  // The CPU gets operators as the file has them, so the merged one must be fit for the NPU.
  const std::vector<Reason> reasons = placement_reasons({rewriter.graph(), merged}, context.family, shapes);
  if (!reasons.empty()) return context.decline(conv, reasons.front().message);
  if (!one_axis) return rewriter.replace(conv, std::move(merged), {gather, scatter});

  const OpView expansion = pattern[3];
  rewriter.insert_before(conv, reshape_between(scatter->input(0), merged.inputs[0], rewriter), {expansion, scatter});
  rewriter.replace(gather, reshape_between(merged.outputs.front(), gather->outputs.front(), rewriter), {pattern[1]});
  rewriter.replace(conv, std::move(merged), {expansion, scatter});
}

}  // namespace

void merge_dilation(Rewriter& rewriter, const PassContext& context) {
  const VaryingShapes shapes = VaryingShapes::of(rewriter.graph(), context.is_entry_point);
  for (size_t position = 0; position < rewriter.size(); ++position) {
    const std::optional<OpView> gather = rewriter.at(position);
    if (!gather || (*gather)->kind != OpKind::BatchToSpace) continue;
    const std::vector<OpView> pattern = pattern_ending_at(*gather, rewriter, context);
    if (!pattern.empty()) merge(pattern, rewriter, context, shapes);
  }
}

}  // namespace telltale
