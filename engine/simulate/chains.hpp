#pragma once

#include <optional>

#include "engine/simulate/accesses.hpp"

namespace telltale::simulate {

/// Operations that the NPU runs as one. Most have a single member.
struct Chain {
  std::vector<const KernelOperation*> members;
  Accesses accesses;
};

/// The rules for what one U85 operation hands to the next inside the NPU: chained maps, and accumulators that are kept.
class ChainCheck {
 public:
  explicit ChainCheck(const RegionBases& bases) : bases_(bases) {}

  /// Every command goes through here first.
  void pass(const npu::Command& command, Findings& findings);
  /// At a branch's target, and at the end of the stream.
  void interrupt(Findings& findings);
  /// Whether the operation may follow those before it. Then call `abandon` if any rule rejected it, or else `add`.
  void check(const KernelOperation& op, Findings& findings) const;
  void abandon();
  /// The members so far of the chain that is open.
  size_t length() const { return open_.members.size(); }
  /// Returns the chain that the operation completes. `op` must outlive this.
  std::optional<Chain> add(const KernelOperation& op, Accesses accesses, Findings& findings);

 private:
  void check_chained_input(const npu::FeatureMap& map, const npu::Operand& operand, Findings& findings) const;
  void check_accumulators(const KernelOperation& op, Findings& findings) const;

  RegionBases bases_;
  Chain open_;
  const KernelOperation* previous_ = nullptr;
};

}  // namespace telltale::simulate
