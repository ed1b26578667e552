#include "engine/schedule/calls.hpp"

#include <algorithm>
#include <set>

namespace telltale::schedule {
namespace {

using SubgraphSet = std::set<int32_t>;

/// An operator that is not known may call any subgraph but the first.
std::vector<int32_t> called_by(const Operator& op, int32_t count) {
  std::vector<int32_t> called = op.as<Subgraphs>().indices;
  for (int32_t subgraph = 1; op.kind == OpKind::Other && subgraph < count; ++subgraph) called.push_back(subgraph);
  std::erase_if(called, [&](int32_t subgraph) { return subgraph < 0 || subgraph >= count; });
  return called;
}

class Calls {
 public:
  Calls(const Workload& workload, const std::vector<Graph>& graphs)
      : workload_(workload), graphs_(graphs), ops_(graphs.size()), direct_(graphs.size()), loop_mates_(graphs.size()) {
    const auto count = static_cast<int32_t>(graphs.size());
    for (int32_t subgraph = 0; subgraph < count; ++subgraph) {
      for (const OperatorPtr& op : graphs[subgraph].operators) {
        for (const int32_t callee : called_by(*op, count)) direct_[subgraph].insert(callee);
      }
    }
    for (int32_t index = 0; index < workload.size(); ++index) {
      const ScheduledOp& op = workload.ops[index];
      Range& own = ops_[op.subgraph];
      own = {own.size() == 0 ? index : own.begin, index + 1};
      if (op.on_npu() || op.step.origin == OpId::None) continue;
      const Operator& source = *graphs[op.subgraph].operators[op.position];
      const std::vector<int32_t> called = called_by(source, count);
      if (called.empty()) continue;
      const SubgraphSet& all = calls_.emplace_back(index, closure(called)).second;
      if (source.kind == OpKind::If) continue;
      for (const int32_t callee : called) loop_mates_[callee].insert(all.begin(), all.end());
    }
  }

  void extend(Buffer& buffer) const {
    const Graph& graph = graphs_[buffer.subgraph];
    if (graph[buffer.tensor].variable) return pin(buffer, {0, workload_.size()});
    // A runtime may copy straight from a loop's condition to its body and back.
    const auto is_among = [&](const std::vector<TensorId>& ids) { return std::ranges::count(ids, buffer.tensor) > 0; };
    SubgraphSet running;
    if (!loop_mates_[buffer.subgraph].empty() && (is_among(graph.inputs) || is_among(graph.outputs))) {
      running = loop_mates_[buffer.subgraph];
      pin(buffer, ops_[buffer.subgraph]);
    }
    for (auto call = std::ranges::lower_bound(calls_, buffer.first, {}, &Call::first);
         call != calls_.end() && call->first <= buffer.last; ++call)
      running.insert(call->second.begin(), call->second.end());
    for (const int32_t subgraph : running)
      subgraph == buffer.subgraph ? pin(buffer, ops_[subgraph]) : buffer.callees.push_back(ops_[subgraph]);
  }

 private:
  /// An op, and all that may run during it.
  using Call = std::pair<int32_t, SubgraphSet>;

  static void pin(Buffer& buffer, Range ops) {
    buffer.pinned = true;
    buffer.first = ops.begin;
    buffer.last = ops.end - 1;
  }

  SubgraphSet closure(std::vector<int32_t> waiting) const {
    SubgraphSet all;
    while (!waiting.empty()) {
      const int32_t subgraph = waiting.back();
      waiting.pop_back();
      if (all.insert(subgraph).second)
        waiting.insert(waiting.end(), direct_[subgraph].begin(), direct_[subgraph].end());
    }
    return all;
  }

  const Workload& workload_;
  const std::vector<Graph>& graphs_;
  /// By subgraph: its ops, those that it calls itself, and those that run in any loop that it is part of.
  std::vector<Range> ops_;
  std::vector<SubgraphSet> direct_;
  std::vector<SubgraphSet> loop_mates_;
  std::vector<Call> calls_;
};

}  // namespace

void extend_lives(Workload& workload, const std::vector<Graph>& graphs) {
  const Calls calls(workload, graphs);
  for (Buffer& buffer : workload.buffers) {
    buffer.pinned = buffer.external();
    if (buffer.role == lower::Buffer::Role::Shared) calls.extend(buffer);
  }
}

}  // namespace telltale::schedule
