#include "engine/export/vela_reports.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "engine/formats/csv.hpp"
#include "engine/formats/debug_database.hpp"
#include "engine/formats/escape.hpp"

namespace telltale {
namespace {

constexpr std::array memories{MemoryKind::Sram, MemoryKind::Dram, MemoryKind::OnChipFlash, MemoryKind::OffChipFlash};
constexpr double kib = 1024;
constexpr double mib = kib * kib;
constexpr double gib = mib * kib;

std::string_view title_of(MemoryKind memory) {
  return std::array{"SRAM", "DRAM", "On-chip Flash", "Off-chip Flash"}[static_cast<size_t>(memory)];
}

std::string column_of(MemoryKind memory, std::string_view suffix) {
  return fmt::format(
      "{}_{}", std::array{"sram", "dram", "on_chip_flash", "off_chip_flash"}[static_cast<size_t>(memory)], suffix);
}

std::string accelerator_of(const Target& target) {
  std::string name(target.accelerator->title);
  std::ranges::replace(name, '-', '_');
  return name;
}

std::string line(std::string_view label, std::string_view value, std::string_view unit = "") {
  return fmt::format("{:<40} {:>12}{}{}\n", label, value, unit.empty() ? "" : " ", unit);
}

std::string line(std::string_view label, double value, std::string_view unit) {
  return line(label, fmt::format("{:.2f}", value), unit);
}

std::string whole(double value) { return std::to_string(std::llround(value)); }

/// Always with a point or an exponent, as Python writes it.
std::string real(double value) {
  std::string digits = fmt::format("{}", value);
  return digits.find_first_of(".en") == std::string::npos ? digits + ".0" : digits;
}

std::string percentage(int64_t part, double all) {
  return fmt::format("{:.2f}", all > 0 ? 100 * static_cast<double>(part) / all : 0);
}

}  // namespace

VelaReports::VelaReports(const ModelAnalysis& model, std::string stem)
    : analysis_(*model.analysis()),
      compiled_(*model.compiled()),
      stem_(std::move(stem)),
      layers_(model.ordered_layers()),
      total_(total_of(layers_)) {}

MemoryKind VelaReports::constants_memory() const {
  const MemoryKind kind = analysis_.target.memory_of(Region::Constants).kind;
  return kind == MemoryKind::Sram ? MemoryKind::OnChipFlash : kind;
}

int64_t VelaReports::bytes_in(MemoryKind memory) const {
  const Summary& summary = compiled_.summary;
  if (memory == MemoryKind::Sram) return summary.sram_bytes;
  return memory == MemoryKind::Dram ? summary.dram_bytes : memory == constants_memory() ? summary.flash_bytes : 0;
}

double VelaReports::peak_bandwidth(MemoryKind memory) const {
  const System& system = analysis_.target.system;
  const auto* found = std::ranges::find(system.memories, memory, &Memory::kind);
  return found == system.memories.end() ? 0 : analysis_.target.bytes_per_cycle(*found) * system.clock_hz;
}

double VelaReports::inferences_per_second() const { return total_.cycles > 0 ? 1 / compiled_.summary.seconds : NAN; }

std::string VelaReports::operator_lines(bool list_each) const {
  std::string lines;
  for (const bool on_npu : {false, true}) {
    const char* place = on_npu ? "NPU" : "CPU";
    const auto count = std::ranges::count(layers_, on_npu, [](const Layer& layer) { return layer.op->on_npu(); });
    lines += fmt::format("{} operators = {} ({:.1f}%)\n", place, count,
                         100.0 * static_cast<double>(count) / static_cast<double>(std::max<size_t>(1, layers_.size())));
    for (const Layer& layer : layers_) {
      if (!list_each || layer.op->on_npu() != on_npu) continue;
      const bool has_output = !layer.op->outputs.empty() && layer.op->outputs.front() != TensorId::None;
      lines += fmt::format("   {}: {} = {} (outputs [{}])\n", place, vela_type_of(*layer.op),
                           escape_terminal(layer.op.name()),
                           fmt::join(has_output ? layer.op.output().shape : Shape(), ", "));
    }
  }
  return lines;
}

std::string VelaReports::traffic_lines() const {
  std::string lines;
  for (const MemoryKind memory : memories) {
    const MemoryTraffic& traffic = traffic_of(memory);
    if (traffic.total() == 0) continue;
    const auto label = [&](std::string_view kind) { return fmt::format("{:<7} {} bandwidth", kind, title_of(memory)); };
    lines += line(label("Average"), traffic.total() * inferences_per_second() / gib, "GB/s");
    lines += line(label("Input"), traffic.feature_maps_read / mib, "MB/batch");
    lines += line(label("Weight"), (traffic.weights_read + traffic.weights_written) / mib, "MB/batch");
    lines += line(label("Output"), traffic.feature_maps_written / mib, "MB/batch");
    lines += line(label("Total"), traffic.total() / mib, "MB/batch");
    lines +=
        fmt::format("{:<34}per input {:>9.2f} MB/inference (batch size 1)\n\n", label("Total"), traffic.total() / mib);
  }
  return lines;
}

std::string VelaReports::cycle_lines() const {
  std::string lines = "Info: These are estimates, and leave out the CPU's operators.\n\n";
  lines += line("Network Tops/s", 2e-12 * static_cast<double>(total_.macs) * inferences_per_second(), "Tops/s") + '\n';
  lines += line("NPU cycles", std::to_string(total_.compute_cycles), "cycles/batch");
  for (const MemoryKind memory : memories)
    lines += line(fmt::format("{} Access cycles", title_of(memory)), whole(traffic_of(memory).cycles), "cycles/batch");
  lines += line("Total cycles", std::to_string(total_.cycles), "cycles/batch");
  return lines + fmt::format("\nBatch Inference time {:>20.2f} ms, {:>7.2f} inferences/s (batch size 1)\n\n",
                             compiled_.summary.seconds * 1000, inferences_per_second());
}

std::string VelaReports::summary(SummaryParts parts) const {
  const Target& target = analysis_.target;
  const auto name_line = [](std::string_view label, const std::string& name) {
    return fmt::format("{:<32} {:>20}\n", label, escape_terminal(name));
  };
  std::string lines = fmt::format("\nNetwork summary for {}\n", escape_terminal(stem_));
  lines += name_line("Accelerator configuration", accelerator_of(target));
  lines += name_line("System configuration", target.system.name) + name_line("Memory mode", target.mode.name);
  lines += line("Accelerator clock", whole(target.system.clock_hz / 1e6), "MHz");
  for (const MemoryKind memory : memories) {
    if (traffic_of(memory).total() > 0)
      lines += line(fmt::format("Design peak {} bandwidth", title_of(memory)), peak_bandwidth(memory) / gib, "GB/s");
  }
  lines += '\n';
  for (const MemoryKind memory : memories) {
    if (bytes_in(memory) > 0)
      lines += line(fmt::format("Total {} used", title_of(memory)), static_cast<double>(bytes_in(memory)) / kib, "KiB");
  }
  lines += '\n' + operator_lines(parts.operators) + '\n' + traffic_lines();
  if (parts.weights) {
    lines += line("Original Weights Size", static_cast<double>(total_.source_weight_bytes) / kib, "KiB");
    lines += line("NPU Encoded Weights Size", static_cast<double>(total_.encoded_weight_bytes) / kib, "KiB") + '\n';
  }
  lines += line("Neural network macs", std::to_string(total_.macs), "MACs/batch") + '\n';
  return parts.cycles ? lines + cycle_lines() : lines;
}

OutputFile VelaReports::summary_csv() const {
  const Target& target = analysis_.target;
  std::vector<std::string> names;
  std::vector<std::string> values;
  const auto add = [&](std::string_view name, std::string_view value) {
    names.emplace_back(name);
    values.push_back(csv_field(value));
  };
  add("experiment", "default");
  add("network", stem_);
  add("accelerator_configuration", accelerator_of(target));
  add("system_config", target.system.name);
  add("memory_mode", target.mode.name);
  add("core_clock", real(target.system.clock_hz));
  const int64_t limit = compiled_.summary.sram_limit.value_or(int64_t{1} << target.accelerator->address_bits());
  add("arena_cache_size", real(static_cast<double>(limit) / kib));
  for (const MemoryKind memory : memories) add(column_of(memory, "bandwidth"), real(peak_bandwidth(memory) / gib));
  add("weights_storage_area", title_of(constants_memory()));
  add("feature_map_storage_area", title_of(target.memory_of(Region::Arena).kind));
  add("inferences_per_second", real(inferences_per_second()));
  add("batch_size", "1");
  add("inference_time", real(compiled_.summary.seconds));
  size_t passes = layers_.size();
  add("passes_before_fusing", std::to_string(passes));
  for (const std::vector<OpId>& cascade : compiled_.program.cascades) passes -= std::min(passes, cascade.size()) - 1;
  add("passes_after_fusing", std::to_string(passes));
  for (const MemoryKind memory : memories)
    add(column_of(memory, "memory_used"), real(static_cast<double>(bytes_in(memory)) / kib));
  add("total_original_weights", std::to_string(total_.source_weight_bytes));
  add("total_npu_encoded_weights", std::to_string(total_.encoded_weight_bytes));
  for (const MemoryKind memory : memories) {
    const MemoryTraffic& traffic = traffic_of(memory);
    add(column_of(memory, "feature_map_read_bytes"), whole(traffic.feature_maps_read));
    add(column_of(memory, "feature_map_write_bytes"), whole(traffic.feature_maps_written));
    add(column_of(memory, "weight_read_bytes"), whole(traffic.weights_read));
    add(column_of(memory, "weight_write_bytes"), whole(traffic.weights_written));
    add(column_of(memory, "total_bytes"), whole(traffic.total()));
  }
  add("nn_macs", std::to_string(total_.macs));
  add("nn_tops", real(2e-12 * static_cast<double>(total_.macs) * inferences_per_second()));
  add("cycles_npu", std::to_string(total_.compute_cycles));
  for (const MemoryKind memory : memories)
    add("cycles_" + column_of(memory, "access"), whole(traffic_of(memory).cycles));
  add("cycles_total", std::to_string(total_.cycles));

  std::string system = escape_terminal(target.system.name);
  std::ranges::replace(system, '/', '_');
  return {fmt::format("{}_summary_{}.csv", stem_, system),
          fmt::format("{}\r\n{}\r\n", fmt::join(names, ","), fmt::join(values, ","))};
}

std::vector<std::vector<std::string>> VelaReports::layer_rows() const {
  std::vector<std::vector<std::string>> rows{{"Original Operator", "NNG Operator", "Target", "Staging Usage",
                                              "Peak% (Staging)", "Op Cycles", "Network% (cycles)", "NPU", "SRAM AC",
                                              "DRAM AC", "OnFlash AC", "OffFlash AC", "MAC Count", "Network% (MAC)",
                                              "Util% (MAC)", "Name"}};
  for (const Layer& layer : layers_) {
    std::vector<std::string> row{vela_type_of(*analysis_.source_of(analysis_.result_of(layer.source))),
                                 vela_type_of(*layer.op),
                                 layer.op->on_npu() ? "NPU" : "CPU",
                                 std::to_string(layer.sram_bytes),
                                 percentage(layer.sram_bytes, static_cast<double>(compiled_.summary.sram_bytes)),
                                 std::to_string(layer.cycles),
                                 percentage(layer.cycles, static_cast<double>(total_.cycles)),
                                 std::to_string(layer.compute_cycles)};
    for (const MemoryTraffic& traffic : layer.traffic) row.push_back(whole(traffic.cycles));
    row.insert(row.end(),
               {std::to_string(layer.macs), percentage(layer.macs, static_cast<double>(total_.macs)),
                percentage(layer.macs, static_cast<double>(layer.cycles) * analysis_.target.accelerator->macs),
                layer.op.name()});
    rows.push_back(std::move(row));
  }
  return rows;
}

OutputFile VelaReports::per_layer_csv() const {
  std::string lines;
  for (std::vector<std::string>& row : layer_rows()) {
    row.back() = csv_field(row.back());
    lines += fmt::format("{}\n", fmt::join(row, ","));
  }
  return {stem_ + "_per-layer.csv", lines};
}

std::string VelaReports::per_layer_table() const {
  const std::vector<std::vector<std::string>> rows = layer_rows();
  std::vector<size_t> widths(rows.front().size() - 1);
  for (const std::vector<std::string>& row : rows) {
    for (size_t column = 0; column < widths.size(); ++column)
      widths[column] = std::max(widths[column], row[column].size());
  }
  constexpr size_t word_columns = 3;
  std::string lines;
  for (const std::vector<std::string>& row : rows) {
    for (size_t column = 0; column < widths.size(); ++column) {
      lines += column < word_columns ? fmt::format("{:<{}} ", row[column], widths[column])
                                     : fmt::format("{:>{}} ", row[column], widths[column]);
    }
    lines += escape_terminal(row.back()) + '\n';
  }
  return lines;
}

}  // namespace telltale
