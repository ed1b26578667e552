#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "engine/constraints/reason.hpp"
#include "engine/ir/model.hpp"
#include "engine/target/accelerator.hpp"

namespace telltale {

/// What is wrong, with the offending values. Nothing if the rule holds.
using Breach = std::optional<Message>;

/// One row of the table that drives placement, the inspector, the reports and the supported-operators page.
struct Rule {
  /// Rows for different families or formats may share one.
  std::string_view id;
  /// Empty for every operator.
  std::vector<OpKind> operators;
  /// What must hold, as a sentence.
  Message statement;
  Text remedy;
  std::function<Breach(OpView)> check;
  std::vector<Family> families{Family::U55, Family::U85};
  /// The meanings of an operator that it is about.
  std::vector<ModelFormat> formats{ModelFormat::Tflite};

  bool covers(OpKind kind) const;
  bool holds_in(ModelFormat format) const;
  /// The same rule, for one family.
  Rule only_on(Family family) &&;
};

/// Adds the rows to a table, as rules for these formats.
void add_rules(std::vector<Rule>& table, std::vector<Rule> rows, const std::vector<ModelFormat>& formats);

inline ModelFormat format_of(const Operator& op) { return op.tosa_form ? ModelFormat::Tosa : ModelFormat::Tflite; }

/// The limit is written once, so that the sentence and the check cannot disagree. `what` is a noun phrase.
Rule at_most(std::string_view id, std::vector<OpKind> operators, Text what, int64_t limit, Text remedy,
             std::function<int64_t(OpView)> measure);

/// The operator's data inputs and its outputs.
std::vector<const Tensor*> feature_maps(OpView op);

/// Names the first of the tensors that is neither omitted nor known when compiling.
Breach first_live(OpView op, const std::vector<TensorId>& ids);
/// Nothing for a null tensor.
Breach float_breach(const Tensor* tensor);

/// Is this a valid model? One that fails is refused.
const std::vector<Rule>& semantic_rules();

/// The operators that have a lowering, in the order of the format's names.
const std::vector<OpKind>& supported_kinds(ModelFormat format, Family family);

// The parts that the tables are made of.

std::vector<Rule> tosa_semantic_rows();
/// TFLite's rules about types, quantisation and constants. They hold no assumption about the operator's shapes.
std::vector<Rule> type_rows();
std::vector<Rule> tosa_type_rows();
/// The hardware's limits on sizes and values, most for both formats. They are only asked once the shapes agree.
std::vector<Rule> limit_rows();
std::vector<OpKind> tflite_kinds(Family family);
std::vector<OpKind> tosa_kinds(Family family);

/// How a COND_IF or WHILE_LOOP disagrees with its blocks.
Breach tosa_call_fault(const Model& model, OpView op);
/// Whether the operator's rescaling is the rounding that the NPU's int16 tables end in.
bool narrows_interpolation(OpView rescale);

}  // namespace telltale
