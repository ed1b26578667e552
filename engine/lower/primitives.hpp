#pragma once

#include <functional>

#include "engine/lower/builder.hpp"

// The small operations that recipes are written in. Each takes views of any rank.
namespace telltale::lower {

/// How an operation's result is scaled.
struct Scaling {
  npu::Scale scale;
  npu::Rounding rounding = npu::Rounding::Double;
  /// The U85 can scale an elementwise operation's inputs too.
  std::array<npu::InputScale, 2> inputs{};
};

inline Scaling natural(npu::Scale scale) { return {scale, npu::Rounding::Natural}; }

/// Moves codes between views with the same number of elements, in any shapes. An axis of `from` may repeat.
void copy(Builder& builder, const View& from, const View& to);

inline bool pool_can_convert(const Builder& builder, DataType from, DataType to) {
  return builder.can().pool_int16_to_int32 || from != DataType::Int16 || to != DataType::Int32;
}

/// A copy of one shape that also scales, changes the type and runs the output stage.
void convert(Builder& builder, const View& from, const Destination& to, Scaling scaling = {});

/// The U85 stores the low bits of a result that it does not clip.
inline Destination wrapping(const View& view) { return {view, {.clips = false}}; }

/// Writes one code everywhere. The NPU must read something meanwhile: `written` is any view of the same type whose
/// axes are as long as those of `to`.
void fill(Builder& builder, const View& written, const View& to, int64_t code);

/// Given the first `count` positions along an axis, repeats them to its end.
void repeat(Builder& builder, const View& view, size_t axis, int64_t count);

/// The same values with the given sizes, as a feature map; copied only if they must be.
View as_feature_map(Builder& builder, const View& view, const Sizes& sizes);
inline View as_feature_map(Builder& builder, const View& view) { return as_feature_map(builder, view, view.sizes()); }

/// Calls `write` with `to` in the given sizes, going through a temporary if no view has them.
void write_as(Builder& builder, const Destination& to, const Sizes& sizes,
              const std::function<void(const Destination&)>& write);

void unary(Builder& builder, npu::Kernel kernel, const View& from, const Destination& to, Scaling scaling = {});

/// Either operand may be broadcast to the destination's shape, and one may be a scalar.
void binary(Builder& builder, npu::Kernel kernel, const View& first, const View& second, const Destination& to,
            Scaling scaling = {}, npu::OperandScaling operands = {});

/// The same, into a new int32 temporary of the broadcast shape.
View wide(Builder& builder, npu::Kernel kernel, const View& first, const View& second, Scaling scaling = {});

/// Scales int32 values, whose operations ignore the output multiplier.
void rescale_wide(Builder& builder, const View& from, const Destination& to, npu::Scale scale);

/// Gives each channel of int32 values a scale of its own, with one MUL for each run of channels that share a shift.
void multiply_channels(Builder& builder, const std::vector<npu::ChannelScale>& channels, const View& from,
                       const Destination& to, npu::Rounding rounding = npu::Rounding::Double);

/// The same in one operation, if the NPU can. The biases must be 0.
void rescale_channels(Builder& builder, std::vector<npu::ChannelScale> channels, const View& from,
                      const Destination& to, npu::Rounding rounding = npu::Rounding::Double);

/// A 1x1 convolution or depthwise convolution along the last axis.
void weigh_channels(Builder& builder, npu::Kernel kernel, const std::shared_ptr<const npu::Parameters>& parameters,
                    const View& from, const Destination& to, npu::Rounding rounding = npu::Rounding::Double);

/// The sum along the last axis, which has size 1 in the destination.
void sum_channels(Builder& builder, const View& from, const Destination& to, Scaling scaling = {});

/// With one bias and scale for all channels.
std::shared_ptr<npu::Parameters> uniform_parameters(npu::Filter filter, npu::Scale scale = {});

}  // namespace telltale::lower
