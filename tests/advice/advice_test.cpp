#include "engine/advice/advice.hpp"

#include <gmock/gmock.h>

#include "engine/advice/fitting.hpp"
#include "engine/base/figures.hpp"
#include "engine/edit/apply.hpp"
#include "tests/support/compile_check.hpp"
#include "tests/support/graph_builder.hpp"
#include "tests/support/paths.hpp"

// Each rule has a model or setting for which it fires, and a near twin for which it does not.
namespace telltale::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using Severity = Finding::Severity;

struct Advice {
  Advice(ModelPtr source, const CompileOptions& options = {}, const BoardLimits& wanted = {},
         Gains gains = Gains::Measured)
      : model(std::move(source)),
        analysis(must_analyse(model, options)),
        findings(*advise(*analysis, wanted, {.threads = 1}, gains)) {}

  bool has(std::string_view id) const { return std::ranges::count(findings, id, &Finding::id) > 0; }
  const Finding& operator[](std::string_view id) const {
    const auto found = std::ranges::find(findings, id, &Finding::id);
    if (found == findings.end()) throw std::runtime_error("No finding " + std::string(id));
    return *found;
  }
  /// Applies the setting and the edits, and checks that it gives the gain that was promised.
  Summary tried(std::string_view id) const {
    const Finding& finding = (*this)[id];
    const Summary summary =
        must_compile(edit::apply_edits(model, finding.edits)->model, finding.setting.value_or(*analysis->options))
            .compiled->summary;
    EXPECT_EQ(summary.sram_bytes, (*this)[id].gain.value().after.sram_bytes);
    EXPECT_EQ(summary.cycles, (*this)[id].gain.value().after.cycles);
    return summary;
  }
  const Summary& summary() const { return analysis->compilation.compiled->summary; }

  ModelPtr model;
  AnalysisPtr analysis;
  std::vector<Finding> findings;
};

ModelPtr example(const std::string& name) { return *load_model(example_path(name)); }

CompileOptions limited_to(int64_t bytes) { return {.target = {.arena_cache_size = bytes}}; }

/// A convolution, whatever `middle` adds, and another convolution.
template <typename Middle>
ModelPtr between_convolutions(Middle middle) {
  GraphBuilder builder;
  const TensorId first = builder.conv2d("first", builder.input({1, 16, 16, 16}), 16, {1, 1});
  return through_file(builder.finish({builder.conv2d("last", middle(builder, first), 16, {1, 1})}));
}

ModelPtr with_unary(OpKind kind) {
  return between_convolutions(
      [&](GraphBuilder& builder, TensorId in) { return builder.op(kind, {in}, builder.like(in, "middle")); });
}

ModelPtr convolution(Shape input, int32_t depth, Size kernel, Convolution attributes = {}) {
  GraphBuilder builder;
  return through_file(
      builder.finish({builder.conv2d("conv", builder.input(std::move(input)), depth, kernel, attributes)}));
}

ModelPtr hard_swish_in_float(DataType type) {
  GraphBuilder builder;
  const TensorId codes = builder.input({1, 8, 8, 8}, type, quantised(8.0F / static_cast<float>(highest_of(type))));
  const TensorId reals = builder.op(OpKind::Dequantize, {codes}, {.name = "reals", .shape = {1, 8, 8, 8}});
  const TensorId gated = builder.op(OpKind::HardSwish, {reals}, builder.like(reals, "gated"));
  return through_file(builder.finish({builder.op(OpKind::Quantize, {gated}, builder.like(codes, "result"))}));
}

TEST(Advice, OffersAnApproximationAndStatesItsErrorOnceItIsTaken) {
  const Advice exact(hard_swish_in_float(DataType::Int16));
  EXPECT_TRUE(exact.tried("option.approximate").cpu_ops.empty());
  EXPECT_FALSE(exact.has("approximate.function"));
  const Advice close(exact.model, *exact["option.approximate"].setting);
  EXPECT_THAT(close["approximate.function"].cause.str(),
              HasSubstr("HARD_SWISH \"gated\" runs on the NPU. Its largest error"));
  EXPECT_FALSE(close.has("option.approximate"));
  EXPECT_FALSE(Advice(hard_swish_in_float(DataType::Int8)).has("option.approximate"));
}

TEST(Advice, OffersLiveWeightsAndSaysThatTheyHaveNoPrecedent) {
  GraphBuilder builder;
  const TensorId queries = builder.input({32, 32});
  const ModelPtr model = through_file(
      builder.finish({builder.op(OpKind::BatchMatMul, {queries, builder.input({32, 32})},
                                 builder.like(queries, "scores", {}, quantised(1)), MatMul{false, true})}));
  const Advice usual(model);
  EXPECT_LT(2 * usual.tried("option.live-weights").cycles, usual.summary().cycles);
  EXPECT_FALSE(usual.has("precedent.live-weights"));
  CompileOptions options = *usual["option.live-weights"].setting;
  EXPECT_THAT(Advice(model, options)["precedent.live-weights"].cause.str(), HasSubstr("no precedent on hardware"));
  EXPECT_FALSE(Advice(model, options).has("option.live-weights"));

  options = options_for("ethos-u85-256");
  EXPECT_FALSE(Advice(model, options).has("option.live-weights"));
  options.live_weights = true;
  EXPECT_FALSE(Advice(model, options).has("precedent.live-weights"));
}

TEST(Advice, AHugeMaskHasDestroyedTheScores) {
  const auto masked_by = [](float mask) {
    GraphBuilder builder;
    const TensorId scores = builder.input({4, 8});
    const Quantisation wide = quantised(mask / 255, 127);
    const TensorId sums = builder.op(OpKind::Add, {scores, builder.noise({4, 8}, DataType::Int8, wide)},
                                     builder.like(scores, "masked", {}, wide));
    return through_file(builder.finish(
        {builder.op(OpKind::Softmax, {sums}, builder.like(sums, "shares", {}, quantised(0x1p-8F, -128)))}));
  };
  const Advice advice(masked_by(1e9F));
  EXPECT_THAT(advice["model.destroyed-tensor"].cause.str(), HasSubstr("\"masked\""));
  EXPECT_EQ(advice["model.destroyed-tensor"].operators.size(), 2U);
  EXPECT_FALSE(Advice(masked_by(20)).has("model.destroyed-tensor"));
}

TEST(Advice, AFloatModelIsToldToQuantise) {
  const Advice advice(example("keywords_float32"));
  EXPECT_EQ(advice.findings.at(0).id, "model.float");
  EXPECT_EQ(advice["model.float"].severity, Severity::Warning);
  EXPECT_EQ(advice["model.float"].operators.size(), advice.model->operator_count());
  EXPECT_FALSE(Advice(example("classifier_int8")).has("model.float"));
}

TEST(Advice, WeightOnlyQuantisationIsNamedAndDoesNotLoad) {
  GraphBuilder builder;
  const TensorId input = builder.input({1, 8}, DataType::Float32, {});
  const TensorId weights = builder.noise({4, 8}, DataType::Int8, quantised(0.1F));
  const Advice advice(through_file(
      builder.finish({builder.op(OpKind::FullyConnected, {input, weights}, {"out", DataType::Float32, {1, 4}})})));
  EXPECT_THAT(advice["model.float"].cause.str(), HasSubstr("Only the weights"));
  EXPECT_TRUE(advice.has("cpu.no-kernel"));
}

TEST(Advice, AFallbackWithoutAKernelIsABlocker) {
  const Advice detector(example("detector_int8"));
  EXPECT_EQ(detector.findings.at(0).id, "cpu.no-kernel");
  EXPECT_THAT(detector["cpu.no-kernel"].cause.str(), HasSubstr("TOPK_V2"));
  const Advice pinned(with_unary(OpKind::Gelu), {.ignored_types = {"gelu"}});
  EXPECT_EQ(pinned["cpu.no-kernel"].severity, Severity::Blocker);
  EXPECT_TRUE(pinned.tried("cpu.no-kernel").cpu_ops.empty());
  EXPECT_FALSE(Advice(with_unary(OpKind::Gelu)).has("cpu.no-kernel"));
  EXPECT_FALSE(Advice(with_unary(OpKind::Elu), {.ignored_types = {"ELU"}}).has("cpu.no-kernel"));
}

TEST(Advice, AFileCompiledForAnotherAcceleratorIsABlocker) {
  const ModelPtr compiled =
      *load_model(must_compile(example("classifier_int8"), options_for("ethos-u55-64")).compiled->file, "compiled");
  const Advice other(compiled, options_for("ethos-u55-128"));
  EXPECT_THAT(other["model.other-accelerator"].title.str(), HasSubstr("Ethos-U55-64"));
  EXPECT_FALSE(other["model.other-accelerator"].setting);
  const Advice own(compiled, options_for("ethos-u55-64"));
  EXPECT_FALSE(own.has("model.other-accelerator"));
  EXPECT_EQ(own["model.compiled"].severity, Severity::Note);
}

/// Its middle tensor is far larger than its ends, so a cascade saves much.
ModelPtr bulge() {
  GraphBuilder builder;
  const TensorId wide = builder.conv2d("wide", builder.input({1, 32, 32, 16}), 128, {3, 3});
  return through_file(builder.finish({builder.conv2d("narrow", wide, 16, {3, 3})}));
}

TEST(Advice, TheScheduleThatFitsHasItsPrice) {
  const int64_t least = must_compile(bulge(), {.goal = Goal::Size}).compiled->summary.sram_bytes;
  const Advice tight(bulge(), limited_to(least));
  EXPECT_THAT(tight["sram.schedule"].title.str(), HasSubstr("The SRAM limit costs"));
  EXPECT_LT(tight["sram.schedule"].gain.value().after.cycles, tight.summary().cycles);
  EXPECT_FALSE(tight["sram.schedule"].setting);
  EXPECT_FALSE(Advice(bulge(), limited_to(4 << 20)).has("sram.schedule"));

  CompileOptions pinned = limited_to(least);
  pinned.pinned_to_cpu = {OpId{2}};
  EXPECT_TRUE(Advice(bulge(), pinned).tried("sram.schedule").fits());
}

TEST(Advice, ASoftmaxAtThePeakIsMovedToTheCpu) {
  GraphBuilder builder;
  const TensorId scores = builder.input({1, 1, 2000, 16});
  const ModelPtr model = through_file(builder.finish({builder.op(
      OpKind::Softmax, {scores}, builder.like(scores, "softmax", {}, quantised(1 / 256.0F, -128)), Softmax{})}));
  const Advice advice(model, limited_to(64000));
  ASSERT_FALSE(advice.summary().fits());
  EXPECT_EQ(advice["sram.peak-softmax"].severity, Severity::Blocker);
  EXPECT_TRUE(advice.tried("sram.peak-softmax").fits());
  EXPECT_FALSE(advice.has("sram.large-tensors"));
  EXPECT_FALSE(Advice(model, limited_to(4 << 20)).has("sram.peak-softmax"));
}

TEST(Advice, DecodingAtThePeakIsLeftToFirmware) {
  GraphBuilder builder;
  const TensorId raw = builder.conv2d("head", builder.input({1, 32, 32, 16}), 16, {1, 1});
  const TensorId tiled =
      builder.op(OpKind::Tile, {raw, builder.indices({1, 1, 1, 8})}, builder.like(raw, "tiled", Shape{1, 32, 32, 128}));
  const ModelPtr model = through_file(builder.finish({tiled}));
  const Advice advice(model, limited_to(40000));
  EXPECT_THAT(advice["sram.peak-decoding"].operators, ElementsAre(OpId{2}));
  EXPECT_THAT(advice["sram.peak-decoding"].edits, ElementsAre(edit::CutDecoding{}));
  EXPECT_LE(advice.tried("sram.peak-decoding").whole_sram_bytes(), 40000);
  EXPECT_FALSE(advice.has("speed.decoding"));
  EXPECT_LT(Advice(model).tried("speed.decoding").cycles, Advice(model).summary().cycles);
  EXPECT_FALSE(Advice(model).has("sram.peak-decoding"));
}

TEST(Advice, FitItForMeFindsTheLargestInputThatFitsAndQuotesTheWholeArena) {
  GraphBuilder builder;
  const TensorId half = builder.conv2d("half", builder.input({1, 128, 192, 3}), 16, {3, 3}, {.stride = {2, 2}});
  const ModelPtr model = through_file(builder.finish({builder.conv2d("head", half, 16, {3, 3})}));
  const CompileOptions options{.target = {.arena_size = 60000}};
  const Advice advice(model, options);
  const Finding& finding = advice.findings.at(0);
  EXPECT_THAT(finding.cause.str(), HasSubstr(format_bytes(advice.summary().whole_sram_bytes())));
  EXPECT_THAT(finding.remedy.str(), HasSubstr(format_bytes(advice.tried(finding.id).whole_sram_bytes())));
  EXPECT_TRUE(advice.tried(finding.id).fits() && finding.effort == Finding::Effort::Edit && !finding.setting);
  const std::vector<Shape> sizes = advice::smaller_inputs(model->graphs[0]);
  const auto chosen = std::ranges::find(sizes, std::get<edit::InputShape>(finding.edits.at(0)).shapes.at(0));
  ASSERT_TRUE(chosen != sizes.begin() && chosen != sizes.end());
  const std::vector<edit::Edit> larger{edit::InputShape{{chosen[-1]}}};
  EXPECT_FALSE(must_compile(edit::apply_edits(model, larger)->model, options).compiled->summary.fits());
}

TEST(Advice, AnActivationIsPricedWithAStandIn) {
  const Advice advice(between_convolutions([](GraphBuilder& builder, TensorId in) {
    return builder.op(OpKind::Prelu, {in, builder.noise({16}, DataType::Int8, quantised(0.01F))},
                      builder.like(in, "middle"));
  }));
  EXPECT_THAT(advice["speed.activation"].title.str(), testing::MatchesRegex("PRELU: [0-9]+% of the time"));
  EXPECT_THAT(advice["speed.activation"].change.str(), HasSubstr("stand-in"));
  EXPECT_LT(advice.tried("speed.activation").cycles, advice.summary().cycles);
  EXPECT_FALSE(Advice(with_unary(OpKind::HardSwish)).has("speed.activation"));
}

TEST(Advice, ACostlyTypeThatNoRuleKnowsIsStillNamed) {
  const auto pooled = [](int32_t side) {
    return between_convolutions([&](GraphBuilder& builder, TensorId in) {
      return builder.op(OpKind::MaxPool2d, {in}, builder.like(in, "pool"), Pool{.kernel = {side, side}});
    });
  };
  EXPECT_THAT(Advice(pooled(8))["speed.operator-type"].title.str(), HasSubstr("MAX_POOL_2D: "));
  EXPECT_FALSE(Advice(convolution({1, 1, 1, 256}, 256, {1, 1})).has("speed.operator-type"));
}

TEST(Advice, AQuantisedModelWithAFloatOperatorIsNotToldToQuantise) {
  const Advice advice(hard_swish_in_float(DataType::Int16));
  for (const Finding& finding : advice.findings) EXPECT_THAT(finding.remedy.str(), testing::Not(HasSubstr("uantis")));
  EXPECT_THAT(advice["model.float"].remedy.str(), HasSubstr("Replace HARD_SWISH"));
}

TEST(Advice, LargeTensorsMentionTheArenaInDramButNeverSwitchToIt) {
  const ModelPtr model = convolution({1, 96, 96, 16}, 16, {3, 3});
  const Advice advice(model, limited_to(65536));
  EXPECT_THAT(advice["sram.large-tensors"].change.str(), HasSubstr("Ethos-U65-256 with the arena in DRAM"));
  EXPECT_FALSE(advice["sram.large-tensors"].setting);
  EXPECT_FALSE(advice.has("sram.peak-decoding"));
  EXPECT_FALSE(Advice(model, limited_to(1 << 20)).has("sram.large-tensors"));
}

TEST(Advice, ACpuOperatorBetweenNpuPartsGetsTheNearestLegalValue) {
  const Advice advice(example("detector_int8"));
  EXPECT_THAT(advice["cpu.splits-npu"].cause.str(), HasSubstr("RESIZE_BILINEAR"));
  EXPECT_THAT(advice["cpu.splits-npu"].change.str(), HasSubstr("the NPU takes is 6x6"));
  EXPECT_THAT(advice["cpu.splits-npu"].cause.str(), HasSubstr("The Ethos-U85 supports it"));
  EXPECT_FALSE(advice["cpu.splits-npu"].setting);
  EXPECT_EQ(Advice(with_unary(OpKind::Elu), {.pinned_to_cpu = {OpId{2}}}).tried("cpu.splits-npu").npu_partitions, 1);
  EXPECT_FALSE(Advice(with_unary(OpKind::Elu), {.pinned_to_cpu = {OpId{3}}}).has("cpu.splits-npu"));
}

TEST(Advice, FloatEndsGetTheirScaleAndZeroPoint) {
  GraphBuilder builder;
  const TensorId real = builder.input({1, 4, 4, 4}, DataType::Float32, {});
  const TensorId codes =
      builder.op(OpKind::Quantize, {real}, {"codes", DataType::Int8, {1, 4, 4, 4}, {}, quantised(0.25F, -7)});
  const Advice advice(through_file(builder.finish({builder.conv2d("conv", codes, 4, {1, 1})})));
  EXPECT_THAT(advice["model.float-ends"].change.str(), HasSubstr("scale 0.25, zero point -7"));
  EXPECT_TRUE(advice.tried("model.float-ends").cpu_ops.empty());
  EXPECT_FALSE(advice.has("model.float"));
  EXPECT_FALSE(Advice(convolution({1, 4, 4, 4}, 4, {1, 1})).has("model.float-ends"));
}

TEST(Advice, ChannelsFirstTransposesAreNamed) {
  const auto transposed = [](const std::vector<int64_t>& order) {
    return between_convolutions([&](GraphBuilder& builder, TensorId in) {
      return builder.op(OpKind::Transpose, {in, builder.indices(order)}, builder.like(in, "transpose"));
    });
  };
  EXPECT_THAT(Advice(transposed({0, 3, 1, 2}))["speed.transposes"].operators, ElementsAre(OpId{2}));
  EXPECT_FALSE(Advice(transposed({0, 2, 1, 3})).has("speed.transposes"));
}

TEST(Advice, SiluIsOnlyMentionedWhereItIsNotFree) {
  const ModelPtr model = between_convolutions([](GraphBuilder& builder, TensorId in) {
    const TensorId gate = builder.op(OpKind::Logistic, {in}, builder.like(in, "gate", {}, quantised(1 / 256.0F, -128)));
    return builder.op(OpKind::Mul, {in, gate}, builder.like(in, "silu"));
  });
  const Advice advice(model, {.disabled_passes = {"make-tables"}});
  EXPECT_LT(advice.tried("speed.silu").cycles, advice.summary().cycles);
  EXPECT_FALSE(Advice(model).has("speed.silu"));
}

TEST(Advice, AnOperatorOfManyOperationsHasItsAttributeNamed) {
  EXPECT_THAT(Advice(convolution({1, 64, 64, 8}, 16, {4, 4}, {.stride = {4, 4}}))["speed.many-operations"].cause.str(),
              HasSubstr("stride of 4x4"));
  EXPECT_THAT(
      Advice(convolution({1, 64, 64, 8}, 16, {3, 3}, {.dilation = {5, 5}}))["speed.many-operations"].cause.str(),
      HasSubstr("dilation of 5x5"));
  EXPECT_FALSE(Advice(convolution({1, 64, 64, 8}, 16, {4, 4}, {.stride = {2, 2}})).has("speed.many-operations"));
}

TEST(Advice, ChannelsJustAboveSixteenAreRounded) {
  const auto with_depth = [](int32_t depth) {
    return between_convolutions(
        [&](GraphBuilder& builder, TensorId in) { return builder.conv2d("middle", in, depth, {3, 3}); });
  };
  EXPECT_THAT(Advice(with_depth(17))["speed.channels"].change.str(),
              AllOf(HasSubstr("down to 16"), HasSubstr("up to 32")));
  EXPECT_FALSE(Advice(with_depth(32)).has("speed.channels"));
  // These are the task's, though a sigmoid or a reshape stands between them and the output.
  GraphBuilder builder;
  const TensorId keypoints = builder.conv2d("keypoints", builder.input({1, 16, 16, 16}), 51, {3, 3});
  EXPECT_FALSE(Advice(through_file(builder.finish({builder.op(OpKind::Reshape, {keypoints, builder.indices({256, 51})},
                                                              builder.like(keypoints, "out", Shape{256, 51}))})))
                   .has("speed.channels"));
}

TEST(Advice, AWaitForWeightsIsNamed) {
  EXPECT_THAT(Advice(convolution({1, 1, 1, 256}, 256, {1, 1}))["speed.weights"].change.str(),
              HasSubstr("More MACs will not help"));
  EXPECT_FALSE(Advice(convolution({1, 48, 48, 16}, 16, {3, 3})).has("speed.weights"));
}

TEST(Advice, OverTheFlashLimitTheLargestWeightsComeFirst) {
  GraphBuilder builder;
  const TensorId small = builder.conv2d("small", builder.input({1, 4, 4, 8}), 64, {1, 1});
  const ModelPtr model = through_file(builder.finish({builder.conv2d("large", small, 64, {3, 3})}));
  const int64_t size = std::ssize(must_compile(model, {}).compiled->file);
  EXPECT_THAT(Advice(model, {}, {.flash_limit = size - 1})["flash.over"].operators, ElementsAre(OpId{2}, OpId{1}));
  EXPECT_FALSE(Advice(model, {}, {.flash_limit = size}).has("flash.over"));
}

TEST(Advice, ThinLayersLeaveTheMacsIdle) {
  EXPECT_TRUE(Advice(convolution({1, 64, 64, 1}, 4, {3, 3})).has("speed.mac-use"));
  EXPECT_FALSE(Advice(convolution({1, 32, 32, 32}, 32, {3, 3})).has("speed.mac-use"));
}

TEST(Advice, Int16ActivationsAreNamed) {
  const auto sum_of = [](DataType type) {
    GraphBuilder builder;
    const TensorId input = builder.input({1, 16, 16, 16}, type, quantised(0.1F));
    return through_file(
        builder.finish({builder.op(OpKind::Add, {input, input}, builder.like(input, "sum", {}, quantised(0.3F)))}));
  };
  EXPECT_TRUE(Advice(sum_of(DataType::Int16)).has("speed.int16"));
  EXPECT_FALSE(Advice(sum_of(DataType::Int8)).has("speed.int16"));
}

TEST(Advice, RequantisingCopiesAreNamed) {
  GraphBuilder builder;
  const TensorId bytes = builder.input({1, 16, 16, 16}, DataType::UInt8, quantised(0.05F, 128));
  const TensorId codes =
      builder.op(OpKind::Quantize, {bytes}, {"codes", DataType::Int8, {1, 16, 16, 16}, {}, quantised(0.05F)});
  const Advice advice(through_file(builder.finish({builder.conv2d("conv", codes, 16, {1, 1})})));
  EXPECT_THAT(advice["speed.copies"].operators, ElementsAre(OpId{1}));
  EXPECT_LT(advice.tried("speed.copies").cycles, advice.summary().cycles);
  EXPECT_FALSE(Advice(with_unary(OpKind::Relu)).has("speed.copies"));
}

TEST(Advice, AFreeSizeIsAFindingAndAFreeBatchIsNone) {
  const auto with_signature = [](const Shape& signature) {
    GraphBuilder builder;
    const TensorId input = builder.input({1, 4, 4, 4}, DataType::Int8, quantised(0.1F), signature);
    return Advice(through_file(builder.finish({builder.op(OpKind::Relu, {input}, builder.like(input, "out"))})));
  };
  EXPECT_FALSE(with_signature({-1, 4, 4, 4}).has("shape.dynamic"));
  EXPECT_THAT(with_signature({1, -1, -1, 4})["shape.dynamic"].cause.str(), HasSubstr("1x?x?x4"));
  EXPECT_FALSE(with_signature({}).has("shape.dynamic"));
}

TEST(Advice, WithRoomToSpareTheSmallestTargetIsNamed) {
  const double on_64 = must_compile(bulge(), options_for("ethos-u55-64")).compiled->summary.seconds;
  const Advice roomy(bulge(), limited_to(1 << 20), {.seconds_limit = on_64 * 1.1});
  EXPECT_THAT(roomy["limits.spare"].change.str(), HasSubstr("Ethos-U55-64"));
  EXPECT_EQ(roomy["limits.spare"].setting.value().target.accelerator, CompileOptions().target.accelerator);
  const Summary lean = roomy.tried("limits.spare");
  EXPECT_TRUE(lean.fits() && lean.seconds <= on_64 * 1.1 && *lean.sram_limit < 1 << 18);
  EXPECT_FALSE(Advice(bulge()).has("limits.spare"));

  const Advice late(bulge(), options_for("ethos-u55-32"), {.seconds_limit = on_64 * 1.1});
  EXPECT_FALSE(late.has("limits.spare"));
  EXPECT_THAT(late["time.over"].change.str(), HasSubstr("Ethos-U55-64"));
  EXPECT_FALSE(late["time.over"].setting);
  EXPECT_FALSE(roomy.has("time.over"));
}

TEST(Advice, BlockersComeFirstAndNothingIsMeasuredUnlessAsked) {
  const Advice advice(example("detector_int8"), limited_to(4096), {}, Gains::Skipped);
  EXPECT_TRUE(std::ranges::is_partitioned(
      advice.findings, [](const Finding& finding) { return finding.severity == Severity::Blocker; }));
  EXPECT_GE(advice.findings.size(), 3U);
  for (const Finding& finding : advice.findings) EXPECT_FALSE(finding.gain) << finding.id;
}

ModelPtr with_custom(const std::string& code) {
  return between_convolutions([&](GraphBuilder& builder, TensorId in) {
    const TensorId out = builder.tensor(builder.like(in, "custom"));
    builder.add(
        {.kind = OpKind::Custom,
         .inputs = {in},
         .outputs = {out},
         .source = std::make_shared<SourceRecord>(SourceRecord{.index = -1, .type = "CUSTOM", .custom_code = code})});
    return out;
  });
}

BoardLimits on(CpuRuntime runtime, std::string version = "") { return {.cpu = {runtime, std::move(version)}}; }

TEST(CpuTargets, CustomAndFlexOperatorsHaveFindingsOfTheirOwn) {
  EXPECT_EQ(Advice(with_custom("Mine"))["cpu.custom"].severity, Severity::Blocker);
  EXPECT_EQ(Advice(with_custom("FlexErf"))["cpu.flex"].severity, Severity::Blocker);
  EXPECT_EQ(Advice(with_custom("FlexErf"), {}, on(CpuRuntime::ArmNn))["cpu.flex"].severity, Severity::Warning);
  EXPECT_FALSE(Advice(with_custom("FlexErf")).has("cpu.custom"));
  EXPECT_FALSE(Advice(with_custom("SignalDelay")).has("cpu.custom"));
  EXPECT_TRUE(Advice(with_custom("MaxPool3D"), {}, on(CpuRuntime::ArmNn)).has("cpu.compatible"));
  EXPECT_TRUE(Advice(with_custom("CONV_2D")).has("cpu.custom"));
}

TEST(CpuTargets, ArmNnIsJudgedByVersion) {
  EXPECT_THAT(armnn_versions(), ElementsAre("22.08", "22.11", "23.05"));
  const ModelPtr ceil = with_unary(OpKind::Ceil);
  EXPECT_THAT(Advice(ceil, {}, on(CpuRuntime::ArmNn, "22.11"))["cpu.unsupported-operator"].cause.str(),
              HasSubstr("Arm NN 22.11 does not support CEIL"));
  EXPECT_TRUE(Advice(ceil, {}, on(CpuRuntime::ArmNn)).has("cpu.compatible"));
  EXPECT_THROW(Advice(ceil, {}, on(CpuRuntime::ArmNn, "1.0")), Error);

  const ModelPtr sign_bit = between_convolutions([](GraphBuilder& builder, TensorId in) {
    return builder.op(OpKind::Add, {in, in}, builder.like(in, "sum"), {}, Activation::SignBit);
  });
  EXPECT_THAT(Advice(sign_bit, {}, on(CpuRuntime::ArmNn))["cpu.unsupported-activation"].cause.str(),
              AllOf(HasSubstr("SIGN_BIT"), HasSubstr("RELU6")));
  EXPECT_FALSE(Advice(sign_bit, {}, on(CpuRuntime::ArmNn, "22.08")).has("cpu.unsupported-activation"));
  EXPECT_TRUE(Advice(sign_bit, {}, on(CpuRuntime::Xnnpack)).has("cpu.unsupported-activation"));
}

TEST(CpuTargets, XnnpackLooksAtTypesAndParameters) {
  const auto advice = [](const ModelPtr& model) { return Advice(model, {}, on(CpuRuntime::Xnnpack)); };
  EXPECT_TRUE(advice(with_unary(OpKind::Elu)).has("cpu.compatible"));
  EXPECT_THAT(advice(with_unary(OpKind::HardSwish))["cpu.unsupported-parameters"].cause.str(),
              HasSubstr("HARD_SWISH on int8"));
  EXPECT_TRUE(advice(with_unary(OpKind::Gelu)).has("cpu.unsupported-operator"));
  const auto joined = [](int32_t parts) {
    return between_convolutions([&](GraphBuilder& builder, TensorId in) {
      return builder.op(OpKind::Concatenation, std::vector(parts, in),
                        builder.like(in, "joined", Shape{1, 16, 16, 16 * parts}), Axis{3});
    });
  };
  EXPECT_TRUE(advice(joined(4)).has("cpu.compatible"));
  EXPECT_THAT(advice(joined(5))["cpu.unsupported-parameters"].cause.str(), HasSubstr("2 to 4 parts"));
}

TEST(CpuTargets, CmsisNnSpeedsUpOnlySomeKernels) {
  const auto support = [](DataType type, Shape second) {
    GraphBuilder builder;
    const TensorId first = builder.input({1, 4}, type, quantised(1));
    const Model model = builder.finish({builder.op(
        OpKind::Add, {first, builder.input(std::move(second), type, quantised(1))}, builder.like(first, "sum"))});
    return cpu_verdict({model.graphs[0], *model.graphs[0].operators[0]}, {}).support;
  };
  EXPECT_EQ(support(DataType::Int8, {1, 4}), CpuSupport::Accelerated);
  EXPECT_EQ(support(DataType::Int8, {1, 1}), CpuSupport::Reference);
  EXPECT_EQ(support(DataType::Float32, {1, 4}), CpuSupport::Reference);
}

TEST(AdviceOnSignatures, BlocksASecondOneThatWouldCrashTheRuntime) {
  GraphBuilder builder;
  Model model = builder.finish({builder.conv2d("conv", builder.input({1, 8, 8, 4}), 8, {3, 3})});
  EXPECT_FALSE(Advice(through_file(model)).has("cpu.second-signature"));
  model.graphs.push_back(model.graphs[0]);
  model.signatures = {{"first", 0}, {"second", 1}};
  const Advice advice(through_file(model));
  EXPECT_EQ(advice["cpu.second-signature"].severity, Severity::Blocker);
  EXPECT_EQ(advice.analysis->verdict({}).id(), "will-not-load");
  EXPECT_TRUE(advice.tried("cpu.second-signature").faults.empty());
}

}  // namespace
}  // namespace telltale::test
