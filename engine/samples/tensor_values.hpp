#pragma once

#include <span>
#include <vector>

#include "engine/base/job.hpp"
#include "engine/ir/array.hpp"
#include "engine/ir/model.hpp"
#include "engine/samples/picture.hpp"

// A look at any one tensor of an inference.
namespace telltale::samples {

/// The value that a tensor of a source model has last in one inference from a reset, by the reference kernels. A
/// verified compile gives the same. Throws an Error if the tensor never gets a value.
Array tensor_value(const Model& source, std::span<const Array> inputs, size_t subgraph, TensorId tensor,
                   const Job& job = {});

/// With the tensor's scale and zero point applied. Empty for a type that holds no numbers.
std::vector<float> real_values(const Array& array, const Tensor& tensor);

struct Statistics {
  /// Of the finite real values.
  double lowest = 0;
  double highest = 0;
  double mean = 0;
  /// The share at either end of a quantised type's range. The zeros that a ReLU leaves at the lowest code do not count.
  double saturated = 0;
  /// Equal bins from `first_edge` to `last_edge`: the whole range of a quantised type, or else that of the values.
  std::vector<int64_t> histogram;
  double first_edge = 0;
  double last_edge = 0;
};

Statistics statistics_of(const Array& array, const Tensor& tensor);

/// The channels of the first batch of a feature map, each in grey from its lowest value to its highest. None for a
/// tensor of fewer than three axes.
std::vector<Picture> channel_pictures(const Array& array, const Tensor& tensor, size_t most);

/// 0 at `low` and 255 at `high`.
uint8_t grey_between(float value, float low, float high);

}  // namespace telltale::samples
