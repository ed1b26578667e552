#include "engine/verify/live_tensors.hpp"

#include <algorithm>

namespace telltale {

bool LiveTensors::add(TensorId tensor, simulate::Span bytes, int32_t last_use) {
  if (!tensors_.insert(tensor).second) return false;
  by_last_use_.emplace(last_use, places_.emplace(bytes.begin, Place{tensor, bytes.end}));
  longest_ = std::max(longest_, bytes.end - bytes.begin);
  return true;
}

void LiveTensors::advance_to(int32_t position) {
  while (!by_last_use_.empty() && by_last_use_.begin()->first < position) {
    const Places::iterator place = by_last_use_.begin()->second;
    tensors_.erase(place->second.tensor);
    places_.erase(place);
    by_last_use_.erase(by_last_use_.begin());
  }
}

std::vector<TensorId> LiveTensors::meeting(std::span<const simulate::Span> runs) const {
  std::vector<TensorId> found;
  for (const simulate::Span run : runs) {
    if (run.end <= run.begin) continue;
    for (auto place = places_.upper_bound(run.begin - longest_); place != places_.end() && place->first < run.end;
         ++place) {
      if (place->second.end > run.begin) found.push_back(place->second.tensor);
    }
  }
  std::ranges::sort(found);
  found.erase(std::unique(found.begin(), found.end()), found.end());
  return found;
}

}  // namespace telltale
