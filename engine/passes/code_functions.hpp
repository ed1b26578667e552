#pragma once

#include "engine/ir/array.hpp"
#include "engine/ir/graph.hpp"

// Integer operators that compute a given function of one code. Each form is tried on every code of its argument.
namespace telltale {

/// Every code of an 8-bit, int16 or boolean type, the lowest first.
Array all_codes(DataType type);

struct CodeFunction {
  /// In the order in which they run.
  std::vector<Operator> operators;
  /// In steps of the result.
  int64_t largest_error = 0;
};

/// The closest form that maps `argument` to `result`, which is to hold `wanted[i]` for the i-th of `all_codes`.
/// Constants and temporaries are added to the graph's tensors.
std::optional<CodeFunction> code_function(Graph& graph, TensorId argument, TensorId result, const Array& wanted);

/// An int16 PRELU in place of a float one with these slopes. Nothing if they are not all finite.
std::optional<CodeFunction> int16_rectifier(Graph& graph, TensorId argument, TensorId result, const Tensor& slopes);

}  // namespace telltale
