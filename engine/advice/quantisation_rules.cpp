#include <algorithm>

#include "engine/advice/phrases.hpp"
#include "engine/ir/operands.hpp"

// Finds tensors whose scale is so coarse that what they were meant to carry is lost.
namespace telltale::advice {
namespace {

/// With logits this far apart, a SOFTMAX gives the lesser class nothing, even in 16 bits.
constexpr double saturating_step = 16;
/// Values that never exceed this were next to zero already, like the first state of an unrolled LSTM.
constexpr double negligible = 1e-3;

/// The largest real value that the tensor can hold. 0 without a scale.
double reach_of(const Tensor& tensor) {
  if (!is_8_bit(tensor.type) && tensor.type != DataType::Int16) return 0;
  const int64_t zero = tensor.zero_point();
  return double{tensor.scale()} *
         static_cast<double>(std::max(highest_of(tensor.type) - zero, zero - lowest_of(tensor.type)));
}

/// The tensor whose steps are too coarse for this operator, if there is one.
const Tensor* destroyed_tensor(OpView op) {
  if (op->tosa_form || !op.has_input(0) || op->outputs.empty()) return nullptr;
  if (is_one_of(op->kind, {OpKind::LogSoftmax, OpKind::Softmax})) {
    const bool coarse = reach_of(op.input()) > 0 && op.input().scale() * op->as<Softmax>().beta >= saturating_step;
    return coarse ? &op.input() : nullptr;
  }
  if (!is_one_of(op->kind, {OpKind::Add, OpKind::Mul, OpKind::Quantize, OpKind::Sub}) || reach_of(op.output()) == 0)
    return nullptr;
  for (size_t side = 0; side < op->inputs.size(); ++side) {
    const double effect = reach_of(op.input(side)) * (op->kind == OpKind::Mul ? reach_of(op.input(1 - side)) : 1);
    if (!op.input(side).constant() && effect > negligible && effect < op.output().scale() / 2) return &op.output();
  }
  return nullptr;
}

}  // namespace

void advise_on_quantisation(const Evidence& evidence, Findings& findings) {
  std::vector<OpId> operators;
  const Tensor* first = nullptr;
  for (const OperatorResult& result : evidence.analysis.operators) {
    const Tensor* tensor = destroyed_tensor(evidence.analysis.source_of(result));
    if (tensor != nullptr) operators.push_back(result.uid);
    if (first == nullptr) first = tensor;
  }
  if (first == nullptr) return;
  findings.push_back(
      {"model.destroyed-tensor",
       Severity::Warning,
       Effort::ReExport,
       text("engine",
            "Quantisation has destroyed tensor \"{name}\": one step of it is {scale}, so the values that matter all "
            "get one code. This affects {operators}.")(first->name, first->scale(), mention(evidence, operators)),
       text("engine",
            "Look for a huge constant, such as an attention mask of -1e9, or for outliers in the sample data. Mask "
            "with about -20, and quantise again."),
       operators,
       1,
       {},
       {},
       text("engine", "Quantisation has destroyed a tensor"),
       text("engine", "Remove the huge constant or the outliers, and quantise again")});
}

}  // namespace telltale::advice
