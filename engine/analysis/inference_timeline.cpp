#include "engine/analysis/inference_timeline.hpp"

#include <algorithm>

namespace telltale {
namespace {

using Span = InferenceTimeline::Span;
using Track = InferenceTimeline::Track;
using Kind = Track::Kind;

constexpr Text waits_for_dma = text("engine", "Waiting for a DMA");
constexpr Text waits_for_commands = text("engine", "Fetching commands");

/// Adds up the loads of spans that overlap.
std::vector<Span> summed(const std::vector<Span>& uses) {
  std::vector<std::pair<double, double>> steps;
  for (const Span& use : uses) steps.insert(steps.end(), {{use.begin, use.load}, {use.end, -use.load}});
  std::ranges::sort(steps);
  std::vector<Span> spans;
  double load = 0;
  for (size_t index = 0; index + 1 < steps.size(); ++index) {
    constexpr double rounding_error = 1e-6;
    load += steps[index].second;
    if (load > rounding_error && steps[index + 1].first > steps[index].first)
      spans.push_back({.begin = steps[index].first, .end = steps[index + 1].first, .load = std::min(load, 1.0)});
  }
  return spans;
}

class TimelineMaker {
 public:
  TimelineMaker(const ModelAnalysis& model, const Job& job)
      : model_(model), target_(*model.timed_on), job_(job), shown_(model.final_graphs.size()) {
    for (int part = 0; part < std::ssize(model.partitions); ++part) {
      if (!model.partitions[part].operators.empty()) parts_[model.partitions[part].operators.front()] = part;
    }
  }

  InferenceTimeline make() {
    for (size_t subgraph = 0; subgraph < shown_.size(); ++subgraph) add_subgraph(subgraph, 0);
    std::vector<Track> tracks{{Kind::Operations, text("engine", "MAC array"), std::move(operations_)},
                              {Kind::Stalls, text("engine", "Stalls"), std::move(stalls_)},
                              {Kind::Dma, text("engine", "DMA"), std::move(transfers_)}};
    for (const auto& [kind, uses] : memories_) tracks.push_back({Kind::Memory, title_of(kind), summed(uses)});
    tracks.push_back({Kind::Cpu, text("engine", "CPU"), std::move(cpu_)});
    tracks.push_back({Kind::Repeats, text("engine", "Loops"), std::move(repeats_)});
    std::erase_if(tracks, [](const Track& track) { return track.spans.empty(); });
    for (Track& track : tracks) {
      for (const Span& span : track.spans) track.busy_share += span.load * (span.end - span.begin) / now_;
    }
    return {std::move(tracks), now_};
  }

 private:
  static Text title_of(MemoryKind kind) {
    return kind == MemoryKind::Sram   ? text("engine", "SRAM")
           : kind == MemoryKind::Dram ? text("engine", "DRAM")
                                      : text("engine", "Flash");
  }

  void add_subgraph(size_t subgraph, int depth) {
    constexpr int deepest_call = 64;
    if (subgraph >= shown_.size() || shown_[subgraph] || depth > deepest_call) return;
    shown_[subgraph] = true;
    const int64_t runs = counts_.runs[subgraph];
    if (runs == 0) return;
    double all_runs = 0;
    for (const OperatorPtr& op : model_.final_graphs[subgraph].operators) {
      const Layer& layer = model_.optimised.at(op->uid);
      all_runs += layer.seconds;
      if (const auto part = parts_.find(op->uid); part != parts_.end()) add_stream(part->second);
      if (op->placement == Placement::Cpu && layer.seconds > 0) {
        const double begin = std::exchange(now_, now_ + layer.seconds / static_cast<double>(runs));
        cpu_.push_back({begin, now_, op->uid});
      }
      for (const int32_t called : op->as<Subgraphs>().indices) add_subgraph(called, depth + 1);
    }
    if (runs == 1 || all_runs == 0) return;
    const double begin = std::exchange(now_, now_ + all_runs - all_runs / static_cast<double>(runs));
    repeats_.push_back({.begin = begin, .end = now_, .cause = text("engine", "The other iterations of a loop")});
  }

  void add_stream(int part) {
    job_.checkpoint();
    const auto entries = std::ranges::equal_range(model_.commands, part, {}, &CommandEntry::part);
    if (entries.empty()) return;
    const timing::Estimate estimate = timing::estimate({entries.front().command, entries.size()}, target_);
    const double start = now_;
    const auto time_of = [&](double cycles) {
      return start + std::min(cycles, static_cast<double>(estimate.cycles)) / target_.system.clock_hz;
    };
    now_ = time_of(static_cast<double>(estimate.cycles));
    double kernels_end = start;
    double transfers_end = start;
    double waited_until = start;
    for (size_t index = 0; index < entries.size(); ++index) {
      const CommandEntry& entry = entries.begin()[static_cast<ptrdiff_t>(index)];
      const timing::CommandEstimate& timed = estimate.commands[index];
      Span span{time_of(timed.issued), time_of(timed.done), entry.owner,
                static_cast<int>(&entry - model_.commands.data())};
      if (const auto* kernel = std::get_if<npu::KernelOperation>(entry.command)) {
        add_stall(span, kernels_end, waited_until);
        span.begin = std::max(span.begin, std::exchange(kernels_end, span.end));
        add_operation(span, *kernel, timed);
      } else if (std::holds_alternative<npu::DmaTransfer>(*entry.command)) {
        // The stream also waits where a DMA finds the queue full.
        if (span.begin > kernels_end && !transfers_.empty() && transfers_end >= span.begin) waited_until = span.begin;
        span.begin = std::max(span.begin, std::exchange(transfers_end, span.end));
        if (span.end > span.begin) transfers_.push_back(span);
        add_traffic(span, timed.traffic);
      } else if (const auto* wait = std::get_if<npu::Wait>(entry.command)) {
        if (wait->queue == npu::Wait::Queue::Dma) waited_until = std::min(span.end, transfers_end);
      }
    }
    add_stall({now_, now_, entries.back().owner}, kernels_end, now_);
  }

  /// The time between the end of the operation before and the start of this one.
  void add_stall(const Span& next, double idle_from, double waited_until) {
    const double change = std::clamp(waited_until, idle_from, std::max(idle_from, next.begin));
    if (change > idle_from) stalls_.push_back({idle_from, change, next.op, next.command, waits_for_dma});
    if (next.begin > change) stalls_.push_back({change, next.begin, next.op, next.command, waits_for_commands});
  }

  void add_operation(Span span, const npu::KernelOperation& kernel, const timing::CommandEstimate& timed) {
    if (span.end <= span.begin) return;
    const timing::OperationCost cost = timing::cost_of(kernel, target_);
    const double working = (cost.mac_cycles - cost.decoder_stall_cycles) / target_.system.clock_hz;
    span.load = std::min(working / (span.end - span.begin), 1.0);
    span.cause = name_of_bound(timed.limit, target_);
    operations_.push_back(span);
    add_traffic(span, timed.traffic);
  }

  void add_traffic(Span span, const timing::PortTraffic& traffic) {
    for (size_t port = 0; port < traffic.size() && span.end > span.begin; ++port) {
      const Memory& memory = target_.system.memories[port];
      const double busy = traffic[port].total() / target_.bytes_per_cycle(memory) / target_.system.clock_hz;
      span.load = busy / (span.end - span.begin);
      if (busy > 0) memories_[memory.kind].push_back(span);
    }
  }

  const ModelAnalysis& model_;
  const Target& target_;
  const Job& job_;
  const cpu::RunCounts counts_ = cpu::run_counts(model_.file->graphs);
  std::vector<bool> shown_;
  /// By their first operators.
  std::unordered_map<OpId, int> parts_;
  double now_ = 0;
  std::vector<Span> operations_;
  std::vector<Span> stalls_;
  std::vector<Span> transfers_;
  std::vector<Span> cpu_;
  std::vector<Span> repeats_;
  std::map<MemoryKind, std::vector<Span>> memories_;
};

}  // namespace

InferenceTimeline timeline_of(const ModelAnalysis& model, const Job& job) {
  if (!model.timed_on || !model.compilation.error.empty()) return {};
  return TimelineMaker(model, job).make();
}

}  // namespace telltale
