#include "engine/cpu/cpu_time.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "engine/cpu/kernel_table.hpp"
#include "engine/cpu/kernel_work.hpp"
#include "engine/formats/csv.hpp"
#include "engine/ir/operands.hpp"
#include "engine/target/ini_keys.hpp"

namespace telltale::cpu {
namespace {

/// A kernel that uses each weight once waits for them, whatever its instructions.
constexpr double cycles_per_weight_byte = 0.7;
/// Sums of any number of these cannot overflow.
constexpr double most_counted = 1e13;

/// Instructions for each of KernelWork's counts.
using Rates = std::array<double, 7>;

/// For what nothing was measured on: a loop that converts and stores each element, and multiplies and adds in scalars.
constexpr Rates usual_rates{500, 20, 5, 6, 0, 0, 0};

struct Row {
  std::string type;
  std::string routine;
  std::string build;
  Rates rates;
};

std::multimap<std::string, Row> read_rows() {
  constexpr std::array columns{"fixed", "per_output", "per_input", "per_product", "per_vector", "per_tap", "per_row"};
  const CsvTable csv = read_csv(std::string_view(
#include "tflm-instructions.inc"
      ));
  std::multimap<std::string, Row> rows;
  for (const CsvTable::Row& cells : csv.rows) {
    Row row{csv.words(cells, "type"), csv.words(cells, "routine"), csv.words(cells, "build"), {}};
    for (size_t column = 0; column < columns.size(); ++column)
      row.rates[column] = parse_number(csv.words(cells, columns[column])).value_or(0);
    rows.emplace(csv.words(cells, "operator"), std::move(row));
  }
  return rows;
}

/// The operator's row that comes nearest. Null if it has none.
const Row* row_for(const std::string& kernel, DataType type, std::string_view routine, KernelBuild build) {
  static const std::multimap<std::string, Row> rows = read_rows();
  const std::string_view build_name = std::array{"reference", "helium", "dsp"}[static_cast<size_t>(build)];
  // uint8 would cost what int8 does. Only kernels that CMSIS-NN replaces have rows for the reference build.
  const std::string_view type_name = name_of(type == DataType::UInt8 ? DataType::Int8 : type);
  const auto likeness = [&](const Row& row) {
    return std::tuple(row.type == type_name, row.build == build_name, row.build == "helium", row.routine == routine,
                      row.routine.empty());
  };
  const auto [first, last] = rows.equal_range(kernel);
  const auto best = std::max_element(
      first, last, [&](const auto& one, const auto& other) { return likeness(one.second) < likeness(other.second); });
  return best != last ? &best->second : nullptr;
}

/// The one value of a constant.
std::optional<int64_t> scalar_of(const Graph& graph, TensorId id) {
  if (id == TensorId::None || graph[id].elements() != 1) return std::nullopt;
  const std::vector<int64_t> values = integers_of(graph[id]);
  return values.empty() ? std::nullopt : std::optional(values.front());
}

const Operator* producer_of(const Graph& graph, TensorId id) {
  const auto found = std::ranges::find_if(
      graph.operators, [id](const OperatorPtr& op) { return std::ranges::count(op->outputs, id) > 0; });
  return found != graph.operators.end() ? found->get() : nullptr;
}

/// How often a WHILE's body runs, if its condition holds a counter below a constant, as converters write recurrences.
std::optional<int64_t> trip_count(OpView loop, const Graph& condition, const Graph& body) {
  if (condition.outputs.empty()) return std::nullopt;
  std::vector<const Operator*> tests{producer_of(condition, condition.outputs.front())};
  if (tests.front() != nullptr && tests.front()->kind == OpKind::LogicalAnd)
    tests = {producer_of(condition, tests.front()->input(0)), producer_of(condition, tests.front()->input(1))};
  const auto position_of = [&](TensorId id) {
    return static_cast<size_t>(std::ranges::find(condition.inputs, id) - condition.inputs.begin());
  };
  for (const Operator* test : tests) {
    if (test == nullptr || test->kind != OpKind::Less) continue;
    const size_t counter = position_of(test->input(0));
    if (counter >= std::min(body.inputs.size(), body.outputs.size())) continue;
    const Operator* step = producer_of(body, body.outputs[counter]);
    if (step == nullptr || step->kind != OpKind::Add || step->input(0) != body.inputs[counter]) continue;
    const std::optional<int64_t> start = scalar_of(loop.graph(), loop->input(counter));
    const std::optional<int64_t> stride = scalar_of(body, step->input(1));
    std::optional<int64_t> end = scalar_of(condition, test->input(1));
    if (!end) end = scalar_of(loop.graph(), loop->input(position_of(test->input(1))));
    if (!start || !end || stride.value_or(0) <= 0) continue;
    const double trips =
        std::ceil((static_cast<double>(*end) - static_cast<double>(*start)) / static_cast<double>(*stride));
    return static_cast<int64_t>(std::clamp<double>(trips, 0, INT32_MAX));
  }
  return std::nullopt;
}

int64_t counted(double count) { return std::llround(std::min(count, most_counted)); }

}  // namespace

CpuCost& CpuCost::operator+=(const CpuCost& other) {
  instructions += other.instructions;
  cycles += other.cycles;
  unmeasured_cycles += other.unmeasured_cycles;
  return *this;
}

CpuCost cost_of(OpView op, const Cpu& processor, int64_t runs) {
  // Only ExecuTorch's operators go by their custom code alone.
  const bool is_foreign = op->source && op->source->type == op->source->custom_code;
  if (processor.runs_linux() || is_npu_call(*op) || is_foreign) return {};
  const KernelBuild build = kernel_build_of(processor);
  const KernelWork work = kernel_work(op, build);
  const DataType type = op->kind == OpKind::AssignVariable && op.has_input(1)      ? op.input(1).type
                        : op->kind == OpKind::ReadVariable && !op->outputs.empty() ? op.output().type
                                                                                   : data_type_of(op);
  const Row* row = row_for(kernel_name_of(*op), type, work.routine, build);
  const Rates counts = work.counts();
  const double instructions =
      std::inner_product(counts.begin(), counts.end(), (row != nullptr ? row->rates : usual_rates).begin(), 0.0);
  const double weight_bytes =
      op.has_input(Operand::Weights) ? static_cast<double>(op.input(Operand::Weights).data.size()) : 0;
  const double cycles =
      std::max(instructions * processor.core->cycles_per_instruction, weight_bytes * cycles_per_weight_byte);
  CpuCost cost{counted(instructions * static_cast<double>(runs)), counted(cycles * static_cast<double>(runs))};
  if (row == nullptr || is_float(type) || !processor.core->measured) cost.unmeasured_cycles = cost.cycles;
  return cost;
}

RunCounts run_counts(std::span<const Graph> graphs) {
  RunCounts counts{std::vector<int64_t>(graphs.size(), 1)};
  // Converters number a subgraph after the one that calls it.
  for (size_t caller = 0; caller < graphs.size(); ++caller) {
    for (const OperatorPtr& op : graphs[caller].operators) {
      const std::vector<int32_t> callees = op->as<Subgraphs>().indices;
      std::optional<int64_t> trips = 1;
      if (op->kind == OpKind::While && callees.size() == 2)
        trips = trip_count({graphs[caller], *op}, graphs[callees[0]], graphs[callees[1]]);
      counts.has_open_loop = counts.has_open_loop || !trips;
      for (const int32_t callee : callees)
        counts.runs[callee] = std::min<int64_t>(counts.runs[caller] * trips.value_or(1), INT32_MAX);
    }
  }
  return counts;
}

}  // namespace telltale::cpu
