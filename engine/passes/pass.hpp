#pragma once

#include <map>
#include <span>

#include "engine/constraints/reason.hpp"
#include "engine/ir/model.hpp"
#include "engine/ir/rewriter.hpp"
#include "engine/passes/caveat.hpp"
#include "engine/passes/pass_record.hpp"
#include "engine/target/accelerator.hpp"

namespace telltale {

/// Why source operators run on the CPU, by their UIDs.
using ReasonsByOperator = std::map<OpId, std::vector<Reason>>;

struct PassContext {
  Family family = Family::U55;
  bool is_entry_point = true;
  /// Operators that must stay on the CPU exactly as they are, and why.
  const ReasonsByOperator& pinned;
  /// Filled by the pass that places operators.
  ReasonsByOperator& reasons;

  /// Null unless inexact rewrites are allowed. Each one that is made adds an entry.
  std::vector<Caveat>* approximations = nullptr;
  std::vector<Declined>& declined;

  void decline(OpView op, Message reason) const { declined.push_back({op->uid, std::move(reason)}); }
  bool is_pinned(OpView op) const { return op->source && pinned.contains(op->uid); }
};

struct Pass {
  std::string_view name;
  Text title;
  Text sentence;
  void (*run)(Rewriter& rewriter, const PassContext& context);
  /// It cannot be turned off.
  bool required = false;
  bool only_for_tosa = false;
};

/// In the order in which they run.
std::span<const Pass> all_passes(ModelFormat format = ModelFormat::Tflite);

// Before placement: these may replace operators that the NPU could not run.
void fold_constants(Rewriter& rewriter, const PassContext& context);
void remove_dead_code(Rewriter& rewriter, const PassContext& context);
void densify_constants(Rewriter& rewriter, const PassContext& context);
void merge_dilation(Rewriter& rewriter, const PassContext& context);
void make_tables(Rewriter& rewriter, const PassContext& context);

void remove_float_islands(Rewriter& rewriter, const PassContext& context);
void place_operators(Rewriter& rewriter, const PassContext& context);

// After placement: these change only operators on the NPU.
void fuse_rescales(Rewriter& rewriter, const PassContext& context);
void sink_rearrangements(Rewriter& rewriter, const PassContext& context);
void cancel_rearrangements(Rewriter& rewriter, const PassContext& context);
void sink_concatenations(Rewriter& rewriter, const PassContext& context);
void broadcast_tiles(Rewriter& rewriter, const PassContext& context);
void remove_dead_channels(Rewriter& rewriter, const PassContext& context);
void fold_padding(Rewriter& rewriter, const PassContext& context);
void fuse_activations(Rewriter& rewriter, const PassContext& context);
void fuse_tables(Rewriter& rewriter, const PassContext& context);
void order_operators(Rewriter& rewriter, const PassContext& context);
void use_views(Rewriter& rewriter, const PassContext& context);

}  // namespace telltale
