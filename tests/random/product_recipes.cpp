#include <algorithm>

#include "tests/random/recipes.hpp"

namespace telltale::test {

TensorId any_bias(Draft& draft, TensorId data, TensorId weights, int32_t depth) {
  if (draft.one_in(5)) return TensorId::None;
  const bool wide = draft[data].type == DataType::Int16;
  Quantisation quantisation = draft[weights].quantisation;
  for (float& scale : quantisation.scales) scale *= draft[data].scale();
  std::ranges::fill(quantisation.zero_points, 0);
  quantisation.axis = 0;
  const int64_t magnitude = int64_t{draft[weights].type == DataType::Int4 ? 250 : 4000} * (wide ? 256 : 1);
  const DataType type = wide && !draft.one_in(3) ? DataType::Int64 : DataType::Int32;
  // The converter gives a channel whose weights are almost zero a huge bias.
  const int64_t huge = int64_t{1} << draft.between(20, type == DataType::Int64 ? 36 : 29);
  return draft.noise({depth}, type, quantisation, draft.one_in(30) ? huge : magnitude);
}

float product_reach(const Draft& draft, TensorId data, TensorId weights, int64_t count) {
  const Tensor& factor = draft[weights];
  const float largest =
      std::ranges::max(factor.quantisation.scales) * static_cast<float>(factor.type == DataType::Int4    ? 8
                                                                        : factor.type == DataType::Int16 ? 32768
                                                                                                         : 128);
  return draft.reach(data) * largest * 0.6F * std::sqrt(static_cast<float>(count));
}

TensorId fully_connected(Draft& draft, TensorId source) {
  const TensorId data = draft.narrowed(draft[source].rank() == 0 ? draft.with_rank(source, 2) : source);
  const Tensor& from = draft[data];
  const bool keep_dims = draft.one_in(2);
  const bool flatten = !keep_dims && from.elements() <= 500 && draft.one_in(2);
  const int32_t inputs = flatten ? static_cast<int32_t>(from.elements()) : from.shape.back();
  const int32_t outputs = draft.mostly_up_to(12, from.elements() / inputs > 50 ? 12 : 70);
  const bool may_be_live = is_8_bit(from.type);
  const TensorId weights = may_be_live && draft.one_in(5) ? draft.partner(data, {outputs, inputs}, false)
                                                          : draft.filter({outputs, inputs}, from.type, 0);
  TensorId bias = any_bias(draft, data, weights, outputs);
  if (may_be_live && !draft.closed && draft.one_in(10))
    bias = draft.input({outputs}, DataType::Int32, quantised(from.scale() * draft[weights].scale()));
  Shape shape = keep_dims ? from.shape : Shape{static_cast<int32_t>(from.elements() / inputs), 0};
  shape.back() = outputs;
  const float reach = product_reach(draft, data, weights, inputs);
  Tensor result = draft.scaled(data, shape, reach);
  if (draft.one_in(8)) {
    result.type = draft.pick({DataType::Int8, DataType::UInt8, DataType::Int16, DataType::Int16});
    result.quantisation = draft.quantisation_for(result.type, reach);
  }
  return draft.emit(OpKind::FullyConnected, {data, weights, bias}, result, FullyConnected{keep_dims},
                    draft.any_activation());
}

TensorId matmul(Draft& draft, TensorId source) {
  const TensorId small = draft.narrowed(draft.cropped(source, 400));
  const TensorId left = draft.with_rank(small, std::clamp(draft[small].rank(), 2, 5));
  const MatMul attributes{draft.one_in(3), draft.one_in(3)};
  Shape shape = draft[left].shape;
  const size_t rank = shape.size();
  if (attributes.transpose_left) std::swap(shape[rank - 2], shape[rank - 1]);
  const int32_t summed = shape.back();
  shape.back() = draft.mostly_up_to(6, 18);
  Shape other = shape;
  other[rank - 2] = summed;
  if (attributes.transpose_right) std::swap(other[rank - 2], other[rank - 1]);
  const int32_t dropped = draft.one_in(3) ? draft.between(0, std::ssize(shape) - 2) : 0;
  for (size_t axis = dropped; axis + 2 < rank; ++axis) {
    if (draft.one_in(3)) other[axis] = shape[axis] == 1 ? shape[axis] = 2 : 1;
  }
  other.erase(other.begin(), other.begin() + dropped);
  const TensorId right = draft.partner(left, other, false);
  return draft.emit(OpKind::BatchMatMul, {left, right},
                    draft.scaled(left, shape, product_reach(draft, left, right, summed)), attributes);
}

TensorId lstm(Draft& draft, TensorId source) {
  const TensorId data = draft.with_rank(draft.with_type(draft.cropped(source, 60), DataType::Int8), 3);
  const Lstm attributes{.cell_clip = draft.one_in(2) ? draft.factor(0.3, 10) : 0, .time_major = draft.one_in(2)};
  Shape shape = draft[data].shape;
  const int32_t features = shape[2];
  const int32_t batch = shape[attributes.time_major ? 1 : 0];
  const int32_t units = shape[2] = draft.mostly_up_to(8, 36);
  const Quantisation hidden = draft.quantisation_for(DataType::Int8, 1);

  Operator op{.kind = OpKind::SequenceLstm, .inputs = std::vector(24, TensorId::None), .attributes = attributes};
  op.inputs[0] = data;
  const auto weights = [&](int32_t depth, float reach) {
    const float scale = draft.factor(1, 6) / (128 * reach * std::sqrt(static_cast<float>(depth)));
    return draft.noise({units, depth}, DataType::Int8, quantised(scale));
  };
  for (size_t gate = 0; gate < 4; ++gate) {
    op.inputs[1 + gate] = weights(features, draft.reach(data));
    op.inputs[5 + gate] = weights(units, 1);
    op.inputs[12 + gate] = draft.noise({units}, DataType::Int32,
                                       quantised(draft[data].scale() * draft[op.inputs[1 + gate]].scale()), 4000);
    op.intermediates.push_back(
        draft.tensor({.name = "gate", .type = DataType::Int16, .shape = {0}, .quantisation = quantised(0x1p-12F)}));
  }
  op.intermediates.push_back(
      draft.tensor({.name = "inner", .type = DataType::Int8, .shape = {0}, .quantisation = hidden}));
  const auto state = [&](DataType type, const Quantisation& quantisation) {
    return draft.tensor(
        {.name = "state", .type = type, .shape = {batch, units}, .quantisation = quantisation, .variable = true});
  };
  op.inputs[18] = state(DataType::Int8, hidden);
  op.inputs[19] = state(DataType::Int16, quantised(std::ldexp(1.0F, draft.between(-15, -9))));
  // Other operators may read the state, and must see it as it is when the file has them run.
  const TensorId earlier = draft.one_in(3) ? any_operator(draft, op.inputs[draft.between(18, 19)]) : data;
  const Tensor result{.type = DataType::Int8, .shape = shape, .quantisation = hidden};
  const TensorId sequence = draft.emit_all(op, {result}).front();
  if (draft.one_in(6)) draft.emit_all(op, {result});
  return draft.one_in(3) ? draft.pick({earlier, earlier, op.inputs[18], op.inputs[19]}) : sequence;
}

}  // namespace telltale::test
