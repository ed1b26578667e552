#include "engine/verify/seeded_values.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "engine/base/error.hpp"
#include "engine/ir/geometry.hpp"
#include "engine/ir/operands.hpp"
#include "engine/simulate/memory.hpp"

namespace telltale {
namespace {

using simulate::scramble;

constexpr int64_t most_bytes = int64_t{1} << 28;

/// The operators that a tensor's numbers reach unchanged, in their order.
using Readers = std::vector<OperatorPtr>;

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

/// Values that give the operator's result its declared shape, if this input decides that shape.
std::vector<int32_t> values_for_shape(OpView op, TensorId id) {
  if (op->outputs.empty()) return {};
  const Shape& shape = op.output().shape;
  if (op->input(0) == id && is_one_of(op->kind, {OpKind::TransposeConv, OpKind::Fill})) return shape;
  if (op->input(1) == id && is_one_of(op->kind, {OpKind::Reshape, OpKind::BroadcastTo})) return shape;
  std::vector<int32_t> amounts;
  if (op->input(Operand::Amounts) == id && op.input().rank() == std::ssize(shape)) {
    for (size_t axis = 0; axis < shape.size(); ++axis) {
      const int32_t growth = shape[axis] - op.input().shape[axis];
      amounts.insert(amounts.end(), {growth / 2, growth - growth / 2});
    }
  }
  return amounts;
}

std::vector<int32_t> required_values(const Graph& graph, const Readers& readers, TensorId id) {
  if (graph[id].type != DataType::Int32) return {};
  for (const OperatorPtr& op : readers) {
    std::vector<int32_t> values = values_for_shape({graph, *op}, id);
    if (!values.empty() && graph[id].elements() == std::ssize(values)) return values;
  }
  return {};
}

/// How many values the operator takes in this input, if that is an index into a table.
std::optional<int64_t> rows_indexed_by(OpView op, TensorId id) {
  if (op->kind == OpKind::Gather && op->input(1) == id) {
    const Result<size_t> axis = attempt([&] { return axis_of(op); });
    return axis ? std::optional<int64_t>(op.input().shape[*axis]) : std::nullopt;
  }
  if (op->kind == OpKind::Scatter && op->input(1) == id) return op.input().shape[1];
  if (op->kind == OpKind::GatherNd && op->input(1) == id) {
    const Shape& table = op.input().shape;
    const size_t axes = std::min<size_t>(table.size(), with_rank(op.input(1).shape, 1).back());
    if (axes != 0) return *std::min_element(table.begin(), table.begin() + static_cast<ptrdiff_t>(axes));
  }
  if (op->kind == OpKind::EmbeddingLookup && op->input(0) == id && op.has_input(1) && op.input(1).rank() != 0)
    return op.input(1).shape[0];
  return std::nullopt;
}

/// The numbers in this input can come out as they went in. Keras, for one, wraps negative tokens with a SELECT.
bool passes_on(const Operator& op, TensorId id) {
  using enum OpKind;
  if (is_one_of(op.kind, {Select, SelectV2})) return op.input(1) == id || op.input(2) == id;
  return (is_movement(op.kind) ||
          is_one_of(op.kind, {Abs, Cast, Dequantize, Floor, Maximum, Minimum, Quantize, Round})) &&
         std::ranges::count(data_inputs(op), id) > 0;
}

Readers readers_of(const Graph& graph, const GraphIndex& index, TensorId id) {
  std::set<size_t> positions;
  std::set<TensorId> seen{id};
  for (std::vector<TensorId> carriers{id}; !carriers.empty();) {
    const TensorId carrier = carriers.back();
    carriers.pop_back();
    for (const size_t position : index.consumers(carrier)) {
      positions.insert(position);
      if (!passes_on(*graph.operators[position], carrier)) continue;
      for (const TensorId output : graph.operators[position]->outputs) {
        if (output != TensorId::None && seen.insert(output).second) carriers.push_back(output);
      }
    }
  }
  Readers readers;
  for (const size_t position : positions) readers.push_back(graph.operators[position]);
  return readers;
}

/// The fewest rows of any table that the tensor's numbers come to index.
std::optional<int64_t> rows_reached_by(const Graph& graph, const Readers& readers, TensorId id) {
  std::optional<int64_t> fewest;
  std::set<TensorId> carriers{id};
  for (const OperatorPtr& op : readers) {
    for (const TensorId input : op->inputs) {
      if (!carriers.contains(input)) continue;
      if (const std::optional<int64_t> rows = rows_indexed_by({graph, *op}, input))
        fewest = std::min(fewest.value_or(INT64_MAX), *rows);
      if (passes_on(*op, input)) carriers.insert(op->outputs.begin(), op->outputs.end());
    }
  }
  return fewest;
}

/// Keras adds the table's size to a negative token and selects that, so such tokens are valid too.
bool wraps_negatives(const Graph& graph, const Readers& readers, TensorId id, int64_t rows) {
  std::set<TensorId> sums;
  for (const OperatorPtr& op : readers) {
    if (op->kind == OpKind::Add && op->input(0) == id && integers_of(graph[op->input(1)]) == std::vector{rows})
      sums.insert(op->outputs.front());
    if (op->is(Trait::Selects) && sums.contains(op->input(1)) && op->input(2) == id) return true;
  }
  return false;
}

Range range_of(const Graph& graph, const Readers& readers, TensorId id) {
  const Tensor& tensor = graph[id];
  if (const std::optional<int64_t> rows = rows_reached_by(graph, readers, id)) {
    const double last = std::max<double>(0, static_cast<double>(*rows - 1));
    if (is_float(tensor.type)) return {0, 0, last};
    if (wraps_negatives(graph, readers, id, *rows)) return {-last - 1, 0, last};
    const double zero = tensor.zero_point();
    const double steps = std::isnormal(tensor.scale()) ? std::floor(last / tensor.scale()) : last;
    return {zero, zero, std::clamp(zero + steps, zero, std::max(zero, static_cast<double>(highest_of(tensor.type))))};
  }
  const auto reads = [id](const OperatorPtr& op) {
    return std::find(op->inputs.begin(), op->inputs.end(), id) != op->inputs.end();
  };
  if (is_float(tensor.type)) {
    for (const OperatorPtr& op : readers) {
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
  for (const OperatorPtr& op : readers) {
    if (op->input(1) != id) continue;
    if (is_one_of(op->kind, {OpKind::LogicalShiftRight, OpKind::ShiftLeft, OpKind::ShiftRight}))
      return {0, 0, bits_of(tensor.type) - 1.0};
  }
  const auto divides = [id](const OperatorPtr& op) {
    return is_one_of(op->kind, {OpKind::Div, OpKind::FloorDiv, OpKind::FloorMod}) && op->input(1) == id;
  };
  if (std::ranges::any_of(readers, divides)) {
    const double least = tensor.zero_point() + 1.0;
    return {least, least, std::min(least + 299, static_cast<double>(highest_of(tensor.type)))};
  }
  if (bits_of(tensor.type) <= 16) {
    return {static_cast<double>(lowest_of(tensor.type)), static_cast<double>(tensor.zero_point()),
            static_cast<double>(highest_of(tensor.type))};
  }
  const bool index = std::ranges::any_of(readers, [&](const OperatorPtr& op) {
    const bool computes = op->tosa_form && !is_movement(op->kind) && !is_one_of(op->kind, {OpKind::If, OpKind::While});
    return !takes_any_number(op->kind) && !computes && reads(op);
  });
  // Small enough that a product of two fits 32 bits.
  constexpr double magnitude = 30000;
  return index ? Range{0, 0, 1} : Range{is_signed(tensor.type) ? -magnitude : 0, 0, magnitude};
}

bool is_wide_integer(DataType type) { return is_integer(type) && bits_of(type) > 16; }

/// From 0 up to 1.
double noise(uint64_t seed, uint64_t index) { return static_cast<double>(scramble(seed + index) >> 11) * 0x1p-53; }

/// From 0 to 1 and back, once for each whole number.
double triangle(double phase) { return std::abs(2 * (phase - std::floor(phase)) - 1); }

}  // namespace

Array seeded_values(const Graph& graph, const GraphIndex& uses, TensorId tensor, uint64_t seed, int pattern,
                    Spread spread) {
  const DataType type = graph[tensor].type;
  const Shape& shape = graph[tensor].shape;
  if (graph[tensor].byte_size() > most_bytes) {
    throw Error(text("engine", "The tensor '{tensor}' is too large to simulate.")(graph[tensor].name));
  }
  Array array = Array::of(type, shape);
  const bool integers = (is_integer(type) || type == DataType::Bool) && bits_of(type) >= 8;
  if (!integers && type != DataType::Float32) return array;

  const Readers readers = readers_of(graph, uses, tensor);
  if (const std::vector<int32_t> sizes = required_values(graph, readers, tensor); !sizes.empty()) {
    std::ranges::copy(sizes, array.as<int32_t>().begin());
    return array;
  }

  seed = scramble(seed);
  Range range = range_of(graph, readers, tensor);
  if (spread != Spread::Whole && (spread != Spread::ZeroIndices || is_wide_integer(type))) {
    const double steps = spread == Spread::Small ? 15 : spread == Spread::Least ? 1 : 0;
    range = {range.zero, range.zero, std::min(range.highest, range.zero + steps)};
  }
  const double span = range.highest - range.lowest;
  const int64_t depth = shape.empty() ? 1 : shape.back();
  const int64_t width = shape.size() < 2 ? 1 : shape[shape.size() - 2];
  // Less than two steps would leave nothing but zeros.
  const double near_zero = std::max(std::ldexp(span, -3 - 3 * (pattern / 4 % 3)), integers ? 2.0 : 0.0);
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
      case 2: return range.zero + near_zero * (chance - 0.5);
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

std::vector<Array> seeded_inputs(const Graph& graph, uint64_t seed, int inference, Spread spread) {
  const GraphIndex uses(graph);
  std::vector<Array> inputs;
  for (const TensorId input : graph.inputs) {
    inputs.push_back(
        seeded_values(graph, uses, input, scramble(scramble(seed) + inference) + inputs.size(), inference, spread));
  }
  return inputs;
}

}  // namespace telltale
