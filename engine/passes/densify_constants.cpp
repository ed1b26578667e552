#include "engine/base/error.hpp"
#include "engine/constraints/placement.hpp"
#include "engine/passes/pass.hpp"
#include "engine/reference/sparse.hpp"

namespace telltale {
namespace {

/// A few stored values can claim any size, and no flash holds more than this.
constexpr int64_t most_bytes = int64_t{1} << 26;

/// Nothing unless the tensor is a sound, sparse constant of integers.
std::optional<Tensor> dense_form(const Tensor& sparse) {
  if (!sparse.sparsity || !sparse.constant() || !is_integer(sparse.type) || sparse.byte_size() > most_bytes)
    return std::nullopt;
  Result<Array> values = attempt([&] { return reference::densified(sparse); });
  if (!values) return std::nullopt;
  return Tensor{.name = sparse.name + "/dense",
                .type = sparse.type,
                .shape = sparse.shape,
                .quantisation = sparse.quantisation,
                .data = std::move(values.value->bytes)};
}

void fold_densify(OpView op, Rewriter& rewriter) {
  const std::optional<Tensor> dense = dense_form(op.input());
  Tensor result = op.output();
  if (!dense || rewriter.is_output(op->outputs.front()) || result.variable || result.type != dense->type ||
      result.shape != dense->shape)
    return;
  result.signature.clear();
  result.data = dense->data;
  rewriter.set_tensor(op->outputs.front(), std::move(result));
  rewriter.remove(op);
}

}  // namespace

void densify_constants(Rewriter& rewriter, const PassContext& context) {
  const VaryingShapes shapes = VaryingShapes::of(rewriter.graph(), context.is_entry_point);
  std::map<TensorId, TensorId> dense_ids;
  for (size_t position = 0; position < rewriter.size(); ++position) {
    const OpView op = *rewriter.at(position);
    if (context.is_pinned(op)) continue;
    if (op->kind == OpKind::Densify) {
      fold_densify(op, rewriter);
      continue;
    }
    std::vector<TensorId> inputs = op->inputs;
    for (TensorId& input : inputs) {
      if (input == TensorId::None || !op.graph()[input].sparsity) continue;
      if (!dense_ids.contains(input)) {
        std::optional<Tensor> dense = dense_form(op.graph()[input]);
        dense_ids[input] = dense ? rewriter.add_tensor(std::move(*dense)) : input;
      }
      input = dense_ids[input];
    }
    if (inputs == op->inputs) continue;
    Operator dense = *op;
    dense.inputs = std::move(inputs);
    // The CPU gets operators as the file has them.
    if (placement_reasons({rewriter.graph(), dense}, context.family, shapes).empty())
      rewriter.replace(op, std::move(dense));
  }
}

}  // namespace telltale
