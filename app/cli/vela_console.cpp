#include "app/cli/vela_console.hpp"

#include <fmt/format.h>

#include "engine/formats/escape.hpp"
#include "engine/ir/describe.hpp"
#include "engine/npu/disassembler.hpp"

namespace telltale::cli {
namespace {

std::string configuration_of(const Target& target) {
  std::string lines = fmt::format("System configuration {}\n   core_clock = {}\n", escape_terminal(target.system.name),
                                  target.system.clock_hz);
  for (size_t port = 0; port < target.system.memories.size(); ++port) {
    const Memory& memory = target.system.memories[port];
    lines += fmt::format(
        "   axi{0}_port = {1}\n   {1}_clock_scale = {2}\n   {1}_ports_used = {3}\n   {1}_burst_length = {4}\n"
        "   {1}_read_latency = {5}\n   {1}_write_latency = {6}\n   {1}_max_reads = {7}\n   {1}_max_writes = {8}\n",
        port, name_of(memory.kind), memory.clock_scale, memory.ports, memory.burst_bytes, memory.read_latency,
        memory.write_latency, memory.max_reads, memory.max_writes);
  }
  const MemoryMode& mode = target.mode;
  return lines + fmt::format(
                     "Memory mode {}\n   const_mem_area = Axi{}\n   arena_mem_area = Axi{}\n   cache_mem_area = "
                     "Axi{}\n   arena_cache_size = {}\n",
                     escape_terminal(mode.name), mode.ports[0], mode.ports[1], mode.ports[2],
                     mode.arena_cache_size ? std::to_string(*mode.arena_cache_size) : "no limit");
}

std::string graphs_of(const Analysis& analysis) {
  std::string lines;
  for (size_t index = 0; index < analysis.optimised().size(); ++index) {
    lines += fmt::format("Subgraph {0}, as read\n{1}Subgraph {0}, after the passes\n{2}", index,
                         to_text(analysis.source->graphs[index]), to_text(analysis.optimised()[index]));
  }
  return lines;
}

std::string quantisation_of(const Model& model) {
  std::string lines = "Quantisation\n";
  for (const Graph& graph : model.graphs) {
    for (const TensorPtr& tensor : graph.tensors) {
      if (!tensor->quantisation.present()) continue;
      lines +=
          fmt::format("   {}: scale {}; zero point {}\n", escape_terminal(tensor->name),
                      fmt::join(tensor->quantisation.scales, " "), fmt::join(tensor->quantisation.zero_points, " "));
    }
  }
  return lines;
}

std::string cascades_of(const Program& program) {
  std::string lines = fmt::format("Cascades: {}\n", program.cascades.size());
  for (const std::vector<OpId>& cascade : program.cascades) {
    lines += "   UIDs";
    for (const OpId uid : cascade) lines += fmt::format(" {}", static_cast<int>(uid));
    lines += '\n';
  }
  return lines;
}

std::string allocations_of(const Program& program) {
  std::string lines = fmt::format("{:<6} {:>10} {:>10} {:>8} {:>6} {:>6}  Name\n", "Region", "Address", "Bytes",
                                  "Subgraph", "From", "To");
  for (const Allocation& box : program.allocations) {
    lines +=
        fmt::format("{:<6} {:>#10x} {:>10} {:>8} {:>6} {:>6}  {}\n", box.region == Region::Cache ? "cache" : "arena",
                    box.address, box.size, box.subgraph, box.first, box.last, escape_terminal(box.name));
  }
  return lines;
}

std::string streams_of(const Analysis& analysis, const Program& program, bool registers) {
  std::string lines;
  for (size_t part = 0; part < program.code.size(); ++part) {
    const npu::Disassembly listing = npu::disassemble({analysis.target.accelerator, program.code[part].words});
    lines += fmt::format("NPU subgraph {}\n{}", part + 1,
                         registers ? to_text(listing.registers) : to_text(listing.operations));
  }
  return lines;
}

}  // namespace

bool is_verbose(const Arguments& arguments, std::string_view topic) {
  return arguments.verbose.contains(topic) || arguments.verbose.contains("all");
}

std::string vela_console(const Analysis& analysis, const CompiledModel& compiled, const VelaReports& reports,
                         const Arguments& arguments) {
  const auto asked = [&](std::string_view topic) { return is_verbose(arguments, topic); };
  std::string lines;
  if (asked("config")) lines += configuration_of(analysis.target) + '\n';
  if (asked("graph")) lines += graphs_of(analysis) + '\n';
  if (asked("quantization")) lines += quantisation_of(*analysis.source) + '\n';
  if (asked("schedule")) lines += cascades_of(compiled.program) + '\n';
  if (asked("allocation")) lines += allocations_of(compiled.program) + '\n';
  if (asked("high-level-command-stream")) lines += streams_of(analysis, compiled.program, false) + '\n';
  if (asked("register-command-stream")) lines += streams_of(analysis, compiled.program, true) + '\n';
  if (asked("performance")) lines += reports.per_layer_table() + '\n';
  const SummaryParts parts{arguments.show_cpu_operations, asked("weights"), asked("cycle-estimate")};
  return arguments.as_vela || parts.operators || parts.weights || parts.cycles ? lines + reports.summary(parts) : lines;
}

}  // namespace telltale::cli
