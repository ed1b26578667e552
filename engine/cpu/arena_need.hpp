#pragma once

#include "engine/cpu/arena_plan.hpp"

namespace telltale::cpu {

/// The whole tensor arena of TFLite Micro on a 32-bit target.
struct ArenaNeed {
  /// What the file's own memory plan covers.
  int64_t planned_bytes = 0;
  /// That, and the buffers that the runtime places itself, such as the scratch memory of its kernels.
  int64_t head_bytes = 0;
  /// Its records, its kernels' tables, and state that no plan places. They lie at the arena's end.
  int64_t persistent_bytes = 0;
  /// Loading borrows the head, so this can be more than the two together.
  int64_t total_bytes = 0;
};

/// `model` is the file as the runtime reads it, and `plan` is its `plan_arena`.
ArenaNeed arena_need(const Model& model, const ArenaOffsets& offline, const ArenaPlan& plan, KernelBuild build);

/// How many resource variables the interpreter must be given.
size_t resource_variable_count(const Model& model);

}  // namespace telltale::cpu
