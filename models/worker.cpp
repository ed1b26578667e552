#include "models/worker.hpp"

#include <atomic>

#include "models/words.hpp"

namespace telltale::desktop {

Worker::Worker(QThreadPool* shared) : pool_(shared != nullptr ? shared : &own_pool_) { own_pool_.setMaxThreadCount(1); }

Worker::~Worker() {
  stop_.request_stop();
  pool_->waitForDone();
}

void Worker::run(std::function<void(const Job&)> work, std::function<void()> deliver) {
  stop_.request_stop();
  stop_ = {};
  pool_->start([this, work = std::move(work), deliver = std::move(deliver), stop = stop_.get_token()] {
    if (stop.stop_requested()) return;
    const auto post = [&](std::function<void()> action) {
      // A newer request may overtake this one while it waits in the queue.
      const auto unless_overtaken = [stop, action = std::move(action)] {
        if (!stop.stop_requested()) action();
      };
      QMetaObject::invokeMethod(this, unless_overtaken, Qt::QueuedConnection);
    };
    std::atomic<int> last_percent = -1;
    std::atomic<const char*> last_stage = nullptr;
    const auto report = [&](Text stage, double done) {
      const int percent = static_cast<int>(100 * done);
      const bool new_stage = last_stage.exchange(stage.source) != stage.source;
      if (last_percent.exchange(percent) != percent || new_stage)
        post([=, this] { Q_EMIT progressed(translated(stage), done); });
    };
    work({.stop = stop, .progress = report});
    post([this, deliver] {
      busy_ = false;
      deliver();
      Q_EMIT busy_changed();
    });
  });
  set_busy(true);
}

void Worker::cancel() {
  stop_.request_stop();
  set_busy(false);
}

void Worker::set_busy(bool busy) {
  if (std::exchange(busy_, busy) != busy) Q_EMIT busy_changed();
}

}  // namespace telltale::desktop
