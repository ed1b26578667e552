#include <QAbstractItemModelTester>
#include <QFile>
#include <QTranslator>
#include <future>
#include <random>
#include <thread>

#include "app/desktop/arguments.hpp"
#include "engine/base/files.hpp"
#include "models/document/search.hpp"
#include "models/layout/layout.hpp"
#include "models/tables/tables.hpp"
#include "models/text/formatting.hpp"
#include "tests/desktop/driver.hpp"
#include "tests/support/corpus.hpp"

namespace telltale::desktop {
namespace {

using testing::ElementsAre;

TEST(Worker, OnlyTheNewestRequestIsDelivered) {
  Worker worker;
  std::vector<int> delivered;
  const auto deliver = [&](const Result<int>& result) { delivered.push_back(*result); };
  std::promise<void> started;
  const auto until_stopped = [&](const Job& job) {
    started.set_value();
    while (!job.stop.stop_requested()) std::this_thread::yield();
    return 1;
  };
  worker.start<int>(until_stopped, deliver);
  started.get_future().wait();
  worker.start<int>([](const Job&) { return 2; }, deliver);
  worker.start<int>([](const Job&) { return 3; }, deliver);
  wait_until([&] { return !worker.busy(); });
  EXPECT_THAT(delivered, ElementsAre(3));
}

TEST(Worker, AFinishedResultIsDroppedIfItIsCancelledBeforeDelivery) {
  Worker worker;
  bool delivered = false;
  std::promise<void> finished;
  const auto work = [&](const Job&) {
    finished.set_value();
    return 1;
  };
  worker.start<int>(work, [&](const Result<int>&) { delivered = true; });
  finished.get_future().wait();
  worker.cancel();
  EXPECT_FALSE(worker.busy());
  // The thread takes requests in turn, so the first result has been posted by the time that this one arrives.
  worker.start<int>([](const Job&) { return 2; }, [](const Result<int>&) {});
  wait_until([&] { return !worker.busy(); });
  EXPECT_FALSE(delivered);
}

TEST(TableModel, SortsByNumberFiltersAndCopiesSafely) {
  const QStringList names{"=cmd()", "a, \"b\"", "plain"};
  TableModel model;
  const QAbstractItemModelTester tester(&model, QAbstractItemModelTester::FailureReportingMode::Fatal);
  model.set_table({.columns = {{"Name", 0, [&](int row) { return Cell{names[row]}; }},
                               {"Size", 0, [](int row) { return Cell{bytes_text(700 << row), 700 << row}; }}},
                   .rows = 3});
  model.sort(1, Qt::DescendingOrder);
  EXPECT_EQ(model.to_csv(), "Name,Size\nplain,2800\n\"a, \"\"b\"\"\",1400\n\"'=cmd()\",700\n");
  model.set_filter("kib PLA");
  EXPECT_EQ(model.to_csv(), "Name,Size\nplain,2800\n");
  EXPECT_EQ(model.position_of(0), -1);
}

TEST(Search, CombinesWordsAndFilters) {
  const AnalysisPtr outcome = analyse_model(read_files({test::example_path("detector_int8")}), {});
  const OpId last = outcome->layers.back().op->uid;
  for (const QString& query :
       {QString("BEST_scores"), QString("op:topk on:cpu"), '#' + number_text(outcome->layers.back()),
        QString("uid:%1").arg(static_cast<int>(last))})
    EXPECT_THAT(search(*outcome, query), ElementsAre(last)) << query.toStdString();
  EXPECT_THAT(search(*outcome, "op:topk on:npu"), ElementsAre());
  EXPECT_EQ(command_at(*outcome, "0"), 0);
  EXPECT_EQ(command_at(*outcome, QString::number(outcome->commands[0].offset + 4)), 1);
  for (const char* place : {"0xfffffff", "-4", "near the end", "99:0"})
    EXPECT_FALSE(command_at(*outcome, place)) << place;
}

/// No two boxes overlap, edges run downwards between their ends, and a band holds its own nodes and no others.
void expect_sound(const LayoutRequest& request, const Layout& layout) {
  std::vector<QRectF> boxes = layout.nodes;
  std::ranges::sort(boxes, {}, &QRectF::top);
  for (size_t first = 0; first < boxes.size(); ++first) {
    for (size_t second = first + 1; second < boxes.size() && boxes[second].top() < boxes[first].bottom(); ++second)
      ASSERT_FALSE(boxes[first].intersects(boxes[second]));
  }
  for (size_t index = 0; index < request.edges.size(); ++index) {
    const QPolygonF& points = layout.routes.at(index).points;
    ASSERT_EQ(points.front().y(), layout.nodes[request.edges[index].from].bottom());
    ASSERT_EQ(points.back().y(), layout.nodes[request.edges[index].to].top());
    ASSERT_TRUE(std::ranges::is_sorted(points, {}, &QPointF::y));
  }
  for (const Layout::Band& band : layout.bands) {
    for (size_t node = 0; node < request.nodes.size(); ++node) {
      const bool inside = request.nodes[node].group == band.group;
      ASSERT_TRUE(inside ? band.box.contains(layout.nodes[node]) : !band.box.intersects(layout.nodes[node]));
    }
  }
}

TEST(Layout, RandomGraphsAreSound) {
  std::mt19937 random(3);
  for (int graph = 0; graph < 60; ++graph) {
    LayoutRequest request;
    const int count = graph % 20 == 19 ? 600 : graph;
    for (int node = 0, run = 0; node < count; ++node) {
      run += random() % 9 == 0 ? 1 : 0;
      request.nodes.push_back(
          {QSizeF(60 + random() % 120, 20 + random() % 40), graph % 2 == 0 && run % 2 == 1 ? run : -1});
      for (unsigned edges = node == 0 ? 0 : random() % 3; edges > 0; --edges)
        request.edges.push_back(
            {node - 1 - static_cast<int>(random() % (random() % 10 == 0 ? node : std::min(node, 4))), node});
    }
    SCOPED_TRACE(graph);
    expect_sound(request, lay_out(request));
  }
}

TEST(Layout, ALongChainIsStraightWithItsLongEdgesInLanesAndCanBeCancelled) {
  LayoutRequest request{.nodes = std::vector<LayoutRequest::Node>(20'000, {QSizeF(100, 40)}), .edges = {{0, 19'999}}};
  for (int node = 1; node < 20'000; ++node) request.edges.push_back({node - 1, node});
  const Layout layout = lay_out(request);
  expect_sound(request, layout);
  EXPECT_TRUE(layout.routes[0].in_lane);
  EXPECT_EQ(layout.nodes.front().left(), layout.nodes.back().left());

  const std::stop_source stop;
  stop.request_stop();
  EXPECT_THROW(lay_out(request, {.stop = stop.get_token()}), Cancelled);
}

TEST(Preferences, DamageAndOtherVersionsDoNoHarm) {
  const test::ScratchFolder folder;
  const std::string path = folder / "preferences.json";
  const CompileOptions usual = Preferences::load(to_qt(path)).options;
  for (const char* contents :
       {"", "\xff\xfe{", "[1]", R"({"format_version": 1, "options": 3, "recent": [4, {"path": 5}], "theme": []})",
        R"({"format_version": 1, "options": {"accelerator": "z80", "config_files": ["gone.ini"], "sram_limit": -1}})",
        R"({"format_version": 3, "theme": "dark"})"}) {
    write_file(path, std::string_view(contents));
    const Preferences preferences = Preferences::load(to_qt(path));
    EXPECT_EQ(preferences.options, usual) << contents;
    EXPECT_EQ(preferences.theme, ThemeChoice::System) << contents;
    EXPECT_TRUE(preferences.recent.empty()) << contents;
  }
  EXPECT_FALSE(Preferences().save(to_qt(path)));
  QFile::remove(to_qt(path));
  EXPECT_TRUE(Preferences().save(to_qt(path)));
}

TEST(Preferences, AFileFromBeforeTheNewerSettingsOpensWhole) {
  const test::ScratchFolder folder;
  write_file(folder / "preferences.json", std::string_view(R"({"format_version": 1, "theme": "dark",
    "options": {"accelerator": "ethos-u55-64", "config_files": [], "goal": "size", "memory_mode": "Shared_Sram",
                "sram_limit": 4096, "system": "Ethos_U55_High_End_Embedded"},
    "named_targets": {"board": {"accelerator": "ethos-u55-32"}}, "recent": [{"path": "/m.tflite", "verdict": "Fits"}]})"));
  Preferences preferences = Preferences::load(to_qt(folder / "preferences.json"));
  EXPECT_EQ(preferences.theme, ThemeChoice::Dark);
  EXPECT_EQ(preferences.options.target.arena_cache_size, 4096);
  EXPECT_EQ(preferences.named_targets.at("board").target.accelerator, "ethos-u55-32");
  EXPECT_EQ(preferences.recent.at(0).verdict, "Fits");
  EXPECT_EQ(preferences.graph_style, DiagramStyle());
  EXPECT_EQ(preferences.limits, BoardLimits());

  preferences.graph_style = {.names = false, .left_to_right = true};
  preferences.limits = {{CpuRuntime::ArmNn, armnn_versions().front()}, 1 << 20, 0.02};
  ASSERT_TRUE(preferences.save(to_qt(folder / "preferences.json")));
  const Preferences again = Preferences::load(to_qt(folder / "preferences.json"));
  EXPECT_EQ(again.graph_style, preferences.graph_style);
  EXPECT_EQ(again.limits, preferences.limits);
}

TEST(Words, TimesAreReadAsPeopleTypeThem) {
  for (const char* words : {"20 ms", "20", " 0,02s", "20000 µs", "20000US"})
    EXPECT_NEAR(parse_time(words).value_or(0), 0.02, 1e-12) << words;
  for (const char* words : {"", "0", "-3 ms", "soon", "2 h", "1.2.3"}) EXPECT_FALSE(parse_time(words)) << words;
}

TEST(Arguments, TakeVelasTargetOptionsAndRefuseImpossibleOnes) {
  const auto parse = [](const QString& line) { return parse_arguments(("telltale " + line).split(' ')); };
  const Arguments arguments =
      *parse("m.tflite --accelerator-config ethos-u65-256 --optimise Size --arena-cache-size=96K");
  EXPECT_THAT(arguments.files, ElementsAre("m.tflite"));
  EXPECT_EQ(arguments.options->goal, Goal::Size);
  EXPECT_EQ(arguments.options->target.arena_cache_size, 96 * 1024);
  EXPECT_EQ(arguments.options->target.system, "Ethos_U65_Client_Server");
  EXPECT_FALSE(parse("m.tflite")->options);
  for (const char* line : {"--memory-mode Dedicated_Sram", "--accelerator-config z80", "--optimise Fast", "--size big",
                           "--arena-cache-size lots", "--unheard-of", "--language tlh", "a.tflite b.tflite"})
    EXPECT_FALSE(parse(line).error.empty()) << line;
}

TEST(Words, EngineMessagesAndPluralsGoThroughQtsTranslators) {
  class Shouter : public QTranslator {
    bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* source, const char*, int) const override {
      return context == std::string("engine") ? QString(source).replace("Stop", "HALT") : QString();
    }
  } shouter;
  QCoreApplication::installTranslator(&shouter);
  EXPECT_EQ(translated(text("engine", "Stop at {name}.")("Stop")), "HALT at Stop.");
  EXPECT_EQ(Ui::tr("%n NPU subgraph(s)", nullptr, 1), "1 NPU subgraph");
  EXPECT_EQ(Ui::tr("%n NPU subgraph(s)", nullptr, 2), "2 NPU subgraphs");
}

}  // namespace
}  // namespace telltale::desktop
