#include "engine/ir/op_kind.hpp"

#include <algorithm>
#include <array>

namespace telltale {
namespace {

/// A run of inputs with one name.
struct Slot {
  constexpr Slot() = default;
  constexpr Slot(Operand name, size_t fewest = 1, size_t length = 1) : operand(name), least(fewest), most(length) {}

  Operand operand = Operand::Data;
  size_t least = 0;
  size_t most = 0;
};

constexpr Slot optional(Operand operand) { return {operand, 0, 1}; }
constexpr Slot up_to(size_t count, Operand operand) { return {operand, 0, count}; }
constexpr Slot many(Operand operand) { return {operand, 1, SIZE_MAX}; }
constexpr Slot any(Operand operand) { return {operand, 0, SIZE_MAX}; }

/// The longest list is the LSTM's.
using Slots = std::array<Slot, 10>;

constexpr Slots slots(auto... operands) { return {Slot(operands)...}; }

struct Row {
  std::string_view tflite_name;
  std::string_view tosa_name;
  Slots operands;
  Trait traits;
};

constexpr auto rows = [] {
  using enum Operand;
  using enum Trait;
  return std::array{
#define OP(kind, tflite, tosa, operands, traits, ...) Row{tflite, tosa, slots operands, traits},
#include "engine/ir/operators.def"
  };
}();

const Row& row_of(OpKind kind) { return rows[static_cast<size_t>(kind)]; }

OpKind kind_named(std::string_view name, std::string_view Row::* column) {
  const auto* row = std::ranges::find(rows, name, column);
  return row == rows.end() || name.empty() ? OpKind::Other : static_cast<OpKind>(row - rows.begin());
}

}  // namespace

std::string_view name_of(OpKind kind) {
  return row_of(kind).tflite_name.empty() ? tosa_name_of(kind) : row_of(kind).tflite_name;
}

std::string_view tosa_name_of(OpKind kind) { return row_of(kind).tosa_name; }

OpKind op_kind_named(std::string_view name) { return kind_named(name, &Row::tflite_name); }

OpKind tosa_kind_named(std::string_view name) {
  return name == "IDENTITY" ? OpKind::Reshape : kind_named(name, &Row::tosa_name);
}

bool has_trait(OpKind kind, Trait traits) {
  return (static_cast<uint32_t>(row_of(kind).traits) & static_cast<uint32_t>(traits)) != 0;
}

std::optional<size_t> position_of(OpKind kind, Operand operand) {
  size_t position = 0;
  for (const Slot& slot : row_of(kind).operands) {
    if (slot.operand == operand && slot.most > 0) return position;
    position += slot.most;
  }
  return std::nullopt;
}

std::optional<Operand> operand_at(OpKind kind, size_t position) {
  for (const Slot& slot : row_of(kind).operands) {
    if (position < slot.most) return slot.operand;
    position -= slot.most;
  }
  return std::nullopt;
}

Role role_of(Operand operand) {
  if (operand < Operand::Weights) return Role::Data;
  if (operand == Operand::Weights) return Role::Weights;
  if (operand == Operand::Bias) return Role::Bias;
  if (operand < Operand::HiddenState) return Role::Parameter;
  return operand <= Operand::CellState ? Role::State : Role::Recurrent;
}

OperandCount input_count(OpKind kind) {
  OperandCount count{0, 0};
  for (const Slot& slot : row_of(kind).operands) {
    if (count.least == count.most) count.least += slot.least;
    count.most += slot.most;
  }
  return count;
}

}  // namespace telltale
