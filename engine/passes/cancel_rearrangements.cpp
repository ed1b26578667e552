#include <algorithm>

#include "engine/ir/geometry.hpp"
#include "engine/ir/operands.hpp"
#include "engine/passes/constants.hpp"
#include "engine/passes/pass.hpp"

namespace telltale {
namespace {

TensorId permutation_tensor(OpView op, const std::vector<size_t>& order, Rewriter& rewriter) {
  return rewriter.add_tensor(index_vector(op.name() + "/permutation", {order.begin(), order.end()}));
}

Operator reshape_of(TensorId input, OpView op) {
  return {.kind = OpKind::Reshape,
          .inputs = {input},
          .outputs = op->outputs,
          .attributes = Reshape{op.output().shape},
          .tosa_form = op->tosa_form,
          .placement = Placement::Npu};
}

/// Axes of size 1 can move without moving any data.
bool keeps_order(std::vector<size_t> order, const Shape& input) {
  std::erase_if(order, [&](size_t axis) { return input[axis] == 1; });
  return std::ranges::is_sorted(order);
}

/// The NPU operator before this one, if reading its input instead is sure to give the same values.
std::optional<OpView> earlier_step(OpView op, const Rewriter& rewriter) {
  const std::optional<OpView> earlier = rewriter.producer(op->input(0));
  return earlier && (*earlier)->on_npu() && !has_side_effects(*earlier) ? earlier : std::nullopt;
}

void merge_transposes(OpView op, Rewriter& rewriter) {
  std::vector<size_t> order = permutation_of(op);
  TensorId input = op->input(0);
  std::vector<OpView> absorbed;
  if (const std::optional<OpView> earlier = earlier_step(op, rewriter);
      earlier && (*earlier)->kind == OpKind::Transpose) {
    const std::vector<size_t> first = permutation_of(*earlier);
    for (size_t& axis : order) axis = first[axis];
    input = (*earlier)->input(0);
    absorbed.push_back(*earlier);
  }
  if (keeps_order(order, rewriter.graph()[input].shape)) {
    rewriter.replace(op, reshape_of(input, op), absorbed);
  } else if (!absorbed.empty()) {
    Operator merged = *op;
    merged.inputs = {input, permutation_tensor(op, order, rewriter)};
    rewriter.replace(op, std::move(merged), absorbed);
  }
}

/// The NPU wants the summed axis of both factors last. A TRANSPOSE that takes it from there, only for the product to
/// bring it back, keeps it there instead.
void keep_summed_axis_last(OpView product, size_t side, Rewriter& rewriter) {
  auto attributes = product->as<MatMul>();
  bool& transposed = side == 0 ? attributes.transpose_left : attributes.transpose_right;
  const std::optional<OpView> move = rewriter.producer(product->input(side));
  if (transposed == (side == 1) || !move || (*move)->kind != OpKind::Transpose || !(*move)->on_npu() ||
      !rewriter.has_one_reader(product->input(side)) || product->input(0) == product->input(1) ||
      move->output().variable)
    return;
  std::vector<size_t> order = permutation_of(*move);
  if (order.end()[-2] + 1 != order.size()) return;
  std::iter_swap(order.end() - 1, order.end() - 2);
  Tensor turned = move->output();
  turned.name += "/unturned";
  turned.signature.clear();
  std::iter_swap(turned.shape.end() - 1, turned.shape.end() - 2);

  Operator earlier = **move;
  earlier.inputs[1] = permutation_tensor(*move, order, rewriter);
  earlier.outputs = {rewriter.add_tensor(std::move(turned))};
  Operator later = *product;
  later.inputs[side] = earlier.outputs.front();
  transposed = !transposed;
  later.attributes = attributes;
  rewriter.replace(*move, std::move(earlier));
  rewriter.replace(product, std::move(later));
}

}  // namespace

void cancel_rearrangements(Rewriter& rewriter, const PassContext& /*context*/) {
  for (size_t position = 0; position < rewriter.size(); ++position) {
    std::optional<OpView> op = rewriter.at(position);
    if (!op || !(*op)->on_npu()) continue;
    if ((*op)->kind == OpKind::Transpose) merge_transposes(*op, rewriter);
    for (size_t side = 0; side < 2 && (*op)->kind == OpKind::BatchMatMul && !(*op)->tosa_form; ++side)
      keep_summed_axis_last(*rewriter.at(position), side, rewriter);
    op = rewriter.at(position);
    if (!is_reshape((*op)->kind)) continue;
    const std::optional<OpView> earlier = earlier_step(*op, rewriter);
    if (earlier && is_reshape((*earlier)->kind))
      rewriter.replace(*op, reshape_of((*earlier)->input(0), *op), {*earlier});
  }
}

}  // namespace telltale
