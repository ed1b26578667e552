#pragma once

#include <array>
#include <vector>

#include "engine/base/bytes.hpp"
#include "engine/npu/arithmetic.hpp"

namespace telltale::npu {

/// A strided view of weights along the axes output channel, row, column and input channel. A depthwise filter has
/// one input channel.
struct Filter {
  enum Axis : uint8_t { Output, Row, Column, Input };

  Bytes data;
  /// An integer type. The encoder takes int8, uint8 and int16.
  DataType type = DataType::Int8;
  int32_t zero_point = 0;
  std::array<int32_t, 4> sizes{1, 1, 1, 1};
  /// In elements.
  int64_t offset = 0;
  std::array<int64_t, 4> strides{};

  /// Dense, in the order of the axes.
  static Filter of(std::array<int32_t, 4> sizes, const std::vector<int16_t>& values);
  static Filter uniform(std::array<int32_t, 4> sizes, int16_t value);

  Filter slice(Axis axis, int32_t start, int32_t count, int32_t step = 1) const;
  /// With the zero point taken off.
  int16_t at(int32_t output, int32_t row, int32_t column, int32_t input) const;
  int64_t count() const { return int64_t{sizes[0]} * sizes[1] * sizes[2] * sizes[3]; }
};

struct ChannelScale {
  int64_t bias = 0;
  Scale scale;
};

/// What a convolution reads from the constant memory, before it is put in order and compressed.
struct Parameters {
  /// Empty for an operation that only rescales each channel.
  Filter filter;
  /// One for each output channel.
  std::vector<ChannelScale> channels;
};

}  // namespace telltale::npu
