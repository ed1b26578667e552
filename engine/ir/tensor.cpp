#include "engine/ir/tensor.hpp"

#include "engine/base/error.hpp"

namespace telltale {

int64_t integer_at(DataType type, const uint8_t* data, size_t index) {
  switch (type) {
    case DataType::Bool:
    case DataType::UInt8: return data[index];
    case DataType::Int8: return load<int8_t>(data + index);
    case DataType::Int16: return load<int16_t>(data + 2 * index);
    case DataType::UInt16: return load<uint16_t>(data + 2 * index);
    case DataType::Int32: return load<int32_t>(data + 4 * index);
    case DataType::UInt32: return load<uint32_t>(data + 4 * index);
    case DataType::Int64:
    case DataType::UInt64: return load<int64_t>(data + 8 * index);
    default: break;
  }
  ensure(is_integer(type), "only integers are read as integers");
  const int bits = bits_of(type);
  const int code = (data[index * bits / 8] >> (index * bits % 8)) & ((1 << bits) - 1);
  return code > highest_of(type) ? code - (1 << bits) : code;
}

std::vector<int64_t> integers_of(const Tensor& tensor) {
  if (!tensor.constant() || tensor.encoded || !(is_integer(tensor.type) || tensor.type == DataType::Bool)) return {};
  std::vector<int64_t> values(tensor.elements());
  for (size_t index = 0; index < values.size(); ++index)
    values[index] = integer_at(tensor.type, tensor.data.data(), index);
  return values;
}

}  // namespace telltale
