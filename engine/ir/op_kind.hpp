#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

// What the operator table, operators.def, says of each kind of operator.
namespace telltale {

enum class OpKind : uint8_t {
#define OP(kind, ...) kind,
#include "engine/ir/operators.def"
};

/// TFLite's spelling, such as "CONV_2D", or TOSA's if TFLite has none.
std::string_view name_of(OpKind kind);
/// TOSA's spelling, such as "CONV2D". Empty if no TOSA operator is read as this kind.
std::string_view tosa_name_of(OpKind kind);
/// OpKind::Other if TFLite has no kind of that name.
OpKind op_kind_named(std::string_view name);
/// The same for TOSA's integer operators.
OpKind tosa_kind_named(std::string_view name);

enum class Trait : uint32_t {
  None = 0,
  /// Each output depends only on the inputs at the same position.
  Pointwise = 1 << 0,
  /// Pointwise arithmetic on two tensors of any scales.
  Arithmetic = 1 << 1,
  Compares = 1 << 2,
  Logical = 1 << 3,
  Shifts = 1 << 4,
  Selects = 1 << 5,
  /// It keeps each value, in another type or scale.
  Converts = 1 << 6,
  /// It moves codes about without computing.
  Moves = 1 << 7,
  /// Its output is its input's bytes in the same order.
  Reshapes = 1 << 8,
  /// Its inputs lie one after another in its output.
  Joins = 1 << 9,
  /// It puts a border of one value round its input.
  Pads = 1 << 10,
  /// Its outputs lie one after another in its input.
  Splits = 1 << 11,
  ManyOutputs = 1 << 12,
  Convolves = 1 << 13,
  Pools = 1 << 14,
  /// It folds the values along some axes into one.
  Reduces = 1 << 15,
  Resizes = 1 << 16,
  /// It computes on the codes as they are.
  IgnoresScales = 1 << 17,
  CallsSubgraphs = 1 << 18,
  /// It may read or write something besides its tensors.
  SideEffects = 1 << 19,
  /// The size of its output may depend on the values of any input.
  SizedByValues = 1 << 20,
  /// The size of its output depends on no value, not even on its parameters.
  SizedByShapes = 1 << 21,
  /// It names, reads or writes a resource variable.
  UsesResource = 1 << 22,
};

constexpr Trait operator|(Trait first, Trait second) {
  return static_cast<Trait>(static_cast<uint32_t>(first) | static_cast<uint32_t>(second));
}

/// Whether it has at least one of them.
bool has_trait(OpKind kind, Trait traits);

/// The names of operators' inputs, grouped by their Role.
enum class Operand : uint8_t {
  // clang-format off
  Data, SecondData, Condition, Updates,
  Weights,
  Bias,
  Amounts, Axes, Begin, End, Entries, Indices, Multiples, OutputShape, PadValue, Sizes, Strides,
  HiddenState, CellState,
  /// An LSTM has one of the first five for each gate: input, forget, cell and output. The cell gate has no peephole.
  GateWeights, RecurrentWeights, PeepholeWeights, GateBias, NormWeights, ProjectionWeights, ProjectionBias, TimeWeights,
  // clang-format on
};

enum class Role : uint8_t {
  /// It flows through the operator.
  Data,
  Weights,
  Bias,
  /// It says how to work: axes, sizes, amounts and indices.
  Parameter,
  /// The operator writes it too.
  State,
  /// The further weights and biases of a recurrent operator.
  Recurrent,
};

/// Where the kind takes the operand among its inputs, or the first of several. Nothing if it has no such operand.
std::optional<size_t> position_of(OpKind kind, Operand operand);
/// Nothing beyond the kind's last input.
std::optional<Operand> operand_at(OpKind kind, size_t position);
Role role_of(Operand operand);

struct OperandCount {
  size_t least;
  size_t most;
};

/// How many inputs the kind takes. The first `least` cannot be omitted.
OperandCount input_count(OpKind kind);

}  // namespace telltale
