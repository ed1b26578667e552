#include "tests/constraints/boundary_models.hpp"

namespace telltale::test {
namespace {

using enum DataType;
using Models = std::map<std::string_view, TosaBoundaryModel>;
using Builder = TosaBuilder;

/// Of one output channel.
TensorId convolution(Builder& b, const Shape& input, Size taps, int32_t top = 0, std::vector<int64_t> weights = {}) {
  return b.op(OpKind::Conv2d,
              {b.input(input), b.constant({1, taps.height, taps.width, input[3]}, Int8, std::move(weights)),
               b.constant({1}, Int32)},
              {1, top + input[1] - taps.height + 1, input[2] - taps.width + 1, 1}, Int32, {},
              Convolution{Padding::Valid, {}, {}, {.top = top}});
}

TensorId int48_sums(Builder& b, int64_t bias) {
  return b.op(OpKind::Conv2d,
              {b.input({1, 2, 2, 3}, Int16), b.constant({1, 1, 1, 3}, Int8), b.constant({1}, Int64, {bias})},
              {1, 2, 2, 1}, Int64, {}, Convolution{Padding::Valid});
}

TensorId transposed(Builder& b, TensorId weights, Size stride) {
  return b.op(OpKind::TransposeConv, {b.constant({4}, Int32), weights, b.input({1, 2, 2, 2}), b.constant({1}, Int32)},
              {1, stride.height + 1, stride.width + 1, 1}, Int32, {}, Convolution{Padding::Valid, stride});
}

/// The window covers the whole input, and the padding above it.
TensorId pool(Builder& b, OpKind kind, Size kernel, DataType type = Int8, int32_t top = 0) {
  return b.op(kind, {b.input({1, kernel.height - top, kernel.width, 1}, type)}, {1, 1, 1, 1}, type, {},
              Pool{Padding::Valid, {}, kernel, {.top = top}});
}

TensorId unary(Builder& b, OpKind kind, DataType from, DataType to) {
  return b.op(kind, {b.input({8}, from)}, {8}, to);
}

TensorId table(Builder& b, std::vector<int64_t> first_entries, int32_t shift) {
  const TensorId values =
      b.op(OpKind::Interpolate, {b.input({8}, Int16), b.constant({513}, Int16, std::move(first_entries))}, {8}, Int32);
  return b.rescale(values, Int16, {{1 << 30, 30 + shift}});
}

Models type_models() {
  return {
      // The reader gives no kind to an operator on floats, nor to one that it does not know.
      {"type.float",
       [](Builder& b, int beyond) {
         return beyond ? unary(b, OpKind::Other, Float32, Float32) : unary(b, OpKind::Abs, Int32, Int32);
       }},
      {"operator.supported",
       [](Builder& b, int beyond) { return unary(b, beyond ? OpKind::Other : OpKind::Neg, Int8, Int8); }},
      {"constant.parameters",
       [](Builder& b, int beyond) {
         const TensorId axis = beyond ? b.input({1}, Int32) : b.constant({1}, Int32, {0});
         return b.op(OpKind::Reverse, {b.input({4, 2}), axis}, {4, 2}, Int8);
       }},
      {"type.int4",
       [](Builder& b, int beyond) { return unary(b, OpKind::Reshape, beyond ? Int4 : Int8, beyond ? Int4 : Int8); }},
      {"constant.weights",
       [](Builder& b, int beyond) {
         return transposed(b, beyond ? b.input({1, 1, 1, 2}) : b.constant({1, 1, 1, 2}, Int8), {});
       }},
      {"type.int48",
       [](Builder& b, int beyond) {
         return beyond ? int48_sums(b, 5) : b.rescale(int48_sums(b, 5), Int16, {{20000, 23}});
       }},
      {"table.int16", [](Builder& b, int beyond) { return table(b, {}, 7 + beyond); }},
      {"table.slope", [](Builder& b, int beyond) { return table(b, {-16384, 16383 + beyond}, 7); }},
      {"shift.form",
       [](Builder& b, int beyond) {
         return b.op(OpKind::ShiftRight, {b.input({2}, Int32), b.constant({2}, Int32, {1, 9})}, {2}, Int32,
                     {.rounds = beyond == 0});
       }},
      {"cast.boolean", [](Builder& b, int beyond) { return unary(b, OpKind::Cast, Int8, beyond ? Bool : Int16); }},
  };
}

Models limit_models(Family family) {
  const int32_t bias_bits = family == Family::U85 ? 46 : 31;
  const int32_t int16_area = family == Family::U85 ? 16384 : 32767;
  const auto kernel = [](Builder& b, Size taps) { return convolution(b, {1, taps.height, taps.width, 1}, taps); };
  return {
      {"convolution.kernel-height", [=](Builder& b, int beyond) { return kernel(b, {64 + beyond, 1}); }},
      {"convolution.kernel-area", [=](Builder& b, int beyond) { return kernel(b, {1, 4096 + beyond}); }},
      {"convolution.kernel-side", [=](Builder& b, int beyond) { return kernel(b, {1, 8192 + beyond}); }},
      {"window.padding", [](Builder& b, int beyond) { return convolution(b, {1, 4, 1, 2}, {2, 1}, 127 + beyond); }},
      {"weights.depth", [](Builder& b, int beyond) { return convolution(b, {1, 1, 1, 65536 + beyond}, {}); }},
      {"weights.sum",
       [](Builder& b, int beyond) {
         std::vector<int64_t> weights(65536, 127);
         weights[0] = -127 - beyond;
         return convolution(b, {1, 1, 1, 65536}, {}, 0, weights);
       }},
      {"bias.range",
       [=](Builder& b, int beyond) {
         return b.rescale(int48_sums(b, (int64_t{1} << bias_bits) - 1 + beyond), Int32, {{20000, bias_bits - 14}});
       }},
      {"pool.kernel-height", [](Builder& b, int beyond) { return pool(b, OpKind::MaxPool2d, {256 + beyond, 1}); }},
      {"pool.kernel-area", [](Builder& b, int beyond) { return pool(b, OpKind::MaxPool2d, {256, 256 + beyond}); }},
      {"average.int16-area",
       [=](Builder& b, int beyond) { return pool(b, OpKind::AveragePool2d, {1, int16_area + beyond}, Int16); }},
      {"average.padded-kernel",
       [](Builder& b, int beyond) { return pool(b, OpKind::AveragePool2d, {8 + beyond, 8}, Int16, 1); }},
      {"transposed.phases",
       [](Builder& b, int beyond) { return transposed(b, b.constant({1, 1, 1, 2}, Int8), {32, 32 + beyond}); }},
      {"reduce.axis-length",
       [](Builder& b, int beyond) {
         return b.op(OpKind::ReduceMax, {b.input({65536 + beyond}), b.constant({1}, Int32, {0})}, {1}, Int8, {},
                     Reduce{true});
       }},
      {"arg-max.length",
       [](Builder& b, int beyond) {
         return b.op(OpKind::ArgMax, {b.input({1, 32767 + beyond}), b.constant({1}, Int32, {1})}, {1}, Int32);
       }},
  };
}

}  // namespace

Models tosa_boundary_models(Family family) {
  Models models = type_models();
  models.merge(limit_models(family));
  return models;
}

}  // namespace telltale::test
