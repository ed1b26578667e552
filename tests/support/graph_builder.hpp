#pragma once

#include <random>
#include <string>
#include <vector>

#include "engine/ir/model.hpp"

namespace telltale::test {

inline Quantisation quantised(float scale, int64_t zero_point = 0) { return {{scale}, {zero_point}}; }

/// Builds small graphs for tests. Operators get UIDs and origins as if they had been read from a file.
class GraphBuilder {
 public:
  explicit GraphBuilder(unsigned seed = 1) : random_(seed) {}

  TensorId input(Shape shape, DataType type = DataType::Int8, Quantisation quantisation = quantised(0.05F, 3),
                 Shape signature = {});
  /// An integer or boolean constant.
  TensorId constant(Shape shape, DataType type, const std::vector<int64_t>& values, Quantisation quantisation = {});
  TensorId floats(Shape shape, const std::vector<float>& values);
  /// An int32 vector, as axes, sizes and permutations are given.
  TensorId indices(const std::vector<int64_t>& values);
  /// An integer constant with seeded values of at most `magnitude` either side of the zero point.
  TensorId noise(Shape shape, DataType type, Quantisation quantisation, int64_t magnitude = 127);
  TensorId tensor(Tensor tensor) { return graph_.add(std::move(tensor)); }

  /// Adds an operator with one output, described by `output`.
  TensorId op(OpKind kind, std::vector<TensorId> inputs, Tensor output, Attributes attributes = {},
              Activation activation = Activation::None);
  /// Adds an operator whose tensors exist already.
  void add(Operator op);

  /// A tensor like another, under a new name and optionally with another shape or quantisation.
  Tensor like(TensorId other, std::string name, std::optional<Shape> shape = {},
              std::optional<Quantisation> quantisation = {}) const;

  /// A CONV_2D with seeded weights and bias, whose output scale keeps most results in range.
  TensorId conv2d(std::string name, TensorId input, int32_t depth, Size kernel, Convolution attributes = {},
                  Activation activation = Activation::None);
  TensorId pad(std::string name, TensorId input, Border border);

  const Tensor& operator[](TensorId id) const { return graph_[id]; }
  Model finish(std::vector<TensorId> outputs);

 private:
  Graph graph_;
  std::mt19937 random_;
};

}  // namespace telltale::test
