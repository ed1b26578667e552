#include <algorithm>
#include <map>
#include <numeric>
#include <unordered_set>

#include "engine/ir/geometry.hpp"
#include "engine/ir/operands.hpp"
#include "engine/passes/constants.hpp"
#include "engine/passes/pass.hpp"
#include "engine/passes/scattered_tensor.hpp"

// A detector's head joins the maps of all its levels, and then takes a softmax or a sigmoid of slices of that. Doing
// those for each level where it is computed spares the largest tensor of the model.
namespace telltale {
namespace {

/// Each piece repeats the operators, so many small ones would cost more than they save.
constexpr size_t most_pieces = 8;

/// Some operators in a row, which can work on each piece of their input by itself.
struct Sinking {
  std::vector<OpView> chain;
  ScatteredTensor input;
  /// Along which the pieces lie side by side, in order.
  size_t axis = 0;
};

/// Each position's result depends only on that position's channels.
bool works_by_position(OpView op) {
  if (!op->on_npu() || op->tosa_form || has_side_effects(op) || op->lookup) return false;
  if (op->kind != OpKind::Conv2d) return op->kind == OpKind::Softmax;
  const auto is_single = [](const Sweep& sweep) { return sweep.taps == 1 && sweep.stride == 1 && !sweep.padded(); };
  return std::ranges::all_of(sweeps_of(op), is_single) && op.input(Operand::Weights).constant() &&
         (!op.has_input(Operand::Bias) || op.input(Operand::Bias).constant());
}

std::optional<size_t> joined_axis(const std::vector<TensorPiece>& pieces, const Shape& shape) {
  std::optional<size_t> joined;
  for (const TensorPiece& piece : pieces) {
    for (size_t axis = 0; axis < shape.size(); ++axis) {
      if (piece.axes[axis].size == shape[axis]) continue;
      if (joined.value_or(axis) != axis) return std::nullopt;
      joined = axis;
    }
  }
  return joined;
}

std::optional<Sinking> match(OpView op, const Rewriter& rewriter) {
  const bool by_rows = op->kind == OpKind::Softmax && works_by_position(op);
  if (!by_rows && !is_function_of_one_value(op)) return std::nullopt;
  std::optional<ScatteredTensor> input = trace_pieces(op->input(0), rewriter);
  if (!input || input->pieces.size() > most_pieces) return std::nullopt;
  const std::optional<size_t> axis = joined_axis(input->pieces, op.input().shape);
  if (!axis) return std::nullopt;
  // The rows of a softmax must be whole in each piece, with their values next to each other.
  const auto has_rows = [&](const TensorPiece& piece) {
    return *axis + 1 != piece.axes.size() && piece.axes.back().stride == 1;
  };
  if (by_rows && !std::ranges::all_of(input->pieces, has_rows)) return std::nullopt;
  std::ranges::sort(input->pieces, {}, [&](const TensorPiece& piece) { return piece.axes[*axis].start; });

  Sinking sinking{{op}, std::move(*input), *axis};
  while (by_rows && rewriter.has_one_reader(sinking.chain.back()->outputs.front())) {
    const OpView next = rewriter.consumers(sinking.chain.back()->outputs.front()).front();
    if (!works_by_position(next)) break;
    sinking.chain.push_back(next);
  }
  return sinking;
}

/// Nothing is saved while anything else needs the joined tensor.
void keep_those_that_free_their_paths(std::vector<Sinking>& all, const Rewriter& rewriter) {
  for (size_t before = SIZE_MAX; all.size() != before;) {
    before = all.size();
    std::unordered_set<OpId> replaced;
    for (const Sinking& sinking : all) {
      replaced.insert(sinking.chain.front()->uid);
      for (const OpView op : sinking.input.path) replaced.insert(op->uid);
    }
    const auto is_still_needed = [&](OpView op) {
      return rewriter.is_output(op->outputs.front()) ||
             std::ranges::any_of(rewriter.consumers(op->outputs.front()),
                                 [&](OpView reader) { return !replaced.contains(reader->uid); });
    };
    std::erase_if(all,
                  [&](const Sinking& sinking) { return std::ranges::any_of(sinking.input.path, is_still_needed); });
  }
}

class Sinker {
 public:
  explicit Sinker(Rewriter& rewriter) : rewriter_(rewriter), given_(rewriter.size()) {}

  void sink(const Sinking& sinking) {
    const OpView last = sinking.chain.back();
    Operator joined{.kind = OpKind::Concatenation,
                    .outputs = last->outputs,
                    .attributes = Axis{static_cast<int32_t>(sinking.axis)},
                    .placement = Placement::Npu};
    for (const TensorPiece& piece : sinking.input.pieces) {
      suffix_ = "/part" + std::to_string(joined.inputs.size());
      joined.inputs.push_back(compute(sinking, piece));
    }
    std::vector<OpView> absorbed(sinking.chain.begin(), sinking.chain.end() - 1);
    absorbed.insert(absorbed.end(), sinking.input.path.begin(), sinking.input.path.end());
    std::ranges::sort(absorbed, std::greater(), [&](OpView op) { return rewriter_.position_of(op); });
    rewriter_.replace(last, std::move(joined), absorbed);
  }

  void finish() {
    std::vector<size_t> order;
    for (size_t position = 0; position < given_; ++position) {
      std::ranges::copy(before_[position], std::back_inserter(order));
      if (rewriter_.at(position)) order.push_back(position);
      std::ranges::copy(after_[position], std::back_inserter(order));
    }
    rewriter_.reorder(order);
  }

 private:
  const Shape& shape_of(TensorId tensor) const { return rewriter_.graph()[tensor].shape; }

  /// Adds an operator that does part of the work of `whole`, and gives its result.
  TensorId add(Operator next, OpView whole, Tensor result, Shape shape, std::vector<size_t>& list) {
    result.name += suffix_;
    result.shape = std::move(shape);
    result.signature.clear();
    next.outputs = {rewriter_.add_tensor(std::move(result))};
    next.placement = Placement::Npu;
    const TensorId output = next.outputs.front();
    list.push_back(rewriter_.add(std::move(next), whole));
    return output;
  }

  TensorId repeat(OpView op, TensorId input, std::vector<size_t>& list) {
    Operator next = *op;
    next.inputs.front() = input;
    if (next.lookup) next.lookup = std::make_shared<const Lookup>(Lookup{input, next.lookup->entries});
    Shape shape = shape_of(input);
    if (op->kind == OpKind::Conv2d) shape.back() = op.output().shape.back();
    return add(std::move(next), op, op.output(), std::move(shape), list);
  }

  TensorId compute(const Sinking& sinking, const TensorPiece& piece) {
    const OpView first = sinking.chain.front();
    const OpView last = sinking.chain.back();
    const bool by_rows = first->kind == OpKind::Softmax;
    // Right after its source, a function can join that operator's output stage.
    std::vector<size_t>& early = after_[rewriter_.position_of(rewriter_.producer(piece.source).value())];
    TensorId value = piece.source;
    for (const OpView function : piece.functions) value = repeat(function, value, early);
    if (!by_rows) value = repeat(first, value, early);

    // The piece's axes, in the order in which the source stores them.
    std::vector<size_t> stored(piece.axes.size());
    std::iota(stored.begin(), stored.end(), 0);
    std::stable_sort(stored.begin(), stored.end() - (by_rows ? 1 : 0), [&](size_t one, size_t other) {
      const auto stride = [&](size_t axis) { return piece.axes[axis].size == 1 ? INT64_MAX : piece.axes[axis].stride; };
      return stride(one) > stride(other);
    });
    Shape shape;
    std::vector<int32_t> permutation(stored.size());
    for (const size_t axis : stored) {
      permutation[axis] = static_cast<int32_t>(shape.size());
      shape.push_back(static_cast<int32_t>(piece.axes[axis].size));
    }
    const auto reshape = [&](const Shape& to, std::vector<size_t>& list) {
      return add({.kind = OpKind::Reshape, .inputs = {value}, .attributes = Reshape{to}}, first,
                 rewriter_.graph()[value], to, list);
    };
    value = reshape(shape, early);
    for (size_t index = 0; by_rows && index < sinking.chain.size(); ++index)
      value = repeat(sinking.chain[index], value, early);

    Shape placed;
    for (const int32_t axis : permutation) placed.push_back(shape_of(value)[axis]);
    // Late, so that the joined tensor takes no memory before it must.
    std::vector<size_t>& late = before_[rewriter_.position_of(last)];
    std::erase_if(stored, [&](size_t axis) { return placed[axis] == 1; });
    if (std::ranges::is_sorted(stored)) return reshape(placed, late);
    const TensorId order =
        rewriter_.add_tensor(index_vector(last.name() + "/permutation", {permutation.begin(), permutation.end()}));
    return add({.kind = OpKind::Transpose, .inputs = {value, order}}, last, last.output(), placed, late);
  }

  Rewriter& rewriter_;
  size_t given_;
  std::string suffix_;
  /// By the position of an operator that was there before: the new ones that go before it, and after it.
  std::map<size_t, std::vector<size_t>> before_;
  std::map<size_t, std::vector<size_t>> after_;
};

}  // namespace

void sink_concatenations(Rewriter& rewriter, const PassContext& /*context*/) {
  std::vector<Sinking> all;
  // No operator takes part in two ways, so that one rewrite cannot spoil another.
  std::unordered_set<OpId> taken;
  for (size_t position = rewriter.size(); position-- > 0;) {
    std::optional<Sinking> sinking = match(rewriter.at(position).value(), rewriter);
    if (!sinking || std::ranges::any_of(sinking->chain, [&](OpView op) { return taken.contains(op->uid); })) continue;
    for (const OpView op : sinking->chain) taken.insert(op->uid);
    for (const OpView op : sinking->input.path) taken.insert(op->uid);
    for (const TensorPiece& piece : sinking->input.pieces) taken.insert(rewriter.producer(piece.source).value()->uid);
    all.push_back(std::move(*sinking));
  }
  keep_those_that_free_their_paths(all, rewriter);
  if (all.empty()) return;
  Sinker sinker(rewriter);
  for (const Sinking& sinking : all) sinker.sink(sinking);
  sinker.finish();
}

}  // namespace telltale
