#include "engine/quantise/quantise.hpp"

#include <gmock/gmock.h>

#include "engine/edit/apply.hpp"
#include "engine/ir/stand_in.hpp"
#include "engine/quantise/distribution.hpp"
#include "engine/quantise/weights.hpp"
#include "engine/reference/values.hpp"
#include "engine/verify/run.hpp"
#include "tests/support/compile_check.hpp"
#include "tests/support/corpus.hpp"
#include "tests/support/float_models.hpp"
#include "tests/support/paths.hpp"

namespace telltale::test {
namespace {

using namespace quantise;
using testing::HasSubstr;

std::string joined(const std::vector<Message>& messages) {
  std::string all;
  for (const Message& message : messages) all += message.str() + '\n';
  return all;
}

class Quantisation : public testing::Test {
 protected:
  ModelPtr floats = float_classifier();
  Samples samples = float_samples(*floats, 50);
};

TEST_F(Quantisation, MakesAModelThatRunsWhollyOnTheNpuAndAgreesWithTheFloatOne) {
  const QuantisedModel made = *quantise_model(*floats, samples);
  const Graph& graph = made.model->graphs.front();
  EXPECT_EQ(graph[graph.inputs.front()].type, DataType::Int8);
  EXPECT_EQ(graph[graph.outputs.front()].quantisation, (telltale::Quantisation{{1.0F / 256}, {-128}}));
  EXPECT_EQ(made.calibration_samples, 40);
  EXPECT_EQ(made.accuracy.samples, 10);
  EXPECT_EQ(joined(made.warnings), "");
  EXPECT_EQ(must_analyse(made.model)->headline.counts.cpu, 0);
  EXPECT_EQ(fault_on_any_npu(made.model), "");

  const Accuracy unseen = *measure_accuracy(*floats, *made.model, float_samples(*floats, 20, 99));
  ASSERT_EQ(unseen.layers.size(), 5);
  EXPECT_GT(unseen.layers[3].accumulated_db, 30);
  EXPECT_GT(unseen.layers[1].own_db, unseen.layers[1].accumulated_db);
  EXPECT_GE(unseen.same_top_class, 19);
}

TEST_F(Quantisation, SixteenBitActivationsHaveLessNoise) {
  const QuantisedModel narrow = *quantise_model(*floats, samples);
  const QuantisedModel wide = *quantise_model(*floats, samples, DataType::Int16);
  EXPECT_GT(wide.accuracy.layers[0].accumulated_db, narrow.accuracy.layers[0].accumulated_db + 3);
  EXPECT_EQ(fault_on_any_npu(wide.model), "");
}

TEST_F(Quantisation, ASixteenBitHardSwishRunsOnTheNpu) {
  const ModelPtr model = float_classifier(OpKind::HardSwish);
  const QuantisedModel made = *quantise_model(*model, samples, DataType::Int16);
  EXPECT_EQ(joined(made.warnings), "");
  EXPECT_EQ(must_analyse(made.model)->headline.counts.cpu, 0);
  EXPECT_EQ(fault_on_any_npu(made.model), "");
  const Array wanted = Runner(*model).run(samples.front()).front();
  const Graph& graph = made.model->graphs.front();
  const Tensor& input = graph[graph.inputs.front()];
  const Array codes{input.type, input.shape, codes_of(samples.front().front().as<float>(), input)};
  EXPECT_THAT(reference::reals_in(Runner(*made.model).run({&codes, 1}).front(), graph[graph.outputs.front()]),
              testing::Pointwise(testing::FloatNear(0.01F), reference::floats_in(wanted)));
  EXPECT_GT(measure_accuracy(*model, *made.model, samples)->outputs.front().db, 30);
}

TEST_F(Quantisation, TheBytesDoNotDependOnTheThreads) {
  EXPECT_TRUE(std::ranges::equal(quantise_model(*floats, samples, DataType::Int8, {.threads = 1})->model->file,
                                 quantise_model(*floats, samples, DataType::Int8, {.threads = 3})->model->file));
}

TEST_F(Quantisation, AnOperatorWithNoIntegerFormStaysInFloatAndIsNamed) {
  const QuantisedModel made = *quantise_model(*float_classifier(OpKind::Sin), samples);
  EXPECT_THAT(joined(made.warnings), HasSubstr("SIN \"odd\" stays in float"));
  EXPECT_EQ(made.model->operator_count(), 8);
  EXPECT_GT(made.accuracy.outputs.front().db, 20);
}

TEST_F(Quantisation, SaysWhatIsWrongWithTheSamplesOrTheModel) {
  EXPECT_THAT(quantise_model(*floats, {}).error.str(), HasSubstr("At least one sample"));
  const QuantisedModel made = *quantise_model(*floats, {samples.front()});
  EXPECT_THAT(joined(made.warnings), AllOf(HasSubstr("few samples"), HasSubstr("flatters")));
  EXPECT_THAT(quantise_model(*made.model, samples).error.str(), HasSubstr("no float operators"));
  samples[2][0].as<float>()[5] = NAN;
  EXPECT_THAT(quantise_model(*floats, samples).error.str(), HasSubstr("Sample 3"));
}

TEST_F(Quantisation, StopsWhenItIsCancelled) {
  std::stop_source stop;
  const Job job{stop.get_token(), [&](Text, double) { stop.request_stop(); }};
  EXPECT_FALSE(quantise_model(*floats, samples, DataType::Int8, job));
}

TEST_F(Quantisation, TheStandInCostsWhatTheRealModelDoesAndIsNeverGoodNews) {
  const AnalysisPtr stand_in = must_analyse(edit::apply_edits(floats, {{edit::Int8Instead{}}})->model);
  const AnalysisPtr real = must_analyse(quantise_model(*floats, samples)->model);
  EXPECT_TRUE(is_stand_in(*stand_in->file));
  EXPECT_NEAR(static_cast<double>(stand_in->cycles) / static_cast<double>(real->cycles), 1, 0.1);
  EXPECT_EQ(real->verdict({}).severity, Severity::Good);
  EXPECT_EQ(stand_in->verdict({}).severity, Severity::Plain);
  EXPECT_THAT(stand_in->verdict({}).title.str(), HasSubstr("Stand-in"));
}

TEST_F(Quantisation, EachLayerKeepsItsErrorThroughACutButNotThroughANewSize) {
  const ScratchFolder folder;
  write_pictures(folder.path(), 10);
  const edit::Edit quantise = edit::Quantise{{folder.path()}};
  const edit::EditedModel whole = *edit::apply_edits(floats, {{quantise}});
  const edit::EditedModel cut = *edit::apply_edits(whole, {{edit::Cut{.inputs = {"first"}}}});
  ASSERT_EQ(cut.accuracy.value().layers.size(), 4);
  EXPECT_EQ(cut.accuracy->layers[0].op, OpId{1});
  EXPECT_EQ(cut.accuracy->layers[0].float_op, OpId{2});
  EXPECT_EQ(cut.accuracy->layers[0].own_db, whole.accuracy.value().layers[1].own_db);
  EXPECT_FALSE(edit::apply_edits(whole, {{edit::InputShape{{{1, 20, 20, 3}}}}})->accuracy);
}

TEST(Ranges, OnlyATensorWithFewValuesGetsRoomBeyondThoseThatWereSeen) {
  const auto spread_over = [](size_t values) {
    Distribution seen;
    for (int sample = 1; sample <= 80; ++sample) seen.add(std::vector(values, static_cast<float>(sample)), 1);
    return seen.likely_range();
  };
  EXPECT_GT(spread_over(10).highest, 84);
  EXPECT_EQ(spread_over(10).lowest, 0);
  EXPECT_EQ(spread_over(10'000).highest, 80);
}

TEST(QuantisedCorpus, Resnet8RunsWhollyOnTheNpuAndVerifies) {
  REQUIRE_CORPUS();
  const ModelPtr floats = *load_model(corpus_case("models", "resnet8-float32").model_path());
  const AnalysisPtr result = must_analyse(quantise_model(*floats, float_samples(*floats, 10))->model);
  EXPECT_EQ(result->headline.counts.cpu, 0);
  EXPECT_EQ(fault_of(result->compilation), "");
}

}  // namespace
}  // namespace telltale::test
