#include "engine/analysis/stages.hpp"

#include <gmock/gmock.h>

#include "engine/advice/pass_worth.hpp"
#include "engine/analysis/back_end.hpp"
#include "engine/analysis/memory_use.hpp"
#include "tests/support/compile_check.hpp"
#include "tests/support/graph_builder.hpp"
#include "tests/support/paths.hpp"

namespace telltale::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> sentences(const ModelAnalysis& model, std::string_view name,
                                   std::vector<StageNote> Stage::* notes = &Stage::changes) {
  const std::vector<Stage> stages = stages_of(model);
  std::vector<std::string> words;
  for (const StageNote& note : (*std::ranges::find(stages, name, &Stage::name)).*notes)
    words.push_back(note.sentence.str());
  return words;
}

AnalysisPtr padded_convolution(int32_t border) {
  GraphBuilder builder;
  const TensorId padded = builder.pad("pad", builder.input({1, 32, 32, 4}), {border, border, border, border});
  const TensorId result = builder.conv2d("conv", padded, 8, {3, 3}, {.padding = Padding::Valid});
  return must_analyse(through_file(builder.finish({result})));
}

AnalysisPtr classifier(const CompileOptions& options = {}) {
  return must_analyse(*load_model(example_path("classifier_int8")), options);
}

TEST(Stages, SayWhatAPassDidAndWhatItDeclined) {
  EXPECT_THAT(sentences(*padded_convolution(1), "fold-padding"), ElementsAre("#0 PAD folded into #1 CONV_2D"));
  EXPECT_THAT(sentences(*padded_convolution(1), "fold-padding", &Stage::declined), ElementsAre());
  EXPECT_THAT(sentences(*padded_convolution(2), "fold-padding"), ElementsAre());
  EXPECT_THAT(sentences(*padded_convolution(2), "fold-padding", &Stage::declined),
              ElementsAre(HasSubstr("#0 PAD: The padding is wider")));
}

TEST(Stages, APassIsWorthWhatACompileWithoutItLoses) {
  const AnalysisPtr with = padded_convolution(1);
  const Gain worth = *worth_of_pass(*with, "fold-padding");
  EXPECT_GT(worth.before.cycles, worth.after.cycles);
  const AnalysisPtr without = must_analyse(with->model, {.disabled_passes = {"fold-padding"}});
  EXPECT_EQ(without->cycles, worth.before.cycles);
  EXPECT_EQ(worth_of_pass(*without, "fold-padding")->after.cycles, with->cycles);
}

TEST(Stages, ASoftmaxIsItsRecipeInFiveSentences) {
  GraphBuilder builder;
  const TensorId scores = builder.input({1, 64, 10});
  const AnalysisPtr model = must_analyse(through_file(builder.finish({builder.op(
      OpKind::Softmax, {scores}, builder.like(scores, "softmax", {}, quantised(1.0F / 256, -128)), Softmax{})})));
  const std::vector<RecipeStep> recipe = recipe_of(*model, model->layers[0].counterparts.at(0));
  std::vector<std::string> words;
  for (const RecipeStep& step : recipe) words.push_back(step.sentence.str());
  EXPECT_THAT(words, ElementsAre(HasSubstr("maximum"), HasSubstr("LUT"), HasSubstr("Sums"), HasSubstr("reciprocal"),
                                 HasSubstr("Scales")));
  EXPECT_THAT(recipe.at(2).inputs, ElementsAre(1));
}

TEST(Stages, SlicesCoverEveryChannelWhereverTheWeightsAreRead) {
  for (const Goal goal : {Goal::Performance, Goal::Size}) {
    const AnalysisPtr model = classifier({.goal = goal});
    for (const Layer& layer : model->ordered_layers()) {
      if (layer.op->kind != OpKind::Conv2d) continue;
      const EncodedWeights encoded = encoded_weights_of(*model, layer.op->uid);
      int32_t channels = 0;
      for (const WeightSlice& slice : encoded.slices) channels += slice.channels;
      EXPECT_GE(channels, layer.op.output().shape.back()) << layer.op.name();
      EXPECT_LE(encoded.weight_bytes + encoded.scale_bytes, layer.encoded_weight_bytes) << layer.op.name();
      EXPECT_GT(encoded.bits_per_weight(), 1);
    }
  }
}

TEST(Stages, ACascadeStoresOnlySomeRowsOfItsInnerMaps) {
  const AnalysisPtr model = classifier({.goal = Goal::Size});
  const CascadeFacts cascade = cascades_of(*model).at(0);
  EXPECT_GT(cascade.saved_bytes(), 0);
  const CascadeMember& first = cascade.members.at(0);
  EXPECT_EQ(first.rows, model->optimised.at(first.op).op.output().shape[1]);
  EXPECT_LT(first.stored_rows, first.rows);
  EXPECT_GE(first.stored_rows, first.stripe_rows);
}

TEST(Stages, RegistersOfAllCommandsMakeUpTheStream) {
  const AnalysisPtr model = classifier();
  const std::vector<uint32_t>& stream = model->compiled()->program.code.at(0).words;
  std::vector<uint32_t> words;
  for (int command = 0; command < std::ssize(model->commands); ++command) {
    const std::vector<npu::RegisterRow> rows = registers_of(*model, command);
    ASSERT_EQ(rows.back().offset, model->commands[command].offset);
    for (const npu::RegisterRow& row : rows) words.insert(words.end(), row.words.begin(), row.words.end());
  }
  // Only the stop is left over.
  EXPECT_EQ(words, std::vector(stream.begin(), stream.end() - 1));
}

TEST(MemoryUse, TellsTheEndsFromTheRestAndFindsThePeak) {
  const AnalysisPtr model = classifier({.goal = Goal::Size});
  const std::vector<MemoryUse> uses = memory_uses(*model);
  EXPECT_EQ(std::ranges::count(uses, MemoryUse::InputOrOutput), 2);
  EXPECT_GT(std::ranges::count(uses, MemoryUse::RollingBuffer), 0);
  int64_t live = 0;
  for (const LiveBuffer& buffer : live_at(*model->memory, 0, peak_time(*model, 0))) live += buffer.bytes;
  EXPECT_GT(live, model->memory->arena_bytes * 3 / 4);
}

TEST(MemoryUse, ThePeakOfACascadeIsWhereItHoldsTheMost) {
  GraphBuilder builder;
  const TensorId wide = builder.conv2d("wide", builder.input({1, 64, 64, 8}), 16, {3, 3});
  const TensorId small =
      builder.conv2d("small", builder.conv2d("same", wide, 16, {1, 1}), 4, {3, 3}, {.stride = {2, 2}});
  const AnalysisPtr model =
      must_analyse(through_file(builder.finish({small})), options_for("ethos-u55-128", Goal::Size));
  int64_t live = 0;
  for (const LiveBuffer& buffer : live_at(*model->memory, 0, peak_time(*model, 0))) live += buffer.bytes;
  // The input shrinks faster than the output grows, so the last operator's own place on the map shows far less.
  EXPECT_GT(live, 64 * 64 * 8);
}

}  // namespace
}  // namespace telltale::test
