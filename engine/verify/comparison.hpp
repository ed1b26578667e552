#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/verify/verify.hpp"

namespace telltale {

/// A tensor of the source model.
struct SourceTensor {
  size_t subgraph = 0;
  TensorId id = TensorId::None;

  auto operator<=>(const SourceTensor&) const = default;
};

/// Compares what the compiled model computes with what the source did, and remembers the earliest difference.
class Comparison {
 public:
  Comparison(const Model& source, double tolerance) : source_(source), tolerance_(tolerance) {}

  void start_inference(int inference) { inference_ = inference; }

  /// A model's output or a partition's result.
  void compare(SourceTensor tensor, const Array& expected, const Array& actual);
  /// What a probe saw. False if it is of another type, and so says nothing.
  bool compare(const Probe& probe, const Array& expected, std::span<const int32_t> actual);

  int64_t values_compared() const { return values_compared_; }
  double largest_difference() const { return largest_difference_; }
  /// In the first inference with a value beyond the tolerance, the difference that arose first.
  const std::optional<Difference>& first_difference() const { return earliest_; }

 private:
  /// Collects the elements of one tensor that are beyond the tolerance.
  struct Tally {
    int64_t first_element = -1;
    Difference difference;
  };

  void see(Tally& tally, int64_t element, double expected, double actual) const;
  void conclude(SourceTensor tensor, const Shape& shape, Tally tally);

  const Model& source_;
  double tolerance_;
  int inference_ = 0;
  int64_t values_compared_ = 0;
  double largest_difference_ = 0;

  std::optional<Difference> earliest_;
};

}  // namespace telltale
