#include "engine/reference/call.hpp"
#include "engine/reference/fixed_point.hpp"

namespace telltale::reference {
namespace {

/// The scale and zero point of each element of a tensor that may be quantised along an axis.
class ElementScales {
 public:
  ElementScales(const Tensor& tensor, const Shape& shape) {
    size_t channels = 1;
    if (tensor.quantisation.per_axis()) {
      const size_t axis = shape.size() == 1 ? 0 : checked_axis(tensor.quantisation.axis, shape.size());
      channels = shape[axis];
      run_ = elements_between(shape, axis + 1, shape.size());
    }
    for (size_t channel = 0; channel < channels; ++channel) affines_.push_back(Affine::of(tensor, channel));
  }

  Affine operator[](size_t index) const { return affines_[affines_.size() == 1 ? 0 : index / run_ % affines_.size()]; }

 private:
  std::vector<Affine> affines_;
  size_t run_ = 1;
};

Outputs quantise(const Call& call) {
  const Array& input = call[0];
  if (input.type == DataType::Float32) {
    const ElementScales scales(call.op.result(), input.shape);
    Integers codes(input.elements());
    for (size_t index = 0; index < codes.size(); ++index) codes[index] = scales[index].code(input.as<float>()[index]);
    return call.result(input.shape, std::move(codes));
  }
  const Affine from = call.affine(0);
  const Affine to = call.result_affine();
  const Multiplier scale = Multiplier::of(double{from.scale} / to.scale);
  Integers codes = integers_in(input);
  for (int64_t& code : codes) code = to.zero + scale(code - from.zero);
  return call.result(input.shape, std::move(codes));
}

Outputs dequantise(const Call& call) {
  const Array& input = call[0];
  if (input.type == DataType::Float16) return array_of(input.shape, floats_in(input));
  const ElementScales scales(call.tensor(0), input.shape);
  const Integers codes = integers_in(input);
  Floats reals(codes.size());
  for (size_t index = 0; index < codes.size(); ++index) reals[index] = scales[index].real(codes[index]);
  return array_of(input.shape, reals);
}

Outputs cast(const Call& call) {
  const Array& input = call[0];
  const DataType type = call.result_type();
  Integers values(input.elements());
  if (is_float(input.type)) {
    const Floats reals = floats_in(input);
    if (type == DataType::Float32) return array_of(input.shape, reals);
    std::ranges::transform(reals, values.begin(),
                           [&](float real) { return type == DataType::Bool ? int64_t{real != 0} : to_integer(real); });
    return saturated(type, input.shape, std::move(values));
  }
  values = integers_in(input);
  if (type == DataType::Bool || input.type == DataType::Bool) {
    for (int64_t& value : values) value = value != 0 ? 1 : 0;
  }
  if (type == DataType::Float32) return array_of(input.shape, Floats(values.begin(), values.end()));
  return wrapped(type, input.shape, values);
}

/// A sparse constant is made dense as it is read.
Outputs densify(const Call& call) { return call[0]; }

constexpr Types whole_types = quantised_types | index_types | bool_types | Types{DataType::UInt16, DataType::UInt32};

constexpr Kernel kernels[] = {
    {OpKind::Quantize, quantise, real_types | Types{DataType::Int32}, 0,
     [](OpView op) { return (quantised_types | Types{DataType::Int32}).contains(op.result().type); }},
    {OpKind::Densify, densify, movable_types},
    {OpKind::Dequantize, dequantise, quantised_types | Types{DataType::Float16, DataType::Int4}},
    {OpKind::Cast, cast, whole_types | float_types | Types{DataType::Float16, DataType::Int4}, 0,
     [](OpView op) { return (whole_types | float_types).contains(op.result().type); }},
};

}  // namespace

std::span<const Kernel> conversion_kernels() { return kernels; }

}  // namespace telltale::reference
