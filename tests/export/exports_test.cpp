#include <regex>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "engine/base/files.hpp"
#include "engine/export/report/constraint_report.hpp"
#include "engine/export/runtime_info.hpp"
#include "engine/export/vela_reports.hpp"
#include "engine/formats/csv.hpp"
#include "engine/formats/escape.hpp"
#include "tests/support/compile_check.hpp"
#include "tests/support/graph_builder.hpp"
#include "tests/support/tools.hpp"

namespace telltale::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// PAD and CONV_2D on the NPU, SOFTMAX pinned to the CPU, CONV_2D on the NPU, and a RELU that nothing reads.
AnalysisPtr split_model(const std::string& name = "first") {
  GraphBuilder builder;
  const TensorId padded = builder.pad("pad", builder.input({1, 4, 4, 4}), {1, 1, 1, 1});
  const TensorId first = builder.conv2d(name, padded, 4, {3, 3}, {.padding = Padding::Valid});
  const TensorId soft =
      builder.op(OpKind::Softmax, {first}, builder.like(first, "soft", {}, quantised(1 / 256.0F, -128)), Softmax{});
  const TensorId last = builder.conv2d("last", soft, 4, {1, 1});
  builder.op(OpKind::Relu, {last}, builder.like(last, "dead"));
  return must_analyse(through_file(builder.finish({last})), {.ignored_types = {"SOFTMAX"}});
}

std::string text_of(const OutputFile& file) { return {file.contents.begin(), file.contents.end()}; }

/// What protoc makes of the message, on one line.
std::string decoded(const std::string& message) {
  const ScratchFolder folder;
  write_file(folder / "info.pb", message);
  const ToolRun run = run_in(folder, "protoc --decode=tflite.profiling.ModelRuntimeDetails -I '" +
                                         source_path("resources") + "' runtime_info.proto <info.pb");
  EXPECT_TRUE(run.succeeded) << run.output;
  return std::regex_replace(run.output, std::regex("\\s+"), " ");
}

TEST(RuntimeInfo, ProtocReadsEachPartitionAsADelegateNode) {
  REQUIRE_TOOL("protoc");
  const std::string message = decoded(runtime_info(*split_model()->analysis(), "m"));
  for (
      const char* part :
      {R"(data_type: INT8 shape: 1 shape: 4 shape: 4 shape: 4 allocation_type: "kTfLiteArenaRw" layout_type: UNKNOWN size: 64 })",
       R"(data_type: INT32 shape: 4 allocation_type: "kTfLiteMmapRo")",
       R"(id: 0 name: "PAD" type: "34" inputs: 0 inputs: 1 outputs: 2 delegated_to_node_id: 5 })",
       R"(id: 2 name: "SOFTMAX" type: "25" inputs: 5 outputs: 6 })",
       R"(id: 4 name: "RELU" type: "19" inputs: 9 outputs: 10 })",
       R"(id: 5 name: "ethos-u" type: "ethos-u" inputs: 0 inputs: 1 inputs: 3 inputs: 4 outputs: 5 )",
       R"(delegate_name: "ethos-u" tflite_node_ids_replaced: 0 tflite_node_ids_replaced: 1 })",
       R"(delegate_name: "ethos-u" tflite_node_ids_replaced: 3 })",
       "execution_plan: 5 execution_plan: 2 execution_plan: 6 subgraph_type: TFLITE_SUBGRAPH"}) {
    EXPECT_THAT(message, HasSubstr(part));
  }
  EXPECT_THAT(decoded(runtime_info(*split_model(hostile_name + std::string("\xff"))->analysis(), "m")),
              HasSubstr(R"(name: "=1+1 \"q\", \'a\'\n<script>alert(1)</script> ]]> */ )"));
}

TEST(RuntimeInfo, TypesHaveTheRuntimesNumbers) {
  REQUIRE_TOOL("protoc");
  GraphBuilder builder;
  std::vector<TensorId> tensors;
  for (const DataType type :
       {DataType::Float32, DataType::Float16, DataType::Bool, DataType::Float64, DataType::UInt16})
    tensors.push_back(builder.input({1}, type, {}));
  EXPECT_THAT(decoded(runtime_info(analyse(through_file(builder.finish(tensors)), {}).analysis.value(), "m")),
              testing::ContainsRegex("FLOAT32.*FLOAT16.*BOOL.*FLOAT64.*UINT16"));
}

TEST(NodeData, GivesPlacementAndCyclesByOutputName) {
  const AnalysisPtr model = split_model(hostile_name);
  const Compilation& compilation = model->compilation;
  const auto placement = nlohmann::json::parse(placement_node_data(*compilation.analysis)).at("main").at("results");
  EXPECT_EQ(placement.at(hostile_name).at("value"), "NPU");
  EXPECT_EQ(placement.at("soft").at("value"), "CPU");
  EXPECT_EQ(placement.at("dead").at("value"), "folded");
  const auto cycles = nlohmann::json::parse(cycles_node_data(*model)).at("main");
  EXPECT_EQ(cycles.at("gradient").size(), 2U);
  EXPECT_EQ(cycles["results"].size(), 2U);
  EXPECT_EQ(cycles["results"].at(hostile_name).at("value").get<int64_t>() +
                cycles["results"].at("last").at("value").get<int64_t>(),
            compilation.compiled->summary.cycles);
  const auto twins =
      nlohmann::json::parse(placement_node_data(*split_model("last")->analysis())).at("main").at("results");
  EXPECT_TRUE(twins.contains("1") && twins.contains("3") && !twins.contains("last"));
}

TEST(VelaReports, TheLayersAddUpAndNamesStayInTheirCell) {
  const AnalysisPtr model = split_model(hostile_name);
  const Compilation& compilation = model->compilation;
  const Summary& summary = compilation.compiled->summary;
  const VelaReports reports(*model, hostile_name);
  const CsvTable layers = read_csv(text_of(reports.per_layer_csv()));
  ASSERT_EQ(layers.rows.size(), 3U);
  EXPECT_EQ(layers.words(layers.rows[0], "Name"), '\'' + std::string(hostile_name));
  EXPECT_EQ(layers.words(layers.rows[1], "Target"), "CPU");
  EXPECT_EQ(layers.number(layers.rows[1], "Staging Usage"), 128);
  EXPECT_EQ(*layers.number(layers.rows[0], "Op Cycles") + *layers.number(layers.rows[2], "Op Cycles"), summary.cycles);

  const CsvTable totals = read_csv(text_of(reports.summary_csv()));
  const CsvTable::Row& row = totals.rows.at(0);
  EXPECT_EQ(row.size(), 52U);
  EXPECT_EQ(totals.words(row, "network"), '\'' + std::string(hostile_name));
  EXPECT_EQ(totals.number(row, "cycles_total"), summary.cycles);
  EXPECT_EQ(totals.number(row, "total_original_weights"), 4 * 3 * 3 * 4 + 4 * 4);
  EXPECT_EQ(totals.number(row, "total_npu_encoded_weights"), summary.flash_bytes);
  EXPECT_EQ(std::stod(totals.words(row, "sram_memory_used")) * 1024, summary.sram_bytes);
  EXPECT_THAT(reports.summary({true}) + reports.per_layer_table(), Not(HasSubstr("\n#error")));
}

TEST(HtmlReport, DrawsEveryOperatorAndNeedsNoOtherFile) {
  const AnalysisPtr model = split_model(hostile_name);
  const Compilation& compilation = model->compilation;
  const Finding finding{"id",
                        Finding::Severity::Blocker,
                        Finding::Effort::Setting,
                        text("test", "{name}")(hostile_name),
                        text("test", "{name}")(hostile_name),
                        {OpId{2}},
                        0,
                        {},
                        CompileOptions{.target = {.system = hostile_name}},
                        text("test", "{name}")(hostile_name),
                        text("test", "{name}")(hostile_name)};
  const std::string page = constraint_report(*compilation.analysis, hostile_name, ReportFormat::Html,
                                             {.findings = std::vector(7, finding), .compiled = model.get()});
  EXPECT_THAT(page, testing::AllOf(Not(HasSubstr("<script")), Not(HasSubstr("src=")), Not(HasSubstr("//")),
                                   Not(HasSubstr("class=\"more\""))));

  REQUIRE_TOOL("xmllint");
  const ScratchFolder folder;
  const size_t start = page.find("<main>");
  write_file(folder / "main.xml",
             std::regex_replace(page.substr(start, page.find("</html>") - start), std::regex("<br>"), ""));
  const auto query = [&](const std::string& path) {
    return run_in(folder, "xmllint --xpath '" + path + "' main.xml").output;
  };
  EXPECT_EQ(query(R"(concat(count(//aside/svg/a), count(//svg/a[@class="cpu"]), count(//svg/path), count(//tr[@id])))"),
            "5165\n");
  EXPECT_EQ(query(R"(count(//svg[@class="chart"]))"), "2\n");
  EXPECT_EQ(query(R"(string(//a[@id="n2"]/title))"), escape_terminal(hostile_name) + '\n');
}

TEST(Escape, ShortNamesKeepWholeCharacters) {
  EXPECT_EQ(shorten_name("a/b;c/d", 10), "a/b");
  EXPECT_EQ(shorten_name("模型模型模型模型", 14), "模…型模型");
}

}  // namespace
}  // namespace telltale::test
