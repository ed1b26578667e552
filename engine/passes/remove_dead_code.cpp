#include <algorithm>

#include "engine/ir/operands.hpp"
#include "engine/passes/pass.hpp"

namespace telltale {

void remove_dead_code(Rewriter& rewriter, const PassContext& context) {
  for (size_t position = rewriter.size(); position-- > 0;) {
    const OpView op = *rewriter.at(position);
    const auto needed = [&](TensorId id) { return rewriter.is_needed(id) || op.graph()[id].variable; };
    if (!has_side_effects(op) && !context.is_pinned(op) && std::ranges::none_of(op->outputs, needed))
      rewriter.remove(op);
  }
}

}  // namespace telltale
