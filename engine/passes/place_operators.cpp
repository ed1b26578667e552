#include "engine/base/error.hpp"
#include "engine/constraints/placement.hpp"
#include "engine/passes/pass.hpp"

namespace telltale {

void place_operators(Rewriter& rewriter, const PassContext& context) {
  const VaryingShapes shapes = VaryingShapes::of(rewriter.graph(), context.is_entry_point);
  for (size_t position = 0; position < rewriter.size(); ++position) {
    const OpView op = *rewriter.at(position);
    std::vector<Reason> reasons = placement_reasons(op, context.family, shapes);
    if (context.is_pinned(op)) {
      const std::vector<Reason>& pins = context.pinned.at(op->uid);
      reasons.insert(reasons.begin(), pins.begin(), pins.end());
    }
    ensure(reasons.empty() || op->source, "an operator that a pass made can run on the NPU");
    rewriter.place(op, reasons.empty() ? Placement::Npu : Placement::Cpu);
    if (!reasons.empty()) context.reasons[op->uid] = std::move(reasons);
  }
}

}  // namespace telltale
