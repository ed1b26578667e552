#include "engine/schedule/sequence.hpp"

#include <algorithm>
#include <numeric>

#include "engine/base/numeric.hpp"

namespace telltale::schedule {
namespace {

/// Runs a group on demand: each stripe first asks for the rows that it reads. That shows exactly how many rows each
/// rolling buffer must hold.
class GroupRun {
 public:
  GroupRun(const Problem& problem, const Group& group, Sequence& sequence)
      : problem_(problem),
        workload_(problem.workload),
        group_(group),
        sequence_(sequence),
        done_(group.last - group.first + 1) {}

  /// Returns the input that the last unit may write over, if any.
  std::optional<size_t> run() {
    choose_stripes();
    for (const size_t input : {0, 1}) {
      const std::optional<size_t> store = overwritable_input(workload_, group_.last, input);
      if (store && workload_.stores[*store].first < group_.first) overwritable_.push_back(*store);
    }
    produce(group_.last, height_of(group_.last));
    // A tensor that outlives the cascade needs even the rows that no one inside it asked for.
    for (int32_t unit = group_.last; unit-- > group_.first;) {
      if (!rolls_in(output_of(unit), group_)) produce(unit, height_of(unit));
    }
    return overwritable_.empty() ? std::nullopt : std::optional(overwritable_.front());
  }

 private:
  int32_t height_of(int32_t unit) const { return workload_.units[unit].step.ofm.shape.height; }
  const Store& output_of(int32_t unit) const { return workload_.stores[workload_.units[unit].step.ofm.buffer]; }
  bool is_member(int32_t unit) const { return unit >= group_.first && unit <= group_.last; }
  int32_t& done(int32_t unit) { return done_[unit - group_.first]; }

  void choose_stripes() {
    std::vector<int32_t>& rows = sequence_.stripe_rows;
    rows[group_.last] = group_.is_cascade() ? group_.rows : height_of(group_.last);
    for (int32_t unit = group_.last; unit-- > group_.first;) {
      for (const int32_t reader : output_of(unit).readers) {
        if (is_member(reader))
          rows[unit] =
              std::max(rows[unit], feeding_rows(workload_.units[unit], workload_.units[reader], rows[reader], group_));
      }
    }
  }

  /// The first row of the store that a member other than `except` has yet to read.
  int32_t oldest_needed(size_t store_index, int32_t except) {
    const Store& store = workload_.stores[store_index];
    int32_t oldest = INT32_MAX;
    for (auto reader = std::ranges::lower_bound(store.readers, group_.first);
         reader != store.readers.end() && *reader <= group_.last; ++reader) {
      if (*reader == except || done(*reader) == height_of(*reader)) continue;
      const Unit& unit = workload_.units[*reader];
      for (size_t input = 0; input < unit.inputs().size(); ++input) {
        const lower::Map& map = unit.inputs()[input];
        if (map.buffer != store_index) continue;
        const bool by_rows = map.stride_y == store.dense_row_bytes();
        oldest = std::min(
            oldest,
            by_rows ? first_row(store, map) + input_rows(unit, input, {done(*reader), done(*reader) + 1}).begin : 0);
      }
    }
    return oldest;
  }

  void produce(int32_t index, int32_t end) {
    const Unit& unit = workload_.units[index];
    if (unit.step.arithmetic.window.upscale != npu::Upscale::None) end = round_up(end, 2);
    for (end = std::min(end, height_of(index)); done(index) < end;) {
      const Range rows{done(index), std::min(end, done(index) + sequence_.stripe_rows[index])};
      for (size_t input = 0; input < unit.inputs().size() && group_.is_cascade(); ++input) {
        const Store& store = workload_.stores[unit.inputs()[input].buffer];
        const int32_t needed = first_row(store, unit.inputs()[input]) + input_rows(unit, input, rows).end;
        for (const int32_t writer : store.writers) {
          if (is_member(writer) && writer < index) produce(writer, needed);
        }
      }
      write(index, rows);
    }
  }

  void write(int32_t index, Range rows) {
    const lower::Map& ofm = workload_.units[index].step.ofm;
    if (rolls_in(output_of(index), group_)) {
      // Of several writers, another may be ahead of this one.
      int32_t newest = rows.end;
      for (const int32_t writer : output_of(index).writers) newest = std::max(newest, done(writer));
      int32_t& kept = sequence_.homes[ofm.buffer].rolling_rows;
      kept = std::max(kept, newest - std::min(rows.begin, oldest_needed(ofm.buffer, -1)));
    }
    if (index == group_.last && group_.is_cascade()) {
      std::erase_if(overwritable_, [&](size_t store) {
        const bool by_rows =
            ofm.stride_y == workload_.stores[store].dense_row_bytes() && ofm.offset < ofm.stride_y && ofm.stride_x > 0;
        return oldest_needed(store, index) < (by_rows ? rows.end : INT32_MAX);
      });
    }
    done(index) = rows.end;
    const Encoding* encoding = problem_.constants.encoding(index);
    if (encoding == nullptr) return sequence_.tasks.push_back({{index, rows, {0, ofm.shape.depth}}});
    for (const WeightSlice& slice : encoding->slices)
      sequence_.tasks.push_back({{index, rows, slice.channels}, &slice});
  }

  const Problem& problem_;
  const Workload& workload_;
  const Group& group_;
  Sequence& sequence_;
  /// How many rows each member has written.
  std::vector<int32_t> done_;
  std::vector<size_t> overwritable_;
};

/// `owners` gives, for each store, the earliest store whose bytes it takes over.
int64_t allocate_region(Sequence& sequence, Region region, const std::vector<size_t>& owners, int64_t room,
                        std::vector<Box>& boxes) {
  std::vector<size_t> box_of(owners.size());
  const auto belongs = [&](size_t store) {
    return sequence.lives[store].size > 0 && sequence.homes[store].region == region;
  };
  for (size_t store = 0; store < owners.size(); ++store) {
    if (!belongs(store) || owners[store] != store) continue;
    box_of[store] = boxes.size();
    boxes.push_back(sequence.lives[store]);
  }
  for (size_t store = 0; store < owners.size(); ++store) {
    if (!belongs(store)) continue;
    Box& box = boxes[box_of[owners[store]]];
    box.last = std::max(box.last, sequence.lives[store].last);
  }
  const int64_t bytes = allocate(boxes, room);
  for (size_t store = 0; store < owners.size(); ++store) {
    if (belongs(store))
      sequence.homes[store].address = sequence.lives[store].address = boxes[box_of[owners[store]]].address;
  }
  return bytes;
}

}  // namespace

Sequence make_sequence(const Problem& problem, const Plan& plan, int64_t room, bool final) {
  const Workload& workload = problem.workload;
  const Region staging = staging_region(problem.target);
  Sequence sequence{.stripe_rows = std::vector<int32_t>(workload.units.size()),
                    .homes = std::vector<Home>(workload.stores.size()),
                    .lives = std::vector<Box>(workload.stores.size())};
  std::vector<size_t> owners(workload.stores.size());
  std::iota(owners.begin(), owners.end(), 0);
  // For each unit, the tasks of its group.
  std::vector<Range> spans;
  for (const Group& group : plan.groups) {
    const auto begin = static_cast<int32_t>(sequence.tasks.size());
    const size_t output = workload.units[group.last].step.ofm.buffer;
    if (!workload.units[group.last].on_npu()) {
      sequence.tasks.push_back({{group.last}});
    } else if (const std::optional<size_t> input = GroupRun(problem, group, sequence).run();
               input && plan.fast[*input] == plan.fast[output]) {
      owners[output] = owners[*input];
    }
    spans.resize(group.last + 1, {begin, static_cast<int32_t>(sequence.tasks.size())});
  }

  for (size_t index = 0; index < workload.stores.size(); ++index) {
    const Store& store = workload.stores[index];
    Home& home = sequence.homes[index];
    if (store.constant()) home = {Region::Constants, problem.constants.addresses[index]};
    if (store.external()) home = {static_cast<Region>(store.buffer.region), store.buffer.address};
    if (!store.occupies_memory()) continue;
    home.region = plan.fast[index] || home.rolling_rows != 0 ? staging : Region::Arena;
    sequence.lives[index] = {spans[store.first].begin, spans[store.last].end - 1,
                             home.rolling_rows != 0 ? store.bytes(home.rolling_rows) : store.bytes()};
    // Addresses are sums of sizes, so this aligns them.
    if (home.region == Region::Arena)
      sequence.lives[index].size = round_up(sequence.lives[index].size, workload.arena_alignment);
  }
  if (workload.arena_alignment > alignment) room -= room % workload.arena_alignment;
  sequence.arena_bytes = sequence.sram_bytes = allocate_region(sequence, staging, owners, room, sequence.sram_boxes);
  if (staging != Region::Arena) {
    std::vector<Box> arena_boxes;
    sequence.arena_bytes = allocate_region(sequence, Region::Arena, owners, final ? 0 : INT64_MAX, arena_boxes);
  }
  return sequence;
}

}  // namespace telltale::schedule
