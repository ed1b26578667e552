#include "engine/reference/tosa.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "engine/ir/geometry.hpp"
#include "engine/ir/operands.hpp"

namespace telltale::reference {
namespace {

using enum Operand;

int64_t apply_scale(int64_t value, IntegerScale scale) {
  __int128 round = (__int128{1} << scale.shift) >> 1;
  if (scale.rounds_twice && scale.shift > 31) round += value >= 0 ? 1 << 30 : -(1 << 30);
  return static_cast<int64_t>((__int128{value} * scale.multiplier + round) >> scale.shift);
}

/// The values of an input, as operand `side` of the arithmetic.
Integers operand(const Call& call, size_t position, size_t side) {
  const IntegerOperand& form = call.op->tosa_form->operands[side];
  Integers values = call.integers(position);
  const bool scaled = form.headroom != 0 || form.scale != IntegerScale{};
  for (int64_t& value : values) {
    if (form.is_unsigned) value &= (int64_t{1} << bits_of(call[position].type)) - 1;
    value -= form.zero_point;
    if (scaled) value = apply_scale(value * (int64_t{1} << form.headroom), form.scale);
  }
  return values;
}

Array finish(const Call& call, Shape shape, Integers values) {
  const IntegerForm& form = *call.op->tosa_form;
  const DataType type = call.result_type();
  const bool saturates = bits_of(type) <= 16 && (!form.scales.empty() || form.limits ||
                                                 is_one_of(call.op->kind, {OpKind::AveragePool2d, OpKind::Neg}));
  const int64_t lowest = form.limits ? (*form.limits)[0] : form.unsigned_output ? 0 : lowest_of(type);
  const int64_t highest = form.limits            ? (*form.limits)[1]
                          : form.unsigned_output ? 2 * highest_of(type) + 1
                                                 : highest_of(type);
  for (size_t index = 0; index < values.size(); ++index) {
    int64_t& value = values[index];
    if (!form.scales.empty()) value = apply_scale(value, form.scales[index % form.scales.size()]);
    value += form.output_zero_point;
    if (saturates) value = std::clamp(value, lowest, highest);
  }
  return wrapped(type, std::move(shape), values);
}

/// The input that a tap of an output reads, or -1.
int64_t source_of(const Sweep& sweep, int64_t output, int64_t tap, bool transposed = false) {
  int64_t place = output * sweep.stride + tap * sweep.dilation - sweep.pad_before;
  if (transposed) {
    place = output + sweep.pad_before - tap;
    place = place % sweep.stride == 0 ? place / sweep.stride : -1;
  }
  return place >= 0 && place < sweep.input ? place : -1;
}

/// Calls `visit(output pixel, tap, input pixel)` for each tap that falls inside the input.
template <typename Visit>
void for_each_tap(const Call& call, const Visit& visit) {
  const auto [rows, columns] = sweeps_of(call.op);
  const Sweep frames = call.op->kind == OpKind::Conv3d ? frame_sweep_of(call.op) : Sweep{};
  const bool transposed = call.op->kind == OpKind::TransposeConv;
  const int64_t pixels = call.op.result().elements() / call.op.result().shape.back();
  for (int64_t pixel = 0; pixel < pixels; ++pixel) {
    call.job.checkpoint();
    const int64_t line = pixel / columns.output;
    const int64_t image = line / rows.output;
    for (int64_t tap = 0; tap < int64_t{frames.taps} * rows.taps * columns.taps; ++tap) {
      const int64_t frame = source_of(frames, image % frames.output, tap / columns.taps / rows.taps);
      const int64_t row = source_of(rows, line % rows.output, tap / columns.taps % rows.taps, transposed);
      const int64_t column = source_of(columns, pixel % columns.output, tap % columns.taps, transposed);
      if (std::min({frame, row, column}) < 0) continue;
      visit(pixel, tap, ((image / frames.output * frames.input + frame) * rows.input + row) * columns.input + column);
    }
  }
}

Integers convolve(const Call& call) {
  const size_t position = call.op->kind == OpKind::TransposeConv ? 2 : 0;
  const Integers data = operand(call, position, 0);
  const Integers weights = operand(call, 1, 1);
  const Integers biases = call.integers(position == 2 ? 3 : 2);
  const int64_t inputs = call[position].shape.back();
  const int64_t outputs = call.op.result().shape.back();
  const int64_t per_output = std::ssize(weights) / outputs;
  Integers sums(call.op.result().elements());
  for (size_t index = 0; index < sums.size(); ++index) sums[index] = biases[index % biases.size()];
  for_each_tap(call, [&](int64_t pixel, int64_t tap, int64_t source) {
    const int64_t* values = &data[source * inputs];
    for (int64_t output = 0; output < outputs; ++output) {
      int64_t sum = 0;
      if (call.op->kind == OpKind::DepthwiseConv2d) {
        sum = values[output / (outputs / inputs)] * weights[tap * outputs + output];
      } else {
        const int64_t* factors = &weights[output * per_output + tap * inputs];
        for (int64_t input = 0; input < inputs; ++input) sum += values[input] * factors[input];
      }
      sums[pixel * outputs + output] += sum;
    }
  });
  // The NPU adds the bias in more bits, so wrapping here would look like its fault.
  require(call[position].type != DataType::Int8 ||
              std::ranges::all_of(sums, [](int64_t sum) { return std::in_range<int32_t>(sum); }),
          text("engine", "Its sums overflow int32, so TOSA gives it no result."));
  return sums;
}

Integers pool(const Call& call) {
  const Integers data = operand(call, 0, 0);
  const int64_t depth = call[0].shape.back();
  const bool averages = call.op->kind == OpKind::AveragePool2d;
  Integers results(call.op.result().elements(), averages ? 0 : INT64_MIN);
  Integers counts(results.size() / depth);
  for_each_tap(call, [&](int64_t pixel, int64_t /*tap*/, int64_t source) {
    ++counts[pixel];
    for (int64_t channel = 0; channel < depth; ++channel) {
      int64_t& result = results[pixel * depth + channel];
      const int64_t value = data[source * depth + channel];
      result = averages ? result + value : std::max(result, value);
    }
  });
  for (size_t index = 0; averages && index < results.size(); ++index) {
    const int64_t count = counts[index / depth];
    const int bits = std::bit_width(static_cast<uint64_t>(count - 1));
    results[index] =
        apply_scale(results[index], {static_cast<int32_t>((((int64_t{1} << 30) + 1) << bits) / count), 30 + bits});
  }
  return results;
}

/// For each element of `whole`, the index of the element of `part` that is broadcast to it.
Integers broadcast_indices(const Shape& part, const Shape& whole) {
  Integers indices{0};
  const Shape sizes = with_rank(part, whole.size());
  for (size_t axis = 0; axis < whole.size(); ++axis) {
    Integers next;
    next.reserve(indices.size() * whole[axis]);
    for (const int64_t outer : indices) {
      for (int64_t index = 0; index < whole[axis]; ++index)
        next.push_back(sizes[axis] == 1 ? outer : outer * sizes[axis] + index);
    }
    indices = std::move(next);
  }
  return indices;
}

Integers multiply_matrices(const Call& call) {
  const std::array factors{operand(call, 0, 0), operand(call, 1, 1)};
  const Shape& shape = call.op.result().shape;
  const int64_t rows = shape.end()[-2];
  const int64_t columns = shape.back();
  const int64_t inner = call[Data].shape.back();
  const auto batches = [](const Shape& sizes) { return Shape(sizes.begin(), sizes.end() - 2); };
  const Integers left = broadcast_indices(batches(call[Data].shape), batches(shape));
  const Integers right = broadcast_indices(batches(call[SecondData].shape), batches(shape));
  Integers sums(element_count(shape));
  for (int64_t line = 0; line < std::ssize(sums) / columns; ++line) {
    call.job.checkpoint();
    for (int64_t step = 0; step < inner; ++step) {
      const int64_t value = factors[0][(left[line / rows] * rows + line % rows) * inner + step];
      const int64_t* row = &factors[1][(right[line / rows] * inner + step) * columns];
      for (int64_t column = 0; column < columns; ++column) sums[line * columns + column] += value * row[column];
    }
  }
  return sums;
}

Integers reduce(const Call& call) {
  const Integers data = operand(call, 0, 0);
  Shape kept = call[Data].shape;
  kept.at(call.scalar(Axes)) = 1;
  const OpKind kind = call.op->kind;
  Integers results(element_count(kept), kind == OpKind::Sum ? 0 : kind == OpKind::ReduceMax ? INT64_MIN : INT64_MAX);
  const Integers places = broadcast_indices(kept, call[Data].shape);
  for (size_t index = 0; index < data.size(); ++index) {
    int64_t& result = results[places[index]];
    result = kind == OpKind::Sum         ? result + data[index]
             : kind == OpKind::ReduceMax ? std::max(result, data[index])
                                         : std::min(result, data[index]);
  }
  return results;
}

Integers resample(const Call& call) {
  const Integers data = call.integers(0);
  const Shape& shape = call[0].shape;
  const auto resampling = call.op->as<Resampling>();
  const auto weights_of = [&](const Sample& sample, size_t axis) {
    const int64_t whole = resampling.axes[axis].numerator;
    if (resampling.bilinear) return std::array{whole - sample.fraction, sample.fraction};
    return 2 * sample.fraction >= whole ? std::array<int64_t, 2>{0, 1} : std::array<int64_t, 2>{1, 0};
  };
  const std::vector<Sample> columns = samples_of(call.op, 2);
  Integers results;
  for (int64_t batch = 0; batch < shape[0]; ++batch) {
    for (const Sample& row : samples_of(call.op, 1)) {
      const auto [upper, lower] = weights_of(row, 0);
      for (const Sample& column : columns) {
        const std::array across = weights_of(column, 1);
        for (int64_t channel = 0; channel < shape[3]; ++channel) {
          const auto mixed = [&](int64_t y) {
            const int64_t* line = &data[(batch * shape[1] + y) * shape[2] * shape[3] + channel];
            return line[column.first * shape[3]] * across[0] + line[column.second * shape[3]] * across[1];
          };
          results.push_back(mixed(row.first) * upper + mixed(row.second) * lower);
        }
      }
    }
  }
  return results;
}

Integers scatter(const Call& call) {
  Integers values = call.integers(Data);
  const Integers indices = call.integers(Indices);
  const Integers updates = call.integers(Updates);
  const int64_t rows = call[Data].shape[1];
  const int64_t length = call[Data].shape[2];
  for (int64_t entry = 0; entry < std::ssize(indices); ++entry) {
    require(indices[entry] >= 0 && indices[entry] < rows, text("engine", "An index lies outside the output."));
    std::copy_n(&updates[entry * length], length,
                &values[(entry / call[Indices].shape[1] * rows + indices[entry]) * length]);
  }
  return values;
}

Integers interpolate(const Call& call) {
  Integers values = call.integers(Data);
  const Integers table = call.integers(Entries);
  for (int64_t& value : values) {
    const int64_t entry = (value + 32768) / 128;
    const int64_t fraction = (value + 32768) % 128;
    value = table[entry] * (128 - fraction) + table[entry + 1] * fraction;
  }
  return values;
}

int64_t shifted(const Operator& op, int64_t value, int64_t count, int bits) {
  require(count >= 0 && count < bits, text("engine", "A shift count is outside the width of its type."));
  if (op.kind == OpKind::ShiftLeft) return value * (int64_t{1} << count);
  if (op.kind == OpKind::LogicalShiftRight) return (value & ((int64_t{1} << bits) - 1)) >> count;
  return op.tosa_form->rounds ? apply_scale(value, {1, static_cast<int32_t>(count)}) : value >> count;
}

int64_t combine(const Operator& op, int64_t a, int64_t b, int bits) {
  switch (op.kind) {
    case OpKind::Add: return a + b;
    case OpKind::Sub: return a - b;
    case OpKind::Mul: return static_cast<int32_t>(apply_scale(a * b, {1, op.tosa_form->product_shift}));
    case OpKind::Div: require(b != 0, text("engine", "It divides by zero.")); return a / b;
    case OpKind::Maximum: return std::max(a, b);
    case OpKind::Minimum: return std::min(a, b);
    case OpKind::BitwiseAnd: return a & b;
    case OpKind::BitwiseOr: return a | b;
    case OpKind::BitwiseXor: return a ^ b;
    case OpKind::LogicalXor: return (a != 0) != (b != 0) ? 1 : 0;
    case OpKind::BitwiseNot: return ~a;
    case OpKind::Abs: return std::abs(a);
    case OpKind::Neg: return -a;
    case OpKind::LeadingZeros: return std::countl_zero(static_cast<uint32_t>(a));
    case OpKind::Clamp:
    case OpKind::Rescale: return a;
    default: return shifted(op, a, b, bits);
  }
}

Array run_pointwise(const Call& call) {
  const int bits = bits_of(call[0].type);
  Integers first = operand(call, 0, 0);
  if (!call.has(1)) {
    for (int64_t& value : first) value = combine(*call.op, value, 0, bits);
    return finish(call, call[0].shape, std::move(first));
  }
  const std::optional<Shape> shape = broadcast_shape(call[0].shape, call[1].shape);
  if (!shape) throw Error(text("engine", "Its inputs do not broadcast to one shape."));
  const Integers second = operand(call, 1, 1);
  const Integers others = broadcast_indices(call[1].shape, *shape);
  Integers results = broadcast_indices(call[0].shape, *shape);
  for (size_t index = 0; index < results.size(); ++index)
    results[index] = combine(*call.op, first[results[index]], second[others[index]], bits);
  return finish(call, *shape, std::move(results));
}

/// The rules have checked the declared shapes, but an operator that is sized by live values may give another.
void require_declared_shapes(const Call& call) {
  for (size_t position = 0; position < call.inputs.size(); ++position) {
    if (!call.has(position)) continue;
    const Tensor& declared = call.op.input(position);
    if (call[position].shape != declared.shape) {
      throw Error(text("engine", "Its input {position} does not hold {shape} values of type {type}.")(
          position, to_string(declared.shape), name_of(declared.type)));
    }
  }
}

Integers run_shaped(const Call& call) {
  require_declared_shapes(call);
  switch (call.op->kind) {
    case OpKind::AveragePool2d:
    case OpKind::MaxPool2d: return pool(call);
    case OpKind::BatchMatMul: return multiply_matrices(call);
    case OpKind::ReduceMax:
    case OpKind::ReduceMin:
    case OpKind::Sum: return reduce(call);
    case OpKind::Resample: return resample(call);
    case OpKind::Scatter: return scatter(call);
    case OpKind::Interpolate: return interpolate(call);
    default: return convolve(call);
  }
}

}  // namespace

bool has_tosa_kernel(OpView op) {
  using enum OpKind;
  return op->tosa_form && !op->is(Trait::Moves | Trait::Compares | Trait::Selects | Trait::CallsSubgraphs) &&
         !is_one_of(op->kind, {ArgMax, Cast, LogicalAnd, LogicalNot, LogicalOr, Other, ReduceAll, ReduceAny, Table});
}

Outputs run_tosa_kernel(const Call& call) {
  check_shape(call.op.result().shape);
  if (is_pointwise(call.op->kind)) return run_pointwise(call);
  return finish(call, call.op.result().shape, run_shaped(call));
}

}  // namespace telltale::reference
