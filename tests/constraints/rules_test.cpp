#include <gmock/gmock.h>

#include "engine/constraints/placement.hpp"
#include "engine/formats/tflite/writer.hpp"
#include "tests/constraints/boundary_models.hpp"
#include "tests/support/compile_check.hpp"

namespace telltale::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

using FamilyRule = std::pair<Family, std::string_view>;

CompileOptions options_of(Family family) {
  return options_for(family == Family::U85 ? "ethos-u85-256" : "ethos-u55-128");
}

Compilation compile_boundary_model(const FamilyRule& rule, int32_t beyond) {
  GraphBuilder builder;
  const TensorId result = boundary_models(rule.first).at(rule.second)(builder, beyond);
  return must_compile(through_file(builder.finish({result})), options_of(rule.first));
}

std::vector<std::string_view> ids_of(const std::vector<Reason>& reasons) {
  std::vector<std::string_view> ids;
  for (const Reason& reason : reasons) ids.push_back(reason.id);
  return ids;
}

std::vector<FamilyRule> placement_rule_ids(ModelFormat format) {
  std::vector<FamilyRule> ids;
  for (const Family family : {Family::U55, Family::U85}) {
    for (const Rule& rule : placement_rules(format, family)) ids.emplace_back(family, rule.id);
  }
  return ids;
}

class PlacementRule : public testing::TestWithParam<FamilyRule> {};

TEST_P(PlacementRule, JustInsideRunsExactlyOnTheNpu) {
  const Compilation compilation = compile_boundary_model(GetParam(), 0);
  const OperatorResult& result = compilation.analysis->operators.back();
  ASSERT_EQ(result.placement, Placement::Npu) << result.reasons.at(0).message.str();
  EXPECT_EQ(fault_of(compilation, 1), "");
}

TEST_P(PlacementRule, JustOutsideStaysOnTheCpuWithAReasonAndARemedy) {
  const Compilation compilation = compile_boundary_model(GetParam(), 1);
  const OperatorResult& result = compilation.analysis->operators.back();
  EXPECT_EQ(result.placement, Placement::Cpu);
  EXPECT_THAT(ids_of(result.reasons), Contains(GetParam().second));
  for (const Reason& reason : result.reasons) {
    EXPECT_THAT(reason.message.str(), testing::Not(HasSubstr("{")));
    EXPECT_FALSE(reason.remedy.empty());
  }
}

std::string test_name(const testing::TestParamInfo<FamilyRule>& instance) {
  std::string name = (instance.param.first == Family::U85 ? "u85_" : "u55_") + std::string(instance.param.second);
  std::ranges::replace_if(name, [](char letter) { return letter == '.' || letter == '-'; }, '_');
  return name;
}

INSTANTIATE_TEST_SUITE_P(Table, PlacementRule, testing::ValuesIn(placement_rule_ids(ModelFormat::Tflite)), test_name);

class TosaRule : public testing::TestWithParam<FamilyRule> {
 protected:
  static Compilation compile_model(int32_t beyond) {
    TosaBuilder builder;
    const auto [family, id] = GetParam();
    return compile(builder.finish(tosa_boundary_models(family).at(id)(builder, beyond)), options_of(family));
  }
};

TEST_P(TosaRule, JustInsideCompilesExactly) {
  const Compilation compilation = compile_model(0);
  ASSERT_TRUE(compilation.compiled) << compilation.error.str();
  EXPECT_EQ(fault_of(compilation, 1), "");
}

TEST_P(TosaRule, JustOutsideIsRefusedWithTheRule) {
  const Compilation compilation = compile_model(1);
  EXPECT_FALSE(compilation.compiled);
  EXPECT_THAT(ids_of(compilation.analysis.value().operators.front().reasons), Contains(GetParam().second));
}

INSTANTIATE_TEST_SUITE_P(Table, TosaRule, testing::ValuesIn(placement_rule_ids(ModelFormat::Tosa)), test_name);

TEST(Placement, AReasonOnTheU55SaysWhenAU85WouldTakeTheOperator) {
  const auto message_for = [](std::string_view rule) {
    return compile_boundary_model({Family::U55, rule}, 1).analysis->operators.back().reasons.at(0).message.str();
  };
  EXPECT_THAT(message_for("matmul.int16"), testing::EndsWith("the limit is 511. The Ethos-U85 supports it."));
  EXPECT_THAT(message_for("pool.kernel-area"), testing::Not(HasSubstr("U85")));
}

TEST(Placement, KeepsEveryFailedRuleWithItsValueAndLimit) {
  GraphBuilder builder;
  const TensorId input = builder.input({1, 300, 300, 1}, DataType::Float32);
  const TensorId pooled = builder.op(OpKind::MaxPool2d, {input}, builder.like(input, "pool", Shape{1, 1, 1, 1}),
                                     Pool{Padding::Valid, {}, {300, 300}});
  const Compilation compilation = analyse(through_file(builder.finish({pooled})), {});
  const std::vector<Reason>& reasons = compilation.analysis->operators[0].reasons;
  ASSERT_THAT(ids_of(reasons), testing::ElementsAre("type.float", "pool.kernel-height", "pool.kernel-area"));
  EXPECT_EQ(reasons[1].message.str(), "The kernel's height is 300; the limit is 256.");
}

TEST(Placement, AnOperatorThatCannotBeLoweredGoesToTheCpuAndTheRestStays) {
  GraphBuilder builder;
  const TensorId conv = builder.conv2d("conv", builder.input({1, 4, 4, 2}, DataType::Int16, quantised(1)), 2, {1, 1});
  const TensorId blown_up = builder.op(OpKind::Quantize, {conv}, builder.like(conv, "result", {}, quantised(1e-12F)));
  const Compilation compilation = must_compile(through_file(builder.finish({blown_up})), {});
  EXPECT_EQ(compilation.analysis->operators[0].placement, Placement::Npu);
  EXPECT_THAT(ids_of(compilation.analysis->operators[1].reasons), testing::ElementsAre("lowering.failed"));
  EXPECT_THAT(compilation.compiled->summary.cpu_ops, testing::ElementsAre(testing::Pair("QUANTIZE", 1)));
}

TEST(Placement, UsersPinOperatorsByUidOrByType) {
  GraphBuilder builder;
  const TensorId first = builder.conv2d("first", builder.input({1, 4, 4, 2}), 2, {1, 1});
  const TensorId relu = builder.op(OpKind::Relu, {first}, builder.like(first, "relu"));
  const ModelPtr model = through_file(builder.finish({builder.conv2d("second", relu, 2, {1, 1})}));
  for (const CompileOptions& options :
       {CompileOptions{.pinned_to_cpu = {OpId{2}}}, CompileOptions{.ignored_types = {"relu"}}}) {
    const Compilation compilation = must_compile(model, options);
    EXPECT_THAT(ids_of(compilation.analysis->operators[1].reasons), testing::ElementsAre("user.pinned"));
    EXPECT_EQ(compilation.compiled->summary.npu_partitions, 2);
    EXPECT_EQ(fault_of(compilation), "");
  }
}

std::string refusal_of(GraphBuilder& builder, TensorId output) {
  return load_model(write_tflite(builder.finish({output})), "m").error.str();
}

TEST(SemanticRules, AMissingOperandIsRefused) {
  GraphBuilder builder;
  const TensorId input = builder.input({4});
  EXPECT_THAT(refusal_of(builder, builder.op(OpKind::Add, {input}, builder.like(input, "sum"))),
              HasSubstr("ADD \"sum\": Input 1 is missing."));
}

TEST(SemanticRules, AScaleOfZeroIsRefusedAndATinyOneIsNot) {
  for (const float scale : {0.0F, 1e-30F}) {
    GraphBuilder builder;
    const TensorId input = builder.input({4}, DataType::Int8, quantised(scale));
    EXPECT_EQ(refusal_of(builder, builder.op(OpKind::Add, {input, input}, builder.like(input, "sum"))).empty(),
              scale > 0);
  }
}

TEST(SemanticRules, AWindowThatCannotGiveTheOutputsShapeIsRefused) {
  for (const int32_t rows : {3, 4}) {
    GraphBuilder builder;
    const TensorId input = builder.input({1, 4, 4, 1});
    const TensorId pooled = builder.op(OpKind::MaxPool2d, {input}, builder.like(input, "pool", Shape{1, rows, 3, 1}),
                                       Pool{Padding::Valid, {}, {2, 2}});
    EXPECT_EQ(refusal_of(builder, pooled).empty(), rows == 3);
  }
}

}  // namespace
}  // namespace telltale::test
