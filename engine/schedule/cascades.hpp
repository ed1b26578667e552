#pragma once

#include <optional>
#include <vector>

#include "engine/schedule/cost_cache.hpp"

// Cutting the list of ops into cascades. The ops of a cascade take turns in stripes, so that the tensors between
// them shrink to rolling buffers of a few rows. Nothing is computed twice.
namespace telltale::schedule {

/// An op that runs whole counts as a cascade of one.
struct Cascade {
  int32_t first = 0;
  int32_t last = 0;
  /// The height of the last op's stripes, and the most for the others. 0 for an op that runs whole.
  int32_t rows = 0;
  int32_t most_rows = 0;

  bool is_striped() const { return first != last; }
  bool operator==(const Cascade&) const = default;
};

struct Plan {
  std::vector<Cascade> cascades;
  /// By buffer: it is in SRAM even if it is kept whole.
  std::vector<bool> fast;
  /// An estimate, for choosing the plans that are worth a closer look.
  double cycles = 0;

  bool operator==(const Plan& other) const { return cascades == other.cascades && fast == other.fast; }
};

/// A buffer that lives wholly inside a cascade.
inline bool rolls_in(const Buffer& buffer, const Cascade& cascade) {
  return cascade.is_striped() && buffer.is_private() && buffer.by_rows && buffer.first >= cascade.first &&
         buffer.last <= cascade.last;
}

/// The stripe height that an op needs to feed a reader with stripes of `reader_rows`.
int32_t feeding_rows(const ScheduledOp& op, const ScheduledOp& reader, int32_t reader_rows, const Cascade& cascade);

/// Estimates every cascade that could be formed, and then finds the best cut for any amount of SRAM.
class Planner {
 public:
  /// With a dedicated cache, whole buffers up to `largest_fast_buffer` bytes go there; without one, all are in SRAM.
  Planner(const Problem& problem, int64_t largest_fast_buffer, const Job& job);

  /// The least SRAM that any cut needs.
  int64_t least_memory() const;
  /// What running op by op takes, with every weight buffer that helps.
  int64_t ample_memory() const;
  /// The fastest cut in which each cascade fits.
  std::optional<Plan> plan(int64_t memory) const;

 private:
  struct Option {
    Cascade cascade;
    int64_t memory;
    double cycles;
  };
  class Grower;

  void add_whole_op(int32_t index, int64_t live_bytes);
  void promote(Plan& plan, const std::vector<const Option*>& chosen, int64_t memory) const;

  const Problem& problem_;
  std::vector<bool> fast_;
  /// By op: the buffers whose last use it is.
  std::vector<std::vector<size_t>> dying_;
  /// By last op.
  std::vector<std::vector<Option>> options_;
};

}  // namespace telltale::schedule
