#include "tests/support/graph_builder.hpp"

#include <algorithm>
#include <cmath>

namespace telltale::test {
namespace {

int32_t convolved_size(int32_t size, int32_t taps, int32_t stride, int32_t dilation, Padding padding) {
  const int32_t span = padding == Padding::Same ? 1 : (taps - 1) * dilation + 1;
  return (size - span) / stride + 1;
}

}  // namespace

TensorId GraphBuilder::input(Shape shape, DataType type, Quantisation quantisation, Shape signature) {
  if (type == DataType::Float32) quantisation = {};
  graph_.inputs.push_back(tensor({.name = "input" + std::to_string(graph_.inputs.size()),
                                  .type = type,
                                  .shape = std::move(shape),
                                  .signature = std::move(signature),
                                  .quantisation = std::move(quantisation)}));
  return graph_.inputs.back();
}

TensorId GraphBuilder::constant(Shape shape, DataType type, const std::vector<int64_t>& values,
                                Quantisation quantisation) {
  const size_t size = bytes_of(type);
  std::vector<uint8_t> bytes(values.size() * size);
  for (size_t index = 0; index < values.size(); ++index) std::memcpy(&bytes[index * size], &values[index], size);
  return tensor({.name = "constant" + std::to_string(graph_.tensors.size()),
                 .type = type,
                 .shape = std::move(shape),
                 .quantisation = std::move(quantisation),
                 .data = std::move(bytes)});
}

TensorId GraphBuilder::floats(Shape shape, const std::vector<float>& values) {
  std::vector<uint8_t> bytes;
  for (const float value : values) append(bytes, value);
  return tensor({.name = "constant" + std::to_string(graph_.tensors.size()),
                 .type = DataType::Float32,
                 .shape = std::move(shape),
                 .data = std::move(bytes)});
}

TensorId GraphBuilder::indices(const std::vector<int64_t>& values) {
  return constant({static_cast<int32_t>(values.size())}, DataType::Int32, values);
}

TensorId GraphBuilder::noise(Shape shape, DataType type, Quantisation quantisation, int64_t magnitude) {
  std::uniform_int_distribution<int64_t> draw(std::max(lowest_of(type), quantisation.zero_point() - magnitude),
                                              std::min(highest_of(type), quantisation.zero_point() + magnitude));
  std::vector<int64_t> values(element_count(shape));
  for (int64_t& value : values) value = draw(random_);
  return constant(std::move(shape), type, values, std::move(quantisation));
}

TensorId GraphBuilder::op(OpKind kind, std::vector<TensorId> inputs, Tensor output, Attributes attributes,
                          Activation activation) {
  const TensorId result = tensor(std::move(output));
  add({.kind = kind,
       .inputs = std::move(inputs),
       .outputs = {result},
       .attributes = std::move(attributes),
       .activation = activation});
  return result;
}

void GraphBuilder::add(Operator op) {
  const auto index = static_cast<int32_t>(graph_.operators.size());
  op.uid = static_cast<OpId>(index + 1);
  op.origins = {op.uid};
  if (!op.source)
    op.source =
        std::make_shared<const SourceRecord>(SourceRecord{.index = index, .type = std::string(name_of(op.kind))});
  graph_.operators.push_back(std::make_shared<const Operator>(std::move(op)));
}

Tensor GraphBuilder::like(TensorId other, std::string name, std::optional<Shape> shape,
                          std::optional<Quantisation> quantisation) const {
  const Tensor& model = graph_[other];
  return {.name = std::move(name),
          .type = model.type,
          .shape = shape.value_or(model.shape),
          .quantisation = quantisation.value_or(model.quantisation)};
}

TensorId GraphBuilder::conv2d(std::string name, TensorId input, int32_t depth, Size kernel, Convolution attributes,
                              Activation activation) {
  const Tensor& image = graph_[input];
  const bool is_unsigned = image.type == DataType::UInt8;
  constexpr float weight_scale = 0.01F;
  const TensorId weights =
      noise({depth, kernel.height, kernel.width, image.shape[3]}, is_unsigned ? DataType::UInt8 : DataType::Int8,
            quantised(weight_scale, is_unsigned ? 128 : 0));
  const TensorId bias = noise({depth}, image.type == DataType::Int16 ? DataType::Int64 : DataType::Int32,
                              quantised(image.scale() * weight_scale), 2000);
  const Shape shape{image.shape[0],
                    convolved_size(image.shape[1], kernel.height, attributes.stride.height, attributes.dilation.height,
                                   attributes.padding),
                    convolved_size(image.shape[2], kernel.width, attributes.stride.width, attributes.dilation.width,
                                   attributes.padding),
                    depth};
  const float scale = image.scale() * std::sqrt(static_cast<float>(kernel.area() * image.shape[3]));
  return op(OpKind::Conv2d, {input, weights, bias},
            like(input, std::move(name), shape, quantised(scale, image.zero_point())), attributes, activation);
}

TensorId GraphBuilder::pad(std::string name, TensorId input, Border border) {
  Shape shape = graph_[input].shape;
  shape[1] += border.top + border.bottom;
  shape[2] += border.left + border.right;
  const TensorId amounts =
      constant({4, 2}, DataType::Int32, {0, 0, border.top, border.bottom, border.left, border.right, 0, 0});
  return op(OpKind::Pad, {input, amounts}, like(input, std::move(name), shape));
}

Model GraphBuilder::finish(std::vector<TensorId> outputs) {
  graph_.outputs = std::move(outputs);
  return {.graphs = {graph_}};
}

}  // namespace telltale::test
