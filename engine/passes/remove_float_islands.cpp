#include <algorithm>
#include <set>

#include "engine/constraints/placement.hpp"
#include "engine/ir/operands.hpp"
#include "engine/passes/approximation.hpp"
#include "engine/passes/code_functions.hpp"
#include "engine/passes/pass.hpp"
#include "engine/passes/tabulate.hpp"
#include "engine/reference/values.hpp"

// A converter leaves what it cannot quantise in float, between DEQUANTIZE and QUANTIZE. Whatever is done to each value
// can be done before the values are moved, so an island becomes a function of each source's codes, and then the moves.
namespace telltale {
namespace {

/// Bounds the work for one island, and the depth of the recursion.
constexpr size_t most_operators = 96;
/// An approximation is no coarser than 8-bit quantisation would be.
constexpr int64_t largest_allowed_error = 256;
/// Each slope of a PRELU is tried on every code.
constexpr int64_t most_slopes = 8192;

bool has_few_codes(const Tensor& tensor) {
  return reference::is_quantised_type(tensor.type) || tensor.type == DataType::Bool;
}

/// Pointwise operators, in the order in which they run, that are a function of one tensor.
struct Stage {
  std::vector<OpView> operators;
  TensorId argument = TensorId::None;
};

/// Works out the integer form of the island that ends in one operator, without changing the graph.
class Island {
 public:
  /// `draft` has the rewriter's tensors, and gets the new ones.
  Island(const Rewriter& rewriter, const PassContext& context, Graph& draft, OpView root)
      : rewriter_(rewriter), context_(context), draft_(draft), root_(root) {}

  bool build() {
    const TensorId result = root_->outputs.front();
    return convert_rectifier() || convert(result, result).has_value();
  }

  /// The last writes the island's result.
  std::vector<Operator> operators;
  /// With the root, and in no order.
  std::vector<OpView> absorbed;
  int64_t largest_error = 0;

 private:
  std::optional<OpView> free_producer(TensorId tensor) const {
    const std::optional<OpView> op = rewriter_.producer(tensor);
    const bool free = op && !context_.is_pinned(*op) && !has_side_effects(*op) && (*op)->outputs.size() == 1;
    return free && absorbed.size() < most_operators ? op : std::nullopt;
  }

  /// Goes back from `end` to the single tensor that has codes or that no pointwise operator makes.
  std::optional<Stage> stage_ending_at(TensorId end) {
    const auto position = [&](TensorId id) {
      const std::optional<OpView> producer = rewriter_.producer(id);
      return producer && !reference::is_quantised_type(draft_[id].type) ? rewriter_.position_of(*producer) + 1 : 0;
    };
    Stage stage;
    for (std::set<TensorId> frontier{end};;) {
      const TensorId tensor = *std::ranges::max_element(frontier, {}, position);
      const bool is_root = tensor == root_->outputs.front();
      const bool inside =
          is_root || is_float(draft_[tensor].type) || (draft_[tensor].type == DataType::Bool && frontier.size() > 1);
      const std::optional<OpView> op = inside ? free_producer(tensor) : std::nullopt;
      const std::optional<std::vector<TensorId>> arguments = op ? table_arguments(*op) : std::nullopt;
      if (!arguments) {
        stage.argument = tensor;
        return frontier.size() == 1 && !is_root ? std::optional(stage) : std::nullopt;
      }
      stage.operators.insert(stage.operators.begin(), *op);
      absorbed.push_back(*op);
      frontier.erase(tensor);
      frontier.insert(arguments->begin(), arguments->end());
    }
  }

  /// What the stages between here and the root make of a list of values.
  std::optional<Array> finished(Array list) const {
    list.shape = {static_cast<int32_t>(list.elements())};
    std::optional<Array> values = std::move(list);
    for (auto stage = stages_.rbegin(); stage != stages_.rend() && values; ++stage) {
      if (!stage->operators.empty()) values = evaluate_chain(stage->operators, stage->argument, *values);
    }
    return values;
  }

  Tensor coded_like(const Tensor& tensor) const {
    return {.name = tensor.name + "/coded",
            .type = root_.output().type,
            .shape = tensor.shape,
            .quantisation = root_.output().quantisation};
  }

  /// The tensor that holds what the root would make of each value of `tensor`. It is `result`, if one is given.
  std::optional<TensorId> convert(TensorId tensor, std::optional<TensorId> result = {}) {
    std::optional<Stage> stage = stage_ending_at(tensor);
    if (!stage) return std::nullopt;
    const TensorId source = stages_.emplace_back(std::move(*stage)).argument;
    const std::optional<TensorId> converted = draft_[source].constant()       ? convert_constant(source)
                                              : has_few_codes(draft_[source]) ? convert_codes(source, result)
                                                                              : convert_move(source, result);
    stages_.pop_back();
    return converted;
  }

  std::optional<TensorId> convert_constant(TensorId source) {
    std::optional<Array> values = draft_[source].encoded ? std::nullopt : finished(Array::of_constant(draft_[source]));
    if (!values) return std::nullopt;
    Tensor constant = coded_like(draft_[source]);
    constant.data = std::move(values->bytes);
    return draft_.add(std::move(constant));
  }

  std::optional<TensorId> convert_codes(TensorId source, std::optional<TensorId> result) {
    const Tensor& from = draft_[source];
    // That is the work of the pass that makes tables.
    if (result && is_8_bit(from.type) && is_8_bit(root_.output().type)) return std::nullopt;
    const Array codes = all_codes(from.type);
    const std::optional<Array> wanted = finished(codes);
    if (!wanted) return std::nullopt;
    if (!result && *wanted == codes && from.quantisation == root_.output().quantisation) return source;
    if (!result) result = draft_.add(coded_like(from));
    return take(code_function(draft_, source, *result, *wanted)) ? result : std::nullopt;
  }

  std::optional<TensorId> convert_move(TensorId source, std::optional<TensorId> result) {
    const std::optional<OpView> move = free_producer(source);
    if (!move || !is_movement((*move)->kind) || (*move)->activation != Activation::None ||
        draft_[source].type != DataType::Float32)
      return std::nullopt;
    absorbed.push_back(*move);
    if (is_one_of((*move)->kind, {OpKind::Pad, OpKind::SpaceToBatch})) {
      // Their border is 0 in float, and the zero point in codes.
      const std::optional<Array> border = finished(Array::of(DataType::Float32, {1}));
      if (!border || reference::integers_in(*border).front() != root_.output().zero_point()) return std::nullopt;
    }
    Operator coded = **move;
    for (size_t position = 0; position < coded.inputs.size(); ++position) {
      const std::optional<Operand> operand = operand_at(coded.kind, position);
      if (!move->has_input(position) || (operand != Operand::Data && operand != Operand::PadValue)) continue;
      const std::optional<TensorId> input = convert(coded.inputs[position]);
      if (!input) return std::nullopt;
      coded.inputs[position] = *input;
    }
    coded.outputs = {result ? *result : draft_.add(coded_like(draft_[source]))};
    return operators.emplace_back(std::move(coded)).outputs.front();
  }

  /// A PRELU with a slope for each channel is no function of one value.
  bool convert_rectifier() {
    const std::optional<OpView> rectifier = free_producer(root_->input(0));
    if (root_->kind != OpKind::Quantize || !rectifier || (*rectifier)->kind != OpKind::Prelu ||
        table_arguments(*rectifier))
      return false;
    const std::optional<OpView> start = free_producer((*rectifier)->input(0));
    const Tensor& slopes = rectifier->input(1);
    const auto is_symmetric_int16 = [](const Tensor& tensor) {
      return tensor.type == DataType::Int16 && tensor.quantisation.scales.size() == 1 && tensor.zero_point() == 0;
    };
    if (context_.approximations == nullptr || !start || (*start)->kind != OpKind::Dequantize ||
        !is_symmetric_int16(start->input()) || !is_symmetric_int16(root_.output()) || !slopes.constant() ||
        slopes.encoded || slopes.type != DataType::Float32 || slopes.elements() > most_slopes)
      return false;
    const auto function =
        attempt([&] { return int16_rectifier(draft_, (*start)->input(0), root_->outputs.front(), slopes); });
    if (!function || !take(*function)) return false;
    absorbed = {root_, *rectifier, *start};
    return true;
  }

  bool take(const std::optional<CodeFunction>& function) {
    const bool may_differ = context_.approximations != nullptr && root_.output().type != DataType::Bool;
    const int64_t allowed = !may_differ ? 0 : is_8_bit(root_.output().type) ? 1 : largest_allowed_error;
    if (!function || function->largest_error > allowed) return false;
    largest_error = std::max(largest_error, function->largest_error);
    operators.insert(operators.end(), function->operators.begin(), function->operators.end());
    return true;
  }

  const Rewriter& rewriter_;
  const PassContext& context_;
  Graph& draft_;
  OpView root_;
  /// The one that ends in the root first.
  std::vector<Stage> stages_;
};

/// Whether the CPU would still have to compute something of the island. Another QUANTIZE ends an island of its own.
bool is_shared(const Island& island, OpView root, const Rewriter& rewriter) {
  const auto is_outside = [&](OpView reader) {
    return reader->kind != OpKind::Quantize &&
           std::ranges::find(island.absorbed, reader->uid, [](OpView op) { return op->uid; }) == island.absorbed.end();
  };
  return std::ranges::any_of(island.absorbed, [&](OpView op) {
    if (op->uid == root->uid || op->is(Trait::Converts)) return false;
    return rewriter.is_output(op->outputs.front()) ||
           std::ranges::any_of(rewriter.consumers(op->outputs.front()), is_outside);
  });
}

void report(const Island& island, const PassContext& context) {
  std::set<OpId> origins;
  for (const OpView op : island.absorbed) origins.insert(op->origins.begin(), op->origins.end());
  const auto computes = [](OpView op) { return !op->is(Trait::Converts | Trait::Moves); };
  const auto named = std::ranges::find_if(island.absorbed, computes);
  context.approximations->push_back(approximation("approximate.function",
                                                  named != island.absorbed.end() ? *named : island.absorbed.front(),
                                                  {origins.begin(), origins.end()}, island.largest_error));
}

void remove_island(OpView root, Rewriter& rewriter, const PassContext& context, const VaryingShapes& shapes,
                   Graph& draft) {
  const size_t known = draft.tensors.size();
  Island island(rewriter, context, draft, root);
  const auto is_fixed = [&](OpView op) {
    return !shapes.varies(op->outputs.front()) &&
           std::ranges::none_of(op->inputs, [&](TensorId id) { return shapes.varies(id); });
  };
  // The CPU gets operators as the file has them, so every new one must be fit for the NPU.
  const auto fits = [&](const Operator& op) { return placement_reasons({draft, op}, context.family, shapes).empty(); };
  if (!island.build() || (island.largest_error > 0 && is_shared(island, root, rewriter)) ||
      !std::ranges::all_of(island.absorbed, is_fixed) || !std::ranges::all_of(island.operators, fits)) {
    draft.tensors.resize(known);
    return;
  }
  for (const TensorPtr& tensor : std::span(draft.tensors).subspan(known)) rewriter.add_tensor(*tensor);
  if (island.largest_error > 0) report(island, context);

  std::vector<OpView>& absorbed = island.absorbed;
  std::erase_if(absorbed, [&](OpView op) { return op->uid == root->uid; });
  std::ranges::sort(absorbed, std::greater(), [&](OpView op) { return rewriter.position_of(op); });
  for (Operator& op : std::span(island.operators).first(island.operators.size() - 1))
    rewriter.insert_before(root, std::move(op), absorbed);
  rewriter.replace(root, std::move(island.operators.back()), absorbed);
}

/// The largest code is the largest value, if no two codes give the same float.
void search_codes(OpView search, Rewriter& rewriter, const PassContext& context, const VaryingShapes& shapes) {
  const std::optional<OpView> start = rewriter.producer(search->input(0));
  if (!start || (*start)->kind != OpKind::Dequantize || context.is_pinned(*start) || !table_arguments(*start) ||
      !has_few_codes(start->input()))
    return;
  const std::optional<Array> reals = evaluate_chain({*start}, (*start)->input(0), all_codes(start->input().type));
  if (!reals || std::ranges::adjacent_find(reals->as<float>(), std::greater_equal()) != reals->as<float>().end())
    return;
  Operator direct = *search;
  direct.inputs[0] = (*start)->input(0);
  if (placement_reasons({rewriter.graph(), direct}, context.family, shapes).empty())
    rewriter.replace(search, std::move(direct), {*start});
}

}  // namespace

void remove_float_islands(Rewriter& rewriter, const PassContext& context) {
  const VaryingShapes shapes = VaryingShapes::of(rewriter.graph(), context.is_entry_point);
  Graph draft{.tensors = rewriter.graph().tensors};
  for (size_t position = 0, count = rewriter.size(); position < count; ++position) {
    const std::optional<OpView> op = rewriter.at(position);
    if (!op || !op->has_input(0) || (*op)->outputs.size() != 1 || op->input().type != DataType::Float32 ||
        context.is_pinned(*op))
      continue;
    if (is_one_of((*op)->kind, {OpKind::ArgMax, OpKind::ArgMin})) {
      search_codes(*op, rewriter, context, shapes);
    } else if (has_few_codes(op->output())) {
      remove_island(*op, rewriter, context, shapes, draft);
    }
  }
}

}  // namespace telltale
