#pragma once

#include <optional>
#include <vector>

#include "engine/schedule/cost_cache.hpp"

// The ops of a cascade take turns in stripes. The buffers between them shrink to a few rows, and its outputs grow into
// the rows of its inputs that nothing will read again.
namespace telltale::schedule {

/// An op that runs whole counts as a cascade of one. One op alone can run in stripes too.
struct Cascade {
  int32_t first = 0;
  int32_t last = 0;
  /// The height of the last op's stripes, and the most for the others. 0 for an op that runs whole.
  int32_t rows = 0;
  int32_t most_rows = 0;

  bool is_striped() const { return rows != 0; }
  bool holds(int32_t op) const { return op >= first && op <= last; }
  auto operator<=>(const Cascade&) const = default;
};

/// A buffer that lives wholly inside a cascade, where a few rows at a time stand for it.
inline bool rolls_in(const Buffer& buffer, const Cascade& cascade) {
  return cascade.is_striped() && buffer.by_rows && buffer.first >= cascade.first && buffer.last <= cascade.last;
}

/// The height of a member's stripes. `later_rows` has those of the members after it, the last op first.
int32_t stripe_rows_of(const Problem& problem, const Cascade& cascade, int32_t op, std::span<const int32_t> later_rows);

/// One NPU operation, or one op on the CPU. Its index in the sequence is the scheduler's measure of time.
struct Task {
  Stripe stripe;
  /// Null without weights.
  const WeightSlice* slice = nullptr;
  /// The height that its op's blocks are chosen for.
  int32_t full_rows = 0;
  /// By operand: the bytes that it may touch, as they would be stored if the buffer were whole.
  std::array<Span, operand_count> reach{};
};

/// Appends the cascade's tasks in the order in which they run. Returns the input that the last op may write over,
/// element for element, if there is one.
std::optional<size_t> run_cascade(const Problem& problem, const Cascade& cascade, std::vector<Task>& tasks);

/// The input that the last op could write over if the other members are always ahead of it.
std::optional<size_t> overwritable_input(const Workload& workload, const Cascade& cascade);

}  // namespace telltale::schedule
