#include "engine/cpu/arena_plan.hpp"

#include <map>
#include <numeric>

#include <gmock/gmock.h>

#include "engine/base/files.hpp"
#include "engine/formats/csv.hpp"
#include "engine/formats/tflite/reader.hpp"
#include "tests/support/corpus.hpp"
#include "tests/support/graph_builder.hpp"

namespace telltale::test {
namespace {

using cpu::ArenaBuffer;
using cpu::KernelBuild;
using testing::ElementsAre;
using testing::IsEmpty;

std::vector<int64_t> offsets_for(std::vector<ArenaBuffer> buffers) {
  cpu::place_buffers(buffers);
  std::vector<int64_t> offsets;
  for (const ArenaBuffer& buffer : buffers) offsets.push_back(buffer.offset);
  return offsets;
}

TEST(GreedyPlanner, PlacesTheLargestFirstAndTheLastAmongEquals) {
  EXPECT_THAT(
      offsets_for({{.bytes = 16, .life = {0, 1}}, {.bytes = 32, .life = {1, 2}}, {.bytes = 16, .life = {0, 1}}}),
      ElementsAre(48, 0, 32));
}

TEST(GreedyPlanner, FillsTheFirstGapThatIsFreeForTheWholeLife) {
  EXPECT_THAT(offsets_for({{.bytes = 16, .life = {0, 1}, .offline = true, .offset = 0},
                           {.bytes = 16, .life = {0, 2}, .offline = true, .offset = 32},
                           {.bytes = 32, .life = {1, 1}},
                           {.bytes = 32, .life = {2, 2}},
                           {.bytes = 16, .life = {1, 1}}}),
              ElementsAre(0, 32, 48, 0, 16));
}

TEST(ArenaPlan, NumbersASubgraphInsideTheOperatorThatCallsIt) {
  GraphBuilder main;
  const TensorId data = main.input({4});
  const TensorId chosen =
      main.op(OpKind::If, {main.constant({1}, DataType::Bool, {1}), data}, main.like(data, "out"), Subgraphs{{1, 2}});
  Model model = main.finish({chosen});
  GraphBuilder branch;
  const TensorId argument = branch.input({4});
  const Graph body = branch.finish({branch.op(OpKind::Abs, {argument}, branch.like(argument, "result"))}).graphs[0];
  model.graphs.insert(model.graphs.end(), 3, body);
  std::vector<std::pair<int64_t, int64_t>> lives;
  for (const ArenaBuffer& buffer : cpu::plan_arena(model, {}, KernelBuild::Reference).buffers)
    lives.emplace_back(buffer.life.first, buffer.life.last);
  EXPECT_EQ(lives, (decltype(lives){{0, 5}, {1, 5}, {2, 3}, {3, 3}, {4, 5}, {5, 5}, {-1, -1}, {-1, -1}}));
}

TEST(ScratchRequests, DependOnTheBuild) {
  GraphBuilder builder;
  const TensorId image = builder.conv2d("conv", builder.input({1, 8, 8, 3}), 8, {3, 3});
  const Model model =
      builder.finish({builder.op(OpKind::AveragePool2d, {image}, builder.like(image, "pool"), Pool{.kernel = {2, 2}})});
  const OpView conv(model.graphs[0], *model.graphs[0].operators[0]);
  const OpView pool(model.graphs[0], *model.graphs[0].operators[1]);
  EXPECT_THAT(scratch_requests(conv, KernelBuild::Reference), IsEmpty());
  EXPECT_THAT(scratch_requests(conv, KernelBuild::Helium), ElementsAre(4 * 32));
  EXPECT_THAT(scratch_requests(conv, KernelBuild::Dsp), ElementsAre(4 * 28));
  EXPECT_THAT(scratch_requests(pool, KernelBuild::Helium), IsEmpty());
  EXPECT_THAT(scratch_requests(pool, KernelBuild::Dsp), ElementsAre(4 * 8));
}

/// Measured in TFLite Micro on an emulated Cortex-M55.
CsvTable measured(const std::string& name) {
  const Bytes file = read_file(corpus_path("../formats/" + name));
  return read_csv(file.span());
}

std::map<std::string, Model> measured_models() {
  std::map<std::string, Model> models;
  for (const char* set : {"models", "ops"}) {
    for (const CorpusCase& sample : corpus_cases(set)) {
      if (sample.must_refuse.empty()) models[sample.name] = read_tflite(read_file(sample.model_path()));
    }
  }
  return models;
}

TEST(ScratchRequests, AreThoseMeasuredWithHelium) {
  REQUIRE_CORPUS();
  const std::map<std::string, Model> models = measured_models();
  const CsvTable layers = measured("tflm-layers.csv");
  for (const CsvTable::Row& row : layers.rows) {
    const Graph& graph = models.at(layers.words(row, "model")).graphs[0];
    const OpView op(graph, *graph.operators.at(layers.number(row, "index").value()));
    const std::vector<int64_t> requests = scratch_requests(op, KernelBuild::Helium);
    EXPECT_EQ(std::reduce(requests.begin(), requests.end()), layers.number(row, "scratch_bytes"))
        << layers.words(row, "model") << ' ' << op->type() << ' ' << op.name();
  }
  EXPECT_GT(layers.rows.size(), 1000U);
}

TEST(ArenaPlan, HasTheHeadMeasuredWithHelium) {
  REQUIRE_CORPUS();
  const std::map<std::string, Model> models = measured_models();
  const CsvTable runs = measured("tflm-runs.csv");
  int count = 0;
  for (const CsvTable::Row& row : runs.rows) {
    const std::optional<int64_t> head = runs.number(row, "planned_bytes");
    const auto model = models.find(runs.words(row, "case"));
    if (!head || model == models.end()) continue;
    const ArenaOffsets offline = read_memory_plan(model->second).value_or(ArenaOffsets());
    EXPECT_EQ(cpu::plan_arena(model->second, offline, KernelBuild::Helium).head_bytes, head) << model->first;
    ++count;
  }
  EXPECT_GT(count, 400);
}

}  // namespace
}  // namespace telltale::test
