#include <algorithm>

#include "engine/constraints/placement.hpp"
#include "engine/ir/operands.hpp"
#include "engine/passes/pass.hpp"

namespace telltale {
namespace {

bool keeps_codes(OpView op) {
  return op.input().type == op.output().type && op.input().quantisation == op.output().quantisation;
}

std::optional<Convolution> dilated_form(OpView scatter, OpView conv, OpView gather) {
  const std::vector<int64_t> block = integers_of(scatter.input(Operand::Multiples));
  const std::vector<int64_t> padding = integers_of(scatter.input(Operand::Amounts));
  const std::vector<int64_t> crops = integers_of(gather.input(Operand::Amounts));
  const auto small = [](const std::vector<int64_t>& values) {
    return std::ranges::all_of(values, [](int64_t value) { return value >= 0 && value < 4096; });
  };
  const auto plain = conv->as<Convolution>();
  if (block.size() != 2 || padding.size() != 4 || crops.size() != 4 ||
      block != integers_of(gather.input(Operand::Multiples)) || !small(block) || !small(padding) || !small(crops) ||
      conv.input(Operand::Weights).rank() != 4 || plain.padding != Padding::Valid || plain.stride != Size{} ||
      plain.dilation != Size{}) {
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

}  // namespace

void merge_dilation(Rewriter& rewriter, const PassContext& context) {
  const VaryingShapes shapes = VaryingShapes::of(rewriter.graph(), context.is_entry_point);
  for (size_t position = 0; position < rewriter.size(); ++position) {
    const std::optional<OpView> gather = rewriter.at(position);
    if (!gather || (*gather)->kind != OpKind::BatchToSpace) continue;
    const std::optional<OpView> conv = rewriter.producer((*gather)->input(0));
    if (!conv || !is_one_of((*conv)->kind, {OpKind::Conv2d, OpKind::DepthwiseConv2d}) ||
        !rewriter.has_one_reader((*gather)->input(0)))
      continue;
    const std::optional<OpView> scatter = rewriter.producer((*conv)->input(0));
    if (!scatter || (*scatter)->kind != OpKind::SpaceToBatch || !keeps_codes(*scatter) || !keeps_codes(*gather))
      continue;
    if (context.is_pinned(*scatter) || context.is_pinned(*conv) || context.is_pinned(*gather)) continue;
    const std::optional<Convolution> attributes = dilated_form(*scatter, *conv, *gather);
    if (!attributes) continue;

    Operator merged = **conv;
    merged.inputs[0] = (*scatter)->input(0);
    merged.outputs = (*gather)->outputs;
    merged.attributes = *attributes;
    // The CPU gets operators as the file has them, so the merged one must be fit for the NPU.
    if (!placement_reasons({rewriter.graph(), merged}, context.family, shapes).empty()) continue;
    rewriter.replace(*conv, std::move(merged), {*gather, *scatter});
  }
}

}  // namespace telltale
