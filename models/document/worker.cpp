#include "models/document/worker.hpp"

#include <QEvent>
#include <atomic>

#include "models/text/formatting.hpp"

#ifdef __linux__
#include <sys/resource.h>
#endif

namespace telltale::desktop {

Worker::~Worker() {
  stop_.request_stop();
  thread_ = {};
}

void Worker::run(std::function<void(const Job&)> work, std::function<void()> deliver) {
  stop_.request_stop();
  stop_ = {};
  {
    const std::scoped_lock lock(mutex_);
    waiting_ = Request{std::move(work), std::move(deliver), stop_.get_token()};
  }
  requested_.notify_one();
  if (!thread_.joinable()) thread_ = std::jthread([this](const std::stop_token& quit) { serve(quit); });
  set_busy(true);
}

void Worker::serve(const std::stop_token& quit) {
#ifdef __linux__
  // Linux keeps a priority for each thread, and hands it on to the threads that this one starts.
  if (urgency_ == Urgency::Background) setpriority(PRIO_PROCESS, 0, 10);
#endif
  std::unique_lock lock(mutex_);
  while (requested_.wait(lock, quit, [this] { return waiting_.has_value(); })) {
    Request request = *std::exchange(waiting_, std::nullopt);
    lock.unlock();
    carry_out(std::move(request));
    lock.lock();
  }
}

void Worker::carry_out(Request request) {
  if (request.stop.stop_requested()) return;
  std::atomic<int> last_percent = -1;
  std::atomic<const char*> last_stage = nullptr;
  const auto report = [&](Text stage, double done) {
    const int percent = static_cast<int>(100 * done);
    const bool new_stage = last_stage.exchange(stage.source) != stage.source;
    if (last_percent.exchange(percent) != percent || new_stage)
      post({[=, this] { Q_EMIT progressed(translated(stage), done); }, request.stop});
  };
  std::exchange(request.work, nullptr)({.stop = request.stop, .progress = report});
  post({[this, deliver = std::move(request.deliver)] {
          busy_ = false;
          deliver();
          Q_EMIT busy_changed();
        },
        request.stop});
}

void Worker::post(QueuedCallback callback) {
  const std::scoped_lock lock(mutex_);
  if (queue_.empty()) QCoreApplication::postEvent(this, new QEvent(QEvent::User));
  queue_.push_back(std::move(callback));
}

void Worker::customEvent(QEvent*) {
  std::vector<QueuedCallback> callbacks;
  {
    const std::scoped_lock lock(mutex_);
    callbacks.swap(queue_);
  }
  for (const QueuedCallback& callback : callbacks) {
    // A newer request may have overtaken this one while it waited.
    if (!callback.stop.stop_requested()) callback.action();
  }
}

void Worker::cancel() {
  stop_.request_stop();
  set_busy(false);
}

void Worker::set_busy(bool busy) {
  if (std::exchange(busy_, busy) != busy) Q_EMIT busy_changed();
}

}  // namespace telltale::desktop
