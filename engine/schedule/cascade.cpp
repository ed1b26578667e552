#include "engine/schedule/cascade.hpp"

#include <algorithm>
#include <cmath>

#include "engine/base/numeric.hpp"

namespace telltale::schedule {
namespace {

/// A stripe must start on an even row of an upscaled input.
int32_t granule_of(const ScheduledOp& op) { return op.step.arithmetic.window.upscale == npu::Upscale::None ? 1 : 2; }

void add_tasks(const Problem& problem, int32_t index, Range rows, int32_t full_rows, std::vector<Task>& tasks) {
  const Workload& workload = problem.workload;
  const ScheduledOp& op = workload.ops[index];
  Task task{.stripe = {index, rows, {0, op.step.ofm.shape.depth}}, .full_rows = full_rows};
  for (size_t operand = 0; operand < operand_count; ++operand) {
    task.reach[operand] = operand == 1 && op.reads == 1 ? task.reach[0]
                                                        : stored_span(workload.buffers[map_of(op, operand).buffer],
                                                                      reach_of(workload, op, operand, rows));
  }
  const Encoding* encoding = problem.constants.encoding(index);
  if (encoding == nullptr) return tasks.push_back(task);
  for (const WeightSlice& slice : encoding->slices) {
    task.stripe.channels = slice.channels;
    task.slice = &slice;
    tasks.push_back(task);
  }
}

/// Runs a cascade on demand from its last op: each stripe first asks for the stripes that must come before it.
class CascadeRun {
 public:
  CascadeRun(const Problem& problem, const Cascade& cascade, std::vector<Task>& tasks)
      : problem_(problem),
        workload_(problem.workload),
        cascade_(cascade),
        tasks_(tasks),
        done_(cascade.last - cascade.first + 1),
        overwritten_(overwritable_input(workload_, cascade)) {
    for (int32_t op = cascade.last; op >= cascade.first; --op) {
      rows_.push_back(stripe_rows_of(problem, cascade, op, rows_));
      const auto feeds_last = [&](const Dependency& next) {
        return next.op <= cascade.last && std::ranges::find(side_ops_, next.op) == side_ops_.end();
      };
      if (op != cascade.last && std::ranges::none_of(problem.dataflow.later(op), feeds_last)) side_ops_.push_back(op);
    }
    std::ranges::reverse(side_ops_);
  }

  std::optional<size_t> run() {
    const int32_t height = height_of(cascade_.last);
    while (done(cascade_.last) < height) {
      produce(cascade_.last, done(cascade_.last) + cascade_.rows);
      // Nothing asks for the rows of a side branch, so it keeps pace.
      for (const int32_t op : side_ops_) {
        const auto due = static_cast<int32_t>(int64_t{height_of(op)} * done(cascade_.last) / height);
        produce(op, due / rows_of(op) * rows_of(op));
      }
    }
    for (int32_t op = cascade_.last; op-- > cascade_.first;) produce(op, height_of(op));
    return overwritten_;
  }

 private:
  int32_t height_of(int32_t op) const { return workload_.ops[op].step.ofm.shape.height; }
  int32_t rows_of(int32_t op) const { return rows_[cascade_.last - op]; }
  int32_t& done(int32_t op) { return done_[op - cascade_.first]; }
  Span reach(int32_t op, size_t operand, Range rows) const {
    return reach_of(workload_, workload_.ops[op], operand, rows);
  }

  /// How many rows an op must have finished before it has no more to do with some bytes of an operand.
  int32_t rows_to_clear(int32_t op, size_t operand, Span bytes) {
    const int32_t height = height_of(op);
    int32_t rows = done(op);
    while (rows < height && reach(op, operand, {rows, height}).overlaps(bytes)) ++rows;
    return rows;
  }

  void produce(int32_t op, int32_t end) {
    for (end = std::min(round_up(end, granule_of(workload_.ops[op])), height_of(op)); done(op) < end;) {
      const Range rows{done(op), std::min(end, done(op) + rows_of(op))};
      for (const Dependency& before : problem_.dataflow.earlier(op)) {
        if (before.op >= cascade_.first)
          produce(before.op, rows_to_clear(before.op, before.other, reach(op, before.own, rows)));
      }
      // An op of a side branch may have gone ahead meanwhile.
      if (done(op) != rows.begin) continue;
      write(op, rows);
      catch_up();
    }
  }

  /// A side branch takes the rows that other members make as soon as they are there, so that they need not be kept.
  void catch_up() {
    for (const int32_t op : side_ops_) {
      const std::span<const Dependency> earlier = problem_.dataflow.earlier(op);
      while (done(op) < height_of(op) && !earlier.empty() && earlier.back().op >= cascade_.first) {
        const Range rows{done(op), std::min(height_of(op), done(op) + rows_of(op))};
        const auto holds_it_up = [&](const Dependency& before) {
          return before.op >= cascade_.first &&
                 rows_to_clear(before.op, before.other, reach(op, before.own, rows)) > done(before.op);
        };
        if (std::ranges::any_of(earlier, holds_it_up)) break;
        write(op, rows);
      }
    }
  }

  bool is_needed_by_others(size_t buffer, Span bytes) {
    for (int32_t op = cascade_.first; op < cascade_.last; ++op) {
      for (size_t operand = 0; operand < operand_count; ++operand) {
        if (map_of(workload_.ops[op], operand).buffer == buffer && rows_to_clear(op, operand, bytes) > done(op))
          return true;
      }
    }
    return false;
  }

  void write(int32_t op, Range rows) {
    if (op == cascade_.last && overwritten_ && is_needed_by_others(*overwritten_, reach(op, output_operand, rows)))
      overwritten_.reset();
    done(op) = rows.end;
    add_tasks(problem_, op, rows, rows_of(op), tasks_);
  }

  const Problem& problem_;
  const Workload& workload_;
  const Cascade& cascade_;
  std::vector<Task>& tasks_;
  /// The height of each member's stripes, the last op first.
  std::vector<int32_t> rows_;
  /// How many rows each member has written.
  std::vector<int32_t> done_;
  /// The members that the last op does not depend on.
  std::vector<int32_t> side_ops_;
  std::optional<size_t> overwritten_;
};

}  // namespace

int32_t stripe_rows_of(const Problem& problem, const Cascade& cascade, int32_t op,
                       std::span<const int32_t> later_rows) {
  if (op == cascade.last) return cascade.rows;
  const ScheduledOp& member = problem.workload.ops[op];
  if (member.accumulates()) return 1;
  const int32_t height = member.step.ofm.shape.height;
  double rate = 0;
  for (const Dependency& next : problem.dataflow.later(op)) {
    if (next.op > cascade.last) break;
    const double own = problem.dataflow.sweep(op, next.own).step;
    const double other = problem.dataflow.sweep(next.op, next.other).step;
    if (own > 0) rate = std::max(rate, later_rows[cascade.last - next.op] * other / own);
  }
  if (rate == 0)
    rate = static_cast<double>(cascade.rows) * height / problem.workload.ops[cascade.last].step.ofm.shape.height;
  const auto rows = static_cast<int32_t>(std::ceil(std::min<double>(rate, cascade.most_rows)));
  return std::min(round_up(rows, granule_of(member)), height);
}

std::optional<size_t> overwritable_input(const Workload& workload, const Cascade& cascade) {
  for (const size_t input : {0, 1}) {
    const std::optional<size_t> buffer = overwritable_input(workload, cascade.last, input);
    if (buffer && workload.buffers[*buffer].first < cascade.first) return buffer;
  }
  return std::nullopt;
}

std::optional<size_t> run_cascade(const Problem& problem, const Cascade& cascade, std::vector<Task>& tasks) {
  if (cascade.is_striped()) return CascadeRun(problem, cascade, tasks).run();
  const ScheduledOp& op = problem.workload.ops[cascade.last];
  if (!op.on_npu()) {
    tasks.push_back({{cascade.last}});
    return std::nullopt;
  }
  const int32_t rows = op.most_rows();
  for (int32_t row = 0; row < op.step.ofm.shape.height; row += rows)
    add_tasks(problem, cascade.last, {row, row + rows}, rows, tasks);
  return overwritable_input(problem.workload, cascade);
}

}  // namespace telltale::schedule
