#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/schedule/issue.hpp"

namespace telltale::schedule {

/// All that is decided for one SRAM limit. Scheduler::schedule starts it, and the two stages below complete it.
struct Schedule {
  std::shared_ptr<const Problem> problem;
  Plan plan;
  /// The SRAM that the feature maps were planned for, and the SRAM that they and the weight buffers may take.
  int64_t planned_memory = 0;
  int64_t budget = 0;
  Sequence sequence;
  std::vector<WeightBuffer> weight_buffers;
  /// By task.
  std::vector<Extent> blocks;
  /// Feature maps and weight buffers together.
  int64_t sram_bytes = 0;
};

/// Gives each buffer its address.
void allocate_buffers(Schedule& schedule);

/// Places the weight buffers, and returns each partition's commands, with their DMAs and waits.
std::vector<PartitionCode> issue_commands(Schedule& schedule, const Job& job);

/// The buffers, and then each cascade with its tasks in the order in which they run.
std::string to_text(const Schedule& schedule);

/// The verifier. Nothing if each output is computed once, every task finds the rows that it reads, and no two buffers
/// that are live together share a byte. Otherwise the first fault, which is a bug in the scheduler.
std::optional<std::string> first_fault(const Schedule& schedule);

}  // namespace telltale::schedule
