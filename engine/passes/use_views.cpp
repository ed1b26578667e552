#include <algorithm>

#include "engine/ir/geometry.hpp"
#include "engine/ir/operands.hpp"
#include "engine/passes/pass.hpp"

namespace telltale {
namespace {

/// The NPU can read the result in place only if its channels stay next to each other and nothing runs backwards.
bool is_readable_in_place(OpView op) {
  if (op->kind == OpKind::Transpose) return permutation_of(op).back() + 1 == op.input().shape.size();
  if (op->kind != OpKind::StridedSlice || op.input().rank() == 0) return true;
  const std::vector<SliceAxis> axes = slice_of(op);
  return axes.back().step == 1 && std::ranges::all_of(axes, [](const SliceAxis& axis) { return axis.step > 0; });
}

bool only_moves_data(OpKind kind) {
  return has_trait(kind, Trait::Joins | Trait::Pads | Trait::Splits) || is_reshape(kind) ||
         is_one_of(kind, {OpKind::Slice, OpKind::StridedSlice, OpKind::Transpose});
}

/// Empty if an operator that only moves data can be a view.
Message obstacle_to_view(OpView op, const Rewriter& rewriter) {
  const auto made_on_npu = [&](TensorId id) {
    const std::optional<OpView> producer = rewriter.producer(id);
    return producer && (*producer)->on_npu();
  };
  const auto read_only_by = [&](TensorId id, auto predicate) {
    return !rewriter.is_output(id) && std::ranges::all_of(rewriter.consumers(id), predicate);
  };
  const auto stays_on_npu = [&](TensorId id) {
    return read_only_by(id, [](OpView reader) { return reader->on_npu(); });
  };

  const auto unless = [](bool possible, Text obstacle) { return possible ? Message() : Message(obstacle); };
  constexpr Text comes_from_outside = text("engine", "Its input is not computed on the NPU.");
  constexpr Text leaves_npu = text("engine", "Its result leaves the NPU, so it must be stored whole.");

  if (has_trait(op->kind, Trait::Joins | Trait::Pads))
    return unless(std::ranges::any_of(data_inputs(*op), made_on_npu), comes_from_outside);
  if (is_reshape(op->kind)) return unless(made_on_npu(op->input(0)) || stays_on_npu(op->outputs.front()), leaves_npu);
  if (is_readable_in_place(op)) return unless(std::ranges::any_of(op->outputs, stays_on_npu), leaves_npu);
  // Moves that follow each other add up to one, whatever lies between.
  return unless(
      read_only_by(op->outputs.front(), [](OpView reader) { return reader->on_npu() && is_movement(reader->kind); }),
      text("engine", "The NPU can only read channels that lie next to each other, in ascending order."));
}

}  // namespace

void use_views(Rewriter& rewriter, const PassContext& context) {
  for (size_t position = 0; position < rewriter.size(); ++position) {
    const OpView op = *rewriter.at(position);
    if (!op->on_npu() || has_side_effects(op) || !only_moves_data(op->kind)) continue;
    if (Message obstacle = obstacle_to_view(op, rewriter); !obstacle.empty()) {
      context.decline(op, std::move(obstacle));
      continue;
    }
    Operator view = *op;
    view.view = true;
    rewriter.replace(op, std::move(view));
  }
}

}  // namespace telltale
