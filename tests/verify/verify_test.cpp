#include "engine/verify/verify.hpp"

#include <gmock/gmock.h>

#include "engine/formats/tflite/reader.hpp"
#include "engine/formats/tflite/writer.hpp"
#include "engine/verify/run.hpp"
#include "engine/verify/seeded_values.hpp"
#include "tests/support/graph_builder.hpp"
#include "tests/support/npu_commands.hpp"

// The compiled models here are written by hand, so that each can be given one fault.
namespace telltale {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Verdict = Verification::Verdict;

constexpr Extent extent{4, 4, 16};
constexpr TensorId x{0};
constexpr TensorId y{1};
constexpr TensorId high{2};
constexpr TensorId low{3};
constexpr TensorId result{4};

npu::KernelOperation binary(npu::Kernel kernel, int64_t first, int64_t second, int64_t output) {
  npu::KernelOperation op = test::plain_operation(kernel);
  op.arithmetic.scale.reset();
  op.ifm.bases[0] = first;
  op.ifm2.bases[0] = second;
  op.ofm.bases[0] = output;
  return op;
}

/// high = max(x, y) and low = min(high, y) on the NPU, then result = min(low, x) on the CPU.
struct Pair {
  Model source;
  std::vector<npu::KernelOperation> operations{binary(npu::Kernel::Maximum, 0, 256, 512),
                                               binary(npu::Kernel::Minimum, 512, 256, 768)};
  std::vector<int32_t> offsets{0, 256, -1, 768, 1024, -1, -1, 0, 0};
  std::function<void(Graph&)> damage = [](Graph&) {};

  explicit Pair(bool ends_with_custom_operator = false) {
    test::GraphBuilder builder;
    for (int input = 0; input < 2; ++input) builder.input({1, 4, 4, 16}, DataType::Int8, test::quantised(1));
    builder.op(OpKind::Maximum, {x, y}, builder.like(x, "high"));
    builder.op(OpKind::Minimum, {high, y}, builder.like(x, "low"));
    builder.op(OpKind::Minimum, {low, x}, builder.like(x, "result"));
    source = builder.finish({result});
    if (!ends_with_custom_operator) return;
    Operator custom = *source.graphs[0].operators[2];
    custom.kind = OpKind::Custom;
    custom.source = std::make_shared<const SourceRecord>(SourceRecord{.type = "CUSTOM", .custom_code = "Mystery"});
    source.graphs[0].operators[2] = std::make_shared<const Operator>(custom);
  }

  Model compiled() const {
    Model model = source;
    Graph& graph = model.graphs[0];
    const Operator partition = test::npu_operator(graph, {operations.begin(), operations.end()}, {x, y}, {low});
    graph.operators = {std::make_shared<const Operator>(partition), graph.operators[2]};
    damage(graph);
    const ArenaOffsets plan{offsets};
    return read_tflite(write_tflite(model, &plan));
  }

  Verification check(const VerifyOptions& options = {}) const { return *verify(source, compiled(), options); }

  std::vector<std::string_view> broken_rules() const {
    const Verification verification = check();
    EXPECT_EQ(verification.verdict, Verdict::Illegal);
    std::vector<std::string_view> rules;
    for (const ModelViolation& violation : verification.violations) rules.push_back(violation.rule);
    return rules;
  }
};

void rename(Graph& graph, TensorId id, const char* name) {
  Tensor tensor = graph[id];
  tensor.name = name;
  graph.tensors[index_of(id)] = std::make_shared<const Tensor>(tensor);
}

TEST(Verify, PassesARightModel) {
  const Verification verification = Pair().check();
  EXPECT_EQ(verification.verdict, Verdict::Match);
  EXPECT_EQ(verification.inferences, 3);
  EXPECT_EQ(verification.values_compared, 3 * 2 * 256);
  EXPECT_EQ(verification.first_difference.has_value(), false);
  EXPECT_EQ(verification.accelerator->name, "ethos-u55-128");
  EXPECT_THAT(verification.summary().str(), HasSubstr("On the simulator"));
}

TEST(Verify, NamesTheFirstOperatorThatDiffersAndWhere) {
  Pair pair;
  pair.operations[0].arithmetic.output.highest = 100;
  VerifyOptions options{.inputs = {{Array::of(DataType::Int8, {256}), Array::of(DataType::Int8, {256})}}};
  options.inputs.push_back(options.inputs[0]);
  options.inputs[1][1].bytes[64 + 2 * 16 + 3] = 107;

  const Verification from_file = pair.check(options);
  EXPECT_EQ(from_file.verdict, Verdict::Different);
  EXPECT_EQ(from_file.largest_difference, 7);
  EXPECT_EQ(from_file.first_difference->tensor_name, "low");

  options.probes = {{.tensor = high, .map = pair.operations[0].ofm, .extent = extent, .stride_y = 64, .stride_x = 16}};
  const Difference difference = *pair.check(options).first_difference;
  EXPECT_EQ(difference.uid, pair.source.graphs[0].operators[0]->uid);
  EXPECT_EQ(
      difference.describe().str(),
      "The first difference seen is in 'high', the result of MAXIMUM (subgraph 0, operator 0). On input 2, element "
      "[0, 1, 2, 3] is 100 instead of 107. Values that differ there: 1, by up to 7.");

  options.tolerance = 7;
  EXPECT_EQ(pair.check(options).verdict, Verdict::Match);
}

TEST(Verify, FailsAWrongValueThatOnlyAProbeSees) {
  Pair pair;
  pair.operations[0].arithmetic.output.highest = 100;
  VerifyOptions options{.inputs = {{Array::of(DataType::Int8, {256}), Array::of(DataType::Int8, {256})}}};
  options.inputs[0][0].bytes[5] = 107;
  // Results that were all zero would call for seeded values too.
  options.inputs[0][1].bytes[6] = 7;
  EXPECT_EQ(pair.check(options).verdict, Verdict::Match);
  options.probes = {{.tensor = high, .map = pair.operations[0].ofm, .extent = extent, .stride_y = 64, .stride_x = 16}};
  EXPECT_EQ(pair.check(options).verdict, Verdict::Different);
  EXPECT_EQ(Pair().check(options).verdict, Verdict::Match);
  EXPECT_EQ(Pair().check(options).values_compared, 3 * 256);
}

TEST(Verify, CatchesAStreamThatReadsUnwrittenMemory) {
  Pair pair;
  pair.operations[1].ifm.bases[0] = 2048;
  const Array zeros = Array::of(DataType::Int8, {256});
  EXPECT_EQ(pair.check({.inputs = {{zeros, zeros}}}).verdict, Verdict::Different);
}

TEST(Verify, KeepsTheDedicatedSramApartFromTheArena) {
  Pair pair;
  pair.operations[0].ofm.region = pair.operations[1].ifm.region = 2;
  pair.operations[0].ofm.bases[0] = pair.operations[1].ifm.bases[0] = 0;
  EXPECT_EQ(pair.check().verdict, Verdict::Match);
  pair.operations[1].ifm.region = 1;
  EXPECT_EQ(pair.check().verdict, Verdict::Different);
}

TEST(Verify, FailsARaceEvenThoughTheValuesAreRight) {
  Pair pair;
  pair.operations[0].blocks.block = extent;
  pair.operations[1].block_dependency = 1;
  EXPECT_THAT(pair.broken_rules(), ElementsAre("race.block-dependency"));
  EXPECT_EQ(pair.check().largest_difference, 0);
}

TEST(Verify, FailsABadMemoryPlan) {
  Pair overwritten;
  overwritten.operations[0].ofm.bases[0] = overwritten.operations[1].ifm.bases[0] = 0;
  EXPECT_THAT(overwritten.broken_rules(), ElementsAre("plan.overwritten"));
  EXPECT_GT(overwritten.check().largest_difference, 0);

  const auto rules_with = [](TensorId tensor, int32_t offset) {
    Pair pair;
    pair.offsets[index_of(tensor)] = offset;
    return pair.broken_rules();
  };
  EXPECT_THAT(rules_with(result, 768), ElementsAre("plan.overlap"));
  EXPECT_THAT(rules_with(y, 240), ElementsAre("plan.overlap"));
  EXPECT_THAT(rules_with(result, 1032), ElementsAre("plan.alignment"));
  EXPECT_THAT(rules_with(low, -1), ElementsAre("plan.missing"));
}

TEST(Runner, ReportsASubgraphThatOverwritesItsCallersTensor) {
  Model model = Pair().source;
  model.graphs.push_back(model.graphs[0]);
  model.graphs[1].inputs = {};
  const Operator call{.kind = OpKind::CallOnce, .attributes = Subgraphs{{1}}};
  model.graphs[0].operators.insert(model.graphs[0].operators.begin() + 2, std::make_shared<const Operator>(call));
  const auto violations_with = [&model](int32_t offset) {
    const ArenaOffsets plan{{0, 256, 512, 768, 1024}, {-1, -1, offset, -1, -1}};
    return Runner(read_tflite(write_tflite(model, &plan))).violations();
  };
  EXPECT_TRUE(violations_with(512).empty());
  EXPECT_EQ(violations_with(768).at(0).located().str(),
            "Subgraph 0, operator 2: Subgraph 1 writes over 'low', which is still needed. [plan.overwritten]");
}

/// The first stream copies x into its half of a concatenation. A second, which lists no output, copies y.
Verification verify_halves(const std::function<void(npu::FeatureMap&)>& change) {
  test::GraphBuilder builder;
  for (int input = 0; input < 2; ++input) builder.input({1, 4, 4, 16}, DataType::Int8, test::quantised(1));
  const TensorId both = builder.op(OpKind::Concatenation, {x, y}, builder.like(x, "both", Shape{1, 4, 4, 32}), Axis{3});
  const Model source = builder.finish({builder.op(OpKind::Maximum, {both, both}, builder.like(both, "result"))});
  std::array copies{binary(npu::Kernel::Maximum, 0, 0, 0), binary(npu::Kernel::Maximum, 256, 256, 0)};
  for (const int half : {0, 1}) copies[half].ofm = test::dense_map(512 + 16 * half, {4, 4, 32});
  change(copies[1].ofm);

  Model model = source;
  Graph& graph = model.graphs[0];
  const Operator first = test::npu_operator(graph, {copies[0]}, {x}, {both});
  const Operator second = test::npu_operator(graph, {copies[1]}, {y}, {});
  graph.operators = {std::make_shared<const Operator>(first), std::make_shared<const Operator>(second),
                     graph.operators[1]};
  const ArenaOffsets plan{{0, 256, 512, 1024, -1, -1, 0, 0, -1, -1, 0, 0}};
  return *verify(source, read_tflite(write_tflite(model, &plan)));
}

TEST(Verify, LetsALaterStreamCompleteAConcatenationButNotOverwriteIt) {
  EXPECT_EQ(verify_halves([](npu::FeatureMap&) {}).verdict, Verdict::Match);
  EXPECT_EQ(verify_halves([](npu::FeatureMap& map) { map.bases[0] = 512; }).verdict, Verdict::Different);
  EXPECT_EQ(verify_halves([](npu::FeatureMap& map) { map = test::dense_map(512, extent); }).violations.at(0).rule,
            "plan.overwritten");
}

TEST(Verify, FindsAnOutputThroughItsOwnRegion) {
  Pair pair;
  pair.offsets[index_of(low)] = -1;
  pair.operations[1].ofm.region = 5;
  pair.operations[1].ofm.bases[0] = 0;
  EXPECT_EQ(pair.check().verdict, Verdict::Match);
}

TEST(Verify, FailsWhatTheRuntimeWouldRefuse) {
  Pair pair;
  Model shifted = pair.compiled();
  shifted.file = shifted.file.part(shifted.file.span().subspan(4));
  EXPECT_EQ(verify(pair.source, shifted)->violations.at(0).rule, "container.alignment");

  pair.damage = [](Graph& graph) {
    Operator op = *graph.operators[0];
    SourceRecord record = *op.source;
    record.custom_options = std::vector<uint8_t>{2, 4, 1};
    op.source = std::make_shared<const SourceRecord>(record);
    graph.operators[0] = std::make_shared<const Operator>(op);
  };
  EXPECT_THAT(pair.broken_rules(), ElementsAre("container.options"));
}

TEST(Verify, ChecksPartitionsBesideAnOperatorWithoutAKernel) {
  Pair pair(true);
  const Verification verification = pair.check();
  EXPECT_EQ(verification.verdict, Verdict::Match);
  EXPECT_EQ(verification.values_compared, 3 * 256);
  ASSERT_EQ(verification.skipped.size(), 1U);
  EXPECT_EQ(verification.skipped[0].type, "Mystery");

  pair.operations[1].arithmetic.output.lowest = 0;
  EXPECT_EQ(pair.check().verdict, Verdict::Different);
  pair.damage = [](Graph& graph) { rename(graph, low, "renamed"); };
  EXPECT_EQ(pair.check().verdict, Verdict::Different);

  const Model model = pair.compiled();
  EXPECT_THAT([&] { Runner(model).run(seeded_inputs(model.graphs[0], 1, 0)); },
              testing::ThrowsMessage<Error>(HasSubstr("Mystery")));
}

TEST(Verify, RefusesModelsThatDoNotBelongTogether) {
  const Pair pair;
  Model other = pair.source;
  other.graphs[0].inputs.pop_back();
  EXPECT_THAT(verify(other, pair.compiled()).error.str(), HasSubstr("compiled from this source"));
  EXPECT_THAT(verify(pair.compiled(), pair.source).error.str(), HasSubstr("already compiled"));
}

TEST(Verify, CanBeCancelled) {
  const Pair pair;
  const std::stop_source stop;
  stop.request_stop();
  EXPECT_FALSE(verify(pair.source, pair.compiled(), {}, {.stop = stop.get_token()}));
}

TEST(SeededInputs, DependOnTheSeedAndTheInferenceAlone) {
  const Graph graph = Pair().source.graphs[0];
  const std::vector<Array> inputs = seeded_inputs(graph, 1, 0);
  EXPECT_TRUE(inputs == seeded_inputs(graph, 1, 0));
  EXPECT_FALSE(inputs == seeded_inputs(graph, 2, 0));
  EXPECT_FALSE(inputs == seeded_inputs(graph, 1, 4));
  EXPECT_FALSE(inputs[0] == inputs[1]);
}

}  // namespace
}  // namespace telltale
