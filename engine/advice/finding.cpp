#include "engine/advice/finding.hpp"

#include "engine/base/figures.hpp"

namespace telltale {
namespace {

int cpu_operators(const Summary& summary) {
  int count = 0;
  for (const auto& entry : summary.cpu_ops) count += entry.second;
  return count;
}

}  // namespace

Message Gain::describe() const {
  Message all;
  const auto add = [&](Text figure, const std::string& from, const std::string& to) {
    if (from == to) return;
    const Message part = text("engine", "{figure} {before} to {after}")(figure, from, to);
    all = all.empty() ? part : text("engine", "{first}; {second}")(all, part);
  };
  add(text("engine", "SRAM"), format_bytes(before.whole_sram_bytes()), format_bytes(after.whole_sram_bytes()));
  const auto arena_in_dram = [](const Summary& summary) {
    return format_bytes(summary.arena_in_sram ? 0 : summary.arena.total_bytes);
  };
  add(text("engine", "DRAM"), arena_in_dram(before), arena_in_dram(after));
  add(text("engine", "flash"), format_bytes(before.file.total()), format_bytes(after.file.total()));
  add(before.counts_cpu_time() && after.counts_cpu_time() ? text("engine", "time")
                                                          : text("engine", "time without the CPU's"),
      format_seconds(before.total_seconds), format_seconds(after.total_seconds));
  add(text("engine", "NPU subgraphs"), std::to_string(before.npu_partitions), std::to_string(after.npu_partitions));
  add(text("engine", "CPU operators"), std::to_string(cpu_operators(before)), std::to_string(cpu_operators(after)));
  return all.empty() ? text("engine", "the same memory and time") : all;
}

Text name_of(Finding::Severity severity) {
  constexpr std::array names{text("engine", "blocker"), text("engine", "warning"), text("engine", "note")};
  return names[static_cast<size_t>(severity)];
}

Text name_of(Finding::Effort effort) {
  constexpr std::array names{text("engine", "none"),     text("engine", "setting"),   text("engine", "edit"),
                             text("engine", "firmware"), text("engine", "re-export"), text("engine", "retraining")};
  return names[static_cast<size_t>(effort)];
}

}  // namespace telltale
