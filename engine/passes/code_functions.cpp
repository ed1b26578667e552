#include "engine/passes/code_functions.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>

#include "engine/passes/constants.hpp"
#include "engine/reference/fixed_point.hpp"
#include "engine/reference/kernels.hpp"
#include "engine/reference/tables.hpp"
#include "engine/reference/values.hpp"

namespace telltale {
namespace {

using reference::Integers;

constexpr int64_t segment_length = 128;

TensorId add_constant(Graph& graph, const Tensor& like, Shape shape, const Integers& values) {
  return graph.add(with_values({.name = like.name + "/constant",
                                .type = like.type,
                                .shape = std::move(shape),
                                .quantisation = like.quantisation},
                               values));
}

/// Runs the operators on every code of the first one's input.
std::optional<CodeFunction> measured(const Graph& graph, std::vector<Operator> operators, const Integers& wanted) {
  const TensorId argument = operators.front().inputs.front();
  std::map<TensorId, Array> values{{argument, all_codes(graph[argument].type)}};
  for (const Operator& op : operators) {
    std::vector<const Array*> inputs;
    for (const TensorId id : op.inputs) {
      if (graph[id].constant()) values.try_emplace(id, Array::of_constant(graph[id]));
      inputs.push_back(&values.at(id));
    }
    const Result<std::vector<Array>> outputs = attempt([&] { return reference::evaluate({graph, op}, inputs); });
    if (!outputs) return std::nullopt;
    values[op.outputs.front()] = outputs->front();
  }
  const Integers actual = reference::integers_in(values.at(operators.back().outputs.front()));
  CodeFunction function{std::move(operators)};
  for (size_t index = 0; index < wanted.size(); ++index)
    function.largest_error = std::max(function.largest_error, std::abs(actual[index] - wanted[index]));
  return function;
}

/// The base and slope of the line that strays least from one segment's values, and never leaves int16.
std::array<int64_t, 2> fit_segment(std::span<const int64_t> values) {
  const int64_t chord =
      std::llround(static_cast<double>(values.back() - values.front()) * segment_length / (segment_length - 1));
  std::array<int64_t, 2> best{};
  int64_t least_error = INT64_MAX;
  for (const int64_t nudge : {0, -1, 1}) {
    const int64_t slope = reference::saturate(chord + nudge, 16);
    int64_t lowest = INT64_MAX;
    int64_t highest = INT64_MIN;
    for (int64_t position = 0; position < segment_length; ++position) {
      const int64_t rest = values[position] - reference::along_segment(0, slope, position);
      lowest = std::min(lowest, rest);
      highest = std::max(highest, rest);
    }
    const int64_t rise = reference::along_segment(0, slope, segment_length - 1);
    const int64_t base = std::clamp<int64_t>(std::midpoint(lowest, highest), INT16_MIN - std::min<int64_t>(rise, 0),
                                             INT16_MAX - std::max<int64_t>(rise, 0));
    const int64_t error = std::max(highest - base, base - lowest);
    if (error < least_error) best = {base, slope};
    least_error = std::min(least_error, error);
  }
  return best;
}

Operator interpolation(Graph& graph, TensorId argument, TensorId result, const Integers& entries) {
  const TensorId table = add_constant(graph, {.name = graph[result].name, .type = DataType::Int16},
                                      {static_cast<int32_t>(reference::segment_count), 2}, entries);
  return {.kind = OpKind::Interpolate, .inputs = {argument, table}, .outputs = {result}};
}

/// An 8-bit argument is first spread out so that each of its codes starts a segment.
std::vector<Operator> segments_for(Graph& graph, TensorId argument, TensorId result, const Integers& wanted) {
  std::vector<Operator> operators;
  Integers entries(2 * reference::segment_count);
  if (const Tensor& from = graph[argument]; is_8_bit(from.type)) {
    const int64_t first = reference::segment_count / 2 + lowest_of(from.type) - from.zero_point();
    if (first < 0 || first + wanted.size() > reference::segment_count) return {};
    for (size_t code = 0; code < wanted.size(); ++code) entries[2 * (first + code)] = wanted[code];
    const TensorId spread = graph.add({.name = from.name + "/spread",
                                       .type = DataType::Int16,
                                       .shape = from.shape,
                                       .quantisation = {{from.scale() / segment_length}, {0}}});
    operators.push_back({.kind = OpKind::Quantize, .inputs = {std::exchange(argument, spread)}, .outputs = {spread}});
  } else {
    for (size_t segment = 0; segment < reference::segment_count; ++segment)
      std::ranges::copy(fit_segment(std::span(wanted).subspan(segment * segment_length, segment_length)),
                        &entries[2 * segment]);
  }
  operators.push_back(interpolation(graph, argument, result, entries));
  return operators;
}

/// A change of scale in float rounds the other way than an exact one where a value lies very near a half. A segment
/// seldom has two such values, so this scales with spare bits, and nudges each segment's values before it rounds them.
std::vector<Operator> nudged_line(Graph& graph, TensorId argument, TensorId result, const Integers& wanted,
                                  bool negates) {
  constexpr int most_spare_bits = 14;
  constexpr int least_spare_bits = 8;
  const Tensor& from = graph[argument];
  const Tensor& to = graph[result];
  const double gain = double{from.scale()} / to.scale();
  if (from.zero_point() != 0 || to.zero_point() != 0 || !(gain > 0 && gain < 1 << (most_spare_bits - least_spare_bits)))
    return {};
  const int bits = most_spare_bits - std::max(0, std::ilogb(gain) + 1);
  const reference::Multiplier scale = reference::Multiplier::of(std::ldexp(gain, bits));
  // This keeps clear of the halves themselves, however they are rounded.
  const int64_t reach = (int64_t{1} << (bits - 1)) - 2;
  Integers entries(2 * reference::segment_count);
  for (size_t segment = 0; segment < reference::segment_count; ++segment) {
    int64_t lowest = INT16_MIN;
    int64_t highest = INT16_MAX;
    for (size_t index = segment * segment_length; index < (segment + 1) * segment_length; ++index) {
      const int64_t fine = scale(static_cast<int64_t>(index) + INT16_MIN) * (negates ? -1 : 1);
      const int64_t distance = wanted[index] * (int64_t{1} << bits) - fine;
      if (wanted[index] > INT16_MIN) lowest = std::max(lowest, distance - reach);
      if (wanted[index] < INT16_MAX) highest = std::min(highest, distance + reach);
    }
    entries[2 * segment] = reference::saturate(std::midpoint(lowest, highest), 16);
  }

  std::vector<Operator> operators;
  const auto temporary = [&](DataType type) {
    return graph.add({.name = to.name + "/fine",
                      .type = type,
                      .shape = from.shape,
                      .quantisation = {{std::ldexp(to.scale(), -bits)}, {0}}});
  };
  const auto add = [&](OpKind kind, std::vector<TensorId> inputs) {
    return operators
        .emplace_back(Operator{.kind = kind, .inputs = std::move(inputs), .outputs = {temporary(DataType::Int32)}})
        .outputs.front();
  };
  const TensorId scaled = add(OpKind::Quantize, {argument});
  const TensorId line = negates ? add(OpKind::Neg, {scaled}) : scaled;
  const TensorId nudges = temporary(DataType::Int16);
  operators.push_back(interpolation(graph, argument, nudges, entries));
  const TensorId sums = add(OpKind::Add, {line, add(OpKind::Cast, {nudges})});
  operators.push_back({.kind = OpKind::Quantize, .inputs = {sums}, .outputs = {result}});
  return operators;
}

/// For a boolean that changes once along the codes.
Operator threshold_for(Graph& graph, TensorId argument, TensorId result, const Integers& wanted) {
  const int64_t last =
      std::ranges::adjacent_find(wanted.begin(), wanted.end() - 1, std::not_equal_to()) - wanted.begin();
  const TensorId threshold = add_constant(graph, graph[argument], {}, {lowest_of(graph[argument].type) + last});
  return {.kind = wanted.front() != 0 ? OpKind::LessEqual : OpKind::Greater,
          .inputs = {argument, threshold},
          .outputs = {result}};
}

}  // namespace

Array all_codes(DataType type) {
  Integers codes(highest_of(type) - lowest_of(type) + 1);
  std::iota(codes.begin(), codes.end(), lowest_of(type));
  return reference::wrapped(type, {static_cast<int32_t>(codes.size())}, codes);
}

std::optional<CodeFunction> code_function(Graph& graph, TensorId argument, TensorId result, const Array& wanted) {
  const DataType from = graph[argument].type;
  const Integers values = reference::integers_in(wanted);
  if (from == DataType::Bool) {
    const auto outcome = [&](size_t truth) { return add_constant(graph, graph[result], {}, {values[truth]}); };
    return CodeFunction{
        {{.kind = OpKind::SelectV2, .inputs = {argument, outcome(1), outcome(0)}, .outputs = {result}}}};
  }
  if (wanted.type == DataType::Bool) return measured(graph, {threshold_for(graph, argument, result, values)}, values);
  if (is_8_bit(from) && is_8_bit(wanted.type)) {
    Lookup lookup{.argument = argument};
    std::ranges::copy(wanted.bytes, lookup.entries.begin());
    return CodeFunction{{{.kind = OpKind::Table,
                          .inputs = {argument},
                          .outputs = {result},
                          .lookup = std::make_shared<const Lookup>(lookup)}}};
  }
  std::optional<CodeFunction> best;
  const auto consider = [&](std::vector<Operator> operators) {
    std::optional<CodeFunction> other =
        operators.empty() ? std::nullopt : measured(graph, std::move(operators), values);
    if (other && (!best || other->largest_error < best->largest_error)) best = std::move(other);
    return best && best->largest_error == 0;
  };
  const bool negates = from == wanted.type && values.front() > values.back();
  if (consider({{.kind = negates ? OpKind::Neg : OpKind::Quantize, .inputs = {argument}, .outputs = {result}}}))
    return best;
  const bool nearly_linear = best && best->largest_error == 1;
  if (wanted.type != DataType::Int16 || consider(segments_for(graph, argument, result, values))) return best;
  if (nearly_linear && from == DataType::Int16) consider(nudged_line(graph, argument, result, values, negates));
  return best;
}

std::optional<CodeFunction> int16_rectifier(Graph& graph, TensorId argument, TensorId result, const Tensor& slopes) {
  using reference::Affine;
  using reference::Multiplier;
  const reference::Floats reals = reference::floats_in(Array::of_constant(slopes));
  if (!std::ranges::all_of(reals, [](float slope) { return std::isfinite(slope); })) return std::nullopt;
  // Slopes that are all 0 need a scale all the same.
  constexpr float least_reach = 1e-6F;
  const Affine gentle{std::max({std::ranges::max(reals), -std::ranges::min(reals), least_reach}) / INT16_MAX};
  const Affine from = Affine::of(graph[argument]);
  const Affine to = Affine::of(graph[result]);
  const Multiplier above = Multiplier::of(from.scale / to.scale);
  const Multiplier below = Multiplier::of(from.scale * gentle.scale / to.scale);

  CodeFunction function;
  const auto compare = [&](float real, int64_t code) {
    const int64_t error = std::abs(reference::saturate(to.code(real), 16) - reference::saturate(code, 16));
    function.largest_error = std::max(function.largest_error, error);
  };
  for (int64_t code = 0; code <= INT16_MAX; ++code) compare(from.real(code), above(code));
  for (const float slope : std::set(reals.begin(), reals.end())) {
    const int64_t factor = gentle.code(slope);
    for (int64_t code = INT16_MIN; code < 0; ++code) compare(from.real(code) * slope, below(code * factor));
  }

  Integers codes;
  for (const float slope : reals) codes.push_back(gentle.code(slope));
  const TensorId factors =
      add_constant(graph, {.name = slopes.name, .type = DataType::Int16, .quantisation = {{gentle.scale}, {0}}},
                   slopes.shape, codes);
  function.operators = {{.kind = OpKind::Prelu, .inputs = {argument, factors}, .outputs = {result}}};
  return function;
}

}  // namespace telltale
