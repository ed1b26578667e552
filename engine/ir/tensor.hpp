#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/base/bytes.hpp"
#include "engine/ir/data_type.hpp"
#include "engine/ir/shape.hpp"

namespace telltale {

/// An index into a graph's tensors. Source tensors keep their index in the file through every pass.
enum class TensorId : int32_t { None = -1 };

constexpr size_t index_of(TensorId id) { return static_cast<size_t>(id); }

/// real = scale * (code - zero point), for the whole tensor or for each index along one axis.
struct Quantisation {
  std::vector<float> scales;
  /// As many as there are scales.
  std::vector<int64_t> zero_points;
  int32_t axis = 0;

  bool present() const { return !scales.empty(); }
  bool per_axis() const { return scales.size() > 1; }
  /// 0 if there is none.
  float scale(size_t channel = 0) const { return present() ? scales[per_axis() ? channel : 0] : 0; }
  int32_t zero_point(size_t channel = 0) const {
    return present() ? static_cast<int32_t>(zero_points[per_axis() ? channel : 0]) : 0;
  }
  bool operator==(const Quantisation&) const = default;
};

/// How a sparse constant's stored values map to its elements. Nothing here has been checked against the tensor.
struct Sparsity {
  struct Integers {
    DataType type = DataType::Int32;
    Bytes data;
  };
  /// A dense level holds all `size` indices. A compressed one lists its own, in a segment for each entry above it.
  struct Level {
    bool compressed = false;
    int32_t size = 0;
    Integers segments;
    Integers indices;
  };

  std::vector<Level> levels;
  /// For each level, its axis. Those beyond the tensor's rank count within blocks.
  std::vector<int32_t> order;
  /// The axes that are cut into blocks.
  std::vector<int32_t> block_axes;
};

struct Tensor {
  std::string name;
  DataType type = DataType::Float32;
  Shape shape;
  /// Empty, or `shape` with -1 for each axis that the model leaves free.
  Shape signature;
  Quantisation quantisation;
  /// The values of a constant, at any alignment.
  Bytes data;
  /// State that the reading operator updates, and that outlives an inference.
  bool variable = false;
  /// Sparse, compressed, block-quantised or stored in another file: the bytes are not the plain values.
  bool encoded = false;
  /// Present if being sparse is its only encoding.
  std::shared_ptr<const Sparsity> sparsity;

  bool constant() const { return !data.empty(); }
  int rank() const { return static_cast<int>(shape.size()); }
  int64_t elements() const { return element_count(shape); }
  int64_t byte_size() const {
    return bits_of(type) >= 8 ? elements() * bytes_of(type) : (elements() * bits_of(type) + 7) / 8;
  }
  float scale() const { return quantisation.scale(); }
  int32_t zero_point() const { return quantisation.zero_point(); }
};

/// Element `index` of packed integer or boolean data.
int64_t integer_at(DataType type, const uint8_t* data, size_t index);

/// The values of an integer constant. Empty for any other tensor.
std::vector<int64_t> integers_of(const Tensor& tensor);

}  // namespace telltale
