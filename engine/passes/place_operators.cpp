#include "engine/base/error.hpp"
#include "engine/constraints/placement.hpp"
#include "engine/passes/approximation.hpp"
#include "engine/passes/pass.hpp"

namespace telltale {
namespace {

/// lower/general_bilinear.cpp takes any sizes. It is exact for int8, and keeps enough bits for the other types to stay
/// within one step: it places uint8 samples to 2^-11 of a pixel, and rounds int16 sums once more, at 2^-5 of a step.
void allow_any_bilinear(OpView op, std::vector<Reason>& reasons, const PassContext& context) {
  const auto resize = op->as<Resize>();
  if (reasons.size() != 1 || reasons.front().id != "resize.bilinear-factor" ||
      (resize.align_corners && resize.half_pixel_centres))
    return;
  reasons.clear();
  context.approximations->push_back(
      approximation("approximate.resize", op, op->origins, op.input().type == DataType::Int8 ? 0 : 1));
}

}  // namespace

void place_operators(Rewriter& rewriter, const PassContext& context) {
  const VaryingShapes shapes = VaryingShapes::of(rewriter.graph(), context.is_entry_point);
  for (size_t position = 0; position < rewriter.size(); ++position) {
    const OpView op = *rewriter.at(position);
    std::vector<Reason> reasons = placement_reasons(op, context.family, shapes);
    if (context.approximations != nullptr && !context.is_pinned(op)) allow_any_bilinear(op, reasons, context);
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
