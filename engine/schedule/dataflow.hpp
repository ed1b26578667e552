#pragma once

#include "engine/schedule/reach.hpp"

namespace telltale::schedule {

/// Two ops share bytes of a buffer that one of them writes, so at each byte they must keep their order.
struct Dependency {
  /// The other op, and the operands of this one and of that one.
  int32_t op = 0;
  uint8_t own = 0;
  uint8_t other = 0;
};

/// How an operand's reach moves through its dense buffer as the op goes down its output, if the map had no edges.
struct Sweep {
  /// Of the output's first row.
  double begin = 0;
  double end = 0;
  /// From one row to the next. It is 0 if the reach stays put or moves backwards, and the span is then all of it.
  double step = 0;

  double begin_of(double row) const { return begin + row * step; }
  double end_of(double row) const { return end + row * step; }
};

/// What is known of the ops that are near enough to each other to share a cascade.
class Dataflow {
 public:
  explicit Dataflow(const Workload& workload);

  /// Long models get shorter cascades, which keeps the search linear in their size.
  int32_t longest_cascade() const { return longest_cascade_; }
  /// Both are in the order of the ops.
  std::span<const Dependency> earlier(int32_t op) const { return nodes_[op].earlier; }
  std::span<const Dependency> later(int32_t op) const { return nodes_[op].later; }
  const Sweep& sweep(int32_t op, size_t operand) const { return nodes_[op].sweeps[operand]; }

 private:
  struct Node {
    std::vector<Dependency> earlier;
    std::vector<Dependency> later;
    std::array<Sweep, operand_count> sweeps;
  };

  using Accesses = std::array<Access, operand_count>;

  void link(std::span<const Accesses> accesses, int32_t first, int32_t second);

  int32_t longest_cascade_;
  std::vector<Node> nodes_;
};

}  // namespace telltale::schedule
