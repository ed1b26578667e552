#include "engine/analysis/figure_words.hpp"

#include <algorithm>
#include <cmath>

#include "engine/base/figures.hpp"

namespace telltale {
namespace {

Message with_parts(int64_t total, std::initializer_list<std::pair<Text, int64_t>> parts) {
  Message list;
  for (const auto& [words, bytes] : parts) {
    if (bytes <= 0) continue;
    const Message part = words(format_bytes(bytes));
    list = list.empty() ? part : text("engine", "{first}, {second}")(list, part);
  }
  return list.empty() ? text("engine", "{size}")(format_bytes(total))
                      : text("engine", "{total}: {parts}")(format_bytes(total), list);
}

}  // namespace

Message describe_arena(const Summary& summary) {
  const cpu::ArenaNeed& arena = summary.arena;
  // With no plan in the file, the runtime places tensors and scratch buffers together.
  const int64_t tensors = arena.planned_bytes > 0 ? arena.planned_bytes : arena.head_bytes;
  return with_parts(arena.total_bytes,
                    {{text("engine", "{size} of tensors"), tensors},
                     {text("engine", "{size} of kernel scratch buffers"), arena.head_bytes - tensors},
                     {text("engine", "{size} for the runtime"), arena.total_bytes - arena.head_bytes}});
}

Message describe_file(const Summary& summary) {
  const FileParts& file = summary.file;
  return with_parts(file.total(), {{text("engine", "{size} of weights"), file.weights},
                                   {text("engine", "{size} of commands"), file.commands},
                                   {text("engine", "{size} of constants for CPU operators"), file.cpu_constants},
                                   {text("engine", "{size} of graph and metadata"), file.rest}});
}

Message describe_time(const Summary& summary) {
  const std::string total = format_seconds(summary.total_seconds);
  Message words = text("engine", "about {time}")(total);
  if (!summary.counts_cpu_time()) {
    words = summary.npu_partitions == 0
                ? text("engine", "unknown")()
                : text("engine", "about {time} on the NPU, and an unknown time on the CPU")(total);
  } else if (summary.cpu.cycles > 0 && summary.npu_partitions > 0) {
    words = text("engine", "about {time}: {npu} on the NPU and {cpu} on the CPU")(
        total, format_seconds(summary.total_seconds - summary.cpu_seconds), format_seconds(summary.cpu_seconds));
  } else if (summary.cpu.cycles > 0) {
    words = text("engine", "about {time}, all on the CPU")(total);
  }
  return summary.has_open_loop ? text("engine", "{time}, for one pass through its loops")(words) : words;
}

Message describe_cpu_time(const Summary& summary) {
  const Cpu& processor = summary.processor;
  if (!summary.counts_cpu_time() && !summary.knows_kernels)
    return text("engine", "The time of ExecuTorch's CPU kernels is not estimated.");
  if (!summary.counts_cpu_time()) return text("engine", "Time on a {core} is not estimated.")(processor.core->title);
  if (summary.cpu.cycles == 0) return {};
  const Message assumed =
      (processor.clock_known
           ? text("engine", "The CPU's time is for a {core} at {clock} MHz with {kernels}.")
           : text("engine", "The CPU's time is for a {core} at the NPU's {clock} MHz with {kernels}."))(
          processor.core->title, std::llround(processor.clock_hz / 1e6), title_of(cpu::kernel_build_of(processor)));
  return (summary.cpu.unmeasured_cycles * 2 > summary.cpu.cycles
              ? text("engine",
                     "{assumed} It may be off by more than a factor of 2, because no measurement of this setup is "
                     "published.")
              : text("engine", "{assumed} The estimate is within a factor of 2."))(assumed);
}

Message describe_arena_excess(const Summary& summary) {
  return text("engine",
              "The tensors fit the SRAM limit of {limit}, but with the runtime's overhead the arena takes {needed} "
              "({bytes} bytes).")(format_bytes(summary.sram_limit.value_or(0)), format_bytes(summary.arena.total_bytes),
                                  summary.arena.total_bytes);
}

Message describe_bound(Text limited_by) {
  const std::string_view word = limited_by.source;
  if (word == "compute") return text("engine", "MAC bound");
  if (word == "weight decoder") return text("engine", "Weight-decoder bound");
  if (word == "output") return text("engine", "Output-stage bound");
  if (word == "latency") return text("engine", "Latency bound");
  if (word == "flash") return text("engine", "Flash bound");
  return word.empty() ? Message() : text("engine", "{memory} bound")(limited_by);
}

}  // namespace telltale
