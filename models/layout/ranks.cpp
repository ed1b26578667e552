#include "models/layout/ranks.hpp"

#include <QCoreApplication>
#include <QProcess>
#include <algorithm>
#include <map>
#include <mutex>
#include <sstream>

namespace telltale::desktop {
namespace {

using layout::slot_gap;

/// Larger pieces would keep the user waiting.
constexpr size_t most_links_for_dot = 1500;
constexpr size_t most_remembered = 2000;
constexpr int milliseconds_between_checks = 5;

/// Centred rows, each sorted by where its slots' parents are.
std::vector<double> arrange_plainly(const Ranks& ranks, std::vector<std::vector<int>> rows) {
  std::vector<std::vector<int>> parents(ranks.slots.size());
  for (const Ranks::Link link : ranks.links) parents[link.to].push_back(link.from);
  std::vector<double> centres(ranks.slots.size());
  for (std::vector<int>& row : rows) {
    double total = 0;
    for (const int slot : row) {
      for (const int parent : parents[slot])
        centres[slot] += centres[parent] / static_cast<double>(parents[slot].size());
      total += ranks.slots[slot].width + slot_gap;
    }
    std::ranges::stable_sort(row, {}, [&](int slot) { return centres[slot]; });
    double left = -total / 2;
    for (const int slot : row) {
      centres[slot] = left + (ranks.slots[slot].width + slot_gap) / 2.0;
      left += ranks.slots[slot].width + slot_gap;
    }
  }
  return centres;
}

/// Each thread has one, since a QProcess belongs to its thread.
class LayoutProgram {
 public:
  LayoutProgram() { process_.setStandardErrorFile(QProcess::nullDevice()); }
  LayoutProgram(const LayoutProgram&) = delete;
  LayoutProgram& operator=(const LayoutProgram&) = delete;
  ~LayoutProgram() { stop(); }

  /// Empty if it fails.
  std::vector<double> arrange(const Ranks& ranks, const Job& job) {
    // This notices a program that has ended since its last answer.
    process_.waitForFinished(0);
    if (process_.state() == QProcess::NotRunning)
      process_.start(QCoreApplication::applicationDirPath() + "/telltale-layout", {});
    if (!process_.waitForStarted()) return {};
    std::ostringstream request;
    request << ranks;
    process_.write(QByteArray::fromStdString(request.str()));
    while (!process_.canReadLine() && process_.state() == QProcess::Running) {
      if (job.stop.stop_requested()) stop();
      job.checkpoint();
      process_.waitForReadyRead(milliseconds_between_checks);
    }
    std::istringstream answer(process_.readLine().toStdString());
    std::vector<double> centres;
    for (double centre = 0; answer >> centre;) centres.push_back(centre);
    return centres.size() == ranks.slots.size() ? centres : std::vector<double>();
  }

 private:
  void stop() {
    process_.kill();
    process_.waitForFinished();
  }

  QProcess process_;
};

std::vector<double> arrange_by_dot(const Ranks& ranks, const Job& job) {
  static std::mutex mutex;
  static std::map<Ranks, std::vector<double>> remembered;
  if (const std::scoped_lock lock(mutex); remembered.contains(ranks)) return remembered[ranks];
  thread_local LayoutProgram program;
  std::vector<double> centres = program.arrange(ranks, job);
  const std::scoped_lock lock(mutex);
  if (remembered.size() > most_remembered) remembered.clear();
  if (!centres.empty()) remembered[ranks] = centres;
  return centres;
}

}  // namespace

std::vector<double> arrange(const Ranks& ranks, const Job& job) {
  std::vector<std::vector<int>> rows = ranks.rows();
  if (ranks.slots.size() > rows.size() && std::max(ranks.links.size(), ranks.slots.size()) <= most_links_for_dot) {
    if (std::vector<double> centres = arrange_by_dot(ranks, job); !centres.empty()) return centres;
  }
  return arrange_plainly(ranks, std::move(rows));
}

}  // namespace telltale::desktop
