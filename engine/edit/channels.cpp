#include <algorithm>
#include <deque>

#include "engine/edit/apply.hpp"
#include "engine/edit/draft.hpp"
#include "engine/ir/geometry.hpp"
#include "engine/ir/operands.hpp"
#include "engine/ir/weighted_shapes.hpp"

// The stand-in for a layer with another number of channels.
namespace telltale::edit {
namespace {

using enum Operand;

/// Larger than any real layer, and small enough that the made-up weights fit in memory.
constexpr int32_t most_channels = 16384;

bool mixes_channels(const Operator& op) {
  return is_one_of(op.kind, {OpKind::Conv2d, OpKind::TransposeConv, OpKind::FullyConnected});
}

/// Drops the last entries along the axis, or repeats the first ones, so that the weights compress as before.
Tensor with_length(Tensor tensor, size_t axis, int32_t length) {
  if (tensor.rank() == 0 || tensor.elements() == 0) throw Error(text("engine", "One of its tensors is empty."));
  const int64_t before = tensor.shape[axis];
  const int64_t run =
      element_count(Shape(tensor.shape.begin() + static_cast<ptrdiff_t>(axis) + 1, tensor.shape.end())) *
      bytes_of(tensor.type);
  std::vector<uint8_t> bytes;
  for (const uint8_t* row = tensor.data.begin(); row < tensor.data.end(); row += before * run) {
    for (int64_t entry = 0; entry < length; ++entry)
      bytes.insert(bytes.end(), row + entry % before * run, row + (entry % before + 1) * run);
  }
  Quantisation& quantisation = tensor.quantisation;
  if (quantisation.per_axis() && (tensor.rank() == 1 || static_cast<size_t>(quantisation.axis) == axis)) {
    quantisation.scales.resize(length, quantisation.scale());
    quantisation.zero_points.resize(length, quantisation.zero_point());
    for (int64_t entry = before; entry < length; ++entry)
      quantisation.scales[entry] = quantisation.scales[entry % before];
  }
  tensor.data = std::move(bytes);
  tensor.shape[axis] = length;
  tensor.signature.clear();
  return tensor;
}

/// Spreads a new depth over the tensors that must share it, such as both sides of a residual ADD.
class ChannelChanger {
 public:
  explicit ChannelChanger(Graph& graph) : graph_(graph), old_(graph), index_(old_) {}

  void change(size_t position, int32_t channels) {
    set_depth(position, old_.operators[position]->outputs.front(), channels);
    // Ties that contradict each other would go round for ever.
    for (size_t steps = 0; !waiting_.empty(); ++steps) {
      const auto [at, tensor] = waiting_.front();
      waiting_.pop_front();
      if (steps > 64 * old_.operators.size()) refuse(at);
      spread(at, tensor);
    }
    for (size_t at = 0; at < old_.operators.size(); ++at) fit_constants(at);
  }

 private:
  OpView view(size_t position) const { return {old_, *old_.operators[position]}; }
  int32_t depth(TensorId id) const { return graph_[id].shape.empty() ? 1 : graph_[id].shape.back(); }
  int32_t old_depth(TensorId id) const { return old_[id].shape.empty() ? 1 : old_[id].shape.back(); }
  bool changed(TensorId id) const { return id != TensorId::None && depth(id) != old_depth(id); }

  [[noreturn]] void refuse(size_t position) const {
    throw OperatorFault(view(position), text("engine", "It depends on the number of channels."));
  }

  void set_depth(size_t position, TensorId id, int32_t channels) {
    if (depth(id) == channels) return;
    if (index_.is_output(id) || holds(old_.inputs, id)) {
      throw OperatorFault(view(position),
                          text("engine", "Its channels are those of an input or an output of the model."));
    }
    if (old_[id].variable || old_[id].rank() == 0) refuse(position);
    Tensor tensor = graph_[id];
    if (tensor.rank() == 0) tensor.shape = {1};
    tensor.shape.back() = channels;
    tensor.signature.clear();
    set_tensor(graph_, id, std::move(tensor));
    if (const std::optional<size_t> producer = index_.producer(id)) waiting_.emplace_back(*producer, id);
    for (const size_t reader : index_.consumers(id)) waiting_.emplace_back(reader, id);
  }

  void spread(size_t position, TensorId from) {
    const OpView op = view(position);
    if (mixes_channels(*op)) {
      const bool takes_whole_depth = op.input(Weights).shape.back() == op.input(Data).shape.back();
      if (!takes_whole_depth && (from == op->input(Data) || op->kind != OpKind::FullyConnected)) refuse(position);
      return;
    }
    if (op->outputs.size() != 1) refuse(position);
    const TensorId output = op->outputs.front();
    if (op->kind == OpKind::Concatenation && axis_of(op) + 1 == op.output().shape.size()) {
      int32_t total = 0;
      for (const TensorId id : op->inputs) total += depth(id);
      if (from == output && total != depth(output)) refuse(position);
      return set_depth(position, output, total);
    }
    const bool keeps_channels =
        op->is(Trait::Pointwise | Trait::Pools | Trait::Resizes | Trait::Pads | Trait::Reshapes | Trait::Reduces) ||
        is_one_of(op->kind, {OpKind::DepthwiseConv2d, OpKind::Concatenation, OpKind::Tile, OpKind::Softmax});
    if (!keeps_channels || old_depth(from) != old_depth(output)) refuse(position);
    const int32_t channels = depth(from);
    for (const TensorId id : data_inputs(*op)) {
      if (old_[id].constant() || (old_depth(id) == 1 && op->is(Trait::Pointwise))) continue;
      if (old_depth(id) != old_depth(output)) refuse(position);
      set_depth(position, id, channels);
    }
    set_depth(position, output, channels);
  }

  void fit_constants(size_t position) {
    Operator op = *old_.operators[position];
    if (op.outputs.empty() || !(changed(op.outputs.front()) || changed(op.input(Data)))) return;
    const TensorId output = op.outputs.front();
    const auto fit = [&](Operand operand, bool first_axis, int32_t length) {
      if (op.input(operand) == TensorId::None) return;
      const Tensor constant = graph_[op.input(operand)];
      if (!constant.constant() || constant.encoded || bits_of(constant.type) < 8 || constant.rank() == 0)
        refuse(position);
      op.inputs[position_of(op.kind, operand).value()] =
          graph_.add(with_length(constant, first_axis ? 0 : constant.shape.size() - 1, length));
    };
    if (mixes_channels(op) && changed(op.input(Data))) fit(Weights, false, depth(op.input(Data)));
    if (changed(output)) {
      fit(Weights, mixes_channels(op), depth(output));
      fit(Bias, false, depth(output));
      for (const Operand operand : {Data, SecondData}) {
        const TensorId id = op.input(operand);
        if (op.is(Trait::Pointwise) && id != TensorId::None && old_[id].constant() && old_depth(id) > 1)
          fit(operand, false, depth(output));
      }
    }
    const Shape& shape = graph_[output].shape;
    if (op.input(OutputShape) != TensorId::None) set_integers(graph_, op, OutputShape, {shape.begin(), shape.end()});
    set_operator(graph_, position, op.kind == OpKind::Reshape ? with_own_options(op) : op);
  }

  Graph& graph_;
  const Graph old_;
  GraphIndex index_;
  /// Each operator that has yet to follow, and its tensor that changed.
  std::deque<std::pair<size_t, TensorId>> waiting_;
};

}  // namespace

void make(OtherChannels edit, Draft& draft) {
  Graph& graph = draft.graph();
  if (edit.index < 0 || edit.index >= std::ssize(graph.operators)) {
    throw Error(
        text("engine", "There is no operator #{index}; the model has {count}.")(edit.index, graph.operators.size()));
  }
  if (edit.channels < 1 || edit.channels > most_channels)
    throw Error(text("engine", "The number of channels must be 1 to {limit}.")(most_channels));
  const Operator& op = *graph.operators[edit.index];
  if (!mixes_channels(op) && op.kind != OpKind::DepthwiseConv2d)
    throw OperatorFault({graph, op}, text("engine", "It is not a convolution or a dense layer."));
  require_channels(graph);
  ChannelChanger(graph).change(edit.index, edit.channels);
}

}  // namespace telltale::edit
