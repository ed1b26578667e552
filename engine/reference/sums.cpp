#include <algorithm>
#include <cmath>
#include <functional>

#include "engine/reference/call.hpp"
#include "engine/reference/fixed_point.hpp"

// Sums of many tensors, and running sums along an axis.
namespace telltale::reference {
namespace {

/// Unsigned, so that overflow wraps.
using Sums = std::vector<uint64_t>;

Sums terms_in(const Array& array) {
  const Integers values = integers_in(array);
  return {values.begin(), values.end()};
}

/// From sums of `count(index)` codes each. Only TFLite Micro has these operators for int8. It takes the input's zero
/// point off once more than there are terms, and so does this.
Array result_of(const Call& call, const Sums& sums, const std::function<int64_t(size_t)>& count) {
  Integers values(sums.begin(), sums.end());
  if (call[0].type != DataType::Int8) return wrapped(call[0].type, call[0].shape, values);
  constexpr int headroom = 19;
  const Affine from = call.affine(0);
  const Affine to = call.result_affine();
  const Multiplier scale = Multiplier::of(from.scale / std::ldexp(double{to.scale}, headroom));
  for (size_t index = 0; index < values.size(); ++index)
    values[index] = to.zero + scale((values[index] - (count(index) + 1) * from.zero) << headroom);
  return call.result(call[0].shape, std::move(values));
}

template <typename Number>
std::vector<Number> total_of(const Call& call, std::vector<Number> (*read)(const Array&)) {
  std::vector<Number> total = read(call[0]);
  for (size_t position = 1; position < call.inputs.size(); ++position) {
    require(call[position].type == call[0].type, text("engine", "Its inputs differ in type."));
    require(call[position].shape == call[0].shape, text("engine", "Its inputs differ in shape."));
    std::ranges::transform(total, read(call[position]), total.begin(), std::plus());
  }
  return total;
}

Outputs add_all(const Call& call) {
  if (call[0].type == DataType::Float32) return array_of(call[0].shape, total_of(call, floats_in));
  return result_of(call, total_of(call, terms_in), [&](size_t) { return std::ssize(call.inputs); });
}

template <typename Number>
std::vector<Number> accumulated(const Call& call, std::vector<Number> values) {
  const Shape& shape = call[0].shape;
  const size_t axis = checked_axis(call.scalar(Operand::Axes), shape.size());
  const auto options = call.op->as<RunningSum>();
  const int64_t length = shape[axis];
  const int64_t stride = elements_between(shape, axis + 1, shape.size());
  for (int64_t line = 0; line * length < std::ssize(values); ++line) {
    Number sum = 0;
    for (int64_t step = 0; step < length; ++step) {
      Number& value =
          values[(line / stride * length + (options.reverse ? length - 1 - step : step)) * stride + line % stride];
      const Number before = sum;
      sum += value;
      value = options.exclusive ? before : sum;
    }
  }
  return values;
}

Outputs running_sum(const Call& call) {
  if (call[0].type == DataType::Float32) return array_of(call[0].shape, accumulated(call, floats_in(call[0])));
  const Integers counts = accumulated(call, Integers(call[0].elements(), 1));
  return result_of(call, accumulated(call, terms_in(call[0])), [&](size_t index) { return counts[index]; });
}

constexpr Types summed_types = float_types | index_types | Types{DataType::Int8};

constexpr Kernel kernels[] = {
    {OpKind::AddN, add_all, summed_types},
    {OpKind::CumSum, running_sum, summed_types},
};

}  // namespace

std::span<const Kernel> sums_kernels() { return kernels; }

}  // namespace telltale::reference
