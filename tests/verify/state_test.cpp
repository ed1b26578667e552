#include <set>

#include <gmock/gmock.h>

#include "engine/compile/load.hpp"
#include "engine/decode/debug_links.hpp"
#include "engine/decode/decoded_model.hpp"
#include "engine/decode/estimate.hpp"
#include "engine/export/debug_tables.hpp"
#include "engine/formats/tflite/writer.hpp"
#include "engine/verify/run.hpp"
#include "engine/verify/seeded_values.hpp"
#include "tests/support/compile_check.hpp"
#include "tests/support/corpus.hpp"
#include "tests/support/state_models.hpp"

namespace telltale::test {
namespace {

using testing::Contains;
using testing::Field;

constexpr std::array accelerators{"ethos-u55-128", "ethos-u65-512", "ethos-u85-256"};

ModelPtr file_of(const Compilation& compilation) { return *load_model(compilation.compiled->file, "compiled"); }

/// The first of six inferences whose outputs differ from the source's, if any.
std::optional<int> first_wrong_inference(const Model& source, const Model& compiled,
                                         cpu::KernelBuild kernels = cpu::KernelBuild::Helium) {
  Runner expected(source);
  Runner actual(compiled, {.kernels = kernels});
  for (int inference = 0; inference < 6; ++inference) {
    const std::vector<Array> inputs = seeded_inputs(source.graphs.front(), 1, inference);
    if (!difference(actual.run(inputs), expected.run(inputs), 0).empty()) return inference;
  }
  return std::nullopt;
}

auto breaks(std::string_view rule) { return Contains(Field(&ModelViolation::rule, rule)); }

/// Whether a scratch buffer lands on the state depends on the sizes.
std::vector<StateModel> models_of_several_sizes() {
  std::vector<StateModel> models;
  for (const Shape& sequence : {Shape{1, 2, 24}, Shape{1, 1, 16}, Shape{1, 1, 4}, Shape{1, 5, 8}, Shape{1, 3, 40}})
    std::ranges::move(state_models(sequence), std::back_inserter(models));
  return models;
}

TEST(State, OutlastsTheKernelsThatFollowIt) {
  for (const StateModel& model : models_of_several_sizes()) {
    for (const char* accelerator : accelerators) {
      SCOPED_TRACE(model.name + " for " + accelerator);
      const ModelPtr compiled = file_of(must_compile(model.source, model.options(accelerator)));
      EXPECT_EQ(describe(Runner(*compiled).violations()), "");
      for (const cpu::KernelBuild build : cpu::kernel_builds)
        EXPECT_EQ(first_wrong_inference(*model.source, *compiled, build), std::nullopt);
      EXPECT_EQ(compiled->graphs[0].inputs.size(), model.source->graphs[0].inputs.size());
      EXPECT_EQ(compiled->graphs[0].outputs.size(), model.source->graphs[0].outputs.size());
      EXPECT_EQ(is_compiled(*compiled), model.partitions > 0);
    }
  }
}

TEST(State, ThatOnlyThePlanKeepsIsLostExactlyWhereTheRuleSays) {
  std::set<std::string> lost;
  for (const StateModel& model : models_of_several_sizes()) {
    for (const char* accelerator : accelerators) {
      SCOPED_TRACE(model.name + " for " + accelerator);
      const Compilation compilation = must_compile(model.source, model.options(accelerator));
      const ModelPtr faulty =
          model.partitions > 0
              ? without_closing_calls(*file_of(compilation))
              : *load_model(write_tflite(*model.source, &compilation.compiled->program.offsets), "old");
      // The rule also sees the branches and signatures that these inferences do not run.
      const bool wrong = first_wrong_inference(*model.source, *faulty).has_value();
      if (wrong || model.source->graphs.size() == 1) {
        EXPECT_EQ(testing::Value(Runner(*faulty).violations(), breaks("plan.state")), wrong);
      }
      if (wrong) lost.insert(model.name);
    }
  }
  EXPECT_THAT(lost, testing::SizeIs(state_models().size()));
}

TEST(State, IsLostToATensorThatThePlanLeavesToTheRuntime) {
  const std::vector<StateModel> models = state_models();
  Model source = *std::ranges::find(models, "cpu-state-before-npu", &StateModel::name)->source;
  // The graph now ends with an ABS, which asks for no scratch memory.
  Graph& graph = source.graphs[0];
  graph.operators.pop_back();
  graph.outputs = graph.operators.back()->outputs;
  ArenaOffsets plan(1);
  int32_t next = 0;
  for (const TensorPtr& tensor : graph.tensors) plan[0].push_back(tensor->name == "hidden" ? 0 : next += 1024);
  EXPECT_EQ(first_wrong_inference(source, **load_model(write_tflite(source, &plan), "planned")), std::nullopt);
  plan[0][index_of(graph.outputs[0])] = -1;
  const ModelPtr faulty = *load_model(write_tflite(source, &plan), "faulty");
  EXPECT_THAT(Runner(*faulty).violations(), breaks("plan.state"));
  EXPECT_EQ(first_wrong_inference(source, *faulty), 1);
}

TEST(State, OfALaterSubgraphHasNoMemoryIfOnlyItsOwnEntryIsLeftOpen) {
  const std::vector<StateModel> models = state_models();
  const Model& source = *std::ranges::find(models, "no-npu-state-in-branch", &StateModel::name)->source;
  ArenaOffsets plan;
  int32_t next = 0;
  for (const Graph& graph : source.graphs) {
    plan.emplace_back();
    for (const TensorPtr& tensor : graph.tensors) plan.back().push_back(tensor->variable ? -1 : next += 1024);
  }
  EXPECT_THAT(Runner(**load_model(write_tflite(source, &plan), "faulty")).violations(), breaks("plan.missing"));
}

TEST(ClosingOperator, CountsAsNoPartition) {
  for (const StateModel& model : state_models()) {
    if (model.partitions == 0) continue;
    SCOPED_TRACE(model.name);
    const CompileOptions options = model.options("ethos-u65-512");
    const Compilation compilation = must_compile(model.source, options);
    const ModelPtr compiled = file_of(compilation);
    const auto count = static_cast<size_t>(model.partitions);
    EXPECT_TRUE(npu_calls(*compiled).front().closing || npu_calls(*compiled).at(1).closing);
    EXPECT_EQ(compilation.compiled->summary.npu_partitions, model.partitions);
    EXPECT_EQ(npu_partitions(*compiled).size(), count);
    EXPECT_EQ(Runner(*compiled).partitions().size(), count);
    EXPECT_EQ(must_analyse(compiled, options)->reportable().analysis->partitions.size(), count);
    const ModelEstimate estimate = estimate_model(*compiled, compilation.analysis->target);
    EXPECT_EQ(estimate.partitions.size(), count);
    EXPECT_EQ(estimate.cycles, estimate_model(*without_closing_calls(*compiled), compilation.analysis->target).cycles);
    EXPECT_EQ(decode_model(*compiled).parts.size(), count);
    const std::string database =
        write_debug_database(debug_tables(*compilation.analysis, *compilation.compiled, "source", "compiled"));
    const ByteSpan bytes(reinterpret_cast<const uint8_t*>(database.data()), database.size());
    EXPECT_EQ(link_debug_database(bytes, *model.source, *compiled)->size(), count);
    EXPECT_EQ(fault_of(compilation, 3), "");
  }
}

TEST(ClosingOperator, IsLeftOutWhereTheNpuEndsTheGraph) {
  const ModelPtr compiled = file_of(must_compile(state_models().front().source, options_for(accelerators[0])));
  EXPECT_EQ(compiled->graphs[0].operators.size(), 1U);
}

TEST(State, HasItsOwnScaleWhateverTheLastIntermediateSays) {
  const ModelPtr source = state_models().front().source;
  Model changed = *source;
  Graph& graph = changed.graphs[0];
  const TensorId inner = graph.operators[0]->intermediates.at(4);
  Tensor rescaled = graph[inner];
  rescaled.quantisation = {{0.005F}, {9}};
  graph.tensors[index_of(inner)] = std::make_shared<const Tensor>(rescaled);
  EXPECT_EQ(first_wrong_inference(*source, changed), std::nullopt);
  const ModelPtr compiled = file_of(must_compile(through_file(changed), options_for(accelerators[0])));
  EXPECT_EQ(first_wrong_inference(*source, *compiled), std::nullopt);
}

TEST(State, OfTheCorpusIsLostInVelasFileAndKeptInOurs) {
  const CorpusCase sample = corpus_case("state", "lstm-then-float-mean");
  const ModelPtr source = *load_model(sample.model_path());
  const ModelPtr velas = *load_model(sample.vela.at("u55-128").file);
  EXPECT_THAT(Runner(*velas).violations(), breaks("plan.state"));
  EXPECT_EQ(first_wrong_inference(*source, *velas), 1);
  for (const char* accelerator : accelerators)
    EXPECT_EQ(fault_of(must_compile(source, options_for(accelerator)), 6), "") << accelerator;
}

}  // namespace
}  // namespace telltale::test
