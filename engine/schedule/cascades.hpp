#pragma once

#include <optional>
#include <vector>

#include "engine/schedule/prices.hpp"

// Cutting the list of units into groups. The units of a cascade take turns in stripes, so that the tensors between
// them shrink to rolling buffers of a few rows. Nothing is computed twice.
namespace telltale::schedule {

struct Group {
  int32_t first = 0;
  int32_t last = 0;
  /// The height of the last unit's stripes, and the most for the others. 0 for a unit that runs whole.
  int32_t rows = 0;
  int32_t most_rows = 0;

  bool is_cascade() const { return first != last; }
  bool operator==(const Group&) const = default;
};

struct Plan {
  std::vector<Group> groups;
  /// By store: it is in SRAM even if it is kept whole.
  std::vector<bool> fast;
  /// An estimate, for choosing the plans that are worth a closer look.
  double cycles = 0;

  bool operator==(const Plan& other) const { return groups == other.groups && fast == other.fast; }
};

/// A store that lives wholly inside a cascade.
inline bool rolls_in(const Store& store, const Group& group) {
  return group.is_cascade() && store.is_private() && store.by_rows && store.first >= group.first &&
         store.last <= group.last;
}

/// The stripe height that a unit needs to feed a reader with stripes of `reader_rows`.
int32_t feeding_rows(const Unit& unit, const Unit& reader, int32_t reader_rows, const Group& group);

/// Prices every group that could be formed, and then finds the best cut for any amount of SRAM.
class Planner {
 public:
  /// With a dedicated cache, whole stores up to `largest_fast_store` bytes go there; without one, all are in SRAM.
  Planner(const Problem& problem, int64_t largest_fast_store, const Job& job);

  /// The least SRAM that any cut needs.
  int64_t least_memory() const;
  /// What running unit by unit takes, with every weight buffer that helps.
  int64_t ample_memory() const;
  /// The fastest cut in which each group fits.
  std::optional<Plan> plan(int64_t memory) const;

 private:
  struct Option {
    Group group;
    int64_t memory;
    double cycles;
  };
  class Grower;

  void add_whole_unit(int32_t index, int64_t live_bytes);
  void promote(Plan& plan, const std::vector<const Option*>& chosen, int64_t memory) const;

  const Problem& problem_;
  std::vector<bool> fast_;
  /// By unit: the stores whose last use it is.
  std::vector<std::vector<size_t>> dying_;
  /// By last unit.
  std::vector<std::vector<Option>> options_;
};

}  // namespace telltale::schedule
