#include "tests/fuzz/seeds.hpp"
#include "tests/support/tosa_writer.hpp"

namespace telltale::test {
namespace {

using tosa::Code;
using tosa::Type;
using Names = TosaWriter::Names;
using Numbers = TosaWriter::Numbers;

const Shape image{1, 4, 4, 2};

void add_windows(TosaWriter& file, std::vector<Bytes>& seeds) {
  const auto convolve = [&](Code code, const Shape& from, const Shape& weights, const Shape& to, auto table) {
    const Names inputs{file.input(from), file.constant(weights, Type::Int8, {3, -7, 20, 0, 11}),
                       file.constant({2}, Type::Int32, {100, -40}), file.zero_point(3), file.zero_point()};
    const std::string result = file.narrowed(file.op(code, inputs, to, Type::Int32, table), to);
    const auto limits =
        tosa::CreateLimits(file.out, file.out.CreateVector<uint8_t>({0}), file.out.CreateVector<uint8_t>({90}));
    seeds.push_back(file.finish(file.op(Code::CLAMP, {result}, to, Type::Int8, limits)));
  };
  const auto same = [&](size_t axes) {
    return tosa::CreateConvolution(file.out, file.numbers(Numbers(2 * axes, 1)), file.numbers(Numbers(axes, 1)),
                                   file.numbers(Numbers(axes, 1)));
  };
  convolve(Code::CONV2D, image, {2, 3, 3, 2}, image, same(2));
  convolve(Code::DEPTHWISE_CONV2D, image, {3, 3, 2, 1}, image, same(2));
  convolve(Code::CONV3D, {1, 2, 4, 4, 1}, {2, 3, 3, 3, 1}, {1, 2, 4, 4, 2}, same(3));
  convolve(Code::TRANSPOSE_CONV2D, image, {2, 2, 2, 2}, {1, 8, 8, 2},
           tosa::CreateTransposed(file.out, file.numbers({0, 0, 0, 0}), file.numbers({2, 2})));
  for (const Code code : {Code::MAX_POOL2D, Code::AVG_POOL2D}) {
    Names inputs{file.input(image)};
    if (code == Code::AVG_POOL2D) inputs.insert(inputs.end(), {file.zero_point(1), file.zero_point(2)});
    const auto pool =
        tosa::CreatePool(file.out, file.numbers({3, 3}), file.numbers({2, 2}), file.numbers({0, 1, 0, 1}));
    seeds.push_back(file.finish(file.op(code, inputs, {1, 2, 2, 2}, Type::Int8, pool)));
  }
  for (const auto& [sampling, type] :
       {std::pair(tosa::Sampling::Nearest, Type::Int8), {tosa::Sampling::Bilinear, Type::Int32}}) {
    const Names inputs{file.input(image), file.sizes({2, 1, 2, 1}), file.sizes({0, 0}), file.sizes({1, 1})};
    seeds.push_back(
        file.finish(file.op(Code::RESIZE, inputs, {1, 8, 8, 2}, type, tosa::CreateResize(file.out, sampling))));
  }
}

void add_arithmetic(TosaWriter& file, std::vector<Bytes>& seeds) {
  const std::string state = file.variable(image, Type::Int8, 3);
  const std::string earlier = file.op(Code::IDENTITY, {state}, image, Type::Int8);
  file.assign(state, file.input(image));
  seeds.push_back(file.finish(earlier));
  const auto widened = [&](const Shape& shape) { return file.op(Code::CAST, {file.input(shape)}, shape, Type::Int32); };
  for (const Code code : {Code::ADD, Code::SUB, Code::MAXIMUM, Code::BITWISE_AND, Code::INTDIV, Code::MUL}) {
    Names inputs{widened(image), widened({1, 1, 1, 2})};
    if (code == Code::MUL) inputs.push_back(file.zero_point());
    seeds.push_back(file.finish(file.narrowed(file.op(code, inputs, image, Type::Int32), image)));
  }
  for (const Code code : {Code::REDUCE_SUM, Code::REDUCE_MAX})
    seeds.push_back(
        file.finish(file.op(code, {widened(image)}, {1, 4, 1, 2}, Type::Int32, tosa::CreateAxis(file.out, 2))));
  seeds.push_back(file.finish(file.op(Code::ABS, {widened(image)}, image, Type::Int32)));
  seeds.push_back(
      file.finish(file.op(Code::ARGMAX, {file.input(image)}, {1, 4, 4}, Type::Int32, tosa::CreateAxis(file.out, 3))));
  seeds.push_back(file.finish(
      file.op(Code::TABLE, {file.input(image), file.constant({256}, Type::Int8, {1, 5, -9})}, image, Type::Int8)));
  seeds.push_back(file.finish(file.op(
      Code::TABLE, {file.input(image, Type::Int16), file.constant({513}, Type::Int16, {1, 500})}, image, Type::Int32)));
  seeds.push_back(file.finish(
      file.op(Code::MATMUL, {file.input({1, 3, 4}), file.input({1, 4, 2}), file.zero_point(1), file.zero_point(2)},
              {1, 3, 2}, Type::Int32)));
}

void add_movement(TosaWriter& file, std::vector<Bytes>& seeds) {
  const auto move = [&](Code code, Names others, const Shape& to, auto... table) {
    others.insert(others.begin(), file.input(image));
    seeds.push_back(file.finish(file.op(code, others, to, Type::Int8, table...)));
  };
  move(Code::TRANSPOSE, {}, {1, 2, 4, 4}, tosa::CreatePermutation(file.out, file.numbers({0, 3, 1, 2})));
  move(Code::REVERSE, {}, image, tosa::CreateAxis(file.out, 1));
  move(Code::CONCAT, {file.input(image)}, {1, 4, 8, 2}, tosa::CreateAxis(file.out, 2));
  move(Code::RESHAPE, {file.sizes({8, 4})}, {8, 4});
  move(Code::PAD, {file.sizes({0, 0, 1, 1, 0, 1, 0, 0}), file.zero_point(4)}, {1, 6, 5, 2});
  move(Code::SLICE, {file.sizes({0, 1, 1, 0}), file.sizes({1, 2, 3, 2})}, {1, 2, 3, 2});
  move(Code::TILE, {file.sizes({1, 2, 1, 2})}, {1, 8, 4, 4});
  const std::string indices = file.constant({1, 2}, Type::Int32, {2, 0});
  seeds.push_back(file.finish(file.op(Code::GATHER, {file.input({1, 4, 3}), indices}, {1, 2, 3}, Type::Int8)));
}

void add_control_flow(TosaWriter& file, std::vector<Bytes>& seeds) {
  const auto with_three = [&](Code code, Type type) {
    return file.op(code, {file.constant({1}, Type::Int32, {3}), file.input({1}, Type::Int32)}, {1}, type);
  };
  const auto blocks = [&] { return tosa::CreateBlocksDirect(file.out, "first", "second"); };
  file.end_block("first", with_three(Code::SUB, Type::Int32));
  file.end_block("second", with_three(Code::ADD, Type::Int32));
  const Names inputs{with_three(Code::GREATER, Type::Bool), file.input({1}, Type::Int32)};
  seeds.push_back(file.finish(file.op(Code::COND_IF, inputs, {1}, Type::Int32, blocks())));

  file.end_block("first", with_three(Code::GREATER, Type::Bool));
  file.end_block("second", with_three(Code::ADD, Type::Int32));
  const std::string start = file.op(Code::CAST, {file.input({1})}, {1}, Type::Int32);
  seeds.push_back(file.finish(file.op(Code::WHILE_LOOP, {start}, {1}, Type::Int32, blocks())));
}

}  // namespace

std::vector<Bytes> tosa_seeds() {
  TosaWriter file;
  std::vector<Bytes> seeds;
  for (const auto add : {add_windows, add_arithmetic, add_movement, add_control_flow}) add(file, seeds);
  return seeds;
}

}  // namespace telltale::test
