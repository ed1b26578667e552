#pragma once

#include "engine/ir/rewriter.hpp"

// Follows a tensor back through concatenations, slices, transposes and reshapes, to where its values were computed.
namespace telltale {

/// A box of the tensor, as a strided window on a tensor that an NPU operator computed.
struct TensorPiece {
  struct Axis {
    /// Where the box starts.
    int64_t start = 0;
    int64_t size = 1;
    /// In elements of the source.
    int64_t stride = 0;
  };

  TensorId source = TensorId::None;
  std::vector<Axis> axes;
  /// The functions of one value that it met on the way, in order.
  std::vector<OpView> functions;
};

struct ScatteredTensor {
  /// They cover the tensor once.
  std::vector<TensorPiece> pieces;
  /// Every operator on the way from the sources.
  std::vector<OpView> path;
};

/// An NPU operator of TFLite's that maps each value of its only input to one value.
bool is_function_of_one_value(OpView op);

/// Nothing if the tensor is not made by rearranging, or if a piece has no strides.
std::optional<ScatteredTensor> trace_pieces(TensorId tensor, const Rewriter& rewriter);

}  // namespace telltale
