#include "engine/base/job.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <thread>

namespace telltale {

void parallel_for(const Job& job, size_t count, const std::function<void(size_t)>& body) {
  std::atomic<size_t> next = 0;
  std::mutex failure_lock;
  std::exception_ptr failure;
  size_t failed_index = count;

  const auto work = [&] {
    for (size_t index = next++; index < count; index = next++) {
      try {
        job.checkpoint();
        body(index);
      } catch (...) {
        const std::lock_guard lock(failure_lock);
        if (index < failed_index) failure = std::current_exception();
        failed_index = std::min(failed_index, index);
        next = count;
      }
    }
  };

  const size_t threads = std::min<size_t>(count, job.threads != 0 ? job.threads : std::thread::hardware_concurrency());
  {
    std::vector<std::jthread> helpers;
    while (helpers.size() + 1 < threads) helpers.emplace_back(work);
    work();
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace telltale
