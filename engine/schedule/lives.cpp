#include "engine/schedule/lives.hpp"

#include <algorithm>

#include "engine/base/error.hpp"
#include "engine/base/numeric.hpp"

namespace telltale::schedule {

void Lives::touch(size_t key, int32_t task, Span bytes) {
  int32_t& latest = latest_[key];
  if (latest != none && touches_[latest].task == task) {
    Span& known = touches_[latest].bytes;
    known = {std::min(known.begin, bytes.begin), std::max(known.end, bytes.end)};
    return;
  }
  touches_.push_back({task, latest, bytes});
  latest = static_cast<int32_t>(touches_.size()) - 1;
}

void Lives::follow(size_t key) {
  held_.clear();
  int64_t lowest = INT64_MAX;
  for (int32_t index = latest_[key]; index != none; index = touches_[index].previous) {
    Touch& touch = held_.emplace_back(touches_[index]);
    lowest = touch.bytes.begin = std::min(lowest, touch.bytes.begin);
  }
  ensure(!held_.empty(), "a buffer that is live is touched");
  std::ranges::reverse(held_);
  int64_t highest = 0;
  for (Touch& touch : held_) highest = touch.bytes.end = std::max(highest, touch.bytes.end);
}

LiveRange Lives::range_of(size_t key, int64_t size, int64_t granule) {
  follow(key);
  LiveRange range{held_.front().task, held_.back().task, size};
  const auto rounded = [&](Span bytes) {
    return Span{bytes.begin / granule * granule, std::min(size, round_up(bytes.end, granule))};
  };
  if (rounded({held_.back().bytes.begin, held_.front().bytes.end}) == Span{0, size}) return range;
  const auto add = [&](int32_t first, int32_t last, Span exact) {
    const Span bytes = rounded(exact);
    if (first > last || bytes.size() <= 0) return;
    Phase* before = range.phases.empty() ? nullptr : &range.phases.back();
    if (before != nullptr && before->last + 1 == first && Span{before->begin, before->end} == bytes) {
      before->last = last;
    } else {
      range.phases.push_back({first, last, bytes.begin, bytes.end});
    }
  };
  for (size_t index = 0; index < held_.size(); ++index) {
    const Touch& touch = held_[index];
    add(touch.task, touch.task, touch.bytes);
    if (index + 1 < held_.size())
      add(touch.task + 1, held_[index + 1].task - 1, {held_[index + 1].bytes.begin, touch.bytes.end});
  }
  return range;
}

LiveRange Lives::window_of(size_t key) {
  follow(key);
  LiveRange range{held_.front().task, held_.back().task};
  for (const Touch& touch : held_) range.size = std::max(range.size, touch.bytes.size());
  return range;
}

}  // namespace telltale::schedule
