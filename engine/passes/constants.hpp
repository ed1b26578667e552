#pragma once

#include <cstring>
#include <span>

#include "engine/ir/tensor.hpp"

namespace telltale {

/// The tensor as a constant with these values. Its type is an integer of whole bytes.
inline Tensor with_values(Tensor tensor, std::span<const int64_t> values) {
  const size_t size = bytes_of(tensor.type);
  std::vector<uint8_t> bytes(values.size() * size);
  for (size_t index = 0; index < values.size(); ++index) std::memcpy(&bytes[index * size], &values[index], size);
  tensor.data = std::move(bytes);
  tensor.signature.clear();
  return tensor;
}

/// An int32 constant, as axes, sizes and permutations are given.
inline Tensor index_vector(std::string name, const std::vector<int64_t>& values) {
  return with_values({.name = std::move(name), .type = DataType::Int32, .shape = {static_cast<int32_t>(values.size())}},
                     values);
}

}  // namespace telltale
