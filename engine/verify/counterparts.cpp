#include "engine/verify/counterparts.hpp"

#include <algorithm>
#include <list>

#include "engine/ir/operands.hpp"

namespace telltale {
namespace {

bool alike(const Tensor& first, const Tensor& second) {
  return first.type == second.type && first.elements() == second.elements() && first.scale() == second.scale() &&
         first.zero_point() == second.zero_point();
}

const SourceRecord& record_of(const Operator& op) {
  static const SourceRecord none;
  return op.source ? *op.source : none;
}

std::string type_of(const Operator& op) {
  return record_of(op).custom_code.empty() ? std::string(op.type()) : record_of(op).custom_code;
}

Message difference_in_options(const Operator& source, const Operator& compiled) {
  const SourceRecord& before = record_of(source);
  const SourceRecord& after = record_of(compiled);
  if (type_of(source) != type_of(compiled)) return text("engine", "it is {type}")(type_of(compiled));
  if (!std::ranges::equal(before.custom_options, after.custom_options))
    return text("engine", "it has other custom options");
  for (const Option& option : before.options) {
    const auto other = std::ranges::find(after.options, option.name, &Option::name);
    if (other != after.options.end() && other->value != option.value)
      return text("engine", "its {option} is {actual} instead of {expected}")(option.name, other->value, option.value);
  }
  return {};
}

Message difference_in_tensor(const Tensor& source, const Tensor& compiled) {
  if (source.constant() && !std::ranges::equal(source.data, compiled.data))
    return text("engine", "its constant \"{name}\" has other values")(source.name);
  // A tensor whose size the source leaves open may have been given its true one.
  const bool sized = source.signature.empty() && source.rank() != 0;
  if (source.type != compiled.type || source.variable != compiled.variable || source.encoded != compiled.encoded ||
      source.quantisation != compiled.quantisation || (sized && source.elements() != compiled.elements()) ||
      (source.constant() && with_rank(source.shape, 1).back() != with_rank(compiled.shape, 1).back()))
    return text("engine", "its tensor \"{name}\" has another type, shape or quantisation")(source.name);
  return {};
}

bool is_all_zero(const Tensor& tensor) {
  return tensor.constant() && std::ranges::count(tensor.data, 0) == std::ssize(tensor.data);
}

using Operands = std::vector<TensorId> Operator::*;
constexpr std::array<Operands, 3> operand_lists{&Operator::inputs, &Operator::outputs, &Operator::intermediates};

/// Calls `visit` with the operands at each position, until it returns true. An omitted one is TensorId::None.
template <typename Visit>
bool any_operands(const Operator& source, const Operator& compiled, const Visit& visit) {
  const auto at = [](const std::vector<TensorId>& ids, size_t index) {
    return index < ids.size() ? ids[index] : TensorId::None;
  };
  for (const Operands list : operand_lists) {
    for (size_t index = 0; index < std::max((source.*list).size(), (compiled.*list).size()); ++index) {
      if (visit(at(source.*list, index), at(compiled.*list, index))) return true;
    }
  }
  return false;
}

/// Empty if the two compute the same from the same inputs.
Message difference_between(OpView source, OpView compiled) {
  Message found = difference_in_options(*source, *compiled);
  any_operands(*source, *compiled, [&](TensorId before, TensorId after) {
    if (!found.empty() || (before == TensorId::None && after == TensorId::None)) return !found.empty();
    // Vela gives an operator without a bias one of zeros.
    if (before == TensorId::None && after == bias_of(*compiled) && is_all_zero(compiled.graph()[after])) return false;
    found = before == TensorId::None || after == TensorId::None
                ? Message(text("engine", "it has another number of inputs or outputs"))
                : difference_in_tensor(source.graph()[before], compiled.graph()[after]);
    return !found.empty();
  });
  return found;
}

}  // namespace

class Counterparts::SubgraphMatcher {
 public:
  SubgraphMatcher(Counterparts& result, const Model& source, const Model& compiled, size_t subgraph,
                  const std::set<const Operator*>& without_kernel)
      : result_(result),
        source_model_(source),
        compiled_model_(compiled),
        subgraph_(subgraph),
        source_(source.graphs[subgraph]),
        compiled_(compiled.graphs[subgraph]),
        index_(source_),
        without_kernel_(without_kernel),
        tensors_(result.tensors_.emplace_back(compiled_.tensors.size(), TensorId::None)),
        taken_(source_.operators.size()) {}

  void run() {
    match_names();
    result_.shared_.push_back(same_interface(source_, compiled_));
    if (result_.shared_.back()) {
      for (const auto list : {&Graph::outputs, &Graph::inputs}) {
        for (size_t index = 0; index < (source_.*list).size(); ++index)
          tensors_[index_of((compiled_.*list)[index])] = (source_.*list)[index];
      }
    }
    match_operators();
  }

 private:
  /// A name counts only if one result of the source has it.
  void match_names() {
    std::map<std::string_view, TensorId> by_name;
    for (const OperatorPtr& op : source_.operators) {
      for (const TensorId output : op->outputs) {
        if (output == TensorId::None) continue;
        const auto [entry, added] = by_name.try_emplace(source_[output].name, output);
        if (!added) entry->second = TensorId::None;
      }
    }
    for (const OperatorPtr& op : compiled_.operators) {
      for (const TensorId output : op->outputs) {
        const auto found = output == TensorId::None ? by_name.end() : by_name.find(compiled_[output].name);
        if (found != by_name.end() && found->second != TensorId::None &&
            alike(source_[found->second], compiled_[output]))
          tensors_[index_of(output)] = found->second;
      }
    }
  }

  void match_operators() {
    std::vector<size_t> unnamed;
    for (size_t position = 0; position < compiled_.operators.size(); ++position) {
      const Operator& op = *compiled_.operators[position];
      if (is_npu_call(op)) continue;
      const std::optional<size_t> original = producer_of_same_result(op);
      original ? pair(*original, op) : unnamed.push_back(position);
    }
    std::map<std::string_view, std::list<size_t>> free;
    for (size_t position = 0; position < taken_.size() && !unnamed.empty(); ++position) {
      if (!taken_[position]) free[source_.operators[position]->type()].push_back(position);
    }
    for (const size_t position : unnamed) match_by_structure(position, free[compiled_.operators[position]->type()]);
    report_lost_operators();
  }

  std::optional<size_t> producer_of_same_result(const Operator& op) const {
    const TensorId result =
        op.outputs.empty() || op.outputs[0] == TensorId::None ? TensorId::None : tensors_[index_of(op.outputs[0])];
    const std::optional<size_t> original = result == TensorId::None ? std::nullopt : index_.producer(result);
    return original && !taken_[*original] && source_.operators[*original]->type() == op.type() ? original
                                                                                               : std::nullopt;
  }

  /// Some files have no names. An operator that can be run is paired only if there is no doubt: otherwise its values
  /// speak for it. The others keep their order, since they may have side effects.
  void match_by_structure(size_t position, std::list<size_t>& candidates) {
    const Operator& op = *compiled_.operators[position];
    const auto fits = [&](size_t candidate) {
      const Operator& original = *source_.operators[candidate];
      const auto contradicts = [&](TensorId before, TensorId after) {
        return after != TensorId::None && tensors_[index_of(after)] != TensorId::None &&
               tensors_[index_of(after)] != before;
      };
      return !any_operands(original, op, contradicts) &&
             difference_between({source_, original}, {compiled_, op}).empty();
    };
    auto found = std::ranges::find_if(candidates, fits);
    if (!without_kernel_.contains(&op)) {
      if (found == candidates.end() || std::any_of(std::next(found), candidates.end(), fits)) return;
    } else if (candidates.empty()) {
      return result_.mismatches_.push_back(
          {OpId::None, text("engine", "The compiled model has {operator}, which the source lacks.")(
                           locate(compiled_model_, subgraph_, position))});
    } else if (found == candidates.end()) {
      found = candidates.begin();
    }
    pair(*found, op);
    candidates.erase(found);
  }

  void pair(size_t position, const Operator& op) {
    const Operator& original = *source_.operators[position];
    taken_[position] = true;
    if (const Message found = difference_between({source_, original}, {compiled_, op}); !found.empty()) {
      return result_.mismatches_.push_back(
          {original.uid, text("engine", "In the compiled model, {operator} is not the source's: {difference}.")(
                             locate(source_model_, subgraph_, position), found)});
    }
    result_.operators_[&op] = &original;
    // Where only one has a table of options, nothing has shown that they agree.
    if (record_of(original).options.empty() == record_of(op).options.empty()) result_.identical_.insert(&original);
    any_operands(original, op, [&](TensorId before, TensorId after) {
      if (before == TensorId::None || after == TensorId::None) return false;
      if (tensors_[index_of(after)] == TensorId::None && !source_[before].constant())
        tensors_[index_of(after)] = before;
      return false;
    });
  }

  /// No compiler can do the work of an operator that only the application knows, but it may drop one that is dead.
  void report_lost_operators() {
    for (size_t position = 0; position < taken_.size(); ++position) {
      const Operator& op = *source_.operators[position];
      const auto is_used = [&](TensorId id) {
        return id != TensorId::None && (index_.is_output(id) || !index_.consumers(id).empty());
      };
      if (taken_[position] || op.kind != OpKind::Custom || !without_kernel_.contains(&op) ||
          std::ranges::none_of(op.outputs, is_used))
        continue;
      result_.mismatches_.push_back(
          {op.uid, text("engine", "The compiled model lacks {operator}.")(locate(source_model_, subgraph_, position))});
    }
  }

  Counterparts& result_;
  const Model& source_model_;
  const Model& compiled_model_;
  size_t subgraph_;
  const Graph& source_;
  const Graph& compiled_;
  GraphIndex index_;
  const std::set<const Operator*>& without_kernel_;
  std::vector<TensorId>& tensors_;
  /// By the position of the source's operator.
  std::vector<bool> taken_;
};

Counterparts::Counterparts(const Model& source, const Model& compiled,
                           const std::set<const Operator*>& without_kernel) {
  for (size_t subgraph = 0; subgraph < std::min(source.graphs.size(), compiled.graphs.size()); ++subgraph)
    SubgraphMatcher(*this, source, compiled, subgraph, without_kernel).run();
  compare_signatures(source, compiled);
}

void Counterparts::compare_signatures(const Model& source, const Model& compiled) {
  for (const Signature& signature : source.signatures) {
    const auto same_ports = [&](const std::vector<Signature::Port>& before, const std::vector<Signature::Port>& after) {
      return std::ranges::equal(before, after, [&](const Signature::Port& first, const Signature::Port& second) {
        return first.name == second.name && tensor(signature.subgraph, second.tensor) == first.tensor;
      });
    };
    // Vela drops the list of signatures, and keeps their subgraphs.
    const auto other = std::ranges::find(compiled.signatures, signature.key, &Signature::key);
    const bool listed = other != compiled.signatures.end() && other->subgraph == signature.subgraph &&
                        same_ports(signature.inputs, other->inputs) && same_ports(signature.outputs, other->outputs);
    if (share_subgraph(signature.subgraph) && (listed || compiled.signatures.empty())) continue;
    mismatches_.push_back(
        {OpId::None,
         text("engine", "The compiled model lacks the signature \"{key}\", or gives it other inputs or outputs.")(
             signature.key)});
  }
}

TensorId Counterparts::tensor(size_t subgraph, TensorId compiled) const {
  return subgraph < tensors_.size() && compiled != TensorId::None ? tensors_[subgraph][index_of(compiled)]
                                                                  : TensorId::None;
}

const Operator* Counterparts::cpu_operator(const Operator& compiled) const {
  const auto found = operators_.find(&compiled);
  return found != operators_.end() ? found->second : nullptr;
}

bool same_interface(const Graph& source, const Graph& compiled) {
  const auto same = [&](TensorId before, TensorId after) { return alike(source[before], compiled[after]); };
  return std::ranges::equal(source.inputs, compiled.inputs, same) &&
         std::ranges::equal(source.outputs, compiled.outputs, same);
}

Message locate(const Model& model, size_t subgraph, size_t position) {
  const OpView op(model.graphs[subgraph], *model.graphs[subgraph].operators[position]);
  return text("engine", "{type} \"{name}\" (subgraph {subgraph}, operator {index})")(type_of(*op), op.name(), subgraph,
                                                                                     position);
}

}  // namespace telltale
