#pragma once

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

  bool has(size_t position) const { return position < inputs.size() && inputs[position] != nullptr; }
  const Array& operator[](size_t position) const {
    if (!has(position)) throw Error(text("engine", "Its input {position} is missing.")(position));
    return *inputs[position];
  }
  const Array& ranked(size_t position, size_t rank) const {
    const Array& array = (*this)[position];
    if (array.shape.size() != rank) {
      throw Error(text("engine", "Its input {position} has the shape {shape}, but needs {rank} axes.")(
          position, to_string(array.shape), rank));
    }
    return array;
  }
  Integers integers(size_t position) const { return integers_in((*this)[position]); }
  /// The only element of an integer input.
  int64_t scalar(size_t position) const {
    const Integers values = integers(position);
    if (values.size() != 1) throw Error(text("engine", "Its input {position} must be a single number.")(position));
    return values[0];
  }

  const Tensor& tensor(size_t position) const {
    (*this)[position];
    return op.input(position);
  }
  Affine affine(size_t position) const { return Affine::of(tensor(position)); }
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
std::span<const Kernel> matrix_kernels();
std::span<const Kernel> normalisation_kernels();
std::span<const Kernel> pooling_kernels();
std::span<const Kernel> reduction_kernels();
std::span<const Kernel> resizing_kernels();
std::span<const Kernel> shape_kernels();
std::span<const Kernel> slicing_kernels();
std::span<const Kernel> unary_kernels();

/// The error for an operator that failed for the given cause.
Error cannot_run(OpView op, const Message& cause);
/// Names the operator and its types.
Error no_kernel(OpView op);

/// Checks the arrays against the operator's tensors, runs the kernel, and names the operator in any Error.
std::vector<Array> run_kernel(Outputs (*kernel)(const Call&), const Call& call);

}  // namespace telltale::reference
