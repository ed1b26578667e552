
#include <gmock/gmock.h>

#include "engine/base/files.hpp"
#include "engine/decode/debug_links.hpp"
#include "engine/export/debug_tables.hpp"
#include "tests/support/compile_check.hpp"
#include "tests/support/corpus.hpp"
#include "tests/support/graph_builder.hpp"
#include "tests/support/tools.hpp"

namespace telltale::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// PAD, two convolutions and a DEQUANTIZE.
Compilation small_compilation(const std::string& name = "conv", int32_t depth = 4) {
  GraphBuilder builder;
  const TensorId padded = builder.pad("pad", builder.input({1, 8, 6, 4}), {1, 1, 1, 1});
  const TensorId first = builder.conv2d(name, padded, depth, {3, 2}, {.padding = Padding::Valid});
  const TensorId second = builder.conv2d("second", first, depth, {1, 1});
  const TensorId end = builder.op(OpKind::Dequantize, {second}, {"end", DataType::Float32, builder[second].shape});
  return must_compile(through_file(builder.finish({end})), {});
}

std::string xml_of(const Compilation& compilation) {
  return write_debug_database(debug_tables(*compilation.analysis, *compilation.compiled, hostile_name, "b"));
}

std::vector<std::string> column_of(const CsvTable& table, std::string_view column) {
  std::vector<std::string> cells;
  for (const CsvTable::Row& row : table.rows) cells.push_back(table.words(row, column));
  return cells;
}

TEST(DebugDatabase, HasARowForEachOperatorAndEachChange) {
  const Compilation compilation = small_compilation();
  const DebugDatabase database = read_debug_database(bytes_of_text(xml_of(compilation)));
  EXPECT_THAT(column_of(database.table("source"), "operator"), ElementsAre("Pad", "Conv2D", "Conv2D", "Dequantize"));
  EXPECT_THAT(column_of(database.table("source"), "kernel_h"), ElementsAre("1", "3", "1", "1"));
  EXPECT_THAT(column_of(database.table("source"), "ofm_w"), ElementsAre("8", "7", "7", "7"));
  EXPECT_THAT(column_of(database.table("optimised"), "id"), ElementsAre("3", "4", "5"));
  EXPECT_THAT(column_of(database.table("optimised"), "source_id"), ElementsAre("3", "4", "2"));
  EXPECT_THAT(column_of(database.table("optimised"), "source_ids"), ElementsAre("3", "4", "1 2"));
  EXPECT_THAT(column_of(database.table("perf"), "optimised_id"), ElementsAre("5", "3", "4"));
  const CsvTable& streams = database.table("cmdstream");
  const uint8_t* payload =
      compilation.compiled->file.data() + streams.number(streams.rows.at(0), "file_offset").value();
  EXPECT_EQ(std::string(payload, payload + 4), "COP1");
}

TEST(DebugDatabase, NamesSurviveAnIndependentParser) {
  REQUIRE_TOOL("xmllint");
  const ScratchFolder folder;
  const std::string xml = xml_of(small_compilation(hostile_name + std::string("\x01\xff")));
  write_file(folder / "d.xml", xml);
  const ToolRun run = run_in(folder, "xmllint --xpath 'string(/debug/table[@name=\"perf\"])' d.xml");
  ASSERT_TRUE(run.succeeded) << run.output;
  const std::string expected = hostile_name + std::string("\uFFFD\uFFFD");
  EXPECT_THAT(column_of(read_csv(run.output), "name"), ElementsAre(expected, "second", "end"));
  EXPECT_THAT(column_of(read_debug_database(bytes_of_text(xml)).table("tensors"), "name"), testing::Contains(expected));
}

TEST(DebugDatabase, OtherFilesAreRefused) {
  const Compilation compilation = small_compilation();
  const ModelPtr compiled = *load_model(compilation.compiled->file, "compiled");
  const auto error = [&](std::string_view xml, const Model& source, const Model& other) {
    return link_debug_database(bytes_of_text(xml), source, other).error.str();
  };
  const Model& source = *compilation.analysis->source;
  const std::string xml = xml_of(compilation);
  EXPECT_EQ(error(xml, source, *compiled), "");
  EXPECT_THAT(error(xml.substr(0, xml.size() / 2), source, *compiled), HasSubstr("not a debug database"));
  EXPECT_THAT(error("<html/>", source, *compiled), HasSubstr("not a debug database"));
  EXPECT_THAT(error("<debug/>", source, *compiled), HasSubstr("no table"));
  const Compilation other = must_compile(*load_model(example_path("classifier_int8")), {});
  EXPECT_THAT(error(xml, *other.analysis->source, *compiled), HasSubstr("another source model"));
  EXPECT_THAT(error(xml, source, **load_model(other.compiled->file, "other")), HasSubstr("another compiled model"));
}

TEST(DebugDatabase, EveryCommandLeadsBackToItsSourceOperators) {
  REQUIRE_CORPUS();
  for (const char* name : {"mlperf-kws", "precise-gru-while", "mnist-lstm"}) {
    const Compilation compilation = must_compile(*load_model(corpus_case("models", name).model_path()), {});
    const DebugLinks links = *link_debug_database(bytes_of_text(xml_of(compilation)), *compilation.analysis->source,
                                                  **load_model(compilation.compiled->file, name));
    ASSERT_EQ(links.size(), compilation.compiled->program.code.size());
    for (size_t part = 0; part < links.size(); ++part) {
      const std::vector<CommandOrigin>& origins = compilation.compiled->program.code[part].origins;
      ASSERT_EQ(links[part].size(), origins.size());
      for (size_t command = 0; command < origins.size(); ++command) {
        const CommandLink& link = links[part][command];
        ASSERT_FALSE(link.inferred || link.sources.empty()) << name << " at " << link.offset;
        for (const OpId source : link.sources)
          EXPECT_THAT(compilation.analysis->result_of(source).counterparts, testing::Contains(origins[command].op));
      }
    }
  }
}

/// The source operators of a compiled model's commands, in order and each once.
std::vector<int> sources_in_order(const std::string& xml, const Model& source, const Model& compiled) {
  std::vector<int> uids;
  const DebugLinks links = *link_debug_database(bytes_of_text(xml), source, compiled);
  for (const std::vector<CommandLink>& part : links) {
    for (const CommandLink& link : part) uids.push_back(static_cast<int>(link.sources.at(0)));
  }
  uids.erase(std::unique(uids.begin(), uids.end()), uids.end());
  return uids;
}

TEST(DebugDatabase, VelasFilesLink) {
  REQUIRE_CORPUS();
  const CorpusCase kws = corpus_case("models", "mlperf-kws");
  const std::string xml = read_text(corpus_path("../formats/samples/vela-5.1.0/kws_ref_model_debug.xml"));
  EXPECT_THAT(sources_in_order(xml, **load_model(kws.model_path()), **load_model(kws.vela.at("u55-128").file)),
              ElementsAre(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 13));
}

TEST(DebugDatabase, VelasUnnamedOperatorsAndUnlistedCommandsAreTolerated) {
  const Compilation compilation = small_compilation();
  DebugDatabase database = read_debug_database(bytes_of_text(xml_of(compilation)));
  database.tables["source"].rows.back() = {4, "None", 1, 1, "", "", "", 3};
  database.tables.erase("queue_other");
  const int64_t dropped = std::get<int64_t>(database.tables["queue"].rows.front().front());
  database.tables["queue"].rows.erase(database.tables["queue"].rows.begin());
  const DebugLinks links =
      *link_debug_database(bytes_of_text(write_debug_database(database)), *compilation.analysis->source,
                           **load_model(compilation.compiled->file, "compiled"));
  for (const CommandLink& link : links.at(0)) EXPECT_EQ(link.sources.empty(), link.offset <= dropped) << link.offset;
}

TEST(DebugDatabase, FilesOfVelasPythonCoreLinkWithAndWithoutIndices) {
  REQUIRE_CORPUS();
  REQUIRE_TOOL("vela");
  const ScratchFolder folder;
  const std::string path = corpus_case("models", "mlperf-kws").model_path();
  if (!run_in(folder, "vela --debug-force-legacy-core --enable-debug-db '" + path + "'").succeeded ||
      !run_in(folder, "grep -q Conv2DBias output/mlperf-kws_debug.xml").succeeded)
    GTEST_SKIP() << "The vela on the PATH has no Python core.";
  const ModelPtr compiled = *load_model(folder / "output/mlperf-kws_vela.tflite");
  std::string xml = read_text(folder / "output/mlperf-kws_debug.xml");
  const auto all = ElementsAre(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 13);
  EXPECT_THAT(sources_in_order(xml, **load_model(path), *compiled), all);
  xml.replace(xml.find("ext_key"), 3, "no");
  EXPECT_THAT(sources_in_order(xml, **load_model(path), *compiled), all);
}

}  // namespace
}  // namespace telltale::test
