#pragma once

#include <array>
#include <vector>

#include "engine/ir/geometry.hpp"
#include "engine/lower/builder.hpp"

// Convolutions and pools whose geometry the NPU lacks, as several operations on strided views.
namespace telltale::lower {

/// Some outputs along one axis, and the window that makes them. The window moves over every `input_step`th input.
struct Piece {
  int32_t output_start = 0;
  int32_t output_step = 1;
  int32_t outputs = 1;
  /// Where the first output's first tap lies; negative in the padding.
  int32_t first_input = 0;
  int32_t input_step = 1;
  int32_t stride = 1;
  int32_t dilation = 1;
  /// Which of the filter's taps it uses. None, if the outputs only get their bias.
  int32_t first_tap = 0;
  int32_t tap_step = 1;
  int32_t taps = 1;
};

using Pieces = std::vector<Piece>;

/// Pieces with a stride of at most 3, a dilation of at most 2, and no more padding than SAME needs.
Pieces pieces_of(const Sweep& sweep);
/// The same for a transposed convolution: one ordinary convolution for each phase of the stride.
Pieces transposed_pieces_of(const Sweep& sweep);

/// What is computed in each window. An average without a scale divides by the number of taps.
struct Windowed {
  npu::Arithmetic arithmetic;
  std::shared_ptr<const npu::Parameters> parameters;
};

/// One operation for each batch and each pair of pieces. The views are NHWC.
void add_windows(Builder& builder, const Windowed& work, const std::array<Pieces, 2>& pieces, const View& from,
                 const Destination& to);

/// The same for whole sweeps, choosing how to deal with a wide stride.
void add_windows(Builder& builder, const Windowed& work, std::array<Sweep, 2> sweeps, const View& from,
                 const Destination& to);

}  // namespace telltale::lower
