#include <algorithm>
#include <numeric>
#include <queue>
#include <ranges>
#include <unordered_map>
#include <unordered_set>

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

/// For each operator, those that must run before it.
std::vector<std::vector<size_t>> predecessors_of(const Rewriter& rewriter) {
  std::vector<std::vector<size_t>> predecessors(rewriter.size());
  // No tensor orders the reads and writes of state, so those operators keep their order among themselves.
  std::optional<size_t> last_effect;
  for (size_t position = 0; position < rewriter.size(); ++position) {
    const OpView op = *rewriter.at(position);
    for (const TensorId input : op->inputs) {
      const std::optional<OpView> producer = rewriter.producer(input);
      if (producer && rewriter.position_of(*producer) < position)
        predecessors[position].push_back(rewriter.position_of(*producer));
    }
    if (!has_side_effects(op)) continue;
    if (last_effect) predecessors[position].push_back(*last_effect);
    last_effect = position;
  }
  return predecessors;
}

/// Runs each operator of a partition only when another needs it, and the longest path to that one first. The input
/// products of an unrolled RNN then wait for their own time steps.
std::vector<size_t> demand_order(const std::vector<std::vector<size_t>>& predecessors, std::span<const size_t> run) {
  std::unordered_map<size_t, size_t> depths;
  std::unordered_set<size_t> needed;
  for (const size_t position : run) {
    size_t depth = 0;
    for (const size_t before : predecessors[position]) {
      if (const auto found = depths.find(before); found != depths.end()) depth = std::max(depth, found->second + 1);
      needed.insert(before);
    }
    depths[position] = depth;
  }
  std::vector<size_t> order;
  // Each operator comes up twice: to ask for its predecessors, and then to run. It leaves `depths` when it runs.
  std::vector<std::pair<size_t, bool>> waiting;
  for (const size_t position : run | std::views::reverse) {
    if (!needed.contains(position)) waiting.emplace_back(position, false);
  }
  while (!waiting.empty()) {
    const auto [position, has_asked] = waiting.back();
    if (has_asked || !depths.contains(position)) {
      if (depths.erase(position) > 0) order.push_back(position);
      waiting.pop_back();
      continue;
    }
    waiting.back().second = true;
    std::vector<size_t> missing = predecessors[position];
    std::erase_if(missing, [&](size_t before) { return !depths.contains(before); });
    std::ranges::stable_sort(missing, std::greater(), [&](size_t before) { return depths[before]; });
    for (const size_t before : missing | std::views::reverse) waiting.emplace_back(before, false);
  }
  return order;
}

/// The most bytes of a partition's own results that are live at once, if each is kept whole.
int64_t peak_of(const Rewriter& rewriter, std::span<const size_t> run) {
  std::unordered_map<TensorId, size_t> readers_left;
  int64_t live = 0;
  int64_t peak = 0;
  for (const size_t position : run) {
    const OpView op = *rewriter.at(position);
    for (const TensorId output : op->outputs) {
      live += rewriter.graph()[output].byte_size();
      std::unordered_set<OpId> readers;
      for (const OpView reader : rewriter.consumers(output)) readers.insert(reader->uid);
      readers_left[output] = readers.size() + (rewriter.is_output(output) ? 1 : 0);
    }
    const int64_t with_inputs = live;
    for (const TensorId input : std::unordered_set(op->inputs.begin(), op->inputs.end())) {
      const auto found = readers_left.find(input);
      if (found != readers_left.end() && --found->second == 0) live -= rewriter.graph()[input].byte_size();
    }
    // A reshape takes over the bytes of its input.
    peak = std::max(peak, op->is(Trait::Reshapes) ? live : with_inputs);
  }
  return peak;
}

/// Whole tensors only hint at what the scheduler will need, so a partition keeps its order unless it gains clearly.
void lower_npu_peaks(const Rewriter& rewriter, std::vector<size_t>& order) {
  constexpr double clear_gain = 0.9;
  const std::vector<std::vector<size_t>> predecessors = predecessors_of(rewriter);
  const auto on_npu = [&](size_t position) { return (*rewriter.at(position))->on_npu(); };
  for (auto end = order.begin(); end != order.end();) {
    const auto begin = std::find_if(end, order.end(), on_npu);
    end = std::find_if_not(begin, order.end(), on_npu);
    const std::span<size_t> run(begin, end);
    const std::vector<size_t> other = demand_order(predecessors, run);
    if (!std::ranges::equal(other, run) &&
        static_cast<double>(peak_of(rewriter, other)) < clear_gain * static_cast<double>(peak_of(rewriter, run)))
      std::ranges::copy(other, begin);
  }
}

/// Stays on one processor for as long as it has anything to do, and otherwise keeps the file's order.
std::vector<size_t> alternating_order(const Rewriter& rewriter) {
  std::vector<std::vector<size_t>> followers(rewriter.size());
  std::vector<size_t> waiting_for(rewriter.size());
  const std::vector<std::vector<size_t>> predecessors = predecessors_of(rewriter);
  for (size_t position = 0; position < rewriter.size(); ++position) {
    for (const size_t before : predecessors[position]) followers[before].push_back(position);
    waiting_for[position] = predecessors[position].size();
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
  lower_npu_peaks(rewriter, order);
  if (order != given) rewriter.reorder(order);
}

}  // namespace telltale
