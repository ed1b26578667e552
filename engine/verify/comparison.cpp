#include "engine/verify/comparison.hpp"

#include <algorithm>
#include <cmath>

namespace telltale {
namespace {

bool holds_numbers(DataType type) { return type == DataType::Float32 || type == DataType::Bool || is_integer(type); }

double value_at(const Array& array, int64_t index) {
  if (array.type == DataType::Float32) return array.as<float>()[index];
  return static_cast<double>(integer_at(array.type, array.bytes.data(), index));
}

double distance(double expected, double actual) {
  if (expected == actual || (std::isnan(expected) && std::isnan(actual))) return 0;
  return std::isnan(expected - actual) ? HUGE_VAL : std::abs(expected - actual);
}

Shape position_of(int64_t element, const Shape& shape) {
  Shape position(shape.size());
  for (size_t axis = shape.size(); axis-- > 0 && shape[axis] > 0;) {
    position[axis] = static_cast<int32_t>(element % shape[axis]);
    element /= shape[axis];
  }
  return position;
}

}  // namespace

void Comparison::see(Tally& tally, int64_t element, double expected, double actual) const {
  const double apart = distance(expected, actual);
  Difference& difference = tally.difference;
  difference.largest = std::max(difference.largest, apart);
  if (apart <= tolerance_) return;
  if (difference.differing_values++ != 0) return;
  tally.first_element = element;
  difference.expected = expected;
  difference.actual = actual;
}

void Comparison::compare(SourceTensor tensor, const Array& expected, const Array& actual) {
  values_compared_ += expected.elements();
  if (expected.bytes == actual.bytes) return;
  Tally tally;
  if (expected.bytes.size() != actual.bytes.size() || !holds_numbers(expected.type)) {
    tally = {0, {.expected = NAN, .actual = NAN, .differing_values = expected.elements(), .largest = HUGE_VAL}};
  } else {
    const int64_t count = expected.elements();
    for (int64_t element = 0; element < count; ++element) {
      see(tally, element, value_at(expected, element), value_at(actual, element));
    }
  }
  conclude(tensor, expected.shape, std::move(tally));
}

bool Comparison::compare(const Probe& probe, const Array& expected, std::span<const int32_t> actual) {
  if (!is_integer(expected.type) || bits_of(expected.type) != bits_of(probe.map.type)) return false;
  // A copy may move data under another type of the same size.
  const int spare_bits = 64 - bits_of(expected.type);
  const auto as_expected = [&](int64_t code) {
    return is_signed(expected.type) ? code << spare_bits >> spare_bits : code & highest_of(expected.type);
  };
  const int64_t count = expected.elements();
  Tally tally;
  const bool bytewise = is_8_bit(expected.type);
  values_compared_ += probe.extent.volume();
  for (int64_t y = 0; y < probe.extent.height; ++y) {
    for (int64_t x = 0; x < probe.extent.width; ++x) {
      const int64_t first = probe.first_element + y * probe.stride_y + x * probe.stride_x;
      ensure(first >= 0 && first + probe.extent.depth <= count, "a probe lies inside its tensor");
      const std::span<const int32_t> pixel =
          actual.subspan((y * probe.extent.width + x) * probe.extent.depth, probe.extent.depth);
      const auto same_byte = [](int32_t code, uint8_t byte) { return static_cast<uint8_t>(code) == byte; };
      if (bytewise && std::equal(pixel.begin(), pixel.end(), &expected.bytes[first], same_byte)) continue;
      for (int64_t c = 0; c < probe.extent.depth; ++c) {
        see(tally, first + c, value_at(expected, first + c), static_cast<double>(as_expected(pixel[c])));
      }
    }
  }
  conclude({static_cast<size_t>(probe.subgraph), probe.tensor}, expected.shape, std::move(tally));
  return true;
}

void Comparison::conclude(SourceTensor tensor, const Shape& shape, Tally tally) {
  largest_difference_ = std::max(largest_difference_, tally.difference.largest);
  if (tally.first_element < 0 || (earliest_ && earliest_->inference != inference_)) return;
  const Graph& graph = source_.graphs[tensor.subgraph];
  Difference& difference = tally.difference;
  difference.subgraph = static_cast<int32_t>(tensor.subgraph);
  difference.tensor = tensor.id;
  difference.tensor_name = graph[tensor.id].name;
  difference.inference = inference_;
  difference.position = position_of(tally.first_element, shape);
  for (int32_t index = 0; index < std::ssize(graph.operators) && difference.index < 0; ++index) {
    const Operator& op = *graph.operators[index];
    if (std::find(op.outputs.begin(), op.outputs.end(), tensor.id) == op.outputs.end()) continue;
    difference.uid = op.uid;
    difference.index = index;
    difference.type = op.type();
  }
  // Differences are met in the compiled model's order, which within a subgraph need not be the source's.
  if (!earliest_ || (earliest_->subgraph == difference.subgraph && difference.index < earliest_->index)) {
    earliest_ = std::move(difference);
  }
}

}  // namespace telltale
