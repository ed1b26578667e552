#pragma once

#include <optional>
#include <vector>

#include "engine/reference/interpreter.hpp"

namespace telltale::reference {

/// The value that state has after a reset.
Array initial_state(const Tensor& tensor);

/// The values of one subgraph's tensors, held here or wherever the caller's storage puts them.
class TensorStore final : public Frame {
 public:
  TensorStore(const Graph& graph, size_t subgraph, const Hooks& hooks);

  size_t subgraph() const override { return subgraph_; }
  const Array& read(TensorId id) override;
  void write(TensorId id, Array value) override;

  /// Frees what the operator at this position was the last to use.
  void release_after(size_t position);
  void reset_variables();

 private:
  std::span<uint8_t> storage_of(TensorId id) const;

  const Graph* graph_;
  size_t subgraph_;
  const Hooks* hooks_;
  std::vector<std::optional<Array>> values_;
  /// By the position of the operator.
  std::vector<std::vector<TensorId>> last_uses_;
};

}  // namespace telltale::reference
