#include "engine/schedule/scheduler.hpp"

#include <algorithm>
#include <cmath>

#include "engine/npu/emitter.hpp"
#include "engine/schedule/search.hpp"

namespace telltale {
namespace {

using namespace schedule;

/// The memory plan holds 32-bit offsets.
constexpr int64_t largest_arena = INT32_MAX;

class ProgramWriter {
 public:
  ProgramWriter(const std::vector<Graph>& graphs, const Problem& problem, const Sequence& sequence)
      : graphs_(graphs), problem_(problem), workload_(problem.workload), sequence_(sequence) {}

  Program write(const Plan& plan, Issued issued) {
    const bool dedicated = problem_.target.has_dedicated_cache();
    program_.arena_bytes = dedicated ? sequence_.arena_bytes : issued.sram_bytes;
    program_.cache_bytes = dedicated ? issued.sram_bytes : 0;
    if (std::max(program_.arena_bytes, program_.cache_bytes) > largest_arena) {
      throw Error(text("engine", "The model's tensors need {bytes} bytes at once; a memory plan can hold 2 GiB.")(
          program_.arena_bytes));
    }
    add_stores();
    for (const WeightBuffer& buffer : issued.weight_buffers)
      add_allocation(buffer.box, buffer.unit, Allocation::Kind::Weights, staging_region(problem_.target));
    add_cascades(plan);
    find_peak();
    program_.code = std::move(issued.code);
    for (PartitionCode& code : program_.code) {
      npu::EmittedStream stream = npu::emit(*problem_.target.accelerator, code.commands);
      for (size_t command = 0; command < code.origins.size(); ++command)
        code.origins[command].bytes = stream.extents[command];
      code.words = std::move(stream.words);
    }
    return std::move(program_);
  }

 private:
  const Unit& unit_at(int32_t task) const { return workload_.units[sequence_.tasks[task].stripe.unit]; }

  Allocation& add_allocation(const Box& box, int32_t writer, Allocation::Kind kind, Region region) {
    const Unit& unit = workload_.units[writer];
    const Graph& graph = graphs_[unit.subgraph];
    const auto position = [&](int32_t task, int32_t outside) {
      return unit_at(task).subgraph == unit.subgraph ? unit_at(task).position : outside;
    };
    // The operators of a cascade take turns, so a life that reaches into one covers all of it.
    Allocation allocation{
        .kind = kind,
        .subgraph = unit.subgraph,
        .op = unit.step.origin,
        .region = region,
        .address = box.address,
        .size = box.size,
        .first = position(box.first, 0),
        .last = position(box.last, std::max<int32_t>(0, static_cast<int32_t>(graph.operators.size()) - 1))};
    if (allocation.first > allocation.last) std::swap(allocation.first, allocation.last);
    if (unit.step.origin != OpId::None) allocation.name = OpView(graph, *graph.operators[unit.position]).name();
    return program_.allocations.emplace_back(std::move(allocation));
  }

  void add_stores() {
    std::vector<int32_t> first_units;
    for (int32_t unit = 0; unit < workload_.size(); ++unit)
      first_units.resize(workload_.units[unit].subgraph + 1, unit);
    for (const Graph& graph : graphs_) program_.offsets.emplace_back(graph.tensors.size(), -1);
    for (size_t index = 0; index < workload_.stores.size(); ++index) {
      const Store& store = workload_.stores[index];
      if (!store.occupies_memory()) continue;
      const Home& home = sequence_.homes[index];
      const TensorId tensor = store.buffer.tensor;
      const auto kind = home.rolling_rows != 0     ? Allocation::Kind::RollingBuffer
                        : tensor == TensorId::None ? Allocation::Kind::Temporary
                                                   : Allocation::Kind::Tensor;
      Allocation& allocation =
          add_allocation(sequence_.lives[index], std::max(store.first, first_units[store.subgraph]), kind, home.region);
      if (const Unit& writer = workload_.units[store.first]; !writer.chain.empty() && writer.step.ofm.buffer == index)
        allocation.op = writer.chain.back().origin;
      if (tensor != TensorId::None) allocation.name = graphs_[store.subgraph][tensor].name;
      if (!store.is_private()) program_.offsets[store.subgraph][index_of(tensor)] = static_cast<int32_t>(home.address);
    }
  }

  void add_cascades(const Plan& plan) {
    for (const Group& group : plan.groups) {
      if (!group.is_cascade()) continue;
      std::vector<OpId>& members = program_.cascades.emplace_back();
      for (int32_t unit = group.first; unit <= group.last; ++unit) {
        members.push_back(workload_.units[unit].step.origin);
        for (const lower::Step& step : workload_.units[unit].chain) members.push_back(step.origin);
      }
      members.erase(std::unique(members.begin(), members.end()), members.end());
    }
  }

  void find_peak() {
    program_.peak_bytes = peak_of(sequence_.sram_boxes);
    std::vector<int64_t> changes(sequence_.tasks.size() + 1);
    for (const Box& box : sequence_.sram_boxes) {
      changes[box.first] += box.size;
      changes[box.last + 1] -= box.size;
    }
    int64_t live = 0;
    int64_t peak = 0;
    for (int32_t task = 0; task < static_cast<int32_t>(sequence_.tasks.size()); ++task) {
      live += changes[task];
      if (live <= peak || unit_at(task).step.origin == OpId::None) continue;
      peak = live;
      program_.peak_operator = unit_at(task).step.origin;
    }
  }

  const std::vector<Graph>& graphs_;
  const Problem& problem_;
  const Workload& workload_;
  const Sequence& sequence_;
  Program program_;
};

}  // namespace

struct Scheduler::State {
  std::vector<Graph> graphs;
  Target target;
  Goal goal;
  Workload workload;
  Constants constants;
  Prices prices{workload, constants, target};
  Problem problem{workload, constants, prices, target};
  std::optional<Search> search;
};

Scheduler::Scheduler(const std::vector<Graph>& graphs, std::vector<lower::LoweredGraph> lowered, const Target& target,
                     Goal goal, int64_t arena_alignment, WeightCache* cache, const Job& job) {
  Workload workload = make_workload(graphs, std::move(lowered), target);
  workload.arena_alignment = arena_alignment;
  job.report(text("engine", "Encode weights"), 0.2);
  Constants constants = encode_constants(workload, target, goal, cache, job);
  job.report(text("engine", "Schedule"), 0.5);
  auto state = std::make_unique<State>(graphs, target, goal, std::move(workload), std::move(constants));
  state->search.emplace(state->problem, goal == Goal::Size, job);
  state_ = std::move(state);
}

Scheduler::~Scheduler() = default;

Program Scheduler::program(std::optional<int64_t> limit, const Job& job) const {
  const Problem& problem = state_->problem;
  const SearchRequest request{state_->goal, limit};
  const std::vector<Candidate> candidates = state_->search->candidates(request, job);
  const Candidate& chosen = choose(candidates, request);
  job.report(text("engine", "Emit commands"), 0.9);
  const Sequence sequence = make_sequence(problem, *chosen.plan, chosen.planned_memory, true);
  TaskList tasks(problem, sequence);
  Program program =
      ProgramWriter(state_->graphs, problem, sequence).write(*chosen.plan, issue(tasks, chosen.room, true));
  program.constants = problem.constants.bytes;
  return program;
}

std::vector<CurvePoint> Scheduler::curve(const Job& job) const {
  ensure(state_->goal == Goal::Performance, "a curve is made of the fastest schedules");
  std::vector<Candidate> candidates = state_->search->candidates({.whole_curve = true}, job);
  std::ranges::sort(candidates, {},
                    [](const Candidate& candidate) { return std::pair(candidate.sram_bytes, candidate.cycles); });
  std::vector<CurvePoint> curve;
  for (const Candidate& candidate : candidates) {
    const int64_t cycles = std::llround(candidate.cycles);
    // Only what a compile with that limit would find is listed.
    const bool reachable = candidate.room <= largest_room_for(candidate.sram_bytes);
    if (curve.empty() || (reachable && cycles < curve.back().cycles)) curve.push_back({candidate.sram_bytes, cycles});
  }
  return curve;
}

}  // namespace telltale
