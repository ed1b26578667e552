#include "engine/decode/estimate.hpp"

#include <cmath>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "app/cli/build.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/output.hpp"
#include "app/cli/simulation.hpp"
#include "engine/formats/escape.hpp"
#include "engine/npu/disassembler.hpp"

namespace telltale::cli {
namespace {

using Json = nlohmann::ordered_json;

double seconds_of(const ModelEstimate& model, const Target& target) {
  return static_cast<double>(model.cycles) / target.system.clock_hz;
}

Json fields_of(const timing::PortTraffic& traffic, const Target& target) {
  Json ports = Json::array();
  for (size_t port = 0; port < traffic.size(); ++port) {
    ports.push_back({{"memory", name_of(target.system.memories[port].kind)},
                     {"read_bytes", std::llround(traffic[port].read)},
                     {"written_bytes", std::llround(traffic[port].written)}});
  }
  return ports;
}

/// Calls `visit(row, estimate)` for each command but the waits, which cost nothing themselves.
template <typename Visit>
void for_each_row(const PartitionEstimate& partition, const Visit& visit) {
  for (size_t index = 0; index < partition.stream.commands.size(); ++index) {
    if (std::holds_alternative<npu::Wait>(partition.stream.commands[index])) continue;
    npu::OperationRow row = npu::describe(partition.stream.commands[index]);
    row.offset = partition.stream.offsets[index];
    visit(row, partition.estimate.commands[index]);
  }
}

Json fields_of(const ModelEstimate& model, const Target& target) {
  Json partitions = Json::array();
  for (const PartitionEstimate& partition : model.partitions) {
    Json operations = Json::array();
    for_each_row(partition, [&](const npu::OperationRow& row, const timing::CommandEstimate& command) {
      operations.push_back({{"offset", row.offset},
                            {"name", row.name},
                            {"summary", row.summary},
                            {"cycles", command.cycles},
                            {"macs", command.macs},
                            {"mac_use", command.mac_use},
                            {"limit", name_of(command.limit, target)},
                            {"traffic", fields_of(command.traffic, target)}});
    });
    partitions.push_back({{"subgraph", partition.subgraph},
                          {"index", partition.index},
                          {"cycles", partition.estimate.cycles},
                          {"operations", operations}});
  }
  return {{"accelerator", target.accelerator->name},
          {"system_config", target.system.name},
          {"memory_mode", target.mode.name},
          {"cycles", model.cycles},
          {"seconds", seconds_of(model, target)},
          {"macs", model.macs},
          {"traffic", fields_of(model.traffic, target)},
          {"cpu_ops_not_counted", model.uncounted},
          {"partitions", partitions}};
}

std::string table_of(const PartitionEstimate& partition, const Target& target) {
  constexpr auto columns = "{:<8}  {:>10}  {:>7}  {:>12}  {:>12}  {:<14}  {} {}\n";
  const auto memory = [&target](size_t port) { return name_of(target.system.memories[port].kind); };
  std::string lines = fmt::format("Subgraph {}, operator {}, with the bytes that each memory moves\n",
                                  partition.subgraph, partition.index);
  lines += fmt::format(columns, "Offset", "Cycles", "MAC use", memory(0), memory(1), "Limit", "NPU", "operation");
  for_each_row(partition, [&](const npu::OperationRow& row, const timing::CommandEstimate& command) {
    lines += fmt::format(columns, fmt::format("{:#08x}", row.offset), command.cycles,
                         command.macs == 0 ? "" : fmt::format("{:.0f}%", 100 * command.mac_use),
                         std::llround(command.traffic[0].total()), std::llround(command.traffic[1].total()),
                         name_of(command.limit, target), row.name, row.summary);
  });
  return lines + '\n';
}

std::string text_of(const ModelEstimate& model, const Target& target) {
  std::string lines;
  for (const PartitionEstimate& partition : model.partitions) lines += table_of(partition, target);
  const auto add = [&lines](std::string_view label, const std::string& value) {
    lines += fmt::format("{:<15} {}\n", label, escape_terminal(value));
  };
  if (model.partitions.empty()) {
    add("Time", "unknown: nothing runs on the NPU");
  } else {
    add("Target", fmt::format("{}, {}, {}", target.accelerator->title, target.system.name, target.mode.name));
    add("Time", fmt::format("about {:.3f} ms ({} cycles)", 1000 * seconds_of(model, target), model.cycles));
    add("MACs", std::to_string(model.macs));
  }
  for (size_t port = 0; port < model.traffic.size(); ++port) {
    const timing::Traffic& traffic = model.traffic[port];
    if (traffic.total() == 0) continue;
    add(name_of(target.system.memories[port].kind),
        fmt::format("{:.0f} bytes read, {:.0f} written", traffic.read, traffic.written));
  }
  std::string cpu;
  for (const auto& [type, count] : model.uncounted) cpu += fmt::format("{}{} {}", cpu.empty() ? "" : ", ", count, type);
  if (!cpu.empty()) add("Not counted", cpu + ", on the CPU");
  return lines;
}

}  // namespace

ExitStatus estimate_command(const Arguments& arguments) {
  const ModelPtr model = load_given(arguments);
  const std::vector<NpuPartition> partitions = require_compiled(*model, arguments.model);
  TargetChoice choice = arguments.options.target;
  if (!arguments.accelerator_given && !partitions.empty()) choice.accelerator = partitions[0].payload.accelerator->name;
  const Target target = resolve_target(choice);
  print_warnings(target.warnings);
  const ModelEstimate estimate = estimate_model(*model, target);
  arguments.json ? print_json(fields_of(estimate, target)) : print(text_of(estimate, target));
  return Done;
}

}  // namespace telltale::cli
