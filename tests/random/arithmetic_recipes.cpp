#include <algorithm>

#include "tests/random/recipes.hpp"

namespace telltale::test {
namespace {

using enum OpKind;

/// A shape that broadcasts with this one, in either direction.
telltale::Shape compatible_shape(Draft& draft, telltale::Shape shape) {
  if (draft.one_in(2)) return shape;
  if (draft.one_in(4)) return telltale::Shape(draft.between(0, std::ssize(shape)), 1);
  const bool may_grow = element_count(shape) < 400 && draft.one_in(2);
  for (int32_t& size : shape) {
    if (draft.one_in(2)) size = size == 1 && may_grow ? draft.between(1, 4) : 1;
  }
  if (may_grow && shape.size() < 6 && draft.one_in(4)) shape.insert(shape.begin(), 2);
  if (draft.one_in(3)) shape.erase(shape.begin(), shape.begin() + draft.between(0, std::ssize(shape)));
  return shape;
}

TensorId add_int32_binary(Draft& draft, OpKind kind, TensorId first, TensorId second, const telltale::Shape& shape) {
  double bound = kind == Mul ? draft.bound(first) * draft.bound(second) : draft.bound(first) + draft.bound(second);
  if (bound > 0x1p30 || kind == SquaredDifference) {
    kind = Maximum;
    bound = std::max(draft.bound(first), draft.bound(second));
  }
  const TensorId result = draft.emit(kind, {first, second}, draft.moved(first, shape));
  draft.set_bound(result, bound);
  return result;
}

/// TFLite fixes the output's quantisation for functions whose range is 0 to 1.
Quantisation unit_interval(DataType type) {
  return type == DataType::Int16 ? quantised(0x1p-15F) : quantised(0x1p-8F, lowest_of(type));
}

Tensor result_of_function(Draft& draft, OpKind kind, TensorId source) {
  const Tensor& from = draft[source];
  const float reach = draft.reach(source);
  Tensor result = draft.scaled(source, from.shape, reach);
  switch (kind) {
    case Logistic: result.quantisation = unit_interval(from.type); break;
    case Tanh:
      result.quantisation = is_8_bit(from.type) ? quantised(0x1p-7F, lowest_of(from.type) + 128) : quantised(0x1p-15F);
      break;
    case Exp: return draft.scaled(source, from.shape, std::exp(std::min(reach, 4.0F)));
    case Log: return draft.scaled(source, from.shape, 8);
    case Sqrt: return draft.scaled(source, from.shape, std::sqrt(reach));
    case Rsqrt: return draft.scaled(source, from.shape, 6 / std::sqrt(reach));
    case HardSwish:
      // TFLite refuses an output that is 128 times finer than the input.
      result.quantisation.scales = {std::max(result.scale(), from.scale() / 64)};
      break;
    default: break;
  }
  return result;
}

TensorId float_sandwich(Draft& draft, TensorId source) {
  const Tensor reals{.shape = draft[source].shape};
  const TensorId start = draft.emit(Dequantize, {source}, reals);
  TensorId value = start;
  for (int count = draft.between(0, 3); count > 0; --count) {
    if (draft.one_in(3)) {
      const TensorId other = draft.one_in(2) ? start : draft.floats({}, {draft.factor(0.3, 2)});
      value = draft.emit(draft.pick({Add, Sub, Mul, Maximum}), {value, other}, reals);
    } else {
      value = draft.emit(draft.pick({Sin, Cos, Abs, Tanh, Logistic, Neg, Floor, Round, Elu, Gelu}), {value}, reals);
    }
  }
  const DataType type = draft.pick({draft[source].type, draft[source].type, DataType::Int8, DataType::UInt8});
  return draft.emit(Quantize, {value},
                    {.type = type, .shape = reals.shape, .quantisation = draft.quantisation_for(type, 2)});
}

}  // namespace

TensorId add_binary(Draft& draft, OpKind kind, TensorId first, TensorId second) {
  const telltale::Shape shape = *broadcast_shape(draft[first].shape, draft[second].shape);
  if (draft[first].type == DataType::Int32) return add_int32_binary(draft, kind, first, second, shape);
  if (kind == Minimum || kind == Maximum) return draft.emit(kind, {first, second}, draft.moved(first, shape));
  const float sum = draft.reach(first) + draft.reach(second);
  const float reach = kind == Mul                 ? draft.reach(first) * draft.reach(second) * 0.7F
                      : kind == SquaredDifference ? sum * sum / 2
                      : kind == Prelu             ? draft.reach(first) * std::max(1.0F, draft.reach(second))
                                                  : sum * 0.7F;
  const Tensor result = draft.scaled(first, shape, reach);
  if (kind == SquaredDifference || kind == Prelu) return draft.emit(kind, {first, second}, result);
  const Attributes attributes = kind == Mul ? Attributes() : Addition{!draft.one_in(3)};
  return draft.emit(kind, {first, second}, result, attributes, draft.any_activation());
}

TensorId binary(Draft& draft, TensorId source) {
  const OpKind kind = draft.pick({Add, Add, Sub, Sub, Mul, Mul, Minimum, Maximum, SquaredDifference, Prelu});
  if (kind == Prelu) source = draft.narrowed(source);
  const telltale::Shape shape = compatible_shape(draft, draft[source].shape);
  if (kind == Prelu && !draft.one_in(4)) {
    const DataType type = draft[source].type;
    return add_binary(draft, kind, source,
                      draft.fresh_constant(shape, type, draft.quantisation_for(type, draft.factor(0.2, 2))));
  }
  const TensorId other = draft.partner(source, shape, kind == Minimum || kind == Maximum);
  return draft.one_in(2) ? add_binary(draft, kind, source, other) : add_binary(draft, kind, other, source);
}

TensorId function(Draft& draft, TensorId source) {
  if (draft[source].type == DataType::Int32) return draft.emit(Neg, {source}, draft.moved(source, draft[source].shape));
  const OpKind kind = is_8_bit(draft[source].type) && draft.one_in(4)
                          ? draft.pick({Elu, Gelu, HardSwish, Sqrt})
                          : draft.pick({Abs, Exp, LeakyRelu, LeakyRelu, Log, Logistic, Neg, Relu, Relu6, Relu0To1,
                                        ReluN1To1, Rsqrt, Tanh});
  Attributes attributes;
  if (kind == LeakyRelu)
    attributes = telltale::LeakyRelu{draft.pick({0.0F, 0.125F, 1.0F, -0.5F, 1.7F, draft.factor(0.01, 1)})};
  if (kind == Gelu) attributes = telltale::Gelu{draft.one_in(2)};
  return draft.emit(kind, {source}, result_of_function(draft, kind, source), attributes);
}

TensorId clamp(Draft& draft, TensorId source) {
  const TensorId data = draft.narrowed(source);
  return draft.emit(draft.pick({Relu, Relu6, Relu0To1, ReluN1To1}), {data}, draft.moved(data, draft[data].shape));
}

TensorId table_chain(Draft& draft, TensorId source) {
  const TensorId start = draft.narrowed(source);
  if (draft.one_in(3)) return float_sandwich(draft, start);
  TensorId value = function(draft, start);
  for (int count = draft.between(1, 3); count > 0; --count) {
    const TensorId other = draft.one_in(2)
                               ? start
                               : draft.fresh_constant({}, draft[value].type, draft.any_quantisation(draft[value].type));
    value = draft.one_in(3) ? function(draft, value) : add_binary(draft, draft.pick({Add, Sub, Mul}), value, other);
  }
  return value;
}

TensorId conversion(Draft& draft, TensorId source) {
  const Tensor& from = draft[source];
  const DataType type = draft.pick({DataType::Int8, DataType::UInt8, DataType::Int16, DataType::Int32});
  if (type == DataType::Int16 && from.type != DataType::Int32 && draft.one_in(4)) {
    // Only a conversion may have an int16 zero point, so another follows.
    const Quantisation offset = quantised(draft.reach(source) / 32768, draft.between(-32768, 32767));
    const TensorId wide = draft.emit(Quantize, {source}, {.type = type, .shape = from.shape, .quantisation = offset});
    return draft.emit(Quantize, {wide}, draft.moved(source, from.shape));
  }
  if (draft.one_in(3))
    return draft.emit(Cast, {source},
                      {.type = type, .shape = from.shape, .quantisation = draft.any_quantisation(type)});
  if (type != from.type || type == DataType::Int32) return draft.with_type(source, type);
  return draft.emit(Quantize, {source}, draft.scaled(source, from.shape, draft.reach(source)));
}

TensorId reduction(Draft& draft, TensorId source) {
  const TensorId data = draft.narrowed(draft[source].rank() == 0 ? draft.with_rank(source, 1) : source);
  const Tensor& from = draft[data];
  const OpKind kind = draft.pick({Mean, Mean, Sum, ReduceMax, ReduceMin, ArgMax, ArgMin});
  const bool searches = kind == ArgMax || kind == ArgMin;
  const bool keep_dims = !searches && draft.one_in(2);
  // An axis may be named twice.
  std::vector<int64_t> axes;
  telltale::Shape shape = from.shape;
  for (int count = searches ? 1 : draft.between(1, from.rank() + 1); count > 0; --count) {
    const int32_t axis = draft.one_in(4) ? from.rank() - 1 : draft.between(0, from.rank() - 1);
    axes.push_back(draft.spelt(axis, from.rank()));
    shape[axis] = keep_dims ? 1 : 0;
  }
  std::erase(shape, 0);
  const std::vector inputs{data, draft.indices(axes)};
  if (searches) {
    const TensorId positions =
        draft.emit(kind, inputs, {.type = draft.pick({DataType::Int32, DataType::Int64}), .shape = shape});
    return draft[positions].type == DataType::Int32 ? positions : data;
  }
  const int64_t count = from.elements() / element_count(shape);
  const float gain = kind == Sum ? std::pow(static_cast<float>(count), 0.7F) : 0.6F;
  const bool rescales = kind == Mean || kind == Sum;
  return draft.emit(kind, inputs,
                    rescales ? draft.scaled(data, shape, draft.reach(data) * gain) : draft.moved(data, shape),
                    Reduce{keep_dims});
}

TensorId softmax(Draft& draft, TensorId source) {
  // TFLite aborts if the exponentials of a row add up to 512 times the largest.
  const TensorId small = draft.narrowed(draft.cropped(source, 500));
  const TensorId data = draft[small].rank() == 0 ? draft.with_rank(small, 1) : small;
  Tensor result = draft.moved(data, draft[data].shape);
  result.quantisation = unit_interval(result.type);
  if (result.type == DataType::Int8 && draft.one_in(4)) {
    result.type = DataType::Int16;
    result.quantisation = quantised(0x1p-16F, -32768);
  }
  const TensorId shares =
      draft.emit(Softmax, {data}, result, telltale::Softmax{draft.one_in(2) ? 1 : draft.factor(0.1, 4)});
  return result.type == draft[data].type ? shares : draft.with_type(shares, DataType::Int8);
}

TensorId cpu_operator(Draft& draft, TensorId source) {
  const telltale::Shape& shape = draft[source].shape;
  if (draft[source].type == DataType::Int32) return cpu_operator(draft, draft.narrowed(source));
  if (draft.one_in(6)) {
    draft.emit(Dequantize, {source}, {.shape = shape});
    return source;
  }
  // A float product of two tensors is no function of one value.
  const Tensor reals{.shape = shape};
  const TensorId other = draft.partner(source, shape, false);
  const TensorId first = draft.emit(Dequantize, {source}, reals);
  const TensorId product = draft.emit(Mul, {first, draft.emit(Dequantize, {other}, reals)}, reals);
  return draft.emit(Quantize, {product}, draft.scaled(source, shape, draft.reach(source) * draft.reach(other)));
}

}  // namespace telltale::test
