#pragma once

#include <set>
#include <vector>

#include "engine/verify/comparison.hpp"

namespace telltale {

/// Works out which source operators a verification has put to the test. Equal values say nothing about an operator
/// whose result never changes, or is lost before it reaches a tensor that is compared.
class Coverage {
 public:
  enum class Status : uint8_t {
    /// It is dead, or its result does not depend on any input.
    Exempt,
    /// The compiled file runs the very same operator on the CPU.
    Identical,
    Compared,
    NeverRan,
    Constant,
    /// Its result varies, but no tensor that is compared shows it.
    Hidden,
  };
  static bool is_gap(Status status) { return status >= Status::NeverRan; }

  /// The source must outlive it.
  Coverage(const Model& source, std::set<const Operator*> identical);

  /// The source computed this value in the run that is under way.
  void computed(SourceTensor tensor, const Array& value);
  void compared(SourceTensor tensor) { tensors_[tensor.subgraph][index_of(tensor.id)].compared = true; }
  /// A run counts only if both models finished it.
  void end_run(bool finished);

  /// For each operator of the subgraph.
  std::vector<Status> statuses(size_t subgraph) const;

 private:
  struct Sighting {
    SourceTensor tensor;
    size_t hash = 0;
    bool saturated = false;
  };
  struct History {
    int64_t sightings = 0;
    Sighting first;
    bool changed = false;
    bool compared = false;

    /// A single value cannot change, so it counts unless it is saturated.
    bool varies() const { return changed || (sightings == 1 && !first.saturated); }
  };

  const Model& source_;
  std::set<const Operator*> identical_;
  /// The subgraphs that an application can reach, through a signature and then through calls.
  std::vector<bool> reachable_;
  std::vector<std::vector<History>> tensors_;
  std::vector<Sighting> pending_;
};

/// The first subgraph, and then each other one that a signature names.
std::vector<size_t> entry_points(const Model& model);

}  // namespace telltale
