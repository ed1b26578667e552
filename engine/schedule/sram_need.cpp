#include "engine/schedule/sram_need.hpp"

#include <algorithm>

#include "engine/schedule/lives.hpp"

namespace telltale::schedule {

FastBuffers::FastBuffers(const Problem& problem, int64_t largest)
    : live_(problem.workload.ops.size() + 1), dying_(problem.workload.ops.size()) {
  for (const Buffer& buffer : problem.workload.buffers) {
    fast_.push_back(!problem.target.has_dedicated_cache() || buffer.constant() ||
                    (buffer.is_private() && buffer.stored_bytes() <= largest));
    if (!buffer.occupies_memory() || !fast_.back()) continue;
    const auto add = [&](Range ops) {
      live_[ops.begin] += buffer.stored_bytes();
      live_[ops.end] -= buffer.stored_bytes();
    };
    add({buffer.first, buffer.last + 1});
    std::ranges::for_each(buffer.callees, add);
    dying_[buffer.last] += buffer.stored_bytes();
  }
  for (size_t op = 1; op < live_.size(); ++op) live_[op] += live_[op - 1];
}

void Handover::consider(size_t buffer, const Cascade& cascade) {
  const Buffer& own = workload_.buffers[buffer];
  const bool born = own.first >= cascade.first;
  const bool dies = own.last <= cascade.last;
  if (born) std::erase(inputs_, buffer);
  if (born == dies || own.pinned || !own.occupies_memory() || !fast_[buffer]) return;
  std::vector<size_t>& list = born ? outputs_ : inputs_;
  if (std::ranges::find(list, buffer) != list.end()) return;
  const auto smaller = [&](size_t other) { return workload_.buffers[other].stored_bytes() < own.stored_bytes(); };
  list.insert(std::ranges::find_if(list, smaller), buffer);
}

void Handover::clear() {
  inputs_.clear();
  outputs_.clear();
}

SramNeed Handover::need(int64_t side_by_side, const Cascade& cascade, std::optional<size_t> overwritten,
                        const std::function<int64_t(size_t, size_t)>& drop) {
  SramNeed need{side_by_side};
  const auto pair = [&](size_t input, size_t output, int64_t distance) {
    const int64_t input_bytes = workload_.buffers[input].stored_bytes();
    const int64_t output_bytes = workload_.buffers[output].stored_bytes();
    distance = std::clamp<int64_t>(distance, 0, output_bytes);
    need.saved += std::min(input_bytes, output_bytes - distance);
    if (need.input >= 0) return;
    need = {side_by_side, need.saved, static_cast<int32_t>(input), static_cast<int32_t>(output), input_bytes,
            output_bytes, distance};
  };
  const size_t result = workload_.ops[cascade.last].step.ofm.buffer;
  if (overwritten && fast_[*overwritten] && fast_[result]) {
    pair(*overwritten, result, 0);
    need.in_place = true;
  }
  for (auto input = inputs_.begin(), output = outputs_.begin(); input != inputs_.end() && output != outputs_.end();) {
    if (need.in_place && input[0] == overwritten) {
      ++input;
    } else if (need.in_place && *output == result) {
      ++output;
    } else {
      pair(*input, *output, drop(*input, *output));
      ++input;
      ++output;
    }
  }
  return need;
}

SramNeed measure(const Problem& problem, const FastBuffers& fast, const Cascade& cascade) {
  const Workload& workload = problem.workload;
  std::vector<Task> tasks;
  const std::optional<size_t> overwritten = run_cascade(problem, cascade, tasks);

  std::vector<size_t> buffers;
  const auto key_of = [&](size_t buffer) {
    return static_cast<size_t>(std::ranges::find(buffers, buffer) - buffers.begin());
  };
  std::vector<std::array<size_t, operand_count>> keys;
  int64_t bytes = fast.live_bytes(cascade.last) - fast.dying_bytes(cascade.last);
  for (int32_t op = cascade.first; op <= cascade.last; ++op) {
    bytes += fast.dying_bytes(op);
    keys.emplace_back();
    for (size_t operand = 0; operand < operand_count; ++operand) {
      const size_t buffer = map_of(workload.ops[op], operand).buffer;
      keys.back()[operand] = key_of(buffer);
      if (keys.back()[operand] == buffers.size()) buffers.push_back(buffer);
    }
  }

  // Time 0 is before the first task, when the inputs are whole. After the last task, all of the outputs is needed.
  Lives lives(buffers.size());
  const auto touch_whole = [&](int32_t time, auto wanted) {
    for (size_t key = 0; key < buffers.size(); ++key) {
      const Buffer& buffer = workload.buffers[buffers[key]];
      if (wanted(buffer)) lives.touch(key, time, {0, buffer.stored_bytes()});
    }
  };
  int32_t time = 0;
  touch_whole(time++, [&](const Buffer& buffer) { return buffer.first < cascade.first; });
  for (const Task& task : tasks) {
    for (size_t operand = 0; operand < operand_count; ++operand)
      lives.touch(keys[task.stripe.op - cascade.first][operand], time, task.reach[operand]);
    ++time;
  }
  touch_whole(time, [&](const Buffer& buffer) { return buffer.last > cascade.last; });

  Handover handover(workload, fast);
  for (size_t key = 0; key < buffers.size(); ++key) {
    const Buffer& buffer = workload.buffers[buffers[key]];
    handover.consider(buffers[key], cascade);
    if (!rolls_in(buffer, cascade)) continue;
    bytes += buffer.stored_bytes(static_cast<int32_t>(lives.window_of(key).size / buffer.row_bytes()));
    bytes -= fast[buffers[key]] ? buffer.stored_bytes() : 0;
  }
  const auto life_of = [&](size_t buffer) {
    return lives.range_of(key_of(buffer), workload.buffers[buffer].stored_bytes(), alignment);
  };
  return handover.need(bytes, cascade, overwritten, [&](size_t input, size_t output) {
    return clearance(life_of(output), life_of(input)).value_or(0);
  });
}

}  // namespace telltale::schedule
