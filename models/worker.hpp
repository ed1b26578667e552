#pragma once

#include <QObject>
#include <QThreadPool>
#include <functional>
#include <memory>

#include "engine/base/job.hpp"

namespace telltale::desktop {

/// Does one piece of work at a time off the interface thread. The newest request wins: older ones are stopped, and
/// nothing of theirs is delivered.
class Worker : public QObject {
  Q_OBJECT

 public:
  /// Without a pool it has a thread of its own.
  explicit Worker(QThreadPool* shared = nullptr);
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

 private:
  void run(std::function<void(const Job&)> work, std::function<void()> deliver);
  void set_busy(bool busy);

  QThreadPool own_pool_;
  QThreadPool* pool_;
  std::stop_source stop_;
  bool busy_ = false;
};

}  // namespace telltale::desktop
