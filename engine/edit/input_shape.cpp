#include <algorithm>
#include <stdexcept>

#include "engine/edit/apply.hpp"
#include "engine/edit/draft.hpp"
#include "engine/edit/size_parameters.hpp"
#include "engine/ir/geometry.hpp"
#include "engine/ir/operands.hpp"
#include "engine/ir/shape_check.hpp"
#include "engine/ir/shape_inference.hpp"
#include "engine/reference/kernels.hpp"
#include "engine/reference/values.hpp"

// Infers every shape anew from other inputs.
namespace telltale::edit {
namespace {

using enum Operand;

/// The product of the last axes that make up one row of a dense layer's input, before and after.
bool keeps_row_length(const Shape& before, const Shape& after, int64_t length) {
  int64_t old_row = 1;
  int64_t new_row = 1;
  for (size_t axis = before.size(); axis-- > 0 && (old_row < length || (before[axis] == 1 && axis > 0));) {
    old_row *= before[axis];
    new_row *= after.at(axis);
  }
  return old_row == new_row;
}

class Resizer {
 public:
  explicit Resizer(Graph& graph)
      : graph_(graph),
        old_(graph),
        varying_(VaryingShapes::of(old_, true)),
        fixed_(static_tensors(old_)),
        derived_(old_.tensors.size()),
        stuck_(old_.tensors.size()),
        blocked_(old_.operators.size()),
        parameters_(graph, factors_) {}

  void set_inputs(const std::vector<Shape>& shapes) {
    auto input = old_.inputs.begin();
    for (const Shape& shape : shapes) {
      input =
          std::find_if(input, old_.inputs.end(), [&](TensorId id) { return old_[id].shape.size() == shape.size(); });
      if (input == old_.inputs.end()) {
        std::string present;
        for (const TensorId id : old_.inputs) present += (present.empty() ? "" : ", ") + to_string(old_[id].shape);
        throw Error(text("engine", "No input has the {rank} axes of {shape}; the inputs are {inputs}.")(
            shape.size(), to_string(shape), present));
      }
      set_shape(*input, shape);
      parameters_.remember(old_[*input].shape, shape);
      ++input;
    }
  }

  /// Goes on past an operator that cannot follow, so that the cut which it offers avoids all of them.
  void follow_all() {
    std::optional<OperatorFault> first;
    for (size_t position = 0; position < old_.operators.size(); ++position) {
      const OpView old{old_, *old_.operators[position]};
      blocked_[position] = any_input(*old, [&](TensorId id) { return stuck_[index_of(id)]; });
      try {
        if (!blocked_[position]) follow(position, old);
      } catch (const Error& error) {
        if (!first) first.emplace(old, error.message());
        blocked_[position] = true;
      } catch (const std::out_of_range&) {
        // Each axis and parameter is looked up with a check, since the file may give an operator any tensors.
        throw OperatorFault(old, text("engine", "Its tensors lack an axis or a value that this operator needs."));
      }
      for (const TensorId id : old->outputs) stuck_[index_of(id)] = blocked_[position];
    }
    if (first) {
      first->help = helpful_cut();
      throw OperatorFault(*first);
    }
    std::erase_if(graph_.operators, [&](const OperatorPtr& op) {
      return !op->outputs.empty() && derived_[index_of(op->outputs.front())];
    });
  }

 private:
  template <typename Test>
  static bool any_input(const Operator& op, Test test) {
    return std::ranges::any_of(op.inputs, [&](TensorId id) { return id != TensorId::None && test(id); });
  }

  bool changed(TensorId id) const { return graph_[id].shape != old_[id].shape; }

  void set_shape(TensorId id, const Shape& shape) {
    if (element_count(shape) > INT32_MAX)
      throw Error(text("engine", "A tensor would have more than {limit} elements.")(INT32_MAX));
    Tensor tensor = graph_[id];
    tensor.shape = shape;
    tensor.signature.clear();
    set_tensor(graph_, id, std::move(tensor));
  }

  /// A model that works its sizes out with SHAPE needs no guesses: those sums become constants.
  bool fold_sizes(const Operator& op) {
    const OpView view{graph_, op};
    if (std::ranges::any_of(op.outputs, [&](TensorId id) { return holds(graph_.outputs, id); })) return false;
    std::vector<Array> results;
    if (op.kind == OpKind::Shape) {
      const Shape& shape = view.input().shape;
      results.push_back(reference::wrapped(view.output().type, {view.input().rank()}, {shape.begin(), shape.end()}));
    } else {
      if (!any_input(op, [&](TensorId id) { return derived_[index_of(id)]; }) || op.is(Trait::SideEffects) ||
          any_input(op, [&](TensorId id) { return !graph_[id].constant() || graph_[id].encoded; }) ||
          !reference::can_evaluate(view))
        return false;
      std::vector<Array> values(op.inputs.size());
      std::vector<const Array*> inputs(op.inputs.size());
      for (size_t position = 0; position < values.size(); ++position) {
        if (view.has_input(position)) inputs[position] = &(values[position] = Array::of_constant(view.input(position)));
      }
      results = reference::evaluate(view, inputs);
    }
    if (std::ranges::any_of(results, [](const Array& result) { return result.bytes.empty(); })) return false;
    for (size_t output = 0; output < op.outputs.size(); ++output) {
      set_shape(op.outputs[output], results.at(output).shape);
      Tensor constant = view.output(output);
      constant.data = std::move(results[output].bytes);
      set_tensor(graph_, op.outputs[output], std::move(constant));
      derived_[index_of(op.outputs[output])] = true;
    }
    return true;
  }

  /// Throws where the shapes would agree, or not, for a reason that is worth its own words.
  void require_same_meaning(OpView old) const {
    const auto is_empty = [&](TensorId id) { return old_[id].elements() == 0; };
    if (any_input(*old, [&](TensorId id) { return !old_[id].constant() && is_empty(id); }) ||
        std::ranges::any_of(old->outputs, is_empty))
      throw Error(text("engine", "One of its tensors is empty."));
    const auto resized = [&](Operand operand) { return old.has_input(operand) && changed(old->input(operand)); };
    if (old->kind == OpKind::FullyConnected && resized(Data) && old.input(Weights).rank() > 0 &&
        !varying_.varies(old->input(Data)) &&
        !keeps_row_length(old.input().shape, graph_[old->input(Data)].shape, old.input(Weights).shape.back())) {
      throw Error(text("engine", "Its weights are for {count} inputs, and it would get {shape}.")(
          old.input(Weights).shape.back(), to_string(graph_[old->input(Data)].shape)));
    }
    if (is_one_of(old->kind, {OpKind::Gather, OpKind::GatherNd}) && resized(Data) && old.input(Indices).constant() &&
        (old->kind == OpKind::GatherNd ||
         old.input().shape[axis_of(old)] != graph_[old->input(Data)].shape.at(axis_of(old))))
      throw Error(text("engine", "Its constant indices are for the old size."));
    if (!old->is(Trait::Pointwise) || old->inputs.size() != 2) return;
    for (const size_t side : {0, 1}) {
      const Shape& other = graph_[old->input(1 - side)].shape;
      if (!fixed_[index_of(old->input(side))] || broadcast_shape(old.input(side).shape, other)) continue;
      throw Error(text("engine", "Its constant of shape {shape} is for the old size, and does not fit {other}.")(
          to_string(old.input(side).shape), to_string(other)));
    }
  }

  std::vector<Shape> new_shapes(OpView old, OpView now, bool had_sizes) {
    if (old->kind == OpKind::TopK && now.input(Sizes).constant() && now.input().rank() > 0) {
      Shape shape = now.input().shape;
      const int64_t count = integers_of(now.input(Sizes)).at(0);
      if (count > shape.back()) throw Error(text("engine", "It asks for more values than a row has."));
      shape.back() = static_cast<int32_t>(count);
      return {shape, shape};
    }
    InferredShapes inferred = infer_shapes(now);
    if (inferred.shapes.empty()) throw Error(text("engine", "Telltale cannot work out its shapes for another size."));
    if (!had_sizes || inferred.latitude == InferredShapes::Latitude::None) return inferred.shapes;
    // The file may give a result other axes than the inference does, and the next operator relies on those.
    const InferredShapes before = infer_shapes(old);
    for (size_t output = 0; output < inferred.shapes.size(); ++output) {
      if (before.shapes.at(output) == old.output(output).shape) continue;
      Shape& shape = inferred.shapes[output];
      shape = factors_.reshape(before.shapes[output], old.output(output).shape, shape).value_or(shape);
    }
    return inferred.shapes;
  }

  void follow(size_t position, OpView old) {
    Operator op = *old;
    if (fold_sizes(op)) return;
    const bool derived = any_input(op, [&](TensorId id) { return derived_[index_of(id)]; });
    const bool varied = any_input(op, [&](TensorId id) { return varying_.varies(id); }) || has_placeholder_shape(old);
    const bool resized = any_input(op, [&](TensorId id) { return changed(id); });
    const bool repeats = op.is(Trait::Resizes) || is_one_of(op.kind, {OpKind::Tile, OpKind::BroadcastTo});
    if (!derived && !varied && !resized && !repeats) {
      for (const TensorId id : op.outputs) {
        if (!varying_.varies(id)) set_shape(id, old_[id].shape);
      }
      return;
    }
    require_same_meaning(old);
    const bool sized_at_run_time =
        !op.is(Trait::SizedByShapes) &&
        std::ranges::any_of(parameter_inputs(op), [&](TensorId id) { return !graph_[id].constant(); });
    if (sized_at_run_time) throw Error(text("engine", "Its sizes are only known while the model runs."));
    const bool had_sizes = !derived && !varied;
    if (had_sizes) {
      // New parameters are worked out from the old shapes, so those must agree with each other.
      infer_shapes(old);
      parameters_.rewrite(old, op);
    } else if (op.kind == OpKind::TransposeConv) {
      const std::vector<int64_t> sizes = integers_of(graph_[op.input(OutputShape)]);
      set_shape(op.outputs.front(), {sizes.begin(), sizes.end()});
    } else if (op.kind == OpKind::Reshape) {
      op = with_own_options(op);
    }
    const std::vector<Shape> shapes = new_shapes(old, {graph_, op}, had_sizes);
    for (size_t output = 0; output < shapes.size(); ++output) {
      if (element_count(shapes[output]) == 0) {
        throw Error(text("engine", "Its input would be {shape}, which leaves it no output.")(
            to_string(graph_[op.input(Data)].shape)));
      }
      set_shape(op.outputs.at(output), shapes[output]);
      if (had_sizes && op.is(Trait::Convolves | Trait::Pools))
        parameters_.remember(old.output(output).shape, shapes[output]);
    }
    set_operator(graph_, position, std::move(op));
  }

  std::optional<Edit> helpful_cut() {
    const std::vector<bool> decoding = decoding_operators(old_);
    bool all_in_decoding = true;
    for (size_t position = 0; position < blocked_.size(); ++position)
      all_in_decoding = all_in_decoding && (!blocked_[position] || decoding[position]);
    if (all_in_decoding) return CutDecoding{};
    // A flatten before a dense layer, or a SHAPE, is no use as an output.
    const GraphIndex index(old_);
    for (size_t position = blocked_.size(); position-- > 0;) {
      const Operator& op = *old_.operators[position];
      if (blocked_[position] && op.is(Trait::UsesResource | Trait::CallsSubgraphs)) return std::nullopt;
      if (op.outputs.empty() || !(op.is(Trait::Reshapes) || derived_[index_of(op.outputs.front())])) continue;
      const TensorId result = op.outputs.front();
      const bool only_feeds_blocked =
          !index.is_output(result) &&
          std::ranges::all_of(index.consumers(result), [&](size_t at) { return blocked_[at]; });
      blocked_[position] = blocked_[position] || only_feeds_blocked;
    }
    Cut cut;
    for (const TensorId id : tensors_before(old_, blocked_)) {
      if (!derived_[index_of(id)]) cut.outputs.push_back(reference_to(old_, id));
    }
    return cut.outputs.empty() ? std::nullopt : std::optional<Edit>(cut);
  }

  Graph& graph_;
  const Graph old_;
  VaryingShapes varying_;
  std::vector<bool> fixed_;
  /// By tensor: it has become a constant that follows from a SHAPE; its shape cannot be worked out.
  std::vector<bool> derived_;
  std::vector<bool> stuck_;
  /// By operator: it cannot follow, or comes after one that cannot.
  std::vector<bool> blocked_;
  AxisFactors factors_;
  SizeParameters parameters_;
};

}  // namespace

void make(const InputShape& edit, Draft& draft) {
  Resizer resizer(draft.graph());
  resizer.set_inputs(edit.shapes);
  resizer.follow_all();
  draft.notes.emplace_back(
      text("engine", "The weights were trained for another input size, so check the model's accuracy."));
}

}  // namespace telltale::edit
