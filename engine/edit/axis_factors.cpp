#include "engine/edit/axis_factors.hpp"

#include <deque>

namespace telltale::edit {

std::optional<Shape> AxisFactors::reshape(const Shape& old_input, const Shape& old_output, const Shape& new_input) {
  if (old_input == new_input) return old_output;
  if (old_input.size() != new_input.size() || element_count(old_input) != element_count(old_output) ||
      element_count(old_input) == 0 || element_count(new_input) > INT32_MAX)
    return std::nullopt;
  std::deque<Factor> waiting;
  for (size_t axis = 0; axis < old_input.size(); ++axis) {
    const Factor whole{old_input[axis], new_input[axis]};
    const auto parts = merged_.find(whole);
    if (parts == merged_.end()) {
      waiting.push_back(whole);
    } else {
      waiting.insert(waiting.end(), parts->second.begin(), parts->second.end());
    }
  }

  Shape shape;
  for (const int32_t size : old_output) {
    Factor axis;
    std::vector<Factor> parts;
    // An axis of 1 takes over the next axis of 1, which may be a batch that has grown.
    const auto wants_more = [&] {
      return size == 1 ? parts.empty() && waiting.front().before == 1 : axis.before % size != 0;
    };
    while (!waiting.empty() && wants_more()) {
      parts.push_back(waiting.front());
      waiting.pop_front();
      axis = {axis.before * parts.back().before, axis.after * parts.back().after};
    }
    // Where an axis is split, as into windows or anchors, the inner part keeps its size.
    const int64_t inner = axis.before / size;
    if (inner == 0 || axis.after % inner != 0) return std::nullopt;
    axis = {size, axis.after / inner};
    if (inner > 1) {
      waiting.push_front({inner, inner});
      Factor& last = parts.back();
      const bool divides = last.before % inner == 0 && last.after % inner == 0;
      last = {last.before / inner, last.after / inner};
      if (!divides) parts.clear();
    }
    std::erase(parts, Factor());
    if (parts.size() > 1 && axis.before != axis.after) merged_[axis] = parts;
    shape.push_back(static_cast<int32_t>(axis.after));
  }
  if (element_count(shape) != element_count(new_input)) return std::nullopt;
  return shape;
}

}  // namespace telltale::edit
