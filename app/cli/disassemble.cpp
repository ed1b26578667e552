#include <algorithm>
#include <map>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "app/cli/build.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/output.hpp"
#include "app/cli/simulation.hpp"
#include "engine/base/files.hpp"
#include "engine/decode/debug_links.hpp"
#include "engine/formats/escape.hpp"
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

/// Gives each operation the detail `source`, if a debug database was named.
class SourceNames {
 public:
  SourceNames(const Arguments& arguments, const Model& compiled) {
    if (arguments.debug_database_path.empty()) return;
    const ModelPtr source = *load_model(arguments.source_model);
    links_ = *link_debug_database(read_file(arguments.debug_database_path).span(), *source, compiled);
    for (const Graph& graph : source->graphs) {
      for (const OperatorPtr& op : graph.operators) {
        names_[op->uid] =
            fmt::format("{} \"{}\" (UID {})", op->type(), escape_terminal(shorten_name(OpView(graph, *op).name(), 60)),
                        static_cast<int>(op->uid));
      }
    }
  }

  void add_to(std::vector<npu::OperationRow>& rows, size_t partition) const {
    if (partition >= links_.size()) return;
    for (npu::OperationRow& row : rows) {
      const auto link = std::ranges::lower_bound(links_[partition], row.offset, {}, &CommandLink::offset);
      if (link == links_[partition].end() || link->sources.empty()) continue;
      std::string names;
      for (const OpId uid : link->sources) names += (names.empty() ? "" : ", ") + names_.at(uid);
      row.details.insert(row.details.begin(), {"source", names});
    }
  }

 private:
  DebugLinks links_;
  std::map<OpId, std::string> names_;
};

}  // namespace

ExitStatus disassemble_command(const Arguments& arguments) {
  const ModelPtr model = load_given(arguments);
  const bool operations = arguments.listing != "registers";
  const bool registers = arguments.listing != "operations";
  std::string lines;
  Json partitions = Json::array();
  std::vector<ModelViolation> faults;
  const SourceNames sources(arguments, *model);
  size_t listed = 0;
  for (const NpuPartition& partition : require_compiled(*model, arguments.model)) {
    npu::Disassembly listing = npu::disassemble(partition.payload);
    sources.add_to(listing.operations, listed++);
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
