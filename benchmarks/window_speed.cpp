// Times the real window on the corpus, and prints a table. It draws offscreen unless QT_QPA_PLATFORM says otherwise.
// Usage: window-speed [paint] [large] [limit] [frames] [turns]
// CPU times stand beside the clock's, since they change less when the machine is busy.

#include <QApplication>
#include <QDropEvent>
#include <QMimeData>
#include <QProcess>
#include <QTimer>
#include <QWindow>
#include <algorithm>
#include <cmath>
#include <ctime>

#include <fmt/core.h>
#include <sys/resource.h>

#include "app/desktop/application.hpp"
#include "app/desktop/main_window.hpp"
#include "models/text/formatting.hpp"
#include "tests/support/corpus.hpp"
#include "tests/support/paths.hpp"

namespace telltale::desktop {
namespace {

constexpr int runs = 5;

/// In milliseconds.
struct Time {
  double wall = 0;
  double cpu = 0;

  Time operator-(Time other) const { return {wall - other.wall, cpu - other.cpu}; }
};

double read_clock(clockid_t clock) {
  timespec time{};
  clock_gettime(clock, &time);
  return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

Time process_time() { return {read_clock(CLOCK_MONOTONIC), read_clock(CLOCK_PROCESS_CPUTIME_ID)}; }
Time thread_time() { return {read_clock(CLOCK_MONOTONIC), read_clock(CLOCK_THREAD_CPUTIME_ID)}; }

Time children_time() {
  rusage usage{};
  getrusage(RUSAGE_CHILDREN, &usage);
  const auto milliseconds = [](timeval time) {
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_usec) / 1e3;
  };
  return {read_clock(CLOCK_MONOTONIC), milliseconds(usage.ru_utime) + milliseconds(usage.ru_stime)};
}

Time quantile(std::vector<Time> times, double share) {
  const auto of = [&](double Time::* figure) {
    std::ranges::sort(times, {}, figure);
    return times[static_cast<size_t>(share * static_cast<double>(times.size() - 1))].*figure;
  };
  return {of(&Time::wall), of(&Time::cpu)};
}

void print_row(const std::string& what, Time time, const std::string& goal) {
  fmt::print("| {} | {:.1f} | {:.1f} | {} |\n", what, time.wall, time.cpu, goal);
  std::fflush(stdout);
}

/// A new window with no settings, on an Ethos-U55-128.
class Bench : public QObject {
 public:
  Bench() : window_(to_qt(folder_ / "preferences.json")) {
    CompileOptions options = window_.document().options();
    options.target.accelerator = "ethos-u55-128";
    window_.document().set_options(options);
    window_.resize(1920, 1080);
    window_.show();
    for (const Side side : {Side::Source, Side::Optimised}) canvas(side).installEventFilter(this);
    settle();
  }

  MainWindow& window() { return window_; }
  Canvas& canvas(Side side) const { return window_.workspace().graphs().pane(side).canvas(); }

  void drop(const std::string& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(to_qt(path))});
    QDragEnterEvent enter({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window_.windowHandle(), &enter);
    QCoreApplication::sendEvent(window_.windowHandle(), &release);
  }

  /// Returns after the round of events in which the condition came to hold, so that any painting is over.
  void run_until(const std::function<bool()>& condition) {
    QTimer pulse;
    pulse.start(1);
    do {
      QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
      const Time now = thread_time();
      const Time turn = now - std::exchange(last_turn_, now);
      longest_turn_ = {std::max(longest_turn_.wall, turn.wall), std::max(longest_turn_.cpu, turn.cpu)};
    } while (!condition());
  }

  void settle() {
    run_until([this] { return window_.settled(); });
    run_until([] { return true; });
  }

  /// A graph of that side has been painted, and if asked for it is that of the compiled model.
  bool painted(Side side, bool compiled) const {
    const DiagramPtr diagram = painted_[static_cast<size_t>(side)].lock();
    return diagram && (!compiled || diagram->outcome->compiled() != nullptr);
  }

  /// The longest that the interface thread has gone without looking for events since this was last asked.
  Time take_longest_turn() {
    last_turn_ = thread_time();
    return std::exchange(longest_turn_, {});
  }

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override {
    if (event->type() == QEvent::Paint)
      painted_[watched == &canvas(Side::Source) ? 0 : 1] = static_cast<Canvas*>(watched)->diagram();
    return false;
  }

 private:
  test::ScratchFolder folder_;
  std::array<std::weak_ptr<const Diagram>, 2> painted_;
  MainWindow window_;
  Time last_turn_;
  Time longest_turn_;
};

std::string stress_model(const std::string& name) {
  return test::corpus_path("stress/" + name + '/' + name + ".tflite");
}

Time time_to_paint(const std::string& path, bool compiled) {
  Bench bench;
  const Time start = process_time();
  bench.drop(path);
  bench.run_until(
      [&] { return bench.painted(Side::Source, compiled) && (!compiled || bench.painted(Side::Optimised, true)); });
  return process_time() - start;
}

void time_first_paint() {
  std::vector<Time> times(runs);
  for (Time& time : times) time = time_to_paint(test::corpus_case("models", "mobilenet-v2-int8").model_path(), false);
  print_row("mobilenet-v2-int8, from the drop to its source graph: the first time", times.front(), "300");
  print_row("The same, median", quantile(times, 0.5), "300");
}

/// Times our side and Vela's compile of the model in turn. The goal is one part in `parts` of Vela's time.
void time_beside_vela(const std::string& what, const std::string& path, int parts, const std::function<Time()>& ours) {
  const test::ScratchFolder folder;
  std::vector<Time> times;
  std::vector<Time> velas;
  for (int run = 0; run < runs; ++run) {
    times.push_back(ours());
    QProcess vela;
    const Time start = children_time();
    vela.start("vela",
               {to_qt(path), "--accelerator-config", "ethos-u55-128", "--config", "Arm/vela.ini", "--system-config",
                "Ethos_U55_High_End_Embedded", "--memory-mode", "Shared_Sram", "--output-dir", to_qt(folder.path())});
    if (vela.waitForFinished(-1) && vela.exitCode() == 0) velas.push_back(children_time() - start);
  }
  print_row(what, quantile(times, 0.5),
            velas.empty() ? "There is no working vela on PATH"
                          : fmt::format("{:.0f}, 1/{} of Vela's compile", quantile(velas, 0.5).wall / parts, parts));
}

void time_large_compile() {
  const std::string path = stress_model("stress-2000");
  time_beside_vela("stress-2000, from the drop to both graphs of the compiled model", path, 4,
                   [&] { return time_to_paint(path, true); });
}

void time_new_limit() {
  const std::string path = test::corpus_case("models", "mobilenet-v2-int8").model_path();
  Bench bench;
  bench.drop(path);
  bench.settle();
  Document& document = bench.window().document();
  int64_t limit = 1000 * 1024;
  time_beside_vela("mobilenet-v2-int8, from a new SRAM limit to its result", path, 20, [&] {
    CompileOptions options = document.options();
    options.target.arena_cache_size = limit -= 130 * 1024;
    const AnalysisPtr before = document.outcome();
    const Time start = process_time();
    document.set_options(options);
    bench.run_until([&] { return document.outcome() != before; });
    const Time taken = process_time() - start;
    bench.settle();
    return taken;
  });
}

void time_frames() {
  constexpr int frames = 60;
  Bench bench;
  bench.drop(stress_model("stress-20000"));
  bench.settle();
  bench.window().selection().select_source(OpId{10'000});
  Canvas& canvas = bench.canvas(Side::Optimised);
  std::vector<Time> all;
  std::vector<Time> medians;
  // From the whole graph to 100% and beyond, a doubling at a time.
  for (canvas.fit_all(); canvas.zoom() < 1.5; canvas.zoom_by(2)) {
    for (const Qt::KeyboardModifier modifier : {Qt::NoModifier, Qt::ControlModifier}) {
      std::vector<Time> times;
      for (int frame = 0; frame < frames; ++frame) {
        QWheelEvent wheel(canvas.rect().center(), {}, {}, {0, frame % 6 < 3 ? 120 : -120}, Qt::NoButton, modifier,
                          Qt::NoScrollPhase, false);
        const Time start = thread_time();
        QCoreApplication::sendEvent(&canvas, &wheel);
        QCoreApplication::processEvents();
        times.push_back(thread_time() - start);
      }
      medians.push_back(quantile(times, 0.5));
      all.insert(all.end(), times.begin(), times.end());
    }
  }
  print_row("stress-20000, a frame of panning or zooming: the median at the slowest zoom", quantile(medians, 1), "33");
  print_row("The same, the 99th percentile of all frames", quantile(all, 0.99), "33");
}

/// The longest turn of each action, in a new window.
std::vector<std::pair<std::string, Time>> time_actions() {
  Bench bench;
  std::vector<std::pair<std::string, Time>> turns;
  for (const test::CorpusCase& tested : test::corpus_cases("models")) {
    const auto act = [&](const std::string& what, const std::function<void()>& deed) {
      bench.take_longest_turn();
      deed();
      bench.settle();
      turns.emplace_back(tested.name + ", " + what, bench.take_longest_turn());
    };
    act("the drop", [&] { bench.drop(tested.model_path()); });
    act("a selection", [&] {
      const SourceLayer& largest =
          *std::ranges::max_element(bench.window().document().outcome()->layers, {}, &SourceLayer::macs);
      bench.window().selection().select_source(largest.op->uid);
    });
    for (const char* keys :
         {"Alt+2", "Alt+3", "Alt+4", "Alt+6", "Alt+7",  "Alt+1", "Ctrl+4", "]",      "]",      "N",     "]",
          "]",     "]",     "]",     "]",     "Ctrl+1", "Space", "Ctrl+B", "Ctrl+P", "Ctrl+Z", "Ctrl+B"})
      act(keys, [&] { bench.window().run_command(QKeySequence(keys)); });
  }
  return turns;
}

// A virtual machine stalls now and then, and counts that as CPU time. A stall seldom hits one action twice.
void time_interface_thread() {
  const std::array passes{time_actions(), time_actions(), time_actions()};
  std::vector<Time> all;
  std::vector<Time> medians;
  for (size_t action = 0; action < passes.front().size(); ++action) {
    for (const auto& pass : passes) all.push_back(pass[action].second);
    medians.push_back(quantile({all.end() - passes.size(), all.end()}, 0.5));
  }
  const std::string& worst = passes.front()[std::ranges::max_element(medians, {}, &Time::cpu) - medians.begin()].first;
  print_row("The interface thread's longest turn in any action, as the median of three runs (most CPU: " + worst + ')',
            quantile(medians, 1), "50");
  print_row(fmt::format("The same, the worst of all {} single runs", all.size()), quantile(all, 1), "50");
}

}  // namespace
}  // namespace telltale::desktop

int main(int argc, char** argv) {
  using namespace telltale::desktop;
  if (!telltale::test::corpus_present()) {
    fmt::print(stderr, "There is no corpus at ../shared/corpus.\n");
    return 1;
  }
  if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) qputenv("QT_QPA_PLATFORM", "offscreen");
  const QApplication application(argc, argv);
  set_up_application();
  fmt::print("| What | Clock, ms | CPU, ms | Goal, ms |\n|---|---|---|---|\n");
  const QStringList wanted = QApplication::arguments().mid(1);
  for (const auto& [name, part] : {std::pair("paint", &time_first_paint),
                                   {"large", &time_large_compile},
                                   {"limit", &time_new_limit},
                                   {"frames", &time_frames},
                                   {"turns", &time_interface_thread}}) {
    if (wanted.isEmpty() || wanted.contains(name)) part();
  }
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  fmt::print("\nThe peak memory of all of this was {} MB.\n", usage.ru_maxrss * 1024 / 1'000'000);
  return 0;
}
