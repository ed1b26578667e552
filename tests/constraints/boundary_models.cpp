#include "tests/constraints/boundary_models.hpp"

#include <cmath>

namespace telltale::test {
namespace {

using enum DataType;
using Models = std::map<std::string_view, BoundaryModel>;
using Builder = GraphBuilder;

TensorId image(Builder& builder, Shape shape, DataType type = Int8) {
  return builder.input(std::move(shape), type, quantised(0.05F, type == Int8 ? 3 : 0));
}

TensorId unary(Builder& builder, OpKind kind, TensorId input, Attributes attributes = {}) {
  return builder.op(kind, {input}, builder.like(input, "result"), std::move(attributes));
}

TensorId sum(Builder& builder, TensorId input, Activation activation = Activation::None) {
  return builder.op(OpKind::Add,
                    {input, builder.input(builder[input].shape, builder[input].type, builder[input].quantisation)},
                    builder.like(input, "result"), Addition{}, activation);
}

TensorId pool(Builder& builder, OpKind kind, Shape shape, Size kernel, Padding padding = Padding::Valid,
              DataType type = Int8) {
  const TensorId input = image(builder, shape, type);
  if (padding == Padding::Valid) shape = {1, shape[1] - kernel.height + 1, shape[2] - kernel.width + 1, shape[3]};
  return builder.op(kind, {input}, builder.like(input, "result", shape), Pool{padding, {}, kernel});
}

TensorId reduce(Builder& builder, OpKind kind, const Shape& shape, const std::vector<int64_t>& axes,
                DataType type = Int8) {
  const TensorId input = image(builder, shape, type);
  const Tensor output = kind == OpKind::ArgMax ? Tensor{"result", Int32, {1}} : builder.like(input, "result", Shape{1});
  return builder.op(kind, {input, builder.indices(axes)}, output);
}

TensorId dense(Builder& builder, TensorId input, TensorId weights, TensorId bias = TensorId::None, float scale = 2) {
  return builder.op(OpKind::FullyConnected, {input, weights, bias},
                    builder.like(input, "result", Shape{1, builder[weights].shape[0]}, quantised(scale)),
                    FullyConnected{});
}

TensorId weights(Builder& builder, Shape shape, DataType type = Int8, int64_t magnitude = 100) {
  return builder.noise(std::move(shape), type, quantised(0.01F), magnitude);
}

TensorId softmax(Builder& builder, int32_t classes, float beta, DataType input_type = Int8,
                 DataType output_type = Int8) {
  // A coarse scale keeps the sum of very many exponentials in range.
  const TensorId input = builder.input({1, classes}, input_type, quantised(4));
  return builder.op(OpKind::Softmax, {input},
                    {"result",
                     output_type,
                     {1, classes},
                     {},
                     quantised(std::ldexp(1.0F, -bits_of(output_type)), lowest_of(output_type))},
                    Softmax{beta});
}

TensorId lstm(Builder& builder, DataType type, bool peephole, float cell_scale) {
  Operator op{.kind = OpKind::SequenceLstm, .inputs = std::vector(24, TensorId::None), .attributes = Lstm{}};
  op.inputs[0] = image(builder, {1, 2, 3}, type);
  for (size_t gate = 0; gate < 4; ++gate) {
    op.inputs[1 + gate] = weights(builder, {4, 3});
    op.inputs[5 + gate] = weights(builder, {4, 4});
    op.inputs[12 + gate] = builder.noise({4}, Int32, quantised(0.0005F), 1000);
  }
  if (peephole) op.inputs[10] = weights(builder, {4}, Int16);
  const Quantisation hidden = quantised(1.0F / 128);
  op.inputs[18] =
      builder.tensor({.name = "hidden", .type = Int8, .shape = {1, 4}, .quantisation = hidden, .variable = true});
  op.inputs[19] = builder.tensor(
      {.name = "cell", .type = Int16, .shape = {1, 4}, .quantisation = quantised(cell_scale), .variable = true});
  for (int index = 0; index < 5; ++index) op.intermediates.push_back(builder.tensor({"inner", Int8, {0}, {}, hidden}));
  op.outputs = {builder.tensor({"result", type, {1, 2, 4}, {}, hidden})};
  builder.add(op);
  return op.outputs.front();
}

TensorId pair_of(Builder& builder, OpKind kind, DataType input, DataType output) {
  return builder.op(kind, {builder.input({8}, input, {}), builder.input({8}, input, {})}, {"result", output, {8}});
}

/// Where the U85's rule is not the U55's.
Models type_models() {
  return {
      {"operator.supported",
       [](Builder& b, int beyond) { return unary(b, beyond ? OpKind::Sin : OpKind::Tanh, image(b, {1, 8})); }},
      {"type.float", [](Builder& b, int beyond) { return sum(b, image(b, {1, 8}, beyond ? Float32 : Int8)); }},
      {"type.float-end",
       [](Builder& b, int beyond) {
         return b.op(OpKind::Quantize, {image(b, {8}, beyond ? Float32 : Int16)},
                     {"result", Int8, {8}, {}, quantised(9)});
       }},
      {"type.8-or-16-bit",
       [](Builder& b, int beyond) {
         return pool(b, OpKind::MaxPool2d, {1, 4, 4, 2}, {2, 2}, Padding::Valid, beyond ? Int32 : Int16);
       }},
      {"type.8-bit",
       [](Builder& b, int beyond) { return unary(b, OpKind::HardSwish, image(b, {8}, beyond ? Int16 : UInt8)); }},
      {"type.moved",
       [](Builder& b, int beyond) { return unary(b, OpKind::Reshape, image(b, {8}, beyond ? Int64 : Int32)); }},
      {"type.cast",
       [](Builder& b, int beyond) {
         return b.op(OpKind::Cast, {image(b, {8})}, {"result", beyond ? Int64 : Int32, {8}});
       }},
      {"type.up-to-32-bit", [](Builder& b, int beyond) { return sum(b, image(b, {8}, beyond ? Int64 : Int32)); }},
      {"type.comparison",
       [](Builder& b, int beyond) { return pair_of(b, OpKind::Less, beyond ? Int64 : Int32, Bool); }},
      {"type.boolean",
       [](Builder& b, int beyond) { return pair_of(b, OpKind::LogicalOr, beyond ? Int8 : Bool, Bool); }},
      {"type.select",
       [](Builder& b, int beyond) {
         const TensorId first = image(b, {8}, beyond ? Int64 : Int32);
         return b.op(OpKind::SelectV2, {b.input({8}, Bool, {}), first, image(b, {8}, b[first].type)},
                     b.like(first, "result"));
       }},
      {"type.conversion",
       [](Builder& b, int beyond) {
         return b.op(OpKind::Quantize, {image(b, {8})}, {"result", beyond ? Int64 : Int32, {8}, {}, quantised(0.01F)});
       }},
      {"type.any-narrow", [](Builder& b, int beyond) { return softmax(b, 5, 1, Int8, beyond ? Int32 : Int16); }},
      {"type.softmax", [](Builder& b, int beyond) { return softmax(b, 5, 1, beyond ? UInt8 : Int8, Int16); }},
      {"type.arg-max",
       [](Builder& b, int beyond) { return reduce(b, OpKind::ArgMax, {1, 9}, {1}, beyond ? Int32 : Int16); }},
      {"type.lstm", [](Builder& b, int beyond) { return lstm(b, beyond ? Int16 : Int8, false, 0x1p-11F); }},
      {"type.weights",
       [](Builder& b, int beyond) {
         return dense(b, image(b, {1, 8}, Int16), weights(b, {4, 8}, beyond ? Int16 : Int8));
       }},
      {"type.bias",
       [](Builder& b, int beyond) {
         return dense(b, image(b, {1, 8}), weights(b, {4, 8}), weights(b, {4}, beyond ? Int64 : Int32));
       }},
      {"matmul.int16",
       [](Builder& b, int beyond) {
         const TensorId rows = image(b, {3, 511 + beyond}, Int16);
         return b.op(OpKind::BatchMatMul, {rows, rows}, b.like(rows, "result", Shape{3, 3}, quantised(1e6)),
                     MatMul{false, true});
       }},
      {"log-softmax.classes",
       [](Builder& b, int beyond) {
         return unary(b, OpKind::LogSoftmax, b.input({2, 4095 + beyond}, Int8, quantised(1e-5F)));
       }},
      {"l2-normalisation.length",
       [](Builder& b, int beyond) {
         return unary(b, OpKind::L2Normalization, b.input({2, 8192 + beyond}, Int8, quantised(1, 127)));
       }},
      {"control.condition",
       [](Builder& b, int beyond) {
         const TensorId count = image(b, {2 - beyond}, Int32);
         return b.op(OpKind::Less, {count, b.indices({5})}, {"result", Bool, b[count].shape});
       }},
      {"activation.fused",
       [](Builder& b, int beyond) { return sum(b, image(b, {1, 8}), beyond ? Activation::Tanh : Activation::Relu6); }},
  };
}

Models quantisation_and_constant_models() {
  return {
      {"quantisation.present",
       [](Builder& b, int beyond) { return sum(b, b.input({1, 8}, Int8, beyond ? Quantisation{} : quantised(1))); }},
      {"quantisation.per-axis",
       [](Builder& b, int beyond) {
         return dense(b, image(b, {1, 2}), b.noise({2, 2}, Int8, {{0.01F, 0.02F}, {0, 0}, beyond}));
       }},
      {"quantisation.zero-point",
       [](Builder& b, int beyond) { return sum(b, b.input({1, 8}, Int8, quantised(1, 127 + beyond))); }},
      {"constant.plain",
       [](Builder& b, int beyond) {
         const TensorId input = image(b, {1, 16});
         return b.op(OpKind::FullyConnected, {input, weights(b, {4, 16})}, b.like(input, "result", Shape{1, 4}),
                     FullyConnected{.shuffled_weights = beyond != 0});
       }},
      {"constant.parameters",
       [](Builder& b, int beyond) {
         const TensorId input = image(b, {4, 8});
         return b.op(OpKind::Gather, {input, beyond ? b.input({2}, Int32, {}) : b.indices({3, 1})},
                     b.like(input, "result", Shape{2, 8}), Axis{});
       }},
      {"constant.weights",
       [](Builder& b, int beyond) {
         const TensorId input = image(b, {1, 4, 4, 2});
         const TensorId filter = beyond ? b.input({2, 1, 1, 2}, Int8, quantised(0.01F)) : weights(b, {2, 1, 1, 2});
         return b.op(OpKind::Conv2d, {input, filter}, b.like(input, "result"), Convolution{});
       }},
      {"constant.int16-factor",
       [](Builder& b, int beyond) {
         const TensorId input = image(b, {1, 8}, beyond ? Int16 : Int8);
         return dense(b, input, b.input({4, 8}, Int8, quantised(0.01F)));
       }},
      {"shape.fixed",
       [](Builder& b, int beyond) {
         const TensorId input = b.input({1, 1, 8}, Int8, quantised(1), beyond ? Shape{1, -1, 8} : Shape{-1, 1, 8});
         return b.op(OpKind::Relu, {input}, {"result", Int8, {1, 1, 8}, b[input].signature, quantised(1)});
       }},
      {"shape.consistent",
       [](Builder& b, int beyond) {
         const TensorId input = image(b, {4, 8});
         return b.op(OpKind::Slice, {input, b.indices({1 + beyond, 0}), b.indices({3, 8})},
                     b.like(input, "result", Shape{3, 8}));
       }},
  };
}

Models limit_models() {
  const Convolution valid{.padding = Padding::Valid};
  return {
      {"convolution.kernel-height",
       [=](Builder& b, int beyond) { return b.conv2d("result", image(b, {1, 66, 2, 1}), 2, {64 + beyond, 1}, valid); }},
      {"convolution.kernel-area",
       [=](Builder& b, int beyond) {
         return b.conv2d("result", image(b, {1, 1, 4098, 1}), 2, {1, 4096 + beyond}, valid);
       }},
      {"window.padding",
       [](Builder& b, int beyond) { return b.conv2d("result", image(b, {1, 1, 300, 1}), 2, {1, 256 + beyond}); }},
      {"weights.depth",
       [](Builder& b, int beyond) {
         return dense(b, image(b, {1, 65536 + beyond}), weights(b, {2, 65536 + beyond}, Int8, 9));
       }},
      {"weights.sum",
       [](Builder& b, int beyond) {
         std::vector<int64_t> values(65536, 127);
         values.back() = -127 - beyond;
         return dense(b, image(b, {1, 65536}), b.constant({1, 65536}, Int8, values, quantised(0.001F)), TensorId::None,
                      20);
       }},
      {"bias.range",
       [](Builder& b, int beyond) {
         return dense(b, image(b, {1, 8}, Int16), weights(b, {1, 8}),
                      b.constant({1}, Int64, {int64_t{INT32_MAX} + beyond}), 100);
       }},
      {"pool.kernel-height",
       [](Builder& b, int beyond) { return pool(b, OpKind::MaxPool2d, {1, 258, 2, 2}, {256 + beyond, 1}); }},
      {"pool.kernel-area",
       [](Builder& b, int beyond) { return pool(b, OpKind::AveragePool2d, {1, 256, 257, 1}, {256, 256 + beyond}); }},
      {"average.int16-area",
       [](Builder& b, int beyond) {
         return pool(b, OpKind::AveragePool2d, {1, 1, 32768, 1}, {1, 32767 + beyond}, Padding::Valid, Int16);
       }},
      {"average.padded-kernel",
       [](Builder& b, int beyond) {
         return pool(b, OpKind::AveragePool2d, {1, 34, 34, 2}, {32, 32 + beyond}, Padding::Same);
       }},
      {"transposed.phases",
       [](Builder& b, int beyond) {
         const TensorId input = image(b, {1, 1, 1, 2});
         const Size stride{32, 32 + beyond};
         return b.op(OpKind::TransposeConv,
                     {b.indices({1, 32, stride.width, 1}), weights(b, {1, 32, stride.width, 2}), input},
                     b.like(input, "result", Shape{1, 32, stride.width, 1}), Convolution{.stride = stride});
       }},
      {"reduce.axis-length",
       [](Builder& b, int beyond) { return reduce(b, OpKind::ReduceMax, {1, 65536 + beyond}, {1}); }},
      {"reduce.sum-8-bit",
       [](Builder& b, int beyond) { return reduce(b, OpKind::Mean, {2048, 4096 + beyond}, {0, 1}); }},
      {"reduce.sum-16-bit",
       [](Builder& b, int beyond) { return reduce(b, OpKind::Mean, {256, 256 + beyond}, {0, 1}, Int16); }},
      {"arg-max.length", [](Builder& b, int beyond) { return reduce(b, OpKind::ArgMax, {1, 32767 + beyond}, {1}); }},
      {"softmax.classes", [](Builder& b, int beyond) { return softmax(b, 65535 + beyond, 1); }},
      {"softmax.beta", [](Builder& b, int beyond) { return softmax(b, 5, beyond ? 0 : 0.001F); }},
      {"resize.bilinear-factor",
       [](Builder& b, int beyond) {
         const TensorId input = image(b, {1, 2, 2, 3});
         const int32_t width = 16 << beyond;
         return b.op(OpKind::ResizeBilinear, {input, b.indices({16, width})},
                     b.like(input, "result", Shape{1, 16, width, 3}), Resize{.half_pixel_centres = true});
       }},
      {"gather.batch-dims",
       [](Builder& b, int beyond) {
         const TensorId input = image(b, {1, 4});
         return b.op(OpKind::Gather, {input, b.constant({1, 2}, Int32, {3, 0})},
                     b.like(input, "result", beyond ? Shape{1, 2} : Shape{1, 1, 2}), Axis{1, beyond});
       }},
      {"lstm.form", [](Builder& b, int beyond) { return lstm(b, Int8, beyond != 0, 0x1p-11F); }},
      {"lstm.state", [](Builder& b, int beyond) { return lstm(b, Int8, false, std::ldexp(1.0F, beyond - 9)); }},
  };
}

Models u85_models() {
  return {
      {"convolution.kernel-side",
       [](Builder& b, int beyond) {
         return b.conv2d("result", image(b, {1, 8194, 1, 1}), 2, {8192 + beyond, 1}, {.padding = Padding::Valid});
       }},
      {"type.moved",
       [](Builder& b, int beyond) { return unary(b, OpKind::Reshape, image(b, {8}, beyond ? UInt32 : Int64)); }},
      {"type.division",
       [](Builder& b, int beyond) { return pair_of(b, OpKind::Div, beyond ? Int8 : Int32, beyond ? Int8 : Int32); }},
      {"type.cast",
       [](Builder& b, int beyond) {
         return b.op(OpKind::Cast, {image(b, {8})}, {"result", beyond ? UInt32 : Int64, {8}});
       }},
      {"constant.parameters",
       [](Builder& b, int beyond) {
         const TensorId input = image(b, {4, 8});
         return b.op(beyond ? OpKind::Tile : OpKind::Gather, {input, b.input({2}, Int32, {})},
                     b.like(input, "result", Shape{2, 8}));
       }},
      {"constant.weights",
       [](Builder& b, int beyond) {
         const TensorId input = image(b, {1, 4, 4, 2});
         return b.op(OpKind::Conv2d, {input, b.input({2, 1, 1, 2 - beyond}, Int8, quantised(0.01F))},
                     b.like(input, "result"), Convolution{});
       }},
      {"bias.range",
       [](Builder& b, int beyond) {
         return dense(b, image(b, {1, 8}, Int16), weights(b, {1, 8}),
                      b.constant({1}, Int64, {(int64_t{1} << 46) - 1 + beyond}), 0x1p21F);
       }},
      {"average.int16-area",
       [](Builder& b, int beyond) {
         return pool(b, OpKind::AveragePool2d, {1, 1, 16385, 1}, {1, 16384 + beyond}, Padding::Valid, Int16);
       }},
      {"resize.bilinear-factor",
       [](Builder& b, int beyond) {
         const TensorId input = image(b, {1, 3, 31 + beyond, 3});
         return b.op(OpKind::ResizeBilinear, {input, b.indices({7, 2})}, b.like(input, "result", Shape{1, 7, 2, 3}),
                     Resize{.half_pixel_centres = true});
       }},
      {"scatter.unique-indices",
       [](Builder& b, int beyond) {
         const TensorId updates = image(b, {2, 8});
         return b.op(OpKind::ScatterNd, {b.constant({2, 1}, Int32, {3, 2 + beyond}), updates, b.indices({5, 8})},
                     b.like(updates, "result", Shape{5, 8}));
       }},
  };
}

}  // namespace

Models boundary_models(Family family) {
  Models models = family == Family::U85 ? u85_models() : Models();
  models.merge(type_models());
  models.merge(quantisation_and_constant_models());
  models.merge(limit_models());
  return models;
}

}  // namespace telltale::test
