#include "tests/random/draft.hpp"

#include <algorithm>

#include "engine/ir/operands.hpp"

namespace telltale::test {
namespace {

/// Seeded int32 inputs stay within this.
constexpr int64_t int32_magnitude = 30000;

float half_range(DataType type) { return is_8_bit(type) ? 128 : 32768; }

/// TFLite takes the codes as they are, even if the output's quantisation is not the input's.
bool ignores_scales(OpKind kind) {
  using enum OpKind;
  return is_one_of(kind, {AveragePool2d, Gather, MaxPool2d, Maximum, Minimum, Pad, Reshape, ResizeBilinear,
                          ResizeNearest, Slice, StridedSlice, Tile, Transpose});
}

void free_batch_sizes(Graph& graph) {
  for (TensorPtr& tensor : graph.tensors) {
    if (tensor->constant() || tensor->variable || tensor->rank() < 2 || tensor->shape[0] != 1) continue;
    Tensor freed = *tensor;
    freed.signature = freed.shape;
    freed.signature[0] = -1;
    tensor = std::make_shared<const Tensor>(std::move(freed));
  }
}

}  // namespace

float Draft::reach(TensorId tensor) const { return (*this)[tensor].scale() * half_range((*this)[tensor].type); }

Quantisation Draft::quantisation_for(DataType type, float reach) {
  float scale = std::clamp(reach, 1e-3F, 1e4F) / half_range(type) *
                (one_in(far_scale_rarity) ? factor(1e-3, 1e3) : factor(0.7, 1.4));
  if (one_in(4)) scale = std::exp2(std::round(std::log2(scale)));
  if (!is_8_bit(type)) return quantised(scale);
  const int64_t middle = lowest_of(type) + 128;
  if (one_in(10)) return quantised(scale, pick({lowest_of(type), middle, highest_of(type)}));
  return quantised(scale, middle + (one_in(4) ? between(-128, 127) : between(-20, 20)));
}

Quantisation Draft::any_quantisation(DataType type) {
  return type == DataType::Int32 && one_in(2) ? Quantisation{} : quantisation_for(type, factor(0.5, 16));
}

DataType Draft::any_type() {
  using enum DataType;
  return pick({Int8, Int8, Int8, Int8, UInt8, UInt8, Int16, Int16, Int32});
}

Shape Draft::any_shape(int rank) {
  Shape shape(rank);
  for (int32_t& size : shape) size = rank > 4 ? mostly_up_to(3, 5) : one_in(6) ? 1 : mostly_up_to(9, 20);
  if (rank == 4) shape[0] = one_in(5) ? between(2, 3) : 1;
  if (rank > 0 && one_in(4)) shape.back() = pick({8, 16, 17, 24, 32, 33});
  if (rank > 0 && rank < 3 && one_in(8)) shape[between(0, rank - 1)] = between(100, 300);
  return shape;
}

Activation Draft::any_activation() {
  using enum Activation;
  return one_in(3) ? pick({Relu, Relu6, ReluN1To1}) : None;
}

TensorId Draft::fresh_input(const Shape& shape, DataType type, const Quantisation& quantisation) {
  if (!is_8_bit(type) || closed || !one_in(30)) return values_.emplace_back(input(shape, type, quantisation));
  return emit(OpKind::Quantize, {input(shape, DataType::Float32)},
              {.type = type, .shape = shape, .quantisation = quantisation});
}

TensorId Draft::fresh_constant(const Shape& shape, DataType type, const Quantisation& quantisation) {
  if (!one_in(8)) return noise(shape, type, quantisation, is_8_bit(type) ? 255 : int32_magnitude);
  const int64_t value =
      between(std::max(lowest_of(type), -int32_magnitude), std::min(highest_of(type), int32_magnitude));
  return constant(shape, type, std::vector(element_count(shape), value), quantisation);
}

TensorId Draft::partner(TensorId other, const Shape& shape, bool same_quantisation) {
  const Tensor& model = (*this)[other];
  std::vector<TensorId> fitting = values_;
  std::erase_if(fitting, [&](TensorId id) {
    const Tensor& tensor = (*this)[id];
    return tensor.type != model.type || tensor.shape != shape ||
           (same_quantisation && tensor.quantisation != model.quantisation);
  });
  if (!fitting.empty() && !one_in(3)) return pick(fitting);
  const Quantisation quantisation =
      same_quantisation ? model.quantisation : scaled(other, shape, reach(other)).quantisation;
  return !closed && one_in(2) ? fresh_input(shape, model.type, quantisation)
                              : fresh_constant(shape, model.type, quantisation);
}

TensorId Draft::filter(const Shape& shape, DataType data, int32_t channel_axis) {
  const bool is_unsigned = data == DataType::UInt8;
  for (const TensorId id : filters_) {
    const Tensor& earlier = (*this)[id];
    if (earlier.shape == shape && (earlier.type == DataType::UInt8) == is_unsigned &&
        (!earlier.quantisation.per_axis() || earlier.quantisation.axis == channel_axis) && one_in(2))
      return id;
  }
  const float scale = one_in(5) ? 0x1p-7F : factor(0.004, 0.016);
  if (is_unsigned)
    return filters_.emplace_back(
        noise(shape, data, quantised(scale, one_in(6) ? between(0, 255) : between(120, 136)), 255));
  Quantisation quantisation = quantised(scale);
  if (one_in(2)) {
    quantisation = {{}, std::vector<int64_t>(shape[channel_axis]), channel_axis};
    for (int32_t channel = 0; channel < shape[channel_axis]; ++channel)
      quantisation.scales.push_back(scale * (one_in(20) ? factor(1e-12, 1) : factor(0.4, 2)));
  }
  if (!one_in(10)) return filters_.emplace_back(noise(shape, DataType::Int8, quantisation, one_in(12) ? 1 : 127));
  std::vector<uint8_t> nibbles((element_count(shape) + 1) / 2);
  for (uint8_t& pair : nibbles) pair = static_cast<uint8_t>(between(0, 255));
  for (float& each : quantisation.scales) each *= 16;
  return filters_.emplace_back(tensor({.name = "nibbles",
                                       .type = DataType::Int4,
                                       .shape = shape,
                                       .quantisation = quantisation,
                                       .data = std::move(nibbles)}));
}

Tensor Draft::moved(TensorId source, Shape shape) const { return like(source, "", std::move(shape)); }

Tensor Draft::scaled(TensorId source, Shape shape, float reach) {
  Tensor result = moved(source, std::move(shape));
  const float ratio = reach / this->reach(source);
  if (ratio < 0.4F || ratio > 2.5F || !one_in(3)) result.quantisation = quantisation_for(result.type, reach);
  return result;
}

TensorId Draft::emit(OpKind kind, const std::vector<TensorId>& inputs, Tensor output, Attributes attributes,
                     Activation activation) {
  if (ignores_scales(kind) && output.quantisation.present() && one_in(20))
    output.quantisation = quantisation_for(output.type, reach(inputs.front()));
  return emit_all({.kind = kind, .inputs = inputs, .attributes = std::move(attributes), .activation = activation},
                  {std::move(output)})
      .front();
}

std::vector<TensorId> Draft::emit_all(Operator op, std::vector<Tensor> outputs) {
  double largest = 0;
  for (const TensorId id : op.inputs) {
    std::erase(unread_, id);
    largest = std::max(largest, bound(id));
  }
  for (Tensor& output : outputs) {
    output.name = "value" + std::to_string(bounds_.size());
    const bool is_value = output.quantisation.present() || output.type == DataType::Int32;
    const TensorId id = op.outputs.emplace_back(tensor(std::move(output)));
    if (is_value) values_.push_back(id);
    unread_.push_back(id);
    bounds_[id] = (*this)[id].type == DataType::Int32 ? largest : 65535;
  }
  add(op);
  return op.outputs;
}

TensorId Draft::reshaped(TensorId source, const Shape& shape) {
  if ((*this)[source].shape == shape) return source;
  if (shape.empty() || one_in(4)) return emit(OpKind::Reshape, {source}, moved(source, shape), Reshape{shape});
  std::vector<int64_t> sizes(shape.begin(), shape.end());
  if (one_in(3)) sizes[between(0, std::ssize(sizes) - 1)] = -1;
  return emit(OpKind::Reshape, {source, indices(sizes)}, moved(source, shape));
}

TensorId Draft::with_rank(TensorId source, int rank) {
  Shape shape = (*this)[source].shape;
  while (std::ssize(shape) < rank) shape.insert(shape.begin(), 1);
  while (std::ssize(shape) > rank) {
    const int32_t axis = between(0, std::ssize(shape) - 2);
    shape[axis + 1] *= shape[axis];
    shape.erase(shape.begin() + axis);
  }
  return reshaped(source, shape);
}

TensorId Draft::with_type(TensorId source, DataType type) {
  const Tensor& from = (*this)[source];
  if (from.type == type) return source;
  if (!from.quantisation.present())
    return emit(OpKind::Cast, {source}, {.type = type, .shape = from.shape, .quantisation = any_quantisation(type)});
  const float real = from.type == DataType::Int32 ? from.scale() * static_cast<float>(bound(source)) : reach(source);
  Tensor result{.type = type, .shape = from.shape, .quantisation = quantisation_for(type, real)};
  const double largest = bound(source) * from.scale() / result.scale() + 1;
  // A scale that is far off could make the rescaling overflow.
  if (largest > 0x1p29) result.quantisation.scales = {from.scale()};
  const TensorId id = emit(OpKind::Quantize, {source}, std::move(result));
  if (type == DataType::Int32) set_bound(id, std::min(largest, 0x1p29));
  return id;
}

TensorId Draft::narrowed(TensorId source) {
  return (*this)[source].type == DataType::Int32 ? with_type(source, pick({DataType::Int8, DataType::Int16})) : source;
}

TensorId Draft::as_8_bit(TensorId source) {
  return is_8_bit((*this)[source].type) ? source : with_type(source, DataType::Int8);
}

TensorId Draft::cropped(TensorId source, int64_t most_elements) {
  Shape shape = (*this)[source].shape;
  if (outsized || element_count(shape) <= most_elements) return source;
  while (element_count(shape) > most_elements) {
    int32_t& longest = *std::ranges::max_element(shape);
    longest = (longest + 1) / 2;
  }
  std::vector<int64_t> begin;
  for (size_t axis = 0; axis < shape.size(); ++axis)
    begin.push_back(between(0, (*this)[source].shape[axis] - shape[axis]));
  return emit(OpKind::Slice, {source, indices(begin), indices({shape.begin(), shape.end()})}, moved(source, shape));
}

double Draft::bound(TensorId tensor) const {
  const auto found = bounds_.find(tensor);
  if (found != bounds_.end()) return found->second;
  return tensor != TensorId::None && (*this)[tensor].type == DataType::Int32 ? int32_magnitude : 65535;
}

Model Draft::complete() {
  std::vector<TensorId> outputs;
  for (const TensorId id : unread_) {
    if (id == unread_.back() || !one_in(8)) outputs.push_back(id);
  }
  const int rarity = one_in(10) ? 2 : 20;
  for (const TensorId id : values_) {
    if ((one_in(rarity) || outputs.empty()) && std::ranges::find(outputs, id) == outputs.end()) outputs.push_back(id);
  }
  if (one_in(40)) outputs.push_back(pick(outputs));
  if (one_in(40) && !filters_.empty() && (*this)[filters_.front()].type != DataType::Int4)
    outputs.push_back(filters_.front());
  shuffle(outputs);
  Model model = finish(outputs);
  if (one_in(8)) free_batch_sizes(model.graphs.front());
  model.graphs.insert(model.graphs.end(), subgraphs.begin(), subgraphs.end());
  return model;
}

}  // namespace telltale::test
