#include "engine/schedule/reach.hpp"

#include <algorithm>

#include "engine/base/numeric.hpp"

namespace telltale::schedule {
namespace {

/// Its map does not say which bytes it touches.
bool may_touch_anything(const ScheduledOp& op, size_t operand) {
  const npu::Arithmetic& arithmetic = op.step.arithmetic;
  return is_transfer(arithmetic.kernel) ||
         (operand == output_operand ? arithmetic.rearranges() : is_resize(arithmetic.kernel));
}

}  // namespace

Span reach_of(const Workload& workload, const ScheduledOp& op, size_t operand, Range rows) {
  const lower::Map& map = map_of(op, operand);
  if (may_touch_anything(op, operand)) return {0, workload.buffers[map.buffer].bytes};
  if (operand != output_operand) rows = input_rows(op, operand < op.reads ? operand : 0, rows);
  const int64_t first = rows.begin * map.stride_y;
  const int64_t last = std::max(rows.begin, rows.end - 1) * map.stride_y;
  const int64_t across = (map.shape.width - 1) * map.stride_x;
  return {map.offset + std::min(first, last) + std::min<int64_t>(across, 0),
          map.offset + std::max(first, last) + std::max<int64_t>(across, 0) +
              int64_t{map.shape.depth} * bytes_of(map.type)};
}

Span stored_span(const Buffer& buffer, Span dense) {
  if (!buffer.nhcwb16 && !buffer.by_rows) return dense;
  const int64_t row = buffer.dense_row_bytes();
  return {dense.begin / row * buffer.row_bytes(), divide_up(dense.end, row) * buffer.row_bytes()};
}

Shadows shadows(const Buffer& buffer, const lower::Map& map, const Part& part) {
  const std::array<int64_t, 3> strides{map.stride_y, map.stride_x, bytes_of(map.type)};
  const std::array<int64_t, 3> periods{buffer.bytes, buffer.dense_row_bytes(), buffer.depth * buffer.element_bytes};
  Shadows result{};
  int64_t first = map.offset;
  for (size_t axis = 0; axis < part.size(); ++axis)
    first += strides[axis] * (strides[axis] < 0 ? part[axis].end - 1 : part[axis].begin);
  for (size_t level = 0; level < periods.size(); ++level) {
    const int64_t period = periods[level];
    // This runs for every task of every candidate, and most of its divisions can be spared.
    const auto wrapped = [period](int64_t bytes) {
      return bytes < period ? bytes : bytes == period ? 0 : bytes % period;
    };
    int64_t length = strides[2];
    for (size_t axis = 0; axis < part.size(); ++axis) {
      const int64_t stride = std::abs(strides[axis]);
      if (part[axis].size() != 1 && wrapped(stride) != 0) length += stride * (part[axis].size() - 1);
    }
    const int64_t begin = wrapped(first);
    result[level] = begin + length <= period ? Span{begin, begin + length} : Span{0, period};
  }
  // An operation may write the whole of a brick that it only partly fills.
  const int64_t brick = int64_t{16} * buffer.element_bytes;
  if (buffer.nhcwb16) result[2] = {result[2].begin / brick * brick, round_up(result[2].end, brick)};
  return result;
}

bool may_meet(const Shadows& first, const Shadows& second) {
  return std::ranges::equal(first, second, &Span::overlaps);
}

Access access_of(const Workload& workload, const ScheduledOp& op, size_t operand) {
  const lower::Map& map = map_of(op, operand);
  const Buffer& buffer = workload.buffers[map.buffer];
  // Nearly every buffer has one writer, whose readers would not read it if they did not meet it.
  if (buffer.writers.size() <= 1 || may_touch_anything(op, operand)) {
    constexpr Span all{0, INT64_MAX};
    return {map.buffer, {all, all, all}};
  }
  return {map.buffer, shadows(buffer, map, {{{0, map.shape.height}, {0, map.shape.width}, {0, map.shape.depth}}})};
}

bool conflict(const Workload& workload, const ScheduledOp& first, size_t first_operand, const ScheduledOp& second,
              size_t second_operand) {
  return (first_operand == output_operand || second_operand == output_operand) &&
         map_of(first, first_operand).buffer == map_of(second, second_operand).buffer &&
         access_of(workload, first, first_operand).may_meet(access_of(workload, second, second_operand));
}

}  // namespace telltale::schedule
