#pragma once

#include <cstddef>
#include <functional>
#include <stop_token>

#include "engine/base/error.hpp"

namespace telltale {

/// How long work is stopped, watched and shared among cores.
struct Job {
  std::stop_token stop;
  /// Called with the stage and the share of the work that is done, possibly from any thread.
  std::function<void(Text stage, double done)> progress;
  /// 0 uses every core. Results never depend on it.
  unsigned threads = 0;

  /// Throws Cancelled if the work should stop.
  void checkpoint() const {
    if (stop.stop_requested()) throw Cancelled();
  }
  void report(Text stage, double done) const {
    checkpoint();
    if (progress) progress(stage, done);
  }
};

/// Calls `body` for 0 to count - 1 on the job's threads. If several calls throw, the lowest index wins.
void parallel_for(const Job& job, size_t count, const std::function<void(size_t)>& body);

}  // namespace telltale
