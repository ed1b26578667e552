#include "engine/ir/model_limits.hpp"

#include <algorithm>

#include "engine/base/error.hpp"

namespace telltale {
namespace {

template <typename Container>
size_t bytes_in(const Container& values) {
  return values.size() * sizeof(typename Container::value_type);
}

/// How many levels of calls start in a subgraph. `known` holds those that are worked out.
size_t levels_below(const Model& model, size_t subgraph, size_t depth, std::vector<std::optional<size_t>>& known) {
  if (depth + known[subgraph].value_or(0) > deepest_subgraph_nesting) {
    throw Error(text("engine", "The model's subgraphs call themselves, or are nested more than {limit} deep.")(
        deepest_subgraph_nesting));
  }
  if (known[subgraph]) return *known[subgraph];
  size_t levels = 0;
  for (const OperatorPtr& op : model.graphs[subgraph].operators) {
    for (const int32_t called : op->as<Subgraphs>().indices)
      levels = std::max(levels, 1 + levels_below(model, called, depth + 1, known));
  }
  return known[subgraph].emplace(levels);
}

}  // namespace

void ReadingBudget::count_subgraph() {
  if (++subgraphs_ > most_model_subgraphs)
    throw Error(text("engine", "The model has more than {limit} subgraphs, which is the limit.")(most_model_subgraphs));
}

void ReadingBudget::count(const Tensor& tensor) {
  if (++tensors_ > most_model_tensors)
    throw Error(text("engine", "The model has more than {limit} tensors, which is the limit.")(most_model_tensors));
  count_description(tensor.name.size() + bytes_in(tensor.shape) + bytes_in(tensor.signature) +
                    bytes_in(tensor.quantisation.scales) + bytes_in(tensor.quantisation.zero_points));
  if (const Sparsity* sparse = tensor.sparsity.get())
    count_description(bytes_in(sparse->levels) + bytes_in(sparse->order) + bytes_in(sparse->block_axes));
}

void ReadingBudget::count(const Operator& op, const SourceRecord& source) {
  if (++operators_ > most_model_operators)
    throw Error(text("engine", "The model has more than {limit} operators, which is the limit.")(most_model_operators));
  count_description(bytes_in(op.inputs) + bytes_in(op.outputs) + bytes_in(op.intermediates) +
                    source.custom_code.size());
  for (const Option& option : source.options) count_description(option.value.size());
  if (op.tosa_form) count_description(bytes_in(op.tosa_form->scales));
}

void ReadingBudget::count_description(size_t bytes) {
  if ((description_bytes_ += bytes) > most_description_bytes) {
    throw Error(
        text("engine", "The model's names, shapes, scales and options take more than {limit} MiB, which is the limit.")(
            most_description_bytes >> 20));
  }
}

void check_subgraph_nesting(const Model& model) {
  std::vector<std::optional<size_t>> known(model.graphs.size());
  for (size_t subgraph = 0; subgraph < model.graphs.size(); ++subgraph) levels_below(model, subgraph, 0, known);
}

}  // namespace telltale
