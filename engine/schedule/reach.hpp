#pragma once

#include "engine/schedule/stripe.hpp"

// Which bytes of a buffer an op touches. Dependencies, rolling buffers and lives all follow from this.
namespace telltale::schedule {

/// Some bytes of a buffer.
struct Span {
  int64_t begin = 0;
  int64_t end = 0;

  int64_t size() const { return end - begin; }
  bool overlaps(Span other) const { return begin < other.end && other.begin < end; }
  bool operator==(const Span&) const = default;
};

/// An op's operands are its first input, its second input and its output. With one input, the first two are the same.
constexpr size_t operand_count = 3;
constexpr size_t output_operand = 2;

inline const lower::Map& map_of(const ScheduledOp& op, size_t operand) {
  return operand == output_operand ? op.step.ofm : op.read[operand < op.reads ? operand : 0];
}

/// From the first to the last byte that some rows of the op's output need of an operand, in the dense buffer.
Span reach_of(const Workload& workload, const ScheduledOp& op, size_t operand, Range rows);

/// Where those bytes of the dense buffer are stored.
Span stored_span(const Buffer& buffer, Span dense);

/// Rows, columns and channels of a map.
using Part = std::array<Range, 3>;

/// A part's bytes, taken modulo ever smaller periods: the buffer, a row and a pixel.
using Shadows = std::array<Span, 3>;

Shadows shadows(const Buffer& buffer, const lower::Map& map, const Part& part);

/// Two parts that are apart under any one period share no byte.
bool may_meet(const Shadows& first, const Shadows& second);

/// The bytes that a whole operand may touch. The default touches none.
struct Access {
  size_t buffer = 0;
  Shadows bytes{};

  bool may_meet(const Access& other) const { return buffer == other.buffer && schedule::may_meet(bytes, other.bytes); }
};

Access access_of(const Workload& workload, const ScheduledOp& op, size_t operand);

/// Whether two operands may share a byte that one of them writes, so that their order matters.
bool conflict(const Workload& workload, const ScheduledOp& first, size_t first_operand, const ScheduledOp& second,
              size_t second_operand);

}  // namespace telltale::schedule
