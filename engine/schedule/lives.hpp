#pragma once

#include "engine/schedule/live_range.hpp"
#include "engine/schedule/reach.hpp"

namespace telltale::schedule {

/// The scheduler's one model of memory. At any task, a buffer holds the bytes from the lowest that is yet to be touched
/// to the highest that has been. So an output grows as it is written, an input shrinks as it is read, and the most that
/// a buffer holds at once is the size of its rolling buffer.
class Lives {
 public:
  /// Buffers are known by keys below `count`.
  explicit Lives(size_t count) : latest_(count, none) {}

  /// In the order of the tasks.
  void touch(size_t key, int32_t task, Span bytes);

  /// The life of a buffer of `size` bytes that has been touched. Its phases start and end at multiples of `granule`.
  LiveRange range_of(size_t key, int64_t size, int64_t granule);
  /// The same as one block, whose size is the most that it holds at once.
  LiveRange window_of(size_t key);

 private:
  static constexpr int32_t none = -1;

  struct Touch {
    int32_t task = 0;
    /// The one before it with the same key.
    int32_t previous = none;
    Span bytes;
  };

  /// Fills `held_` with what the buffer holds at each task that touches it.
  void follow(size_t key);

  std::vector<Touch> touches_;
  std::vector<int32_t> latest_;
  std::vector<Touch> held_;
};

}  // namespace telltale::schedule
