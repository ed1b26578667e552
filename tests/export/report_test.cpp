#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "engine/analysis/history.hpp"
#include "engine/base/files.hpp"
#include "engine/export/report/constraint_report.hpp"
#include "engine/export/report/supported_operators.hpp"
#include "engine/ir/describe.hpp"
#include "tests/support/compile_check.hpp"
#include "tests/support/graph_builder.hpp"
#include "tests/support/paths.hpp"

namespace telltale::test {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr const char* awkward_name = "=1+1 <script>\"a|b\",\n&模型\x1b";

Analysis awkward_analysis(const std::string& name = awkward_name) {
  GraphBuilder builder;
  const TensorId input = builder.input({4});
  return analyse(
             through_file(builder.finish({builder.op(OpKind::Dequantize, {input}, {name, DataType::Float32, {4}})})),
             {})
      .analysis.value();
}

TEST(ConstraintReport, JsonHasEachOperatorWithItsReasons) {
  const auto report = nlohmann::json::parse(constraint_report(awkward_analysis(), "m", ReportFormat::Json, {}));
  EXPECT_EQ(report["schema_version"], 1);
  const nlohmann::json& op = report["operators"].at(0);
  EXPECT_TRUE(op["subgraph"] == 0 && op["index"] == 0 && op["type"] == "DEQUANTIZE" && op["placement"] == "cpu");
  EXPECT_EQ(op["name"], awkward_name);
  EXPECT_EQ(op["reasons"].at(0)["id"], "type.float-end");
  EXPECT_THAT(op["reasons"][0]["remedy"].get<std::string>(), HasSubstr("int8 inputs and outputs"));
  EXPECT_TRUE(
      nlohmann::json::accept(constraint_report(awkward_analysis("not UTF-8: \xff"), "m", ReportFormat::Json, {})));
}

TEST(ConstraintReport, NamesStayTextInEveryFormat) {
  const Analysis analysis = awkward_analysis();
  const auto report = [&](ReportFormat format) { return constraint_report(analysis, awkward_name, format, {}); };
  EXPECT_THAT(report(ReportFormat::Html),
              testing::AllOf(Not(HasSubstr("<script>")), HasSubstr("&#60;script&#62;"), HasSubstr("模型")));
  EXPECT_THAT(report(ReportFormat::Markdown), HasSubstr(R"(\<script\>"a\|b", \&)"));
  EXPECT_THAT(report(ReportFormat::Csv), HasSubstr(",\"'=1+1 <script>\"\"a|b\"\",\n"));
  EXPECT_THAT(report(ReportFormat::Text), Not(HasSubstr("\x1b")));
  EXPECT_THAT(to_dot(analysis.optimised()[0]), HasSubstr(R"(\"a|b\", &amp;)"));
}

TEST(ConstraintReport, TheWebPageSaysEachRemedyOnce) {
  GraphBuilder builder;
  const TensorId input = builder.input({4});
  std::vector<TensorId> outputs;
  for (const char* name : {"a", "b", "c"})
    outputs.push_back(builder.op(OpKind::Dequantize, {input}, {name, DataType::Float32, {4}}));
  const Analysis analysis = analyse(through_file(builder.finish(outputs)), {}).analysis.value();
  const std::string page = constraint_report(analysis, "m", ReportFormat::Html, {});
  const std::string remedy = analysis.operators.at(0).reasons.at(0).remedy.str();
  EXPECT_THAT(page, HasSubstr(remedy));
  EXPECT_EQ(page.find(remedy), page.rfind(remedy));
}

TEST(History, FollowsAnOperatorFromTheSourceToItsCommands) {
  GraphBuilder builder;
  const TensorId padded = builder.pad("pad", builder.input({1, 8, 8, 4}), {1, 1, 1, 1});
  const Compilation compilation = must_compile(
      through_file(builder.finish({builder.conv2d("conv", padded, 4, {3, 3}, {.padding = Padding::Valid})})), {});
  std::vector<std::string> stories;
  for (const HistoryEntry& entry : history_of(compilation, OpId{1})) stories.push_back(entry.story.str());
  EXPECT_THAT(stories, testing::ElementsAre("Placed on the NPU.", "Fold padding: merged into CONV_2D, UID 3.",
                                            HasSubstr("NPU operations: 1, at offsets 0x")));
}

TEST(SupportedOperators, ThePageInTheDocsIsCurrent) {
  const Bytes page = read_file(source_path("docs/supported-operators.md"));
  EXPECT_TRUE(std::string(page.begin(), page.end()) == supported_operators_page())
      << "Run telltale-cli --supported-ops-report, and move SUPPORTED_OPS.md to docs/supported-operators.md.";
}

}  // namespace
}  // namespace telltale::test
