#pragma once

#include <map>
#include <unordered_set>
#include <vector>

#include "engine/ir/operator.hpp"
#include "engine/simulate/accesses.hpp"

namespace telltale {

/// The tensors of a subgraph that are still needed, by where they lie.
class LiveTensors {
 public:
  /// Returns false if it is there already.
  bool add(TensorId tensor, simulate::Span bytes, int32_t last_use);
  /// Drops those whose last use is before this operator.
  void advance_to(int32_t position);
  /// Those that share a byte with any of the runs, each once.
  std::vector<TensorId> meeting(std::span<const simulate::Span> runs) const;

 private:
  struct Place {
    TensorId tensor = TensorId::None;
    int64_t end = 0;
  };
  using Places = std::multimap<int64_t, Place>;

  /// By first byte.
  Places places_;
  std::multimap<int32_t, Places::iterator> by_last_use_;
  std::unordered_set<TensorId> tensors_;
  /// No tensor that starts further below a byte can reach it.
  int64_t longest_ = 0;
};

}  // namespace telltale
