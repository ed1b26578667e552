#pragma once

#include <unordered_map>

#include "engine/ir/rewriter.hpp"

namespace telltale {

/// The lowest and highest code that a channel can hold, whatever the model's input.
struct CodeRange {
  int32_t lowest = 0;
  int32_t highest = 0;

  bool is_constant() const { return lowest == highest; }
};

/// By tensor, for each position along its last axis. Nothing is known of a tensor that is absent.
using ChannelRanges = std::unordered_map<TensorId, std::vector<CodeRange>>;

/// Interval arithmetic over the NPU's operators.
ChannelRanges channel_ranges(const Rewriter& rewriter);

/// A CONV_2D without groups, or a FULLY_CONNECTED along the last axis, with constant 8-bit weights.
bool mixes_channels_by_constants(OpView op);
/// Each channel of its result depends only on that channel of its first input, and on constants.
bool keeps_channels_apart(OpView op);
/// One for each output channel of an operator whose weights are constant.
std::vector<int64_t> biases_of(OpView op);
/// Some of its windows reach beyond its input.
bool reads_padding(OpView op);

}  // namespace telltale
