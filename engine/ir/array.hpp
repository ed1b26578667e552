#pragma once

#include <span>
#include <vector>

#include "engine/ir/tensor.hpp"

namespace telltale {

/// The value of a tensor while a model runs.
struct Array {
  DataType type = DataType::Float32;
  Shape shape;
  std::vector<uint8_t> bytes;

  /// Filled with zeros.
  static Array of(DataType type, Shape shape) {
    const size_t size = (element_count(shape) * bits_of(type) + 7) / 8;
    return {type, std::move(shape), std::vector<uint8_t>(size)};
  }
  static Array of_constant(const Tensor& tensor) {
    return {tensor.type, tensor.shape, {tensor.data.begin(), tensor.data.end()}};
  }

  int64_t elements() const { return element_count(shape); }

  template <typename Element>
  std::span<Element> as() {
    return {reinterpret_cast<Element*>(bytes.data()), bytes.size() / sizeof(Element)};
  }
  template <typename Element>
  std::span<const Element> as() const {
    return {reinterpret_cast<const Element*>(bytes.data()), bytes.size() / sizeof(Element)};
  }

  bool operator==(const Array&) const = default;
};

}  // namespace telltale
