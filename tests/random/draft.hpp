#pragma once

#include <map>

#include "tests/random/dice.hpp"
#include "tests/support/graph_builder.hpp"

namespace telltale::test {

/// A random graph while it grows.
class Draft : public GraphBuilder, public Dice {
 public:
  explicit Draft(unsigned seed) : GraphBuilder(seed), Dice(seed) {}

  /// Recipes no longer crop their input to keep their work small.
  bool outsized = false;
  /// The inputs of a subgraph are fixed by its caller, so recipes may add none.
  bool closed = false;
  /// Adds the operators that only the U85 takes.
  bool for_u85 = false;
  /// One scale in this many is far from what suits its values.
  int far_scale_rarity = 25;
  /// Those that the graph calls, numbered from 1.
  std::vector<Graph> subgraphs;

  /// The real value of half of the type's range.
  float reach(TensorId tensor) const;
  /// Suits values of about that size. Some scales are powers of two, and a few are far off.
  Quantisation quantisation_for(DataType type, float reach);
  Quantisation any_quantisation(DataType type);
  DataType any_type();
  Shape any_shape(int rank);
  Activation any_activation();
  /// As operators may give it: sometimes counted from the end.
  int32_t spelt(int32_t axis, int rank) { return one_in(3) ? axis - rank : axis; }

  TensorId fresh_input(const Shape& shape, DataType type, const Quantisation& quantisation);
  TensorId fresh_constant(const Shape& shape, DataType type, const Quantisation& quantisation);
  /// An earlier tensor, a new input or a constant, of that shape and of the other's type.
  TensorId partner(TensorId other, const Shape& shape, bool same_quantisation);
  /// New weights, or earlier ones that suit.
  TensorId filter(const Shape& shape, DataType data, int32_t channel_axis);

  /// With the type and quantisation of `source`.
  Tensor moved(TensorId source, Shape shape) const;
  /// With the type of `source`, for values of about that size. It may keep the source's quantisation if that is close.
  Tensor scaled(TensorId source, Shape shape, float reach);
  TensorId emit(OpKind kind, const std::vector<TensorId>& inputs, Tensor output, Attributes attributes = {},
                Activation activation = Activation::None);
  std::vector<TensorId> emit_all(Operator op, std::vector<Tensor> outputs);

  /// These add an operator only if the tensor is not yet as asked.
  TensorId reshaped(TensorId source, const Shape& shape);
  TensorId with_rank(TensorId source, int rank);
  TensorId with_type(TensorId source, DataType type);
  TensorId narrowed(TensorId source);
  TensorId as_8_bit(TensorId source);
  TensorId as_image(TensorId source) { return with_rank(narrowed(source), 4); }
  TensorId cropped(TensorId source, int64_t most_elements);

  /// No value of an int32 tensor is larger, so that recipes can avoid overflow, which TFLite leaves undefined.
  double bound(TensorId tensor) const;
  void set_bound(TensorId tensor, double bound) { bounds_[tensor] = bound; }

  /// Inputs and results, oldest first.
  const std::vector<TensorId>& values() const { return values_; }
  /// Most results that nothing reads become outputs, the last always, and so do a few other values.
  Model complete();

 private:
  std::vector<TensorId> values_;
  std::vector<TensorId> unread_;
  std::vector<TensorId> filters_;
  std::map<TensorId, double> bounds_;
};

}  // namespace telltale::test
