#include <algorithm>

#include "engine/ir/geometry.hpp"
#include "engine/ir/operands.hpp"
#include "engine/passes/pass.hpp"

namespace telltale {
namespace {

/// The shape that a TRANSPOSE turns into `shape`.
Shape before_transposing(const Shape& shape, const std::vector<size_t>& order) {
  Shape earlier(shape.size());
  for (size_t axis = 0; axis < shape.size(); ++axis) earlier[order[axis]] = shape[axis];
  return earlier;
}

Tensor untransposed(const Tensor& constant, const std::vector<size_t>& order) {
  Tensor result{
      .name = constant.name + "/permuted", .type = constant.type, .shape = before_transposing(constant.shape, order)};
  const std::vector<int64_t> strides = dense_strides(result.shape);
  const int64_t size = bytes_of(constant.type);
  std::vector<uint8_t> bytes(constant.byte_size());
  for (int64_t from = 0; from < constant.elements(); ++from) {
    int64_t rest = from;
    int64_t to = 0;
    for (size_t axis = order.size(); axis-- > 0; rest /= constant.shape[axis])
      to += rest % constant.shape[axis] * strides[order[axis]];
    std::copy_n(constant.data.data() + from * size, size, &bytes[to * size]);
  }
  result.data = std::move(bytes);
  return result;
}

/// The producers of the operator's live inputs, if they all move their data alike and one move after it can do instead.
std::vector<OpView> moves_before(OpView op, const Rewriter& rewriter) {
  if (!op->on_npu() || !is_pointwise(op->kind) || (op->tosa_form && op->tosa_form->per_channel())) return {};
  std::vector<OpView> moves;
  for (const TensorId input : op->inputs) {
    if (op.graph()[input].constant()) continue;
    const std::optional<OpView> move = rewriter.producer(input);
    if (!move || !(*move)->on_npu() || has_side_effects(*move) || op.graph()[input].type != op.output().type) return {};
    const bool reshapes = (*move)->kind == OpKind::Reshape && op->inputs.size() == 1 && rewriter.has_one_reader(input);
    const bool transposes =
        (*move)->kind == OpKind::Transpose && (moves.empty() || permutation_of(*move) == permutation_of(moves[0]));
    if (!reshapes && !transposes) return {};
    moves.push_back(*move);
  }
  return moves;
}

/// Returns the position of the move that now follows the operator.
size_t sink(OpView op, const std::vector<OpView>& moves, Rewriter& rewriter) {
  const OpView move = moves.front();
  const bool reshapes = move->kind == OpKind::Reshape;
  Operator earlier = *op;
  auto next_move = moves.begin();
  for (TensorId& input : earlier.inputs) {
    input = op.graph()[input].constant() ? rewriter.add_tensor(untransposed(op.graph()[input], permutation_of(move)))
                                         : (*next_move++)->input(0);
  }
  earlier.outputs = {rewriter.add_tensor(
      {.name = op.name() + "/unmoved",
       .type = op.output().type,
       .shape = reshapes ? move.input().shape : before_transposing(op.output().shape, permutation_of(move))})};
  if (op->lookup) earlier.lookup = std::make_shared<const Lookup>(Lookup{earlier.inputs[0], op->lookup->entries});
  Operator later = *move;
  later.inputs[0] = earlier.outputs[0];
  later.outputs = op->outputs;
  rewriter.replace(op, std::move(earlier), moves);
  return rewriter.add(std::move(later), move);
}

}  // namespace

void sink_rearrangements(Rewriter& rewriter, const PassContext& /*context*/) {
  const size_t count = rewriter.size();
  std::vector<size_t> order;
  for (size_t position = 0; position < count; ++position) {
    order.push_back(position);
    const OpView op = *rewriter.at(position);
    const std::vector<OpView> moves = moves_before(op, rewriter);
    if (!moves.empty()) order.push_back(sink(op, moves, rewriter));
  }
  std::erase_if(order, [&](size_t position) { return !rewriter.at(position); });
  rewriter.reorder(order);
}

}  // namespace telltale
