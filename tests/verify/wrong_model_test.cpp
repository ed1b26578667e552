#include <gmock/gmock.h>

#include "engine/container/provenance_table.hpp"
#include "engine/verify/seeded_values.hpp"
#include "engine/verify/verify.hpp"
#include "tests/support/compile_check.hpp"
#include "tests/support/corpus.hpp"
#include "tests/support/graph_builder.hpp"

// Each test verifies a model against the compiled file of another, which differs where the outputs do not show it.
namespace telltale::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using Verdict = Verification::Verdict;

Verification verify_against(const ModelPtr& source, const ModelPtr& other, std::vector<OpId> pins = {}) {
  CompileOptions options = options_for("ethos-u55-128");
  options.pinned_to_cpu = std::move(pins);
  const ModelPtr compiled = *load_model(must_compile(other, options).compiled->file, "compiled");
  return *verify(*source, *compiled, {.probes = recorded_probes(*source, *compiled)});
}

void change(Graph& graph, TensorId id, const std::function<void(Tensor&)>& edit) {
  Tensor tensor = graph[id];
  edit(tensor);
  graph.tensors[index_of(id)] = std::make_shared<const Tensor>(tensor);
}

/// Negates one of the operator's weights, and leaves all else alone.
Model with_other_weights(Model model, size_t subgraph, size_t position) {
  Graph& graph = model.graphs[subgraph];
  change(graph, graph.operators[position]->inputs[1], [](Tensor& weights) {
    std::vector<uint8_t> bytes(weights.data.begin(), weights.data.end());
    bytes[0] ^= 0x40;
    weights.data = bytes;
  });
  return model;
}

Model convolution() {
  GraphBuilder builder;
  return builder.finish({builder.conv2d("conv", builder.input({1, 8, 8, 4}), 8, {3, 3})});
}

/// A convolution, a custom operator and another convolution.
Model round_custom(const std::string& code, std::vector<uint8_t> options = {1}, bool named = true) {
  GraphBuilder builder;
  const TensorId first = builder.conv2d("first", builder.input({1, 8, 8, 4}), 8, {3, 3});
  const TensorId hidden = builder.op(OpKind::Custom, {first}, builder.like(first, "hidden"));
  Model model = builder.finish({builder.conv2d("last", hidden, 8, {1, 1})});
  Graph& graph = model.graphs[0];
  Operator custom = *graph.operators[1];
  custom.source = std::make_shared<const SourceRecord>(
      SourceRecord{.index = -1, .type = "CUSTOM", .custom_code = code, .custom_options = std::move(options)});
  graph.operators[1] = std::make_shared<const Operator>(custom);
  for (size_t id = 0; !named && id < graph.tensors.size(); ++id)
    change(graph, static_cast<TensorId>(id), [](Tensor& tensor) { tensor.name.clear(); });
  return model;
}

TEST(WrongModel, IsCaughtInABranchThatNoInputTakes) {
  GraphBuilder builder;
  const TensorId image = builder.input({1, 8, 8, 4});
  const TensorId key = builder.input({1}, DataType::Int32, {});
  const TensorId rare = builder.op(OpKind::Equal, {key, builder.indices({123456})},
                                   {.name = "rare", .type = DataType::Bool, .shape = {1}});
  const Graph branch = convolution().graphs[0];
  Model model = builder.finish({builder.op(OpKind::If, {rare, image}, branch[branch.outputs[0]], Subgraphs{{1, 2}})});
  model.graphs.insert(model.graphs.end(), 2, branch);

  const Verification right = verify_against(through_file(model), through_file(model));
  EXPECT_EQ(right.verdict, Verdict::Match);
  EXPECT_EQ(right.covered.partitions_run, 2);
  const Verification wrong = verify_against(through_file(with_other_weights(model, 1, 0)), through_file(model));
  ASSERT_EQ(wrong.verdict, Verdict::Different);
  EXPECT_EQ(wrong.first_difference->subgraph, 1);
  EXPECT_THAT(wrong.first_difference->describe().str(), HasSubstr("seeded values that reach it"));
}

TEST(WrongModel, IsCaughtInASecondSignature) {
  Model model = convolution();
  model.graphs.push_back(model.graphs[0]);
  model.signatures = {{"first", 0}, {"second", 1}};
  EXPECT_EQ(verify_against(through_file(model), through_file(model)).covered.entry_points, 2);
  EXPECT_EQ(verify_against(through_file(with_other_weights(model, 1, 0)), through_file(model)).verdict,
            Verdict::Different);

  Model renamed = model;
  renamed.signatures[1].key = "other";
  EXPECT_THAT(verify_against(through_file(model), through_file(renamed)).remarks().at(0).message.str(),
              HasSubstr("lacks the signature \"second\""));
}

/// A convolution whose bias outweighs any input, and optionally an ADD that carries the input past it.
Model saturated(bool bypassed) {
  GraphBuilder builder;
  const TensorId image = builder.input({1, 8, 8, 4});
  const TensorId stuck = builder.conv2d("stuck", image, 4, {3, 3});
  Model model = builder.finish(
      {bypassed ? builder.op(OpKind::Add, {image, stuck}, builder.like(image, "sum", {}, quantised(2))) : stuck});
  change(model.graphs[0], model.graphs[0].operators[0]->inputs[2], [](Tensor& bias) {
    std::vector<uint8_t> bytes;
    for (int channel = 0; channel < 4; ++channel) append<int32_t>(bytes, channel % 2 == 0 ? 1 << 24 : -(1 << 24));
    bias.data = bytes;
  });
  return model;
}

TEST(WrongModel, IsIncompleteBehindASaturatedLayer) {
  for (const bool bypassed : {false, true}) {
    const Model model = saturated(bypassed);
    const Verification result = verify_against(through_file(with_other_weights(model, 0, 0)), through_file(model));
    EXPECT_EQ(result.verdict, Verdict::Incomplete);
    EXPECT_EQ(result.covered.by_value, bypassed ? 1 : 0);
    EXPECT_THAT(result.gaps.at(0).message.str(), HasSubstr("\"stuck\" (subgraph 0, operator 0) gave one result"));
  }
}

TEST(JustCompiledModel, MatchesWithAWarningWhereItIsSaturated) {
  const Verification result = *verify(must_compile(through_file(saturated(false)), options_for("ethos-u55-128")));
  EXPECT_EQ(result.verdict, Verdict::Match);
  EXPECT_EQ(result.gaps.size(), 1U);
  EXPECT_THAT(result.summary().str(), Not(HasSubstr("exactly")));
}

TEST(WrongModel, IsCaughtAheadOfACustomOperator) {
  for (const bool named : {true, false}) {
    const Model model = round_custom("Mystery", {1}, named);
    for (const std::vector<OpId>& pins : {std::vector<OpId>{}, {OpId{1}}}) {
      EXPECT_EQ(verify_against(through_file(model), through_file(model), pins).verdict, Verdict::Match);
      EXPECT_EQ(verify_against(through_file(with_other_weights(model, 0, 0)), through_file(model), pins).verdict,
                Verdict::Different);
    }
  }
}

TEST(WrongModel, IsCaughtByItsCustomCodeOrOptions) {
  for (const bool named : {true, false}) {
    const ModelPtr model = through_file(round_custom("Mystery", {1}, named));
    const auto remark = [&](const Model& other) {
      const Verification result = verify_against(model, through_file(other));
      EXPECT_EQ(result.verdict, Verdict::Different);
      return result.remarks().at(0).message.str();
    };
    EXPECT_THAT(remark(round_custom("Riddle", {1}, named)), HasSubstr("it is Riddle"));
    EXPECT_THAT(remark(round_custom("Mystery", {2}, named)), HasSubstr("other custom options"));
  }
}

TEST(TwoUncompiledFiles, AreNoVerification) {
  const ModelPtr model = through_file(convolution());
  EXPECT_THAT(verify(*model, *model).error.str(), HasSubstr("Neither model is compiled"));
}

TEST(WrongModel, IsNeverPassedInTheCorpus) {
  REQUIRE_CORPUS();
  for (const std::string name : {"branch", "signature", "saturated", "cpu-weights", "custom-code"}) {
    const auto load = [&](const char* side) { return *load_model(corpus_path("awkward/" + name + side)); };
    const std::vector<OpId> pins(name == "cpu-weights" ? 1 : 0, OpId{1});
    EXPECT_FALSE(verify_against(load("-b.tflite"), load("-a.tflite"), pins).passed()) << name;
    EXPECT_EQ(verify_against(load("-a.tflite"), load("-a.tflite"), pins).passed(), name != "saturated") << name;
  }
}

TEST(RightFiles, WhoseTensorSeveralPartitionsWritePass) {
  REQUIRE_CORPUS();
  for (const auto& [source, compiled] :
       {std::pair("reported/old-concat-a/old-concat-a.tflite", "reported/old-concat-a/old-concat-a_vela.tflite"),
        std::pair("models/movenet/movenet.tflite", "models/movenet/vela/u85-256.tflite")}) {
    const Verification result = *verify(**load_model(corpus_path(source)), **load_model(corpus_path(compiled)),
                                        {.tolerance = corpus_case("models", "movenet").tolerance});
    EXPECT_TRUE(result.passed()) << compiled << ": " << result.remarks().at(0).message.str();
  }
}

/// Tokens reach a table of 20 rows, as they are or with a number added that their readers do not give away.
Model embedding(DataType type, int64_t added) {
  GraphBuilder builder;
  TensorId tokens = builder.input({1, 64}, type, {});
  const Tensor indices{.name = "indices", .type = DataType::Int32, .shape = {1, 64}};
  tokens = builder.op(OpKind::Cast, {tokens}, indices);
  if (added != 0) tokens = builder.op(OpKind::Add, {tokens, builder.indices({added})}, builder.like(tokens, "moved"));
  const TensorId table = builder.noise({20, 8}, DataType::Int8, quantised(0.1F));
  return builder.finish(
      {builder.op(OpKind::Gather, {table, tokens}, builder.like(table, "rows", Shape{1, 64, 8}), Axis{})});
}

TEST(SeededIndices, CoverTheTableThatTheyReach) {
  const std::vector<Array> inputs = seeded_inputs(embedding(DataType::Int64, 0).graphs[0], 1, 0);
  EXPECT_EQ(std::ranges::min(inputs[0].as<int64_t>()), 0);
  EXPECT_EQ(std::ranges::max(inputs[0].as<int64_t>()), 19);
}

TEST(SeededIndices, AreAlsoNegativeWhereKerasWrapsThem) {
  REQUIRE_CORPUS();
  const ModelPtr model = *load_model(corpus_path("reported/embedding-a/embedding-a.tflite"));
  const Verification result = *verify(must_compile(model, options_for("ethos-u85-256")));
  EXPECT_TRUE(result.passed());
  EXPECT_EQ(result.covered.by_value, result.covered.operators);
}

TEST(SeededIndices, AreNarrowedUntilTheSourceRuns) {
  for (const DataType type : {DataType::Int32, DataType::Int8, DataType::Float32}) {
    for (const int64_t added : {0, 10}) {
      const Result<Verification> result =
          verify(must_compile(through_file(embedding(type, added)), options_for("ethos-u55-128")));
      EXPECT_TRUE(result && result->passed()) << name_of(type) << ' ' << added << ' ' << result.error.str();
    }
  }
}

}  // namespace
}  // namespace telltale::test
