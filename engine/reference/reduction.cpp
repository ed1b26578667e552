#include <bit>
#include <cmath>
#include <limits>
#include <numeric>

#include "engine/reference/call.hpp"
#include "engine/reference/fixed_point.hpp"
#include "engine/reference/selection.hpp"

namespace telltale::reference {
namespace {

using enum Operand;

/// The input rearranged so that the values behind each output are neighbours.
struct Groups {
  Groups(const Array& input, const Integers& axes, bool keep_dims) {
    const size_t rank = input.shape.size();
    std::vector<bool> reduced(rank);
    for (const int64_t axis : axes) {
      if (rank > 0) reduced[checked_axis(axis, rank)] = true;
    }
    Integers order(rank);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_partition(order, [&](int64_t axis) { return !reduced[axis]; });
    values = Selection(input).permute(order).copy();
    for (size_t axis = 0; axis < rank; ++axis) {
      if (reduced[axis]) size *= input.shape[axis];
      if (!reduced[axis] || keep_dims) shape.push_back(reduced[axis] ? 1 : input.shape[axis]);
    }
  }

  template <typename Result, typename Number, typename Reduce>
  std::vector<Result> map(const std::vector<Number>& numbers, Reduce reduce) const {
    std::vector<Result> results(element_count(shape));
    for (size_t index = 0; index < results.size(); ++index)
      results[index] = reduce(std::span(numbers).subspan(index * size, size));
    return results;
  }

  Array values;
  /// That of the result.
  Shape shape;
  int64_t size = 1;
};

using Codes = std::span<const int64_t>;
using CodeReducer = std::function<int64_t(Codes)>;

float reduce_floats(OpKind kind, std::span<const float> values) {
  float result = kind == OpKind::ReduceProd ? 1 : 0;
  if (kind == OpKind::ReduceMax) result = std::numeric_limits<float>::lowest();
  if (kind == OpKind::ReduceMin) result = std::numeric_limits<float>::max();
  for (const float value : values) {
    switch (kind) {
      case OpKind::ReduceMax: result = std::max(result, value); break;
      case OpKind::ReduceMin: result = std::min(result, value); break;
      case OpKind::ReduceProd: result *= value; break;
      default: result += value;
    }
  }
  return kind == OpKind::Mean ? result / static_cast<float>(values.size()) : result;
}

/// Unsigned, so that overflow wraps.
int64_t sum_of(Codes codes) {
  uint64_t sum = 0;
  for (const uint64_t code : codes) sum += code;
  return static_cast<int64_t>(sum);
}

CodeReducer integer_reducer(OpKind kind, DataType type) {
  switch (kind) {
    case OpKind::Sum: return sum_of;
    case OpKind::Mean: return [](Codes codes) { return codes.empty() ? 0 : sum_of(codes) / std::ssize(codes); };
    case OpKind::ReduceProd:
      return [](Codes codes) { return std::accumulate(codes.begin(), codes.end(), uint64_t{1}, std::multiplies()); };
    case OpKind::ReduceMax:
    case OpKind::ReduceAny:
      return [=](Codes codes) { return codes.empty() ? lowest_of(type) : std::ranges::max(codes); };
    default: return [=](Codes codes) { return codes.empty() ? highest_of(type) : std::ranges::min(codes); };
  }
}

CodeReducer quantised_reducer(OpKind kind, Affine from, Affine to, int64_t count) {
  if (count == 0) return [=](Codes) { return to.code(kind == OpKind::ReduceProd ? 1 : 0); };
  if (kind == OpKind::ReduceProd) {
    // The output scale is shared among the factors, so that the running product stays in range.
    const Multiplier scale = Multiplier::of(from.scale / std::pow(double{to.scale}, 1.0 / static_cast<double>(count)));
    return [=](Codes codes) {
      int64_t product = codes[0] - from.zero;
      for (const int64_t code : codes.subspan(1)) product = saturate(scale.wide(product * (code - from.zero)), 32);
      return to.zero + scale.wide(product);
    };
  }
  Multiplier scale = Multiplier::of(double{from.scale} / to.scale);
  if (kind == OpKind::Mean) {
    const int bits = std::min(static_cast<int>(std::bit_width(static_cast<uint64_t>(count))) - 1, 62 - scale.shift);
    scale = {(scale.mantissa << bits) / count, scale.shift + bits};
  }
  return [=](Codes codes) { return to.zero + scale(sum_of(codes) - count * from.zero); };
}

Outputs reduce(const Call& call) {
  const OpKind kind = call.op->kind;
  const DataType type = call[Data].type;
  const Groups groups(call[Data], call.integers(Axes), call.op->as<Reduce>().keep_dims);
  if (type == DataType::Float32) {
    return array_of(groups.shape, groups.map<float>(floats_in(groups.values), [&](std::span<const float> values) {
      return reduce_floats(kind, values);
    }));
  }
  const Integers codes = integers_in(groups.values);
  const bool arithmetic = kind == OpKind::Mean || kind == OpKind::Sum || kind == OpKind::ReduceProd;
  if (!arithmetic || !is_quantised_type(type) || !call.tensor(Data).quantisation.present())
    return wrapped(type, groups.shape, groups.map<int64_t>(codes, integer_reducer(kind, type)));
  return call.result(groups.shape, groups.map<int64_t>(codes, quantised_reducer(kind, call.affine(Data),
                                                                                call.result_affine(), groups.size)));
}

Outputs find_extreme(const Call& call) {
  const Groups groups(call[Data], {call.scalar(Axes)}, false);
  require(groups.size > 0, text("engine", "The axis that it searches is empty."));
  const auto first_extreme = [largest = call.op->kind == OpKind::ArgMax](auto values) {
    return (largest ? std::ranges::max_element(values) : std::ranges::min_element(values)) - values.begin();
  };
  return call.result(groups.shape, call[Data].type == DataType::Float32
                                       ? groups.map<int64_t>(floats_in(groups.values), first_extreme)
                                       : groups.map<int64_t>(integers_in(groups.values), first_extreme));
}

/// Integers that sort as the values do, so that not even a NaN can confuse the sort.
Integers sort_keys(const Array& array) {
  if (array.type != DataType::Float32) return integers_in(array);
  Integers keys;
  for (const int32_t bits : array.as<int32_t>()) keys.push_back(bits < 0 ? -(bits & 0x7fffffff) : bits);
  return keys;
}

Outputs top_k(const Call& call) {
  const Array& input = call[Data];
  const int64_t k = call.scalar(Sizes);
  require(call.op->outputs.size() == 2, text("engine", "It has the wrong number of outputs."));
  require(!input.shape.empty() && k >= 0 && k <= input.shape.back(),
          text("engine", "It asks for more values than a row has."));
  const int64_t length = input.shape.back();
  const Integers keys = sort_keys(input);
  Integers indices;
  Integers order(length);
  for (size_t start = 0; start < keys.size(); start += length) {
    std::iota(order.begin(), order.end(), 0);
    std::partial_sort(order.begin(), order.begin() + k, order.end(), [row = &keys[start]](int64_t a, int64_t b) {
      return row[a] != row[b] ? row[a] > row[b] : a < b;
    });
    indices.insert(indices.end(), order.begin(), order.begin() + k);
  }
  Shape shape = input.shape;
  shape.back() = static_cast<int32_t>(k);
  Selection values(input, {static_cast<int32_t>(input.elements())});
  values.along(0, std::ssize(indices), [&](int64_t entry) { return entry / k * length + indices[entry]; });
  return std::vector{reshaped(values.copy(), shape), wrapped(call.op.output(1).type, shape, indices)};
}

constexpr Kernel kernels[] = {
    {OpKind::Mean, reduce, number_types},
    {OpKind::Sum, reduce, number_types},
    {OpKind::ReduceProd, reduce, number_types},
    {OpKind::ReduceMax, reduce, number_types},
    {OpKind::ReduceMin, reduce, number_types},
    {OpKind::ReduceAll, reduce, bool_types},
    {OpKind::ReduceAny, reduce, bool_types},
    {OpKind::ArgMax, find_extreme, number_types | bool_types},
    {OpKind::ArgMin, find_extreme, number_types | bool_types},
    {OpKind::TopK, top_k, number_types},
};

}  // namespace

std::span<const Kernel> reduction_kernels() { return kernels; }

}  // namespace telltale::reference
