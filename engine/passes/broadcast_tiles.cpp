#include "engine/ir/operands.hpp"
#include "engine/passes/pass.hpp"

namespace telltale {
namespace {

/// The operator that makes the tensor, if all that it does is repeat axes of size 1.
std::optional<OpView> repetition_making(TensorId tensor, const Rewriter& rewriter) {
  const std::optional<OpView> op = rewriter.producer(tensor);
  if (!op || !(*op)->on_npu() || has_side_effects(*op) ||
      !is_one_of((*op)->kind, {OpKind::BroadcastTo, OpKind::ResizeNearest, OpKind::Tile}))
    return std::nullopt;
  const Tensor& from = op->input();
  const Tensor& to = op->output();
  const bool repeats = broadcast_shape(from.shape, to.shape) == to.shape && from.quantisation == to.quantisation;
  return repeats ? op : std::nullopt;
}

}  // namespace

void broadcast_tiles(Rewriter& rewriter, const PassContext& context) {
  for (size_t position = 0; position < rewriter.size(); ++position) {
    const std::optional<OpView> op = rewriter.at(position);
    if (!op || !(*op)->on_npu() || !(*op)->is(Trait::Arithmetic | Trait::Compares)) continue;
    Operator direct = **op;
    std::vector<OpView> absorbed;
    for (size_t side = 0; side < 2 && absorbed.empty(); ++side) {
      if (op->input(1 - side).shape != op->output().shape) {
        if (const std::optional<OpView> repetition = repetition_making(direct.inputs[side], rewriter))
          context.decline(*repetition, text("engine", "The NPU broadcasts only one operand, and the other needs it."));
        continue;
      }
      while (const std::optional<OpView> repetition = repetition_making(direct.inputs[side], rewriter)) {
        direct.inputs[side] = (*repetition)->input(0);
        absorbed.push_back(*repetition);
      }
    }
    if (!absorbed.empty()) rewriter.replace(*op, std::move(direct), absorbed);
  }
}

}  // namespace telltale
