#pragma once

#include <QObject>
#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "engine/base/job.hpp"

namespace telltale::desktop {

/// Does one piece of work at a time on a thread of its own. The newest request wins: older ones are stopped, and
/// nothing of theirs is delivered. All that crosses between the threads passes one standard mutex, which
/// ThreadSanitizer can see, as it cannot see Qt's.
class Worker : public QObject {
  Q_OBJECT

 public:
  /// Work that nobody is waiting for gives way to the rest.
  enum class Urgency : uint8_t { Awaited, Background };

  explicit Worker(Urgency urgency = Urgency::Awaited) : urgency_(urgency) {}
  ~Worker() override;

  /// `work` runs on the thread, and `deliver` gets its result, or why it threw, on this object's.
  template <typename Value>
  void start(std::function<Value(const Job&)> work, std::function<void(Result<Value>)> deliver) {
    auto result = std::make_shared<Result<Value>>();
    run([result, work = std::move(work)](const Job& job) { *result = attempt([&] { return work(job); }); },
        [result, deliver = std::move(deliver)] { deliver(std::move(*result)); });
  }
  void cancel();
  bool busy() const { return busy_; }

 Q_SIGNALS:
  void busy_changed();
  void progressed(const QString& stage, double done);

 protected:
  void customEvent(QEvent* event) override;

 private:
  struct Request {
    std::function<void(const Job&)> work;
    std::function<void()> deliver;
    std::stop_token stop;
  };
  struct QueuedCallback {
    std::function<void()> action;
    std::stop_token stop;
  };

  void run(std::function<void(const Job&)> work, std::function<void()> deliver);
  void set_busy(bool busy);
  void serve(const std::stop_token& quit);
  void carry_out(Request request);
  void post(QueuedCallback callback);

  Urgency urgency_;
  std::stop_source stop_;
  bool busy_ = false;

  std::mutex mutex_;
  std::condition_variable_any requested_;
  std::optional<Request> waiting_;
  std::vector<QueuedCallback> queue_;
  std::jthread thread_;
};

}  // namespace telltale::desktop
