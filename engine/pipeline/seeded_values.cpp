#include "engine/pipeline/seeded_values.hpp"

#include <algorithm>
#include <cmath>

#include "engine/base/error.hpp"
#include "engine/ir/geometry.hpp"
#include "engine/ir/operands.hpp"
#include "engine/simulate/memory.hpp"

namespace telltale {
namespace {

using simulate::scramble;

constexpr int64_t most_bytes = int64_t{1} << 28;

struct Range {
  double lowest;
  double zero;
  double highest;
};

/// Other readers may take a wide integer as an index, a size or a count.
bool takes_any_number(OpKind kind) {
  static constexpr std::array arithmetic{
      OpKind::Abs,     OpKind::Add,          OpKind::Sub,      OpKind::Mul,       OpKind::Minimum,
      OpKind::Maximum, OpKind::Neg,          OpKind::Quantize, OpKind::Cast,      OpKind::Concatenation,
      OpKind::Reshape, OpKind::Transpose,    OpKind::Div,      OpKind::Equal,     OpKind::NotEqual,
      OpKind::Greater, OpKind::GreaterEqual, OpKind::Less,     OpKind::LessEqual, OpKind::Select,
      OpKind::SelectV2};
  return std::find(arithmetic.begin(), arithmetic.end(), kind) != arithmetic.end();
}

/// The only value that a tensor can have if an operator reads it as the shape of its own result.
std::optional<Shape> required_shape(const Graph& graph, TensorId id) {
  for (const OperatorPtr& op : graph.operators) {
    const bool first = op->kind == OpKind::TransposeConv || op->kind == OpKind::Fill;
    const bool second = op->kind == OpKind::Reshape || op->kind == OpKind::BroadcastTo;
    if ((!first && !second) || op->input(first ? 0 : 1) != id || op->outputs.empty()) continue;
    const Shape& shape = graph[op->outputs[0]].shape;
    if (graph[id].type == DataType::Int32 && graph[id].elements() == std::ssize(shape)) return shape;
  }
  return std::nullopt;
}

Range range_of(const Graph& graph, TensorId id) {
  const Tensor& tensor = graph[id];
  const auto reads = [id](const OperatorPtr& op) {
    return std::find(op->inputs.begin(), op->inputs.end(), id) != op->inputs.end();
  };
  if (is_float(tensor.type)) {
    for (const OperatorPtr& op : graph.operators) {
      if (op->kind != OpKind::Quantize || op->outputs.empty() || !reads(op)) continue;
      const Tensor& codes = graph[op->outputs[0]];
      if (!is_integer(codes.type) || !std::isnormal(codes.scale())) continue;
      const auto real = [&codes](int64_t code) {
        return codes.scale() * (static_cast<double>(code) - codes.zero_point());
      };
      return {real(lowest_of(codes.type)), 0, real(highest_of(codes.type))};
    }
    return {-1, 0, 1};
  }
  for (const OperatorPtr& op : graph.operators) {
    if (op->input(1) != id) continue;
    if (is_one_of(op->kind, {OpKind::LogicalShiftRight, OpKind::ShiftLeft, OpKind::ShiftRight}))
      return {0, 0, bits_of(tensor.type) - 1.0};
    if (op->kind == OpKind::Scatter) return {0, 0, graph[op->input(0)].shape[1] - 1.0};
  }
  if (bits_of(tensor.type) <= 16) {
    return {static_cast<double>(lowest_of(tensor.type)), static_cast<double>(tensor.zero_point()),
            static_cast<double>(highest_of(tensor.type))};
  }
  std::optional<double> rows;
  for (const OperatorPtr& op : graph.operators) {
    if (op->input(1) != id) continue;
    if (op->kind == OpKind::Div) return {1, 1, 300};
    if (op->kind != OpKind::Gather) continue;
    const Result<size_t> axis = attempt([&] { return axis_of({graph, *op}); });
    if (axis) rows = std::min<double>(rows.value_or(INT32_MAX), graph[op->input(0)].shape[*axis]);
  }
  if (rows) return {0, 0, std::max(0.0, *rows - 1)};
  const bool index = std::any_of(graph.operators.begin(), graph.operators.end(), [&](const OperatorPtr& op) {
    const bool computes = op->tosa_form && !is_movement(op->kind) && !is_one_of(op->kind, {OpKind::If, OpKind::While});
    return !takes_any_number(op->kind) && !computes && reads(op);
  });
  // Small enough that a product of two fits 32 bits.
  constexpr double magnitude = 30000;
  return index ? Range{0, 0, 1} : Range{is_signed(tensor.type) ? -magnitude : 0, 0, magnitude};
}

/// From 0 up to 1.
double noise(uint64_t seed, uint64_t index) { return static_cast<double>(scramble(seed + index) >> 11) * 0x1p-53; }

/// From 0 to 1 and back, once for each whole number.
double triangle(double phase) { return std::abs(2 * (phase - std::floor(phase)) - 1); }

}  // namespace

Array seeded_values(const Graph& graph, TensorId tensor, uint64_t seed, int pattern) {
  const DataType type = graph[tensor].type;
  const Shape& shape = graph[tensor].shape;
  if (graph[tensor].byte_size() > most_bytes) {
    throw Error(text("engine", "The tensor '{tensor}' is too large to simulate.")(graph[tensor].name));
  }
  Array array = Array::of(type, shape);
  const bool integers = (is_integer(type) || type == DataType::Bool) && bits_of(type) >= 8;
  if (!integers && type != DataType::Float32) return array;

  if (const std::optional<Shape> sizes = required_shape(graph, tensor)) {
    std::copy(sizes->begin(), sizes->end(), array.as<int32_t>().begin());
    return array;
  }

  seed = scramble(seed);
  const Range range = range_of(graph, tensor);
  const double span = range.highest - range.lowest;
  const int64_t depth = shape.empty() ? 1 : shape.back();
  const int64_t width = shape.size() < 2 ? 1 : shape[shape.size() - 2];
  const auto value_at = [&](int64_t index) {
    const double chance = noise(seed, index);
    switch (pattern % 4) {
      case 0: return range.lowest + span * chance;
      case 1: {
        const int64_t pixel = index / depth;
        const int64_t row = pixel / width;
        const double phase =
            noise(~seed, index % depth) + static_cast<double>(pixel % width) / 37 + static_cast<double>(row) / 53;
        return range.lowest + span * (0.9 * triangle(phase) + 0.1 * chance);
      }
      case 2: return range.zero + span * (chance - 0.5) / 8;
      default: return chance < 0.5 ? range.lowest : range.highest;
    }
  };

  const size_t size = bytes_of(type);
  const int64_t count = array.elements();
  for (int64_t index = 0; index < count; ++index) {
    const double value = std::min(std::max(value_at(index), range.lowest), range.highest);
    if (integers) {
      const int64_t code = std::llround(value);
      std::memcpy(array.bytes.data() + index * size, &code, size);
    } else {
      array.as<float>()[index] = static_cast<float>(value);
    }
  }
  return array;
}

std::vector<Array> seeded_inputs(const Graph& graph, uint64_t seed, int inference) {
  std::vector<Array> inputs;
  for (const TensorId input : graph.inputs) {
    inputs.push_back(seeded_values(graph, input, scramble(scramble(seed) + inference) + inputs.size(), inference));
  }
  return inputs;
}

}  // namespace telltale
