#pragma once

#include "engine/lower/scaling.hpp"
#include "engine/lower/view.hpp"

namespace telltale::lower {

/// Where a result goes, and what the output stage does to it on the way.
struct Destination {
  Destination(View target) : view(std::move(target)), stage(full_range(view.type)) {}
  Destination(View target, npu::OutputStage output_stage, Bytes entries = {})
      : view(std::move(target)), stage(output_stage), table(std::move(entries)) {}

  /// The same output stage, writing somewhere else.
  Destination at(View other) const { return {std::move(other), stage, table}; }
  Destination raw() const { return at(view.raw()); }

  View view;
  npu::OutputStage stage;
  Bytes table;
};

/// The choices between recipes that the model itself does not settle.
struct Preferences {
  /// A step may write the weights of a later one.
  bool live_weights = false;
  /// Memory counts for more than time.
  bool frugal = false;
};

/// Collects the buffers and steps of a subgraph.
class Builder {
 public:
  Builder(LoweredGraph& graph, const Accelerator& accelerator, Preferences preferences = {})
      : graph_(graph), accelerator_(accelerator), preferences_(preferences) {}

  const Accelerator& accelerator() const { return accelerator_; }
  const Capabilities& can() const { return accelerator_.can; }

  bool may_write_weights() const { return preferences_.live_weights; }
  bool is_frugal() const { return preferences_.frugal; }
  /// Whether it lies in a tensor that the CPU or another partition sees.
  bool is_shared(const View& view) const { return graph_.buffers[view.buffer].role == Buffer::Role::Shared; }
  /// The steps that follow work for this operator.
  void begin(OpId origin);
  /// Says what the steps that follow are for.
  void explain(Text purpose) { purpose_ = purpose; }

  View buffer(Buffer::Role role, DataType type, int32_t zero_point, const Sizes& sizes,
              TensorId tensor = TensorId::None);
  View temporary(const Sizes& sizes, DataType type, int32_t zero_point = 0);
  View temporary_like(const View& view) { return temporary(view.sizes(), view.type, view.zero_point); }
  View constant(Bytes data, const Sizes& sizes, DataType type, int32_t zero_point = 0);
  View constant(const std::vector<int64_t>& values, const Sizes& sizes, DataType type);
  /// A second operand with one value.
  View scalar(int64_t value, DataType type = DataType::Int32, int32_t zero_point = 0);

  /// Takes the output, its stage and its table from `to`, which has rank 3. Throws an Error if the operator has
  /// grown beyond reason or a map beyond the NPU's registers.
  void add(Step step, const Destination& to);

 private:
  void append(Step step, const Destination& to);

  LoweredGraph& graph_;
  const Accelerator& accelerator_;
  Preferences preferences_;
  OpId origin_ = OpId::None;
  Text purpose_;
  size_t first_step_ = 0;
};

/// A boolean is an int8 of 0 or 1, in memory as in TFLite.
constexpr DataType stored_type(DataType type) { return type == DataType::Bool ? DataType::Int8 : type; }

/// The table entries of a 16-bit function as the NPU wants them. Throws an Error if a slope is too steep.
Bytes interpolation_table(const std::array<int16_t, 513>& entries);

}  // namespace telltale::lower
