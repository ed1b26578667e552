#include <algorithm>
#include <numeric>
#include <queue>

#include "engine/ir/operands.hpp"
#include "engine/passes/pass.hpp"

namespace telltale {
namespace {

size_t count_partitions(const Rewriter& rewriter, const std::vector<size_t>& order) {
  size_t count = 0;
  bool on_npu = false;
  for (const size_t position : order) {
    const bool next = (*rewriter.at(position))->on_npu();
    count += next && !on_npu ? 1 : 0;
    on_npu = next;
  }
  return count;
}

/// Stays on one processor for as long as it has anything to do, and otherwise keeps the file's order.
std::vector<size_t> alternating_order(const Rewriter& rewriter) {
  std::vector<std::vector<size_t>> followers(rewriter.size());
  std::vector<size_t> waiting_for(rewriter.size());
  const auto link = [&](size_t first, size_t second) {
    followers[first].push_back(second);
    ++waiting_for[second];
  };
  // No tensor orders the reads and writes of state, so those operators keep their order among themselves.
  std::optional<size_t> last_effect;
  for (size_t position = 0; position < rewriter.size(); ++position) {
    const OpView op = *rewriter.at(position);
    for (const TensorId input : op->inputs) {
      const std::optional<OpView> producer = rewriter.producer(input);
      if (producer && rewriter.position_of(*producer) < position) link(rewriter.position_of(*producer), position);
    }
    if (!has_side_effects(op)) continue;
    if (last_effect) link(*last_effect, position);
    last_effect = position;
  }

  std::array<std::priority_queue<size_t, std::vector<size_t>, std::greater<>>, 2> ready;
  const auto release = [&](size_t position) { ready[(*rewriter.at(position))->on_npu() ? 1 : 0].push(position); };
  for (size_t position = 0; position < rewriter.size(); ++position) {
    if (waiting_for[position] == 0) release(position);
  }
  std::vector<size_t> order;
  for (size_t side = 0; order.size() < rewriter.size(); side = 1 - side) {
    while (!ready[side].empty()) {
      order.push_back(ready[side].top());
      ready[side].pop();
      for (const size_t follower : followers[order.back()]) {
        if (--waiting_for[follower] == 0) release(follower);
      }
    }
  }
  return order;
}

/// Swaps neighbouring CPU operators if that lowers the bytes that the two need at once, as when two outputs are each
/// dequantised. Returns whether it did.
bool lower_cpu_peaks(const Rewriter& rewriter, std::vector<size_t>& order) {
  const auto bytes_of = [&](const std::vector<TensorId>& ids, bool only_if_freed) {
    int64_t total = 0;
    for (const TensorId id : ids) {
      if (id == TensorId::None || rewriter.graph()[id].constant()) continue;
      total += !only_if_freed || rewriter.has_one_reader(id) ? rewriter.graph()[id].byte_size() : 0;
    }
    return total;
  };
  const auto peak = [&](OpView first, OpView second) {
    return bytes_of(first->outputs, false) +
           std::max<int64_t>(0, bytes_of(second->outputs, false) - bytes_of(first->inputs, true));
  };
  bool swapped = false;
  for (size_t index = 0; index + 1 < order.size(); ++index) {
    const OpView first = *rewriter.at(order[index]);
    const OpView second = *rewriter.at(order[index + 1]);
    if (first->on_npu() || second->on_npu() || has_side_effects(first) || has_side_effects(second)) continue;
    if (std::ranges::find_first_of(second->inputs, first->outputs) != second->inputs.end() ||
        peak(second, first) >= peak(first, second))
      continue;
    std::swap(order[index], order[index + 1]);
    swapped = true;
  }
  return swapped;
}

}  // namespace

void order_operators(Rewriter& rewriter, const PassContext& /*context*/) {
  std::vector<size_t> given(rewriter.size());
  std::iota(given.begin(), given.end(), 0);
  std::vector<size_t> order = alternating_order(rewriter);
  const size_t partitions = count_partitions(rewriter, given);
  if (count_partitions(rewriter, order) >= partitions) order = given;
  constexpr int most_sweeps = 4;
  for (int sweep = 0; sweep < most_sweeps && partitions > 0 && lower_cpu_peaks(rewriter, order);) ++sweep;
  if (order != given) rewriter.reorder(order);
}

}  // namespace telltale
