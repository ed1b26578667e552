#include <algorithm>

#include "engine/ir/geometry.hpp"
#include "engine/ir/operands.hpp"
#include "engine/passes/pass.hpp"

namespace telltale {
namespace {

TensorId index_vector(Rewriter& rewriter, std::string name, const std::vector<size_t>& values) {
  std::vector<uint8_t> bytes;
  for (const size_t value : values) append(bytes, static_cast<int32_t>(value));
  return rewriter.add_tensor({.name = std::move(name),
                              .type = DataType::Int32,
                              .shape = {static_cast<int32_t>(values.size())},
                              .data = std::move(bytes)});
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
    merged.inputs = {input, index_vector(rewriter, op.name() + "/permutation", order)};
    rewriter.replace(op, std::move(merged), absorbed);
  }
}

}  // namespace

void cancel_rearrangements(Rewriter& rewriter, const PassContext& /*context*/) {
  for (size_t position = 0; position < rewriter.size(); ++position) {
    std::optional<OpView> op = rewriter.at(position);
    if (!op || !(*op)->on_npu()) continue;
    if ((*op)->kind == OpKind::Transpose) merge_transposes(*op, rewriter);
    op = rewriter.at(position);
    if (!is_reshape((*op)->kind)) continue;
    const std::optional<OpView> earlier = earlier_step(*op, rewriter);
    if (earlier && is_reshape((*earlier)->kind))
      rewriter.replace(*op, reshape_of((*earlier)->input(0), *op), {*earlier});
  }
}

}  // namespace telltale
