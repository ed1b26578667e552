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
  /// Rows for different families may share one.
  std::string_view id;
  /// Empty for every operator.
  std::vector<OpKind> operators;
  /// What must hold, as a sentence.
  Message statement;
  Text remedy;
  std::function<Breach(OpView)> check;
  std::vector<Family> families{Family::U55, Family::U85};

  bool covers(OpKind kind) const;
  bool holds_on(Family family) const;
  /// The same rule, for one family.
  Rule only_on(Family family) &&;
};

/// The limit is written once, so that the sentence and the check cannot disagree. `what` is a noun phrase.
Rule at_most(std::string_view id, std::vector<OpKind> operators, Text what, int64_t limit, Text remedy,
             std::function<int64_t(OpView)> measure);

/// The operator's data inputs and its outputs.
std::vector<const Tensor*> feature_maps(OpView op);

/// Is this a valid model? One that fails is refused.
const std::vector<Rule>& semantic_rules();

/// Placement rules about types, quantisation and constants. They hold no assumption about the operator's shapes.
std::vector<Rule> type_rules();
/// Placement rules about sizes and values. They are only asked once the shapes are known to agree.
std::vector<Rule> limit_rules();

/// The operators that have a lowering.
const std::vector<OpKind>& supported_kinds(Family family);

// The same for TOSA.
const std::vector<Rule>& tosa_semantic_rules();
const std::vector<Rule>& tosa_placement_rules();
std::vector<OpKind> tosa_kinds(Family family = Family::U85);
/// How a COND_IF or WHILE_LOOP disagrees with its blocks.
Breach tosa_call_fault(const Model& model, OpView op);
/// Whether the operator's rescaling is the rounding that the NPU's int16 tables end in.
bool narrows_interpolation(OpView rescale);

}  // namespace telltale
