#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/base/job.hpp"
#include "engine/ir/graph.hpp"
#include "engine/reference/values.hpp"

namespace telltale::reference {

/// One use of a kernel. Each array is known to have its tensor's type and the bytes that its shape needs.
struct Call {
  OpView op;
  std::span<const Array* const> inputs;
  const Job& job;

  /// One of the inputs, by its position or its name.
  struct Input {
    Input(size_t index) : position(index) {}
    Input(Operand name, size_t nth = 0) : operand(name), position(nth) {}

    std::optional<Operand> operand;
    size_t position;
  };

  /// Beyond the last input if the operator has no such operand.
  size_t position_of(Input input) const {
    return input.position +
           (input.operand ? telltale::position_of(op->kind, *input.operand).value_or(inputs.size()) : 0);
  }
  bool has(Input input) const { return position_of(input) < inputs.size() && inputs[position_of(input)] != nullptr; }
  const Array& operator[](Input input) const {
    if (!has(input)) throw Error(text("engine", "Its input {position} is missing.")(position_of(input)));
    return *inputs[position_of(input)];
  }
  const Array& ranked(Input input, size_t rank) const {
    const Array& array = (*this)[input];
    if (array.shape.size() != rank) {
      throw Error(text("engine", "Its input {position} has the shape {shape}, but needs {rank} axes.")(
          position_of(input), to_string(array.shape), rank));
    }
    return array;
  }
  Integers integers(Input input) const { return integers_in((*this)[input]); }
  /// The only element of an integer input.
  int64_t scalar(Input input) const {
    const Integers values = integers(input);
    if (values.size() != 1)
      throw Error(text("engine", "Its input {position} must be a single number.")(position_of(input)));
    return values[0];
  }

  const Tensor& tensor(Input input) const {
    (*this)[input];
    return op.input(position_of(input));
  }
  Affine affine(Input input) const { return Affine::of(tensor(input)); }
  Affine result_affine() const { return Affine::of(op.result()); }
  DataType result_type() const { return op.result().type; }
  /// Saturates the codes to the result's type.
  Array result(Shape shape, Integers codes) const {
    return saturated(result_type(), std::move(shape), std::move(codes));
  }
};

/// Lets a kernel return one array or several.
struct Outputs {
  Outputs(Array only) { arrays.push_back(std::move(only)); }
  Outputs(std::vector<Array> several) : arrays(std::move(several)) {}

  std::vector<Array> arrays;
};

/// A set of data types.
class Types {
 public:
  constexpr Types(std::initializer_list<DataType> types) {
    for (const DataType type : types) bits_ |= 1U << static_cast<unsigned>(type);
  }
  constexpr Types operator|(Types other) const {
    other.bits_ |= bits_;
    return other;
  }
  constexpr bool contains(DataType type) const { return (bits_ >> static_cast<unsigned>(type) & 1U) != 0; }

 private:
  unsigned bits_ = 0;
};

inline constexpr Types float_types{DataType::Float32};
inline constexpr Types bool_types{DataType::Bool};
inline constexpr Types quantised_types{DataType::Int8, DataType::UInt8, DataType::Int16};
inline constexpr Types index_types{DataType::Int32, DataType::Int64};
inline constexpr Types real_types = float_types | quantised_types;
inline constexpr Types number_types = real_types | index_types;
/// What can be moved about without being understood.
inline constexpr Types movable_types =
    number_types | bool_types | Types{DataType::Float16, DataType::BFloat16, DataType::Float64,   DataType::UInt16,
                                      DataType::UInt32,  DataType::UInt64,   DataType::Complex64, DataType::Complex128};

struct Kernel {
  OpKind kind;
  Outputs (*run)(const Call&);
  /// The types that input `subject` may have.
  Types types;
  size_t subject = 0;
  /// Any further condition.
  bool (*accepts)(OpView) = nullptr;
};

// Each family is in the file of its name.
std::span<const Kernel> binary_kernels();
std::span<const Kernel> conversion_kernels();
std::span<const Kernel> convolution_kernels();
std::span<const Kernel> detection_kernels();
std::span<const Kernel> indexing_kernels();
std::span<const Kernel> layout_kernels();
std::span<const Kernel> lstm_kernels();
std::span<const Kernel> matrix_kernels();
std::span<const Kernel> normalisation_kernels();
std::span<const Kernel> pooling_kernels();
std::span<const Kernel> reduction_kernels();
std::span<const Kernel> resizing_kernels();
std::span<const Kernel> shape_kernels();
std::span<const Kernel> slicing_kernels();
std::span<const Kernel> sums_kernels();
std::span<const Kernel> svdf_kernels();
std::span<const Kernel> unary_kernels();

/// The error for an operator that failed for the given cause.
Error cannot_run(OpView op, const Message& cause);

/// A fused activation on a float.
float activate(Activation activation, float value);

}  // namespace telltale::reference
