#include "engine/constraints/limits.hpp"
#include "engine/ir/coding.hpp"
#include "engine/ir/geometry.hpp"
#include "engine/ir/operands.hpp"
#include "engine/passes/pass.hpp"

namespace telltale {
namespace {

/// The border that the operator adds, if all that it does is put real zeros round the height and width.
std::optional<Border> spatial_zero_border(OpView pad, int32_t zero_point) {
  if (has_side_effects(pad)) return std::nullopt;
  if (pad.input().quantisation != pad.output().quantisation) return std::nullopt;
  if (pad->kind == OpKind::PadV2 && integers_of(pad.input(Operand::PadValue)).front() != zero_point)
    return std::nullopt;
  const std::vector<std::array<int64_t, 2>> amounts = pad_amounts(pad);
  constexpr std::array<int64_t, 2> none{};
  if (amounts.size() != 4 || amounts[0] != none || amounts[3] != none) return std::nullopt;
  const auto amount = [&](size_t axis, size_t side) { return static_cast<int32_t>(amounts[axis][side]); };
  return Border{amount(1, 0), amount(2, 0), amount(1, 1), amount(2, 1)};
}

/// No stream with more padding than SAME needs is known to have run.
bool can_pad(const Sweep& sweep, int32_t before, int32_t after) {
  return !sweep.padded() && std::max(before, after) <= std::min(sweep.span() / 2, limits::padding);
}

}  // namespace

void fold_padding(Rewriter& rewriter, const PassContext& context) {
  for (size_t position = 0; position < rewriter.size(); ++position) {
    const std::optional<OpView> conv = rewriter.at(position);
    if (!conv || !(*conv)->on_npu() || !is_one_of((*conv)->kind, {OpKind::Conv2d, OpKind::DepthwiseConv2d})) continue;
    const std::optional<OpView> pad = rewriter.producer((*conv)->input(0));
    auto attributes = (*conv)->as<Convolution>();
    if (!pad || !(*pad)->is(Trait::Pads) || !(*pad)->on_npu() || attributes.border != Border{}) continue;
    const std::optional<Border> border = spatial_zero_border(*pad, input_coding(*conv, 0).zero_point);
    if (!border) {
      context.decline(*pad, text("engine", "It does more than add zeros around the height and width."));
      continue;
    }
    const auto [rows, columns] = sweeps_of(*conv);
    if (!can_pad(rows, border->top, border->bottom) || !can_pad(columns, border->left, border->right)) {
      context.decline(*pad, rows.padded() || columns.padded()
                                ? text("engine", "The convolution after it has padding of its own.")
                                : text("engine", "The padding is wider than half of the convolution's kernel."));
      continue;
    }

    attributes.border = *border;
    Operator folded = **conv;
    folded.inputs[0] = (*pad)->input(0);
    folded.attributes = attributes;
    rewriter.replace(*conv, std::move(folded), {*pad});
  }
}

}  // namespace telltale
