#pragma once

#include "engine/schedule/task_list.hpp"

namespace telltale::schedule {

struct WeightBuffer {
  LiveRange range;
  int32_t op = 0;
};

struct Issued {
  /// By the rates alone, and as the model is estimated in the end.
  double cycles = 0;
  int64_t estimate = 0;
  /// Feature maps and weight buffers together.
  int64_t sram_bytes = 0;
  /// Every larger budget below this one gives the same commands.
  int64_t next_useful_budget = INT64_MAX;
  /// These are only filled on request. The code has one entry for each partition, without its words.
  std::vector<PartitionCode> code;
  std::vector<WeightBuffer> weight_buffers;
  /// By task.
  std::vector<Extent> blocks;
};

/// Turns a sequence into commands. Weights are fetched ahead into whatever the feature maps leave of `budget` bytes,
/// for as long as that holds no operation up; those that find no space are read where they are.
Issued issue(TaskList& tasks, int64_t budget, bool keep_commands);

}  // namespace telltale::schedule
