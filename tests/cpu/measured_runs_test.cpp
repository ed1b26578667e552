#include <algorithm>

#include <gmock/gmock.h>

#include "engine/advice/advice.hpp"
#include "engine/base/files.hpp"
#include "engine/container/partitions.hpp"
#include "engine/cpu/linux_driver.hpp"
#include "engine/formats/csv.hpp"
#include "tests/support/compile_check.hpp"
#include "tests/support/corpus.hpp"

// The model of TFLite Micro against runs of the real one on an emulated Cortex-M55.
namespace telltale::test {
namespace {

struct MeasuredRun {
  std::string name;
  std::string result;
  std::optional<int64_t> arena_bytes;
  std::optional<int64_t> instructions;
  Summary summary;
  std::vector<Finding> findings;

  bool fails() const { return result != "ok" && result != "wrong-output"; }
  bool has_blocker() const { return !reason_to_fail(findings, Finding::Severity::Blocker).empty(); }
};

std::vector<MeasuredRun> measured_runs() {
  const CsvTable table = read_csv(read_file(corpus_path("../formats/tflm-runs.csv")).span());
  std::map<std::string, std::string> paths;
  for (const char* set : {"models", "ops"}) {
    for (const CorpusCase& each : corpus_cases(set)) paths[each.name] = each.model_path();
  }
  std::vector<MeasuredRun> runs;
  for (const CsvTable::Row& row : table.rows) {
    const std::string name = table.words(row, "case");
    const AnalysisPtr model = must_analyse(*load_model(paths.at(name)), {.target = {.cpu_only = true}});
    runs.push_back({name, table.words(row, "result"), table.number(row, "arena_needed_bytes"),
                    table.number(row, "instructions"), model->compiled()->summary,
                    *advise(*model, {}, {}, Gains::Skipped)});
  }
  return runs;
}

TEST(MeasuredRuns, EveryFailureIsABlockerAndNothingElseIs) {
  REQUIRE_CORPUS();
  const std::vector<MeasuredRun> runs = measured_runs();
  EXPECT_GT(std::ranges::count_if(runs, &MeasuredRun::fails), 100);
  for (const MeasuredRun& run : runs) {
    EXPECT_EQ(run.has_blocker(), run.fails()) << run.name;
    if (run.result != "wrong-output") continue;
    EXPECT_GT(std::ranges::count(run.findings, "cpu.wrong-result", &Finding::id), 0) << run.name;
  }
}

TEST(MeasuredRuns, TheArenaIsNeverTooSmallAndSeldomLarger) {
  REQUIRE_CORPUS();
  std::vector<int64_t> excesses;
  for (const MeasuredRun& run : measured_runs()) {
    if (!run.arena_bytes) continue;
    excesses.push_back(run.summary.arena.total_bytes - *run.arena_bytes);
    EXPECT_GE(excesses.back(), 0) << run.name;
    EXPECT_LE(excesses.back(), std::max<int64_t>(512, *run.arena_bytes * 3 / 100)) << run.name;
  }
  ASSERT_GT(excesses.size(), 500);
  std::ranges::sort(excesses);
  EXPECT_LE(excesses[excesses.size() / 2], 16);
}

TEST(MeasuredRuns, InstructionsAreWithinHalfAsManyAgain) {
  REQUIRE_CORPUS();
  int counted = 0;
  std::vector<std::string> missed;
  for (const MeasuredRun& run : measured_runs()) {
    if (run.instructions.value_or(0) <= 10'000) continue;
    ++counted;
    const double ratio =
        static_cast<double>(run.summary.cpu.instructions) / static_cast<double>(run.instructions.value_or(1));
    if (ratio > 1.5 || ratio < 1 / 1.5) missed.push_back(run.name + ' ' + std::to_string(ratio));
  }
  ASSERT_GT(counted, 300);
  EXPECT_LE(missed.size() * 10, counted) << testing::PrintToString(missed);
}

TEST(MeasuredRuns, LinuxRefusesNineOfVelasFilesForTheU85) {
  REQUIRE_CORPUS();
  int refused = 0;
  for (const CorpusCase& each : corpus_cases("models")) {
    const std::string& file = each.vela.at("u85-256").file;
    if (file.empty()) continue;
    const ModelPtr model = *load_model(file);
    refused += std::ranges::any_of(npu_calls(*model),
                                   [&](const NpuPartition& call) {
                                     const Graph& graph = model->graphs[call.subgraph];
                                     const auto size = [&](size_t operand) {
                                       return graph[graph.operators[call.index]->inputs[operand]].byte_size();
                                     };
                                     return !cpu::linux_driver_refusal(
                                                 *call.payload.accelerator, call.payload.words,
                                                 {size(ConstantsOperand), size(ScratchOperand), size(CacheOperand)})
                                                 .empty();
                                   })
                   ? 1
                   : 0;
  }
  EXPECT_EQ(refused, 9);
}

}  // namespace
}  // namespace telltale::test
