#include "tests/support/float_models.hpp"

#include "engine/base/files.hpp"
#include "engine/reference/values.hpp"
#include "engine/samples/picture.hpp"
#include "tests/support/compile_check.hpp"
#include "tests/support/graph_builder.hpp"

namespace telltale::test {
namespace {

float share_from(std::mt19937& random) { return static_cast<float>(random() % 1000) / 1000; }

}  // namespace

ModelPtr float_classifier(std::optional<OpKind> odd) {
  GraphBuilder builder;
  std::mt19937 random(7);
  const auto weights = [&](const Shape& shape) {
    std::vector<float> values(Tensor{.shape = shape}.elements());
    for (float& value : values) value = share_from(random) - 0.5F;
    return builder.floats(shape, values);
  };
  const auto result = [](const char* name, Shape shape) { return Tensor{name, DataType::Float32, std::move(shape)}; };
  TensorId last = builder.input({1, 16, 16, 3}, DataType::Float32, {});
  last = builder.op(OpKind::Conv2d, {last, weights({8, 3, 3, 3}), weights({8})}, result("first", {1, 14, 14, 8}),
                    Convolution{.padding = Padding::Valid}, Activation::Relu);
  if (odd) last = builder.op(*odd, {last}, result("odd", {1, 14, 14, 8}));
  last = builder.op(OpKind::Conv2d, {last, weights({16, 3, 3, 8}), weights({16})}, result("second", {1, 12, 12, 16}),
                    Convolution{.padding = Padding::Valid}, Activation::Relu);
  last = builder.op(OpKind::Mean, {last, builder.indices({1, 2})}, result("mean", {1, 16}), Reduce{});
  last = builder.op(OpKind::FullyConnected, {last, weights({5, 16}), weights({5})}, result("logits", {1, 5}),
                    FullyConnected{});
  return through_file(builder.finish({builder.op(OpKind::Softmax, {last}, result("scores", {1, 5}), Softmax{1})}));
}

quantise::Samples float_samples(const Model& model, size_t count, unsigned seed) {
  const Graph& graph = model.graphs.front();
  std::mt19937 random(seed);
  quantise::Samples samples(count);
  for (std::vector<Array>& sample : samples) {
    for (const TensorId input : graph.inputs) {
      const std::array brightness{share_from(random), share_from(random), share_from(random)};
      std::vector<float> values(graph[input].elements());
      for (size_t index = 0; index < values.size(); ++index)
        values[index] = brightness[index % brightness.size()] * share_from(random);
      sample.push_back(reference::array_of(graph[input].shape, values));
    }
  }
  return samples;
}

void write_pictures(const std::string& folder, int count) {
  std::mt19937 random(count);
  for (int index = 0; index < count; ++index) {
    samples::Picture picture = samples::Picture::filled(20, 24);
    const std::array brightness{1 + random() % 256, 1 + random() % 256, 1 + random() % 256};
    for (size_t value = 0; value < picture.pixels.size(); ++value)
      picture.pixels[value] = static_cast<uint8_t>(random() % brightness[value % brightness.size()]);
    write_file(join_path(folder, std::to_string(index) + ".png"), samples::write_png(picture));
  }
}

}  // namespace telltale::test
