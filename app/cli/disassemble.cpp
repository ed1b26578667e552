#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "app/cli/commands.hpp"
#include "app/cli/output.hpp"
#include "app/cli/simulation.hpp"
#include "engine/npu/disassembler.hpp"

namespace telltale::cli {
namespace {

using Json = nlohmann::ordered_json;

Json fields_of(const std::vector<npu::OperationRow>& rows) {
  Json list = Json::array();
  for (const npu::OperationRow& row : rows) {
    Json details = Json::object();
    for (const npu::Detail& detail : row.details) details[detail.name] = detail.value;
    list.push_back({{"offset", row.offset}, {"name", row.name}, {"summary", row.summary}, {"details", details}});
  }
  return list;
}

Json fields_of(const std::vector<npu::RegisterRow>& rows) {
  Json list = Json::array();
  for (const npu::RegisterRow& row : rows) {
    list.push_back({{"offset", row.offset},
                    {"words", row.words},
                    {"name", row.name},
                    {"operands", row.operands},
                    {"operation", row.operation ? Json(*row.operation) : nullptr}});
  }
  return list;
}

}  // namespace

ExitStatus disassemble_command(const Arguments& arguments) {
  const ModelPtr model = *load_model(arguments.model);
  const bool operations = arguments.listing != "registers";
  const bool registers = arguments.listing != "operations";
  std::string lines;
  Json partitions = Json::array();
  std::vector<ModelViolation> faults;
  for (const NpuPartition& partition : require_compiled(*model, arguments.model)) {
    const npu::Disassembly listing = npu::disassemble(partition.payload);
    const Accelerator& accelerator = *partition.payload.accelerator;
    const size_t bytes = partition.payload.words.size() * sizeof(uint32_t);
    for (const npu::Violation& fault : listing.violations)
      faults.push_back({fault, partition.subgraph, partition.index});
    if (arguments.json) {
      Json fields{{"subgraph", partition.subgraph},
                  {"index", partition.index},
                  {"accelerator", accelerator.name},
                  {"bytes", bytes}};
      if (operations) fields["operations"] = fields_of(listing.operations);
      if (registers) fields["registers"] = fields_of(listing.registers);
      partitions.push_back(std::move(fields));
      continue;
    }
    lines += fmt::format("{}Subgraph {}, operator {}: {} bytes for the {}\n", lines.empty() ? "" : "\n",
                         partition.subgraph, partition.index, bytes, accelerator.title);
    if (operations) lines += "\nOperations\n" + to_text(listing.operations);
    if (registers) lines += "\nRegisters\n" + to_text(listing.registers);
  }

  if (arguments.json) {
    print_json({{"partitions", partitions}, {"violations", violation_fields(faults)}});
  } else {
    print(lines.empty() ? "Nothing in this model runs on the NPU.\n" : lines);
  }
  print_violations(faults);
  return faults.empty() ? Done : Failed;
}

}  // namespace telltale::cli
