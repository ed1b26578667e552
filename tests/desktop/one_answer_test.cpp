#include <QProcess>

#include <nlohmann/json.hpp>

#include "models/text/formatting.hpp"
#include "tests/desktop/driver.hpp"
#include "tests/support/corpus.hpp"
#include "views/widgets/table_view.hpp"

// What the window shows is held against what the command line prints.
namespace telltale::desktop {
namespace {

using Json = nlohmann::json;

class BothPrograms : public Window {
 protected:
  Json cli(const QString& command, const QString& file, const std::vector<std::string>& options = {}) const {
    QStringList words{command, file, "--json"};
    for (const std::string& word : options) words << to_qt(word);
    QProcess process;
    process.setWorkingDirectory(to_qt(folder_.path()));
    process.start(to_qt(test::program_path("telltale-cli")), words);
    process.waitForFinished(-1);
    return Json::parse(process.readAllStandardOutput().toStdString());
  }

  const TableModel& table(Qt::Key tab, const char* name) {
    press(Qt::ALT | tab);
    settle();
    return named<TableView>(name).table_model();
  }

  static QString words_of(const Json& value) { return to_qt(value.get<std::string>()); }

  void expect_same_verdict(const Json& answer) const {
    const Json& counts = answer["operator_counts"];
    const int npu = counts["npu"];
    const int cpu = counts["cpu"];
    EXPECT_EQ(verdict().section(" | ", 0, 0), words_of(answer["status"]["title"]));
    EXPECT_THAT(verdict(), Says(QString("| %1 of %2 on NPU |").arg(npu).arg(npu + cpu)));
    EXPECT_EQ(verdict().contains(QString("| %1 on CPU |").arg(cpu)), cpu > 0);
  }

  void expect_same_layers(const Json& compiled) {
    std::map<OpId, std::pair<int64_t, int64_t>> cycles_and_sram;
    for (const Json& layer : compiled["layers"]) {
      auto& [cycles, sram] = cycles_and_sram[outcome().source_of(layer["uid"])];
      cycles += layer["cycles"].get<int64_t>();
      sram = std::max(sram, layer["sram_bytes"].get<int64_t>());
      EXPECT_EQ(outcome().optimised.at(layer["uid"]).sram_traffic_bytes(), layer["sram_traffic_bytes"]);
    }
    const TableModel& rows = table(Qt::Key_1, "Layers");
    for (int row = 0; row < rows.rowCount(); ++row) {
      const auto uid = static_cast<OpId>(rows.table_row(row) + 1);
      const std::pair<int64_t, int64_t> figures = cycles_and_sram[uid];
      if (figures.first == 0 || outcome().layer(uid).placement != Placement::Npu) continue;
      EXPECT_THAT(cell_at(rows, row, "Time (est.)").tooltip, Says(count_text(figures.first) + " cycles"));
      EXPECT_EQ(cell_at(rows, row, "SRAM").number.value_or(0), figures.second);
    }
  }

  void expect_same_offsets(const Json& listing) {
    const TableModel& rows = table(Qt::Key_3, "Commands");
    int row = 0;
    for (const Json& partition : listing["partitions"]) {
      for (const Json& operation : partition["operations"]) {
        ASSERT_EQ(cell_at(rows, row, "Offset").text, offset_text(operation["offset"]));
        ASSERT_EQ(cell_at(rows, row++, "Command").text, words_of(operation["name"]));
      }
    }
    EXPECT_EQ(row, rows.rowCount());
  }

  void expect_same_comparison(const Json& comparison) {
    const TableModel& rows = table(Qt::Key_5, "Compare");
    ASSERT_EQ(rows.rowCount(), 11);
    wait_until([&] { return cell_at(rows, 10, "Verdict").text != "Compiling…"; });
    for (int row = 0; row < rows.rowCount(); ++row) {
      const Json& entry = comparison["accelerators"].at(row);
      EXPECT_EQ(cell_at(rows, row, "Verdict").text, words_of(entry["status"]["title"]));
      const bool arena_in_sram = entry["dram_bytes"] == 0 || entry["memory_mode"] == "Shared_Sram";
      EXPECT_EQ(cell_at(rows, row, "SRAM").number,
                entry.at(arena_in_sram ? "arena_bytes" : "sram_bytes").get<double>());
      EXPECT_EQ(cell_at(rows, row, "Flash").number, entry.at("file_bytes").get<double>());
      EXPECT_EQ(cell_at(rows, row, "On CPU").text, QString::number(entry["operator_counts"]["cpu"].get<int>()));
      EXPECT_EQ(cell_at(rows, row, "Time (est.)").number, entry["total_seconds"].get<double>());
    }
  }

  void expect_same_answers(const QString& path, const CompileOptions& options) {
    SCOPED_TRACE(path.toStdString());
    open(path);
    window_->document().set_options(options);
    settle();
    std::vector<std::string> words = option_words(options);
    expect_same_verdict(cli("check", path, words));
    expect_same_comparison(cli("compare", path, {words.begin() + 2, words.end()}));
    words.emplace_back("--allow-overflow");
    const Json compiled = cli("compile", path, words);
    expect_same_verdict(compiled);
    expect_same_layers(compiled);
    expect_same_offsets(cli("disassemble", words_of(compiled["output"])));
  }

  CompileOptions dedicated{
      .target = {.accelerator = "ethos-u65-256", .system = "Ethos_U65_High_End", .memory_mode = "Dedicated_Sram"}};
};

TEST_F(BothPrograms, AgreeOnTheExamples) {
  for (const char* name : {"detector_int8", "keywords_float32"}) expect_same_answers(example(name), dedicated);
}

TEST_F(BothPrograms, AgreeOnTenCorpusModels) {
  REQUIRE_CORPUS();
  const CompileOptions limited{.target = {.accelerator = "ethos-u55-128",
                                          .system = "Ethos_U55_High_End_Embedded",
                                          .memory_mode = "Shared_Sram",
                                          .arena_cache_size = 32 << 10}};
  const CompileOptions u85{
      .target = {.accelerator = "ethos-u85-256", .system = "Ethos_U85_SYS_DRAM_Mid", .memory_mode = "Shared_Sram"}};
  size_t count = 0;
  for (const char* name : {"precise-gru-while", "mlperf-kws", "mlperf-resnet8", "mlperf-ad", "mlperf-vww", "mnist-lstm",
                           "wakeword-streaming", "person-detect", "rnnoise", "mlperf-streaming-ww"}) {
    expect_same_answers(to_qt(test::corpus_case("models", name).model_path()),
                        std::array{limited, dedicated, u85}[count++ % 3]);
  }
}

TEST_F(BothPrograms, WriteTheSameRawOutput) {
  open(example("classifier_int8"));
  press(QKeySequence::Save);
  answer_with_file(scratch("from-window.npz"));
  std::vector<std::string> words = option_words(window_->document().options());
  words.insert(words.end(), {"--output-format", "raw"});
  const QString written = words_of(cli("compile", example("classifier_int8"), words)["output"]);
  EXPECT_TRUE(contents_of(scratch("from-window.npz")).startsWith("PK"));
  EXPECT_EQ(contents_of(scratch("from-window.npz")), contents_of(to_qt(folder_.path()) + '/' + written));
}

}  // namespace
}  // namespace telltale::desktop
