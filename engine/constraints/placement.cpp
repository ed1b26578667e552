#include "engine/constraints/placement.hpp"

#include <algorithm>
#include <map>

#include "engine/ir/operands.hpp"
#include "engine/ir/verifier.hpp"

namespace telltale {
namespace {

constexpr std::string_view fixed_rule = "shape.fixed";
constexpr std::string_view consistent_rule = "shape.consistent";

bool is_supported(OpKind kind, Family family) {
  return std::ranges::count(supported_kinds(ModelFormat::Tflite, family), kind) > 0;
}

Breach check_supported(OpView op, Family family) {
  if (is_supported(op->kind, family) || (op->kind == OpKind::Dequantize && is_float(op.output().type)))
    return std::nullopt;
  if (op->kind == OpKind::Custom) return text("engine", "\"{name}\" is a custom operator.")(op->source->custom_code);
  if (op->type().starts_with("UNKNOWN_")) {
    return text("engine", "Operator code {code} is unknown; it may be from a newer TFLite.")(op->type().substr(8));
  }
  return text("engine", "{operator} is not supported on the {npu}.")(
      op->type(), family == Family::U85 ? "Ethos-U85" : "Ethos-U55/U65");
}

Breach check_not_empty(OpView op) {
  for (const Tensor* tensor : feature_maps(op)) {
    if (tensor->elements() == 0) return text("engine", "Tensor \"{name}\" is empty.")(tensor->name);
  }
  for (const auto* list : {&op->inputs, &op->outputs}) {
    for (const TensorId id : *list) {
      if (id != TensorId::None && op.graph()[id].variable && op.graph()[id].constant())
        return text("engine", "Tensor \"{name}\" is both state and a constant.")(op.graph()[id].name);
    }
  }
  return shape_fault(op);
}

Breach varying_tensor(OpView op, const VaryingShapes& shapes) {
  for (const auto* list : {&op->inputs, &op->outputs}) {
    for (const TensorId id : *list) {
      if (!shapes.varies(id)) continue;
      const Tensor& tensor = op.graph()[id];
      return text("engine", "The shape of \"{name}\" ({shape}) is only known while the model runs.")(
          tensor.name, tensor.signature.empty() ? "?" : to_string(tensor.signature));
    }
  }
  return std::nullopt;
}

std::vector<Rule> make_placement_rules() {
  std::vector<Rule> rules;
  add_rules(rules, tosa_type_rows(), {ModelFormat::Tosa});
  for (const Family family : {Family::U55, Family::U85}) {
    rules.push_back({"operator.supported",
                     {},
                     text("engine", "The NPU supports the operator's type."),
                     text("engine",
                          "Replace it with supported operators. If it is small and comes first or last, it can stay "
                          "on a CPU whose runtime has a kernel for it."),
                     [family](OpView op) { return check_supported(op, family); },
                     {family}});
  }
  std::ranges::move(type_rows(), std::back_inserter(rules));
  // Its check needs the whole graph, so placement_reasons makes it.
  rules.push_back({fixed_rule,
                   {},
                   text("engine", "Every shape is static. A dynamic batch size is taken as 1."),
                   text("engine", "Export the model with a fixed size for every axis of its inputs.")});
  rules.push_back({consistent_rule,
                   {},
                   text("engine", "No tensor is empty, and the shapes and parameters agree with each other."),
                   text("engine", "Export the model again from its training framework."),
                   check_not_empty});
  std::ranges::move(limit_rows(), std::back_inserter(rules));
  return rules;
}

std::vector<Reason> failed_rules(OpView op, Family family, const VaryingShapes& shapes) {
  std::vector<Reason> reasons;
  const ModelFormat format = format_of(*op);
  if (format == ModelFormat::Tflite && is_one_of(op->kind, {OpKind::Table, OpKind::Interpolate})) return reasons;
  const bool has_lowering = format == ModelFormat::Tosa || is_supported(op->kind, family);
  const auto failed = [&](std::string_view id) { return std::ranges::find(reasons, id, &Reason::id) != reasons.end(); };
  for (const Rule& rule : placement_rules(format, family)) {
    if (!rule.covers(op->kind)) continue;
    // The other rules say nothing of an operator that has no lowering, and cannot measure shapes that are unknown.
    if (!has_lowering && rule.id != "operator.supported" && !rule.id.starts_with("type.float")) continue;
    if (rule.id == consistent_rule && (failed(fixed_rule) || failed("constant.parameters"))) break;
    if (const Breach breach = rule.id == fixed_rule ? varying_tensor(op, shapes) : rule.check(op)) {
      reasons.push_back({rule.id, *breach, rule.remedy});
      if (rule.id == consistent_rule) break;
    }
  }
  return reasons;
}

}  // namespace

const std::vector<Rule>& placement_rules(ModelFormat format, Family family) {
  static const auto selections = [] {
    const std::vector<Rule> table = make_placement_rules();
    std::map<std::pair<ModelFormat, Family>, std::vector<Rule>> lists;
    for (const Rule& rule : table) {
      for (const ModelFormat each_format : rule.formats) {
        for (const Family each_family : rule.families) {
          const auto covered = [&](OpKind kind) { return rule.covers(kind); };
          if (std::ranges::any_of(supported_kinds(each_format, each_family), covered))
            lists[{each_format, each_family}].push_back(rule);
        }
      }
    }
    return lists;
  }();
  return selections.at({format, family});
}

std::vector<Reason> placement_reasons(OpView op, Family family, const VaryingShapes& shapes) {
  std::vector<Reason> reasons = failed_rules(op, family, shapes);
  if (reasons.empty() || family == Family::U85 || !failed_rules(op, Family::U85, shapes).empty()) return reasons;
  for (Reason& reason : reasons) reason.message = text("engine", "{reason} The Ethos-U85 supports it.")(reason.message);
  return reasons;
}

std::vector<Reason> semantic_faults(OpView op) {
  std::vector<Reason> faults;
  for (const Rule& rule : semantic_rules()) {
    const Breach breach = rule.holds_in(format_of(*op)) && rule.covers(op->kind) ? rule.check(op) : std::nullopt;
    if (breach)
      faults.push_back(
          {rule.id, text("engine", "{type} \"{name}\": {fault}")(op->type(), op.name(), *breach), rule.remedy});
  }
  return faults;
}

std::vector<Reason> semantic_faults(const Model& model) {
  std::vector<Reason> faults;
  for (const Graph& graph : model.graphs) {
    if (const std::optional<Message> fault = structural_fault(graph)) {
      faults.push_back(
          {"model.structure", *fault, text("engine", "Export the model again from its training framework.")});
    }
    for (const OperatorPtr& op : graph.operators) {
      const OpView view(graph, *op);
      const bool calls = op->tosa_form && has_trait(op->kind, Trait::CallsSubgraphs);
      if (const Breach fault = calls ? tosa_call_fault(model, view) : std::nullopt) {
        faults.push_back({"model.structure",
                          text("engine", "{type} \"{name}\": {fault}")(op->type(), view.name(), *fault),
                          text("engine", "Export the model again from its training framework.")});
      }
      std::ranges::move(semantic_faults(view), std::back_inserter(faults));
    }
  }
  return faults;
}

}  // namespace telltale
