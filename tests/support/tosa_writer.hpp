#pragma once

#include <utility>

#include <tosa_generated.h>

#include "engine/base/bytes.hpp"
#include "engine/ir/shape.hpp"

namespace telltale::test {

/// Writes TOSA files.
class TosaWriter {
 public:
  using Code = tosa::Code;
  using Type = tosa::Type;
  using Names = std::vector<std::string>;
  using Numbers = std::vector<int32_t>;
  template <typename Table>
  using Tables = std::vector<flatbuffers::Offset<Table>>;

  flatbuffers::FlatBufferBuilder out;

  std::string input(const Shape& shape, Type type = Type::Int8) {
    return inputs_.emplace_back(tensor(shape, type, {}));
  }

  /// The values repeat until the shape is full.
  std::string constant(const Shape& shape, Type type, const std::vector<int64_t>& values, bool variable = false) {
    const int size = type == Type::Int8 ? 1 : type == Type::Int16 ? 2 : type == Type::Int32 ? 4 : 8;
    std::vector<uint8_t> data;
    for (int64_t index = 0; index < element_count(shape) * size; ++index)
      data.push_back(static_cast<uint8_t>(values[index / size % values.size()] >> 8 * (index % size)));
    return tensor(shape, type, data, variable);
  }

  std::string variable(const Shape& shape, Type type, int64_t first) { return constant(shape, type, {first}, true); }
  void assign(const std::string& variable, const std::string& value) {
    operators_.push_back(tosa::CreateOperator(out, Code::IDENTITY, {}, {}, out.CreateVectorOfStrings(Names{value}),
                                              out.CreateVectorOfStrings(Names{variable})));
  }

  std::string sizes(const std::vector<int64_t>& values) {
    return constant({static_cast<int32_t>(values.size())}, Type::Sizes, values);
  }
  std::string zero_point(int64_t value = 0, Type type = Type::Int8) { return constant({1}, type, {value}); }
  auto numbers(const Numbers& values) { return out.CreateVector(values); }

  template <typename Table = void>
  std::string op(Code code, const Names& inputs, const Shape& shape, Type type, flatbuffers::Offset<Table> table = {}) {
    std::string result = tensor(shape, type, {});
    operators_.push_back(tosa::CreateOperator(
        out, code, table.IsNull() ? tosa::Attribute::NONE : static_cast<tosa::Attribute>(code), table.Union(),
        out.CreateVectorOfStrings(inputs), out.CreateVectorOfStrings(Names{result})));
    return result;
  }

  std::string narrowed(const std::string& sums, const Shape& shape) {
    const Shape channels{shape.back()};
    return op(Code::RESCALE,
              {sums, constant(channels, Type::Int32, {1 << 30, 1'500'000'000}),
               constant(channels, Type::Int8, {36, 37}), zero_point(0, Type::Int32), zero_point(-5)},
              shape, Type::Int8, tosa::CreateRescale(out, true, tosa::Rounding::Double, true));
  }

  /// The main block comes last.
  void end_block(const std::string& name, const std::string& output) {
    blocks_.insert(blocks_.begin(),
                   tosa::CreateBlock(out, out.CreateString(name), out.CreateVector(std::exchange(operators_, {})),
                                     out.CreateVector(std::exchange(tensors_, {})),
                                     out.CreateVectorOfStrings(std::exchange(inputs_, {})),
                                     out.CreateVectorOfStrings(Names{output})));
  }

  Bytes finish(const std::string& output) {
    end_block("main", output);
    const Tables<tosa::Region> regions{tosa::CreateRegion(out, {}, out.CreateVector(std::exchange(blocks_, {})))};
    tosa::FinishFileBuffer(out,
                           tosa::CreateFile(out, tosa::CreateVersion(out, 1, 0, 0, false), out.CreateVector(regions)));
    std::vector<uint8_t> file(out.GetBufferPointer(), out.GetBufferPointer() + out.GetSize());
    out.Clear();
    return file;
  }

 private:
  std::string tensor(const Shape& shape, Type type, const std::vector<uint8_t>& data, bool variable = false) {
    std::string name(1, static_cast<char>('a' + tensors_.size()));
    tensors_.push_back(
        tosa::CreateTensor(out, out.CreateString(name), numbers(shape), type, out.CreateVector(data), variable));
    return name;
  }

  Names inputs_;
  Tables<tosa::Tensor> tensors_;
  Tables<tosa::Operator> operators_;
  Tables<tosa::Block> blocks_;
};

}  // namespace telltale::test
