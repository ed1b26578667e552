#include <algorithm>
#include <set>

#include "engine/ir/shape_check.hpp"
#include "engine/passes/pass.hpp"
#include "engine/passes/tabulate.hpp"

namespace telltale {
namespace {

constexpr size_t longest_chain = 64;

struct Chain {
  /// The last operator first.
  std::vector<OpView> operators;
  TensorId argument = TensorId::None;
};

/// Grows a region backwards from `last`, and returns the largest that hangs on a single 8-bit tensor.
Chain chain_ending_at(OpView last, const Rewriter& rewriter, const PassContext& context, const VaryingShapes& shapes) {
  Chain best;
  std::vector<OpView> region;
  std::set<TensorId> frontier{last->outputs.front()};
  const auto inside = [&](OpView op) {
    return std::ranges::any_of(region, [&](OpView other) { return other->uid == op->uid; });
  };
  const auto position = [&](TensorId id) {
    const std::optional<OpView> producer = rewriter.producer(id);
    return producer ? rewriter.position_of(*producer) + 1 : 0;
  };

  while (region.size() < longest_chain) {
    const TensorId tensor = *std::ranges::max_element(frontier, {}, position);
    const std::optional<OpView> op = rewriter.producer(tensor);
    if (!op || context.is_pinned(*op) || shapes.varies(tensor)) break;
    // An 8-bit tensor that is stored anyway is as good a start as any. A wider one may be computed twice.
    const bool stored = rewriter.is_output(tensor) || !std::ranges::all_of(rewriter.consumers(tensor), inside);
    if (!region.empty() && stored && is_8_bit(rewriter.graph()[tensor].type) && frontier.size() == 1) break;
    const std::optional<std::vector<TensorId>> arguments = table_arguments(*op);
    if (!arguments) break;

    region.push_back(*op);
    frontier.erase(tensor);
    frontier.insert(arguments->begin(), arguments->end());
    const TensorId start = *frontier.begin();
    if (frontier.size() == 1 && is_8_bit(rewriter.graph()[start].type) && !shapes.varies(start)) best = {region, start};
  }
  return best;
}

}  // namespace

void make_tables(Rewriter& rewriter, const PassContext& context) {
  const VaryingShapes shapes = VaryingShapes::of(rewriter.graph(), context.is_entry_point);
  for (size_t position = rewriter.size(); position-- > 0;) {
    const std::optional<OpView> last = rewriter.at(position);
    if (!last || (*last)->outputs.size() != 1 || !is_8_bit(last->output().type)) continue;
    const Chain chain = chain_ending_at(*last, rewriter, context, shapes);
    if (chain.operators.size() < 2) continue;
    const std::optional<Lookup> lookup = tabulate({chain.operators.rbegin(), chain.operators.rend()}, chain.argument);
    if (!lookup) continue;
    rewriter.replace(*last,
                     {.kind = OpKind::Table,
                      .inputs = {chain.argument},
                      .outputs = (*last)->outputs,
                      .lookup = std::make_shared<const Lookup>(*lookup)},
                     {chain.operators.begin() + 1, chain.operators.end()});
  }
}

}  // namespace telltale
