#include "engine/schedule/sequence.hpp"

#include <algorithm>
#include <numeric>

#include "engine/base/numeric.hpp"

namespace telltale::schedule {
namespace {

/// Runs a cascade on demand: each stripe first asks for the rows that it reads. That shows exactly how many rows each
/// rolling buffer must hold.
class CascadeRun {
 public:
  CascadeRun(const Problem& problem, const Cascade& cascade, Sequence& sequence)
      : problem_(problem),
        workload_(problem.workload),
        cascade_(cascade),
        sequence_(sequence),
        done_(cascade.last - cascade.first + 1) {}

  /// Returns the input that the last op may write over, if any.
  std::optional<size_t> run() {
    choose_stripes();
    for (const size_t input : {0, 1}) {
      const std::optional<size_t> buffer = overwritable_input(workload_, cascade_.last, input);
      if (buffer && workload_.buffers[*buffer].first < cascade_.first) overwritable_.push_back(*buffer);
    }
    produce(cascade_.last, height_of(cascade_.last));
    // A tensor that outlives the cascade needs even the rows that no one inside it asked for.
    for (int32_t op = cascade_.last; op-- > cascade_.first;) {
      if (!rolls_in(output_of(op), cascade_)) produce(op, height_of(op));
    }
    return overwritable_.empty() ? std::nullopt : std::optional(overwritable_.front());
  }

 private:
  int32_t height_of(int32_t op) const { return workload_.ops[op].step.ofm.shape.height; }
  const Buffer& output_of(int32_t op) const { return workload_.buffers[workload_.ops[op].step.ofm.buffer]; }
  bool is_member(int32_t op) const { return op >= cascade_.first && op <= cascade_.last; }
  int32_t& done(int32_t op) { return done_[op - cascade_.first]; }

  void choose_stripes() {
    std::vector<int32_t>& rows = sequence_.stripe_rows;
    rows[cascade_.last] = cascade_.is_striped() ? cascade_.rows : height_of(cascade_.last);
    for (int32_t op = cascade_.last; op-- > cascade_.first;) {
      for (const int32_t reader : output_of(op).readers) {
        if (is_member(reader))
          rows[op] = std::max(rows[op], feeding_rows(workload_.ops[op], workload_.ops[reader], rows[reader], cascade_));
      }
    }
  }

  /// The first row of the buffer that a member other than `except` has yet to read.
  int32_t oldest_needed(size_t buffer_index, int32_t except) {
    const Buffer& buffer = workload_.buffers[buffer_index];
    int32_t oldest = INT32_MAX;
    for (auto reader = std::ranges::lower_bound(buffer.readers, cascade_.first);
         reader != buffer.readers.end() && *reader <= cascade_.last; ++reader) {
      if (*reader == except || done(*reader) == height_of(*reader)) continue;
      const ScheduledOp& op = workload_.ops[*reader];
      for (size_t input = 0; input < op.inputs().size(); ++input) {
        const lower::Map& map = op.inputs()[input];
        if (map.buffer != buffer_index) continue;
        const bool by_rows = map.stride_y == buffer.dense_row_bytes();
        oldest = std::min(
            oldest,
            by_rows ? first_row(buffer, map) + input_rows(op, input, {done(*reader), done(*reader) + 1}).begin : 0);
      }
    }
    return oldest;
  }

  void produce(int32_t index, int32_t end) {
    const ScheduledOp& op = workload_.ops[index];
    if (op.step.arithmetic.window.upscale != npu::Upscale::None) end = round_up(end, 2);
    for (end = std::min(end, height_of(index)); done(index) < end;) {
      const Range rows{done(index), std::min(end, done(index) + sequence_.stripe_rows[index])};
      for (size_t input = 0; input < op.inputs().size() && cascade_.is_striped(); ++input) {
        const Buffer& buffer = workload_.buffers[op.inputs()[input].buffer];
        const int32_t needed = first_row(buffer, op.inputs()[input]) + input_rows(op, input, rows).end;
        for (const int32_t writer : buffer.writers) {
          if (is_member(writer) && writer < index) produce(writer, needed);
        }
      }
      write(index, rows);
    }
  }

  void write(int32_t index, Range rows) {
    const lower::Map& ofm = workload_.ops[index].step.ofm;
    if (rolls_in(output_of(index), cascade_)) {
      // Of several writers, another may be ahead of this one.
      int32_t newest = rows.end;
      for (const int32_t writer : output_of(index).writers) newest = std::max(newest, done(writer));
      int32_t& kept = sequence_.addresses[ofm.buffer].rolling_rows;
      kept = std::max(kept, newest - std::min(rows.begin, oldest_needed(ofm.buffer, -1)));
    }
    if (index == cascade_.last && cascade_.is_striped()) {
      std::erase_if(overwritable_, [&](size_t buffer) {
        const bool by_rows = ofm.stride_y == workload_.buffers[buffer].dense_row_bytes() && ofm.offset < ofm.stride_y &&
                             ofm.stride_x > 0;
        return oldest_needed(buffer, index) < (by_rows ? rows.end : INT32_MAX);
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
  const Cascade& cascade_;
  Sequence& sequence_;
  /// How many rows each member has written.
  std::vector<int32_t> done_;
  std::vector<size_t> overwritable_;
};

int64_t allocate_region(Sequence& sequence, Region region, int64_t budget, std::vector<LiveRange>& ranges) {
  const std::vector<size_t>& owners = sequence.owners;
  std::vector<size_t> range_of(owners.size());
  const auto belongs = [&](size_t buffer) {
    return sequence.live_ranges[buffer].size > 0 && sequence.addresses[buffer].region == region;
  };
  for (size_t buffer = 0; buffer < owners.size(); ++buffer) {
    if (!belongs(buffer) || owners[buffer] != buffer) continue;
    range_of[buffer] = ranges.size();
    ranges.push_back(sequence.live_ranges[buffer]);
  }
  for (size_t buffer = 0; buffer < owners.size(); ++buffer) {
    if (!belongs(buffer)) continue;
    LiveRange& range = ranges[range_of[owners[buffer]]];
    range.last = std::max(range.last, sequence.live_ranges[buffer].last);
  }
  const int64_t bytes = allocate(ranges, budget);
  for (size_t buffer = 0; buffer < owners.size(); ++buffer) {
    if (belongs(buffer))
      sequence.addresses[buffer].offset = sequence.live_ranges[buffer].address =
          ranges[range_of[owners[buffer]]].address;
  }
  return bytes;
}

}  // namespace

Sequence make_sequence(const Problem& problem, const Plan& plan) {
  const Workload& workload = problem.workload;
  const Region staging = staging_region(problem.target);
  Sequence sequence{.stripe_rows = std::vector<int32_t>(workload.ops.size()),
                    .addresses = std::vector<Address>(workload.buffers.size()),
                    .live_ranges = std::vector<LiveRange>(workload.buffers.size())};
  std::vector<size_t>& owners = sequence.owners;
  owners.resize(workload.buffers.size());
  std::iota(owners.begin(), owners.end(), 0);
  // For each op, the tasks of its cascade.
  std::vector<Range> spans;
  for (const Cascade& cascade : plan.cascades) {
    const auto begin = static_cast<int32_t>(sequence.tasks.size());
    const size_t output = workload.ops[cascade.last].step.ofm.buffer;
    if (!workload.ops[cascade.last].on_npu()) {
      sequence.tasks.push_back({{cascade.last}});
    } else if (const std::optional<size_t> input = CascadeRun(problem, cascade, sequence).run();
               input && plan.fast[*input] == plan.fast[output]) {
      owners[output] = owners[*input];
    }
    spans.resize(cascade.last + 1, {begin, static_cast<int32_t>(sequence.tasks.size())});
  }

  for (size_t index = 0; index < workload.buffers.size(); ++index) {
    const Buffer& buffer = workload.buffers[index];
    Address& address = sequence.addresses[index];
    if (buffer.constant()) address = {Region::Constants, problem.constants.addresses[index]};
    if (buffer.external()) address = {static_cast<Region>(buffer.region), buffer.address};
    if (!buffer.occupies_memory()) continue;
    address.region = plan.fast[index] || address.rolling_rows != 0 ? staging : Region::Arena;
    sequence.live_ranges[index] = {
        spans[buffer.first].begin, spans[buffer.last].end - 1,
        address.rolling_rows != 0 ? buffer.stored_bytes(address.rolling_rows) : buffer.stored_bytes()};
    // Addresses are sums of sizes, so this aligns them.
    if (address.region == Region::Arena)
      sequence.live_ranges[index].size = round_up(sequence.live_ranges[index].size, workload.arena_alignment);
  }
  return sequence;
}

void allocate(const Problem& problem, Sequence& sequence, int64_t budget, bool final) {
  const Region staging = staging_region(problem.target);
  if (problem.workload.arena_alignment > alignment) budget -= budget % problem.workload.arena_alignment;
  sequence.arena_bytes = sequence.sram_bytes = allocate_region(sequence, staging, budget, sequence.sram_ranges);
  if (staging != Region::Arena) {
    std::vector<LiveRange> arena_ranges;
    sequence.arena_bytes = allocate_region(sequence, Region::Arena, final ? 0 : INT64_MAX, arena_ranges);
  }
}

}  // namespace telltale::schedule
