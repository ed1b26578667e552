#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/ir/graph.hpp"

namespace telltale::cpu {

/// A row of resources/cpu/tflm-kernels.csv: what one of TFLite Micro's kernels takes, and what it keeps in the arena.
struct Kernel {
  /// Of its data. An empty list takes any type, and for the output means that of the data.
  std::vector<DataType> types;
  std::vector<DataType> output_types;
  /// Of its axes, sizes, amounts and indices.
  std::vector<DataType> parameter_types;
  bool constant_parameters = false;
  std::optional<int64_t> highest_rank;
  /// The sizes of its parsed options and of its own record, on a 32-bit target.
  int64_t options_bytes = 0;
  int64_t kernel_bytes = 0;
  /// It keeps a copy of its output's shape.
  bool copies_shape = false;
  /// How often it unpacks each operand's description while it prepares. Each time takes room until it is done.
  int64_t operand_reads = 1;
};

/// Null if TFLite Micro has none.
const Kernel* kernel_of(const Operator& op);

/// The type, or for a custom operator its code.
std::string kernel_name_of(const Operator& op);

/// That of the first input that flows through the operator.
DataType data_type_of(OpView op);

/// The types that TFLite Micro's kernels compute on with scales and zero points.
constexpr bool is_quantised(DataType type) { return type == DataType::Int8 || type == DataType::Int16; }

}  // namespace telltale::cpu
