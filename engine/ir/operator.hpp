#pragma once

#include <array>
#include <memory>
#include <string>
#include <vector>

#include "engine/ir/attributes.hpp"
#include "engine/ir/integer_form.hpp"
#include "engine/ir/op_kind.hpp"
#include "engine/ir/tensor.hpp"

namespace telltale {

/// An operator's UID in the debug database. Source operators count from 1 in the file's order, through all
/// subgraphs. A pass that makes or changes an operator gives it the next number.
enum class OpId : int32_t { None = 0 };

enum class Placement : uint8_t {
  Undecided,
  Npu,
  Cpu,
  /// A source operator that nothing in the compiled model stands for.
  Folded,
};

/// "npu", "cpu", "folded" or "undecided".
std::string_view name_of(Placement placement);

struct Option {
  std::string name;
  std::string value;
};

/// An operator as its file has it.
struct SourceRecord {
  int32_t subgraph = 0;
  int32_t index = 0;
  /// The format's own name, also for operators of OpKind::Other.
  std::string type;
  int32_t version = 1;
  std::string custom_code;
  Bytes custom_options;
  /// Every option that our schema knows, for display.
  std::vector<Option> options;
};

/// Maps the 8-bit tensor `argument` to an operator's output.
struct Lookup {
  /// For OpKind::Table, the input. For a table fused into another operator, the tensor that the operator itself
  /// computes, which is then never stored.
  TensorId argument = TensorId::None;
  /// The output's byte for each code, the lowest code first.
  std::array<uint8_t, 256> entries{};
};

struct Operator {
  OpId uid = OpId::None;
  OpKind kind = OpKind::Other;
  /// An omitted input is TensorId::None.
  std::vector<TensorId> inputs;
  std::vector<TensorId> outputs;
  /// Tensors that only carry an LSTM's inner scales.
  std::vector<TensorId> intermediates;
  Attributes attributes;
  Activation activation = Activation::None;
  std::shared_ptr<const Lookup> lookup;
  /// Present if it has TOSA's meaning, in which the tensors' scales and `activation` play no part.
  std::shared_ptr<const IntegerForm> tosa_form;
  /// Its neighbours read or write the data in place where they can, so that it need not be copied.
  bool view = false;

  Placement placement = Placement::Undecided;
  /// The source operators that it stands for, in ascending order. A source operator's only origin is itself.
  std::vector<OpId> origins;
  /// Absent once a pass has changed the operator.
  std::shared_ptr<const SourceRecord> source;

  /// The attributes, or their defaults if the file gave none.
  template <typename Kind>
  Kind as() const {
    const Kind* held = std::get_if<Kind>(&attributes);
    return held != nullptr ? *held : Kind{};
  }
  /// TensorId::None if it is omitted or the list is shorter.
  TensorId input(size_t position) const { return position < inputs.size() ? inputs[position] : TensorId::None; }
  /// TensorId::None also if the kind has no such operand. `nth` counts among those of one name.
  TensorId input(Operand operand, size_t nth = 0) const {
    const std::optional<size_t> first = position_of(kind, operand);
    return first ? input(*first + nth) : TensorId::None;
  }
  /// Whether it has at least one of the traits.
  bool is(Trait traits) const { return has_trait(kind, traits); }
  /// "CONV_2D", "CUSTOM" and so on.
  std::string_view type() const {
    if (source) return source->type;
    return tosa_form ? tosa_name_of(kind) : name_of(kind);
  }
  /// It becomes NPU steps. Control flow never does: on the NPU, it becomes branches between runs of them.
  bool on_npu() const { return placement == Placement::Npu && !is(Trait::CallsSubgraphs); }
};

}  // namespace telltale
